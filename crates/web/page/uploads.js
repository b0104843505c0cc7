// Files that have been opened. The browser keeps the latest, so that a reload or Back finds them.

import { ask, language } from "./server.js";
import { vocabulary, word } from "./words.js";

const STORE = "uploads";
const MOST_FILES = 20;
const READING_MS = 300_000;

/** @type {Upload | undefined} It opens even if the browser has no room to keep it. */
let latest;
/** @type {{ key: string, list: GameList } | undefined} */
let latestReading;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function openStore() {
  const opening = indexedDB.open("inarow");
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "id" });
  const database = await resultOf(opening);
  return database.transaction(STORE, "readwrite").objectStore(STORE);
}

/** @param {Upload} upload Its id must sort after earlier ones. */
export async function keepUpload(upload) {
  latest = upload;
  const store = await openStore();
  store.put(upload);
  const ids = await resultOf(store.getAllKeys());
  for (const id of ids.slice(0, -MOST_FILES)) store.delete(id);
}

/**
 * @param {string} id
 * @returns {Promise<Upload | undefined>}
 */
export async function findUpload(id) {
  if (latest?.id === id) return latest;
  const store = await openStore();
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
 * @param {string} route
 * @param {Upload} upload
 * @param {Record<string, string>} [more] parameters
 */
export function sendUpload(route, { file, parameters }, more = {}) {
  checkSize(file);
  return ask(route, file, { ...parameters, ...more }, AbortSignal.timeout(READING_MS));
}

/**
 * @param {Upload} upload
 * @returns {Promise<GameList>}
 */
export async function readUpload(upload) {
  const key = `${upload.id} ${language()}`;
  if (latestReading?.key !== key) latestReading = { key, list: await sendUpload("read", upload) };
  return latestReading.list;
}
