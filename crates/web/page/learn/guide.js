// The rules of a game, in a dialog.

import { byId, fill, find, make, shape } from "../board/elements.js";
import { letter } from "../board/lines.js";
import { thumbnail } from "../board/thumbnail.js";
import { ask } from "../core/ask.js";
import { write } from "../core/dom.js";
import { explain, word } from "../core/words.js";

/** @typedef {{ size: string, k: string, rule: string, opening: string }} WantedRules */

/**
 * @param {Sketch} sketch
 * @param {boolean} has_cells
 */
function figure({ caption, rows: given }, has_cells) {
  // A single row needs its neighbours to look like a part of a board.
  const vacant = ".".repeat(given[0].length);
  const rows = given.length > 1 || has_cells ? given : [vacant, ...given, vacant];
  const cells = rows.flatMap((row, y) => [...row].map((sign, x) => ({ sign, x, y })));
  /** @type {Record<string, Side | undefined>} */
  const sides = { X: "x", O: "o" };
  const stones = cells.flatMap(({ sign, x, y }) => {
    const side = sides[sign];
    return side ? [{ point: `${letter(x)}${y + 1}`, side, number: 0 }] : [];
  });
  const drawing = thumbnail({ width: rows[0].length, height: rows.length, has_cells, rows_up: false, stones });
  for (const { x, y } of cells.filter(({ sign }) => sign === "*")) {
    drawing.append(shape("text", { x: x + 0.5, y: y + (has_cells ? 0.95 : 1.15) }, new Text("*")));
  }
  const element = make("figure", {}, drawing, make("figcaption", {}, caption));
  element.style.setProperty("--columns", String(rows[0].length));
  return element;
}

/** @param {WantedRules} wanted */
export async function showGuide(wanted) {
  const dialog = find("guide", HTMLDialogElement);
  byId("guide-close").onclick = () => dialog.close();
  try {
    const { title, has_cells, passages } = await ask("rules", undefined, wanted);
    write("guide-title", title);
    const parts = passages.flatMap(({ text, sketches }) => [
      make("p", {}, text),
      make("div", { className: "sketches" }, ...sketches.map((sketch) => figure(sketch, has_cells))),
    ]);
    byId("passages").replaceChildren(...parts);
  } catch (error) {
    write("guide-title", word("menu-rules"));
    fill(byId("passages"), [make("p", { className: "error" }, explain(error))]);
  }
  if (!dialog.open) dialog.showModal();
}

/** @param {{ width: number, height: number, k: number, rule: string, opening?: string }} game */
export const showGuideOf = ({ width, height, k, rule, opening = "" }) => showGuide({ size: `${width}x${height}`, k: String(k), rule, opening });
