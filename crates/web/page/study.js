// The addresses that lead to a study, and the ways to them from other pages.

import { fingerprint, keptGame, keptGames } from "./archive.js";
import { ask, patiently } from "./server.js";
import { randomToken, recall, remember } from "./storage.js";
import { StudyPage } from "./study-page.js";
import { findUpload } from "./uploads.js";
import { vocabulary, word } from "./words.js";

/**
 * @param {string} address without its `#`
 * @param {StudyWishes} wishes for the page, once it has opened
 */
export function goToStudy(address, wishes) {
  remember(`view-#${address}`, { ...recall(`view-#${address}`, sessionStorage), ...wishes }, sessionStorage);
  if (location.hash === `#${address}`) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = address;
}

/**
 * @param {GameRecord} record It need not be one that the browser keeps.
 * @param {StudyWishes} wishes
 */
export function studyGame(record, wishes) {
  remember(`record-${fingerprint(record)}`, record, sessionStorage);
  goToStudy(`game/${fingerprint(record)}`, wishes);
}

/** @param {string} game a preset's name */
export const startStudy = (game) => goToStudy(`new/${game}/${randomToken().slice(0, 12)}`, {});

/**
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {Promise<GameRecord | null | undefined>}
 */
async function findGame(id, signal) {
  const isWanted = (/** @type {{ record: GameRecord | null }} */ { record }) => record && fingerprint(record) === id;
  const near = keptGame(id) ?? recall(`record-${id}`, sessionStorage) ?? keptGames().find(isWanted)?.record;
  if (near || !vocabulary.is_owner) return near;
  /** @type {GameList} */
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

/**
 * A study of a collection's game has that collection beside it, while the browser keeps the file.
 * @param {string} name
 * @param {AbortSignal} signal
 */
export async function showStored(name, signal) {
  /** @type {{ id: string, neighbours: Neighbours } | null} */
  const source = recall(`source-${name}`);
  const upload = source ? await findUpload(source.id) : undefined;
  const collection = upload && source ? { upload, neighbours: source.neighbours } : {};
  await StudyPage.open({ request: { study: name }, ...collection }, [], signal);
}
