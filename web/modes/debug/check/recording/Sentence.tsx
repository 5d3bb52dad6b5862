import { piecesOf } from "../../../../i18n/code.ts";

/** Text with pieces of the user's program in it. It is never read as HTML. */
export function Sentence({ text }: { text: string }) {
  return (
    <>{piecesOf(text).map((piece, at) => (at % 2 === 1 ? <code key={at}>{piece}</code> : piece))}</>
  );
}
