// What marking and the rest of the page say of a check. `*` marks off what stands out.
import { languageLabels } from "../../../wasm/languages/registry.ts";
import { listed, number } from "../../../wasm/messages/en/index.ts";

export const verdicts = {
  open: "Open…",
  stop: "Stop",
  tooLong: (limit: number) => `A program may have up to ${number(limit)} characters.`,
  checking: "Checking…",
  verdicts: {
    ok: "No failure found",
    wrong: "Wrong answer",
    crash: "Crash",
    timeout: "Too slow",
    memory: "Out of memory",
    unjudged: "It cannot be judged here",
  },
  obstacles: {
    stack: "It recurses deeper than a browser can, and a judge has a larger stack.",
    memory: "It needs more memory than the browser gives it, and a judge may have more.",
    exceptions: "C++ in a browser cannot catch exceptions, though a judge can.",
    library: "It uses a library that is not here, though a judge may have it.",
    threads: "It starts a thread, and C++ in a browser has none.",
    system: "It uses a feature of the processor or the operating system that a browser lacks.",
    cFunction: "It is in C's form of the function, and only the C++ form can be called here.",
    python2: "It uses a name from Python 2, which LeetCode calls Python. Only Python 3 runs here.",
    compiler: "The compiler in this browser could not finish it.",
    browser:
      "This browser is too old for Java, which needs Chrome 119, Firefox 120 or Safari 18.2. The other languages still run.",
    stopped: "The check was stopped before its last test.",
  },
  failingMapShown: "The board now shows a map that the program fails on.",
  ifProgram: "If it is a program, checking it needs the folder “parts” beside this page.",
  backToMyMap: "Back to my map",
  uncallable: "*The judge cannot call it*",
  doesNotCompile: "*It does not compile*",
  onLine: (line: number, message: string) => `Line ${line}: ${message}`,
  headlines: {
    stopped: "Stopped",
    missing: "The language could not be fetched",
    foreign: `Only ${listed(languageLabels, "and")} run here`,
    failed: "The check broke off, through no fault of your program",
  },
  whatNext: {
    stopped: "Press Check to begin again.",
    missing:
      "Editing and running programs needs the folder “parts” beside this page, and it cannot be reached. Everything else works.",
    foreign:
      "If it is one of those, choose it above the editor. Otherwise the check-up names mistakes from what your program prints.",
  },
  behavesLike: (mistakes: number, together: boolean) =>
    mistakes === 1
      ? "It behaves like a known mistake"
      : together
        ? `It behaves like ${mistakes} known mistakes at once`
        : "It behaves like one of these known mistakes",
};
