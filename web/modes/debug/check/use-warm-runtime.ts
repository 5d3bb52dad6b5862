import { useEffect } from "preact/hooks";
import { warmUp } from "../../../runtimes/index.ts";
import { useSession } from "../../../session/session.ts";
import { useLanguage } from "./use-language.ts";
import type { ProgramOnShow } from "./use-program.ts";

/** The first words of a program may be taken for another language, whose runtime is a large file. */
const leastLength = 120;

/** Starts the runtime of the user's program or, with none on show, of another that they have saved. */
export function useWarmRuntime(program: ProgramOnShow): void {
  const { programs } = useSession();
  const isTelling = ({ source }: { source: string }) => source.length >= leastLength;
  const own = program.source === "" ? Object.values(programs.all()) : [program];
  const likely = program.from === "storage" ? own.findLast(isTelling) : undefined;
  const recognised = useLanguage(likely?.source ?? "");
  const language = likely && (likely.language ?? recognised);
  useEffect(() => language && warmUp(language), [language]);
}
