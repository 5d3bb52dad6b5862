// Every judge's largest inputs through the command.
import { spawnSync } from "node:child_process";
import { table, timed } from "../measure.ts";
import { freshCore } from "../subjects.ts";

/** Has the command say, as it ends, the most memory that it held, in KB. */
const sayPeak = `data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))`;

/** On Linux a process inherits its parent's peak, so a small shell stands between. */
const throughShell = ["-c", '"$@"; exit $?', "sh", process.execPath];

export async function judges(): Promise<void> {
  const { subject: core } = await freshCore();

  const limits = table(
    "judge",
    "slowest of its worst cases",
    "`flipbeam solve`, ms",
    "most memory, MB",
  );
  for (const { id } of core.catalogue.puzzles.flatMap(({ judges }) => judges)) {
    const runs = core.lab.worstTrials(id).map(({ name, map }) => {
      const options = { input: core.write(map), encoding: "utf8", maxBuffer: 2 ** 26 } as const;
      const args = ["--import", sayPeak, "dist/flipbeam.cjs", "solve", id];
      const { ms, value } = timed(() => spawnSync("sh", [...throughShell, ...args], options));
      if (value.stdout !== core.answers([map])) throw new Error(`${id} ${name}: ${value.stderr}`);
      return { name, ms, megabytes: Number(value.stderr) / 1024 };
    });
    const slowest = runs.reduce((worst, run) => (run.ms > worst.ms ? run : worst));
    const most = Math.max(...runs.map(({ megabytes }) => megabytes));
    limits(id, slowest.name, slowest.ms.toFixed(0), most.toFixed(0));
  }
}
