import { download } from "../platform/files.ts";
import type { Session } from "./session.ts";

export function downloadMap(session: Session): void {
  const map = session.map.value;
  session.core.call("write", map).then(
    (text) => download(`${map.puzzle}-${map.rows}x${map.cols}.txt`, text),
    (error) => session.complain(error),
  );
}
