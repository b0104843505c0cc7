// A tab's link to a study on the server. It sends the commands in order, keeps the browser's copy, and opens the
// study again whenever the server no longer holds it.

import { word } from "../core/words.js";
import { callTheRoll, handOf } from "./author.js";
import { dropCopy, keepCopy } from "./copies.js";
import { askOfStudy, copyOf, findStudy, providing, restore } from "./finding.js";

export class StudyLink {
  name = "";
  /** @type {Cursor | undefined} Until there is one, the server's counts. */
  cursor;
  #origin;
  /** @type {StudyCopy | undefined} */
  #copy;
  /** @type {string[]} */
  #earlierAuthors = [];
  /** @type {Promise<unknown>} */
  #lastCommand = Promise.resolve();

  /** @param {StudyOrigin} origin */
  constructor(origin) {
    this.#origin = origin;
  }

  /**
   * Has the server hold the study, with every edit that this browser knows of.
   * @param {StudyWishes} wishes
   */
  async open(wishes) {
    callTheRoll();
    const opened = await findStudy(this.#origin, wishes);
    if (opened.study !== this.name) {
      this.name = opened.study;
      this.cursor = undefined;
      this.#earlierAuthors = opened.authors;
    }
    this.#copy = await copyOf(this.name);
    if (this.#copy && this.#copy.events > opened.events) await restore(this.#copy);
    return opened;
  }

  /** The study may have been deleted in another tab, and is then as its game was opened. */
  async #openAgain() {
    const copy = this.#copy?.isUnkept ? this.#copy : await copyOf(this.name);
    if (!copy) return this.open({ study: this.name });
    this.#copy = copy;
    return restore(copy);
  }

  /**
   * Asks something about the position at the cursor.
   * @template {StudyRoute} Route
   * @param {Route} route
   * @param {StudyOrder<Route>} body
   * @param {{ parameters?: Record<string, string>, signal?: AbortSignal }} [options]
   */
  ask(route, body, { parameters, signal } = {}) {
    const { cursor } = this;
    const placed = () => /** @type {StudyBody<Route>} */ ({ ...this.#placeOf(cursor), ...body });
    return providing(() => askOfStudy(route, placed(), parameters, signal), () => this.#openAgain());
  }

  /**
   * @param {Cursor | undefined} cursor
   * @returns {Place}
   */
  #placeOf(cursor) {
    return { study: this.name, cursor, copied: this.#copy?.events ?? 0, hand: handOf(this.#earlierAuthors) };
  }

  /**
   * Each command starts where the one before has ended, so quick steps add up.
   * @param {StudyCommand | null} command null only looks
   * @param {Cursor} [at] where to apply it instead. The tab stays where it is.
   * @returns {Promise<StudyAnswer>}
   */
  send(command, at) {
    return this.#inTurn(async () => {
      if (!at || at.node === this.cursor?.node) return this.#apply({ command });
      const { cursor } = this;
      const { refusal } = await this.#apply({ command, cursor: at });
      return { ...(await this.#apply({ cursor })), refusal };
    });
  }

  /**
   * @param {Cursor} cursor
   * @returns {Promise<StudyAnswer>}
   */
  jumpTo(cursor) {
    return this.#inTurn(() => this.#apply({ cursor }));
  }

  /**
   * @param {string} title
   * @returns {Promise<StudyAnswer>}
   */
  rename(title) {
    return this.#inTurn(() => this.#apply({ title }));
  }

  /** @param {() => Promise<StudyAnswer>} work */
  #inTurn(work) {
    const done = this.#lastCommand.then(work);
    this.#lastCommand = done.catch(() => {});
    return done;
  }

  /**
   * @param {StudyOrder<"command">} order
   * @returns {Promise<StudyAnswer>}
   */
  async #apply(order) {
    // The answer adds to the copy as it was at the request, and the study may be opened again meanwhile.
    let copied = this.#copy;
    const request = () => {
      copied = this.#copy;
      return askOfStudy("command", { ...this.#placeOf(this.cursor), ...order });
    };
    const view = await providing(request, () => this.#openAgain());
    this.cursor = view.cursor;
    if (!view.copy) return view;
    const { tree = copied?.tree ?? "", edits, card } = view.copy;
    const copy = { id: this.name, tree, edits: (copied?.edits ?? "") + edits, events: view.events };
    const isUnkept = !(await keepCopy(copy, view, card));
    this.#copy = { ...copy, isUnkept };
    return isUnkept ? { ...view, warning: word("web-study-not-kept") } : view;
  }

  async delete() {
    await this.#lastCommand;
    // The copy goes first, or another tab's request would bring the study back from it.
    await dropCopy(this.name).catch(() => {});
    this.#copy = undefined;
    await askOfStudy("delete", { study: this.name });
    // Meanwhile an answer to another tab may have made a new one.
    await dropCopy(this.name).catch(() => {});
  }
}
