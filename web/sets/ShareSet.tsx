import { Download } from "lucide-preact";
import { t } from "../i18n/index.ts";
import { type PageSet, setToJson, setToLink } from "../model/set.ts";
import { download } from "../platform/files.ts";
import { pageFile } from "../platform/page-file.ts";
import { pageAddress, privateBecause } from "../platform/url.ts";
import { fitsInLink } from "../session/address.ts";
import { pageTitle } from "../session/page-view.ts";
import { chatLimit, LinkField, LinkQrCode } from "../share/formats.tsx";
import { Button } from "../ui/Button.tsx";
import { Message } from "../ui/Message.tsx";
import { useAsync } from "../ui/use-async.ts";
import { builtIn } from "./navigation.ts";

/** Every copy of the page has the built-in sets, so their names are enough. */
async function fragmentOf(set: PageSet): Promise<string> {
  const key = builtIn().find((one) => one.set === set)?.key;
  return key ? `#lesson=${key}&part=${set.pages[0]?.id}` : `#set=${await setToLink(set)}`;
}

/** A set goes out as a link, as a file to drop on the page, or inside a copy of the page. */
export function ShareSet({ set }: { set: PageSet }) {
  const fragment = useAsync(() => fragmentOf(set), [set]);
  if (!fragment) return null;
  const { share, sets: words } = t();
  const link = fitsInLink(fragment) ? pageAddress() + fragment : undefined;
  const reason = privateBecause();
  const warning = link
    ? (reason && share.private[reason]) || (link.length > chatLimit && share.long(link.length))
    : words.tooLong;
  const name = set.title.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "set";
  const saveFile = () =>
    download(`${name}.json`, JSON.stringify(setToJson(set), null, 1), "application/json");
  const savePage = () =>
    download(`${name}.html`, pageFile(fragment, pageTitle(set.title)), "text/html");
  return (
    <div class="share-columns">
      <div class="stack">
        {link && <LinkField link={link} />}
        {warning && <Message tone="warning">{warning}</Message>}
        <div class="row">
          <Button icon={Download} label={words.file} onClick={saveFile} />
          <Button icon={Download} label={share.download} onClick={savePage} />
        </div>
        <p class="small muted">{words.filesAre}</p>
      </div>
      <LinkQrCode link={link} title={set.title} />
    </div>
  );
}
