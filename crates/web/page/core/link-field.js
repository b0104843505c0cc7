// A link in a field, with a button that copies it.

import { byId, find, make } from "../board/elements.js";
import { word } from "./words.js";

const COPIED_MS = 3000;

/** @type {{ id: string, label: string, until: number } | null} What became of the latest Copy. */
let copied = null;

/** @param {string} link Whether it leads to a file, or to this machine. */
const isLocal = (link) => /^(|localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(link).hostname);

export const pageAddress = () => location.href.replace(/[?#].*/, "");

/**
 * A server that knows only its loopback address may have been reached by a better one.
 * @param {string} link
 */
function reachable(link) {
  const { hash } = new URL(link);
  return isLocal(link) && hash ? pageAddress() + hash : link;
}

/** @param {string} link */
export const worksOnlyHere = (link) => isLocal(reachable(link));

/**
 * @param {string} id
 * @returns {string} what became of it
 */
export function copyField(id) {
  const field = byId(id);
  if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) field.select();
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
