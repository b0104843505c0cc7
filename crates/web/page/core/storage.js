// What the browser remembers. Each thing has a key of its own, so that tabs do not overwrite each other.

/**
 * @param {string} key
 * @param {Storage} storage
 * @returns {any} null if nothing is remembered, or it is damaged
 */
export function recall(key, storage = localStorage) {
  try {
    return JSON.parse(storage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @param {Storage} storage
 */
export const remember = (key, value, storage = localStorage) => storage.setItem(key, JSON.stringify(value));

/** @param {string} prefix */
export const keysWith = (prefix) => Object.keys(localStorage).filter((key) => key.startsWith(prefix));

/** In the form of the server's tokens. */
export function randomToken() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** This browser's secret. The server tells people apart by it, and lets a cut-off guest in again. */
export function person() {
  const secret = localStorage.getItem("person") ?? randomToken();
  localStorage.setItem("person", secret);
  return secret;
}
