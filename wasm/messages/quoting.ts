// Pieces of the user's own text, as messages in any language quote them.

/** A character as a message can safely show it: controls and bidirectional marks by number. */
export function visible(sign: string): string {
  const code = sign.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
  return /[\p{C}\p{Z}\p{M}]/u.test(sign) ? `U+${code}` : sign;
}

/** A fault in rules: where, as `moves[2].cost`, then its reason and any detail. */
export function placeOfKey(key: string, fault: string): [string, string, string] {
  const [reason = "", ...detail] = fault.split(" ");
  return [key.slice(0, 60).replace(/\.(\d+)/g, "[$1]"), reason, detail.join(" ")];
}

/** With a space between each two. The core has put them there if a sign is two characters. */
export const spacedSigns = (signs: string): string =>
  signs.includes(" ") ? signs : [...signs].join(" ");
