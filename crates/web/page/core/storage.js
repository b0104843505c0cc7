// What the browser remembers. Each thing has a key of its own, so that tabs do not overwrite each other.

import { noteKeeping } from "./keeping.js";
import { lostChanges, noteInJournal } from "./journal.js";

/** The key for the time of the latest change, by which the journal tells what the browser has lost. */
const REVISION = "revision";

/** One of the browser's plain storages. What that refuses lasts as long as the page. */
class Shelf {
  /** @type {Map<string, string | null>} */
  #refused = new Map();
  #storage;

  /** @param {() => Storage} storage It throws where storage is switched off. */
  constructor(storage) {
    this.#storage = storage;
  }

  /**
   * @param {string} key
   * @returns {string | null}
   */
  get(key) {
    if (this.#refused.has(key)) return this.#refused.get(key) ?? null;
    try {
      return this.#storage().getItem(key);
    } catch {
      return null;
    }
  }

  /**
   * @param {string} key
   * @param {string | null} value null removes it
   */
  set(key, value) {
    try {
      if (value === null) this.#storage().removeItem(key);
      else this.#storage().setItem(key, value);
      this.#refused.delete(key);
    } catch {
      this.#refused.set(key, value);
    }
  }

  keys() {
    const keys = new Set(this.#refused.keys());
    try {
      for (const key of Object.keys(this.#storage())) keys.add(key);
    } catch {
      // Then it has only what it was refused.
    }
    return [...keys].filter((key) => this.#refused.get(key) !== null);
  }

  get holdsAll() {
    return [...this.#refused.values()].every((value) => value === null);
  }
}

/** A browser writes its plain storage to disk only now and then, so each change also goes into a journal. */
class LastingShelf extends Shelf {
  /**
   * @param {string} key
   * @param {string | null} value
   */
  set(key, value) {
    if (this.get(key) === value) return;
    const revision = Math.max(Date.now(), Number(this.get(REVISION)) + 1);
    super.set(key, value);
    super.set(REVISION, String(revision));
    noteInJournal({ id: key, value, revision });
    noteKeeping("settings", this.holdsAll);
  }

  /** Brings back what a killed browser has lost. It must be done before anything is set. */
  async recover() {
    for (const { id, value, revision } of await lostChanges(Number(this.get(REVISION)))) {
      super.set(id, value);
      super.set(REVISION, String(revision));
    }
  }
}

export const lasting = new LastingShelf(() => localStorage);
export const ofTab = new Shelf(() => sessionStorage);

/**
 * @param {string} key
 * @param {Shelf} shelf
 * @returns {any} null if nothing is remembered, or it is damaged
 */
export function recall(key, shelf = lasting) {
  try {
    return JSON.parse(shelf.get(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @param {Shelf} shelf
 */
export const remember = (key, value, shelf = lasting) => shelf.set(key, JSON.stringify(value));

/**
 * @param {string} key
 * @param {Shelf} shelf
 */
export const forget = (key, shelf = lasting) => shelf.set(key, null);

/** @param {string} prefix */
export const keysWith = (prefix) => lasting.keys().filter((key) => key.startsWith(prefix));

/** In the form of the server's tokens. */
export function randomToken() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** This browser's secret. The server tells people apart by it, and lets a cut-off guest in again. */
export function person() {
  const secret = lasting.get("person") ?? randomToken();
  lasting.set("person", secret);
  return secret;
}
