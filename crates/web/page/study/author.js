// This tab as the author of its edits. It undoes its own, and those of tabs and programs that had left when it came.

import { randomToken } from "../core/storage.js";

const author = randomToken().slice(0, 16);
const rollCall = new BroadcastChannel("study-authors");
/** @type {Set<string>} The authors of the other tabs that have answered. */
const present = new Set();

rollCall.onmessage = (/** @type {MessageEvent} */ { data }) => {
  if (data.asks) rollCall.postMessage({ author });
  else present.add(data.author);
};

/** Asks which tabs are still open. */
export function callTheRoll() {
  present.clear();
  rollCall.postMessage({ asks: true });
}

/** @param {string[]} earlierAuthors those who had edited the study when it was opened */
export const handOf = (earlierAuthors) => ({ author, inherited: earlierAuthors.filter((other) => !present.has(other)) });
