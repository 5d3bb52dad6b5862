import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import createModule from "../../build/wasm/core.js";
import { checkedSeed, integer, oneOf, textOrBytes } from "./arguments.ts";
import { judgeInfo, ownPuzzles, puzzleInfo } from "./catalogue.ts";
import { ProblemError, problem, unwrap } from "./errors.ts";
import { Inbox } from "./inbox.ts";
import { Lab } from "./lab.ts";
import { findLink, isWebAddress } from "./links.ts";
import { Patterns } from "./patterns.ts";
import { RuleChecker } from "./rule-checker.ts";
import type { OwnId } from "./rules.ts";
import type {
  Algorithm,
  Catalogue,
  DeadEnd,
  Exports,
  Game,
  Generated,
  GridMap,
  JudgeId,
  JudgeName,
  Layer,
  PuzzleInfo,
  Reading,
  Recipe,
  Review,
  Solution,
  Timeline,
} from "./types.ts";

/** A text or a link that has been read. */
export interface Opened extends Reading {
  /** The cases after the first, where a judge gives several. */
  later: Reading[];
  /** The link's parameters, if it was one. */
  link?: string;
}

const unread = -2;

/** The build stores it in the module, except in the page's: see wasm/bindings/add-catalogue.mjs. */
function catalogueOf(compiled: WebAssembly.Module, exports: Exports): Catalogue {
  const [section] = WebAssembly.Module.customSections(compiled, "catalogue");
  return JSON.parse(section ? new TextDecoder().decode(section) : exports.catalogue());
}

/** The whole core, with checked arguments and exceptions. Cells count from 0. Not public. */
export class Core {
  readonly lab: Lab;
  readonly patterns: Patterns;
  readonly rules: RuleChecker;

  /** The numbers by which the core knows a puzzle's name or a judge's id. */
  private readonly places = new Map<JudgeName, number>();

  private constructor(
    private readonly exports: Exports,
    private readonly inbox: Inbox,
    readonly catalogue: Catalogue,
  ) {
    this.lab = new Lab(exports, this.catalogue);
    this.patterns = new Patterns(exports);
    this.rules = new RuleChecker(exports);
    ownPuzzles.describe = (id) => {
      const described = exports.describeOwn(id);
      if (described === "") return undefined;
      const puzzle: PuzzleInfo = JSON.parse(described);
      puzzle.judges[0].rules = this.rules.ofJudge(id).fields;
      return puzzle;
    };
  }

  /** With the catalogue of another core, this one need not make its own. */
  static async start(compiled: WebAssembly.Module, known?: Catalogue): Promise<Core> {
    type Receive = (instance: WebAssembly.Instance) => void;
    let started: Promise<WebAssembly.Instance> | undefined;
    const exports = await new Promise<Exports>((resolve, reject) => {
      const instantiateWasm = (imports: WebAssembly.Imports, receive: Receive) => {
        started = WebAssembly.instantiate(compiled, imports);
        started.then(receive).catch(reject);
      };
      createModule({ instantiateWasm }).then(resolve, reject);
    });
    const memory = (await started)?.exports.memory;
    const catalogue = known ?? catalogueOf(compiled, exports);
    return new Core(exports, new Inbox(exports, memory as WebAssembly.Memory), catalogue);
  }

  /** One map, in any form that the reader knows. With no puzzle or judge, it is recognised. */
  read(input: string | Uint8Array, name?: JudgeName): Reading {
    return this.readCases(input, name, true)[0];
  }

  /** The same for every case in the text. */
  readAll(input: string | Uint8Array, name?: JudgeName): [Reading, ...Reading[]] {
    return this.readCases(input, name, false);
  }

  /** Judge text or a link, where `judge` is the likeliest. `others` are judges that it may also be for. */
  openNear(
    input: string | Uint8Array,
    judge: JudgeId,
    arrival: "pasted" | "typed",
  ): Opened & { others: JudgeId[] } {
    const text = this.text(input);
    if (findLink(text) || isWebAddress(text)) return { ...this.open(text), others: [] };
    judgeInfo(this.catalogue, judge);
    this.inbox.put(text);
    const { cases, others } = unwrap(this.exports.openText(judge, arrival === "typed"));
    const [first, ...later] = cases as [Reading, ...Reading[]];
    return { ...first, later, others };
  }

  /** Judge text or a link, whichever it is. A judge that is named poses the link's map. */
  open(input: string | Uint8Array, name?: JudgeName): Opened {
    const text = this.text(input);
    const link = findLink(text);
    if (!link && isWebAddress(text)) throw new ProblemError(problem("link_damaged"));
    if (!link) {
      const [first, ...later] = this.readAll(text, name);
      return { ...first, later };
    }
    const map = this.decode(link.get("map") ?? "");
    const judge = name === undefined ? undefined : judgeInfo(this.catalogue, name);
    if (judge && judge.puzzle !== map.puzzle) {
      throw new ProblemError({ ...problem("wrong_puzzle"), puzzle: map.puzzle });
    }
    const isPosed = judge && judge.id === name;
    const posed = isPosed ? unwrap(this.exports.withJudge(map, judge.id)) : map;
    return { map: posed, warnings: [], later: [], link: link.toString() };
  }

  /** For maps written in the code: the judge's signs, a line a row or `/` between, after any `K:`. */
  fromRows(judge: JudgeName, rows: string): GridMap {
    const plain = rows.trim().replace(/:\s+/g, ":").replace(/\s+/g, "/");
    return this.exports.fromRows(judgeInfo(this.catalogue, judge).id, plain);
  }

  /** Just the signs, a line a row. */
  signs(map: GridMap): string {
    return unwrap(this.exports.signs(map));
  }

  /** As another judge of its puzzle poses it. A parameter that this judge fixes is changed. */
  withJudge(map: GridMap, name: JudgeName): GridMap {
    const ids = puzzleInfo(this.catalogue, map.judge).judges.map(({ id }) => id);
    const judge = oneOf("judge", judgeInfo(this.catalogue, name).id, ids);
    return unwrap(this.exports.withJudge(map, judge));
  }

  /** The same drawing, as far as those rules have such cells. */
  withRules(map: GridMap, rules: OwnId): GridMap {
    const changed = unwrap(this.exports.withJudge(map, judgeInfo(this.catalogue, rules).id));
    // Refuses too many states.
    this.layers(changed);
    return changed;
  }

  /** If the map's judge fixes that parameter, the map goes to a judge that does not. */
  withParameter(map: GridMap, index: number, value: number): GridMap {
    const parameter = puzzleInfo(this.catalogue, map.judge).parameters[index];
    if (!parameter) return map;
    const checked = integer(parameter.name, value, parameter.least, parameter.most);
    return unwrap(this.exports.withParameter(map, index, checked));
  }

  /** What tells each state of a cell from the others. */
  layers(map: GridMap): Layer[] {
    return unwrap(this.exports.layers(map));
  }

  /** Whether it is a map of its judge's puzzle, though perhaps one with too many states. */
  isValid(map: GridMap): boolean {
    return this.exports.isValid(map);
  }

  fitsJudge(map: GridMap): boolean {
    return this.exports.fitsJudge(map);
  }

  canStepThrough(map: GridMap): boolean {
    return this.exports.canStepThrough(map);
  }

  write(map: GridMap): string {
    return unwrap(this.exports.write(map));
  }

  encode(map: GridMap): string {
    return unwrap(this.exports.encode(map));
  }

  decode(code: string): GridMap {
    return unwrap(this.exports.decode(code));
  }

  /** Each of its floors gets so many rows. */
  resize(map: GridMap, rows: number, cols: number, floors = map.floors): GridMap {
    const size = [this.side("rows", rows), this.side("cols", cols)] as const;
    return unwrap(this.exports.resize(map, ...size, this.side("floors", floors)));
  }

  generate(recipe: Omit<Recipe, "floors"> & { floors?: number }): Generated {
    return unwrap(
      this.exports.generate({
        puzzle: judgeInfo(this.catalogue, recipe.puzzle).id,
        rows: this.side("rows", recipe.rows),
        cols: this.side("cols", recipe.cols),
        shape: oneOf("shape", recipe.shape, this.catalogue.shapes),
        seed: checkedSeed(recipe.seed),
        floors: this.side("floors", recipe.floors ?? 1),
      }),
    );
  }

  /** Of a best route. The judge may count otherwise: see `answer`. */
  cost(map: GridMap): number | null {
    return unwrap(this.exports.cost(map));
  }

  /** The number that the map's judge wants, which is -1 if there is no way. */
  answer(map: GridMap): number {
    return unwrap(this.exports.answer(map));
  }

  /** The judge's number for the one map of a text, or null if there is no way. */
  judgeText(input: string | Uint8Array, name: JudgeName): number | null {
    const place = this.places.get(name) ?? this.placeOf(name);
    if (place !== undefined) this.inbox.put(this.text(input));
    const quick = place === undefined ? unread : this.exports.judgeText(place);
    // The long way takes someone's own rules, and says what is wrong with a text.
    const answer = quick === unread ? this.answer(this.read(input, name).map) : quick;
    return answer < 0 ? null : answer;
  }

  /** What a judge of one number wants for its `number`th map, from 1, if that costs so much. */
  answerLine(map: GridMap, cost: number | null, number = 1): string {
    return this.exports.answerLine(map.judge, cost, number);
  }

  /** All that the judge wants for its `number`th map, from 1. */
  output(map: GridMap, number = 1): string {
    return unwrap(this.exports.output(map, number));
  }

  /** All that the judge wants for the maps of one input. */
  answers(maps: readonly GridMap[]): string {
    return maps.map((map, index) => this.output(map, index + 1)).join("");
  }

  /** With an algorithm, the route is the one that it finds, and a slow one may run out of steps. */
  solve(map: GridMap, algorithm?: Algorithm): Solution {
    if (algorithm === undefined) return unwrap(this.exports.solve(map));
    return unwrap(this.exports.solveWith(map, this.algorithm(algorithm)));
  }

  /** Where no route is asked for: each cell's distance or region, or -1, and what they come to. */
  survey(map: GridMap): { cost: number | null; cells: Int32Array } {
    return unwrap(this.exports.survey(map));
  }

  /** For each cell, the cost at which a hazard or water closes it, or -1. Empty if none can. */
  deadlines(map: GridMap): Int32Array {
    return unwrap(this.exports.deadlines(map));
  }

  /** The caller must `delete()` it. */
  record(map: GridMap, algorithm: Algorithm): Timeline {
    return unwrap(this.exports.record(map, this.algorithm(algorithm)));
  }

  /** The same for a search with a known mistake, or with that mistake `mended`. */
  recordMistake(map: GridMap, mistake: string, mended: boolean): Timeline {
    return unwrap(this.exports.recordMistake(map, this.lab.mistake(map.judge, mistake), mended));
  }

  algorithm(name: unknown): Algorithm {
    return oneOf("algorithm", name, this.catalogue.algorithms);
  }

  /** An input is a move's number, or the count of moves plus a tapped cell's number. */
  play(map: GridMap, inputs: readonly number[]): Game {
    return unwrap(this.exports.play(map, Int32Array.from(inputs)));
  }

  review(map: GridMap, inputs: readonly number[]): Review {
    return unwrap(this.exports.review(map, Int32Array.from(inputs)));
  }

  /** A new map with the judge and the parameters of `like`. */
  challenge(like: GridMap, level: number, seed: number): GridMap | undefined {
    const { minLevel, maxLevel } = this.catalogue;
    return this.exports.challenge(
      like,
      integer("level", level, minLevel, maxLevel),
      checkedSeed(seed),
    );
  }

  /** Only for a map with no solution. */
  deadEnd(map: GridMap): DeadEnd {
    return unwrap(this.exports.deadEnd(map));
  }

  /** Nothing for someone's own rules, which the core does not keep for good. */
  private placeOf(name: JudgeName): number | undefined {
    if (judgeInfo(this.catalogue, name).rules) return undefined;
    const place = this.exports.placeOf(name);
    this.places.set(name, place);
    return place;
  }

  private readCases(input: string | Uint8Array, name: JudgeName | undefined, justOne: boolean) {
    if (name !== undefined) judgeInfo(this.catalogue, name);
    this.inbox.put(this.text(input));
    return unwrap(this.exports.read(name, justOne)) as [Reading, ...Reading[]];
  }

  /** Bytes become text here and nowhere else: UTF-8, unless a byte order mark says UTF-16. */
  text(input: string | Uint8Array): string {
    const given = textOrBytes(input);
    const limit = this.catalogue.maxInputBytes;
    if (given.length > limit) throw new ProblemError(problem("input_too_large", limit));
    return typeof given === "string" ? given : legacyHookDecode(given);
  }

  private side(name: string, value: number): number {
    return integer(name, value, 1, this.catalogue.longestSide);
  }
}
