import { useSignal } from "@preact/signals";
import { codeOf } from "../app/address.ts";
import { useSession } from "../app/session.ts";
import { t } from "../i18n/index.ts";
import { copyText } from "../platform/clipboard.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Segmented } from "../ui/Segmented.tsx";
import { useAsync } from "../ui/use-async.ts";
import { Contents, kindsOf, paramsFor } from "./Contents.tsx";
import { AsEmbed, AsFile, AsLink, AsQrCode, linkOf } from "./carriers.tsx";
import { Pictures } from "./Pictures.tsx";
import "./share.css";

const tabs = ["link", "file", "embed", "picture"] as const;
const carriers = { link: AsLink, file: AsFile, embed: AsEmbed };

export function ShareDialog({ onClose }: { onClose(): void }) {
  const session = useSession();
  const tab = useSignal<(typeof tabs)[number]>("link");
  const kind = useSignal(kindsOf(session)[0]);
  const params = paramsFor(kind.value, session.params.value);
  const words = t().share;

  // Opening it copies the link, since that is what most people came for.
  const opened = useAsync(async () => {
    const code = await codeOf(session);
    const link = linkOf({ code, params });
    return { code, copied: link && (await copyText(link)) ? link : undefined };
  }, []);
  const Carrier = tab.value !== "picture" && carriers[tab.value];

  return (
    <Dialog size="wide" title={words.title} onClose={onClose}>
      <Segmented
        label={words.as}
        choices={tabs.map((value) => ({ value, label: words.tabs[value] }))}
        value={tab.value}
        onChange={(value) => {
          tab.value = value;
        }}
      />
      {Carrier ? (
        <div class="share-columns">
          <div class="stack">
            {opened && <Carrier {...opened} params={params} />}
            <Contents kind={kind} />
          </div>
          {opened && tab.value === "link" && <AsQrCode {...opened} params={params} />}
        </div>
      ) : (
        <Pictures />
      )}
    </Dialog>
  );
}
