// Bundles the runtimes' workers into classic scripts.
import { resolve } from "node:path";
import { build, type Plugin } from "vite";
import { pinnedFolder } from "../compilers.mjs";
import { languageBuilds } from "./languages.ts";
import { packed } from "./packs.ts";

/** The least browsers, as index.html and docs/maps.md state them. */
export const leastBrowsers = ["chrome108", "firefox121", "safari16.4"];

const exporting = (value: unknown) => `export default ${JSON.stringify(value)}`;

/** Serves the imports that wasm/sandbox/virtual.d.ts declares. */
export async function runtimesPlugin(modules: Set<string>): Promise<Plugin> {
  const builds = await languageBuilds();
  return {
    name: "flipbeam-runtimes",
    enforce: "pre",
    resolveId(id) {
      if (/^virtual:(pack|libraries)\//.test(id)) return `\0${id}`;
      // The runtimes import these only when they find themselves in Node.
      if (id.startsWith("node:") || id === "ws") return "\0nothing";
    },
    async load(id) {
      modules.add(id);
      if (id === "\0nothing") return exporting({});
      for (const [language, { pack, libraries }] of builds) {
        if (id === `\0virtual:libraries/${language}`) return exporting(libraries?.(pinnedFolder()));
        if (pack && id === `\0virtual:pack/${pack.name}`) {
          for (const folder of pack.packages ?? []) modules.add(resolve(folder));
          return exporting((await packed(pack)).pack);
        }
      }
      if (!id.endsWith("?script")) return;
      const inside = new Set<string>();
      const script = await bundleScript(id.replace("?script", ""), inside);
      for (const module of inside) {
        modules.add(module);
        if (!module.startsWith("\0")) this.addWatchFile(module.replace(/\?.*/, ""));
      }
      return exporting(script);
    },
    // The runtimes' binaries come in packs, and Vite would inline any that is named by its URL.
    // They are then read through a `fetch` that the worker replaces after it has loaded.
    transform(code, id) {
      const loaders = [...builds.values()].flatMap(({ loader }) => loader ?? []);
      const loader = loaders.find(({ name }) => id.includes(`node_modules/${name}/`));
      if (!loader || !id.endsWith("js")) return;
      return (loader.patch?.(code) ?? code)
        .replaceAll("import.meta.url", '"file:///"')
        .replace("= globalThis.fetch;", "= (address) => globalThis.fetch(address);");
    },
  };
}

/** The script leaves its exports in `exported`. What went into it is added to `modules`. */
export async function bundleScript(entry: string, modules = new Set<string>()): Promise<string> {
  const built = await build({
    configFile: false,
    logLevel: "error",
    plugins: [runtimesPlugin(modules)],
    define: { "process.env.NODE_ENV": '"production"' },
    build: {
      write: false,
      target: leastBrowsers,
      lib: { entry, formats: ["iife"], name: "exported" },
    },
  });
  const [script, other] = [built].flat().flatMap((one) => ("output" in one ? one.output : []));
  if (script?.type !== "chunk" || other)
    throw new Error(`${entry} must make one script. Import a style sheet with ?inline.`);
  return script.code;
}
