// The page's controls and screens, on top of the plain elements that the board is made of too.

import { byId, make, setAttributes } from "../board/elements.js";

/**
 * @param {string} id
 * @param {string} label
 * @param {() => void} onclick
 * @param {string} className
 */
export const button = (id, label, onclick, className = "") => make("button", { id, onclick, className }, label);

/**
 * Leaves unchanged text alone, so that a screen reader does not say it again.
 * @param {string} id
 * @param {string} text
 */
export function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/**
 * @param {HTMLSelectElement} list
 * @param {Options} options
 * @param {string} [chosen] the first, unless it is among them
 */
export function offer(list, options, chosen) {
  list.replaceChildren(...options.map(([value, label]) => new Option(label, value, false, value === chosen)));
}

/**
 * @param {Record<string, () => unknown>} clicks what each element does, by its id
 * @param {AbortSignal} [signal] ends that
 */
export function onClicks(clicks, signal) {
  for (const [id, act] of Object.entries(clicks)) byId(id).addEventListener("click", act, { signal });
}

/** @param {EventTarget | null} target */
export const isTextField = (target) => target instanceof Element && target.matches("textarea, input:not([type=checkbox])");

/**
 * @param {"loading" | "home" | "game"} shown
 * @param {"table" | "study" | "puzzle"} [mode] of the game's screen
 */
export function showScreen(shown, mode) {
  for (const id of ["loading", "home", "game"]) byId(id).hidden = id !== shown;
  if (mode) setAttributes(byId("game"), { "data-mode": mode });
}
