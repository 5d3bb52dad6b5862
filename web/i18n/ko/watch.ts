import { number } from "../../../wasm/messages/en/index.ts";
import { ko } from "../../../wasm/messages/ko/particles.ts";
import type { watch as english } from "../en/watch.ts";

const algorithms: typeof english.algorithms = {
  bfs: {
    name: "기본 BFS (큐)",
    short: "BFS",
    holder: "큐",
    front: "큐 · 앞",
    back: "뒤",
    pops: "큐의 앞에서",
  },
  deque: {
    name: "0-1 BFS (덱)",
    short: "0-1 BFS",
    holder: "덱",
    front: "덱 · 앞",
    back: "뒤",
    pops: "덱의 앞에서",
  },
  heap: {
    name: "다익스트라 (우선순위 큐)",
    short: "다익스트라",
    holder: "우선순위 큐",
    front: "우선순위 큐 · 맨 위",
    back: "",
    pops: "우선순위 큐에서",
  },
  astar: {
    name: "A* (우선순위 큐와 추정값)",
    short: "A*",
    holder: "우선순위 큐",
    front: "우선순위 큐 · 맨 위",
    back: "",
    pops: "우선순위 큐에서",
  },
  queue: {
    name: "재방문을 허용하는 BFS (큐)",
    short: "큐",
    holder: "큐",
    front: "큐 · 앞",
    back: "뒤",
    pops: "큐의 앞에서",
  },
  stack: {
    name: "재방문을 허용하는 DFS (스택)",
    short: "스택",
    holder: "스택",
    front: "스택 · 맨 위",
    back: "바닥",
    pops: "스택의 맨 위에서",
  },
};

const say: typeof english.say = {
  withEstimate: (cost, estimate) => `${cost} + 추정값 ${estimate} = ${cost + estimate}`,
  begin: (starts, cost, algorithm) =>
    ko`${algorithms[algorithm].holder}에 비용이 ${cost}인 *${starts.join("*, *")}*을 넣고 시작합니다.`,
  beginAll: (starts, algorithm) =>
    `${algorithms[algorithm].holder}에 *시작점 ${number(starts)}개를 모두* 넣고 시작합니다.`,
  expanded: (state, cost, algorithm, again) =>
    again
      ? ko`*${state}*을 비용 ${cost}으로 *다시* 꺼냅니다. 이동도 전부 다시 시도해야 합니다.`
      : ko`${algorithms[algorithm].pops} 비용이 ${cost}인 *${state}*을 꺼냅니다. 이제 여기서 할 수 있는 이동을 시도합니다.`,
  stale: (state, cost, known) =>
    ko`비용이 ${cost}인 *${state}*을 꺼냈지만 그사이 비용 ${known}으로 도달했습니다. *이미 갱신된 원소*이므로 건너뜁니다.`,
  goal: (state, cost, algorithm, sure) =>
    ko`비용 ${cost}으로 꺼낸 *${state}*이 *도착점*입니다. ` +
    (algorithm === "queue" || algorithm === "stack"
      ? ko`하지만 ${algorithms[algorithm].holder}은 정렬되어 있지 않아서 다 비워야 확신할 수 있습니다.`
      : sure
        ? "남은 원소로는 더 싸게 갈 수 없으므로 탐색을 끝냅니다."
        : "더 싼 길이 남아 있을 수도 있지만 탐색을 끝냅니다."),
  forbidden: (state) => `*${state}*에서 코드는 왔던 길로 되돌아가는 이동을 시도하지 않습니다.`,
  noBetter: (move, cost, known) =>
    ko`${move}. 이 길의 비용은 ${cost}인데 *이미 ${known}으로 도달한* 상태입니다.`,
  marked: (move, cost, known) =>
    ko`${move}. 비용이 ${cost}밖에 안 되지만 이미 방문 표시가 있어서 BFS는 *더 비싼 ${known}을 그대로 둡니다*.`,
  pushed(move, price, { algorithm, cost, priced, known, paid }) {
    const [because, where] = {
      deque: ["이므로", `덱의 *${paid ? "뒤" : "앞"}*에`],
      bfs: ["이고", "큐의 *뒤*에"],
      heap: ["이므로", "우선순위 큐에"],
      astar: ["이므로", "우선순위 큐에"],
      queue: [paid ? "이고" : "이지만", "언제나처럼 큐의 *뒤*에"],
      stack: [paid ? "이지만" : "이고", "언제나처럼 스택의 *맨 위*에"],
    }[algorithm];
    const before =
      known > cost ? `이전의 ${known}보다 작습니다` : ko`이미 ${known}이 있는데도 넣습니다`;
    return ko`${move}. ${price + because} ${where ?? ""} 비용 ${priced}으로 넣습니다.${known < 0 ? "" : ` ${before}.`}`;
  },
  found: (cost, moves) => `답은 *${cost}*입니다. 찾은 경로의 이동 횟수는 ${number(moves)}번입니다.`,
  counted: (cost, answer) =>
    `최단 경로는 *${cost}*입니다. 이 문제는 시작 칸도 세므로 답은 *${answer}*입니다.`,
  stepsOut: (cost, answer) =>
    `가장자리까지 *${cost}*입니다. 한 번 더 움직여 나가므로 답은 *${answer}*입니다.`,
  surveyed: (answer) => `남은 원소가 없어 탐색을 끝냅니다. 결과는 *${answer}*입니다.`,
  leftOver: "남은 원소가 없는데 *닿지 못한 칸*이 있습니다.",
  misled: (found, best) =>
    `이 탐색의 결과는 *${found}*인데 *틀렸습니다*. 가장 싼 경로는 *${best}*입니다.`,
  improvedLate: (drawn) => `그려진 경로는 ${drawn}입니다. 더 싼 길을 너무 늦게 찾았습니다.`,
  walked: (move, cost, last) =>
    last ? `${move}. 도착! 합계는 *${cost}*입니다.` : `${move}. 지금까지 ${cost}입니다.`,
  ranDry: (algorithm, answer) =>
    ko`도착하기 전에 ${algorithms[algorithm].holder}이 *비었습니다*. 길이 없으므로 답은 ${answer}입니다.`,
  overBudget: (steps) =>
    `탐색이 확실한 답을 얻지 못한 채 제한인 ${number(steps)}단계에서 *중단*되었습니다.`,
};

export const watch: typeof english = {
  algorithms,
  say,
  regions: {
    begins: (cell, region) =>
      ko`차례로 훑다가 아직 방문하지 않은 *${cell}*을 만나 *${region}번 영역*을 시작합니다.`,
    pops: (cell, algorithm) =>
      ko`${algorithms[algorithm].pops} *${cell}*을 꺼냅니다. 이제 이웃을 살펴봅니다.`,
    joins: (move, region) => `${move}. 이 칸도 *${region}번 영역*이고, 차례를 기다립니다.`,
    known: (move, region) => `${move}. *이미 ${region}번 영역*인 칸입니다.`,
    flooded: (cell) => `*${cell}*의 그 이웃은 *물에 잠겨* 있습니다.`,
    ranOut: "남은 원소가 없습니다.",
  },
  board:
    "맵 위의 탐색. 방향키로 커서를 옮깁니다. Space를 누르면 그 칸의 상태가 확정된 단계로 갑니다.",
  algorithm: "알고리즘",
  versus: "비교 대상",
  views: "보기",
  compare: "비교",
  tree: "이동 트리",
  layers: { label: "층", together: "층 겹쳐 보기", apart: "층 나누기" },
  someLayers: (shown, all) => `도달한 ${number(all)}개 층 중 ${shown}개를 보여 줍니다.`,
  place: ({ row, col, floor, number: onLine }, layer) =>
    `${onLine ?? `${floor === undefined ? "" : `${floor + 1}층 `}${row + 1}행 ${col + 1}열`}${layer && `(${layer})`}`,
  tooLarge: "상태가 너무 많아 한 단계씩 볼 수 없습니다. 대신 답과 가장 싼 경로를 보여 줍니다.",
  wrong: (name, found) => `${name}의 결과는 오답인 ${found}입니다.`,
  lucky: (name) => `이 맵에서는 ${name}도 우연히 맞습니다.`,
  needs: {
    bfs: "모든 이동의 비용이 같을 때만 쓸 수 있습니다.",
    deque: "이동 비용이 0 또는 1일 때만 쓸 수 있습니다.",
  },
  judgeCounts: (answer) => `(칸 수를 세는 이 문제에서는 ${number(answer)})`,
  graph: {
    title: "상태 그래프",
    summary: (nodes, edges) => `상태 ${number(nodes)}개, 이동 ${number(edges)}개`,
    part: "일부만 표시",
    each: (cost) => `비용은 모두 ${cost}`,
  },
  recording: "탐색하는 중…",
  cancel: "취소",
  cancelled: "탐색을 취소했습니다.",
  retry: "다시 시도",
  stopped: (name, steps) =>
    `${name}: 이 맵에서는 단계가 폭발적으로 늘어 제한인 ${number(steps)}단계에서 중단했습니다.`,
  legend: {
    expanded: "처리 완료",
    heat: "처리 완료 (비용 순)",
    same: "대기 중",
    more: "대기 중 (비용 더 큼)",
    refused: "갈 수 없음",
    pile: "상태가 더 있음",
  },
  notReached: "아직 도달하지 않음",
  stateCost: (cost, expanded) => `비용 ${number(cost)}, ${expanded ? "처리 완료" : "대기 중"}`,
  pointHint: "칸을 가리키면 상태가 나오고, 누르면 그 단계로 갑니다.",
  answer: "답:",
  popped: "꺼냄",
  skipped: "건너뜀",
  entryCost: ", 비용 ",
  entryStale: ", 이미 갱신됨",
  more: (hidden) => `… ${number(hidden)} …`,
  moreBelow: (hidden) => `아래에 ${number(hidden)}개 더`,
  frontierSummary({ size, least, most, atLeast }, estimated) {
    const cost = estimated ? "비용 + 추정값" : "비용";
    if (size === 0) return "비어 있음";
    if (most > least + 1 || (estimated && most > least))
      return `${cost} ${least}~${most}인 상태 ${number(size)}개`;
    return `${cost}이 ${least}인 상태 ${number(atLeast)}개${most > least ? `, ${most}인 상태 ${number(size - atLeast)}개` : ""}`;
  },
  beforeStart: "시작하기 전",
  stepOf: (step, last) => `${number(step)} / ${number(last)} 단계`,
  moveOf: (move, moves) => `경로 · ${number(move)} / ${number(moves)} 이동`,
  result: "결과",
  restart: "처음으로",
  back: "이전",
  run: "재생",
  pause: "일시정지",
  step: "다음",
  nextPop: "다음 pop",
  nextCost: "다음 비용",
  speed: "속도",
  perSecond: (steps) => `초당 ${number(steps)}단계`,
  searchSteps: "탐색의 단계",
  levels: "각 비용을 처음 꺼내는 곳",
  menu: "다른 조작",
  route: "경로",
  code: "코드",
  language: "언어",
  copySolution: "전체 풀이 복사",
  copies: (name) => `복사되는 풀이의 탐색: ${name}`,
  copiesOther: (name) => `이 탐색은 틀리거나 시간 초과가 날 수 있어서 ${name} 풀이를 복사합니다.`,
  counts: {
    pushes: "push",
    pops: "pop",
    reExpansions: "재확장",
    peak: "최대 크기",
    comparisons: "비교 횟수",
  },
  outOf: (total) => `/ ${number(total)}`,
};
