import { type Signal, signal, useSignal } from "@preact/signals";
import { ArrowLeft, Check, GitFork, Shrink, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { spelled } from "../../../wasm/facade/answers.ts";
import type { MistakeInfo } from "../../../wasm/facade/catalogue.ts";
import type { Shrunk } from "../../../wasm/facade/lab.ts";
import type { GridMap } from "../../../wasm/facade/types.ts";
import { t } from "../../i18n/index.ts";
import { sameMap } from "../../model/grid-map.ts";
import { SearchStage, useWatcher } from "../../search/SearchStage.tsx";
import { usePlayer } from "../../search/use-player.ts";
import { SidePanel } from "../../session/SidePanel.tsx";
import { useSession } from "../../session/session.ts";
import { Button } from "../../ui/Button.tsx";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { Emphasised } from "../../ui/Emphasised.tsx";
import { Segmented } from "../../ui/Segmented.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { parseOutput } from "./parse-output.ts";
import { debugView } from "./view.ts";

function FaultyLine({ name }: { name: string }) {
  const words = t().debug;
  const session = useSession();
  const [wrong, right] = session.puzzle.value.faultOf(session.map.value, name) ?? [];
  return (
    <>
      {" "}
      <div class="fault wrong">
        <X size={16} role="img" aria-label={words.sides.mistaken} />
        <pre class="mono">{wrong}</pre>
      </div>
      <div class="fault">
        <Check size={16} role="img" aria-label={words.sides.mended} />
        <pre class="mono">{right}</pre>
      </div>
    </>
  );
}

function Explanation({ name }: { name: string }) {
  const session = useSession();
  const puzzle = session.puzzle.value;
  const words = t().debug;
  const { title, why } = puzzle.explainMistake(name);
  return (
    <section class="explanation">
      <div class="row nowrap">
        <Button
          iconOnly
          icon={ArrowLeft}
          label={words.back}
          onClick={() =>
            session.views.of(debugView).set({ mistake: undefined, on: "mine", step: undefined })
          }
        />
        <h2>{title}</h2>
      </div>
      <FaultyLine name={name} />
      <p>{why}</p>
    </section>
  );
}

function Sides({
  trial: { map, printed, answer },
  name,
  children,
}: {
  trial: { map: GridMap; printed: number | null; answer: number };
  name: string;
  children: ComponentChildren;
}) {
  const watcher = useWatcher(useMemo(() => signal({ map, mistake: name }), [map, name]));
  const player = usePlayer(watcher);
  const words = t().debug;
  const judge = useSession().puzzleOf(map).judgeOf(map);
  let outcome = printed === null ? words.tooSlow : words.prints(spelled(judge, printed));
  if (printed === answer) outcome = words.extraWork;
  const parting = watcher.recording.value?.opening;
  const atParting = watcher.position.value === parting;
  return (
    <>
      <SearchStage
        watcher={watcher}
        player={player}
        detail={({ role }) =>
          role === "mistaken" ? (
            <strong class="outcome wrong">✗ {outcome}</strong>
          ) : (
            <strong class="outcome">✓ {words.prints(spelled(judge, answer))}</strong>
          )
        }
        heading={
          <div class="side-by-side">
            <FaultyLine name={name} />
          </div>
        }
      />
      <SidePanel kind="debug-panel">
        {children}
        {parting !== undefined && (
          <div class="row parting">
            {atParting ? (
              <strong>{words.partsHere}</strong>
            ) : (
              <Button
                icon={GitFork}
                label={words.toParting}
                onClick={() => watcher.seek(parting)}
              />
            )}
          </div>
        )}
      </SidePanel>
    </>
  );
}

function ShrinkButton({ name, shrunk }: { name: string; shrunk: Signal<Shrunk | undefined> }) {
  const session = useSession();
  const busy = useSignal(false);
  const map = session.map.value;
  const words = t().debug;
  const done = shrunk.value && sameMap(shrunk.value.map, map) ? shrunk.value : undefined;
  async function shrink(): Promise<void> {
    busy.value = true;
    // Leaving the view ends the worker, and with it this.
    const result = await session.searcher.call("shrink", map, name).catch(() => undefined);
    busy.value = false;
    shrunk.value = result;
    if (result) session.showMap(result.map, "generated");
  }
  return (
    <>
      {!done?.minimal && (
        <Button
          icon={Shrink}
          label={busy.value ? words.shrinking : words.shrink}
          disabled={busy.value}
          onClick={() => void shrink()}
        />
      )}
      {done && (
        <p class="small muted" role="status">
          {done.minimal ? words.shrunk : words.partlyShrunk}
        </p>
      )}
    </>
  );
}

export function MistakeView({ mistake: { name, slow } }: { mistake: MistakeInfo }) {
  const session = useSession();
  const mine = session.map.value;
  const puzzle = session.puzzleOf(mine);
  const judge = puzzle.judgeOf(mine);
  const prints = parseOutput(session.views.of(debugView).prints, judge);
  const shrunk = useSignal<Shrunk | undefined>(undefined);
  const words = t().debug;
  useLayoutEffect(() => () => session.searcher.cancel(), [session]);

  const trials = useAsync(async () => {
    const { searcher } = session;
    const tryOn = async (map: GridMap) => ({
      map,
      printed: await searcher.call("printed", map, name),
      answer: await searcher.call("answerTo", map),
    });
    const example = await tryOn(await searcher.call("counterexample", mine.judge, name));
    if (!(await searcher.call("canStepThrough", mine))) return { example };
    const own = await tryOn(mine);
    if (prints === undefined || prints === own.answer || prints === own.printed)
      return { example, own };
    const suspects = await searcher.call("diagnose", [{ map: mine, printed: prints }]);
    if (!suspects.some((suspect) => suspect.name === name)) return { example, own };
    const image = await searcher.call("imageThatPrints", mine, name, prints);
    return { example, own: image ? await tryOn(image) : own, inOtherOrder: prints };
  }, [mine, name, prints]);

  if (!trials) {
    return (
      <main class="workspace searching">
        <div class="stage">
          <p class="blocked after-a-moment" role="status">
            {t().watch.recording}
          </p>
        </div>
        <SidePanel kind="debug-panel">
          <Explanation name={name} />
        </SidePanel>
      </main>
    );
  }

  const caught = trials.own?.printed !== trials.own?.answer ? trials.own : undefined;
  const shown =
    session.views.of(debugView).on === "example" ? trials.example : (caught ?? trials.example);
  const isTurned = shown === caught && shown.map !== mine;
  let remark = caught ? "" : words.notCaught;
  if (!trials.own) remark = words.tooLarge(session.catalogue.maxStepSide);
  if (trials.inOtherOrder !== undefined)
    remark = (isTurned ? words.turned : words.inOtherOrder)(trials.inOtherOrder);
  // Only the puzzles that have programs have been searched for the very smallest.
  const exampleLabel = slow || !puzzle.programs ? words.maps.slowExample : words.maps.example;
  return (
    <main class="workspace searching mistake">
      <Sides key={shown} trial={shown} name={name}>
        <Explanation name={name} />
        <section class="shown-on">
          {caught ? (
            <Segmented
              label={words.on}
              choices={[
                { value: "mine", label: words.maps.mine },
                { value: "example", label: exampleLabel },
              ]}
              value={shown === caught ? "mine" : "example"}
              onChange={(on) => session.views.of(debugView).set({ on, step: undefined })}
            />
          ) : (
            <h2 class="eyebrow">{exampleLabel}</h2>
          )}
          <p data-testid="outcome">
            <Emphasised
              text={words.outcome(
                shown.printed === null ? null : spelled(judge, shown.printed),
                spelled(judge, shown.answer),
              )}
            />{" "}
            <span class="muted">{remark}</span>
          </p>
          <div class="row">
            {shown.map === mine ? (
              <ShrinkButton name={name} shrunk={shrunk} />
            ) : (
              <Button
                label={words.useExample}
                onClick={() => {
                  session.showMap(shown.map, "example");
                  session.views.of(debugView).set({ on: "mine" });
                }}
              />
            )}
            <CopyButton
              label={words.copyInput}
              text={() => session.core.call("trialInput", shown.map)}
            />
          </div>
        </section>
      </Sides>
    </main>
  );
}
