/** Nothing unless the text is one whole number. A phone's keyboard may give another dash. */
export function parseInteger(text: string): number | undefined {
  const plain = text.normalize("NFKC").replace(/[−–]/, "-").trim();
  return /^-?\d+$/.test(plain) ? Number(plain) : undefined;
}
