// A program to read, marked as the editor would mark it. The editor itself is not in the page.
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../../i18n/index.ts";
import type { Marks } from "../check/editor-marks.ts";

function Line({ text, underlined }: { text: string; underlined?: string }) {
  const pieces = underlined ? text.split(underlined) : [];
  if (pieces.length !== 2) return <>{text}</>;
  return (
    <>
      {pieces[0]}
      <u>{underlined}</u>
      {pieces[1]}
    </>
  );
}

export function Listing({ source, marks }: { source: string; marks: Marks }) {
  const { line, faults = [], underlined } = marks;
  const notes = new Map(marks.notes);
  const list = useRef<HTMLOListElement>(null);
  // Not scrollIntoView, which on a phone would move the page away from the arrays.
  useLayoutEffect(() => {
    const whole = list.current;
    const present = whole?.querySelector<HTMLElement>("[aria-current]");
    if (!whole || !present) return;
    const top = present.offsetTop - whole.scrollTop;
    if (top < 0 || top + present.offsetHeight > whole.clientHeight)
      whole.scrollTop = present.offsetTop - whole.clientHeight / 2;
  }, [line]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <ol ref={list} class="recorded-code mono" tabIndex={0} aria-label={t().check.finding.code}>
      {source
        .trimEnd()
        .split(/\r?\n/)
        .map((text, at) => (
          <li
            key={at}
            class={faults.includes(at + 1) ? "faulty-line" : undefined}
            aria-current={line === at + 1 ? "step" : undefined}
            data-note={notes.get(at + 1) || undefined}
          >
            <Line text={text} underlined={line === at + 1 ? underlined : undefined} />
          </li>
        ))}
    </ol>
  );
}
