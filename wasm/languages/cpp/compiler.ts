// The worker that keeps Clang warm.
import { Exit, runClang, runLLVM, type Tool } from "@yowasp/clang";
import type { Sites } from "../../facade/recording.ts";
import type { Change } from "../../sandbox/changes.ts";
import { mostMegabytes, type Source } from "../../sandbox/engine.ts";
import type { CompileError } from "../../sandbox/run.ts";
import { isAbandoned, serve } from "../../sandbox/serve.ts";
import { receiverFor, standInForFetch, takeFile } from "../../sandbox/unpack.ts";
import { JoinedVariants } from "../joined-variants.ts";
import { startOfCode } from "./binary.ts";
import { choices } from "./choices.ts";
import { readTree, userFile } from "./clang-tree.ts";
import { errorsIn } from "./diagnostics.ts";
import {
  catches,
  type Draft,
  firstDraft,
  libraryIncludes,
  nextDraft,
  textOfDraft,
  usesExceptions,
} from "./drafts.ts";
import {
  checks,
  commonFlags,
  headerTree,
  precompiled,
  precompiledCode,
  precompiling,
  type Tree,
  usualStandard,
} from "./flags.ts";
import { declaredNames, instrument, instrumentToRecord } from "./instrument.ts";

const headers = headerTree(
  import.meta.glob<string>("./include/**", { query: "?raw", import: "default", eager: true }),
);
let usualPrelude: Uint8Array;
let usualCode: Uint8Array;

const stackBytes = 128 * 2 ** 20;
/** Beside what the program may take as it runs, for its global arrays. */
const mostBytes = stackBytes + 2 * mostMegabytes * 2 ** 20;

const dialects: Record<Draft["dialect"], string[]> = {
  precompiled: ["clang++", usualStandard],
  ownHeaders: ["clang++", usualStandard],
  asWritten: ["clang++", "-std=gnu++17"],
  c: ["clang", "-std=gnu11", "-x", "c"],
};

/** Lets `try` and `throw` compile. Nothing is unwound: start.h ends the run at a throw. */
const throwing = ["-fexceptions", "-fignore-exceptions", "-DFLIPBEAM_THROWS"];

const handlers = "out_of_bounds_abort divrem_overflow_abort type_mismatch_v1_abort missing_return";
const building = [
  ...[...checks, "-mllvm", "-enable-tail-merge=0"],
  ...["-lc-printscan-long-double", "-lwasi-emulated-process-clocks"],
  "-Wl,--allow-undefined-file=handlers,--wrap=pthread_create",
  `-Wl,-z,stack-size=${stackBytes},--stack-first,--max-memory=${mostBytes}`,
];

/** `quick` is built in a fifth of the time of `fast`, and runs several times slower. Both count alike. */
const builds = {
  quick: ["-O0", "-gline-tables-only"],
  fast: ["-O2", "-gline-tables-only"],
  recording: ["-O0", "-DFLIPBEAM_RECORDED"],
  joined: ["-O0", "-DFLIPBEAM_JOINED", "-ferror-limit=0", "-w"],
};
export type Build = keyof typeof builds;

async function start(): Promise<void> {
  standInForFetch();
  await runClang(null, {}, { fetchProgress() {} });
  usualPrelude = await takeFile(precompiled);
  usualCode = await takeFile(precompiledCode);
}

/** What the tool said, and the files after it unless it failed. */
async function use(
  tool: Tool,
  args: string[],
  files: Tree,
): Promise<{ said: string; made?: Tree }> {
  let said = "";
  const decoder = new TextDecoder();
  const hear = (bytes: Uint8Array | null) => {
    if (bytes) said += decoder.decode(bytes, { stream: true });
  };
  try {
    const made = await tool(args, files, { stdout: hear, stderr: hear, decodeASCII: false });
    return { said, made };
  } catch (error) {
    return { said: error instanceof Exit ? said : `${said}\nclang: error: ${error}` };
  }
}

let ownPrelude: { dialect: string; text: string; file?: Uint8Array } | undefined;

/** Without one, each build would read the headers again, and the syntax tree would hold them all. */
async function preludeFor({ dialect, source, harness }: Draft): Promise<Uint8Array | undefined> {
  if (dialect === "c") return undefined;
  if (dialect === "precompiled") return usualPrelude;
  const included = libraryIncludes(`${harness?.before ?? ""}\n${source}\n${harness?.after ?? ""}`);
  const text = [...included, "<new>", "<numeric>", "<library.h>"]
    .map((header) => `#if __has_include(${header})\n#include ${header}\n#endif\n`)
    .join("");
  if (ownPrelude?.text !== text || ownPrelude.dialect !== dialect) {
    const args = [...dialects[dialect], ...commonFlags, ...precompiling, "own.h", "-o", "own"];
    const { made } = await use(runClang, args, { flipbeam: headers, "own.h": text });
    ownPrelude = { dialect, text, file: made?.own as Uint8Array | undefined };
  }
  return ownPrelude.file;
}

async function clang(draft: Draft, text: string, flags: string[]) {
  const { dialect, harness, source } = draft;
  const prelude = await preludeFor(draft);
  // The next program's builds are waiting. A turn of the event loop lets the page say so.
  await new Promise((resolve) => setTimeout(resolve));
  if (isAbandoned()) return { said: "", made: undefined };
  const args = [
    ...dialects[dialect],
    ...commonFlags,
    ...(dialect !== "c" && usesExceptions(source) ? throwing : []),
    ...(prelude ? ["-include-pch", precompiled, "-Xclang", "-fno-validate-pch"] : []),
    "all.cpp",
    ...flags,
  ];
  return use(runClang, args, {
    flipbeam: headers,
    ...(prelude && { [precompiled]: prelude, "own.h": ownPrelude?.text ?? "" }),
    [precompiledCode]: usualCode,
    handlers: handlers.replace(/(\w+) ?/g, "__ubsan_handle_$1\n"),
    [userFile]: text,
    "all.cpp": `#include <start.h>\n${harness?.before ?? ""}\n#include "${userFile}"\n${harness?.after ?? ""}`,
  });
}

/** The tree comes through `writeTree`, which the build patches into the package. */
async function parse(draft: Draft, text: string) {
  let [bytes, size] = [new Uint8Array(2 ** 20), 0];
  function writeTree(memory: ArrayBuffer, list: number, count: number, written: number): number {
    const [words, all, before] = [new Uint32Array(memory), new Uint8Array(memory), size];
    for (let at = list / 4; at < list / 4 + 2 * count; at += 2) {
      const [from = 0, length = 0] = [words[at], words[at + 1]];
      if (size + length > bytes.length) {
        const full = bytes;
        bytes = new Uint8Array(2 * (size + length));
        bytes.set(full);
      }
      bytes.set(all.subarray(from, from + length), size);
      size += length;
    }
    words[written / 4] = size - before;
    return 0;
  }
  Object.assign(globalThis, { writeTree });
  const { said, made } = await clang(draft, text, [
    "-fsyntax-only",
    "-ferror-limit=200",
    "-Xclang",
    "-ast-dump=json",
  ]);
  Object.assign(globalThis, { writeTree: undefined });
  return { said, tree: made && readTree(new TextDecoder().decode(bytes.subarray(0, size)), text) };
}

/** What every build of one program is made from. */
export interface Compiled {
  draft: Draft;
  text: string;
  catches: boolean;
  /** The text with the recorder's hooks, which need C++. */
  recorded?: { text: string; sites: Sites };
}

async function link({ draft, text }: Pick<Compiled, "draft" | "text">, build: Build) {
  const code = draft.dialect === "precompiled" ? [precompiledCode] : [];
  const flags = [...builds[build], ...code, ...building, "-o", "a"];
  const { said, made } = await clang(draft, text, flags);
  // A copy, since the file's buffer is larger than the file.
  return { said, binary: (made?.a as Uint8Array | undefined)?.slice() };
}

async function compile({ source, harness }: Source) {
  let fewest: CompileError[] | undefined;
  for (let draft: Draft | undefined = firstDraft(source, harness); draft; ) {
    const plain = textOfDraft(draft);
    const { said, tree } = await parse(draft, plain);
    if (tree) {
      let failure = "";
      const recorded = draft.dialect === "c" ? undefined : instrumentToRecord(plain, tree);
      // If a macro has misled the rewriting, the clock alone must do.
      for (const text of [instrument(plain, tree), plain]) {
        const { said, binary } = await link({ draft, text }, "quick");
        if (binary)
          return { binary, compiled: { draft, text, catches: catches(source), recorded } };
        failure = said;
      }
      return errorsIn(failure, source, declaredNames(tree));
    }
    const errors = errorsIn(said, source);
    if (errors.some(({ unsupported }) => unsupported)) return errors;
    if (!fewest || errors.length <= fewest.length) fewest = errors;
    draft = nextDraft(draft, said);
  }
  return fewest ?? [];
}

const compileVariants = ({ draft, variants }: { draft: Draft; variants: Change[][] }) =>
  new JoinedVariants(choices, draft.source, variants).build(async (source) => {
    const joined = { ...draft, source };
    const { said, binary } = await link({ draft: joined, text: textOfDraft(joined) }, "joined");
    return { built: binary, errors: errorsIn(said, source) };
  });

async function rebuild({ compiled, build }: { compiled: Compiled; build: Build }) {
  const text = build === "recording" ? compiled.recorded?.text : compiled.text;
  return text === undefined
    ? undefined
    : (await link({ draft: compiled.draft, text }, build)).binary;
}

/** The innermost line of the user's source, among these offsets into a build. */
async function lineOf({ binary, stack }: { binary: Uint8Array; stack: number[] }) {
  const addresses = stack.map((offset) => `0x${(offset - startOfCode(binary)).toString(16)}`);
  const { said } = await use(runLLVM, ["symbolizer", "--obj=a", ...addresses], { a: binary });
  const line = new RegExp(`${userFile}:([1-9]\\d*)`).exec(said)?.[1];
  return line ? Number(line) : undefined;
}

const served = { ...receiverFor(start), compile, compileVariants, rebuild, lineOf };
export type Served = typeof served;
serve(served);
