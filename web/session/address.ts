import { batch, effect } from "@preact/signals";
import { judgeInfo, puzzleAndJudgeNames } from "../../wasm/facade/catalogue.ts";
import { ProblemError, problem } from "../../wasm/facade/errors.ts";
import { maxLinkLength } from "../../wasm/facade/links.ts";
import type { GridMap, JudgeInfo } from "../../wasm/facade/types.ts";
import { t } from "../i18n/index.ts";
import { newVersion, type Version } from "../model/document.ts";
import { packedFragment } from "../platform/page-file.ts";
import { noteOnLeaving } from "../platform/reload.ts";
import { pageAddress, paramsOf, setFragment } from "../platform/url.ts";
import { describeError } from "./errors.ts";
import { type Params, readView } from "./fields.ts";
import { otherJudge, pageView } from "./page-view.ts";
import type { Session } from "./session.ts";

/** Safari allows 100 changes of address in 10 seconds. */
const shortestPauseMs = 120;
/** A long address takes long to set, and is set less often. */
const pauseAfter = (fragment: string) => shortestPauseMs + fragment.length / 100;

/** In place of an entry's id: the map that this copy of the page carries. */
const inThisFile = "file";

class UnknownJudge extends Error {}

const codes = new WeakMap<GridMap, Promise<string>>();

function withParams(first: string, params: Params): string {
  const given = Object.entries(params).filter(
    (entry): entry is [string, string] => entry[1] !== undefined,
  );
  // A full stop at the very end would be taken for the sentence's, wherever the link is pasted.
  const rest = new URLSearchParams(given).toString().replace(/\.$/, "%2E");
  return rest ? `${first ? `${first}&` : "#"}${rest}` : first;
}

/** The core's code for the present map. */
export function codeOf(session: Session): Promise<string> {
  const { map } = session.document.peek().present.peek();
  const code = codes.get(map) ?? session.core.call("encode", map);
  codes.set(map, code);
  code.catch(() => codes.delete(map));
  return code;
}

/** A problem that we lack has no map, and the one that was open before stays out of its links. */
export const fragmentWith = (code: string, params: Params): string =>
  withParams(params.judge === otherJudge ? "" : `#map=${code}`, params);

export const fitsInLink = (fragment: string): boolean =>
  pageAddress().length + fragment.length <= maxLinkLength;

/** Keeps the address and the page saying the same thing, whichever changes. */
export class Address {
  /** What the present history entry is about. A change of it makes a new entry for Back. */
  private subject: string | undefined;
  private outdated = false;
  private writing = false;
  private visits = 0;
  private reading = false;
  /** The fragment last read or written. Any other is the user's, and about to be read. */
  private known = "";

  /** The map last encoded. Any later one has no link yet. */
  private encoded: { map: GridMap; code: string } | undefined;

  constructor(
    private readonly session: Session,
    /** Sets the page up for a link that brings no map. True if it did anything. */
    private readonly openWithoutMap: () => Promise<boolean>,
  ) {}

  async start(): Promise<void> {
    const { session } = this;
    await this.read();
    session.keepSaving();
    addEventListener("hashchange", () => void this.read());
    effect(() => {
      void session.document.value.present.value;
      void session.views.params;
      // A frame's history is its host's, and a reload should find the step that the host chose.
      if (session.badLink.value || session.layout.value === "embed") return;
      void this.write();
    });
    noteOnLeaving(() => (this.followsPage() ? this.fragmentWithMap() : undefined));
    addEventListener("beforeunload", (event) => {
      if (!this.wouldLoseWork()) return;
      event.preventDefault();
      // Chrome before 119 asks only if this is set.
      event.returnValue = true;
    });
  }

  private followsPage(): boolean {
    const { session } = this;
    return (
      location.hash === this.known &&
      !this.reading &&
      !session.badLink.peek() &&
      session.layout.peek() !== "embed"
    );
  }

  /** The address that opens the present map again, if there is one. */
  private fragmentWithMap(): string | undefined {
    const { session } = this;
    const version = session.document.peek().present.peek();
    const params = session.views.params;
    const code = this.encoded?.map === version.map ? this.encoded.code : undefined;
    const whole = code && fragmentWith(code, params);
    if (whole && fitsInLink(whole)) return whole;
    const isPacked = code && code === paramsOf(packedFragment ?? "").map;
    const id = session.mapStore.entryIdOf(version) ?? (isPacked ? inThisFile : undefined);
    return id && withParams(`#saved=${id}`, params);
  }

  /** Some work is in no storage, or the map on the board is in neither storage nor address. */
  private wouldLoseWork(): boolean {
    if (this.session.hasUnsavedWork()) return true;
    const isExample = this.session.document.peek().present.peek().origin === "example";
    return this.followsPage() && !isExample && this.fragmentWithMap() === undefined;
  }

  private presentSubject(): string {
    const { session } = this;
    return `${session.document.peek().present.peek().id} ${session.views.place}`;
  }

  /** A file with a map inside opens on it, unless its address names another that can be had. */
  private wanted(): Record<string, string> {
    const linked = paramsOf(location.hash);
    const { saved, ...others } = linked;
    const namesMap = "map" in linked || (saved !== undefined && this.session.mapStore.take(saved));
    return namesMap || !packedFragment ? linked : { ...paramsOf(packedFragment), ...others };
  }

  private async read(): Promise<void> {
    const { session } = this;
    const visit = ++this.visits;
    this.reading = true;
    this.known = location.hash;
    const { map, saved, judge, ...params } = this.wanted();
    try {
      const version = await this.versionOf(map, saved);
      if (visit !== this.visits) return;
      const isOther = judge === otherJudge && !version;
      const opensJudge = judge !== undefined && !version && !isOther;
      if (opensJudge) await session.openJudge(this.judgeNamed(judge));
      batch(() => {
        if (version) session.show(version);
        session.badLink.value = undefined;
        session.views.load(isOther ? { judge, ...params, mode: "debug" } : params);
      });
      const linked = paramsOf(this.known);
      const setUp = !("map" in linked || "saved" in linked) && (await this.openWithoutMap());
      if (visit !== this.visits) return;
      this.subject = this.presentSubject();
      this.reading = false;
      if (setUp || opensJudge) void this.write();
    } catch (error) {
      if (visit !== this.visits) return;
      const text = () => {
        if (map === undefined && saved) return t().link.notHere;
        return error instanceof UnknownJudge
          ? t().link.noJudge(error.message)
          : describeError(error);
      };
      const { lang, embed } = readView(pageView, params);
      session.views.page.set({ ...(lang && { lang }), embed });
      session.badLink.value = { tone: "error", text };
      this.subject = "";
      this.reading = false;
    }
  }

  private judgeNamed(name: string): JudgeInfo {
    const { catalogue } = this.session;
    if (!puzzleAndJudgeNames(catalogue).some((known) => known === name))
      throw new UnknownJudge(name);
    return judgeInfo(catalogue, name);
  }

  private async versionOf(code?: string, savedId?: string): Promise<Version | undefined> {
    const { core, mapStore } = this.session;
    if (code !== undefined) {
      const map = await core.call("decode", code);
      return mapStore.takeMatching(map) ?? newVersion(map, "opened");
    }
    const saved = savedId === undefined ? undefined : mapStore.take(savedId);
    // "#ma" is a link cut very short, while "#lang=ko" only lacks a map.
    const cut = /^#[^=&]+$|^#(?!&)[^=]*&/.test(location.hash);
    if (cut || (savedId !== undefined && !saved)) throw new ProblemError(problem("link_damaged"));
    return saved;
  }

  private async write(): Promise<void> {
    this.outdated = true;
    if (this.writing) return;
    this.writing = true;
    while (this.outdated) {
      this.outdated = false;
      await this.writeOnce().catch(() => undefined);
      await new Promise((resume) => setTimeout(resume, pauseAfter(location.hash)));
    }
    this.writing = false;
  }

  private async writeOnce(): Promise<void> {
    const { session } = this;
    const { map } = session.document.peek().present.peek();
    // A map with too many states has no code, and is named by its saved entry.
    this.encoded = await codeOf(session).then(
      (code) => ({ map, code }),
      () => undefined,
    );
    // The user went elsewhere meanwhile, and that address wins.
    if (!this.followsPage()) return;
    // A newer map is about to be written.
    if (map !== session.document.peek().present.peek().map) return;
    const subject = this.presentSubject();
    const fragment = this.fragmentWithMap() ?? withParams("", session.views.paramsWithoutMap);
    if (fragment === this.known || setFragment(fragment, subject !== this.subject))
      this.subject = subject;
    this.known = location.hash;
  }
}
