// Run after linking. Asks the core for its catalogue, and stores that in the module as a custom
// section, so that starting the core parses no problem file. The judges' ids become a type.
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const folder = process.argv[2];
const binary = `${folder}/core.wasm`;

/** The bytes, after their count in LEB128. */
function sized(/** @type {Buffer} */ bytes) {
  const count = [];
  let rest = bytes.length;
  for (; rest >= 128; rest >>= 7) count.push((rest & 127) | 128);
  return Buffer.concat([Buffer.from([...count, rest]), bytes]);
}

const { default: createModule } = await import(pathToFileURL(`${folder}/core.js`).href);
const compiled = new WebAssembly.Module(readFileSync(binary));
const core = await createModule({
  /** @type {(imports: WebAssembly.Imports, receive: (instance: unknown) => void) => void} */
  instantiateWasm: (imports, receive) => receive(new WebAssembly.Instance(compiled, imports)),
});

/** @type {{ puzzles: { judges: { id: string }[] }[] }} */
const catalogue = JSON.parse(core.catalogue());
const ids = catalogue.puzzles.flatMap(({ judges }) => judges.map(({ id }) => `"${id}"`));
appendFileSync(`${folder}/core.d.ts`, `type JudgeId = ${ids.join(" | ")} | \`own-\${string}\`;\n`);

const name = sized(Buffer.from("catalogue"));
const content = Buffer.from(JSON.stringify(catalogue));
const customSection = Buffer.from([0]);
const section = Buffer.concat([customSection, sized(Buffer.concat([name, content]))]);
appendFileSync(binary, section);
writeFileSync(`${folder}/catalogue.section`, section);
