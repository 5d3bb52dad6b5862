// fb.cost on text as people paste it, against the same map as its judge writes it.
import { familyCases } from "../family-maps.ts";
import { cases } from "../maps.ts";
import { figure, race, table, times } from "../measure.ts";
import { freshLibrary } from "../subjects.ts";

const isList = (text: string) => text.startsWith("[");
const spaced = (row: string) => (row.includes(" ") || row.length < 9 ? row : [...row].join(" "));

const messes: Record<string, (text: string) => string> = {
  "a BOM": (text) => `\ufeff${text}`,
  CRLF: (text) => `${text}\n`.replaceAll("\n", "\r\n"),
  "trailing spaces": (text) =>
    `${text}\n`.replace(/\n/g, (_, at: number) => `${" ".repeat(at % 3)}\n`),
  "blank lines": (text) => `\n\n${text.replaceAll("\n", "\n\n")}\n\n`,
  "a label": (text) => (isList(text) ? `Input: grid = ${text}` : `예제 입력 1\n${text}`),
  "spaced cells": (text) =>
    isList(text) ? text.replaceAll(",", ", ") : text.split("\n").map(spaced).join("\n"),
};

export async function messy(): Promise<void> {
  const { subject: fb } = await freshLibrary();
  const row = table("map", "clean, ms", ...Object.keys(messes));
  const chosen = [...cases.filter(({ name }) => name.endsWith("sparse")), ...familyCases];
  for (const { name, puzzle, side, text } of chosen) {
    if (puzzle === "breaker" || puzzle === "horse") continue;
    const input = text(side);
    const clean = () => fb.cost(puzzle, input);
    const races = Object.values(messes).map((mess) => {
      const pasted = mess(input);
      return race(21, { clean, messy: () => fb.cost(puzzle, pasted) }).ms;
    });
    row(name, figure(races[0]?.clean ?? 0), ...races.map((ms) => times(ms.messy / ms.clean)));
  }
}
