import { decompress } from "#lzma";
import { fromBase64 } from "../../wasm/facade/base64.ts";
import { Core } from "../../wasm/facade/core.ts";
import type { PuzzleName } from "../../wasm/facade/types.ts";
import { MapDocument, newVersion } from "../model/document.ts";
import { noteOtherTabsWrite } from "../model/live-store.ts";
import { MapStore } from "../model/map-store.ts";
import { ProblemStore } from "../model/problem-store.ts";
import { ProgramStore } from "../model/program-store.ts";
import { Progress } from "../model/progress.ts";
import { RuleTextStore } from "../model/rule-texts.ts";
import { SetStore } from "../model/set-store.ts";
import { keepOffline } from "../platform/offline.ts";
import { resumeAddress } from "../platform/reload.ts";
import { guardedStore } from "../platform/storage.ts";
import { exampleOf } from "../puzzles/examples.ts";
import { puzzlesOf } from "../puzzles/registry.ts";
import { Address } from "../session/address.ts";
import { Session, type SessionParts } from "../session/session.ts";
import { announceUnreadable } from "../session/Unreadable.tsx";
import { Views } from "../session/views.ts";
import { openLinkedSet, shelveCarriedSet } from "../sets/arrivals.ts";
import { solveMap } from "../solver/answer.ts";
import { RemoteCore } from "../solver/remote-core.ts";
import { followOtherTabs } from "./deleting.ts";
import { followLanguage } from "./language.ts";
import { modes } from "./modes.ts";
import { keptProgram, openProgramTask } from "./program-tasks.ts";

/** A small map is solved in far less time than the searcher takes to start. */
function solveIfQuick(session: Session): void {
  const input = session.map.peek();
  const isQuick = input.puzzle !== "own" && input.rows * input.cols <= 1000;
  if (isQuick && session.mode.peek() === "edit")
    session.firstAnswer = { input, output: solveMap(session.localCore, input) };
}

/** Opens the link if there is one, else the last map, else the first example. */
export async function startSession(): Promise<Session> {
  resumeAddress();
  const packed = fromBase64(document.getElementById("packed-core")?.textContent ?? "");
  const compiled = await WebAssembly.compile(decompress(packed));
  const starting = Core.start(compiled);
  const host = {
    compiled: () => compiled,
    catalogue: async () => (await starting).catalogue,
    compiledWhole: async () => (await import("../solver/whole-core.ts")).compiled,
  };
  const createWorker = () => new RemoteCore(host);
  const core = createWorker();
  const searcher = createWorker();
  core.start();
  const localCore = await starting;
  const puzzles = puzzlesOf(localCore.catalogue);
  const store = guardedStore("localStorage");
  const mapStore = new MapStore(store, localCore);
  addEventListener("storage", noteOtherTabsWrite);

  const entries = puzzles.map((puzzle) => {
    const saved = mapStore.takeCurrent(puzzle.name);
    return [
      puzzle.name,
      new MapDocument(saved ?? newVersion(exampleOf(localCore, puzzle), "example")),
    ];
  });
  const documents: SessionParts["documents"] = Object.fromEntries(entries);

  const own = mapStore.takeCurrent("own");
  if (own) documents.own = new MapDocument(own);

  const last = mapStore.lastPuzzle();
  const puzzle = last && documents[last] ? last : (puzzles[0]?.name as PuzzleName);
  const programs = new ProgramStore(store, {
    open: () => openProgramTask(session),
    kept: (set, page) => keptProgram(session, set, page),
  });
  const session: Session = new Session(
    {
      localCore,
      core,
      searcher,
      createWorker,
      puzzles,
      views: new Views(modes),
      mapStore,
      progress: new Progress(store),
      programs,
      problems: new ProblemStore(store, programs),
      sets: new SetStore(store),
      ruleTexts: new RuleTextStore(store),
      documents,
    },
    puzzle,
  );
  await shelveCarriedSet(session);
  await new Address(session, () => openLinkedSet(session)).start();
  followOtherTabs(session);
  followLanguage(session);
  if (session.layout.value === "full") announceUnreadable(session);
  solveIfQuick(session);
  // Not sooner, or it would compete with the first paint.
  setTimeout(() => searcher.start(), 150);
  if (session.layout.value !== "embed") setTimeout(() => keepOffline().catch(() => {}), 500);
  return session;
}
