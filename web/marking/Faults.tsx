// The faults of a class, the commonest first. Choosing one leaves only its rows in the table.
import { t } from "../i18n/index.ts";
import { Button } from "../ui/Button.tsx";
import type { Line, Sheet } from "./sheet.ts";

export interface Fault {
  title: string;
  lines: Line[];
}

export function faultsOf({ lines, tasks }: Sheet): Fault[] {
  const hasSeveral = (tasks?.filter(({ isProgram }) => isProgram).length ?? 0) > 1;
  const faults = new Map<string, Line[]>();
  for (const line of lines) {
    for (const [at, told] of line.told.entries()) {
      if (!told?.fault) continue;
      const title = hasSeveral ? `${tasks?.[at]?.title}: ${told.fault}` : told.fault;
      faults.set(title, [...(faults.get(title) ?? []), line]);
    }
  }
  return Array.from(faults, ([title, lines]) => ({ title, lines })).sort(
    (one, other) => other.lines.length - one.lines.length,
  );
}

interface Props {
  faults: Fault[];
  chosen?: Fault;
  onChoose(title?: string): void;
}

export function Faults({ faults, chosen, onChoose }: Props) {
  const words = t().marking;
  if (faults.length === 0) return null;
  return (
    <section class="row faults" aria-label={words.byFault}>
      <span class="muted">{words.byFault}</span>
      {faults.map((fault) => (
        <Button
          key={fault.title}
          label={`${fault.lines.length} × ${fault.title}`}
          pressed={fault === chosen}
          onClick={() => onChoose(fault === chosen ? undefined : fault.title)}
        />
      ))}
    </section>
  );
}
