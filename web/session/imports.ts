// Opening what the user pastes, drops or chooses, and saying what it was when it is no map.

import { batch } from "@preact/signals";
import { createContext } from "preact";
import { judgeInfo } from "../../wasm/facade/catalogue.ts";
import { ProblemError, problem } from "../../wasm/facade/errors.ts";
import { looksLikeRules } from "../../wasm/facade/rules.ts";
import type { JudgeId } from "../../wasm/facade/types.ts";
import { t } from "../i18n/index.ts";
import { isBackup } from "../model/backup.ts";
import { restoreBackup } from "./backups.ts";
import { keepCases } from "./cases.ts";
import { describeProblem } from "./errors.ts";
import { openRules } from "./own-rules.ts";
import type { Session } from "./session.ts";

/** Opens files as if they had been dropped on the page. */
export const OpenFiles = createContext((_: File[]) => {});

export const isZip = ({ name }: { name: string }): boolean => /\.zip$/i.test(name);

type Kind = "picture" | "document" | "archive" | "folder";

function kindOf({ type }: File): Kind | undefined {
  if (type.startsWith("image/")) return "picture";
  if (/pdf|officedocument|opendocument|msword|hwp/.test(type)) return "document";
  return /zip|compressed|x-tar/.test(type) ? "archive" : undefined;
}

export function refuse(session: Session, name: string, kind: Kind): void {
  session.notice.value = { tone: "error", text: () => t().maps.notText[kind](name) };
}

/**
 * Judge text or a link. Throws if it is neither, and then nothing changes.
 * `among` are the judges that it was found to suit, and it is then read as the first.
 */
export async function openText(
  session: Session,
  input: string | Uint8Array,
  among?: [JudgeId, ...JudgeId[]],
): Promise<void> {
  const { judge } = session.map.peek();
  const read = await session.core.call("readWhole", input, among?.[0] ?? judge, Boolean(among));
  const { map, warnings, link } = read.opened;
  const { map: _, embed: __, ...params } = Object.fromEntries(new URLSearchParams(link));
  batch(() => {
    session.showMap(map, "opened");
    const { lang } = session.views.page;
    if (link !== undefined) session.views.load({ ...(lang && { lang }), ...params });
    if (read.cases.length > 0) keepCases({ puzzle: map.puzzle, list: read.cases });
  });

  const others = among?.slice(1) ?? read.others;
  const isNamed = link === undefined && (map.judge !== judge || others.length > 0);
  const nameOf = (id: JudgeId) => {
    const { puzzle, label } = judgeInfo(session.catalogue, id);
    const { name } = session.puzzleOf({ puzzle, judge: id }).words;
    return label ? `${name} (${label})` : name;
  };
  const sentences = () =>
    [
      isNamed && t().maps.readAs(nameOf(map.judge)),
      ...warnings.map(describeProblem),
      read.cases.length > 0 && t().maps.severalMaps(read.cases.length),
      others.length > 0 && t().maps.orAs,
    ].filter(Boolean);
  if (sentences().length === 0) return;
  const reopen = (id: JudgeId) =>
    openText(session, input, [id, map.judge, ...others.filter((other) => other !== id)]).catch(
      (error) => session.complain(error),
    );
  session.notice.value = {
    tone: warnings.length > 0 ? "warning" : "info",
    text: () => sentences().join(" "),
    choices: () => others.map((id) => ({ label: nameOf(id), onClick: () => reopen(id) })),
  };
}

export const readText = async ({ core }: Session, file: Blob): Promise<string> =>
  core.call("text", new Uint8Array(await file.arrayBuffer()));

export async function openPasted(session: Session, text: string): Promise<void> {
  const failed = () => t().maps.pasteFailed;
  const [otherProblem] = /#judge=other\S*/.exec(text) ?? [];
  if (isBackup(text)) restoreBackup(session, text, failed);
  else if (otherProblem) location.hash = otherProblem;
  else if (looksLikeRules(text))
    await openRules(session, text).catch((error) =>
      session.complain(error, () => t().ownRules.failed),
    );
  else await openText(session, text).catch((error) => session.complain(error, failed));
}

export async function openFile(session: Session, file: File): Promise<void> {
  const failed = () => t().maps.fileFailed(file.name);
  try {
    const limit = session.catalogue.maxInputBytes;
    if (file.size > limit) throw new ProblemError(problem("input_too_large", limit));
    const start = await readText(session, file.slice(0, 2 ** 15));
    if (isBackup(start)) restoreBackup(session, await readText(session, file), failed);
    else if (/\.toml$/i.test(file.name) || looksLikeRules(start))
      await openRules(session, await readText(session, file));
    else await openText(session, new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    // Only now, since a type is a guess from the file's name.
    const kind = kindOf(file);
    if (kind) refuse(session, file.name, kind);
    else session.complain(error, failed);
  }
}
