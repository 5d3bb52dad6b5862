import { countsRegions } from "../../../wasm/facade/answers.ts";
import { languages } from "../../../wasm/languages/registry.ts";
import { isBlind } from "../../../wasm/languages/template.ts";
import { t } from "../../i18n/index.ts";
import { fullProgram, hasSolution } from "../../programs/full-program.ts";
import { listingLanguages, listingOf } from "../../programs/listings.ts";
import { lineOf } from "../../search/narrate.ts";
import type { ShownSearch } from "../../search/watcher.ts";
import { useSession } from "../../session/session.ts";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { Segmented } from "../../ui/Segmented.tsx";
import { watchView } from "./view.ts";

export function Code({ search }: { search: ShownSearch }) {
  const view = useSession().views.of(watchView);
  const language = view.code;
  const words = t().watch;
  const lit = lineOf(search);
  const { puzzle, algorithm, map } = search;
  // A search that can be wrong or too slow is not what to hand in.
  const isRegions = countsRegions(puzzle);
  const handedIn =
    !isRegions && puzzle.rightAlgorithms.includes(algorithm) && !isBlind(algorithm)
      ? algorithm
      : puzzle.algorithm;
  return (
    <section class="code">
      <div class="row nowrap">
        <h2 class="eyebrow grow">{words.code}</h2>
        <Segmented
          label={words.language}
          choices={listingLanguages.map((value) => ({ value, label: languages[value].label }))}
          value={language}
          onChange={(code) => view.set({ code })}
        />
      </div>
      <ol class="listing mono">
        {listingOf(puzzle, language, algorithm).map(({ text, names }) => (
          <li key={text} aria-current={lit && names.includes(lit) ? "step" : undefined}>
            {text}
          </li>
        ))}
      </ol>
      {hasSolution(puzzle) && (
        <div class="row">
          <CopyButton
            label={words.copySolution}
            text={async () => fullProgram(puzzle, puzzle.judgeOf(map), language, handedIn)}
          />
          {handedIn !== algorithm && (
            <p class="small muted">
              {(isRegions ? words.copies : words.copiesOther)(words.algorithms[handedIn].name)}
            </p>
          )}
        </div>
      )}
    </section>
  );
}
