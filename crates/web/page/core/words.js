// The labels, which come from the same messages as the terminals'.

import { Unreachable, ask } from "./ask.js";

/** @type {Welcome} */
export let vocabulary;
/** Whether the board on the screen is too small for the sides' usual names. */
let isBoardSmall = false;

/**
 * @param {string} key written out whole at each call, where a test finds it
 * @param {Record<string, string | number>} values
 */
export function word(key, values = {}) {
  const text = (isBoardSmall && vocabulary.small_board_words[key]) || (vocabulary.words[key] ?? key);
  return text.replace(/\{\$(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * Nothing for no error, or for one that is no longer true.
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof Unreachable) return error.isOver() ? "" : word("web-unreachable");
  return error instanceof Error ? error.message : "";
}

/**
 * @param {Side} side
 * @returns {string} its name on the board that is on the screen
 */
export const sideName = (side) => (side === "x" ? word("side-x") : word("side-o"));

/** @param {boolean} isSmall */
function noteBoard(isSmall) {
  if (isSmall === isBoardSmall) return;
  isBoardSmall = isSmall;
  writeLabels();
}

/** @param {BoardPicture} picture The labels are to call the sides what it does. */
export const nameSidesAs = ({ side_names }) => noteBoard(side_names[0] !== vocabulary.words["side-x"]);

/** For a screen with no one board. */
export const nameSidesAsUsual = () => noteBoard(false);

export async function loadWords() {
  vocabulary = await ask("words");
  writeLabels();
}

function writeLabels() {
  document.documentElement.lang = vocabulary.lang === "zh" ? "zh-Hans" : "en";
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = word(element.getAttribute("data-word") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = word(element.getAttribute("data-label") ?? "");
    element.setAttribute("aria-label", label);
    if (element.matches("button, a")) element.setAttribute("title", label);
    if (element.matches("textarea, input")) element.setAttribute("placeholder", label);
  }
}

/** Whether the person's games, studies and progress are stored nowhere but in this browser. */
export const isWorkOnlyHere = () => !(vocabulary.is_owner && vocabulary.has_host);

/** @param {number} time in milliseconds since 1970 */
export const dateAndTime = (time) => new Date(time).toLocaleString(vocabulary.lang, { dateStyle: "medium", timeStyle: "short" });
