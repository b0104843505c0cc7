// A small picture of a position, for a list.

import { shape } from "./elements.js";
import { boardLines, letter, rowAt } from "./lines.js";

/** Around the points, in their widths. */
const MARGIN = 0.2;

/**
 * @param {Point} point
 * @param {BoardSketch} picture
 */
function centreOf(point, { height, rows_up }) {
  const row = Number(point.slice(1));
  return { x: point.charCodeAt(0) - 97 + 0.5, y: (rows_up ? height - row : row - 1) + 0.5 };
}

/**
 * @param {Point} point
 * @param {string} name its class
 * @param {BoardSketch} picture
 */
function cross(point, name, picture) {
  const { x, y } = centreOf(point, picture);
  return shape("path", { class: name, d: `M${x - 0.25} ${y - 0.25}l.5 .5m0-.5l-.5 .5` });
}

/**
 * @param {Stone} stone
 * @param {BoardSketch} picture
 */
function mark({ point, side }, picture) {
  if (picture.has_cells && side === "x") return cross(point, side, picture);
  const { x, y } = centreOf(point, picture);
  return shape("circle", { class: side, cx: x, cy: y, r: picture.has_cells ? 0.27 : 0.47 });
}

/** @param {BoardSketch} picture */
export function thumbnail(picture) {
  const attributes = {
    class: picture.has_cells ? "thumbnail cells" : "thumbnail",
    viewBox: `${-MARGIN} ${-MARGIN} ${picture.width + 2 * MARGIN} ${picture.height + 2 * MARGIN}`,
    "aria-hidden": "true",
  };
  const fouls = (picture.forbidden ?? []).map(({ point }) => cross(point, "foul", picture));
  return shape("svg", attributes, boardLines(picture), ...picture.stones.map((stone) => mark(stone, picture)), ...fouls);
}

/**
 * @param {BoardSketch} picture of a square board
 * @param {Element} frame that its thumbnail fills
 * @param {MouseEvent} click
 * @returns {Point} It may be just off the board.
 */
export function pointAt(picture, frame, { clientX, clientY }) {
  const { left, top, width } = frame.getBoundingClientRect();
  /** @param {number} pixels */
  const place = (pixels) => Math.floor((pixels / width) * (picture.width + 2 * MARGIN) - MARGIN);
  return letter(place(clientX - left)) + rowAt(picture, place(clientY - top));
}
