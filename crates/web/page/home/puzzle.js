// The home page's puzzle. A tap on its board opens it with that move ready to be played.

import { byId, fill } from "../board/elements.js";
import { pointAt, thumbnail } from "../board/thumbnail.js";
import { write } from "../core/dom.js";
import { goToPuzzle } from "../learn/puzzle.js";

/** @param {PuzzleView | null} puzzle */
export function drawPuzzle(puzzle) {
  write("home-puzzle-title", puzzle?.title ?? "");
  write("home-puzzle-task", puzzle?.task ?? "");
  write("home-puzzle-progress", puzzle?.solved ? puzzle.progress : "");
  byId("quick-puzzles").onclick = () => (location.hash = "puzzle");
  if (!puzzle) return;
  fill(byId("home-puzzle-board"), [thumbnail(puzzle.board)]);
  byId("home-puzzle-board").onclick = (event) => goToPuzzle(puzzle.number, pointAt(puzzle.board, byId("home-puzzle-board"), event));
}
