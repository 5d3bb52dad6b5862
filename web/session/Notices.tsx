import { Download, X } from "lucide-preact";
import { t } from "../i18n/index.ts";
import { Button } from "../ui/Button.tsx";
import { Message } from "../ui/Message.tsx";
import { downloadBackup } from "./backups.ts";
import { gradebooks } from "./gradebooks.ts";
import { useSession } from "./session.ts";

function Unsaved() {
  const session = useSession();
  const hasWork = session.hasUnsavedWork();
  if (!session.unsaved.value && !hasWork) return null;
  return (
    <Message tone="warning">
      {hasWork ? t().backup.unsaved : t().maps.unsaved}
      {gradebooks.ids().length > 0 && ` ${t().backup.hasMarks}`}
      <span class="row choices">
        <Button icon={Download} label={t().backup.save} onClick={() => downloadBackup(session)} />
      </span>
    </Message>
  );
}

/** What went wrong with the map as a whole, shown just above the board. */
export function Notices() {
  const session = useSession();
  const notice = session.notice.value;
  const dismiss = () => {
    session.notice.value = undefined;
  };
  return (
    <>
      {notice && (
        <Message
          tone={notice.tone}
          action={<Button quiet iconOnly icon={X} label={t().app.dismiss} onClick={dismiss} />}
        >
          {notice.text()}
          {notice.choices && (
            <span class="row choices">
              {notice.choices().map((choice) => (
                <Button key={choice.label} {...choice} />
              ))}
            </span>
          )}
        </Message>
      )}
      <Unsaved />
    </>
  );
}
