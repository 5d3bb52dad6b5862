import type { PuzzleName } from "../../wasm/facade/types.ts";
import { gravity } from "./gravity/look.ts";
import { laser } from "./laser/look.ts";
import type { Look } from "./look.ts";
import { walls } from "./walls/look.ts";

export const looks: Record<PuzzleName, Look> = { gravity, laser, walls };
