import type { JudgeId } from "../../wasm/facade/types.ts";
import { t } from "../i18n/index.ts";
import { exampleOf } from "../puzzles/examples.ts";
import type { Puzzle } from "../puzzles/puzzle.ts";
import { gradebooks } from "../session/gradebooks.ts";
import { useSession } from "../session/session.ts";
import { Select } from "../ui/Select.tsx";
import { running } from "./marks.ts";

/** Which problem a gradebook of programs is for. The board's comes first, and is never assumed. */
export function ProblemChoice({ id }: { id: string }) {
  const session = useSession();
  const { core, puzzles } = session;
  const words = t().marking;
  const { problem } = gradebooks.gradebook(id);
  const onBoard = session.map.value;
  const offer = (puzzle: Puzzle, judge: JudgeId) => {
    const { label } = puzzle.judgeOf({ judge });
    const { name } = puzzle.words;
    return { puzzle, judge, title: label || name, label: label ? `${label} · ${name}` : name };
  };
  const offers = [
    offer(session.puzzle.value, onBoard.judge),
    ...puzzles
      .flatMap((puzzle) => puzzle.judges.map((judge) => offer(puzzle, judge.id)))
      .filter(({ judge }) => judge !== onBoard.judge),
  ];
  async function choose(value: string): Promise<void> {
    const chosen = offers.find(({ judge }) => judge === value);
    if (!chosen) return;
    const { puzzle, judge, title } = chosen;
    const posed =
      judge === onBoard.judge && !puzzles.includes(puzzle)
        ? onBoard
        : await core.call("withJudge", exampleOf(session.localCore, puzzle), judge);
    const map = await core.call("encode", posed);
    running.peek()?.abort();
    gradebooks.change(id, () => ({ problem: { judge, map, title } }));
  }
  const isOffered = offers.some(({ judge }) => judge === problem?.judge);
  return (
    <Select<string>
      label={words.problem}
      choices={[
        ...(isOffered ? [] : [{ value: "", label: problem?.title ?? words.chooseProblem }]),
        ...offers.map(({ judge, label }) => ({ value: judge, label })),
      ]}
      value={(isOffered && problem?.judge) || ""}
      onChange={(judge) => void choose(judge).catch((error) => session.complain(error))}
    />
  );
}
