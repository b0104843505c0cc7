// The latest changes to the plain storage, in IndexedDB, where they outlast a killed browser.

import { completionOf, openStore, resultOf } from "./database.js";

/** By then the browser has long written a change to its plain storage. */
const KEPT_MS = 24 * 3600 * 1000;

/** @typedef {{ id: string, value: string | null, revision: number }} Change `id` is its key, and `revision` its time. */

/** @type {Change[]} */
const waiting = [];

const openJournal = () => openStore("inarow-journal", "changes");

async function writeWaiting() {
  const store = await openJournal();
  for (const change of waiting.splice(0)) store.put(change);
  await completionOf(store);
}

/** @param {Change} change The plain storage has it too, so a failure here is not told. */
export function noteInJournal(change) {
  const isFirst = waiting.push(change) === 1;
  if (isFirst) writeWaiting().catch(() => waiting.splice(0));
}

/**
 * @param {number} known the revision of the plain storage
 * @returns {Promise<Change[]>} the later changes, the oldest first
 */
export async function lostChanges(known) {
  try {
    const store = await openJournal();
    /** @type {Change[]} */
    const changes = await resultOf(store.getAll());
    for (const { id, revision } of changes) {
      if (revision < known - KEPT_MS) store.delete(id);
    }
    return changes.filter(({ revision }) => revision > known).sort((one, other) => one.revision - other.revision);
  } catch {
    return [];
  }
}
