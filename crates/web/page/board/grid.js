// The board: a grid of points for the mouse, the keys and screen readers.

import { byId, fill, find, make, setAttributes } from "./elements.js";
import { boardLines, letter, range, rowAt } from "./lines.js";
import { signsByPoint } from "./signs.js";

/** Under this many pixels, a finger may miss a point, so a tap must be confirmed. */
const SMALL_POINT = 44;
/** @type {Record<string, [number, number] | undefined>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** What a point of each class shows. The first that applies counts. */
const SYMBOLS = { forbidden: "×", threatened: "!", mistaken: "?", offered: "5" };

/** @typedef {import("./signs.js").Word} Word */

/**
 * @typedef {object} Marks
 * @property {boolean} [canPlace]
 * @property {Side} [nextStone] if it is not the position's
 * @property {boolean} [hasNumbers]
 * @property {boolean} [takesArrows] whether they choose a point. With Shift they always do.
 * @property {import("./signs.js").Signs} [signs]
 * @property {string | null} [hint]
 * @property {string[]} [threatening] the stones that the coach warns of
 * @property {string[]} [threatened] the vacant points that it warns of
 * @property {string | null} [mistaken] the move that it finds fault with
 * @property {string | null} [tapped] a point that waits for a second tap
 * @property {string | null} [pending] a move that is yet to be acknowledged
 * @property {(point: string, mustConfirm: boolean) => void} [choose]
 */

/** @type {HTMLElement[][]} The points as drawn, from the top. */
let rows = [];
let drawnShape = "";
/** @type {Picture["forbidden"]} */
let forbidden = [];
/** @type {Marks["choose"]} */
let choose;
let takesArrows = false;
let nextStone = "x";
/** @type {HTMLElement | undefined} The point under the pointer or the focus. */
let inspected;

/** @param {BoardPicture} picture */
function build(picture) {
  const { width, height } = picture;
  const columnNames = range(width).map(letter);
  const rowNames = range(height).map((place) => String(rowAt(picture, place)));
  const lines = find("lines", SVGSVGElement);
  lines.setAttribute("viewBox", `0 0 ${width} ${height}`);
  lines.replaceChildren(boardLines(picture));
  byId("column-names").replaceChildren(...columnNames.map((name) => make("span", {}, name)));
  byId("row-names").replaceChildren(...rowNames.map((name) => make("span", {}, name)));
  rows = rowNames.map((row) =>
    columnNames.map((column) => make("div", { id: column + row, role: "gridcell", tabIndex: -1 }, make("span"))),
  );
  rows[height >> 1][width >> 1].tabIndex = 0;
  byId("points").replaceChildren(...rows.map((row) => make("div", { role: "row" }, ...row)));
  byId("board").classList.toggle("cells", picture.has_cells);
  document.body.style.setProperty("--columns", String(width));
  document.body.style.setProperty("--rows", String(height));
}

/**
 * @param {Stone | undefined} stone
 * @param {boolean} isPending
 * @param {Word} word
 */
function contentOf(stone, isPending, word) {
  if (!stone) return isPending ? word("web-pending") : word("web-empty");
  const side = stone.side === "x" ? word("side-x") : word("side-o");
  return stone.number ? word("web-stone", { side, number: stone.number }) : side;
}

/**
 * @param {BoardPicture} picture
 * @param {Marks} marks
 * @param {Word} word
 */
export function drawGrid(picture, marks, word) {
  const wanted = [picture.width, picture.height, picture.rows_up].join();
  if (wanted !== drawnShape) build(picture);
  drawnShape = wanted;
  forbidden = picture.forbidden;
  choose = marks.choose;
  takesArrows = Boolean(marks.takesArrows);
  nextStone = marks.nextStone ?? picture.next_stone;
  setAttributes(byId("points"), { "aria-label": takesArrows ? word("web-board") : word("web-board-stepping") });
  const signs = marks.signs && signsByPoint(marks.signs, word);
  const stones = new Map(picture.stones.map((stone) => [stone.point, stone]));
  for (const cell of rows.flat()) {
    const stone = stones.get(cell.id);
    const foul = forbidden.find(({ point }) => point === cell.id);
    const sign = signs?.get(cell.id);
    const isBarred = picture.barred.includes(cell.id);
    const isOffered = picture.offers.includes(cell.id);
    // A lesson shows what is forbidden to X on O's turn too.
    const isClosed = Boolean(stone) || isBarred || (Boolean(foul) && picture.next_stone === "x");
    const classes = {
      ...sign?.classes,
      point: true,
      [stone?.side ?? "empty"]: true,
      open: marks.canPlace && !isClosed,
      barred: isBarred,
      offered: isOffered,
      last: picture.last_move === cell.id,
      numbered: marks.hasNumbers,
      winning: picture.winning_line.includes(cell.id),
      threatening: marks.threatening?.includes(cell.id),
      threatened: marks.threatened?.includes(cell.id),
      mistaken: marks.mistaken === cell.id,
      hint: marks.hint === cell.id,
      tapped: marks.tapped === cell.id,
      pending: marks.pending === cell.id && !isClosed,
      forbidden: Boolean(foul),
    };
    const number = marks.hasNumbers && stone?.number ? String(stone.number) : "";
    const symbol = Object.entries(SYMBOLS).find(([name]) => Reflect.get(classes, name))?.[1];
    const text = sign?.text || symbol || number;
    const said = [...(sign?.words ?? [])];
    if (classes.threatened) said.push(word("web-threatened"));
    if (isOffered) said.push(word("web-offered"));
    if (isBarred && !stone) said.push(word("web-barred"));
    setAttributes(cell, {
      class: Object.entries(classes).flatMap(([name, holds]) => (holds ? [name] : [])).join(" "),
      "aria-label": [foul?.reason ?? `${cell.id}: ${contentOf(stone, classes.pending, word)}`, ...said].join(", "),
      title: [...(foul ? [foul.reason] : []), ...said].join("\n"),
    });
    if (sign || classes.pending || classes.tapped || cell.matches(":hover, :focus")) tellNextStone(cell);
    if (cell.children[0].textContent !== text) cell.children[0].textContent = text;
    if (sign?.shapes.length || cell.children.length > 1) fill(cell, [make("span", {}, text), ...(sign?.shapes ?? [])]);
  }
  showCulprits(inspected);
}

/**
 * Only a point that shows the next stone is told whose it is. Telling the board would restyle all of them at each move.
 * @param {HTMLElement | undefined} cell
 */
function tellNextStone(cell) {
  if (cell) setAttributes(cell, { "data-next": nextStone });
}

/** @param {string | null} [point] Without it, the one that had the focus last. */
export function focusBoard(point) {
  rows.flat().find((cell) => (point ? cell.id === point : cell.tabIndex === 0))?.focus({ preventScroll: true });
}

/** @param {Event} event */
const cellOf = (event) => rows.flat().find((cell) => event.target instanceof Node && cell.contains(event.target));

/** @param {HTMLElement | undefined} cell Rings the stones that make it forbidden, if it is. */
function showCulprits(cell) {
  inspected = cell;
  const lines = forbidden.find(({ point }) => point === cell?.id)?.lines ?? [];
  for (const other of rows.flat()) {
    other.classList.toggle("culprit", lines.includes(other.id) && other.classList.contains("x"));
  }
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const cell = cellOf(event);
  const step = STEPS[event.key];
  // Alt with an arrow is the browser's Back and Forward.
  if (!cell || event.altKey || event.metaKey) return;
  if (step && (takesArrows || event.shiftKey)) {
    event.preventDefault();
    const y = rows.findIndex((row) => row.includes(cell));
    rows[y + step[1]]?.[rows[y].indexOf(cell) + step[0]]?.focus();
  } else if (event.key === "Enter" || event.key === " ") {
    event.preventDefault();
    // The key may still be down from the button that sent the focus here.
    if (!event.repeat) choose?.(cell.id, false);
  }
}

export function watchGrid() {
  const grid = byId("points");
  let isTouch = false;
  grid.onpointerdown = (event) => {
    isTouch = event.pointerType === "touch";
  };
  grid.onpointerover = (event) => showCulprits(cellOf(event));
  for (const type of ["pointerover", "focusin"]) grid.addEventListener(type, (event) => tellNextStone(cellOf(event)));
  grid.onclick = (event) => {
    const cell = cellOf(event);
    if (cell) choose?.(cell.id, isTouch && cell.offsetWidth < SMALL_POINT && cell.classList.contains("open"));
  };
  grid.addEventListener("focusin", (event) => {
    const focused = cellOf(event);
    for (const cell of rows.flat()) cell.tabIndex = cell === focused ? 0 : -1;
    showCulprits(focused);
  });
  grid.onkeydown = onKey;
}
