// The browser's copies of the studies that the server does not store.

import { completionOf, openStore, resultOf } from "./database.js";
import { keysWith, recall, remember } from "./storage.js";

const PREFIX = "study-";

const openCopies = () => openStore("inarow-studies", "studies");

/**
 * @param {string} name
 * @returns {Promise<StudyCopy | undefined>}
 */
export const findCopy = async (name) => resultOf((await openCopies()).get(name));

/**
 * Another tab may have kept a later one.
 * @param {StudyCopy} copy
 * @param {StudyView} view
 */
export async function keepCopy(copy, { title, game, board }) {
  const store = await openCopies();
  /** @type {StudyCopy | undefined} */
  const kept = await resultOf(store.get(copy.id));
  if (kept && kept.events >= copy.events) return;
  store.put(copy);
  await completionOf(store);
  /** @type {ListedStudy} */
  const listed = { name: copy.id, title, game, board, edited: Date.now() };
  remember(PREFIX + copy.id, listed);
}

/** @param {string} name */
export async function dropCopy(name) {
  localStorage.removeItem(PREFIX + name);
  await resultOf((await openCopies()).delete(name));
}

/** @returns {ListedStudy[]} */
export const copiedStudies = () => keysWith(PREFIX).map((key) => recall(key));
