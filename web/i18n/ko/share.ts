import { number } from "../../../wasm/messages/en/index.ts";
import type * as english from "../en/share.ts";

export const share: typeof english.share = {
  title: "공유",
  as: "공유 방법",
  tabs: { link: "링크", file: "파일", embed: "퍼가기", picture: "이미지" },
  opensAs: "열리는 화면",
  kinds: {
    map: "이 맵",
    step: "이 단계",
    view: "이 화면",
    challenge: "도전 문제",
    program: "내 코드와 함께",
    finding: "실행 기록",
  },
  findingIs: "코드가 함께 담깁니다. 입력과 채점 결과, 이 단계의 배열도 담깁니다.",
  runFirst: "내 코드를 퍼가려면 먼저 채점하거나 실행하세요.",
  challengeIs: "경로를 숨긴 채 플레이 모드로 열립니다.",
  titleField: "제목 (선택)",
  noteField: "짧은 메모 (선택)",
  note: "링크에 담긴 메모",
  moreOfNote: "더 보기",
  lessOfNote: "접기",
  link: "링크",
  copied: "링크를 복사했습니다. 맵 전체가 링크 안에 있고 아무것도 업로드하지 않습니다.",
  copyByHand: "지금의 링크를 복사하세요. 맵 전체가 링크 안에 있고 아무것도 업로드하지 않습니다.",
  private: {
    localhost:
      "localhost 주소라서 다른 사람은 열 수 없습니다. 교실의 휴대폰에서 열려면 flipbeam --host로 실행하거나 파일로 공유하세요.",
    file: "이 컴퓨터의 파일 주소라서 다른 사람은 열 수 없습니다. 파일로 공유하거나 페이지를 웹에 올리세요.",
  },
  long: (length) =>
    `링크가 ${number(length)}자라서 채팅에서 잘릴 수 있습니다. 파일이 더 안전합니다.`,
  tooLongForQr: (limit) => `QR 코드에는 ${number(limit)}자까지만 들어갑니다. 파일로 공유하세요.`,
  tooLong: (limit) => `링크가 ${number(limit)}자를 넘습니다. 파일로 공유하세요.`,
  qr: "링크의 QR 코드",
  enlarge: "크게 보기",
  scan: "스캔해서 열기",
  fileIs:
    "Flipbeam 전체와 이 맵이 들어 있는 HTML 파일 하나입니다. 네트워크 없이 브라우저에서 열립니다.",
  download: "HTML 파일 내려받기",
  embedIs: "강의 페이지에 붙여 넣으세요. 보드와 조작 버튼, 전체 페이지로 가는 링크가 표시됩니다.",
  snippet: "퍼갈 HTML",
};

export const pictures: typeof english.pictures = {
  preview: "이미지 미리 보기",
  nothing: "이미지로 저장할 보드가 화면에 없습니다.",
  still: "지금의 보드",
  stillProgram: "이 단계의 코드와 배열",
  moving: "움직이는 GIF",
  gifs: { route: "경로 GIF", search: "탐색 GIF", program: "코드 실행 GIF" },
  making: "GIF를 만드는 중",
  cancel: "취소",
  noRoute: "보여 줄 경로가 없습니다.",
};
