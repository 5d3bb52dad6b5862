import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { t } from "../i18n/index.ts";
import { LessonCard } from "../lessons/LessonCard.tsx";
import { lessonIds } from "../lessons/lessons.ts";
import { Button } from "../ui/Button.tsx";
import { useSession } from "./session.ts";

export const longestTitle = 80;
export const longestNote = 500;

/** A link's title and note come from anyone, and are only ever text. */
function TeacherNote({ title = "", note = "" }: { title?: string; note?: string }) {
  const session = useSession();
  if (!title && !note) return null;
  return (
    <section class="teacher-note" aria-label={t().share.note}>
      <div class="row nowrap">
        <h2 class="grow">{title.slice(0, longestTitle)}</h2>
        <Button
          quiet
          iconOnly
          icon={X}
          label={t().app.dismiss}
          onClick={() => session.setParams({ title: undefined, note: undefined })}
        />
      </div>
      <p>{note.slice(0, longestNote)}</p>
    </section>
  );
}

function Guidance() {
  const { lesson: wanted, part, title, note } = useSession().params.value;
  const lesson = lessonIds.find((id) => id === wanted);
  return (
    <>
      <TeacherNote title={title} note={note} />
      {lesson && <LessonCard lesson={lesson} partId={part} />}
    </>
  );
}

/** A mode's panel, under whatever guidance the link brings. */
export function SidePanel({ kind = "", children }: { kind?: string; children: ComponentChildren }) {
  return (
    <div class={`panel ${kind}`}>
      <Guidance />
      {children}
    </div>
  );
}
