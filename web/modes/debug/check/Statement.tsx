import type { JudgeInfo } from "../../../../wasm/facade/types.ts";
import { Rules } from "../../../puzzles/Rules.tsx";
import { useSession } from "../../../session/session.ts";

export function Statement(_: { judge: JudgeInfo }) {
  return <Rules puzzle={useSession().puzzle.value} />;
}
