import { Eye } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { t } from "../../i18n/index.ts";
import { layersOf } from "../../search/boards.ts";
import { layerWords } from "../../search/names.ts";
import type { ShownSearch } from "../../search/watcher.ts";
import { SidePanel } from "../../session/SidePanel.tsx";
import { useSession } from "../../session/session.ts";
import { Button } from "../../ui/Button.tsx";
import { Menu } from "../../ui/Menu.tsx";
import { Select } from "../../ui/Select.tsx";
import { Code } from "./Code.tsx";
import { Counts } from "./Counts.tsx";
import type { Options } from "./options.ts";
import { SearchResult } from "./SearchResult.tsx";
import { watchView } from "./view.ts";

interface Props {
  searches: ShownSearch[];
  options: Options;
  quiz: ComponentChildren;
  /** The search is too large to step through, so there is nothing to choose. */
  tooLarge: boolean;
}

function LayerPicker({ search }: { search: ShownSearch }) {
  const view = useSession().views.of(watchView);
  const words = t().watch.layers;
  const choices = [
    { value: undefined, label: words.together },
    { value: "apart" as const, label: words.apart },
    ...layersOf(search).map((value) => ({ value, label: layerWords(search, value) })),
  ];
  return (
    <Select
      label={words.label}
      choices={choices}
      value={choices.find(({ value }) => value === view.layers)?.value}
      onChange={(layers) => view.set({ layers })}
    />
  );
}

function Choices({ searches: [first], options }: Props) {
  const { catalogue, views } = useSession();
  const { tree, graph, layers } = views.of(watchView);
  const hasLayers = first?.role === "alone" && first.summary.layers.length > 1 && !graph;
  const { choose } = options;
  const [algorithm, versus] = [options.algorithm.value, options.versus.value];
  const words = t().watch;
  const choices = Object.entries(words.algorithms).flatMap(([name, { name: label }]) =>
    catalogue.algorithms.filter((value) => value === name).map((value) => ({ value, label })),
  );
  return (
    <section class="choices">
      <div class="row nowrap">
        <Select
          label={words.algorithm}
          choices={choices}
          value={algorithm}
          onChange={(chosen) => choose(chosen, versus)}
        />
        <Menu label={words.views} icon={Eye}>
          <Button
            label={words.compare}
            keys="V"
            pressed={versus !== undefined}
            onClick={options.toggleCompare}
          />
          {!versus && (
            <>
              <Button
                label={words.graph.title}
                keys="G"
                pressed={graph}
                onClick={options.toggleGraph}
              />
              <Button
                label={t().quiz.title}
                keys="Q"
                pressed={options.quizzing.value}
                onClick={options.toggleQuiz}
              />
            </>
          )}
          <Button label={words.tree} keys="T" pressed={tree} onClick={options.toggleTree} />
          {hasLayers && (
            <Button
              label={words.layers.apart}
              keys="L"
              pressed={layers === "apart"}
              onClick={options.toggleLayers}
            />
          )}
        </Menu>
      </div>
      {versus && (
        <div class="row">
          <Select
            label={words.versus}
            choices={choices}
            value={versus}
            onChange={(chosen) => choose(algorithm, chosen)}
          />
        </div>
      )}
      {hasLayers && layers !== undefined && <LayerPicker search={first} />}
    </section>
  );
}

export function Panel(props: Props) {
  const { searches, quiz } = props;
  const [first] = searches;
  return (
    <SidePanel kind="watch-panel">
      {quiz}
      {!props.tooLarge && <Choices {...props} />}
      <SearchResult searches={searches} />
      {first?.role === "alone" && (
        <>
          <Counts search={first} />
          <Code search={first} />
          <p class="small muted">{t().watch.pointHint}</p>
        </>
      )}
    </SidePanel>
  );
}
