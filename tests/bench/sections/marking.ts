// Marking a class in the page, from pressing Run to the last mark.
import type { Page } from "@playwright/test";
import { judgeInfo, puzzleInfo } from "../../../wasm/facade/catalogue.ts";
import type { Catalogue, JudgeInfo } from "../../../wasm/facade/types.ts";
import { type LanguageName, languageNames } from "../../../wasm/languages/registry.ts";
import type { ProgramMark } from "../../../web/model/program-mark.ts";
import { fullProgram } from "../../../web/programs/full-program.ts";
import { programs } from "../../../web/puzzles/breaker/programs.ts";
import { starter, wrongExample } from "../../../web/puzzles/starters.ts";
import { viewport, withSite } from "../browser.ts";
import { table } from "../measure.ts";
import { freshCore } from "../subjects.ts";

/** One puzzle on small maps, and on the largest that any judge has. */
const judges = process.env.FLIPBEAM_JUDGES?.split(",") ?? ["leetcode-1293", "boj-2206"];
const students = Number(process.env.FLIPBEAM_STUDENTS ?? 120);

const endings = { cpp: "cpp", java: "java", javascript: "js", python: "py" };

/** Watch has no solution in JavaScript, so there the wrong example is mended. */
const rightProgram = (catalogue: Catalogue, judge: JudgeInfo, language: LanguageName) =>
  language === "javascript"
    ? wrongExample(judge, language)
        .replace("Array(cols)", "Array(cols * (k + 1))")
        .replaceAll("visited[nr][nc]", "visited[nr][nc * (k + 1) + new_broken]")
    : fullProgram({ ...puzzleInfo(catalogue, judge.id), programs }, judge, language, "bfs");

/** Fifteen programs of each thirty. The others are right. */
function faultyPrograms(catalogue: Catalogue, judge: JudgeInfo, language: LanguageName): string[] {
  const right = rightProgram(catalogue, judge, language);
  const slips = [
    right.replace("return -1", "return 0"),
    right.replace("MOVES = 4", "MOVES = 3"),
    right.replace("new_broken > k", "new_broken >= k"),
    right.replace("r < rows", "r <= rows"),
  ];
  const marksByCell = wrongExample(judge, language);
  const neverMarks = right.replace(/.*(dist\[v\] != INF|=== 1\) continue).*\n/, "");
  const others = [starter(judge, language), `${right}(`, neverMarks];
  return [marksByCell, ...slips, ...others, ...slips, marksByCell, marksByCell, marksByCell];
}

/** No two are the same text, so each is compiled and run. */
function classFor(catalogue: Catalogue, judge: JudgeInfo) {
  return Array.from({ length: students }, (_, at) => {
    const language = languageNames[at % languageNames.length] as LanguageName;
    const turn = Math.floor(at / languageNames.length);
    const faulty =
      turn % 2 === 1 && faultyPrograms(catalogue, judge, language)[Math.floor(turn / 2) % 15];
    const comment = `${language === "python" ? "#" : "//"} Student ${at}`;
    return {
      name: `${at}.${endings[language]}`,
      mimeType: "text/plain",
      buffer: Buffer.from(`${comment}\n${faulty || rightProgram(catalogue, judge, language)}`),
      isRight: !faulty,
    };
  });
}

async function storedMarks(page: Page): Promise<{ marks: ProgramMark[]; size: number }> {
  const stored = await page.evaluate<[string, string][]>("Object.entries(localStorage)");
  const texts = stored.flatMap(([key, text]) => (key.startsWith("flipbeam.marks.") ? text : []));
  const marks = texts.map((text) => JSON.parse(text)).filter(({ verdict }) => verdict);
  return { marks, size: texts.join("").length };
}

export async function marking(): Promise<void> {
  const { catalogue } = (await freshCore()).subject;
  const row = table(
    "judge",
    "programs",
    "faulty",
    "with a line",
    "with a fix",
    "stored, KB",
    "time, s",
  );
  await withSite(async (browser, address) => {
    for (const id of judges) {
      const files = classFor(catalogue, judgeInfo(catalogue, id));
      const page = await browser.newPage({ viewport });
      await page.goto(`${address}#judge=${id}&mode=debug`);
      await page.locator(".program input[type=file]").setInputFiles(files);
      await page.getByLabel("Problem", { exact: true }).selectOption(id);
      await page.getByRole("button", { name: /^Run \d+ programs/ }).click();
      const began = performance.now();
      const stop = page.getByRole("button", { name: "Stop" });
      await stop.waitFor();
      await stop.waitFor({ state: "detached", timeout: 0 });
      const seconds = (performance.now() - began) / 1000;

      const verdicts = await page.locator(".marks-table td:nth-child(3)").allInnerTexts();
      const odd = files.findIndex(
        ({ isRight }, at) => !verdicts[at]?.startsWith(isRight ? "✓" : "✗"),
      );
      if (odd >= 0) throw new Error(`${files[odd]?.name} was marked "${verdicts[odd]}"`);
      const { marks, size } = await storedMarks(page);
      const faulty = marks.filter(({ verdict }) => verdict === "failed");
      const counts = [
        faulty,
        faulty.filter(({ line }) => line),
        faulty.filter(({ hasFix }) => hasFix),
      ];
      row(
        id,
        marks.length,
        ...counts.map(({ length }) => length),
        Math.round(size / 1000),
        Math.round(seconds),
      );
      await page.close();
    }
  });
}
