import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { expect, onTestFinished, test } from "vitest";
import { licencesOf } from "../../wasm/toolchain/licences/licences.ts";

const read = (path) => readFileSync(path, "utf8");
const [ofCommand, ofPage] = ["dist/LICENSES.txt", "dist/parts/LICENSES.txt"].map(read);

/** The packages that these source files name. */
function importsOf(...files) {
  const imported = /(?:^import (?!type)[^;"]*|import\()"((?:@[\w.-]+\/)?\w[\w.-]*)[^":]*"/gm;
  const all = globSync(files).flatMap((file) => [...read(file).matchAll(imported)]);
  const { devDependencies } = JSON.parse(read("package.json"));
  return Object.keys(devDependencies).filter((name) => all.some(([, named]) => named === name));
}

function expectInFull(licences, name) {
  expect(licences).toContain(`======== ${name} `);
  for (const file of globSync(`node_modules/${name}/licen[cs]e*`, { caseSensitiveMatch: false }))
    expect(licences, file).toContain(read(file).replaceAll("\r\n", "\n").trim());
}

test("every package in the command and the library has its licence in full", () => {
  const withDependencies = (name) => {
    const { dependencies = {} } = JSON.parse(read(`node_modules/${name}/package.json`));
    return [name, ...Object.keys(dependencies).flatMap(withDependencies)];
  };
  const names = importsOf("wasm/{cli,facade}/**/*.ts").flatMap(withDependencies);
  expect(names).toEqual(expect.arrayContaining(["commander", "open", "is-wsl"]));
  for (const name of names) expectInFull(ofCommand, name);
});

test("every package that the page's code imports has its licence in full", () => {
  const names = importsOf("web/**/*.{ts,tsx}", "!web/vite.config.ts");
  expect(names).toEqual(expect.arrayContaining(["preact", "@codemirror/view", "fflate"]));
  for (const name of names) expectInFull(ofPage, name);
});

test("so has what comes compiled", () => {
  const inCore = [
    "Emscripten authors",
    "musl as a whole is licensed under the following standard MIT license",
    "---- LLVM Exceptions to the Apache 2.0 License ----",
  ];
  const inRuntimes = [
    "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2",
    "Mozilla Public License Version 2.0",
    "wasi-libc as a whole is multi-licensed",
    "Grant Jenks",
    '"CLASSPATH" EXCEPTION TO THE GPL',
    "https://github.com/openjdk/jdk21u/tree/",
  ];
  for (const words of inCore) expect(ofCommand).toContain(words);
  for (const words of [...inCore, ...inRuntimes]) expect(ofPage).toContain(words);
});

test("a new package is covered by being bundled, and stops the build if it has no licence", () => {
  const root = mkdtempSync(join(tmpdir(), "flipbeam-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const folder = join(root, "node_modules/outer/node_modules/@scope/inner");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), '{ "name": "@scope/inner", "version": "1.2.3" }');
  const modules = [join(folder, "lib/index.js?raw")];
  expect(() => licencesOf(modules)).toThrow("@scope/inner is bundled, but has no licence file");
  writeFileSync(join(folder, "LICENSE-MIT"), "Its terms.");
  expect(licencesOf(modules)).toContain("======== @scope/inner 1.2.3\n\nIts terms.");
});
