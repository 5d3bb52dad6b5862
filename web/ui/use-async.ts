import { useEffect, useState } from "preact/hooks";

/** The result of `work` for the present inputs; nothing until it is done, or if it failed. */
export function useAsync<T>(work: () => Promise<T>, inputs: readonly unknown[]): T | undefined {
  const [done, setDone] = useState<{ inputs: readonly unknown[]; value: T }>();
  useEffect(() => {
    let wanted = true;
    work().then(
      (value) => wanted && setDone({ inputs, value }),
      () => undefined,
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return done?.inputs.every((input, index) => input === inputs[index]) ? done.value : undefined;
}
