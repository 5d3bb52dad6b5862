import { number } from "../../../wasm/messages/en/index.ts";
import { ko } from "../../../wasm/messages/ko/particles.ts";
import type { Causes, recording as english, Facts } from "../en/recording.ts";

export const recording: typeof english = {
  yours: "내",
  yourVisits: "내 코드가 방문한 칸",
  best: "최적 경로",
  distances: "올바른 거리",
  array: "배열",
  layer: "층",
  toCause: "원인으로 돌아가기",
  clickACell: "칸을 누르면 어느 줄이 그 값을 썼는지 보여 줍니다.",
  cut: "실행은 이어지지만 여기까지만 기록했습니다.",
  tooLarge: (side) => `배열은 ${side} × ${side} 이하의 맵에서만 그립니다.`,
  unrecorded: "이 코드는 기록할 수 없어 배열을 그리지 않았습니다.",
  standIn: ({ rows, cols }) =>
    `틀리는 맵은 너무 커서, ${rows} × ${cols} 맵에서의 실행을 대신 보여 줍니다.`,
  play: "재생",
  pause: "일시 정지",
  previousVisit: "이전 방문",
  nextVisit: "방문",
  previousLine: "이전 줄",
  nextLine: "줄",
  steps: "내 코드의 실행 단계",
  visitOf: (visit, all) => `방문 ${number(visit)} / ${number(all)}`,
  onLine: (line) => `${line}번 줄`,
  is: (name, value) => `${name} 값이 ${value}`,
  comesOut: (test, isTrue) => `${test} 조건이 ${isTrue ? "참" : "거짓"}`,
  because: (outcome, reasons) =>
    reasons.length > 0 ? `${reasons.join(", ")}이어서 ${outcome}` : outcome,
  writes: (line, assignment) => `${line}번 줄이 쓴 값입니다: ${assignment}`,
  adds: (line, key, name) => `${line}번 줄이 ${name}에 ${key} 항목을 넣습니다.`,
  erases: (line, key, name) => `${line}번 줄이 ${name}에서 ${key} 항목을 뺍니다.`,
  unchangedSince: (cell, name, line) =>
    `${cell} 칸은 ${line}번 줄에서 ${name} 배열을 만들 때의 값 그대로입니다.`,
  unwritten: (name, cell) => `${name}의 ${cell} 칸에 쓰는 줄은 없습니다.`,
  refusedFrom: (from, line, test) =>
    `${from}에서 이 칸을 시도하지만 ${line}번 줄에서 ${test}입니다.`,
  neverTried: (cell) => `탐색은 ${cell} 칸을 한 번도 시도하지 않습니다.`,
};

const needer = ({ isForRoute }: Facts) => (isForRoute ? "최적 경로에" : "영역을 잇는 데");

const refusal = ({ isVisit, from, to, test }: Facts) =>
  isVisit
    ? `${to}까지 가고도 더 나아가지 않습니다. ${test}입니다.`
    : `${from}에서 ${to} 칸을 시도하지만 ${test}입니다.`;

const marking = ({ markedOn, markedFrom }: Facts) =>
  `그 값은 ${markedFrom ? `${markedFrom}에서 올 때 ` : ""}${markedOn}번 줄이 썼`;

export const causes: Causes = {
  sharedRows: (at) => [
    `${at.declaredOn}번 줄이 ${at.name}의 여러 자리에 같은 리스트 하나를 넣습니다.`,
    `그래서 ${at.line}번 줄이 한 칸에 쓰면 다른 칸도 함께 바뀝니다.`,
  ],
  misread: (at) => [
    `${at.name}에 담긴 것은 주어진 맵과 다릅니다.`,
    `벽인 ${at.from} 칸과 빈칸인 ${at.to} 칸의 값이 같습니다. 입력을 읽는 부분을 보세요.`,
  ],
  refused: (at) => [
    `${at.line}번 줄이 ${needer(at)} 필요한 ${at.isVisit ? "칸을 버립니다" : "이동을 막습니다"}.`,
    refusal(at),
    at.markedOn !== undefined && `${marking(at)}습니다.`,
  ],
  otherState: (at) => [
    `${at.line}번 줄이 ${at.to} 칸의 서로 다른 두 상태를 같은 것으로 봅니다.`,
    refusal(at),
    `${marking(at)}고, 그때의 상태는 “${at.foundState}”입니다. 최적 경로는 “${at.wantedState}” 상태로 옵니다.`,
  ],
  dearer: (at) => [
    `더 나쁜 경로가 ${at.to} 칸에 먼저 닿고, ${at.line}번 줄이 더 좋은 경로를 막습니다.`,
    refusal(at),
    `${marking(at)}고, 그 경로의 비용은 ${at.found + at.adds}입니다. 이번 경로는 ${at.wanted + at.adds}입니다.`,
  ],
  otherCell: (at) => [
    `${at.line}번 줄이 ${at.to} 칸을 다른 칸인 ${at.markedFor} 칸으로 봅니다.`,
    refusal(at),
    `그 값은 ${at.markedOn}번 줄이 ${at.markedFor} 칸을 위해 쓴 것이니, 두 칸이 ${at.name}의 같은 자리를 씁니다.`,
  ],
  untried: (at) => [
    `${at.offset} 방향의 이동을 한 번도 시도하지 않습니다.`,
    `${at.from}에서 ${at.to} 칸으로 갈 때 이 이동이 필요합니다.`,
    at.name
      ? `${at.declaredOn}번 줄의 ${at.name} 배열과 그것을 도는 반복문을 보세요.`
      : "방향을 나열한 곳을 보세요.",
  ],
  missed: (at) => [
    `${at.from}에서 ${at.to} 칸으로 가야 하는데 가지 않습니다.`,
    at.isForRoute && `${at.from}까지는 최적 경로와 같습니다.`,
  ],
  waiting: (at) => [
    `${needer(at)} 필요한 ${at.from} 칸에서 더 나아가지 않습니다.`,
    `${at.line}번 줄이 ${at.isForRoute ? "최적 경로로 " : ""}그곳에 닿지만, 그 원소를 끝내 방문하지 않습니다.`,
  ],
  illegal: (at) => [
    `${at.from}에서 ${at.to} 칸으로 가지만, 규칙이 허용하지 않는 이동입니다.`,
    !at.obstacle && `이 경로로는 ${at.from}에서 그곳에 멈추는 이동이 없습니다.`,
    at.obstacle &&
      `${at.to} 칸은 ${at.obstacle === "wall" ? "이 경로가 들어갈 수 없는 벽" : "맵 밖"}입니다.`,
    `${at.line}번 줄이 이 이동을 합니다.`,
  ],
  miscounted: (at) => [
    ko`${at.line}번 줄이 비용이 ${at.wanted}인 이동을 ${at.found}으로 셉니다.`,
    `${at.from}에서 ${at.to} 칸으로 가는 이동이며, ${at.name}에서 처음으로 틀리는 비용입니다.`,
  ],
  reached: () => [
    "탐색은 최적 경로를 찾지만 출력은 정답과 다릅니다.",
    "처음에 넣는 값과 출력하는 값을 보세요.",
  ],
  noRoute: () => [
    "경로가 없는 맵이고, 탐색도 경로를 찾지 못합니다.",
    "도착점에 닿지 못했을 때 무엇을 출력하는지 보세요.",
  ],
  unstarted: (at) => [
    `${at.to} 칸에서 시작하는 탐색도, 그 칸에 닿는 탐색도 없습니다.`,
    "시작 칸을 찾는 부분을 보세요.",
  ],
  covered: () => [
    "탐색은 모든 칸에 바르게 닿지만 출력은 정답과 다릅니다.",
    "무엇을 세고 무엇을 출력하는지 보세요.",
  ],
  repeats: (at) => [
    `${at.to} 칸의 상태는 ${number(at.wanted)}개뿐인데 적어도 ${number(at.found)}번 방문합니다.`,
    `방문은 ${at.line}번 줄에서 시작합니다. 올바른 탐색은 상태에 표시를 하고 다시 방문하지 않습니다.`,
  ],
  neverPops: (at) => [
    `${at.line}번 줄이 ${at.to} 칸만 끝없이 방문합니다.`,
    "아무것도 꺼내지 않아서 같은 원소가 계속 맨 앞에 있습니다.",
  ],
};
