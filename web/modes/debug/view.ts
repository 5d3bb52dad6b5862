import { signal } from "@preact/signals";
import type { JudgeId } from "../../../wasm/facade/types.ts";
import { searchView } from "../../search/view.ts";
import { choice, optionalText, type Params, text, type ValuesOf } from "../../session/fields.ts";
import { otherJudge } from "../../session/page-view.ts";
import type { Session } from "../../session/session.ts";
import type { Mode } from "../../session/views.ts";

/** The code of a student's program. It may hold their name, so the address only points at it. */
export const studentProgram = signal<string | undefined>(undefined);
export const studentProgramName = "student";

export const debugView = {
  ...searchView,
  view: choice(["map", "check-up"], undefined),
  /** A program that the link carries. */
  program: {
    ...optionalText,
    read: (given?: string) => (given === studentProgramName ? studentProgram.value : given),
    holdsFor: "puzzle" as const,
  },
  /** A recorded check that the link carries. It is shown in place of the editor. */
  finding: { ...optionalText, holdsFor: "map" as const, isPlace: true },
  /** A problem that we lack is open, and the map is out of sight. */
  judge: { ...choice([otherJudge], undefined), holdsFor: "map" as const, isPlace: true },
  /** Which of those: one that is saved here, or one that the link carries. */
  draft: { ...optionalText, holdsFor: "map" as const },
  problem: { ...optionalText, holdsFor: "map" as const, isPlace: true },
  /** Which of a recording's variables is drawn. */
  array: { ...optionalText, holdsFor: "map" as const },
  /** As typed, so perhaps not a number yet. */
  prints: { ...text(), holdsFor: "map" as const },
  mistake: { ...optionalText, holdsFor: "puzzle" as const, isPlace: true },
  on: choice(["mine", "example"], "mine"),
};

/** For whatever leaves this tab, where a student's program is not to be had. */
export const withoutStudent = (params: Params): Params =>
  params.program === studentProgramName ? { ...params, program: undefined } : params;

/** Tells the programs of one judge apart: the user's own, each task's, and a student's. */
export const draftOnShow = ({ views, programs }: Session, judge: JudgeId): string =>
  views.params.program === studentProgramName ? studentProgramName : programs.draftFor(judge);

/** Debug opens on the editor, unless the link is about a mistake or a printed number. */
export const showsProgram = ({ view, prints, mistake }: ValuesOf<typeof debugView>): boolean =>
  view === undefined && prints === "" && mistake === undefined;

export const isOtherProblem = ({ views }: Session): boolean =>
  views.of(debugView).judge === otherJudge;

/** With no draft, the latest. Whatever else the address held is about a map, and goes. */
export function openOtherProblem({ views, badLink, notice }: Session, draft?: string): void {
  badLink.value = notice.value = undefined;
  views.load({ judge: otherJudge, mode: "debug", lang: views.page.lang, draft });
}

export const debug: Mode<typeof debugView> = {
  view: debugView,
  needsPanel: ({ mistake, finding, judge }) => (mistake ?? finding ?? judge) === undefined,
};
