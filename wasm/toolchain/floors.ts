// The order of the folders. A folder uses only those on lower floors, so no cycle can form.
// Biome's noImportCycles does the same for the files inside a folder.
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { globSync } from "tinyglobby";
import { parseSync, Visitor } from "vite";

/** Lowest first. Folders on one floor do not use each other. */
type Floors = readonly (readonly string[])[];

const coreFloors: Floors = [
  ["grid", "search"],
  ["model", "pattern"],
  ["tiles"],
  ["table"],
  ["mistakes", "problem_file"],
  ["catalogue"],
  ["format"],
  ["solve"],
  ["play", "trace", "program"],
  ["lab"],
];

const wasmFloors: Floors = [
  ["bindings"],
  ["messages"],
  ["facade"],
  ["puzzles", "sandbox"],
  ["languages"],
  ["check"],
  ["cli", "toolchain"],
];

/** Each folder in `modes` is one of its own, so no mode imports another. */
const pageFloors: Floors = [
  ["platform", "styles"],
  ["model", "programs"],
  ["i18n", "solver", "runtimes"],
  ["ui"],
  ["board"],
  ["puzzles"],
  ["session"],
  ["search"],
  ["modes"],
  ["lessons", "share"],
  ["sets"],
  ["paper", "marking"],
  ["app"],
];

/** One file naming another, both from the project's root. */
export interface Use {
  from: string;
  to: string;
}

export function importsIn(from: string, source: string): Use[] {
  const paths: unknown[] = [];
  new Visitor({
    ImportDeclaration: (node) => paths.push(node.source.value),
    ExportAllDeclaration: (node) => paths.push(node.source.value),
    ExportNamedDeclaration: (node) => paths.push(node.source?.value),
    ImportExpression: (node) => paths.push("value" in node.source && node.source.value),
    TSImportType: (node) => paths.push(node.source.value),
  }).visit(parseSync(from, source).program);
  return paths
    .filter((path): path is string => typeof path === "string" && path.startsWith("."))
    .map((path) => ({ from, to: posix.join(posix.dirname(from), path) }));
}

export function includesIn(from: string, source: string): Use[] {
  const lines = source.matchAll(/^#include ["<](flipbeam\/[^">]+)/gm);
  return Array.from(lines, ([, path]) => ({ from, to: `core/${path}` }));
}

function placeOf(file: string): { root: string; folder: string; floor: number } | undefined {
  const [, root, folder] = file.match(/^(core\/flipbeam|wasm|web)\/(modes\/[^/]+|[^/]+)\//) ?? [];
  if (!root || !folder) return undefined;
  const floors = root === "web" ? pageFloors : root === "wasm" ? wasmFloors : coreFloors;
  const floor = floors.findIndex((names) =>
    names.some((name) => `${folder}/`.startsWith(`${name}/`)),
  );
  return { root, folder: `${root}/${folder}`, floor };
}

/** Why the use is not allowed, if it is not. */
export function faultOf({ from, to }: Use): string | undefined {
  if (from.startsWith("wasm/") && to.startsWith("web/")) return "wasm is below web";
  const [user, used] = [placeOf(from), placeOf(to)];
  if (!user || !used || user.root !== used.root || user.folder === used.folder) return undefined;
  const unlisted = [user, used].find(({ floor }) => floor < 0);
  if (unlisted) return `${unlisted.folder} has no floor in wasm/toolchain/floors.ts`;
  return used.floor < user.floor ? undefined : `${used.folder} is not below ${user.folder}`;
}

export function floorFaults(): string[] {
  const usesIn = (pattern: string, find: typeof importsIn) =>
    globSync(pattern).flatMap((file) => find(file, readFileSync(file, "utf8")));
  return [
    ...usesIn("{web,wasm}/**/*.{ts,tsx}", importsIn),
    ...usesIn("{core,wasm,tests/core,tests/bench,tests/fuzz}/**/*.{cpp,hpp}", includesIn),
  ].flatMap((use) => {
    const fault = faultOf(use);
    return fault ? `${use.from} uses ${use.to}: ${fault}.` : [];
  });
}
