import { contentOnShow } from "../board/on-show.ts";
import { t } from "../i18n/index.ts";
import { findingOnShow } from "../modes/debug/finding/on-show.ts";
import { debugView, showsProgram, withoutStudent } from "../modes/debug/view.ts";
import { playView } from "../modes/play/view.ts";
import type { Params } from "../session/fields.ts";
import { longestNote, longestTitle } from "../session/page-view.ts";
import { type Session, useSession } from "../session/session.ts";
import { Message } from "../ui/Message.tsx";
import { Segmented } from "../ui/Segmented.tsx";

export type Kind = "map" | "step" | "view" | "challenge" | "program" | "finding";

export const ownProgram = ({ programs, map }: Session) => programs.of(map.value.judge);

/** What can be shared from where the user is. The first is offered at once. */
export function kindsOf(session: Session, isEmbed: boolean): [Kind, ...Kind[]] {
  // A frame has no editor, so there a program can be shown only by its recording.
  const isOwn = session.views.of(debugView).finding === undefined;
  const program: Kind[] = isOwn && !isEmbed && ownProgram(session).source ? ["program"] : [];
  if (findingOnShow.value) return ["finding", ...program, "map"];
  const { lesson } = session.views.page;
  const content = contentOnShow();
  // A game that is won leaves a friend nothing to do.
  if (content?.kind === "game" && content.won) return ["challenge", "view", "map"];
  const mode = lesson === undefined && session.mode.value;
  if (mode === "edit") return ["map", "challenge"];
  if (mode === "play" && session.views.of(playView).moves.length === 0) return ["challenge", "map"];
  if (mode === "debug" && showsProgram(session.views.of(debugView)) && ownProgram(session).source)
    return isEmbed ? ["map"] : ["view", ...program, "map"];
  const isSearch = session.mode.value === "watch" || content?.kind === "search";
  return [isSearch ? "step" : "view", "map", "challenge"];
}

/** `program` is the user's own, packed for a link. */
export function paramsFor(kind: Kind, { views }: Session, program?: string): Params {
  if (kind === "program") return { ...views.paramsToOpen("debug"), program };
  if (kind === "finding") {
    const { step, array } = views.params;
    return { ...views.paramsToOpen("debug"), step, array };
  }
  if (kind === "step" || kind === "view") return withoutStudent(views.params);
  return views.paramsToOpen(kind === "challenge" ? "play" : "edit");
}

interface Props {
  kinds: Kind[];
  kind: Kind;
  onChoose(kind: Kind): void;
  onTyped(): void;
}

/** What a link, a file or an embed opens as, and the words that go with it. */
export function Contents({ kinds, kind, onChoose, onTyped }: Props) {
  const session = useSession();
  const { title, note } = session.views.page;
  const words = t().share;
  const write = (name: "title" | "note") => (event: { currentTarget: { value: string } }) =>
    session.views.page.set({ [name]: event.currentTarget.value });
  return (
    <>
      <h3 class="eyebrow">{words.opensAs}</h3>
      <Segmented
        label={words.opensAs}
        choices={kinds.map((value) => ({ value, label: words.kinds[value] }))}
        value={kind}
        onChange={onChoose}
      />
      {kind === "challenge" && <p class="small muted">{words.challengeIs}</p>}
      {kind === "finding" && <Message tone="info">{words.findingIs}</Message>}
      {kinds.length === 1 && <p class="small muted">{words.runFirst}</p>}
      <input
        class="field"
        maxLength={longestTitle}
        aria-label={words.titleField}
        placeholder={words.titleField}
        value={title}
        onInput={write("title")}
        onBlur={onTyped}
      />
      <textarea
        class="field note-field"
        maxLength={longestNote}
        aria-label={words.noteField}
        placeholder={words.noteField}
        value={note}
        onInput={write("note")}
        onBlur={onTyped}
      />
    </>
  );
}
