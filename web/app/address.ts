import { batch, effect } from "@preact/signals";
import { ProblemError, problem } from "../../wasm/facade/errors.ts";
import { maxLinkLength } from "../../wasm/facade/links.ts";
import type { GridMap } from "../../wasm/facade/types.ts";
import { t } from "../i18n/index.ts";
import { newVersion, type Version } from "../model/document.ts";
import type { Store } from "../model/shelf.ts";
import { packedFragment } from "../platform/page-file.ts";
import { pageAddress, paramsOf, setFragment } from "../platform/url.ts";
import { describeError, type Session } from "./session.ts";

/** Safari allows 100 changes of address in 10 seconds. */
const shortestPauseMs = 120;
/** A long address takes long to set, and is set less often. */
const pauseAfter = (fragment: string) => shortestPauseMs + fragment.length / 100;

/** Holds an address and the map drawn since it was written, for a reload in between. */
const aheadKey = "flipbeam.ahead";

const codes = new WeakMap<GridMap, Promise<string>>();

export type Params = Record<string, string | undefined>;

function withParams(first: string, params: Params): string {
  const given = Object.entries(params).filter(
    (entry): entry is [string, string] => entry[1] !== undefined,
  );
  // A full stop at the very end would be taken for the sentence's, wherever the link is pasted.
  const rest = new URLSearchParams(given).toString().replace(/\.$/, "%2E");
  return rest ? `${first}&${rest}` : first;
}

/** The core's code for the present map. */
export function codeOf(session: Session): Promise<string> {
  const { map } = session.document.peek().present.peek();
  const code = codes.get(map) ?? session.core.call("encode", map);
  codes.set(map, code);
  code.catch(() => codes.delete(map));
  return code;
}

export const fragmentWith = (code: string, params: Params): string =>
  withParams(`#map=${code}`, params);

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

  constructor(
    private readonly session: Session,
    private readonly tab: Store,
  ) {}

  async start(): Promise<void> {
    const [hash, id] = this.tab.get(aheadKey)?.split(" ") ?? [];
    await this.read(hash === location.hash && id ? this.session.shelf.take(id) : undefined);
    this.session.keepSaving();
    addEventListener("hashchange", () => void this.read());
    effect(() => {
      const version = this.session.document.value.present.value;
      void this.session.params.value;
      // A frame's history is its host's, and a reload should find the step that the host chose.
      if (this.session.badLink.value || this.session.frame.value === "embed") return;
      this.tab.set(aheadKey, `${location.hash} ${this.session.shelf.savedId(version)}`);
      void this.write();
    });
  }

  private presentSubject(): string {
    const { session } = this;
    return `${session.document.peek().present.peek().id} ${session.mode.peek()} ${session.params.peek().mistake}`;
  }

  /** A file with a map inside opens on it, unless its address names another that can be had. */
  private wanted(): Record<string, string> {
    const linked = paramsOf(location.hash);
    const { saved, ...others } = linked;
    const namesMap = "map" in linked || (saved !== undefined && this.session.shelf.take(saved));
    return namesMap || !packedFragment ? linked : { ...paramsOf(packedFragment), ...others };
  }

  private async read(newer?: Version): Promise<void> {
    const { session } = this;
    const visit = ++this.visits;
    this.reading = true;
    const { map, saved, ...params } = this.wanted();
    try {
      const version = newer ?? (await this.versionOf(map, saved));
      if (visit !== this.visits) return;
      batch(() => {
        if (version) session.show(version);
        session.badLink.value = undefined;
        session.params.value = params;
        this.subject = this.presentSubject();
        this.reading = false;
      });
    } catch (error) {
      if (visit !== this.visits) return;
      const text = () => (map === undefined && saved ? t().link.notHere : describeError(error));
      const { lang, embed } = params;
      session.setParams({ ...(lang && { lang }), embed });
      session.badLink.value = { tone: "error", text };
      this.subject = "";
      this.reading = false;
    }
  }

  private async versionOf(code?: string, savedId?: string): Promise<Version | undefined> {
    const { core, shelf } = this.session;
    if (code !== undefined) {
      const map = await core.call("decode", code);
      return shelf.takeMatching(map) ?? newVersion(map, "opened");
    }
    const saved = savedId === undefined ? undefined : shelf.take(savedId);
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
    const before = location.hash;
    const params = session.params.peek();
    const subject = this.presentSubject();
    const id = session.shelf.savedId(session.document.peek().present.peek());
    const whole = fragmentWith(await codeOf(session), params);
    const fragment = fitsInLink(whole) ? whole : withParams(`#saved=${id}`, params);
    // The user went elsewhere meanwhile, and that address wins.
    if (
      location.hash !== before ||
      session.frame.peek() === "embed" ||
      this.reading ||
      session.badLink.peek()
    )
      return;
    const written = fragment === before || setFragment(fragment, subject !== this.subject);
    if (written) this.subject = subject;
    if (written && !this.outdated) this.tab.remove(aheadKey);
    else
      this.tab.set(
        aheadKey,
        `${location.hash} ${session.shelf.savedId(session.document.peek().present.peek())}`,
      );
  }
}
