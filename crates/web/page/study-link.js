// A tab's link to a study on the server. It sends the commands in order, keeps the browser's copy, and opens the
// study again whenever the server no longer holds it.

import { Refused, ask } from "./server.js";
import { person } from "./storage.js";
import { dropCopy, findCopy, keepCopy } from "./study-copies.js";
import { sendUpload } from "./uploads.js";
import { word } from "./words.js";

const NOT_HELD = 404;
/** Opening a huge file takes longer than other requests. */
const OPENING_MS = 300_000;

/**
 * @param {string} route
 * @param {object | Blob} body
 * @param {Record<string, string>} [parameters]
 * @param {AbortSignal} [signal]
 */
export const askOfStudy = (route, body, parameters = {}, signal) =>
  ask(`study/${route}`, body, { person: person(), ...parameters }, signal);

/**
 * @template T
 * @param {() => Promise<T>} request
 * @param {() => Promise<unknown>} provide gives the server what it lacks for that
 * @returns {Promise<T>}
 */
export async function providing(request, provide) {
  try {
    return await request();
  } catch (error) {
    if (!(error instanceof Refused && error.status === NOT_HELD)) throw error;
  }
  await provide();
  return request();
}

/** @param {Upload} upload */
export const provideFile = (upload) => sendUpload("study/file", upload, { person: person(), collection: upload.id });

/**
 * @param {StudyOrigin} origin
 * @returns {Promise<OpenedStudy>}
 */
function open({ request, upload }) {
  const attempt = () => askOfStudy("open", request, {}, AbortSignal.timeout(OPENING_MS));
  return upload && "collection" in request ? providing(attempt, () => provideFile(upload)) : attempt();
}

/** @param {StudyCopy} copy */
const restore = ({ id, tree, edits }) => askOfStudy("restore", new Blob([tree, edits]), { name: id }, AbortSignal.timeout(OPENING_MS));

export class StudyLink {
  name = "";
  /** @type {Cursor | undefined} Until there is one, the server's counts. */
  cursor;
  #origin;
  /** @type {StudyCopy | undefined} */
  #copy;
  /** @type {Promise<unknown>} */
  #lastCommand = Promise.resolve();

  /** @param {StudyOrigin} origin */
  constructor(origin) {
    this.#origin = origin;
  }

  /** Has the server hold the study, with every edit that this browser knows of. */
  async open() {
    const { request } = this.#origin;
    // A browser that has no storage can still study.
    const copyOf = (/** @type {string} */ name) => findCopy(name).catch(() => this.#copy);
    const named = "study" in request ? await copyOf(request.study) : undefined;
    const opened = await (named ? providing(() => open(this.#origin), () => restore(named)) : open(this.#origin));
    const kept = named ?? (await copyOf(opened.study));
    this.name = opened.study;
    this.#copy = this.#copy?.isUnkept ? this.#copy : kept;
    if (this.#copy && this.#copy.events > opened.events) await restore(this.#copy);
    return opened;
  }

  /**
   * Asks something about the position at the cursor.
   * @param {string} route
   * @param {object} [body]
   * @param {{ parameters?: Record<string, string>, signal?: AbortSignal }} [options]
   */
  ask(route, body = {}, { parameters, signal } = {}) {
    const { cursor } = this;
    return providing(() => askOfStudy(route, { ...this.#placeOf(cursor), ...body }, parameters, signal), () => this.open());
  }

  /** @param {Cursor | undefined} cursor */
  #placeOf(cursor) {
    return { study: this.name, cursor, copied: this.#copy?.events ?? 0 };
  }

  /**
   * Each command starts where the one before has ended, so quick steps add up.
   * @param {StudyCommand | null} command null only looks
   * @param {Cursor} [at] where to apply it instead. The tab stays where it is.
   * @returns {Promise<StudyView>}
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
   * @returns {Promise<StudyView>}
   */
  jumpTo(cursor) {
    return this.#inTurn(() => this.#apply({ cursor }));
  }

  /** @param {() => Promise<StudyView>} work */
  #inTurn(work) {
    const done = this.#lastCommand.then(work);
    this.#lastCommand = done.catch(() => {});
    return done;
  }

  /**
   * @param {object} order
   * @returns {Promise<StudyView>}
   */
  async #apply(order) {
    // The answer adds to the copy as it was at the request, and the study may be opened again meanwhile.
    let copied = this.#copy;
    const request = () => {
      copied = this.#copy;
      return askOfStudy("command", { ...this.#placeOf(this.cursor), ...order });
    };
    /** @type {StudyView} */
    const view = await providing(request, () => this.open());
    this.cursor = view.cursor;
    if (!view.copy) return view;
    const { tree = copied?.tree ?? "", edits } = view.copy;
    const copy = { id: this.name, tree, edits: (copied?.edits ?? "") + edits, events: view.events };
    const isUnkept = await keepCopy(copy, view).then(() => false, () => true);
    this.#copy = { ...copy, isUnkept };
    return isUnkept ? { ...view, warning: word("web-study-not-kept") } : view;
  }

  async delete() {
    await this.#lastCommand;
    await askOfStudy("delete", { study: this.name });
    await dropCopy(this.name);
  }
}
