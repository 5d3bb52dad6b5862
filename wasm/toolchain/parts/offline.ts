// Writes the service worker. It lies beside the page, since it can serve only what is in its folder.
import { readdirSync, writeFileSync } from "node:fs";
import { licencesOf } from "../licences/licences.ts";
import { bundleScript } from "./scripts.ts";

export async function writeOfflineWorker(): Promise<void> {
  const modules = new Set<string>();
  const script = await bundleScript("web/platform/offline-worker.ts", modules);
  const parts = readdirSync("dist/parts").filter((name) => name.endsWith(".js"));
  const licences = licencesOf(modules).replace(/^/gm, "// ");
  writeFileSync(
    "dist/offline.js",
    `self.parts = ${JSON.stringify(parts)};\n${script}\n${licences}`,
  );
}
