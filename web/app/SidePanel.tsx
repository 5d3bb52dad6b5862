import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { t } from "../i18n/index.ts";
import { LessonCard } from "../lessons/LessonCard.tsx";
import { lessonIds } from "../lessons/lessons.ts";
import { Button } from "../ui/Button.tsx";
import { guidanceOf } from "./guidance.ts";
import { useSession } from "./session.ts";

function TeacherNote() {
  const session = useSession();
  const { title, note } = guidanceOf(session.params.value);
  if (!title && !note) return null;
  return (
    <section class="teacher-note" aria-label={t().share.note}>
      <div class="row nowrap">
        {title ? <h2 class="grow">{title}</h2> : <p class="grow">{note}</p>}
        <Button
          quiet
          iconOnly
          icon={X}
          label={t().app.dismiss}
          onClick={() => session.setParams({ title: undefined, note: undefined })}
        />
      </div>
      {title && note && <p>{note}</p>}
    </section>
  );
}

function Guidance() {
  const { lesson: wanted, part } = useSession().params.value;
  const lesson = lessonIds.find((id) => id === wanted);
  return (
    <>
      <TeacherNote />
      {lesson && <LessonCard lesson={lesson} partId={part} />}
    </>
  );
}

/** A mode's panel, under whatever guidance the link brings. */
export function SidePanel({ kind = "", children }: { kind?: string; children: ComponentChildren }) {
  if (useSession().frame.value !== "full") return null;
  return (
    <div class={`panel ${kind}`}>
      <Guidance />
      {children}
    </div>
  );
}
