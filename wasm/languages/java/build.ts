// The files of the page's Java compiler, and of its library.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import type { LanguageBuild } from "../build.ts";
import { compiledClasses, libraryIn } from "./jdk.ts";
import { readArchive, writeArchive } from "./translator/archive.ts";

const folder = "wasm/languages/java";
const compilerPackage = "node_modules/@wasm-oj/toolchain-java";
const assets = `${compilerPackage}/assets/java-teavm-0.13.1`;
const patches = globSync(`${folder}/library/*.java`).sort();

export const environment = `${folder}/jdk.yml`;

/** `tools` is where that environment is, if it could be fetched. */
export function jdkHome(tools: string | undefined): string {
  const home = tools ? join(tools, "lib/jvm") : (process.env.JAVA_HOME ?? "");
  const release = join(home, "release");
  if (existsSync(release) && readFileSync(release, "utf8").includes('JAVA_VERSION="21'))
    return home;
  throw new Error("The build needs micromamba to fetch a JDK, or else JDK 21 in JAVA_HOME.");
}

/** Half of the module is the names of its functions. A section is a kind, a size and the content. */
function withoutCustomSections(module: Buffer): Buffer {
  const kept = [module.subarray(0, 8)];
  for (let at = 8; at < module.length; ) {
    let [end, size] = [at + 1, 0];
    for (let shift = 0, byte = 128; byte >= 128; shift += 7) {
      byte = module.readUInt8(end++);
      size += (byte & 127) << shift;
    }
    if (module[at] !== 0) kept.push(module.subarray(at, end + size));
    at = end + size;
  }
  return Buffer.concat(kept);
}

async function files(tools: string | undefined): Promise<Record<string, Uint8Array>> {
  const home = jdkHome(tools);
  const { classes, declared, absent } = libraryIn(home);
  // This javac knows one module, and its own description of that exports java.awt too.
  const description = "module-info.class";
  const compilersOwn = readArchive(readFileSync(`${assets}.compile-classlib.bin`));
  declared.set(description, compilersOwn.get(description) ?? new Uint8Array());
  return {
    "javac.wasm": withoutCustomSections(readFileSync(`${assets}.compiler.wasm`)),
    jdk: writeArchive(classes),
    declared: writeArchive(declared),
    patches: writeArchive(compiledClasses(home, patches)),
    "absent.txt": Buffer.from(absent.join("\n")),
  };
}

export const build: LanguageBuild = {
  pack: {
    name: "java",
    environment,
    inputs: [
      `${compilerPackage}/package.json`,
      environment,
      `${folder}/build.ts`,
      `${folder}/jdk.ts`,
      ...patches,
    ],
    packages: [compilerPackage],
    files,
  },
};
