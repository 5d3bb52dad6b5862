import { useComputed } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { GridMap } from "../../../wasm/facade/types.ts";
import type { Session } from "../../app/session.ts";
import type { PackedRoute } from "../../board/route.ts";
import { sameSize } from "../../model/grid-map.ts";
import { Latest } from "../../solver/latest.ts";
import type { Solved } from "../../solver/service.ts";

export interface Answer {
  /** False while the map on the board is newer than the one that was solved. */
  current: boolean;
  /** The map that was solved; missing, as is the rest, if there is nothing fit to show. */
  map?: GridMap;
  solved?: Solved;
  route?: PackedRoute;
}

/** The answer that follows the brush. Current with nothing solved means that the worker failed. */
export function useAnswer(session: Session): Answer {
  const solver = useMemo(() => {
    const { searcher } = session;
    return new Latest(
      (map: GridMap) => searcher.call("solve", map),
      () => searcher.cancel(),
    );
  }, [session]);
  useLayoutEffect(() => {
    const unsubscribe = session.map.subscribe((map) => solver.request(map));
    return () => {
      unsubscribe();
      solver.stop();
      session.searcher.cancel();
    };
  }, [session, solver]);

  return useComputed((): Answer => {
    const map = session.map.value;
    const { input, output } = solver.finished.value ?? {};
    const current = input === map;
    if (!input || !output || input.puzzle !== map.puzzle || !sameSize(input, map))
      return { current };
    const route = { start: output.start, words: output.route, actions: session.info.actions };
    return { current, map: input, solved: output, route };
  }).value;
}
