import { expect, test } from "vitest";
import { Viewport } from "../../web/board/viewport.ts";

function viewportOf(extent, width, height) {
  const viewport = new Viewport();
  viewport.setExtent({ margin: 0, ...extent });
  viewport.setScreen(width, height);
  return viewport;
}

function middleOf(viewport, cell) {
  const { row, col } = viewport.shownCell(cell);
  const { left, top, scale } = viewport.view.value;
  return { x: (col + 0.5 - left) * scale, y: (row + 0.5 - top) * scale };
}

const building = { rows: 12, cols: 5, floors: 3 };
const line = { rows: 1, cols: 21, margin: 2, isLine: true };

test.each([
  ["floors on a desktop", building, 1000, 600],
  ["floors on a phone", building, 340, 400],
  ["a line on a phone", line, 340, 240],
])(
  "each cell of %s is on the screen, and is found where it is shown",
  (_, extent, width, height) => {
    const viewport = viewportOf(extent, width, height);
    expect(viewport.arrangement.value.pieces).toHaveLength(3);
    for (let at = 0; at < extent.rows * extent.cols; at++) {
      const cell = { row: Math.floor(at / extent.cols), col: at % extent.cols };
      const point = middleOf(viewport, cell);
      expect(point.x > 0 && point.x < width && point.y > 0 && point.y < height).toBe(true);
      expect(viewport.cellAt(point)).toEqual(cell);
    }
  },
);

test("floors go side by side and a line stays whole, where there is room", () => {
  const corner = { row: 4, col: 0 };
  expect(viewportOf(building, 1000, 600).shownCell(corner)).toEqual({ row: 0, col: 6 });
  expect(viewportOf(building, 200, 600).shownCell(corner)).toEqual({ row: 5, col: 0 });
  expect(viewportOf(line, 1000, 600).arrangement.value).toBeUndefined();
});

test("a gap is no cell, and a stroke keeps to its floor", () => {
  const viewport = viewportOf(building, 1000, 600);
  const { x, y } = middleOf(viewport, { row: 1, col: 4 });
  expect(viewport.placeAt({ x: x + viewport.view.value.scale, y }).x).toBeLessThan(0);
  const upstairs = middleOf(viewport, { row: 5, col: 2 });
  expect(viewport.cellAt(upstairs, { row: 1, col: 0 })).toEqual({ row: 1, col: 4 });
});
