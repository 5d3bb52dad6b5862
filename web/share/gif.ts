import { applyPalette, GIFEncoder, quantize } from "gifenc/dist/gifenc.esm.js";
import { pixelOf } from "../board/canvas-pen.ts";
import { theme } from "../board/theme.ts";
import type { Film } from "./films.ts";
import { paintPicture } from "./picture.ts";

const lastFrameMs = 2000;
/** GIF's word for leaving a frame in place under the next. */
const keepUnderneath = 1;

/** A frame that holds only what differs from the one before, which keeps the file small. */
function difference(pixels: Uint32Array, before: Uint32Array | undefined) {
  const isNew = (pixel: number, at: number) => at === 0 || pixel !== before?.[at];
  const changed = new Uint8Array(pixels.filter(isNew).buffer);
  // The design's own colours are kept exact, or whatever moves would leave a faint trail.
  const exact = Object.values(theme.peek().colours).map((colour) => pixelOf(colour) >>> 0);
  const blends = quantize(changed, 255 - exact.length);
  const nearest = applyPalette(changed, blends);
  const palette = [
    ...blends,
    ...exact.map((pixel) => [0, 8, 16].map((bit) => (pixel >> bit) & 255)),
  ];
  const indices = new Uint8Array(pixels.length).fill(palette.length);
  for (let at = 0, next = 0; at < pixels.length; at++) {
    const pixel = pixels[at] ?? 0;
    if (!isNew(pixel, at)) continue;
    const own = exact.indexOf(pixel);
    indices[at] = own >= 0 ? blends.length + own : (nearest[next] ?? 0);
    next++;
  }
  return { indices, palette: [...palette, [0, 0, 0]], transparentIndex: palette.length };
}

export async function encodeGif(
  film: Film,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const gif = GIFEncoder();
  let before: Uint32Array | undefined;
  for (let frame = 0; frame < film.frames; frame++) {
    const picture = await film.pictureAt(frame);
    const { width, height } = picture;
    const { data } = paintPicture(picture, 1).getImageData(0, 0, width, height);
    const pixels = new Uint32Array(data.buffer);
    const { indices, ...colours } = difference(pixels, before);
    gif.writeFrame(indices, width, height, {
      ...colours,
      transparent: before !== undefined,
      dispose: keepUnderneath,
      delay: frame === film.frames - 1 ? lastFrameMs : film.frameMs,
    });
    before = pixels;
    onProgress((frame + 1) / film.frames);
    await new Promise((resume) => setTimeout(resume));
    signal.throwIfAborted();
  }
  gif.finish();
  return gif.bytes();
}
