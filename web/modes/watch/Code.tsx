import { signal } from "@preact/signals";
import { t } from "../../i18n/index.ts";
import { fullProgram } from "../../programs/full-program.ts";
import { type Language, languages, listing } from "../../programs/listing.ts";
import { looks } from "../../puzzles/registry.ts";
import { lineOf } from "../../search/narrate.ts";
import type { Lane } from "../../search/watcher.ts";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { Segmented } from "../../ui/Segmented.tsx";

const language = signal<Language>("cpp");

export function Code({ lane }: { lane: Lane }) {
  const words = t().watch;
  const lit = lineOf(lane);
  // The other two are right but too slow for the judge, so they are not what to hand in.
  const handedIn = lane.algorithm === "heap" ? "heap" : "deque";
  return (
    <section class="code">
      <div class="row nowrap">
        <h2 class="eyebrow grow">{words.code}</h2>
        <Segmented
          label={words.language}
          choices={languages.map((value) => ({ value, label: words.languages[value] }))}
          value={language.value}
          onChange={(value) => {
            language.value = value;
          }}
        />
      </div>
      <ol class="listing mono">
        {listing(language.value, lane.algorithm).map(({ text, names }) => (
          <li key={text} aria-current={lit && names.includes(lit) ? "step" : undefined}>
            {text}
          </li>
        ))}
      </ol>
      <div class="row">
        <CopyButton
          label={words.copySolution}
          text={async () => fullProgram(looks[lane.map.puzzle].programs, language.value, handedIn)}
        />
        {handedIn !== lane.algorithm && <p class="small muted">{words.copiesDeque}</p>}
      </div>
    </section>
  );
}
