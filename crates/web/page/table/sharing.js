// A table's links, and the player's name.

import { byId, fill, find, make } from "../board/elements.js";
import { word } from "../core/words.js";

const COPIED_MS = 3000;

/** @type {{ id: string, label: string, until: number } | null} What became of the latest Copy. */
let copied = null;

/** @param {string} link */
const isLoopback = (link) => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(link).hostname);

/**
 * A server that knows only its loopback address may have been reached by a better one.
 * @param {string} link
 */
const reachable = (link) => (isLoopback(link) ? location.origin + location.pathname + new URL(link).hash : link);

/** @param {string} link */
export const worksOnlyHere = (link) => isLoopback(reachable(link));

/**
 * @param {string} id
 * @returns {string} what became of it
 */
export function copyField(id) {
  find(id, HTMLInputElement).select();
  // The clipboard's newer interface is missing on plain http, which is how a local network is reached.
  return document.execCommand("copy") ? word("web-copied") : word("web-not-copied");
}

/** @param {string} id of the link's field */
function copy(id) {
  const label = copyField(id);
  copied = { id, label, until: performance.now() + COPIED_MS };
  byId(`copy-${id}`).textContent = label;
  byId(`copy-${id}`).focus();
}

/**
 * @param {string} id
 * @param {string} label
 * @param {string} link
 */
export function linkField(id, label, link) {
  const onfocus = () => find(id, HTMLInputElement).select();
  const field = make("input", { id, defaultValue: reachable(link), readOnly: true, onfocus });
  const outcome = copied?.id === id && performance.now() < copied.until ? copied.label : word("web-copy");
  const copyButton = make("button", { id: `copy-${id}`, ariaLive: "polite", onclick: () => copy(id) }, outcome);
  return make("div", { id: `link-${id}`, className: "link" }, make("label", { htmlFor: id }, label), field, copyButton);
}

/**
 * @param {SeenTable | null} live
 * @param {HTMLElement[]} [buttons] that act on the links
 */
export function drawSharing(live, buttons = []) {
  byId("sharing").hidden = !live?.table.needs_consent;
  if (!live) return;
  const { invitation, spectators } = live.links;
  const invitations = invitation ? [linkField("invitation", word("web-invitation"), invitation)] : [];
  fill(byId("links"), [...invitations, linkField("spectators", word("web-spectators"), spectators)]);
  fill(byId("link-actions"), buttons);
  byId("only-here").hidden = !worksOnlyHere(spectators);
  byId("naming").hidden = !live.table.is_yours.includes(true);
}

/**
 * @param {(name: string) => void} rename
 * @param {AbortSignal} signal
 */
export function watchName(rename, signal) {
  const field = find("name", HTMLInputElement);
  field.value = localStorage.getItem("name") ?? "";
  field.addEventListener("input", () => localStorage.setItem("name", field.value), { signal });
  field.addEventListener("change", () => rename(field.value), { signal });
}
