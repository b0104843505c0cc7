// Which page an address stands for. Each page lives until its signal is aborted.
//
// #TOKEN is a table, #puzzle/N a puzzle, #game/ID a stored game, #file/ID/N a game of an opened file, #new/GAME/SEED the
// empty board, #study/NAME a stored study, and #sgf/CODE a game that the address itself holds. A table shows only its
// token for spectators in the address bar.

import { nameTab } from "./core/attention.js";
import { showScreen } from "./core/dom.js";
import { word } from "./core/words.js";
import { showHome } from "./home/page.js";
import { showPuzzle } from "./learn/puzzle.js";
import { showBlank, showFile, showGame, showLinked, showStored } from "./study/addresses.js";
import { SeatLost, showTable } from "./table/page.js";

let leaving = new AbortController();

function leavePage() {
  leaving.abort();
  leaving = new AbortController();
  nameTab("");
  return leaving.signal;
}

/** @param {AbortSignal} signal */
async function open(signal) {
  const [kind, id, detail] = location.hash.slice(1).split("/");
  // A link that was pasted from a sentence may have brought its full stop.
  const [token] = /^[0-9a-f]{32}/.exec(kind.toLowerCase()) ?? [];
  if (token) return showTable(token, signal);
  if (kind === "game") return showGame(id, detail === "closed", signal);
  if (kind === "file") return showFile(id ?? "", Number(detail), signal);
  if (kind === "new" && detail) return showBlank(id, detail, signal);
  if (kind === "study" && id) return showStored(decodeURIComponent(id), signal);
  if (kind === "sgf") return showLinked(signal);
  if (kind === "puzzle") return showPuzzle(id, signal);
  showHome(kind ? new Error(word("web-broken-link")) : null, signal);
}

/** Shows the page of the present address anew. What is on the screen stays until it is ready. */
export async function showPage() {
  const signal = leavePage();
  try {
    await open(signal);
  } catch (error) {
    if (signal.aborted) return;
    if (error instanceof SeatLost) showPage();
    else showHome(error, leavePage());
  }
}

/** Clears the way for another page. */
export function clearScreen() {
  leavePage();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  showScreen("loading");
  scrollTo(0, 0);
}
