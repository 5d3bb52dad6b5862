// The three ways for a map to travel: a link, a file, and a frame in another page.
import { useSignal } from "@preact/signals";
import { Download, Maximize } from "lucide-preact";
import { maxLinkLength } from "../../wasm/facade/links.ts";
import { fitsInLink, fragmentWith, type Params } from "../app/address.ts";
import { fileNameOf } from "../app/download-map.ts";
import { guidanceOf, pageTitle } from "../app/guidance.ts";
import { useSession } from "../app/session.ts";
import { t } from "../i18n/index.ts";
import { download } from "../platform/files.ts";
import { element } from "../platform/markup.ts";
import { pageFile } from "../platform/page-file.ts";
import { pageAddress, privateBecause } from "../platform/url.ts";
import { Button } from "../ui/Button.tsx";
import { CopyButton } from "../ui/CopyButton.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Message } from "../ui/Message.tsx";
import { QrCode, qrLimit } from "./QrCode.tsx";

export interface Cargo {
  code: string;
  params: Params;
  /** The link that is on the clipboard. */
  copied: string | undefined;
}

/** Discord, for one, cuts a message here. */
const chatLimit = 2000;

export function linkOf({ code, params }: Pick<Cargo, "code" | "params">): string | undefined {
  const fragment = fragmentWith(code, params);
  return fitsInLink(fragment) ? pageAddress() + fragment : undefined;
}

const selectAll = (event: { currentTarget: { select(): void } }) => event.currentTarget.select();

function FileButton({ code, params }: Cargo) {
  const map = useSession().map.value;
  const save = () =>
    download(
      fileNameOf(map, ".html"),
      pageFile(fragmentWith(code, params), pageTitle(params)),
      "text/html",
    );
  return (
    <div class="row">
      <Button primary icon={Download} label={t().share.download} onClick={save} />
    </div>
  );
}

/** Says why a link will not do, if it will not, and then offers the file. */
function Obstacles({ cargo, reasons }: { cargo: Cargo; reasons: (string | false)[] }) {
  const reason = privateBecause();
  const all = [...reasons, reason && t().share.private[reason]].filter(Boolean);
  return (
    <>
      {all.map((text) => (
        <Message key={text} tone="warning">
          {text}
        </Message>
      ))}
      {all.length > 0 && <FileButton {...cargo} />}
    </>
  );
}

export function AsLink(cargo: Cargo) {
  const link = linkOf(cargo);
  const words = t().share;
  if (!link) return <Obstacles cargo={cargo} reasons={[words.tooLong(maxLinkLength)]} />;
  return (
    <>
      <div class="row nowrap">
        <input
          class="field mono grow"
          readOnly
          aria-label={words.link}
          value={link}
          onFocus={selectAll}
        />
        <CopyButton text={async () => link} />
      </div>
      <p class="small muted" role="status">
        {cargo.copied === link ? words.copied : words.copyByHand}
      </p>
      <Obstacles
        cargo={cargo}
        reasons={[
          link.length > chatLimit && words.long(link.length),
          link.length > qrLimit && words.tooLongForQr(qrLimit),
        ]}
      />
    </>
  );
}

export function AsQrCode(cargo: Cargo) {
  const enlarged = useSignal(false);
  const link = linkOf(cargo);
  if (!link || link.length > qrLimit) return null;
  const enlarge = (on: boolean) => () => {
    enlarged.value = on;
  };
  return (
    <div class="qr-column">
      <QrCode link={link} />
      <Button quiet icon={Maximize} label={t().share.enlarge} onClick={enlarge(true)} />
      {enlarged.value && (
        <Dialog
          size="screen"
          title={guidanceOf(cargo.params).title || t().share.scan}
          onClose={enlarge(false)}
        >
          <QrCode link={link} />
        </Dialog>
      )}
    </div>
  );
}

export function AsFile(cargo: Cargo) {
  return (
    <>
      <p>{t().share.fileIs}</p>
      <FileButton {...cargo} />
    </>
  );
}

export function AsEmbed(cargo: Cargo) {
  const src = linkOf({ ...cargo, params: { ...cargo.params, embed: "1" } });
  const words = t().share;
  if (!src) return <Obstacles cargo={cargo} reasons={[words.tooLong(maxLinkLength)]} />;
  const attributes = {
    src,
    title: pageTitle(cargo.params),
    width: 760,
    height: 600,
    style: "max-width: 100%; border: 0",
    sandbox: "allow-scripts allow-popups allow-popups-to-escape-sandbox",
  };
  const snippet = element("iframe", attributes, "");
  return (
    <>
      <p>{words.embedIs}</p>
      <textarea
        class="field mono snippet-field"
        readOnly
        aria-label={words.snippet}
        value={snippet}
        onFocus={selectAll}
      />
      <div class="row">
        <CopyButton text={async () => snippet} />
      </div>
      <Obstacles cargo={cargo} reasons={[]} />
    </>
  );
}
