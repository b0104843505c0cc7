// The move list of a study. The server sends only the part of the tree that is near the cursor.

import { byId, fill, make } from "../board/elements.js";

/** Deeper variations are indented no further. */
const MOST_INDENTS = 6;

let followed = "";

/**
 * @param {OutlineEntry} entry
 * @param {(node: number) => void} goTo
 */
function entryButton({ node, text, is_current, is_mistake, is_folded }, goTo) {
  const className = is_mistake ? "mistake" : is_folded ? "quiet" : "";
  const properties = { className, ariaCurrent: String(is_current), tabIndex: is_current ? 0 : -1, onclick: () => goTo(node) };
  return make("button", { id: `${is_folded ? "fold" : "node"}-${node}`, ...properties }, text);
}

/**
 * @param {OutlineEntry[]} outline
 * @param {(node: number) => void} goTo
 */
export function drawTree(outline, goTo) {
  const tree = byId("tree");
  /** @type {HTMLElement[]} */
  const rows = [];
  for (const entry of outline) {
    const className = `indent-${Math.min(entry.indent, MOST_INDENTS)}`;
    if (entry.begins_row) rows.push(make("div", { id: `row-${entry.node}`, className }));
    rows.at(-1)?.append(entryButton(entry, goTo));
  }
  fill(tree, rows);
  // The reader may have scrolled the list, so it follows only a change.
  const current = tree.querySelector("[aria-current=true]");
  const place = `${location.hash} ${current?.id} ${outline.length}`;
  if (place === followed) return;
  followed = place;
  const top = current instanceof HTMLElement ? current.offsetTop : 0;
  const isInView = top >= tree.scrollTop && top + (current?.clientHeight ?? 0) <= tree.scrollTop + tree.clientHeight;
  if (!isInView) tree.scrollTop = top - tree.clientHeight / 2;
}
