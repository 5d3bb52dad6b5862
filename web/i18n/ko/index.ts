import { number } from "../../../wasm/messages/en/index.ts";
import { korean as shared } from "../../../wasm/messages/ko/index.ts";
import type { Origin } from "../../model/document.ts";
import type { en } from "../en/index.ts";
import { when } from "../when.ts";
import { debug } from "./debug.ts";
import { edit } from "./edit.ts";
import { gravity } from "./gravity.ts";
import { keys } from "./keys.ts";
import { laser } from "./laser.ts";
import { lessons } from "./lessons.ts";
import { play, quiz } from "./play.ts";
import { pictures, share } from "./share.ts";
import { walls } from "./walls.ts";
import { watch } from "./watch.ts";

const origins: Record<Origin, string> = {
  example: "예제",
  generated: "생성함",
  cleared: "비움",
  opened: "불러옴",
  drawn: "그림",
};

export const ko: typeof en = {
  shared,
  number,
  puzzles: { gravity, laser, walls },
  edit,
  watch,
  debug,
  play,
  quiz,
  lessons,
  share,
  pictures,
  keys,
  app: {
    language: "한국어",
    present: "발표",
    leavePresent: "나가기",
    openInFull: "새 창에서 열기",
    mode: "모드",
    modes: { edit: "편집", play: "플레이", watch: "탐색", debug: "디버그" },
    puzzle: "문제",
    close: "닫기",
    dismiss: "닫기",
    copy: "복사",
    copied: "복사함",
    notCopied: "복사 실패",
    noWebAssembly: "Flipbeam에는 WebAssembly가 필요한데, 이 브라우저에는 없거나 꺼져 있습니다.",
    cannotStart:
      "Flipbeam을 시작하지 못했습니다. WebAssembly와 워커를 지원하는 최신 브라우저가 필요합니다.",
    workerFailed: "작업을 끝내지 못했습니다. 메모리가 부족했을 수 있습니다. 맵은 그대로 있습니다.",
  },
  board: {
    legend: "범례",
    zoomIn: "확대",
    zoomOut: "축소",
    fit: "맞춤",
    wall: "벽",
    open: "빈칸",
    route: "경로",
    reached: "갈 수 있는 곳",
    cell: ({ row, col }) => `${row + 1}행 ${col + 1}열`,
  },
  maps: {
    title: "맵",
    openFile: "파일 열기",
    orPaste: "페이지 아무 곳에나 맵이나 링크를 붙여 넣거나 끌어다 놓아도 됩니다.",
    examples: (puzzle) => `${puzzle} 예제`,
    recent: "최근 맵",
    noneYet: "그리거나 연 맵은 이 브라우저에 저장되어 여기에 나타납니다.",
    size: ({ rows, cols }) => `${rows} × ${cols}`,
    saved: (origin, time) => `${origins[origin]} · ${when(time, "ko")}`,
    onBoard: "보드에 있음",
    delete: "삭제",
    reallyDelete: "완전히 삭제",
    pasteFailed: "붙여 넣은 내용을 열지 못했습니다.",
    fileFailed: (name) => `“${name}” 파일을 열지 못했습니다.`,
    unsaved:
      "브라우저의 저장 공간이 가득 찼거나 막혀 있어 맵을 저장하지 못했습니다. 링크를 보관하거나 맵을 내려받으세요.",
    newer: (maps) =>
      `더 새로운 Flipbeam에서 저장한 맵 ${maps}개는 여기서 열 수 없습니다. 맵은 그대로 있으니 새 버전에서 여세요.`,
  },
  link: {
    cannotOpen: "이 링크는 열 수 없습니다",
    notHere: "맵이 링크에 담기에는 너무 커서 만든 사람의 브라우저에만 있습니다. 파일을 요청하세요.",
    backToMine: "내 맵으로 가기",
  },
};
