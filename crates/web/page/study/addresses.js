// The addresses that lead to a study.

import { fingerprint, keptGame, keptGames } from "../core/archive.js";
import { ask, patiently } from "../core/ask.js";
import { ofTab, recall } from "../core/storage.js";
import { vocabulary, word } from "../core/words.js";
import { StudyPage } from "./page.js";
import { findUpload } from "./uploads.js";

/**
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {Promise<GameRecord | null | undefined>}
 */
async function findGame(id, signal) {
  const isWanted = (/** @type {{ record: GameRecord | null }} */ { record }) => record && fingerprint(record) === id;
  const near = keptGame(id) ?? recall(`record-${id}`, ofTab) ?? keptGames().find(isWanted)?.record;
  if (near || !vocabulary.is_owner) return near;
  const { games } = await patiently(() => ask("history"), signal);
  return games.find(isWanted)?.record;
}

/**
 * @param {string} id of a game that this browser keeps, or a game's fingerprint
 * @param {boolean} isTableClosed
 * @param {AbortSignal} signal
 */
export async function showGame(id, isTableClosed, signal) {
  const record = await findGame(id, signal);
  if (!record) throw new Error(word("web-game-not-kept"));
  await StudyPage.open({ request: { record } }, isTableClosed ? [word("table-closed")] : [], signal);
}

/**
 * @param {string} id
 * @param {number} number of the game in the file, from 1
 * @param {AbortSignal} signal
 */
export async function showFile(id, number, signal) {
  const upload = await findUpload(id);
  if (!upload) throw new Error(word("web-file-not-kept"));
  if (!Number.isInteger(number) || number < 1) throw new Error(word("web-broken-link"));
  await StudyPage.open({ request: { collection: id, number }, upload }, [], signal);
}

/**
 * @param {string} game
 * @param {string} seed
 * @param {AbortSignal} signal
 */
export const showBlank = (game, seed, signal) => StudyPage.open({ request: { game, seed } }, [], signal);

/** @param {AbortSignal} signal The address itself holds the game. */
export const showLinked = (signal) => StudyPage.open({ request: { link: location.hash } }, [], signal);

/**
 * A study of a collection's game has that collection beside it, while the browser keeps the file.
 * @param {string} name
 * @param {AbortSignal} signal
 */
export async function showStored(name, signal) {
  /** @type {{ id: string, neighbours: Neighbours } | null} */
  const source = recall(`source-${name}`);
  const upload = source ? await findUpload(source.id).catch(() => undefined) : undefined;
  const collection = upload && source ? { upload, neighbours: source.neighbours } : {};
  await StudyPage.open({ request: { study: name }, ...collection }, source && !upload ? [word("web-collection-gone")] : [], signal);
}
