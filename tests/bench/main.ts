// `npm run bench [SECTION…] [FILE…]`. Prints Markdown, to be pasted into docs/performance.md.
import { cpus } from "node:os";
import { baseline } from "./sections/baseline.ts";
import { edit } from "./sections/edit.ts";
import { growth } from "./sections/growth.ts";
import { java } from "./sections/java.ts";
import { judges } from "./sections/judges.ts";
import { marking } from "./sections/marking.ts";
import { memory } from "./sections/memory.ts";
import { messy } from "./sections/messy.ts";
import { mutants } from "./sections/mutants.ts";
import { native } from "./sections/native.ts";
import { page } from "./sections/page.ts";
import { programs } from "./sections/programs.ts";
import { seek } from "./sections/seek.ts";
import { start } from "./sections/start.ts";

const sections: Record<string, (files: string[]) => void | Promise<void>> = {
  baseline,
  messy,
  growth,
  memory,
  edit,
  page,
  programs,
  marking,
  java,
  seek,
  judges,
  start,
  native,
  mutants,
};

const args = process.argv.slice(2);
const files = args.filter((arg) => /[./]/.test(arg));
const names = args.filter((arg) => !files.includes(arg));
const unknown = names.find((name) => !Object.hasOwn(sections, name));
if (unknown !== undefined) {
  console.error(`There is no "${unknown}". Choose from: ${Object.keys(sections).join(", ")}`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of names.length > 0 ? names : Object.keys(sections)) {
  console.log(`\n## ${name}`);
  await sections[name]?.(files);
}
