import { number } from "../../../wasm/messages/en/index.ts";
import { ko } from "../../../wasm/messages/ko/particles.ts";
import type { findings as english } from "../en/findings.ts";
import { causes, recording } from "./recording.ts";

const onLine = (line?: number) => (line ? `*${line}번 줄*에서 ` : "");

export const findings: typeof english = {
  recording,
  causes,
  groups: { samples: "예제", corners: "까다로운 경우", random: "무작위", largest: "최대 크기" },
  failsOn: (verdict, { rows, cols, floors }) =>
    `${floors > 1 ? `${floors}층짜리 ` : ""}${rows / floors} × ${cols} 맵에서 *${verdict}*`,
  failsOnInput: (verdict, input) => `입력 ${input}에서 *${verdict}*`,
  prints: (printed, answer) => `내 코드의 출력은 *${printed}*, 정답은 *${answer}*입니다.`,
  printsMore: "그 앞에 다른 줄도 출력합니다.",
  printsNothing: "아무것도 출력하지 않습니다.",
  printsOther: "아래와 같이 출력합니다.",
  flooded: (line) => `출력이 너무 많아 ${onLine(line)}중단했습니다.`,
  noFiles: "채점기에 없는 파일을 씁니다. 표준 입력과 표준 출력을 쓰세요.",
  wanted: (output) => `채점기가 원하는 출력은 “*${output}*”뿐입니다.`,
  wantedLine: (line, text) =>
    `정답의 ${line}번째 줄에서 처음 달라집니다. 그 줄은 “*${text}*”입니다.`,
  wantedStart: (text) => `정답의 첫 줄은 “*${text}*”입니다.`,
  wantedLines: (lines) => `정답 ${lines}줄 뒤에는 아무것도 출력하면 안 됩니다.`,
  wantedRoute: (yes, steps, route) =>
    `채점기가 원하는 출력은 *${yes}*, *${steps}*, *${route}* 세 줄입니다. 길이가 같은 다른 경로도 정답입니다.`,
  crashes: (line, status) =>
    `${onLine(line)}${typeof status === "number" ? ko`종료 코드 ${status}으로` : "오류로"} 끝납니다.`,
  undefinedBehaviour: {
    bounds: (line) =>
      `${onLine(line)}배열이나 컨테이너의 범위를 벗어납니다. C++에서는 어떤 일이든 생길 수 있고, 운 좋게 통과하기도 합니다.`,
    return: (line) =>
      `${line ? `*${line}번 줄*의 ` : ""}함수가 return 없이 끝납니다. 값을 반환하거나 void로 선언하세요.`,
  },
  outOfMemory: (line) => `${onLine(line)}메모리가 바닥납니다.`,
  tooDeep: (line, states) =>
    `상태는 ${number(states)}개뿐인데 ${onLine(line)}스택이 넘칠 때까지 재귀합니다.`,
  stoppedAt: (steps, seconds, line) =>
    `${steps ? `반복과 호출을 ${number(Number(steps.toPrecision(2)))}번 하고도` : `${Math.round(seconds)}초가 지나도`} ${onLine(line)}실행 중이었습니다.`,
  wantsFunction: (name, wanted) => `채점기는 인자 ${wanted}개로 *${name}* 함수를 호출합니다.`,
  states: (states) =>
    `상태는 *${number(states)}개*뿐이고, 올바른 탐색은 각각을 한 번만 확장합니다.`,
  enough: (algorithm) => `이 문제에 알맞은 탐색은 ${algorithm}입니다.`,
  roughLimit: "이 제한은 어림값이라, 몇 배 이내로 넘는 코드는 실제 채점에서 통과할 수도 있습니다.",
  passedAll: (tests) => `테스트 ${number(tests)}개를 모두 통과했습니다.`,
  passedSome: (passed, tests) =>
    `테스트 ${number(tests)}개 중 ${number(passed)}개는 통과했고, 나머지는 끝까지 돌리지 못했습니다.`,
  shallow: (maps, side) =>
    `맵 ${maps}개에서는 재귀가 브라우저의 한계보다 깊어 *${side} × ${side} 이하의 일부만* 돌렸습니다. 채점기의 스택은 더 큽니다.`,
  cutDown: ({ rows, cols }) =>
    `상태가 가장 많은 맵은 이 언어로는 끝낼 수 없어 *${rows} × ${cols} 크기로 줄여서* 돌렸습니다.`,
  tryStress: "“flipbeam stress” 명령으로 내 컴퓨터에서 채점할 수 있습니다.",
  noProof: "좋은 근거이지만 증명은 아닙니다.",
  fix: {
    searching: "간단한 수정 방법을 찾는 중…",
    verifying: "찾은 수정을 모든 테스트로 확인하는 중…",
    headlines: {
      slip: (line) => `${line}번 줄을 고치세요.`,
      infinity: (line) => `${line}번 줄의 “무한대” 값이 너무 작습니다.`,
      reset: (line) => `${line}번 줄에서 이전 반복의 값이 그대로 남아 있습니다.`,
      second: (line) => `${line}번 줄에도 잘못이 있습니다.`,
      marks: (line) => `${line}번 줄에서 칸을 넣을 때 방문 표시를 해야 합니다.`,
      print: (line) => `${line}번 줄이 채점에 필요 없는 것을 출력합니다.`,
      dimension: (line) =>
        `${line}번 줄은 칸마다 값을 하나만 두지만, 이 탐색에는 상태마다 하나씩 필요합니다.`,
      size: (line) => `${line}번 줄의 배열이 너무 작습니다.`,
      statement: (line) => `${line}번 줄에 문장 하나가 빠졌습니다.`,
      rows: (line) => `${line}번 줄에서 모든 행이 같은 리스트가 됩니다.`,
    },
    passes: (tests) => `이렇게 고치면 테스트 ${tests}개를 모두 통과합니다.`,
    reveal: "수정 방법 보기",
    countsAsHelp: "보면 도움을 받은 것으로 기록됩니다.",
    use: "이대로 고치기",
    used: "코드를 고쳤습니다.",
    undo: "되돌리기",
  },
  onBoard: (printed, answer) =>
    printed === answer
      ? ko`이 맵에서는 정답 *${answer}*을 출력합니다.`
      : `이 맵에서 출력은 *${printed ?? "없음"}*, 정답은 *${answer}*입니다.`,
  causesThis: "이 맵의 원인",
  slowToo: "이 맵에서 역시 계산을 지나치게 많이 하는 알려진 실수",
  finding: {
    isRecording: "누군가 채점한 결과의 기록입니다. 여기서는 아무것도 실행하지 않았습니다.",
    checkAgain: "다시 채점",
    leave: "내 코드로 돌아가기",
    code: "코드",
    input: "입력",
    longInput: "입력이 너무 길어 링크에 담지 않았습니다. 다시 채점하면 새로 만듭니다.",
    damaged: "링크에 담긴 기록이 잘렸거나 바뀌었습니다. 파일로 다시 받으세요.",
    newer: "링크에 담긴 기록은 더 새로운 Flipbeam에서 만들었습니다.",
  },
};
