// The page of a game that is not at a table: a finished one, or one from a file.

import { fingerprint, keptGame } from "./archive.js";
import { drawPanel } from "./panel.js";
import { playerRows } from "./players.js";
import { onSeats } from "./seats.js";
import { ask, patiently } from "./server.js";
import { drawSharing } from "./sharing.js";
import { findUpload, readUpload } from "./uploads.js";
import { Viewer } from "./viewer.js";
import { explain, vocabulary, word } from "./words.js";

/**
 * @param {Omit<ShownGame, "picture">} game
 * @param {string[]} notes
 * @param {AbortSignal} signal
 */
async function show(game, notes, signal) {
  // A game from a file may be anyone's.
  const own = String(!game.source);
  /** @type {Picture} */
  const picture = await patiently(() => ask("view", game.record, { own }), signal);
  const draw = () => {
    viewer.draw();
    drawSharing(null);
    drawPanel({
      status: viewer.place ?? picture.result,
      players: playerRows(game.record, picture),
      messages: [explain(viewer.error), ...notes],
      actions: [...viewer.reviewButtons(), ...viewer.playOnButtons()],
    });
  };
  const viewer = new Viewer({ ...game, picture }, draw, signal);
  await viewer.restore();
  signal.throwIfAborted();
  draw();
  // An answer from the server may mean that an error is no longer true.
  onSeats(draw, signal);
}

/**
 * @param {string} id
 * @param {AbortSignal} signal
 */
async function findInHistory(id, signal) {
  /** @type {GameList} */
  const { games } = vocabulary.is_owner ? await patiently(() => ask("history"), signal) : { games: [] };
  return games.find(({ record }) => record && fingerprint(record) === id)?.record;
}

/**
 * @param {string} id of a game that this browser keeps, or the fingerprint of one in the owner's history
 * @param {boolean} isTableClosed
 * @param {AbortSignal} signal
 */
export async function showGame(id, isTableClosed, signal) {
  const record = keptGame(id) ?? (await findInHistory(id, signal));
  if (!record) throw new Error(word("web-game-not-kept"));
  await show({ record }, isTableClosed ? [word("table-closed")] : [], signal);
}

/**
 * @param {string} id
 * @param {number} number of the game in the file, from 1
 * @param {AbortSignal} signal
 */
export async function showFile(id, number, signal) {
  const upload = await findUpload(id);
  if (!upload) throw new Error(word("web-file-not-kept"));
  const { games } = await patiently(() => readUpload(upload), signal);
  const { record, comments, notes } = games[number - 1] ?? {};
  if (!record) throw new Error(word("web-game-not-kept"));
  await show({ record, comments, source: { upload, number, count: games.length } }, notes, signal);
}
