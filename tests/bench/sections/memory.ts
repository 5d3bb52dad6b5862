// WebAssembly's heap after one call on the largest maps, and over many calls on judge-sized ones.
import { cases } from "../maps.ts";
import { table } from "../measure.ts";
import { freshLibrary } from "../subjects.ts";

export async function memory(): Promise<void> {
  const row = table("4096 × 4096, worst shape", "`cost`, MB", "`solve`, MB");
  for (const name of new Set(cases.map(({ puzzle }) => puzzle))) {
    const peaks = { cost: 0, solve: 0 };
    for (const { puzzle, text } of cases.filter(({ puzzle }) => puzzle === name)) {
      for (const call of ["cost", "solve"] as const) {
        const { subject: fb, megabytes } = await freshLibrary();
        fb[call](puzzle, text(4096));
        peaks[call] = Math.max(peaks[call], megabytes());
      }
    }
    row(name, peaks.cost.toFixed(0), peaks.solve.toFixed(0));
  }

  const { subject: fb, megabytes } = await freshLibrary();
  const after = table(
    "calls at 500 × 500",
    "WebAssembly's heap, MB",
    "JavaScript's heap, MB gained",
  );
  const scriptHeap = () => {
    globalThis.gc?.();
    return process.memoryUsage().heapUsed / 2 ** 20;
  };
  for (const { puzzle, text } of cases) fb.cost(puzzle, text(500));
  const before = scriptHeap();
  for (let call = 1; call <= 10_000; call++) {
    const chosen = cases[call % cases.length];
    if (chosen) fb[call % 2 ? "cost" : "solve"](chosen.puzzle, chosen.text(500));
    if (call === 100 || call === 1000 || call === 10_000) {
      after(call.toLocaleString("en"), megabytes().toFixed(1), (scriptHeap() - before).toFixed(1));
    }
  }
}
