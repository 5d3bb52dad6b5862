// The three ways for a map to travel: a link, a file, and a frame in another page.

import { useSignal } from "@preact/signals";
import { Download, Maximize } from "lucide-preact";
import { maxLinkLength } from "../../wasm/facade/links.ts";
import { t } from "../i18n/index.ts";
import { download } from "../platform/files.ts";
import { element } from "../platform/markup.ts";
import { pageFile } from "../platform/page-file.ts";
import { pageAddress, privateBecause } from "../platform/url.ts";
import { fitsInLink, fragmentWith } from "../session/address.ts";
import { fileNameOf } from "../session/download-map.ts";
import { type Params, readView, writeView } from "../session/fields.ts";
import { pageTitle, pageView } from "../session/page-view.ts";
import { useSession } from "../session/session.ts";
import { Button } from "../ui/Button.tsx";
import { CopyButton } from "../ui/CopyButton.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Message } from "../ui/Message.tsx";
import { QrCode, qrLimit } from "./QrCode.tsx";

export interface Shared {
  code: string;
  params: Params;
  /** The link that is on the clipboard. */
  copied: string | undefined;
}

/** Discord, for one, cuts a message here. */
export const chatLimit = 2000;

export function linkOf({ code, params }: Pick<Shared, "code" | "params">): string | undefined {
  const fragment = fragmentWith(code, params);
  return fitsInLink(fragment) ? pageAddress() + fragment : undefined;
}

const titleOf = (params: Params) => readView(pageView, params).title;

const selectAll = (event: { currentTarget: { select(): void } }) => event.currentTarget.select();

function FileButton({ code, params }: Shared) {
  const map = useSession().map.value;
  const save = () =>
    download(
      fileNameOf(map, ".html"),
      pageFile(fragmentWith(code, params), pageTitle(titleOf(params))),
      "text/html",
    );
  return (
    <div class="row">
      <Button primary icon={Download} label={t().share.download} onClick={save} />
    </div>
  );
}

/** Says why a link will not do, if it will not, and then offers the file. */
function Obstacles({ shared, reasons }: { shared: Shared; reasons: (string | false)[] }) {
  const reason = privateBecause();
  const all = [...reasons, reason && t().share.private[reason]].filter(Boolean);
  return (
    <>
      {all.map((text) => (
        <Message key={text} tone="warning">
          {text}
        </Message>
      ))}
      {all.length > 0 && <FileButton {...shared} />}
    </>
  );
}

export function LinkField({ link }: { link: string }) {
  return (
    <div class="row nowrap">
      <input
        class="field mono grow"
        readOnly
        aria-label={t().share.link}
        value={link}
        onFocus={selectAll}
      />
      <CopyButton text={async () => link} />
    </div>
  );
}

export function AsLink(shared: Shared) {
  const link = linkOf(shared);
  const words = t().share;
  if (!link) return <Obstacles shared={shared} reasons={[words.tooLong(maxLinkLength)]} />;
  return (
    <>
      <LinkField link={link} />
      <p class="small muted" role="status">
        {shared.copied === link ? words.copied : words.copyByHand}
      </p>
      <Obstacles
        shared={shared}
        reasons={[
          link.length > chatLimit && words.long(link.length),
          // A recording seldom fits one, and the warning above already offers the file.
          link.length > qrLimit && !shared.params.finding && words.tooLongForQr(qrLimit),
        ]}
      />
    </>
  );
}

export const AsQrCode = (shared: Shared) => (
  <LinkQrCode link={linkOf(shared)} title={titleOf(shared.params)} />
);

export function LinkQrCode({ link, title }: { link: string | undefined; title: string }) {
  const enlarged = useSignal(false);
  if (!link || link.length > qrLimit) return null;
  const enlarge = (on: boolean) => () => {
    enlarged.value = on;
  };
  return (
    <div class="qr-column">
      <QrCode link={link} />
      <Button quiet icon={Maximize} label={t().share.enlarge} onClick={enlarge(true)} />
      {enlarged.value && (
        <Dialog size="screen" title={title || t().share.scan} onClose={enlarge(false)}>
          <QrCode link={link} />
        </Dialog>
      )}
    </div>
  );
}

export function AsFile(shared: Shared) {
  return (
    <>
      <p>{t().share.fileIs}</p>
      <FileButton {...shared} />
    </>
  );
}

export function EmbedField({ src, title }: { src: string; title: string }) {
  const attributes = {
    src,
    title: pageTitle(title),
    width: 760,
    height: 600,
    style: "max-width: 100%; border: 0",
    sandbox: "allow-scripts allow-popups allow-popups-to-escape-sandbox",
  };
  const snippet = element("iframe", attributes, "");
  return (
    <>
      <textarea
        class="field mono snippet-field"
        readOnly
        aria-label={t().share.snippet}
        value={snippet}
        onFocus={selectAll}
      />
      <div class="row">
        <CopyButton text={async () => snippet} />
      </div>
    </>
  );
}

export function AsEmbed(shared: Shared) {
  const src = linkOf({
    ...shared,
    params: { ...shared.params, ...writeView(pageView, { embed: true }) },
  });
  const words = t().share;
  if (!src) return <Obstacles shared={shared} reasons={[words.tooLong(maxLinkLength)]} />;
  return (
    <>
      <p>{words.embedIs}</p>
      <EmbedField src={src} title={titleOf(shared.params)} />
      <Obstacles shared={shared} reasons={[]} />
    </>
  );
}
