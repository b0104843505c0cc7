// The board: its lines, and a grid of points for the mouse, the keys and screen readers.

import { byId, find, make, shape } from "./dom.js";
import { word } from "./words.js";

/** Under this many pixels, a finger may miss a point, so a tap must be confirmed. */
const SMALL_POINT = 44;
/** @type {Record<string, [number, number] | undefined>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @typedef {object} Marks
 * @property {boolean} canPlace
 * @property {boolean} hasNumbers
 * @property {string | null | undefined} hint
 * @property {string | null} tapped
 */

/** @type {HTMLElement[][]} The points as drawn, from the top. */
let rows = [];
let drawnShape = "";
/** @type {Picture["forbidden"]} */
let forbidden = [];
/** @type {HTMLElement | undefined} The point under the pointer or the focus. */
let inspected;

/** @param {number} index */
const letter = (index) => String.fromCharCode(97 + index);
/** @param {number} count */
const range = (count) => [...Array(count).keys()];

/**
 * @param {Picture} picture
 * @param {number} place from the top
 */
const rowAt = (picture, place) => (picture.rows_up ? picture.height - place : place + 1);

/**
 * One unit is a point's width, and the first point's centre is at (0.5, 0.5).
 * @param {Picture} picture
 * @param {number} margin
 */
function drawLines(picture, margin) {
  const { width, height, has_cells } = picture;
  const inset = has_cells ? 0.08 : 0.5;
  /** @param {number} count */
  const places = (count) => (has_cells ? range(count - 1).map((index) => index + 1) : range(count).map((index) => index + 0.5));
  /** @param {number} count */
  const stars = (count) => (count < 9 || count % 2 === 0 ? [] : count < 13 ? [2.5, count - 2.5] : [3.5, count - 3.5]);
  const starPoints = stars(width).flatMap((x) => stars(height).map((y) => [x, y]));
  if (starPoints.length > 0) starPoints.push([width / 2, height / 2]);
  /** @type {(x: number, y: number, text: string) => Element} */
  const label = (x, y, text) => shape("text", { x, y, "font-size": margin * 0.55 }, text);
  const lines = find("lines", SVGSVGElement);
  lines.setAttribute("viewBox", `${-margin} ${-margin} ${width + 2 * margin} ${height + 2 * margin}`);
  lines.replaceChildren(
    ...places(width).map((x) => shape("line", { x1: x, x2: x, y1: inset, y2: height - inset })),
    ...places(height).map((y) => shape("line", { y1: y, y2: y, x1: inset, x2: width - inset })),
    ...starPoints.map(([cx, cy]) => shape("circle", { cx, cy, r: 0.09 })),
    ...range(width).map((x) => label(x + 0.5, height + margin * 0.35, letter(x))),
    ...range(height).map((y) => label(-margin * 0.4, y + 0.5, String(rowAt(picture, y)))),
  );
}

/** @param {Picture} picture */
function build(picture) {
  const { width, height } = picture;
  const margin = Math.max(width, height) * 0.04 + 0.05;
  drawLines(picture, margin);
  rows = range(height).map((y) =>
    range(width).map((x) => make("div", { id: `${letter(x)}${rowAt(picture, y)}`, role: "gridcell", tabIndex: -1 }, make("span"))),
  );
  rows[height >> 1][width >> 1].tabIndex = 0;
  byId("points").replaceChildren(...rows.map((row) => make("div", { role: "row" }, ...row)));
  byId("board").classList.toggle("cells", picture.has_cells);
  const sizes = { span: width + 2 * margin, margin, shape: (width + 2 * margin) / (height + 2 * margin) };
  for (const [name, value] of Object.entries(sizes)) byId("stage").style.setProperty(`--${name}`, String(value));
}

/**
 * @param {Picture} picture
 * @param {Marks} marks
 */
export function drawBoard(picture, marks) {
  const wanted = [picture.width, picture.height, picture.rows_up].join();
  if (wanted !== drawnShape) build(picture);
  drawnShape = wanted;
  forbidden = picture.forbidden;
  byId("board").dataset.next = picture.next_stone;
  const stones = new Map(picture.stones.map((stone) => [stone.point, stone]));
  for (const cell of rows.flat()) {
    const [stone, foul] = [stones.get(cell.id), forbidden.find(({ point }) => point === cell.id)];
    const classes = {
      point: true,
      [stone?.side ?? "empty"]: true,
      open: marks.canPlace && !stone && !foul,
      last: picture.last_move === cell.id,
      numbered: marks.hasNumbers,
      winning: picture.winning_line.includes(cell.id),
      hint: marks.hint === cell.id,
      tapped: marks.tapped === cell.id,
      forbidden: Boolean(foul),
    };
    cell.className = Object.entries(classes).flatMap(([name, holds]) => (holds ? [name] : [])).join(" ");
    cell.children[0].textContent = foul ? "×" : marks.hasNumbers && stone?.number ? String(stone.number) : "";
    const content = stone ? word("web-stone", { side: stone.side.toUpperCase(), number: stone.number }) : word("web-empty");
    cell.ariaLabel = foul?.reason ?? `${cell.id}: ${content}`;
    cell.title = foul?.reason ?? "";
  }
  showCulprits(inspected);
}

/** @param {Event} event */
const cellOf = (event) => rows.flat().find((cell) => event.target instanceof Node && cell.contains(event.target));

/** @param {HTMLElement | undefined} cell Rings the stones that make it forbidden, if it is. */
function showCulprits(cell) {
  inspected = cell;
  const lines = forbidden.find(({ point }) => point === cell?.id)?.lines ?? [];
  for (const other of rows.flat()) other.classList.toggle("culprit", lines.includes(other.id) && other.classList.contains("x"));
}

/** @param {(point: string, mustConfirm: boolean) => void} choose */
export function watchBoard(choose) {
  const grid = byId("points");
  let isTouch = false;
  grid.addEventListener("pointerdown", (event) => (isTouch = event.pointerType === "touch"));
  grid.onpointerover = (event) => showCulprits(cellOf(event));
  grid.onclick = (event) => {
    const cell = cellOf(event);
    if (cell) choose(cell.id, isTouch && cell.offsetWidth < SMALL_POINT && cell.classList.contains("open"));
  };
  grid.addEventListener("focusin", (event) => {
    const focused = cellOf(event);
    for (const cell of rows.flat()) cell.tabIndex = cell === focused ? 0 : -1;
    showCulprits(focused);
  });
  grid.onkeydown = (event) => {
    const [cell, step] = [cellOf(event), STEPS[event.key]];
    if (!cell || !(step || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    if (!step) return choose(cell.id, false);
    const y = rows.findIndex((row) => row.includes(cell));
    rows[y + step[1]]?.[rows[y].indexOf(cell) + step[0]]?.focus();
  };
}
