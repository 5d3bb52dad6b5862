import { type Signal, useComputed } from "@preact/signals";
import type { Algorithm } from "../../../wasm/facade/types.ts";
import type { Session } from "../../app/session.ts";

export const flip = (option: Signal<boolean>) => (): void => {
  option.value = !option.value;
};

/** What is being watched. The link holds it. */
export function useOptions(session: Session) {
  const named = (param: string) =>
    session.catalogue.algorithms.find((name) => name === session.params.value[param]);
  const algorithm = useComputed((): Algorithm => named("algorithm") ?? "deque");
  const versus = useComputed(() => named("versus"));
  const quizzing = useComputed(() => session.params.value.quiz === "1" && !versus.value);
  // Another algorithm starts afresh, while adding or changing a second keeps the place.
  const choose = (first: Algorithm, second: Algorithm | undefined) =>
    session.setParams({
      algorithm: first === "deque" ? undefined : first,
      versus: second,
      ...(second && { quiz: undefined }),
      ...(first !== algorithm.value && { step: undefined }),
    });
  const rival = algorithm.value === "deque" ? "heap" : "deque";
  return {
    algorithm,
    versus,
    quizzing,
    canSplit: !versus.value && session.info.layers.length > 1,
    choose,
    toggleCompare: () => choose(algorithm.value, versus.value ? undefined : rival),
    toggleQuiz: () => session.setParams({ quiz: quizzing.value ? undefined : "1" }),
  };
}

export type Options = ReturnType<typeof useOptions>;
