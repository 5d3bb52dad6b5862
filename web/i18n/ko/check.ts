import { languageLabels } from "../../../wasm/languages/registry.ts";
import { number } from "../../../wasm/messages/en/index.ts";
import { ko } from "../../../wasm/messages/ko/particles.ts";
import type { check as english } from "../en/check.ts";
import { causes, recording } from "./recording.ts";
import { statement } from "./statement.ts";

const phases = {
  samples: "예제를 돌리는 중",
  corners: "까다로운 경우를 돌리는 중",
  random: "무작위 맵을 돌리는 중",
  largest: "가장 큰 맵을 돌리는 중",
  shrinking: "반례를 줄이는 중",
  diagnosing: "원인을 찾는 중",
};

const onLine = (line?: number) => (line ? `*${line}번 줄*에서 ` : "");

export const check: typeof english = {
  recording,
  causes,
  program: "내 코드",
  editor: "내 코드. Esc를 누른 뒤 Tab을 누르면 편집기를 벗어납니다.",
  placeholder: "제출했던 코드를 그대로 붙여 넣으세요.",
  loadingEditor: "편집기를 불러오는 중…",
  language: "언어",
  otherLanguage: "기타",
  check: "채점",
  wrongExample: "틀린 예시로 해 보기",
  starter: "입력을 읽는 코드로 시작",
  private: "브라우저 안에서 실행되며 어디에도 전송되지 않습니다.",
  otherWays: "다른 방법으로 확인",
  from: {
    link: "링크에 담겨 온 코드입니다. 채점을 눌러야만 실행됩니다.",
    "damaged link": "링크에 담긴 코드가 잘렸거나 바뀌어서 내 코드를 대신 보여 줍니다.",
  },
  invitation: (judge) => `${judge}, 내 코드는 왜 틀릴까요?`,
  promise: `${languageLabels.join(", ")} 코드를 붙여 넣으세요. 틀리는 작은 맵과 그 위에 그린 내 배열, 고칠 곳을 보여 드립니다.`,
  onlyFunction: (name) => `${name} 함수만 있으면 됩니다.`,
  stages: {
    fetching: "실행 환경을 받는 중입니다. 처음 한 번만 받습니다.",
    starting: "실행 환경을 준비하는 중입니다.",
    compiling: "컴파일하는 중입니다.",
  },
  phase: (phase, tally) =>
    `${phases[phase]}${tally ? `: ${number(tally.of)}개 중 ${number(tally.passed)}개 통과` : ""}.`,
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
  wanted: (output) => `채점기가 원하는 출력은 *${output}*뿐입니다.`,
  wantedRoute: (output) =>
    `채점기가 원하는 출력은 *${output}*입니다. 길이가 같은 다른 경로도 정답입니다.`,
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
  passedAll: (tests) => `테스트 ${number(tests)}개를 모두 통과했습니다.`,
  passedSome: (passed, tests) =>
    `테스트 ${number(tests)}개 중 ${number(passed)}개는 통과했고, 나머지는 끝까지 돌리지 못했습니다.`,
  shallow: (maps, side) =>
    `맵 ${maps}개에서는 재귀가 브라우저의 한계보다 깊어 *${side} × ${side} 이하의 일부만* 돌렸습니다. 채점기의 스택은 더 큽니다.`,
  cutDown: ({ rows, cols }) =>
    `상태가 가장 많은 맵은 이 언어로는 끝낼 수 없어 *${rows} × ${cols} 크기로 줄여서* 돌렸습니다.`,
  tryStress: "“flipbeam stress” 명령으로 내 컴퓨터에서 채점할 수 있습니다.",
  used: (seconds, megabytes) =>
    `이 브라우저에서 가장 무거운 테스트는 ${seconds.toFixed(2)}초${megabytes > 0 ? `, ${number(megabytes)} MB 이상` : ""}입니다.`,
  allows: ({ seconds, megabytes }) =>
    seconds > 0
      ? `이 언어에 대한 채점기의 제한은 ${seconds}초, ${number(megabytes)} MB입니다.`
      : "채점기는 제한을 밝히지 않습니다.",
  noProof: "좋은 근거이지만 증명은 아닙니다.",
  editedSince: "이 채점 뒤에 코드가 바뀌었습니다.",
  movedTo: (judge) => `${judge} 문제의 코드로 인식했습니다.`,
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
  statement,
  panel: {
    title: "입력과 출력",
    which: "입력 고르기",
    input: "입력",
    failing: "틀리는 입력",
    sample: (place) => `예제 ${place}`,
    mine: "내 입력",
    run: "실행",
    running: "실행 중…",
    prints: "내 출력",
    answer: "정답",
    errors: "표준 오류",
    noAnswer: "이 문제의 입력이 아니어서 정답이 없습니다.",
    shown: "지금 보드에는 방금 실행한 입력이 있습니다.",
  },
  which: {
    title: "어느 문제의 코드인가요?",
    suggested: (open) => `${open} 문제의 코드는 아닌 것 같습니다. 다음 문제일 수 있습니다.`,
    noSamples: "여기 있는 어느 문제의 예제도 맞히지 못해 알아낼 수 없습니다.",
    noFunction: "이 이름과 인자로 함수를 호출하는 문제가 여기에는 없습니다.",
    problem: "문제",
    checkAs: "이 문제로 채점",
  },
  onBoard: (printed, answer) =>
    printed === answer
      ? ko`이 맵에서는 정답 *${answer}*을 출력합니다.`
      : `이 맵에서 출력은 *${printed ?? "없음"}*, 정답은 *${answer}*입니다.`,
  backToFailure: "틀리는 맵 보기",
  causesThis: "이 맵의 원인",
  slowToo: "이 맵에서 역시 너무 느린 알려진 실수",
};
