// Each judge's samples, in the ways in which its site prints one.
import { core } from "./core.ts";

/** The fullest comes first. */
export const prints = {
  boj: (input, output) => [
    `예제 입력 1  복사\n${input}\n예제 출력 1  복사\n${output}\n`,
    `${input}\n`,
    `${input.replaceAll("\n", " \r\n")}\r\n`,
  ],
  leetcode(input, output) {
    const given = Object.entries(input);
    const oneLine = given.map(([name, value]) => `${name} = ${value}`).join(", ");
    const apart = given.map(([name, value]) => `${name} =\n${value}`).join("\n");
    const why =
      "Explanation: With cost = 1, one way is (0,0) -> (0,1) -> (1,1).\nIt takes 2 steps.";
    return [
      `Example 1:\n\nInput: ${oneLine}\nOutput: ${output}\n${why}\n`,
      `Input: ${oneLine}`,
      oneLine,
      apart,
      `Input\n${apart}\nOutput\n${output}\nExpected\n${output}`,
      `**Input:** ${oneLine}\n**Output:** ${output}`,
    ];
  },
  programmers(input, output) {
    const [[name, value]] = Object.entries(input);
    return [
      `${name}\tresult\n${value}\t${output}\n`,
      value,
      `입력값 〉\t${value.replace(/, ?/g, ", ")}\n기댓값 〉\t${output}`,
    ];
  },
};

/** A function's sample has a line for each argument. */
function argumentsOf(input, { argument, startName }) {
  const [grid, k] = input.split("\n");
  return { [argument]: grid, ...(k && { [startName || "k"]: k }) };
}

export const siteSamples = core.catalogue.puzzles
  .flatMap(({ judges }) => judges)
  .flatMap(({ id, form, samples }) => {
    const print = prints[id.split("-")[0]] ?? ((input) => [input]);
    return samples.map(({ input, output }) => ({
      judge: id,
      output,
      texts: print(form.argument ? argumentsOf(input, form) : input, output),
    }));
  });
