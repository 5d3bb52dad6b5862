import { batch } from "@preact/signals";
import { t } from "../../../i18n/index.ts";
import { longestProgram, type Program } from "../../../model/program.ts";
import { programIn } from "../../../runtimes/index.ts";
import type { Session } from "../../../session/session.ts";
import { problemOnShow } from "../other/on-show.ts";
import { debugView } from "../view.ts";
import { checkerOf } from "./checker.ts";

/** Saves it, opens it in Debug and checks it. It moves to another judge if it is found to be for one. */
export async function openProgram(session: Session, given: Program): Promise<void> {
  if (given.source.length > longestProgram) {
    session.notice.value = { tone: "error", text: () => t().check.tooLong(longestProgram) };
    return;
  }
  const cleaned = await programIn(given.source).catch(() => undefined);
  const program = { ...given, source: cleaned ?? given.source };
  const other = problemOnShow.peek();
  if (other) return other.take(program);
  const { judge } = session.map.peek();
  const { source, language } = session.programs.of(judge);
  session.programs.replace(judge, program);
  batch(() => {
    session.setMode("debug");
    const view = {
      view: undefined,
      prints: "",
      mistake: undefined,
      program: undefined,
      finding: undefined,
    };
    session.views.of(debugView).set(view);
    session.notice.value = undefined;
  });
  await checkerOf(session).start(program, { replaced: { source, language } });
}
