// How long Watch takes to seek, and the memory it needs. Arguments name more maps to measure.
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { basename } from "node:path";
import { Core } from "../../wasm/facade/core.ts";

const compiled = new WebAssembly.Module(readFileSync("build/wasm/core.wasm"));

/** A core of its own, so that its memory is this measurement's alone. */
async function freshCore() {
  const instantiate = WebAssembly.instantiate;
  let memory = null;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    memory = Object.values(instance.exports).find((value) => value instanceof WebAssembly.Memory);
    return instance;
  };
  const core = await Core.start(compiled);
  WebAssembly.instantiate = instantiate;
  return { core, megabytes: () => Math.round(memory.buffer.byteLength / 2 ** 20) };
}

function timed(work) {
  const began = performance.now();
  const value = work();
  return [performance.now() - began, value];
}

const { core: maker } = await freshCore();
const maps = [
  ...maker.catalogue.puzzles.map(({ name }) => [
    `${name} scatter`,
    maker.generate({ puzzle: name, rows: 500, cols: 500, shape: "scatter", seed: 1 }).map,
  ]),
  ...process.argv.slice(2).map((file) => [basename(file), maker.read(readFileSync(file)).map]),
];

console.log(`Node ${process.version}, ${cpus()[0].model}\n`);
console.log(
  "| map | algorithm | steps | record, ms | seek median, ms | seek worst, ms | memory, MB |",
);
console.log(`|${" --- |".repeat(7)}`);
for (const [name, map] of maps) {
  for (const algorithm of maker.catalogue.algorithms) {
    const { core, megabytes } = await freshCore();
    const [recordMs, timeline] = timed(() => core.record(map, algorithm));
    const { length, finished } = timeline.summary();
    const golden = (Math.sqrt(5) - 1) / 2;
    const seeks = Array.from({ length: 200 }, (_, index) =>
      Math.floor(((index * golden) % 1) * length),
    )
      .map((step) => timed(() => timeline.frame(step))[0])
      .sort((a, b) => a - b);
    const steps = `${length.toLocaleString("en")}${finished ? "" : " (budget)"}`;
    const figures = [recordMs, seeks[100], seeks.at(-1)].map((ms) => ms.toFixed(0));
    console.log(`| ${[name, algorithm, steps, ...figures, megabytes()].join(" | ")} |`);
  }
}
