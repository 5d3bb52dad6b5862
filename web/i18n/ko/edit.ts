import { number } from "../../../wasm/messages/en/index.ts";
import type { edit as english } from "../en/edit.ts";

export const edit: typeof english = {
  board:
    "맵. 방향키로 커서를 옮깁니다. Space로 그리거나 시작점과 도착점을 집고 놓습니다. Shift와 방향키로 드래그합니다.",
  toolsLabel: "도구",
  tools: { wall: "벽", erase: "지우개", line: "직선", box: "상자", fill: "채우기", pan: "이동" },
  undo: "실행 취소",
  redo: "다시 실행",
  clear: "비우기",
  size: ({ rows, cols }) => `${rows}행 ${cols}열`,
  rows: "행",
  cols: "열",
  resize: "크기 바꾸기",
  generate: "생성",
  generateAs: "새 맵:",
  shapes: { scatter: "흩뿌리기", caves: "동굴", platforms: "발판", maze: "미로" },
  solving: "푸는 중…",
  noWay: "길 없음",
  judgePrints: "정답은 -1입니다.",
  noAnswer: "답을 구하지 못함",
  route: "최적 경로 중 하나",
  showMore: (left) => `더 보기 (${number(left)}개 남음)`,
  rules: "규칙",
  judgeText: "입력",
  download: "내려받기",
  showMe: "위치 보기",
  revert: "되돌리기",
  unfinished: "쓰다 만 입력을 보관해 두었습니다.",
  restore: "복원",
  boardKept: "보드에는 마지막으로 올바랐던 맵이 남아 있습니다.",
  textTooLarge: "글로 편집하기에는 맵이 너무 큽니다. 복사하거나 내려받으세요.",
};
