import { signal } from "@preact/signals";
import { spelled } from "../../../wasm/facade/answers.ts";
import type { GridMap, JudgeInfo, Suspect } from "../../../wasm/facade/types.ts";
import { joined } from "../../../wasm/languages/template.ts";
import { Thumbnail } from "../../board/Thumbnail.tsx";
import { t } from "../../i18n/index.ts";
import { guardedStore } from "../../platform/storage.ts";
import { Notices } from "../../session/Notices.tsx";
import { SidePanel } from "../../session/SidePanel.tsx";
import { useSession } from "../../session/session.ts";
import { Button } from "../../ui/Button.tsx";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { parseOutput } from "./parse-output.ts";
import { MistakeList, MoreTests, ViewSwitch } from "./parts.tsx";
import { debugView } from "./view.ts";

interface Case {
  map: GridMap;
  text: string;
  answer: number;
}

const tab = guardedStore("sessionStorage");
// Two judges can give the same text and want different answers.
const keyOf = ({ map, text }: Case) => `flipbeam.check-up.2.${map.judge}.${text}`;

/** What was typed for each input. The tab's storage has it too, for after a reload. */
const typed = signal<Record<string, string>>({});

const typedFor = (item: Case) => typed.value[keyOf(item)] ?? tab.get(keyOf(item)) ?? "";
const outputFor = (item: Case, judge: JudgeInfo) => parseOutput(typedFor(item), judge);

function keepTyped(item: Case, output: string): void {
  tab.set(keyOf(item), output);
  typed.value = { ...typed.value, [keyOf(item)]: output };
}

function Card({ item, number }: { item: Case; number: number }) {
  const session = useSession();
  const words = t().debug.checkUp;
  const judge = session.puzzle.value.judgeOf(item.map);
  const printed = outputFor(item, judge);
  const open = () => {
    session.showMap(item.map, "example");
    session.views.of(debugView).set({ view: "map", prints: String(printed) });
  };
  return (
    <li>
      <div class="row nowrap">
        <h2 class="eyebrow grow">{words.input(number)}</h2>
        <CopyButton quiet text={async () => item.text} />
      </div>
      <div class="case">
        <pre class="snippet mono">{item.text.replace(/(?<=[\]"],) ?/g, "\n ")}</pre>
        <Thumbnail map={item.map} look={session.puzzle.value.look} />
      </div>
      <div class="row nowrap">
        <input
          class="field mono"
          aria-label={words.printsFor(number)}
          aria-invalid={printed === undefined && !/^-?$/.test(typedFor(item))}
          placeholder={words.placeholder}
          value={typedFor(item)}
          onInput={(event) => keepTyped(item, event.currentTarget.value)}
        />
        {printed === item.answer && <span class="muted">✓ {words.right}</span>}
        {printed !== undefined && printed !== item.answer && (
          <>
            <strong class="wrong grow">{words.wrong(spelled(judge, item.answer))}</strong>
            <Button quiet label={words.open} onClick={open} />
          </>
        )}
      </div>
    </li>
  );
}

function Diagnosis({ cases }: { cases: Case[] }) {
  const session = useSession();
  const words = t().debug.checkUp;
  const seen = cases.flatMap((item) => {
    const printed = outputFor(item, session.puzzle.value.judgeOf(item.map));
    return printed === undefined ? [] : [{ ...item, printed }];
  });
  const suspects = useAsync(() => session.core.call("diagnose", seen), [cases, typed.value]);
  const found = useAsync(() => session.core.call("explain", seen), [cases, typed.value]);
  // Several at once are named only when no single one fits.
  const several = suspects?.length === 0 ? (found?.mistakes ?? []) : [];
  const left = cases.length - seen.length;
  const those = (likeliest: boolean): Suspect[] =>
    suspects?.filter((suspect) => suspect.likeliest === likeliest) ?? [];

  let summary = left === 0 ? words.allRight : words.rightSoFar(left);
  if (seen.length === 0) summary = words.waiting;
  if (seen.some(({ printed, answer }) => printed !== answer)) {
    summary =
      suspects?.length === 0 && several.length === 0
        ? words.noneFits
        : left > 0
          ? words.fillRest
          : "";
  }
  return (
    <>
      <MistakeList title={words.likely} items={those(true)} />
      <MistakeList
        title={t().check.behavesLike(several.length, true)}
        items={several.map((name) => ({ name }))}
      />
      <MistakeList title={words.possible} items={those(false)} />
      <p role="status">{summary}</p>
    </>
  );
}

export function CheckUp() {
  const session = useSession();
  const judge = session.puzzle.value.judgeOf(session.map.value);
  const cases = useAsync(() => session.core.call("checkUp", judge.id), [judge]);
  const words = t().debug.checkUp;
  return (
    <main class="workspace">
      <div class="stage check-up">
        <Notices />
        <p>
          {cases?.length === 0
            ? words.none
            : joined(
                " ",
                judge.function ? words.call(judge.function) : words.intro,
                judge.form.cases !== "one" && words.lastLine,
              )}
        </p>
        <ol>
          {cases?.map((item, index) => (
            <Card key={item.text} item={item} number={index + 1} />
          ))}
        </ol>
      </div>
      <SidePanel kind="debug-panel">
        <ViewSwitch view="check-up" />
        {!!cases?.length && <Diagnosis cases={cases} />}
        <MoreTests />
      </SidePanel>
    </main>
  );
}
