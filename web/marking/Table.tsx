import type { Count } from "../../wasm/check/counts.ts";
import { groups } from "../../wasm/check/suite.ts";
import { t } from "../i18n/index.ts";
import { useSession } from "../session/session.ts";
import { lineAndCause, type Told } from "./cells.ts";
import { Feedback } from "./Feedback.tsx";
import { openWork } from "./StudentWork.tsx";
import { type Line, type Sheet, tasksPassed } from "./sheet.ts";
import { hideTable } from "./tables.ts";

const lookOf = (told?: Told) => (told?.passed ? "pass" : told?.passed === false ? "fail" : "");

/** Words about a piece of work, which open it. */
function Opener({ line, at, text }: { line: Line; at: number; text?: string }) {
  const session = useSession();
  const job = line.jobs?.[at];
  if (!job || !text) return null;
  const open = () => {
    hideTable({ forWork: true });
    openWork(session, line.entry.name, job).catch((why) => session.complain(why));
  };
  return (
    <button type="button" class="opener" onClick={open}>
      {text}
    </button>
  );
}

function Counted({ count: { passed, of, undecided } }: { count: Count }) {
  return (
    <span class={passed === of ? "count pass" : "count"}>
      {passed}/{of} {undecided > 0 && <small>{t().marking.undecided(undecided)}</small>}
    </span>
  );
}

function fixOf(told?: Told): string {
  const hasFix = told?.program?.hasFix;
  return hasFix === undefined ? "" : t().marking.fix[hasFix ? "found" : "none"];
}

function ProgramCells({ line }: { line: Line }) {
  const [told] = line.told;
  const { counts, feedback } = told?.program ?? {};
  const opener = (text?: string) => <Opener line={line} at={0} text={text} />;
  return (
    <>
      <td>
        {line.entry.name}
        <p class="note">{line.note()}</p>
      </td>
      <td class={lookOf(told)}>{opener(told?.text)}</td>
      <td class="mono">{opener(told?.input)}</td>
      <td class="cause">{opener(told && lineAndCause(told))}</td>
      {groups.map((group) => (
        <td key={group}>{counts && <Counted count={counts[group]} />}</td>
      ))}
      <td>{fixOf(told)}</td>
      <td>{feedback && <Feedback name={line.entry.name} sent={feedback} />}</td>
    </>
  );
}

/** What has columns of its own in a table of programs. */
function ProgramDetail({ told, name }: { told: Told; name: string }) {
  const words = t().marking;
  const { counts, feedback } = told.program ?? {};
  const fix = fixOf(told);
  return (
    <div class="detail small">
      <p>{lineAndCause(told)}</p>
      {counts &&
        groups.map((group) => (
          <p key={group}>
            {words.groups[group]} <Counted count={counts[group]} />
          </p>
        ))}
      {fix && <p>{`${words.fix.title}: ${fix}`}</p>}
      {feedback && <Feedback name={name} sent={feedback} />}
    </div>
  );
}

function HandInCells({ line, tasks }: { line: Line; tasks: NonNullable<Sheet["tasks"]> }) {
  const { name, file } = line.entry;
  return (
    <>
      <td>{name}</td>
      <td>{tasksPassed(line)}</td>
      <td>
        <p class="note">{line.note()}</p>
      </td>
      {tasks.map(({ title }, at) => {
        const told = line.told[at];
        return (
          <td key={title} class={lookOf(told)}>
            <Opener {...{ line, at }} text={told?.text} />
            {told?.program && <ProgramDetail {...{ told, name }} />}
          </td>
        );
      })}
      <td class="muted">{file}</td>
    </>
  );
}

export function Table({ lines, tasks }: Sheet) {
  const words = t().marking;
  const heads = tasks
    ? [
        words.name,
        words.passed(tasks.length),
        words.note,
        ...tasks.map(({ title }) => title),
        words.file,
      ]
    : [
        words.file,
        ...words.heads.slice(0, 2),
        words.lineAndCause,
        ...groups.map((group) => words.groups[group]),
        words.fix.title,
        words.feedback,
      ];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section class="marks-table" tabIndex={0} aria-label={words.title}>
      <table>
        <thead>
          <tr>
            {["#", ...heads].map((text) => (
              <th key={text}>{text}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map((line) => (
            <tr key={line.number}>
              <td>{line.number}</td>
              {tasks ? <HandInCells {...{ line, tasks }} /> : <ProgramCells line={line} />}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
