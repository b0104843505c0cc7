// A clerk's store in IndexedDB: a list of changes, each of which replaces an item or adds to it.
//
// A request is answered inside one transaction, which first brings the clerk up to date and then stores what it has
// changed. The browser runs these one at a time, so the tabs need no other lock, and a kill tears nothing.

import { completionOf, openStore, resultOf } from "../../../web/page/core/database.js";

/** The id of the entry that tells this list from one that the browser has deleted. */
const MARK = 0;

/** @typedef {{ id: number, name: string, start: number, bytes: Uint8Array | undefined, date: number }} StoredEntry */

export class Ledger {
  #clerk;
  /** @type {string | undefined} */
  #mark;
  /** The id of the latest entry that the clerk knows. */
  #latest = MARK;
  /** @type {Map<string, number[]>} By name: the entries that make up each item. */
  #ids = new Map();

  /** @param {import("built/clerk.js").Clerk} clerk */
  constructor(clerk) {
    this.#clerk = clerk;
  }

  /**
   * The work is done even if the browser refuses its storage. What it changes is then stored by a later turn.
   * @param {() => string} work
   * @returns {Promise<FromClerk>}
   */
  async inTurn(work) {
    const store = await this.#catchUp().catch(() => null);
    const text = work();
    const saving = store ? await this.#save(store).catch(() => null) : null;
    return { text, saving: saving ?? "refused" };
  }

  async #catchUp() {
    const store = await openStore("inarow-offline", "entries");
    const mark = (await resultOf(store.get(MARK)))?.mark;
    if (mark === undefined || mark !== this.#mark) this.#startOver(store, mark);
    /** @type {StoredEntry[]} */
    const entries = await resultOf(store.getAll(IDBKeyRange.lowerBound(this.#latest, true)));
    for (const entry of entries) {
      this.#clerk.apply(entry.name, entry.start, entry.bytes, entry.date);
      this.#note(entry);
    }
    return store;
  }

  /**
   * The list is not the one that the clerk knows. If the browser has deleted that, the clerk still has its content.
   * @param {IDBObjectStore} store
   * @param {string | undefined} mark
   */
  #startOver(store, mark) {
    this.#clerk.note_lost();
    this.#latest = MARK;
    this.#ids.clear();
    this.#mark = mark ?? crypto.getRandomValues(new Uint32Array(2)).join();
    if (mark === undefined) store.put({ id: MARK, mark: this.#mark });
  }

  /** @param {StoredEntry} entry */
  #note({ id, name, start }) {
    const ids = start === 0 ? [] : (this.#ids.get(name) ?? []);
    ids.push(id);
    this.#ids.set(name, ids);
    this.#latest = id;
  }

  /**
   * @param {IDBObjectStore} store
   * @returns {Promise<Saving>}
   */
  async #save(store) {
    const entries = this.#clerk.unsaved().map((entry, index) => {
      const { name, start, bytes, date } = entry;
      entry.free();
      return { id: this.#latest + 1 + index, name, start, bytes, date };
    });
    for (const entry of entries) {
      store.put(entry);
      if (entry.start === 0) this.#ids.get(entry.name)?.forEach((obsolete) => store.delete(obsolete));
    }
    await completionOf(store);
    entries.forEach((entry) => this.#note(entry));
    this.#clerk.note_saved();
    return entries.length > 0 ? "stored" : "none";
  }
}
