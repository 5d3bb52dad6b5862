import type { Core } from "../../wasm/facade/core.ts";
import type { Algorithm, Frame, GridMap, Summary, Timeline, Way } from "../../wasm/facade/types.ts";

/** One search at one position. Past its last step come its verdict, then the moves of its route. */
export interface Picture {
  position: number;
  frame: Frame;
  parents?: Int32Array;
  /** From the verdict on: the whole route, then as much as has been walked. */
  way?: Way;
}

export interface PictureRequest {
  position: number;
  tree: boolean;
}

/** Holds the searches being watched, inside the worker. */
export function createRecorder(core: Core) {
  let lanes: { timeline: Timeline; summary: Summary }[] = [];
  return {
    record(map: GridMap, algorithms: readonly Algorithm[]): Summary[] {
      for (const { timeline } of lanes) timeline.delete();
      lanes = [];
      for (const algorithm of algorithms) {
        const timeline = core.record(map, algorithm);
        lanes.push({ timeline, summary: timeline.summary() });
      }
      return lanes.map(({ summary }) => summary);
    },

    pictures({ position: wanted, tree }: PictureRequest): Picture[] {
      return lanes.map(({ timeline, summary: { length, cost, routeMoves } }) => {
        // Side by side, a search that ends first waits at its verdict.
        const position = lanes.length > 1 ? Math.min(wanted, length) : wanted;
        const walked = position === length ? routeMoves : position - length;
        return {
          position,
          frame: timeline.frame(position),
          parents: tree ? timeline.parents() : undefined,
          way: position >= length && cost !== null ? timeline.walk(walked) : undefined,
        };
      });
    },

    wayTo: (lane: number, position: number, state: number) =>
      lanes[lane]?.timeline.wayTo(position, state),

    settledAt: (lane: number, states: number[]) =>
      states.map((state) => lanes[lane]?.timeline.settledAt(state) ?? -1),
  };
}
