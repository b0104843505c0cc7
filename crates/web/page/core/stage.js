// The board in its place on the page: the words that it is given, and the switch for its numbers.

import { byId, find } from "../board/elements.js";
import { drawGrid, watchGrid } from "../board/grid.js";
import { write } from "./dom.js";
import { recall, remember } from "./storage.js";
import { nameSidesAs, word } from "./words.js";

export { focusBoard } from "../board/grid.js";

/**
 * @param {BoardPicture} picture
 * @param {import("../board/grid.js").Marks} marks
 */
export function drawBoard(picture, marks) {
  nameSidesAs(picture);
  write("named-opening", picture.named_opening ?? "");
  drawGrid(picture, marks, word);
}

export const showsNumbers = () => find("numbers", HTMLInputElement).checked;

export function watchBoard() {
  watchGrid();
  find("numbers", HTMLInputElement).checked = Boolean(recall("numbers"));
  byId("numbers").onchange = () => remember("numbers", showsNumbers());
}
