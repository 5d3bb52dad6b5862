import { expect, onTestFinished, test, vi } from "vitest";
import { Latest } from "../../web/solver/latest.ts";

function setUp() {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const jobs = [];
  const latest = new Latest(
    (input) => new Promise((resolve, reject) => jobs.push({ input, resolve, reject })),
    () => jobs.at(-1).reject(new Error("cancelled")),
  );
  return { jobs, latest, started: () => jobs.map(({ input }) => input) };
}

test("inputs that arrive during a job are skipped, all but the last", async () => {
  const { jobs, latest, started } = setUp();
  for (const input of "abc") latest.request(input);
  jobs[0].resolve("A");
  await vi.advanceTimersByTimeAsync(0);
  expect(latest.finished.value).toEqual({ input: "a", output: "A" });
  expect(started()).toEqual(["a", "c"]);
});

test("a long job is ended once it is outdated, and not before", async () => {
  const { latest, started } = setUp();
  latest.request("a");
  await vi.advanceTimersByTimeAsync(5000);
  latest.request("b");
  await vi.advanceTimersByTimeAsync(5000);
  expect(started()).toEqual(["a", "b"]);
  expect(latest.finished.value).toBeUndefined();
});

test("a failure is a result with no output", async () => {
  const { jobs, latest } = setUp();
  latest.request("a");
  jobs[0].reject(new Error("trap"));
  await vi.advanceTimersByTimeAsync(0);
  expect(latest.finished.value).toEqual({ input: "a", output: undefined });
});
