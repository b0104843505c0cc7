// Files that have been opened. The browser keeps the latest, so that a reload or Back finds them, and every collection
// of which a game has a study.

import { ask } from "../core/ask.js";
import { openStore, resultOf } from "../core/database.js";
import { keysWith, recall } from "../core/storage.js";
import { vocabulary, word } from "../core/words.js";

const MOST_FILES = 20;
const READING_MS = 300_000;

/** @type {Upload | undefined} It opens even if the browser has no room to keep it. */
let latest;

const openUploads = () => openStore("inarow", "uploads");

/** @param {Upload} upload Its id must sort after earlier ones. */
export async function keepUpload(upload) {
  latest = upload;
  const store = await openUploads();
  store.put(upload);
  const ids = await resultOf(store.getAllKeys());
  const studied = keysWith("source-").map((key) => recall(key)?.id);
  for (const id of ids.slice(0, -MOST_FILES)) {
    if (!studied.includes(id)) store.delete(id);
  }
}

/**
 * @param {string} id
 * @returns {Promise<Upload | undefined>}
 */
export async function findUpload(id) {
  if (latest?.id === id) return latest;
  const store = await openUploads();
  return resultOf(store.get(id));
}

/**
 * The server would refuse it too, but a browser that is still sending may not hear why.
 * @param {Blob} file
 */
export function checkSize(file) {
  const limit = vocabulary.most_file_bytes;
  if (file.size > limit) throw new Error(word("file-too-large", { limit: limit / 2 ** 20 }));
}

/**
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {Upload} upload
 * @param {Record<string, string>} [more] parameters
 */
export function sendUpload(route, { file, parameters }, more = {}) {
  checkSize(file);
  return ask(route, file, { ...parameters, ...more }, AbortSignal.timeout(READING_MS));
}
