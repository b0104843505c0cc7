// Whether the browser stores what it is given, and for good. If it does not store it, a warning stands above every screen.

import { byId } from "../board/elements.js";

/** @typedef {"settings" | "games" | "studies" | "back-end"} Part */

/** @type {Set<Part>} Those whose latest change was refused. */
const unkept = new Set();

/**
 * @param {Part} part
 * @param {boolean} isKept
 */
export function noteKeeping(part, isKept) {
  const isNews = isKept === unkept.has(part);
  if (!isNews) return;
  if (isKept) unkept.delete(part);
  else unkept.add(part);
  byId("unkept").hidden = unkept.size === 0;
}

let hasAsked = false;

/**
 * Safari deletes a site's storage after a week without a visit, and any browser may when it is short of room. Firefox
 * puts the question to the user, so it waits until there is something to keep.
 */
export function askToKeep() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}
