import { Download } from "lucide-preact";
import { maxLinkLength } from "../../wasm/facade/links.ts";
import { t } from "../i18n/index.ts";
import { copyText } from "../platform/clipboard.ts";
import { pageAddress, privateBecause } from "../platform/url.ts";
import { Button } from "../ui/Button.tsx";
import { CopyButton } from "../ui/CopyButton.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Message } from "../ui/Message.tsx";
import { useAsync } from "../ui/use-async.ts";
import { fragmentOf } from "./address.ts";
import { downloadMap } from "./download-map.ts";
import { useSession } from "./session.ts";

/** Discord, for one, cuts a message here. */
const chatLimit = 2000;

export function ShareDialog({ onClose }: { onClose(): void }) {
  const session = useSession();
  const shared = useAsync(async () => {
    const fragment = await fragmentOf(session);
    const link = fragment && pageAddress() + fragment;
    return { link, copied: link !== undefined && (await copyText(link)) };
  }, []);
  const link = shared?.link;
  const reason = privateBecause();

  return (
    <Dialog title={t().share.title} onClose={onClose}>
      {link && (
        <>
          <p role="status">{shared.copied ? t().share.copied : t().share.copyByHand}</p>
          <div class="row nowrap">
            <input
              class="field mono grow"
              readOnly
              aria-label={t().share.link}
              value={link}
              onFocus={(event) => event.currentTarget.select()}
            />
            <CopyButton text={async () => link} />
          </div>
          {reason && <Message tone="warning">{t().share.private[reason]}</Message>}
          {link.length > chatLimit && (
            <Message tone="warning">{t().share.long(link.length)}</Message>
          )}
        </>
      )}
      {shared && !link && <Message tone="warning">{t().share.tooLong(maxLinkLength)}</Message>}
      <div class="row">
        <Button icon={Download} label={t().share.asFile} onClick={() => downloadMap(session)} />
      </div>
    </Dialog>
  );
}
