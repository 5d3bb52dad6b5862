import { expect, test } from "vitest";
import { flipbeam, fragmentOf } from "../support/command.ts";
import { gravitySample } from "../support/maps.ts";

/** Clears the screen in both spellings, sets the title, rings, and reverses the line. */
const steering = "\x1b[2J\x9b2J\x1b]0;title\x07\r\u202e";

function expectPlain({ stdout, stderr }) {
  expect(`${stdout}${stderr}`.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cf}]/u);
}

test.each([
  ["a command", [steering]],
  ["an option", ["solve", `--${steering}`]],
  ["a file name", ["solve", steering]],
  ["a puzzle", ["gen", steering]],
  ["a number", ["gen", "laser", "--rows", steering]],
  ["a base", ["link", "--base", steering]],
  ["a program", ["stress", "laser", "--", steering]],
])("%s is quoted without its control characters", (_, args) => {
  const result = flipbeam(args);
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining("0;title") });
  expectPlain(result);
});

test("a control character in a map is named by its number", () => {
  expect(flipbeam(["solve"], "2 3\nC\x1b.\n##D").stderr).toContain("U+001B is not a cell");
});

test("a link's title and note are not printed", () => {
  const words = encodeURIComponent(steering);
  const link = `${fragmentOf(gravitySample)}&title=${words}&note=${words}`;
  expect(flipbeam(["show", link])).toEqual({ status: 0, stdout: gravitySample, stderr: "" });
});

test("what a program prints is quoted harmlessly, and kept whole in JSON", () => {
  const stress = (options, script) =>
    flipbeam(["stress", "laser", "--seconds", "1", ...options, "--", "sh", "-c", script, steering]);
  for (const script of ['printf %s "$0"', 'printf %s "$0" >&2; exit 1']) {
    const result = stress([], script);
    expect(result).toMatchObject({ status: 1, stdout: expect.stringContaining("0;title") });
    expectPlain(result);
  }
  const json = stress(["--json"], 'printf %s "$0"');
  expectPlain(json);
  expect(JSON.parse(json.stdout).got).toBe(steering);
});
