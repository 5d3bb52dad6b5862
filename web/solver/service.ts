import type { Core } from "../../wasm/facade/core.ts";
import type { Catalogue, GridMap, Problem } from "../../wasm/facade/types.ts";
import type { Query } from "../model/set.ts";
import { solveMap } from "./answer.ts";
import { createDebugger } from "./debugger.ts";
import { factOf } from "./facts.ts";
import { createReader } from "./readings.ts";
import { createRecorder } from "./recorder.ts";
import { createSuites } from "./suites.ts";

/** What the page can ask of a worker. Only the `whole` core has wasm/bindings/checking. */
export function createService(core: Core, whole: () => Promise<Core>) {
  return {
    ...createRecorder(core),
    ...createDebugger(core),
    ...createSuites(core, whole),
    ...createReader(core),
    text: core.text.bind(core),
    withJudge: core.withJudge.bind(core),
    withRules: core.withRules.bind(core),
    rulesOfText: core.rules.ofText.bind(core.rules),
    rulesOfFields: core.rules.ofFields.bind(core.rules),
    rulesOfJudge: core.rules.ofJudge.bind(core.rules),
    withParameter: core.withParameter.bind(core),
    canStepThrough: core.canStepThrough.bind(core),
    layers: core.layers.bind(core),
    write: core.write.bind(core),
    encode: core.encode.bind(core),
    decode: core.decode.bind(core),
    resize: core.resize.bind(core),
    play: core.play.bind(core),
    review: core.review.bind(core),
    challenge: core.challenge.bind(core),
    fact: (map: GridMap, query: Query) => factOf(core, map, query),
    generate: core.generate.bind(core),
    solve: (map: GridMap) => solveMap(core, map),
  };
}

export type Service = ReturnType<typeof createService>;

/** What a call throws: the core's refusal, or else the words of a crash. */
export type Failure = Problem | string;

/** What a worker asks of the page. */
export interface Host {
  compiled(): WebAssembly.Module;
  catalogue(): Promise<Catalogue>;
  compiledWhole(): Promise<WebAssembly.Module>;
}
