import { batch } from "@preact/signals";
import type { Session } from "../app/session.ts";
import { t } from "../i18n/index.ts";
import type { LessonId, Part } from "./lessons.ts";
import { partsOf } from "./progress.ts";

/** Puts a part's map on the board and its mode on the page. By default, the first task not done. */
export async function openLesson(session: Session, lesson: LessonId, wanted?: Part): Promise<void> {
  const part = wanted ?? session.progress.tasksOf(lesson).firstUndone ?? partsOf(lesson)[0];
  if (!part) return;
  try {
    const { map } = await session.core.call("open", part.rows);
    batch(() => {
      session.showMap(map, "example");
      session.setView({ ...part.params, lesson, part: part.id });
    });
  } catch (error) {
    session.complain(error);
  }
}

export function wordsOf(
  lesson: LessonId,
  { id, facts = {} }: Part,
): { text: string; task?: string; after?: string } {
  const numbers = Object.fromEntries(Object.entries(facts).map(([name, { is }]) => [name, is]));
  // LessonWords has made sure that each part has its words, taking just these numbers.
  return Reflect.get(t().lessons.content[lesson].parts, id)(numbers);
}
