import { isUpdate, lineOf } from "../../wasm/facade/recording.ts";
import { withPlainSpaces } from "../../wasm/languages/clean.ts";
import { Submission } from "../../wasm/languages/submission.ts";
import { librariesFolder } from "../../wasm/sandbox/engine.ts";
import { elementText, textOf } from "../../web/modes/debug/check/recording/values.ts";
import { prepareProgram } from "../../web/runtimes/index.ts";

export { prepareProgram };

/** Each update and each test, as a line of text. */
function readable({ events, variables, expressions, isCut, ...sites }) {
  const lines = events.flatMap((event) => {
    const line = lineOf({ expressions, ...sites }, event);
    if (event.kind === "test") {
      const values = [event, ...event.operands].flatMap(({ key = [], value }, at) =>
        at > 0 ? [...key, value] : key,
      );
      return `${line} ${expressions[event.expression].text}: ${[...values.map(textOf), event.isTrue].join(" ")}`;
    }
    if (!isUpdate(event)) return [];
    return `${line} ${event.kind} ${elementText(variables[event.variable].name, event.key)} ${textOf(event.value)}`;
  });
  return { events: lines.slice(0, 200), count: events.length, isCut };
}

const roomy = { steps: 1e12, seconds: 20, secondsPerStep: 0, megabytes: 768 };

export async function attempt({ language, source: given, judge }, calls) {
  const source = withPlainSpaces(given);
  const harness = new Submission(source, language).harnessFor(judge, librariesFolder);
  const { program, errors } = await prepareProgram(language, { source, harness });
  if (errors) return { errors };
  const results = [];
  for (const [call, input, limits] of calls) {
    const recorded = call === "record" ? { side: 3, mostEvents: 1000 } : undefined;
    const task = { ...roomy, ...limits, input, fileStem: judge.fileStem, recorded };
    const { run, recording } = await program.perform(task);
    results.push({ ...run, ...(recording && readable(recording)) });
  }
  program.close();
  return { results };
}
