import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

test("with no way to compile, the build says what to install", () => {
  const { status, stderr } = spawnSync(
    process.execPath,
    ["wasm/toolchain/bootstrap.mjs", "build"],
    {
      env: { PATH: "", XDG_CACHE_HOME: "build/no-such-cache" },
      encoding: "utf8",
    },
  );
  expect(status).toBe(1);
  expect(stderr).toMatch(/Install one of.*micromamba.*emsdk/s);
});
