import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../i18n/index.ts";

/** The largest QR code, at the lowest level of error correction. A link is ASCII. */
export const qrLimit = 2953;

/** Black on white in either theme, since not every phone reads a negative. */
export function QrCode({ link }: { link: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(link, { ecc: "L", border: 4 });
    const squares = data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: squares.join("") };
  }, [link]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t().share.qr}>
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}
