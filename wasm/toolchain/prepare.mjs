// npm runs `prepare` before packing, when installing from git or a path, on `npx` in the checkout,
// and after the checkout's own `npm ci`. Only a package on its way to someone else needs a build.
import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";

const { npm_command, npm_config_ignore_scripts, npm_config_local_prefix } = process.env;
const packing = npm_command === "pack" || npm_command === "publish";
const ownInstall =
  process.env.npm_config_global !== "true" &&
  realpathSync(npm_config_local_prefix ?? ".") === realpathSync(".");
const needed = packing || (!ownInstall && !existsSync("dist/flipbeam.cjs"));

// npm 10 runs `prepare` when packing even if told to ignore scripts.
if (needed && npm_config_ignore_scripts !== "true") {
  // The outer npm's options, such as --global or --dry-run, are not meant for the build's own.
  const outerOption = /^npm_config_(global|location|prefix|local_prefix|dry_run)$/i;
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !outerOption.test(name)),
  );
  // Standard output is left to npm, which prints the tarball's name there.
  const { status } = spawnSync(process.execPath, ["wasm/toolchain/bootstrap.mjs", "build"], {
    env,
    stdio: ["ignore", 2, 2],
  });
  process.exitCode = status ?? 1;
}
