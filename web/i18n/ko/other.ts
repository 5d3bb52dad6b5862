import { number } from "../../../wasm/messages/en/index.ts";
import type { other as english } from "../en/other.ts";

const phases = {
  samples: "내 입력을 돌리는 중",
  corners: "까다로운 경우를 돌리는 중",
  random: "무작위 입력을 돌리는 중",
  largest: "가장 큰 입력을 돌리는 중",
  shrinking: "출력이 다른 입력을 줄이는 중",
  diagnosing: "반례를 살펴보는 중",
};

const misfit = (input: number) => `내 입력의 ${input}번 줄이 맞지 않습니다.`;

export const other: typeof english = {
  invitation: "Flipbeam에 없는 문제",
  promise:
    "코드와 입력을 붙여 넣고 실행을 누르면 배열을 한 단계씩 볼 수 있습니다. 비교할 코드를 더하면 두 코드의 출력이 다른 입력을 찾습니다.",
  caveat:
    "비교할 코드는 맞다고 가정합니다. 입력 형식이 실제 문제에 없는 입력을 만들 수 있고, 정답이 여러 개인 문제일 수도 있습니다.",
  programs: "코드",
  sides: { program: "내 코드", second: "비교할 코드" },
  editors: {
    program: "내 코드. Esc를 누른 뒤 Tab을 누르면 편집기를 벗어납니다.",
    second: "비교할 코드. Esc를 누른 뒤 Tab을 누르면 편집기를 벗어납니다.",
  },
  placeholders: {
    program: "표준 입력을 읽는 코드를 붙여 넣으세요.",
    second: "완전 탐색이나 통과한 코드처럼 믿을 수 있는 코드를 붙여 넣으세요.",
  },
  input: "입력 (문제의 예제 등)",
  expectedField: "기대하는 출력 (선택)",
  compare: "비교",
  undo: "되돌리기",
  fromLink: "링크에 담겨 온 문제입니다. 버튼을 눌러야만 실행되고, 고치면 사본이 저장됩니다.",
  notHere: "이 브라우저에 저장되지 않은 문제입니다. 문제를 보내려면 공유를 쓰세요.",
  editedSince: "이 결과 뒤에 내용이 바뀌었습니다.",
  phase: (phase, tally) =>
    `${phases[phase]}${tally ? `: ${number(tally.of)}개 중 ${number(tally.passed)}개 일치` : ""}.`,
  unpatterned: "돌려 볼 입력이 없습니다",
  mendPattern: "이유는 아래 입력 형식에 나옵니다.",
  ran: "끝까지 실행했습니다",
  asExpected: "기대하는 출력과 같습니다",
  differ: "이 입력에서 *두 코드의 출력이 다릅니다*",
  failsOnInput: (verdict) => `이 입력에서 *${verdict}*`,
  difference: (line, printed, expected) =>
    printed
      ? `출력의 ${number(line)}번 줄에서 ${expected ? `${expected} 대신` : "끝나야 할 자리에"} ${printed} 값이 나옵니다.`
      : `${expected} 값이 나와야 할 자리에서 출력이 끝납니다.`,
  overflows: (line) => `${line ? `*${line}번 줄*에서 ` : ""}스택이 넘칠 때까지 재귀합니다.`,
  noLimits: "실제 문제의 시간 제한은 여기서 알 수 없습니다.",
  untrusted: {
    wrong: "*비교할 코드*의 출력이 기대하는 출력과 다릅니다",
    fails: "*비교할 코드*가 이 입력에서 실패해 비교하지 못했습니다",
  },
  agree: "차이를 찾지 못했습니다",
  agreeOn: (inputs) => `입력 ${number(inputs)}개에서 출력이 같습니다.`,
  dropped: (inputs) =>
    `비교할 코드가 실패하거나 너무 느려서 *입력 ${number(inputs)}개*는 뺐습니다.`,
  mostDropped: "대부분을 뺐으므로 근거가 약합니다. 입력 형식이 틀렸을 수 있습니다.",
  oneAnswer: "*모든 입력의 답이 같아서* 근거가 약합니다. 입력 형식을 확인하세요.",
  chooseLanguage: "그중 하나라면 편집기 위에서 언어를 고르세요.",
  onlyFunctions: "*함수를 호출하는 곳이 없습니다*",
  addMain: "표준 입력을 읽고 함수를 호출해 결과를 출력하는 코드를 더하세요.",
  expected: "기대하는 출력",
  secondPrints: "비교할 코드의 출력",
  copyInput: "입력 복사",
  arrays: {
    empty: "비어 있음",
    inPart: "(앞부분)",
    none: "배열을 찾지 못했습니다. 한 단계씩 넘기면 코드 옆에 값이 나옵니다.",
    unchanged: (cell, line) => `${cell} 값은 ${line}번 줄 이후로 바뀌지 않았습니다.`,
  },
  strides: {
    previousVisit: "이전 변경",
    nextVisit: "변경",
    visitOf: (change, all) => `변경 ${number(change)} / ${number(all)}`,
  },
  pattern: {
    title: "입력 형식",
    proposed: "내 입력을 보고 추측한 형식입니다. 문제의 제한에 맞게 고치세요.",
    own: "직접 고친 형식이어서 내 입력이 바뀌어도 그대로입니다.",
    unproposed: "짧은 예제를 입력에 넣으면 형식을 제안합니다. 여기에 직접 써도 됩니다.",
    examples: "이 형식이 만드는 입력",
    proposeAgain: "다시 제안받기",
    replaced: "형식이 다시 내 입력을 따릅니다.",
    help: "형식 쓰는 법",
    forms: [
      ["n = 1..8, 0..n-1", "수 두 개가 있는 한 줄. 첫 수의 이름은 n입니다."],
      [
        "n numbers -5..1e9",
        "한 줄짜리 수열. 중복이 없으면 distinct, 정렬되어 있으면 sorted를 붙입니다.",
      ],
      ['1..9 letters "a-z"', "단어 하나."],
      ["n lines: a = 1..9, a..9", "같은 꼴의 n개 줄."],
      ['n lines: "push", 1..9 | "pop"', "줄마다 이 가운데 한 꼴입니다."],
      ['n by m letters ".#" once "SG"', "S와 G가 하나씩 있는 격자. 수라면 numbers를 씁니다."],
      [
        "m edges 1..n, 1..9",
        "가중치가 있는 간선. 1..n 뒤에 connected나 directed를 붙일 수 있습니다.",
      ],
      ["t times:\n  n = 1..8", "들여 쓴 줄을 반복합니다."],
    ],
    faults: {
      empty: () => "형식이 비어 있습니다.",
      too_long: () => "형식은 4,000자까지, 반복은 네 겹까지 쓸 수 있습니다.",
      unexpected: (line, word) => `${line}번 줄: ${word} 부분은 그 자리에 올 수 없습니다.`,
      unfinished: (line, word) => `${line}번 줄: ${word} 뒤에 빠진 것이 있습니다.`,
      unknown_name: (line, word) => `${line}번 줄: 앞에 ${word} 이름을 가진 수가 없습니다.`,
      bad_number: (line, word) => `${line}번 줄: ${word} 값은 4e18 이하의 정수가 아닙니다.`,
      bad_letters: (line, word) =>
        `${line}번 줄: ${word} 안에는 보이는 ASCII 문자를 적어야 합니다.`,
      bad_indent: (line) => `${line}번 줄의 들여쓰기가 앞줄과 맞지 않습니다.`,
      empty_block: (line) => `${line}번 줄이 반복할 줄이 없습니다. 반복할 줄을 들여 쓰세요.`,
      impossible: (line) => `${line}번 줄의 조건에 맞는 입력을 찾지 못했습니다.`,
      too_large: (line) => `${line}번 줄 때문에 입력의 값이 300,000개를 넘습니다.`,
      mismatch: (line, word, input) =>
        `${misfit(input)} ${line}번 줄은 ${word} 값을 허용하지 않습니다.`,
      too_few: (line, _, input) => `${misfit(input)} ${line}번 줄에는 값이 더 필요합니다.`,
      too_many: (line, word, input) => `${misfit(input)} ${line}번 줄은 ${word} 앞에서 끝납니다.`,
      broken_promise: (line, _, input) => `${misfit(input)} ${line}번 줄의 조건을 어깁니다.`,
      left_over: (_, __, input) => `${misfit(input)} 형식이 이미 끝났습니다.`,
    },
  },
  saved: {
    name: "문제 이름 (선택)",
    open: "저장된 다른 문제",
    unnamed: (input) => `이름 없음${input && `: ${input}`}`,
    add: "새 문제",
    remove: "이 문제 삭제",
    deleted: "문제를 삭제했습니다.",
  },
  link: {
    damaged: "링크에 담긴 문제가 잘렸거나 바뀌었습니다. 링크를 다시 받으세요.",
    newer: "더 새로운 Flipbeam에서 만든 링크입니다.",
    leave: "내 문제로 가기",
  },
  share: {
    kinds: { finding: "코드가 한 일", problem: "문제" },
    holds: {
      finding: "모든 코드와 입력, 입력 형식, 결과가 담기고, 실행 기록은 들어가는 만큼 담깁니다.",
      problem: "모든 코드와 입력, 입력 형식이 담깁니다.",
    },
    copied: "링크를 복사했습니다. 모든 내용이 링크 안에 있으며 어디에도 올라가지 않습니다.",
    tooLong: (limit) => `링크가 ${number(limit)}자를 넘습니다. 입력이나 코드를 줄이세요.`,
    long: (length) => `${number(length)}자여서 메신저에서 잘릴 수 있습니다.`,
    private:
      "이 페이지는 이 컴퓨터에만 있어서 다른 사람은 링크를 열 수 없습니다. 받은 사람이 자기 Flipbeam에 붙여 넣으면 열립니다.",
  },
};
