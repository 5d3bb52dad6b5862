import { useComputed } from "@preact/signals";
import type { Algorithm } from "../../../wasm/facade/types.ts";
import { useSession } from "../../app/session.ts";
import { SearchStage, useWatcher } from "../../search/SearchStage.tsx";
import { usePlayer } from "../../search/use-player.ts";
import { Panel } from "./Panel.tsx";
import "./watch.css";

export function WatchMode() {
  const session = useSession();
  const named = (param: string) =>
    session.catalogue.algorithms.find((name) => name === session.params.value[param]);
  const algorithm = useComputed((): Algorithm => named("algorithm") ?? "deque");
  const versus = useComputed(() => named("versus"));
  const watcher = useWatcher(
    useComputed(() => ({
      map: session.map.value,
      algorithms: [algorithm.value, ...(versus.value ? [versus.value] : [])],
    })),
  );
  const player = usePlayer(watcher);

  return (
    <main class="workspace searching">
      <SearchStage watcher={watcher} player={player} />
      <Panel watcher={watcher} player={player} algorithm={algorithm.value} versus={versus.value} />
    </main>
  );
}
