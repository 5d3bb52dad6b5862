import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../i18n/index.ts";
import { programToLink } from "../model/program.ts";
import { linkToFinding } from "../modes/debug/finding/link.ts";
import { findingOnShow } from "../modes/debug/finding/on-show.ts";
import { copyText } from "../platform/clipboard.ts";
import { codeOf } from "../session/address.ts";
import { useSession } from "../session/session.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Segmented } from "../ui/Segmented.tsx";
import { useAsync } from "../ui/use-async.ts";
import { Contents, type Kind, kindsOf, ownProgram, paramsFor } from "./Contents.tsx";
import { AsEmbed, AsFile, AsLink, AsQrCode, linkOf } from "./formats.tsx";
import { Pictures } from "./Pictures.tsx";
import "./share.css";

const tabs = ["link", "file", "embed", "picture"] as const;
const typingPauseMs = 700;
/** It leaves room in a link for the map, a title and a note. */
const longestFinding = 85_000;
const formats = { link: AsLink, file: AsFile, embed: AsEmbed };

export function ShareDialog({ onClose }: { onClose(): void }) {
  const session = useSession();
  const tab = useSignal<(typeof tabs)[number]>("link");
  const chosen = useSignal<Kind | undefined>(undefined);
  const kinds = kindsOf(session, tab.value === "embed");
  const kind = kinds.find((one) => one === chosen.value) ?? kinds[0];
  const program = useAsync(() => programToLink(ownProgram(session)), []);
  const words = t().share;

  const { finding, shown } = (kind === "finding" && findingOnShow.value) || {};
  const longest = tab.value === "file" ? Number.POSITIVE_INFINITY : longestFinding;
  const content = useAsync(
    async () =>
      finding
        ? linkToFinding(session.core, finding, longest, shown?.position)
        : { code: await codeOf(session), params: {} },
    [finding, finding && longest],
  );
  const code = content?.code;
  const params = { ...paramsFor(kind, session, program), ...content?.params };
  const copied = useSignal<string | undefined>(undefined);
  const link = code && tab.value === "link" ? linkOf({ code, params }) : undefined;
  function copy(): void {
    if (link && link !== copied.value)
      void copyText(link).then((done) => {
        copied.value = done ? link : undefined;
      });
  }
  // Most people come for the link, so it is copied at once, and again whenever it has changed.
  useEffect(copy, [content, kind, tab.value]);
  useEffect(() => {
    // Over plain HTTP copying takes the focus, so there it waits until the field is left.
    const timer = isSecureContext ? setTimeout(copy, typingPauseMs) : undefined;
    return () => clearTimeout(timer);
  }, [link, copied.value]);
  function close(): void {
    copy();
    onClose();
  }
  const shared = code && { code, params, copied: copied.value };
  const Format = tab.value !== "picture" && formats[tab.value];

  return (
    <Dialog size="wide" title={words.title} onClose={close}>
      <Segmented
        label={words.as}
        choices={tabs.map((value) => ({ value, label: words.tabs[value] }))}
        value={tab.value}
        onChange={(value) => {
          tab.value = value;
        }}
      />
      {Format ? (
        <div class="share-columns">
          <div class="stack">
            {shared && <Format {...shared} />}
            <Contents
              {...{ kinds, kind }}
              onChoose={(value) => {
                chosen.value = value;
              }}
              onTyped={copy}
            />
          </div>
          {shared && tab.value === "link" && <AsQrCode {...shared} />}
        </div>
      ) : (
        <Pictures />
      )}
    </Dialog>
  );
}
