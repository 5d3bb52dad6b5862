// Sharing a problem that we lack. Like its screen, this lies beside the page.
import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { maxLinkLength } from "../../wasm/facade/links.ts";
import { t } from "../i18n/index.ts";
import { otherWords } from "../i18n/other.ts";
import { findingToLink, problemToLink } from "../modes/debug/other/finding.ts";
import { type ProblemOnShow, problemOnShow } from "../modes/debug/other/on-show.ts";
import { copyText } from "../platform/clipboard.ts";
import { privateBecause } from "../platform/url.ts";
import type { Params } from "../session/fields.ts";
import { otherJudge } from "../session/page-view.ts";
import { useSession } from "../session/session.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Message } from "../ui/Message.tsx";
import { Segmented } from "../ui/Segmented.tsx";
import { useAsync } from "../ui/use-async.ts";
import { chatLimit, EmbedField, LinkField, linkOf } from "./formats.tsx";

/** For the page's own address, and the other parameters. */
const reserved = 4000;

async function paramsOf({ problem, finding }: ProblemOnShow, step?: string): Promise<Params> {
  if (!finding) return { problem: await problemToLink(problem) };
  const code = await problemToLink({ ...finding.problem, name: problem.name });
  const longest = maxLinkLength - reserved - code.length;
  return { step, problem: code, finding: await findingToLink(finding, longest) };
}

function Offer({ shown }: { shown: ProblemOnShow }) {
  const { views } = useSession();
  const words = otherWords().share;
  const kind = useSignal<"finding" | "problem">(shown.finding ? "finding" : "problem");
  const finding = kind.value === "finding" ? shown.finding : undefined;
  const own = useAsync(() => paramsOf({ ...shown, finding }, views.params.step), [finding]);
  const params = { judge: otherJudge, lang: views.page.lang, ...own };
  const link = own && linkOf({ code: "", params });
  const embedded = finding && own && linkOf({ code: "", params: { ...params, embed: "1" } });
  const copied = useSignal<string | undefined>(undefined);
  useEffect(() => {
    if (link)
      void copyText(link).then((isDone) => {
        copied.value = isDone ? link : undefined;
      });
  }, [link]);
  const warnings = [
    own && !link && words.tooLong(maxLinkLength),
    link && link.length > chatLimit && words.long(link.length),
    privateBecause() && words.private,
  ];
  return (
    <div class="stack">
      {shown.finding && (
        <Segmented
          label={t().share.opensAs}
          choices={(["finding", "problem"] as const).map((value) => ({
            value,
            label: words.kinds[value],
          }))}
          value={kind.value}
          onChange={(value) => {
            kind.value = value;
          }}
        />
      )}
      <Message tone="info">{words.holds[kind.value]}</Message>
      {link && <LinkField link={link} />}
      <p class="small muted" role="status">
        {link && copied.value === link && words.copied}
      </p>
      {warnings.filter(Boolean).map((text) => (
        <Message key={text} tone="warning">
          {text}
        </Message>
      ))}
      {embedded && <h3 class="eyebrow">{t().share.snippet}</h3>}
      {embedded && <EmbedField src={embedded} title={shown.problem.name} />}
    </div>
  );
}

export function ProblemDialog({ onClose }: { onClose(): void }) {
  // A fix that is found meanwhile must not change the link that has been copied.
  const shown = useMemo(() => problemOnShow.peek(), []);
  return (
    <Dialog title={t().share.title} onClose={onClose}>
      {shown ? (
        <Offer shown={shown} />
      ) : (
        <Message tone="error">{otherWords().link.damaged}</Message>
      )}
    </Dialog>
  );
}
