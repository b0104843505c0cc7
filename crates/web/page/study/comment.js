// The comment of the position that is shown. What is typed is sent once the keys rest, and the browser keeps it
// until the server has it.

import { find } from "../board/elements.js";
import { forget, recall, remember } from "../core/storage.js";

const PAUSE_MS = 300;

/**
 * @typedef {object} Typed
 * @property {Cursor} cursor
 * @property {string} text
 * @property {string} replaces the lines that the writer has seen. Any others are another tab's, and stay.
 * @property {boolean} [isSent]
 * @property {boolean} [isRefused]
 */

export class CommentField {
  #page;
  #field = find("comment", HTMLTextAreaElement);
  /** @type {Typed | null} */
  #unsaved = null;
  /** @type {Typed | null} */
  #sending = null;
  /** @type {number | undefined} The node whose comment has been sent since the field took the focus. */
  #continued;
  #timer = 0;

  /** @param {import("./page.js").StudyPage} page */
  constructor(page) {
    const { signal } = page;
    this.#page = page;
    this.#field.addEventListener("input", () => this.#typed(), { signal });
    this.#field.addEventListener("blur", () => this.#leave(), { signal });
    this.#field.addEventListener("keydown", ({ key, isComposing }) => key === "Escape" && !isComposing && this.#field.blur(), { signal });
    signal.addEventListener("abort", () => this.send());
  }

  get #key() {
    return `comment-${this.#page.link.name}`;
  }

  /** Sends what was typed just before a reload. */
  resume() {
    this.#unsaved = recall(this.#key);
    this.send();
  }

  #typed() {
    const { cursor, comment } = this.#page.view;
    const before = this.#unsaved?.cursor.node === cursor.node ? this.#unsaved : null;
    if (!before) this.send();
    const replaces = before?.isSent ? `${before.replaces}\n${before.text}` : (before?.replaces ?? comment);
    this.#unsaved = { cursor, text: this.#field.value, replaces };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.send(), PAUSE_MS);
    remember(this.#key, this.#unsaved);
  }

  #leave() {
    this.send();
    this.#continued = undefined;
  }

  async send() {
    const typed = this.#unsaved;
    if (!typed || typed.isRefused || typed === this.#sending) return;
    /** @type {StudyCommand} */
    const command = { type: "comment", text: typed.text, replaces: typed.replaces, is_continued: this.#continued === typed.cursor.node };
    typed.isSent = true;
    const answer = this.#page.link.send(command, typed.cursor);
    this.#continued = typed.cursor.node;
    this.#sending = typed;
    const isSaved = await this.#page.take(answer);
    const isAnswered = await answer.then(() => true, () => false);
    if (this.#sending === typed) this.#sending = null;
    if (this.#unsaved !== typed || !isAnswered) return;
    // A comment that was refused stays in the field, so that it can be copied.
    this.forget();
    if (!isSaved) this.#unsaved = { ...typed, isRefused: true };
  }

  forget() {
    this.#unsaved = null;
    forget(this.#key);
  }

  draw() {
    const { cursor, comment } = this.#page.view;
    const text = this.#unsaved?.cursor.node === cursor.node ? this.#unsaved.text : comment;
    if (this.#field.value !== text) this.#field.value = text;
  }
}
