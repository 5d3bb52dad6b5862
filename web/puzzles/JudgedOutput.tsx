import { t } from "../i18n/index.ts";

/** All that a judge wants, where that is more than a number. */
export function JudgedOutput({ text }: { text: string }) {
  return (
    <figure class="judged-output">
      <figcaption class="eyebrow">{t().edit.output}</figcaption>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <pre class="snippet mono" tabIndex={0} data-testid="judged-output">
        {text.trimEnd()}
      </pre>
    </figure>
  );
}
