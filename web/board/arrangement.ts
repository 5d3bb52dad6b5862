// A map that is shown in pieces: its floors side by side, or a number line folded into rows.
// Scenes and tools know only the map's own rows and columns, and the viewport only the screen's.
import { clamp, type Size } from "../model/grid-map.ts";

export interface Point {
  x: number;
  y: number;
}

/** The map, and the cells of scenery above and below it. */
export interface Extent extends Size {
  margin: number;
  floors?: number;
  /** It is a number line, which may be cut anywhere. */
  isLine?: boolean;
}

/** A box of the map's cells, and how far it is moved. */
export interface Piece extends Size {
  row: number;
  col: number;
  dx: number;
  dy: number;
}

/** Past these, floors stay one under another. */
const most = { floors: 256, cells: 2 ** 20 };
/** A number line is folded where its cells would be narrower than this many pixels. */
const narrowestCell = 24;
const foldedCols = 10;

export class Arrangement implements Extent {
  readonly pieces: Piece[] = [];
  readonly rows: number;
  readonly cols: number;
  readonly margin: number;

  /** Pieces of that size, `across` in a row, with `gap` cells between them. */
  constructor(
    map: Extent,
    private readonly size: Size,
    across: number,
    readonly gap: number,
  ) {
    const [width, height] = [size.cols + gap, size.rows + gap];
    for (let row = 0; row < map.rows; row += size.rows) {
      for (let col = 0; col < map.cols; col += size.cols) {
        const index = this.pieces.length;
        const dx = (index % across) * width - col;
        const dy = Math.floor(index / across) * height - row;
        const cols = Math.min(size.cols, map.cols - col);
        this.pieces.push({ row, col, rows: size.rows, cols, dx, dy });
      }
    }
    this.rows = Math.ceil(this.pieces.length / across) * height - gap;
    this.cols = across * width - gap;
    this.margin = gap / 2;
  }

  /** The one that holds a place on the map, or is nearest to it. */
  pieceOf({ x, y }: Point): Piece {
    const { pieces, size } = this;
    const index = Math.floor(pieces[1]?.col ? x / size.cols : y / size.rows);
    return pieces[clamp(index, 0, pieces.length - 1)] as Piece;
  }

  /** Where a place on the map is shown. */
  shown(place: Point): Point {
    const { dx, dy } = this.pieceOf(place);
    return { x: place.x + dx, y: place.y + dy };
  }

  /** The place on the map that is shown nearest to a point, and how far from it. */
  nearest({ x, y }: Point, among: readonly Piece[] = this.pieces): Point & { distance: number } {
    const places = among.map(({ row, col, rows, cols, dx, dy }) => {
      const place = {
        x: clamp(x - dx, col, col + cols - 1e-6),
        y: clamp(y - dy, row, row + rows - 1e-6),
      };
      return { ...place, distance: Math.hypot(x - dx - place.x, y - dy - place.y) };
    });
    return places.reduce((best, place) => (place.distance < best.distance ? place : best));
  }
}

/** Pixels a cell, when it is fitted whole into so many. */
export const scaleOf = ({ rows, cols, margin }: Extent, width: number, height: number): number =>
  Math.min(width / cols, height / (rows + 2 * margin));

/** The one that makes the cells largest in so many pixels. Most maps are best in one piece. */
export function arrange(map: Extent, width: number, height: number): Arrangement | undefined {
  const { floors = 1, cols } = map;
  if (map.isLine && map.rows === 1 && cols > foldedCols && width / cols < narrowestCell) {
    const folded = new Arrangement(map, { rows: 1, cols: foldedCols }, 1, 1);
    return scaleOf(folded, width, height) > width / cols ? folded : undefined;
  }
  if (floors === 1 || floors > most.floors || map.rows * cols > most.cells) return undefined;
  const rows = map.rows / floors;
  const gap = Math.ceil(Math.max(rows, cols) / 10);
  const scale = (across: number) =>
    Math.min(width / (across * (cols + gap)), height / (Math.ceil(floors / across) * (rows + gap)));
  let best = 1;
  // Side by side is the clearer, so it may be a little smaller.
  for (let across = 2; across <= floors; across++)
    if (scale(across) > scale(best) * (across === floors ? 0.6 : 1)) best = across;
  return new Arrangement(map, { rows, cols }, best, gap);
}
