import { languageLabels } from "../../../wasm/languages/registry.ts";
import { number } from "../../../wasm/messages/en/index.ts";
import type { verdicts as english } from "../en/verdicts.ts";

export const verdicts: typeof english = {
  open: "열기…",
  stop: "중단",
  tooLong: (limit) => `코드는 ${number(limit)}자까지 가능합니다.`,
  checking: "채점 중…",
  verdicts: {
    ok: "반례를 찾지 못했습니다",
    wrong: "틀렸습니다",
    crash: "런타임 에러",
    timeout: "시간 초과",
    memory: "메모리 초과",
    unjudged: "여기서는 채점할 수 없습니다",
  },
  obstacles: {
    stack: "브라우저가 감당할 수 있는 것보다 깊이 재귀합니다. 채점기의 스택은 더 큽니다.",
    memory: "브라우저가 주는 것보다 많은 메모리가 필요합니다. 채점기에서는 괜찮을 수 있습니다.",
    exceptions: "채점기와 달리 브라우저의 C++에서는 예외를 잡을 수 없습니다.",
    library: "채점기에는 있을 수 있지만 여기에는 없는 라이브러리를 씁니다.",
    threads: "스레드를 만드는데, 브라우저의 C++에는 스레드가 없습니다.",
    system: "브라우저에는 없는 프로세서나 운영체제의 기능을 씁니다.",
    cFunction: "C 형식의 함수입니다. 여기서는 C++ 형식만 호출할 수 있습니다.",
    python2: "Python 2(LeetCode의 Python)에만 있는 이름을 씁니다. 여기서는 Python 3만 실행됩니다.",
    compiler: "이 브라우저의 컴파일러가 끝까지 처리하지 못했습니다.",
    browser:
      "이 브라우저는 오래되어 Java를 실행할 수 없습니다. Chrome 119, Firefox 120, Safari 18.2 이상이 필요합니다. 다른 언어는 그대로 실행됩니다.",
    stopped: "마지막 테스트 전에 채점을 중단했습니다.",
  },
  failingMapShown: "지금 보드에는 코드가 틀리는 맵이 있습니다.",
  ifProgram: "코드라면, 채점하려면 이 페이지 옆에 “parts” 폴더가 있어야 합니다.",
  backToMyMap: "내 맵으로 돌아가기",
  uncallable: "*채점기가 호출할 수 없습니다*",
  doesNotCompile: "*컴파일 에러*",
  onLine: (line, message) => `${line}번 줄: ${message}`,
  headlines: {
    stopped: "중단했습니다",
    missing: "실행 환경을 받지 못했습니다",
    foreign: `${languageLabels.join(", ")}만 실행할 수 있습니다`,
    failed: "채점이 끊겼습니다. 코드의 잘못은 아닙니다",
  },
  whatNext: {
    stopped: "채점을 누르면 다시 시작합니다.",
    missing:
      "코드를 편집하고 실행하려면 이 페이지 옆에 “parts” 폴더가 있어야 하는데 찾을 수 없습니다. 나머지 기능은 모두 동작합니다.",
    foreign:
      "그중 하나라면 편집기 위에서 언어를 고르세요. 아니라면 자가 진단이 출력값으로 실수를 찾아 줍니다.",
  },
  behavesLike: (mistakes, together) =>
    mistakes === 1
      ? "알려진 실수와 똑같이 동작합니다"
      : together
        ? `알려진 실수 ${mistakes}가지가 겹친 것처럼 동작합니다`
        : "다음 실수 중 하나처럼 동작합니다",
};
