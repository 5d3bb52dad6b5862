/**
 * What the page shows, without its wording or layout. Runs in the page.
 * When the page is rearranged, mend this and leave the recorded facts alone.
 */
export function pageFacts() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const one = (selector) => document.querySelector(selector) ?? undefined;
  const text = (selector) => one(selector)?.textContent;
  const numbersIn = (selector) => text(selector)?.match(/-?\d+/g)?.map(Number);
  const statesIn = ({ dataset }) => [...new Set(dataset.states.match(/\d+,\d+[↑↓↔↕]?/g))].join(" ");
  const narrations = all("[data-testid=narration]");
  const modes = {
    debug: ".debug-panel, .check-up, .fault, .checker",
    play: "[data-testid=score]",
    watch: "[data-testid=narration]",
    edit: ".judge-text",
  };
  return {
    mode: Object.keys(modes).find((mode) => one(modes[mode])),
    refused: one("main > [role=alert]") && !one("[data-testid=board]"),
    answer: one("[data-testid=answer]")?.dataset.cost,
    input: one(".judge-text textarea")?.value,
    positions: narrations.map(({ dataset }) => Number(dataset.position)),
    statesNamed: narrations.map(statesIn),
    frontiers: all(".frontier").map(
      ({ ariaLabel }) => ariaLabel.match(/deque|heap|queue|stack/)?.[0],
    ),
    quiz: one("[data-testid=quiz-score]") !== undefined,
    spent: numbersIn("[data-testid=score]")?.[0],
    game: ["playing", "won", "lost"].find((status) => one(`.game-status.${status}`)),
    printedAndRight: numbersIn("[data-testid=outcome]")?.slice(0, 2),
    prints: one(".prints input")?.value,
    checkUp: one(".check-up") !== undefined,
    // Three lessons now come before those of the release.
    lessonAndPart: numbersIn(".lesson .eyebrow")
      ?.slice(0, 2)
      .map((number, at) => (at === 0 ? number - 3 : number)),
    title: text(".teacher-note h2, .embed h1"),
    note: text(".teacher-note p, .frame-bar p"),
    language: document.documentElement.lang,
    embedded: one(".embed") !== undefined,
    kept: new URLSearchParams(location.hash.slice(1)).get("course") ?? undefined,
  };
}
