import type { Core } from "../../wasm/facade/core.ts";
import type { DeadEnd, GridMap, Solution } from "../../wasm/facade/types.ts";

import { createRecorder } from "./recorder.ts";

export type Solved = Solution & { deadEnd?: DeadEnd };

/** What the page can ask of a worker. */
export function createService(core: Core) {
  return {
    ...createRecorder(core),
    catalogue: () => core.catalogue,
    open: core.open.bind(core),
    write: core.write.bind(core),
    encode: core.encode.bind(core),
    decode: core.decode.bind(core),
    resize: core.resize.bind(core),
    generate: core.generate.bind(core),
    solve(map: GridMap): Solved {
      const solution = core.solve(map);
      return solution.cost === null ? { ...solution, deadEnd: core.deadEnd(map) } : solution;
    },
  };
}

export type Service = ReturnType<typeof createService>;
