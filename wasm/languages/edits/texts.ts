// Edits that mend the words which a program prints.
import { type Code, replacing } from "./code.ts";
import type { Edit } from "./edit.ts";

export interface Outputs {
  printed: string;
  wanted: string;
}

const wordsOf = (text: string) => text.split(/\s+/);

/** Each word that it prints where the judge has another is replaced, in a string that holds it. */
export function* texts(code: Code, { printed, wanted }: Outputs): Iterable<Edit> {
  const right = wordsOf(wanted.trim());
  const words = wordsOf(printed.trim());
  const at = words.findIndex((word, index) => word !== right[index]);
  const [old, other] = [words[at], right[at]];
  if (!old || !other || !Number.isNaN(Number(old))) return;
  for (const node of code.nodes.filter(({ name }) => name.includes("String")))
    if (code.text(node).includes(old))
      yield { changes: [replacing(node, code.text(node).split(old).join(other))], oddness: 1 };
}
