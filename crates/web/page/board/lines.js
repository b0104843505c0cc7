// A board's lines and star points as SVG. One unit is a point's width, and the first point's centre is at (0.5, 0.5).

import { shape } from "./elements.js";

/** @param {number} count */
export const range = (count) => [...Array(count).keys()];

/** @param {number} index */
export const letter = (index) => String.fromCharCode(97 + index);

/**
 * @param {BoardSketch} picture
 * @param {number} place from the top
 */
export const rowAt = (picture, place) => (picture.rows_up ? picture.height - place : place + 1);

/** @param {number} count of lines */
function starPlaces(count) {
  if (count < 9 || count % 2 === 0) return [];
  return count < 13 ? [2.5, count - 2.5] : [3.5, count - 3.5];
}

/** @param {BoardSketch} picture */
export function boardLines({ width, height, has_cells }) {
  const inset = has_cells ? 0.08 : 0.5;
  /** @param {number} count */
  const places = (count) => range(count - 1).slice(has_cells ? 0 : 1).map((index) => index + (has_cells ? 1 : 0.5));
  const stars = starPlaces(width).flatMap((x) => starPlaces(height).map((y) => [x, y]));
  if (stars.length > 0) stars.push([width / 2, height / 2]);
  const frame = has_cells ? [] : [shape("rect", { x: 0.5, y: 0.5, width: width - 1, height: height - 1 })];
  return shape(
    "g",
    { class: "lines" },
    ...frame,
    ...places(width).map((x) => shape("line", { x1: x, x2: x, y1: inset, y2: height - inset })),
    ...places(height).map((y) => shape("line", { y1: y, y2: y, x1: inset, x2: width - inset })),
    ...stars.map(([cx, cy]) => shape("circle", { cx, cy, r: 0.1 })),
  );
}
