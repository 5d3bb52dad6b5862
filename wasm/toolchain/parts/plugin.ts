// Writes the runtimes' packs, the service worker and the licences beside the page, or serves the
// packs in `npm run dev`.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { licencesOf, siteModules, workerModules } from "../licences/licences.ts";
import { languageBuilds } from "./languages.ts";
import { packed, shortHash } from "./packs.ts";
import { bundleScript } from "./scripts.ts";

const folder = "dist/parts";

/** The path of each piece of each pack, by its file's name. */
async function pieces(): Promise<Map<string, string>> {
  const paths = new Map<string, string>();
  for (const { pack: recipe } of (await languageBuilds()).values()) {
    if (!recipe) continue;
    const { folder: cache, pack } = await packed(recipe);
    for (const { file } of pack) paths.set(`${file}.js`, join(cache, `${file}.js`));
  }
  return paths;
}

export function partsPlugin(): Plugin {
  let offlineWorker = "";
  return {
    name: "flipbeam-parts",
    async transformIndexHtml(_, { chunk }) {
      if (!chunk) return;
      mkdirSync(folder, { recursive: true });
      for (const [name, path] of await pieces()) copyFileSync(path, join(folder, name));
      offlineWorker = await bundleScript("web/platform/offline-worker.ts", siteModules);
      const all = licencesOf([...siteModules, ...workerModules]);
      const file = `licences-${shortHash(all)}`;
      writeFileSync(join(folder, "LICENSES.txt"), all);
      writeFileSync(
        join(folder, `${file}.js`),
        `\ufeffdocument.currentScript.value=${JSON.stringify(all)}`,
      );
      // The page is also handed on alone, so it carries the licences of what is inside it.
      const children = licencesOf([...chunk.moduleIds, ...workerModules]);
      if (/<(\/?script|!--)/i.test(children)) throw new Error("A licence would end its element.");
      const attrs = { type: "text/plain", id: "licences", "data-all": file };
      return [{ tag: "script", attrs, children, injectTo: "body" }];
    },
    // It is not in the folder, since a service worker can serve only what lies beside or below it.
    writeBundle() {
      const parts = JSON.stringify(readdirSync(folder).filter((name) => name.endsWith(".js")));
      const head = `// Licences: parts/LICENSES.txt\nself.parts = ${parts};`;
      writeFileSync("dist/offline.js", `${head}\n${offlineWorker}`);
    },
    configureServer(server) {
      const read = async (file: string) => {
        const path = (await pieces()).get(file);
        return path && readFileSync(path);
      };
      server.middlewares.use("/parts", ({ url = "" }, response, next) => {
        read(url.slice(1)).then((script) => {
          response.writeHead(script ? 200 : 404, { "content-type": "text/javascript" }).end(script);
        }, next);
      });
    },
  };
}
