// `flipbeam solve` as a whole process, against a Node that does nothing.
import { execFileSync } from "node:child_process";
import { gravitySample } from "../../support/maps.ts";
import { judgeText } from "../maps.ts";
import { figure, race, table, times } from "../measure.ts";
import { textbook } from "../textbook.ts";

export function start(): void {
  // Such as NODE_EXTRA_CA_CERTS would slow both alike, and so flatter the ratio.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !name.startsWith("NODE_")),
  );
  const row = table("gravity map", "`node -e 0`, ms", "`flipbeam solve`, ms", "ratio");
  const inputs = { "the sample": gravitySample, "dense, 500": judgeText("gravity", "dense", 500) };
  for (const [name, input] of Object.entries(inputs)) {
    const printed = `${textbook("gravity", input)}\n`;
    const node = (args: string[], stdin = "") =>
      execFileSync(process.execPath, args, { env, input: stdin, encoding: "utf8" });
    const { ms } = race(31, {
      idle: () => node(["-e", "0"]) === "",
      solve: () => node(["dist/flipbeam.cjs", "solve"], input) === printed,
    });
    row(name, figure(ms.idle), figure(ms.solve), times(ms.solve / ms.idle));
  }
}
