// The games played in this browser. They outlast their tables.

import { keysWith, recall, remember } from "./storage.js";

const PREFIX = "game-";
/** Beyond this many, the oldest go. */
const MOST_GAMES = 1000;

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
 * Replaces what was kept of the same game.
 * @param {string} address of its table
 * @param {GameRecord} record
 * @returns {string} the game's id. Ids sort by date.
 */
export function keepGame(address, record) {
  const id = `${dateDigits(record)}-${address.slice(0, 8)}`;
  if (record.moves.length === 0 && !record.result) {
    localStorage.removeItem(PREFIX + id);
    return id;
  }
  if (!keptGame(id)) {
    for (const key of keysWith(PREFIX).sort().slice(0, 1 - MOST_GAMES)) localStorage.removeItem(key);
  }
  remember(PREFIX + id, record);
  return id;
}

/**
 * @param {string} id
 * @returns {GameRecord | null}
 */
export const keptGame = (id) => recall(PREFIX + id);

/** @returns {{ id: string, record: GameRecord }[]} */
export const keptGames = () => keysWith(PREFIX).map((key) => ({ id: key.slice(PREFIX.length), record: recall(key) }));
