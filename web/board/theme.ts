import { computed, signal } from "@preact/signals";
import { type Ink, inks } from "./pen.ts";

export interface Theme {
  colours: Record<Ink, string>;
  font: string;
  mono: string;
  pixelRatio: number;
}

const changes = signal(0);

function changed(): void {
  changes.value++;
}

function watchPixelRatio(): void {
  const now = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  now.addEventListener("change", changed, { once: true });
  now.addEventListener("change", watchPixelRatio, { once: true });
}

matchMedia("(prefers-color-scheme: dark)").addEventListener("change", changed);
watchPixelRatio();

/** The design tokens as the canvas needs them. Colours are written #rrggbb in tokens.css. */
export const theme = computed((): Theme => {
  void changes.value;
  const style = getComputedStyle(document.body);
  const colours = inks.map((ink) => [ink, style.getPropertyValue(`--${ink}`).trim()]);
  return {
    colours: Object.fromEntries(colours),
    font: style.fontFamily,
    mono: style.getPropertyValue("--mono"),
    pixelRatio: devicePixelRatio,
  };
});
