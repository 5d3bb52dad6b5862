import { number } from "../../../wasm/messages/en/index.ts";
import { ko } from "../../../wasm/messages/ko/particles.ts";
import type { debug as english } from "../en/debug.ts";

const say: typeof english.say = {
  believed: (sentence) => `코드가 보기에는, ${sentence}`,
  noStart: "코드는 시작하자마자 *길을 잃었다고* 보고, 탐색 없이 *-1을 출력*합니다.",
  skipped: (state, cost, known) =>
    ko`비용이 ${cost}인 *${state}*을 꺼냈지만 그곳에 ${known}이 기록되어 있어서 코드가 *건너뜁니다*.`,
  goalTaken: (state, cost, printed) =>
    ko`비용 ${cost}으로 꺼낸 *${state}*이 *도착점*이므로 코드는 ${printed}을 답으로 삼습니다.`,
  goalNoted: (state, cost) =>
    ko`비용 ${cost}으로 꺼낸 *${state}*이 *도착점*이지만, 코드는 남은 원소가 없어야 멈춥니다.`,
  dropped: (move, cost, known) =>
    ko`${move}. 비용은 ${cost}이지만 그곳에 ${known}이 기록되어 있어서 코드가 *버립니다*.`,
  returns: (move, cost) =>
    ko`${move}. 도착점이므로 코드는 꺼낼 때까지 기다리지 않고 *바로 ${cost}을 반환*합니다.`,
  prints: (cost) => ko`코드가 끝나고 *${cost}을 출력*합니다.`,
};

export const debug: typeof english = {
  say,
  stopped: (steps) =>
    `실수가 있는 코드는 이 맵에서 단계가 폭발적으로 늘어 제한인 ${number(steps)}단계에서 중단했습니다.`,
  board: "맵과 그 답. 방향키로 커서를 옮깁니다.",
  view: "테스트할 입력",
  views: { program: "내 코드", map: "이 맵", "check-up": "자가 진단" },
  rightAnswer: "정답",
  myProgramPrints: "내 코드의 출력",
  myFunctionReturns: "내 함수의 반환값",
  notWhole: "3이나 -1 같은 정수를 입력하세요.",
  isRight: "이 맵에서는 정답입니다. 자가 진단에 더 까다로운 맵이 있습니다.",
  wouldPrint: (printed) => ko`여기서 ${printed}을 출력할 수 있는 실수`,
  dependsOnOrder: "구현 방식이 다를 때",
  noneWouldPrint: (printed) =>
    ko`알려진 실수 중에는 이 맵에서 ${printed}을 출력하는 것이 없습니다. 자가 진단을 해 보세요.`,
  caught: (mistakes) => `이 맵이 반례가 되는 실수 ${mistakes}개`,
  alsoCaught: (mistakes) => `이 맵이 반례가 되는 다른 실수 ${mistakes}개`,
  noneCaught: "이 맵은 알려진 어떤 실수의 반례도 아닙니다. 실수를 고르면 그 반례를 보여 줍니다.",
  missed: (mistakes) => `이 맵으로는 잡히지 않는 실수 ${mistakes}개`,
  untried: "실행 중",
  prints: (printed) => `${printed} 출력`,
  tooSlow: "시간 초과",
  extraWork: "불필요한 탐색",
  tooSlowMeans: (steps) => `“시간 초과”는 ${number(steps)}단계를 넘는 경우입니다.`,
  tooLarge: (side) =>
    `실수는 ${side} × ${side} 크기의 맵까지 실행해 봅니다. 칸마다 상태가 많으면 더 작아야 합니다.`,
  more: "더 많은 테스트",
  stress: "수천 개의 맵으로 코드를 테스트하고, 처음 찾은 반례를 작게 줄이려면:",
  getStress: "Flipbeam 소스를 빌드한 뒤 그 폴더에서 실행하세요. 자세한 방법은 README에 있습니다.",
  pack: "테스트 데이터 내려받기",
  packing: "테스트 데이터를 만드는 중…",
  checkUp: {
    intro: "각 입력으로 코드를 실행하고 그 출력을 적으세요. 어떤 언어든 괜찮습니다.",
    call: (name) =>
      `각 입력으로 ${name} 함수를 호출하고 반환값을 적으세요. 어떤 언어든 괜찮습니다.`,
    none: "이 문제에는 정리된 실수가 없습니다. 코드를 직접 검사하거나 옆의 테스트를 써 보세요.",
    lastLine: "입력마다 맵이 두 개입니다. 두 번째 맵의 답을 적으세요.",
    input: (index) => `입력 ${index}`,
    printsFor: (index) => `입력 ${index}의 출력`,
    placeholder: "출력…",
    right: "맞았습니다",
    wrong: (answer) => `정답은 ${answer}`,
    waiting: "각 입력 옆에 코드의 출력을 적으세요.",
    rightSoFar: (left) => `지금까지는 모두 맞았고 ${number(left)}개 남았습니다.`,
    allRight:
      "모두 맞았습니다. 알려진 오답은 보이지 않습니다. 그래도 통과하지 못한다면 아래의 테스트로 속도와 최대 크기를 확인하세요.",
    noneFits:
      "틀린 출력이 있지만 알려진 실수와는 맞지 않습니다. 틀린 입력 중 가장 작은 것부터 살펴보세요.",
    likely: "출력과 일치하는 실수",
    possible: "가능성이 낮은 실수",
    fillRest: "나머지 출력도 적으면 더 좁힐 수 있습니다.",
    open: "열기",
  },
  back: "목록으로",
  copyInput: "입력 복사",
  sides: { mistaken: "실수가 있는 코드", mended: "고친 코드" },
  on: "보여 줄 맵",
  maps: { mine: "내 맵", example: "가장 작은 반례", slowExample: "작은 예" },
  notCaught: "내 맵은 이 실수의 반례가 아닙니다.",
  turned: (printed) =>
    ko`여기서 쓰는 이동 순서로도 ${printed}이 나오도록 내 맵을 돌리거나 뒤집어서 보여 줍니다.`,
  inOtherOrder: (printed) => ko`이동 순서 등 구현 방식이 다르면 내 맵에서도 ${printed}이 나옵니다.`,
  outcome: (printed, answer) =>
    printed === null
      ? `여기서는 시간 초과입니다. 정답은 ${answer}입니다.`
      : printed === answer
        ? ko`정답인 ${answer}을 출력하지만 불필요한 일을 합니다.`
        : ko`*${printed}*을 출력하지만 정답은 *${answer}*입니다.`,
  shrink: "반례 줄이기",
  shrinking: "줄이는 중…",
  shrunk: "더 뺄 수 있는 행, 열, 벽이 없습니다. 원래 맵은 맵 목록에 있습니다.",
  partlyShrunk: "시간이 되는 데까지 줄였습니다. 다시 누르면 이어서 줄입니다.",
  useExample: "내 보드에 놓기",
  toParting: "갈라지는 곳으로",
  partsHere: "두 탐색은 여기서 갈라집니다.",
};
