// The labels, which come from the same messages as the terminals'.

import { Unreachable, ask } from "./server.js";

/** @type {Vocabulary} */
export let vocabulary;

/**
 * @param {string} key written out whole at each call, where a test finds it
 * @param {Record<string, string | number>} values
 */
export function word(key, values = {}) {
  return (vocabulary.words[key] ?? key).replace(/\{\$(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * Nothing for no error, or for one that is no longer true.
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof Unreachable) return error.isOver() ? "" : word("web-unreachable");
  return error instanceof Error ? error.message : "";
}

export async function loadWords() {
  vocabulary = await ask("words");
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

/** @param {number} time in milliseconds since 1970 */
export const dateAndTime = (time) => new Date(time).toLocaleString(vocabulary.lang, { dateStyle: "medium", timeStyle: "short" });
