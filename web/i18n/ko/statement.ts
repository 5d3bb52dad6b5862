import { number } from "../../../wasm/messages/en/index.ts";
import type { statement as english } from "../en/statement.ts";

const ways = { left: "왼쪽", right: "오른쪽", up: "위", down: "아래" };

export const statement: typeof english = {
  title: "문제 보기",
  input: "입력",
  output: "출력",
  limits: "제한",
  sample: "예제와 정답",
  call: (call) => `채점기는 ${call} 함수를 호출합니다.`,
  cases: {
    counted: "첫 줄은 테스트 케이스의 수이고, 각 케이스는 다음과 같습니다.",
    until_zeros: "다음과 같은 케이스가 여러 개 주어지고, 0으로만 된 줄로 끝납니다.",
  },
  header: (lines) => `먼저 ${lines.join(", ")} 줄이 주어집니다.`,
  noSize: (isSpaced) =>
    `크기는 주어지지 않습니다. 입력이 끝날 때까지 행마다 한 줄씩, ${isSpaced ? "칸 사이에 공백을 두고" : "공백 없이"} 주어집니다.`,
  footer: (lines) => `격자 뒤에는 ${lines.join(", ")} 줄이 주어집니다.`,
  side: (name) => `격자는 한 변이 ${name}인 정사각형입니다.`,
  cells: {
    rows: "이어서 행마다 한 줄씩, 공백 없이 주어집니다.",
    spaced: "이어서 행마다 한 줄씩, 칸 사이에 공백을 두고 주어집니다.",
    lists: "격자는 행의 배열이고, 각 행은 수의 배열입니다.",
    strings: "격자는 행의 배열이고, 각 행은 문자열입니다.",
    characters: "격자는 행의 배열이고, 각 행은 문자의 배열입니다.",
    points: "이어서 칸마다 한 줄에 열과 행 번호가 주어집니다. 번호는 0부터입니다.",
    rectangles:
      "이어서 직사각형마다 한 줄에 왼쪽 아래와 오른쪽 위 꼭짓점의 x, y가 주어집니다. 그 사이의 칸이 덮입니다.",
  },
  floors: (areParted) =>
    `층은 차례로 주어집니다.${areParted ? " 각 층 뒤에는 빈 줄이 있습니다." : ""}`,
  legend: (signs) => `칸의 뜻: ${signs}.`,
  signs: {
    wall: "벽",
    open: "빈칸",
    counted: "영역의 칸",
    start: "출발",
    goal: "도착",
    end: "양 끝",
  },
  startArgument: (name) => `${name} 인자는 출발 칸의 행과 열입니다.`,
  firstIndex: (first) => `행과 열 번호는 ${first}부터입니다.`,
  facings: (all) => `방향 번호: ${all.map((way, at) => `${at + 1} ${ways[way]}`).join(", ")}.`,
  bare: (meaning, isReturned) => `${isReturned ? "반환할" : "출력할"} 것은 ${meaning}입니다.`,
  lines: (lines) => `${lines.join(", ")} 꼴로${lines.length > 1 ? " 한 줄씩" : ""} 출력합니다.`,
  blank: (blank, meaning) => `${blank} 자리는 ${meaning}입니다.`,
  blanks: {
    case: "1부터 세는 케이스 번호",
    cost: "답",
    route: "L, R, U, D로 적은 최단 경로 하나",
    table: "격자 모양으로 늘어놓은 각 칸의 거리",
    count: "영역의 수",
    merged: "비슷한 색을 하나로 볼 때의 영역의 수",
    largest: "가장 큰 영역의 크기",
    sizes: "한 줄에 오름차순으로 적은 각 영역의 크기",
    size_lines: "한 줄에 하나씩 오름차순으로 적은 각 영역의 크기",
  },
  cellsOnRoute: "양 끝을 포함해 최단 경로가 지나는 칸의 수",
  noWay: (text) => `불가능하면 출력은 ${text}입니다.`,
  sides: (least, most) => `각 변은 ${least} 이상 ${number(most)} 이하입니다.`,
  mostCells: (most) => `칸은 ${number(most)}개 이하입니다.`,
  numbers: (least, most) => `수는 ${least} 이상 ${number(most)} 이하입니다.`,
  budget: (name, least, most) =>
    least === most
      ? `${name} 값은 ${least}입니다.`
      : `${name} 값은 ${least} 이상 ${number(most)} 이하입니다.`,
  allows: (seconds, megabytes) =>
    `시간 제한은 ${seconds}초, 메모리 제한은 ${number(megabytes)} MB입니다.`,
};
