// A small picture of a position, for a list.

import { shape } from "./elements.js";
import { boardLines } from "./lines.js";

/**
 * @param {Stone} stone
 * @param {BoardSketch} picture
 */
function mark({ point, side }, { height, rows_up, has_cells }) {
  const row = Number(point.slice(1));
  const x = point.charCodeAt(0) - 97 + 0.5;
  const y = (rows_up ? height - row : row - 1) + 0.5;
  if (has_cells && side === "x") return shape("path", { class: side, d: `M${x - 0.25} ${y - 0.25}l.5 .5m0-.5l-.5 .5` });
  return shape("circle", { class: side, cx: x, cy: y, r: has_cells ? 0.27 : 0.47 });
}

/** @param {BoardSketch} picture */
export function thumbnail(picture) {
  const attributes = {
    class: picture.has_cells ? "thumbnail cells" : "thumbnail",
    viewBox: `-0.2 -0.2 ${picture.width + 0.4} ${picture.height + 0.4}`,
    "aria-hidden": "true",
  };
  return shape("svg", attributes, boardLines(picture), ...picture.stones.map((stone) => mark(stone, picture)));
}
