// Links live on in slides and course pages. Add to the samples, and never change one.
import { expect, test } from "vitest";
import { flipbeam } from "../support/command.ts";
import samples from "./version-1-links.json";

test.each(samples)("$link always opens", ({ link, text, answer }) => {
  expect(flipbeam(["show", link]).stdout).toBe(`${text.join("\n")}\n`);
  expect(flipbeam(["solve", link]).stdout).toBe(`${answer}\n`);
});

test.each([
  ["a later version", "2.gravity.5x5.ADABACAEAQjTVw.1b50f656"],
  ["a later version in another layout", "12.anything~else"],
  ["a puzzle that this copy lacks", "1.chess.5x5.ADABACAEAQjTVw.53850668"],
])("%s asks for a newer Flipbeam", (_, code) => {
  expect(flipbeam(["solve", `https://example.org/#map=${code}`])).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("made by a newer Flipbeam"),
  });
});
