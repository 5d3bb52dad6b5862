import { readFileSync } from "node:fs";
import { Core } from "../../wasm/facade/core.ts";

export const core = await Core.start(new WebAssembly.Module(readFileSync("build/wasm/core.wasm")));

/** From rows ended by `/`, and back. */
export const mapOf = (rows) => core.read(rows).map;
export const rowsOf = (map) => core.write(map).trim().split("\n").slice(1).join("/");
