// The browser's copies of the studies that the server does not store.

import { completionOf, openStore, resultOf } from "../core/database.js";
import { noteKeeping } from "../core/keeping.js";
import { forget, keysWith, recall, remember } from "../core/storage.js";

const PREFIX = "study-";

/** @type {Map<string, StudyCopy>} By name: those that the browser has refused, so that a backup still has them. */
const unkept = new Map();

const openCopies = () => openStore("inarow-studies", "studies");

/**
 * The tree never changes and may be large, so it is stored once, apart from the edits.
 * @param {string} name
 */
const treeId = (name) => `${name} tree`;

/**
 * @param {string} name
 * @returns {Promise<StudyCopy | undefined>}
 */
export async function findCopy(name) {
  const store = await openCopies();
  const [edits, tree] = await Promise.all([name, treeId(name)].map((id) => resultOf(store.get(id))));
  return edits && tree && { ...edits, tree: tree.text };
}

/**
 * Another tab may have kept a later one.
 * @param {StudyCopy} copy
 * @param {Pick<ListedStudy, "title" | "game" | "board">} view
 * @param {string} card
 */
async function storeCopy({ tree, ...copy }, { title, game, board }, card) {
  const store = await openCopies();
  /** @type {{ events: number } | undefined} */
  const kept = await resultOf(store.get(copy.id));
  if (kept && kept.events >= copy.events) return;
  if (!kept) store.put({ id: treeId(copy.id), text: tree });
  store.put(copy);
  await completionOf(store);
  /** @type {CopiedStudy} */
  const listed = { name: copy.id, title, game, board, edited: Date.now(), card, events: copy.events };
  remember(PREFIX + copy.id, listed);
}

/**
 * @param {StudyCopy} copy
 * @param {Pick<ListedStudy, "title" | "game" | "board">} view
 * @param {string} card
 * @returns {Promise<boolean>} whether it is stored
 */
export async function keepCopy(copy, view, card) {
  const isStored = await storeCopy(copy, view, card).then(() => true, () => false);
  if (isStored) unkept.delete(copy.id);
  else unkept.set(copy.id, copy);
  noteKeeping("studies", unkept.size === 0);
  return isStored;
}

/** @returns {Promise<Backup["studies"]>} the oldest first, with those that the browser has refused */
export async function copyTexts() {
  const listed = copiedStudies().sort((one, other) => one.edited - other.edited);
  const stored = await Promise.all(listed.filter(({ name }) => !unkept.has(name)).map(({ name }) => findCopy(name)));
  return [...stored, ...unkept.values()].flatMap((copy) => (copy ? { name: copy.id, text: copy.tree + copy.edits } : []));
}

/**
 * @param {CopiedStudy} listed
 * @param {RestoredStudy} known
 */
export const addCard = (listed, { card, events }) => remember(PREFIX + listed.name, { ...listed, card, events });

/** @param {string} name */
export async function dropCopy(name) {
  forget(PREFIX + name);
  unkept.delete(name);
  const store = await openCopies();
  for (const id of [name, treeId(name)]) store.delete(id);
  await completionOf(store);
}

/** @returns {CopiedStudy[]} */
export const copiedStudies = () => keysWith(PREFIX).map((key) => recall(key));
