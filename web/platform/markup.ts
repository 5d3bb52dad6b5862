// HTML and SVG as text, in which no value can become markup.

export type Attributes = Record<string, string | number | undefined>;

export const short = (value: number) => Math.round(value * 1000) / 1000;

const entities: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

export const escapeMarkup = (text: string): string =>
  text.replace(/\p{Cc}/gu, " ").replace(/[&<>"]/g, (sign) => entities[sign] ?? "");

/** `inside` is markup already. */
export function element(name: string, attributes: Attributes, inside?: string): string {
  const list = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined) return "";
    return ` ${key}="${typeof value === "number" ? short(value) : escapeMarkup(value)}"`;
  });
  return `<${name}${list.join("")}${inside === undefined ? "/>" : `>${inside}</${name}>`}`;
}
