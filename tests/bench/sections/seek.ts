// How long Watch takes to seek, and the memory it needs. Files name more maps to measure.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { puzzleInfo } from "../../../wasm/facade/catalogue.ts";
import { median, table, timed } from "../measure.ts";
import { freshCore, hasPlainRoute, largestMap } from "../subjects.ts";

export async function seek(files: string[]): Promise<void> {
  const { subject: maker } = await freshCore();
  const maps = [
    ...maker.catalogue.puzzles.filter(hasPlainRoute).map(({ name, judges }) => ({
      name,
      map: largestMap(maker, judges[0], "scatter"),
    })),
    ...files.map((file) => ({ name: basename(file), map: maker.read(readFileSync(file)).map })),
  ];

  const row = table(
    ...["map", "algorithm", "steps", "record, ms", "seek median, ms", "seek worst, ms"],
    "memory, MB",
  );
  for (const { name, map } of maps) {
    // The stack makes the longest searches.
    for (const algorithm of [puzzleInfo(maker.catalogue, map.puzzle).algorithm, "stack"] as const) {
      const { subject: core, megabytes } = await freshCore();
      const { ms: recordMs, value: timeline } = timed(() => core.record(map, algorithm));
      const { length, finished } = timeline.summary();
      const golden = (Math.sqrt(5) - 1) / 2;
      const seeks = Array.from({ length: 100 }, (_, index) =>
        Math.floor(((index * golden) % 1) * length),
      ).map((step) => timed(() => timeline.snapshot(step)).ms);
      const steps = `${length.toLocaleString("en")}${finished ? "" : " (budget)"}`;
      const figures = [recordMs, median(seeks), Math.max(...seeks), megabytes()];
      row(name, algorithm, steps, ...figures.map((value) => value.toFixed(0)));
    }
  }
}
