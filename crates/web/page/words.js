// The labels, which come from the same messages as the terminals'.

import { ask } from "./server.js";

/** @type {Vocabulary} */
export let vocabulary;

/**
 * @param {string} key written out whole at each call, where a test finds it
 * @param {Record<string, string | number>} values
 */
export function word(key, values = {}) {
  return (vocabulary.words[key] ?? key).replace(/\{\$(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {unknown} error from `ask` */
export function explain(error) {
  return error instanceof TypeError || !(error instanceof Error) ? word("web-unreachable") : error.message;
}

export async function loadWords() {
  vocabulary = await ask("words");
  document.documentElement.lang = vocabulary.lang === "zh" ? "zh-Hans" : "en";
  document.title = word("title");
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = word(element.getAttribute("data-word") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = word(element.getAttribute("data-label") ?? "");
    element.setAttribute("aria-label", label);
    if (element instanceof HTMLButtonElement) element.title = label;
  }
}
