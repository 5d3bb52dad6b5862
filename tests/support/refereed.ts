// Holds the core's tests and answers against the referees.
import { expect } from "vitest";
import type { GridMap } from "../../wasm/facade/types.ts";
import { core } from "./core.ts";
import { referees } from "./referees/index.ts";

/** The input is legal, and the output is right. It must also read back as the same map. */
export function expectRefereeAgrees(map: GridMap): string {
  const { input, output } = core.lab.trialTexts(map);
  const shown = `${map.judge}:\n${input.slice(0, 600)}`;
  const withoutRoute = output.replace(/^[LRUD]+\n/m, "");
  let wanted: string;
  try {
    wanted = `${referees[map.judge]?.(input)}\n`;
  } catch (cause) {
    throw new Error(shown, { cause });
  }
  expect(withoutRoute, shown).toBe(wanted);
  const readings = core.readAll(input, map.judge);
  expect(
    readings.flatMap(({ warnings }) => warnings),
    shown,
  ).toEqual([]);
  expect(core.answers(readings.map((reading) => reading.map)), shown).toBe(output);
  return output;
}
