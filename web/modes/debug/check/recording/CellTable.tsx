import type { Cell } from "../../../../../wasm/facade/types.ts";
import type { Size } from "../../../../model/grid-map.ts";
import type { Layout } from "./layout.ts";

export interface CellContent {
  text?: string;
  /** Names of styles. */
  marks: (string | false | undefined)[];
}

interface Props {
  layout: Pick<Layout, "rowText" | "colText" | "cellText" | "isWall"> & { size: Size };
  label: string;

  /** What goes in a cell's corner, such as a key's letter. */
  signAt(cell: Cell): string;
  contentOf(cell: Cell): CellContent;
  onChoose?(cell: Cell): void;
}

const upTo = (length: number) => Array.from({ length }, (_, at) => at);

/** The map as a table of values, under the program's own indexes. */
export function CellTable({ layout, label, signAt, contentOf, onChoose }: Props) {
  const { rows, cols } = layout.size;
  function cellAt(cell: Cell) {
    const { text = "", marks } = contentOf(cell);
    const classes = [layout.isWall(cell) && "wall", ...marks].filter(Boolean).join(" ");
    const inside = <span style={{ "--letters": Math.max(text.length, 2) }}>{text}</span>;
    const name = `${layout.cellText(cell)} ${text}`;
    return (
      <td key={cell.col} class={classes} data-sign={signAt(cell)}>
        {onChoose ? (
          <button type="button" aria-label={name} onClick={() => onChoose(cell)}>
            {inside}
          </button>
        ) : (
          inside
        )}
      </td>
    );
  }
  return (
    <div class="cells" style={{ "--rows": rows, "--cols": cols }}>
      <table aria-label={label}>
        <thead>
          <tr>
            <td />
            {upTo(cols).map((col) => (
              <th key={col} scope="col">
                {layout.colText(col)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {upTo(rows).map((row) => (
            <tr key={row}>
              {layout.rowText(row) ? (
                <th scope="row">{layout.rowText(row)}</th>
              ) : (
                <td class="absent" />
              )}
              {upTo(cols).map((col) => cellAt({ row, col }))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
