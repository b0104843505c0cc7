// Whether the browser stores what it is given. If it does not, a warning stands above every screen.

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
