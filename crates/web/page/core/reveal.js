// Bringing an answer into view. On a phone the panel scrolls beneath the board, and is longer than the screen.

import { byId } from "../board/elements.js";

/** @type {Map<string, unknown>} The latest news of each group of elements. */
const revealed = new Map();

/** @param {string[]} ids Where not all fit, the later ones win. */
export function reveal(...ids) {
  for (const id of ids) byId(id).scrollIntoView({ block: "nearest" });
}

/**
 * Reveals them once for each piece of news, so that the reader can scroll away again.
 * @param {unknown} news nothing if there is none
 * @param {string[]} ids
 */
export function revealNews(news, ...ids) {
  const key = ids.join();
  if (news && news !== revealed.get(key)) reveal(...ids);
  revealed.set(key, news);
}
