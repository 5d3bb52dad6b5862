import { useSignal } from "@preact/signals";
import { FileUp, Trash2 } from "lucide-preact";
import type { GridMap } from "../../wasm/facade/types.ts";
import { Thumbnail } from "../board/Thumbnail.tsx";
import { t } from "../i18n/index.ts";
import type { Entry } from "../model/shelf.ts";
import { chooseFile } from "../platform/files.ts";
import { looks } from "../puzzles/registry.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Message } from "../ui/Message.tsx";
import { useAsync } from "../ui/use-async.ts";
import { useSession } from "./session.ts";
import "./maps-dialog.css";

interface CardProps {
  map: GridMap;
  title: string;
  detail: string;
  onOpen(): void;
}

function Card({ map, title, detail, onOpen }: CardProps) {
  return (
    <button type="button" class="card" onClick={onOpen}>
      <Thumbnail map={map} />
      <strong>{title}</strong>
      <span>{detail}</span>
    </button>
  );
}

function Examples({ onClose }: { onClose(): void }) {
  const session = useSession();
  const puzzle = session.puzzle.value;
  const examples = useAsync(
    () =>
      Promise.all(
        looks[puzzle].examples.map(async ({ name, rows }) => {
          return { name, map: (await session.core.call("open", rows, puzzle)).map };
        }),
      ),
    [puzzle],
  );
  const titles: Record<string, string> = t().puzzles[puzzle].examples;
  return (
    <ul class="cards">
      {examples?.map(({ name, map }) => (
        <li key={name}>
          <Card
            map={map}
            title={titles[name] ?? name}
            detail={t().maps.size(map)}
            onOpen={() => {
              session.showMap(map, "example");
              onClose();
            }}
          />
        </li>
      ))}
    </ul>
  );
}

function Recent({ onClose }: { onClose(): void }) {
  const session = useSession();
  const list = () => session.shelf.list().filter(({ origin }) => origin !== "example");
  const entries = useSignal<Entry[] | undefined>(undefined);
  const doomed = useSignal<string | undefined>(undefined);
  entries.value ??= list();
  if (entries.value.length === 0) return <p class="muted">{t().maps.noneYet}</p>;

  const onBoard = session.shelf.savedId(session.document.value.present.value);
  return (
    <ul class="cards">
      {entries.value.map((entry) => (
        <li key={entry.id}>
          <Card
            map={entry.map}
            title={`${t().puzzles[entry.map.puzzle].name}, ${t().maps.size(entry.map)}`}
            detail={
              entry.id === onBoard ? t().maps.onBoard : t().maps.saved(entry.origin, entry.savedAt)
            }
            onOpen={() => {
              session.show(session.shelf.take(entry.id) ?? entry);
              onClose();
            }}
          />
          {entry.id !== onBoard && (
            <Button
              icon={Trash2}
              iconOnly={doomed.value !== entry.id}
              label={doomed.value === entry.id ? t().maps.reallyDelete : t().maps.delete}
              onClick={() => {
                if (doomed.value === entry.id) session.shelf.remove(entry.id);
                doomed.value = entry.id;
                entries.value = list();
              }}
            />
          )}
        </li>
      ))}
    </ul>
  );
}

export function MapsDialog({ onClose }: { onClose(): void }) {
  const session = useSession();
  const newer = session.shelf.countNewer();
  const openFile = (file: File) => {
    onClose();
    void session.openFile(file);
  };
  return (
    <Dialog size="wide" title={t().maps.title} onClose={onClose}>
      <div class="row">
        <Button icon={FileUp} label={t().maps.openFile} onClick={() => chooseFile(openFile)} />
        <p class="muted">{t().maps.orPaste}</p>
      </div>
      <h3 class="eyebrow">{t().maps.examples(t().puzzles[session.puzzle.value].name)}</h3>
      <Examples onClose={onClose} />
      <h3 class="eyebrow">{t().maps.recent}</h3>
      {newer > 0 && <Message tone="warning">{t().maps.newer(newer)}</Message>}
      <Recent onClose={onClose} />
    </Dialog>
  );
}
