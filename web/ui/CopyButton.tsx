import { useSignal } from "@preact/signals";
import { Check, Copy, X } from "lucide-preact";
import { t } from "../i18n/index.ts";
import { copyText } from "../platform/clipboard.ts";
import { Button } from "./Button.tsx";

interface Props {
  text(): Promise<string>;
  label?: string;
  quiet?: boolean;
  iconOnly?: boolean;
}

export function CopyButton({ text, label, ...style }: Props) {
  const copied = useSignal<boolean | undefined>(undefined);
  async function copy(): Promise<void> {
    copied.value = await text().then(copyText, () => false);
    setTimeout(() => {
      copied.value = undefined;
    }, 1500);
  }
  const outcome = copied.value
    ? { icon: Check, label: t().app.copied }
    : { icon: X, label: t().app.notCopied };
  const look = copied.value === undefined ? { icon: Copy, label: label ?? t().app.copy } : outcome;
  return <Button {...style} {...look} onClick={() => void copy()} />;
}
