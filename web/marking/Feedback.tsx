// The finding that goes back to a student.
import { Download } from "lucide-preact";
import { t } from "../i18n/index.ts";
import type { ProgramMark } from "../model/program-mark.ts";
import { download } from "../platform/files.ts";
import { pageFile } from "../platform/page-file.ts";
import { pageAddress, privateBecause } from "../platform/url.ts";
import { fitsInLink, fragmentWith } from "../session/address.ts";
import { pageTitle } from "../session/page-view.ts";
import { Button } from "../ui/Button.tsx";
import { CopyButton } from "../ui/CopyButton.tsx";

type Sent = NonNullable<ProgramMark["feedback"]>;

const fragmentOf = ({ map, finding }: Sent) =>
  fragmentWith(encodeURIComponent(map), { mode: "debug", finding });

/** A path on this computer is of no use to the student, and may hold the teacher's account. */
export const feedbackLink = (sent: Sent): string =>
  (privateBecause() === "file" ? "" : pageAddress()) + fragmentOf(sent);

/** Where a link would not open for the student, there is a copy of the page with the finding inside. */
export function Feedback({ name, sent }: { name: string; sent: Sent }) {
  const words = t().marking;
  const fragment = fragmentOf(sent);
  const fits = fitsInLink(fragment);
  const save = () =>
    download(`${name}.html`, pageFile(fragment, pageTitle(words.feedback)), "text/html");
  return (
    <span class="row feedback">
      {fits && privateBecause() !== "file" && (
        <CopyButton
          quiet
          iconOnly
          label={words.copyFeedback}
          text={async () => feedbackLink(sent)}
        />
      )}
      {(!fits || privateBecause()) && (
        <Button quiet iconOnly icon={Download} label={words.saveFeedback} onClick={save} />
      )}
    </span>
  );
}
