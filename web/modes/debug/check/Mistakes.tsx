import { t } from "../../../i18n/index.ts";
import type { ToldFailure } from "../finding/result-schema.ts";
import { MistakeList } from "../parts.tsx";

export function Mistakes({ failure: { verdict, mistakes, together } }: { failure: ToldFailure }) {
  const words = t().check;
  return (
    <MistakeList
      title={verdict !== "wrong" ? words.slowToo : words.behavesLike(mistakes.length, together)}
      items={mistakes.map((name, index) => ({
        name,
        note: together && index === 0 ? words.causesThis : undefined,
      }))}
    />
  );
}
