import { asksRoute } from "../../wasm/facade/answers.ts";
import { puzzleInfo } from "../../wasm/facade/catalogue.ts";
import type { Core } from "../../wasm/facade/core.ts";
import type {
  Algorithm,
  GridMap,
  Snapshot,
  Step,
  Summary,
  Timeline,
  Way,
} from "../../wasm/facade/types.ts";
import { beginning } from "../model/playback.ts";
import { deadlinesOf } from "./answer.ts";

/** One search at one position. Past its last step come its verdict, then the moves of its route. */
export interface SearchPosition {
  position: number;
  snapshot: Snapshot;
  parents?: Int32Array;
  /** From the verdict on: the whole route, then as much as has been walked. */
  way?: Way;
}

export interface SeekRequest {
  position: number;
  tree: boolean;
}

export interface StepRange {
  first: number;
  waiting: number;
  steps: Step[];
}

/** One algorithm, or two to compare, or a known mistake beside the same search mended. */
export type Subject = { map: GridMap } & ({ algorithms: Algorithm[] } | { mistake: string });

/** What is known of a whole search beyond its summary. */
export interface Outlook {
  /** The cost of a best route, if this search finds a dearer one. */
  betterCost?: number;
  deadlines?: Int32Array;
  /** In A*, one for each state. */
  estimates?: Int32Array;
  /** The layers that it ever reaches, in order. Without it, all of them. */
  reachedLayers?: number[];
}

export interface Recorded {
  summaries: Summary[];
  outlooks?: Outlook[];
  /** The position to show first: for a mistake, where the two searches part. */
  opening: number;
}

export interface Graph {
  nodes: number[];
  /** Some lead to states that are not among the nodes. */
  edges: { from: number; to: number; cost: number }[];
}

/** Holds the searches being watched, inside the worker. */
export function createRecorder(core: Core) {
  const searches: { timeline: Timeline; summary: Summary }[] = [];
  /** The first search's states at its end, once the graph has needed them. */
  let ending: Int32Array | undefined;

  function outlookOf({ timeline, summary }: (typeof searches)[number], subject: Subject): Outlook {
    const { algorithm, map, layers, length, cost } = summary;
    const outlook: Outlook = { deadlines: deadlinesOf(core, map) };
    if (algorithm === "astar") outlook.estimates = timeline.estimates();
    if (layers.length > 2) {
      const seen = new Uint8Array(layers.length);
      timeline.snapshot(length).states.forEach((packed, state) => {
        if (packed >= 0) seen[state % layers.length] = 1;
      });
      outlook.reachedLayers = [...seen.keys()].filter((layer) => seen[layer]);
    }
    const isSure = puzzleInfo(core.catalogue, map.judge).rightAlgorithms.includes(algorithm);
    const best = isSure || "mistake" in subject ? cost : core.cost(map);
    if (best !== null && best !== cost) outlook.betterCost = best;
    return outlook;
  }

  return {
    record(subject: Subject): Recorded {
      ending = undefined;
      for (const { timeline } of searches.splice(0)) timeline.delete();
      const keep = (timeline: Timeline) => searches.push({ timeline, summary: timeline.summary() });
      if ("mistake" in subject) {
        for (const mended of [false, true])
          keep(core.recordMistake(subject.map, subject.mistake, mended));
      } else {
        for (const algorithm of subject.algorithms) keep(core.record(subject.map, algorithm));
      }
      const [wrong, right] = "mistake" in subject ? searches : [];
      const opening = wrong && right ? wrong.timeline.partsFrom(right.timeline) : beginning;
      return {
        summaries: searches.map(({ summary }) => summary),
        outlooks: searches.map((search) => outlookOf(search, subject)),
        opening,
      };
    },

    seek({ position: wanted, tree }: SeekRequest): SearchPosition[] {
      if (searches.length === 0)
        throw new Error("The recording went with the worker that held it.");
      return searches.map(({ timeline, summary: { length, cost, routeMoves, map } }) => {
        const hasRoute = cost !== null && asksRoute(puzzleInfo(core.catalogue, map.judge));
        // Side by side, a search that ends first waits at its verdict.
        const position = searches.length > 1 ? Math.min(wanted, length) : wanted;
        const walked = position === length ? routeMoves : position - length;
        return {
          position,
          snapshot: timeline.snapshot(position),
          parents: tree ? timeline.parents() : undefined,
          way: position >= length && hasRoute ? timeline.walk(walked) : undefined,
        };
      });
    },

    /** Some steps of the first search, and how many entries wait before the first of them. */
    stepRange(first: number, count: number): StepRange {
      const timeline = searches[0]?.timeline;
      const waiting = timeline?.snapshot(first - 1).frontier.size ?? 0;
      return { first, waiting, steps: timeline?.steps(first, count) ?? [] };
    },

    /** Of these states, those that the first search reaches and all that their moves lead on to. */
    graph(states: number[]): Graph {
      const [first] = searches;
      if (!first) return { nodes: [], edges: [] };
      ending ??= first.timeline.snapshot(first.summary.length).states;
      const wanted = new Set(states);
      const nodes = new Set(states.filter((state) => (ending?.[state] ?? -1) >= 0));
      const edges: Graph["edges"] = [];
      for (const from of nodes) {
        const pairs = first.timeline.edgesFrom(from);
        for (let at = 0; at < pairs.length; at += 2) {
          const [to = 0, cost = 0] = pairs.subarray(at);
          edges.push({ from, to, cost });
          if (wanted.has(to)) nodes.add(to);
        }
      }
      return { nodes: [...nodes], edges };
    },

    wayTo: (search: number, position: number, state: number) =>
      searches[search]?.timeline.wayTo(position, state),

    settledAt: (search: number, states: number[]) =>
      states.map((state) => searches[search]?.timeline.settledAt(state) ?? -1),
  };
}
