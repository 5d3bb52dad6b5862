// Records a JavaScript program in this process, with the page's own hooks.

import { packRun, packSource } from "../../wasm/facade/program-search.ts";
import { hooksFor } from "../../wasm/languages/javascript/recording.ts";
import { parseProgram } from "../../wasm/languages/javascript/rewrite.ts";
import { withHooks } from "../../wasm/languages/javascript/sites.ts";
import { Recorder } from "../../wasm/sandbox/recorder.ts";
import { core } from "./core.ts";

const full = Symbol();

/** Unless it `runsOn`, the program is ended once the recording is full. */
export function record(source, input, side = 30, mostEvents = 30_000, runsOn = false) {
  const { source: hooked, sites } = withHooks(source, parseProgram(source));
  const recorder = new Recorder(sites, { side, mostEvents });
  const hooks = hooksFor(recorder);
  const printed = [];
  const given = {
    ...hooks,
    $after(...values) {
      if (recorder.isFull && !runsOn) throw full;
      hooks.$after(...values);
    },
    require: () => ({ readFileSync: () => input }),
    console: { log: (...values) => printed.push(values.join(" ")) },
  };
  let error: unknown;
  try {
    new Function(...Object.keys(given), hooked)(...Object.values(given));
  } catch (thrown) {
    error = thrown;
  }
  return { recording: recorder.result(), output: printed.join("\n"), error };
}

function runOn(source, map) {
  const { recording, output, error } = record(
    source,
    core.write(map),
    Math.max(map.rows, map.cols) + 2,
    undefined,
    map.judge === "boj-1697",
  );
  const isRight = output === core.answers([map]).trim();
  const whenCut = error || isRight ? "unfinished" : "wrongLater";
  const ending = recording.isCut ? whenCut : error ? "crashed" : isRight ? "right" : "wrong";
  return { map, recording, ending, printed: /^-?\d+$/.test(output) ? Number(output) : undefined };
}

/** What the core reads in the program's run on the input. */
export function searchOf(source, judge, input) {
  const run = runOn(source, core.read(input, judge).map);
  const others = core.lab
    .calibrationMaps(judge)
    .slice(0, 3)
    .map((map) => runOn(source, map));
  const search = core.lab.readSearch(packSource(run.recording), [run, ...others].map(packRun));
  const arrays = search.arrays.map(({ variable }) => run.recording.variables[variable].name);
  return { ...search, ...run, arrays, axes: search.arrays };
}
