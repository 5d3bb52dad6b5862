// With no size line, a starter must find the rows by itself.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { judgeInfo } from "../../wasm/facade/catalogue.ts";
import { languageNames } from "../../wasm/languages/registry.ts";
import { starter } from "../../web/puzzles/starters.ts";
import { batchOf } from "../support/batches.ts";
import { core } from "../support/core.ts";

const examples = ["cart", "hill"].map((name) => {
  const read = (ending: string) => readFileSync(`docs/rules/${name}.${ending}`, "utf8");
  const { judge } = core.rules.ofText(read("toml"));
  return { judge: judgeInfo(core.catalogue, judge), input: read("txt") };
});

test.each(languageNames)(
  "the starter in %s reads rows until the input ends",
  async (language) => {
    const outputsOf = await batchOf[language](
      examples.map(({ judge }) =>
        starter(judge, language).replace("return -1", "return rows * 100 + cols"),
      ),
    );
    expect(examples.map(({ input }, at) => outputsOf(at, [input])[0])).toEqual(["508\n", "609\n"]);
  },
  120_000,
);
