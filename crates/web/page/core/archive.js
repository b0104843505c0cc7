// The games played in this browser. They outlast their tables, and none is ever dropped to make room.

import { completionOf, openStore, resultOf } from "./database.js";
import { noteKeeping } from "./keeping.js";
import { forget, keysWith, recall } from "./storage.js";

/** Earlier releases kept each game under such a key of the plain storage, which holds only a few thousand. */
const EARLIER_PREFIX = "game-";

/** @typedef {{ id: string, record: GameRecord, isPlayedOn?: boolean }} KeptGame A retried game is played on too. */

/** @type {Map<string, KeptGame>} By id. It follows the database, so that reading need not wait. */
const games = new Map();
const otherTabs = new BroadcastChannel("games");
/** Whether the browser has refused the latest use of the database. */
let isArchiveBroken = false;

const openGames = () => openStore("inarow-games", "games");

/** @param {GameRecord} record */
const hasBegun = (record) => record.moves.length > 0 || Boolean(record.result);

/** @param {KeptGame} game */
function note(game) {
  if (hasBegun(game.record)) games.set(game.id, game);
  else games.delete(game.id);
}

/**
 * @param {(store: IDBObjectStore) => unknown} work
 * @returns {Promise<boolean>} whether its changes are stored
 */
async function inDatabase(work) {
  try {
    const store = await openGames();
    await Promise.all([completionOf(store), work(store)]);
    isArchiveBroken = false;
  } catch {
    isArchiveBroken = true;
  }
  noteKeeping("games", !isArchiveBroken);
  return !isArchiveBroken;
}

/** Must be done before any game is asked for. */
export async function loadGames() {
  const keys = keysWith(EARLIER_PREFIX).filter((key) => recall(key)?.moves);
  const earlier = keys.map((key) => ({ id: key.slice(EARLIER_PREFIX.length), record: recall(key) }));
  earlier.forEach(note);
  otherTabs.onmessage = ({ data }) => note(data);
  const areMoved = await inDatabase(async (store) => {
    for (const game of earlier) store.put(game);
    (await resultOf(store.getAll())).forEach(note);
  });
  if (areMoved) keys.forEach((key) => forget(key));
}

/** @param {GameRecord} record */
const dateDigits = (record) => (record.date ?? "").slice(0, 19).replace(/\D/g, "");

/**
 * The same for the same game, wherever it is stored.
 * @param {GameRecord} record
 */
export function fingerprint(record) {
  const { rules, moves, result } = record;
  // The order of an object's keys depends on the way that the record came.
  const facts = [rules.width, rules.height, rules.k, rules.rule, moves, result?.winner, result?.reason];
  let hash = 0;
  for (const character of JSON.stringify(facts)) {
    hash = (Math.imul(hash, 31) + character.charCodeAt(0)) >>> 0;
  }
  return `${dateDigits(record)}-${hash.toString(36)}`;
}

/**
 * Ids sort by date.
 * @param {string} address of the game's table
 * @param {GameRecord} record
 */
export const gameId = (address, record) => `${dateDigits(record)}-${address.slice(0, 8)}`;

/**
 * Replaces what was kept of the same game.
 * @param {KeptGame} game
 * @returns {Promise<boolean>} whether it is stored
 */
export async function keepGame(game) {
  // The tables in play are looked at again and again. A result is always written, since it may not come again.
  const isUnchanged = JSON.stringify(keptGame(game.id)) === JSON.stringify(hasBegun(game.record) ? game.record : null);
  if (isUnchanged && !game.record.result && !isArchiveBroken) return true;
  note(game);
  const isStored = await inDatabase((store) => (hasBegun(game.record) ? store.put(game) : store.delete(game.id)));
  otherTabs.postMessage(game);
  return isStored;
}

/**
 * @param {string} id
 * @returns {GameRecord | null}
 */
export const keptGame = (id) => games.get(id)?.record ?? null;

export const keptGames = () => [...games.values()];
