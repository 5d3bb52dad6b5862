import { useEffect, useMemo, useState } from "preact/hooks";
import { spelled } from "../../../wasm/facade/answers.ts";
import type { GridMap } from "../../../wasm/facade/types.ts";
import { Board } from "../../board/Board.tsx";
import { BoardFooter } from "../../board/BoardFooter.tsx";
import { t } from "../../i18n/index.ts";
import { answerLegend, answerScene, describeCell } from "../../puzzles/answer-scene.ts";
import { JudgedOutput } from "../../puzzles/JudgedOutput.tsx";
import { Notices } from "../../session/Notices.tsx";
import { SidePanel } from "../../session/SidePanel.tsx";
import { useSession } from "../../session/session.ts";
import { type Answer, answerFrom, type Solved } from "../../solver/answer.ts";
import { Message } from "../../ui/Message.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { parseOutput } from "./parse-output.ts";
import { MistakeList, MoreTests, ViewSwitch } from "./parts.tsx";
import { debugView } from "./view.ts";

interface Findings {
  map: GridMap;
  solved?: Solved;
  tooLarge?: boolean;
  /** What each mistake tried so far prints; null if it is too slow. */
  outputs: Record<string, number | null>;
}

/** The mistakes are run one at a time, since a slow one can take seconds. */
function useFindings(map: GridMap): Findings {
  const session = useSession();
  const [findings, setFindings] = useState<Findings>();
  useEffect(() => {
    let wanted = true;
    async function run(): Promise<void> {
      const tooLarge = !(await session.searcher.call("canStepThrough", map));
      const solved = await session.searcher.call("solve", map);
      let found: Findings = { map, solved, tooLarge, outputs: {} };
      for (const { name } of tooLarge ? [] : session.puzzleOf(map).judgeOf(map).mistakes) {
        setFindings(found);
        found = {
          ...found,
          outputs: { ...found.outputs, [name]: await session.searcher.call("printed", map, name) },
        };
      }
      setFindings(found);
    }
    run().catch((error) => wanted && session.complain(error));
    return () => {
      wanted = false;
      session.searcher.cancel();
    };
  }, [map]);
  return findings?.map === map ? findings : { map, outputs: {} };
}

/** The mistakes that can print what the user's program does, if that is wrong. */
function useSuspects(map: GridMap, answer: number | undefined): string[] | undefined {
  const session = useSession();
  const printed = parseOutput(
    session.views.of(debugView).prints,
    session.puzzleOf(map).judgeOf(map),
  );
  const isWrong = printed !== undefined && answer !== undefined && printed !== answer;
  return useAsync(
    async () => (isWrong ? session.core.call("diagnose", [{ map, printed }]) : []),
    [map, printed, isWrong],
  )?.map(({ name }) => name);
}

function Explanations({
  map,
  answer,
  outputs,
  suspects,
}: Findings & { answer: number; suspects?: string[] }) {
  const session = useSession();
  const words = t().debug;
  const text = session.views.of(debugView).prints;
  const judge = session.puzzleOf(map).judgeOf(map);
  const printed = parseOutput(text, judge);
  const isWrong = printed !== undefined && printed !== answer;
  const isExact = (name: string) => !(name in outputs) || outputs[name] === printed;
  const items = [
    ...(suspects?.filter(isExact).map((name) => ({ name })) ?? []),
    ...(suspects
      ?.filter((name) => !isExact(name))
      .map((name) => ({ name, note: words.dependsOnOrder })) ?? []),
  ];
  return (
    <>
      <section>
        <label class="row nowrap prints">
          {judge.function ? words.myFunctionReturns : words.myProgramPrints}
          <input
            class="field mono"
            value={text}
            onInput={(event) =>
              session.views.of(debugView).set({ prints: event.currentTarget.value })
            }
          />
        </label>
        <p class="muted" role="status">
          {printed === undefined && !/^-?$/.test(text.trim()) && words.notWhole}
          {printed === answer && words.isRight}
          {isWrong && suspects?.length === 0 && words.noneWouldPrint(spelled(judge, printed))}
        </p>
      </section>
      {isWrong && <MistakeList title={words.wouldPrint(spelled(judge, printed))} items={items} />}
    </>
  );
}

export function ThisMap() {
  const session = useSession();
  const { maxStepSide, judgeBudget } = session.catalogue;
  const map = session.map.value;
  const puzzle = session.puzzle.value;
  const findings = useFindings(map);
  const { solved, outputs, tooLarge } = findings;
  const phrased =
    solved && solved.cost !== null ? puzzle.phraseAnswer(map, solved.cost) : undefined;
  const judge = puzzle.judgeOf(map);
  const answer = solved && (phrased?.printed ?? -1);
  const words = t().debug;

  const suspects = useSuspects(map, tooLarge ? undefined : answer);
  // Each mistake is listed once, so the suspects leave the other lists.
  const names = puzzle
    .judgeOf(map)
    .mistakes.map(({ name }) => name)
    .filter((name) => !suspects?.includes(name));
  const caught = Object.entries(outputs).filter(
    ([name, printed]) => printed !== answer && names.includes(name),
  );
  const missed = names.filter((name) => outputs[name] === answer);
  const noneCaught = missed.length === puzzle.judgeOf(map).mistakes.length;
  const shown = useMemo(
    (): Answer =>
      solved ? answerFrom(map, solved, session.puzzle.value, true) : { current: false },
    [map, solved],
  );

  return (
    <main class="workspace">
      <div class="stage">
        <Notices />
        <Board
          map={map}
          look={puzzle.look}
          viewport={session.viewport}
          scene={useMemo(() => answerScene(map, puzzle, shown), [map, shown])}
          interaction={{ cursorAt: () => "default" }}
          label={words.board}
          describe={(cell) => describeCell(map, puzzle, cell)}
        />
        <BoardFooter legend={answerLegend(puzzle, answer === -1)} viewport={session.viewport} />
      </div>
      <SidePanel kind="debug-panel">
        <ViewSwitch view="map" />
        <section>
          <h2 class="eyebrow">{words.rightAnswer}</h2>
          <p class="headline" data-testid="answer" data-cost={answer}>
            {solved ? puzzle.quoteAnswer(map, solved.cost) : t().edit.solving}
          </p>
          {solved?.output && <JudgedOutput text={solved.output} />}
          {phrased?.note && <p class="small muted">{phrased.note}</p>}
        </section>
        {tooLarge && <Message tone="warning">{words.tooLarge(maxStepSide)}</Message>}
        {answer !== undefined && !tooLarge && judge.mistakes.length > 0 && (
          <>
            <Explanations {...findings} answer={answer} suspects={suspects} />
            {noneCaught && <p>{words.noneCaught}</p>}
            <MistakeList
              title={(suspects?.length ? words.alsoCaught : words.caught)(caught.length)}
              items={caught.map(([name, printed]) => ({
                name,
                note: printed === null ? words.tooSlow : words.prints(spelled(judge, printed)),
              }))}
            />
            {caught.some(([, printed]) => printed === null) && (
              <p class="small muted">{words.tooSlowMeans(judgeBudget)}</p>
            )}
            <MistakeList
              title={words.untried}
              items={names.filter((name) => !(name in outputs)).map((name) => ({ name }))}
            />
            <MistakeList
              title={words.missed(missed.length)}
              items={missed.map((name) => ({ name }))}
              folded={!noneCaught}
            />
          </>
        )}
        <MoreTests />
      </SidePanel>
    </main>
  );
}
