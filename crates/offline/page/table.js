// A tab's channel to a table. The table lies in the store, and the tab visits it: with each command, when another tab
// has changed it, and every second while it is shown, so that its clocks run.

import { Refused, ask } from "../../web/page/core/ask.js";

const VISIT_MS = 1000;

/** Tells the other tabs that a table has changed, by its token. */
const changes = new BroadcastChannel("tables");

export class TableChannel {
  #listener;
  #token = "";
  /** @type {number | undefined} How many of the table's events the listener has heard of. */
  #seen;
  /** @type {number | null} The question that is being thought about. */
  #question = null;
  #thinking = new AbortController();
  #closing = new AbortController();
  /** @type {Promise<unknown>} */
  #lastVisit = Promise.resolve();
  #timer = 0;

  /** @param {import("../../web/page/core/backend.js").ChannelListener} listener */
  constructor(listener) {
    const { signal } = this.#closing;
    this.#listener = listener;
    document.addEventListener("visibilitychange", () => this.#visit({}), { signal });
    changes.addEventListener("message", ({ data }) => data === this.#token && !document.hidden && this.#visit({}), { signal });
    queueMicrotask(() => signal.aborted || listener.opened());
  }

  /** @param {Greeting | FromClient} message */
  send(message) {
    if (message.type === "ping" || message.type === "rename") return;
    if (message.type === "join") this.#token = message.token;
    this.#visit(message.type === "join" ? {} : { command: message });
  }

  close() {
    this.#closing.abort();
    this.#thinking.abort();
    clearTimeout(this.#timer);
    this.#visit({});
  }

  /** @param {Pick<TableVisit, "command" | "thought">} errand Each visit begins where the one before has ended. */
  #visit(errand) {
    this.#lastVisit = this.#lastVisit.then(() => this.#makeVisit(errand));
  }

  /** @param {Pick<TableVisit, "command" | "thought">} errand */
  async #makeVisit(errand) {
    const { signal } = this.#closing;
    const visit = { ...errand, token: this.#token, seen: this.#seen, is_leaving: signal.aborted || document.hidden };
    const news = await ask("table/visit", visit).catch((/** @type {unknown} */ error) => ({ error }));
    if (errand.command || errand.thought) changes.postMessage(this.#token);
    if (signal.aborted) return;
    this.#visitAgainIn(Math.min(VISIT_MS, ("flag_ms" in news ? news.flag_ms : null) ?? VISIT_MS));
    // A listener that fails must not hold up the later visits.
    queueMicrotask(() => ("error" in news ? this.#fail(news.error) : this.#hear(news)));
  }

  /** @param {number} milliseconds */
  #visitAgainIn(milliseconds) {
    clearTimeout(this.#timer);
    if (!document.hidden) this.#timer = setTimeout(() => this.#visit({}), milliseconds);
  }

  /** @param {unknown} error */
  #fail(error) {
    const isClosed = error instanceof Refused && error.kind === "not-held";
    if (isClosed) this.#listener.heard({ type: "error", code: "unknown-token", message: "" });
    else this.#listener.closed();
  }

  /** @param {TableNews} news */
  #hear({ token, links, updates, events, question }) {
    const isFirst = this.#seen === undefined;
    this.#token = token;
    this.#seen = events;
    this.#thinkAbout(question);
    if (isFirst) this.#listener.heard({ type: "welcome", version: 1, token, links });
    for (const update of updates) this.#listener.heard({ type: "update", ...update });
  }

  /** @param {number | null} question */
  async #thinkAbout(question) {
    if (question === this.#question) return;
    this.#question = question;
    this.#thinking.abort();
    this.#thinking = new AbortController();
    if (question === null) return;
    const { signal } = this.#thinking;
    const thought = await ask("table/think", { token: this.#token }, {}, signal).catch(() => null);
    if (signal.aborted) return;
    // Without an answer, the next visit shows whether the question is still open.
    if (thought) this.#visit({ thought });
    else this.#question = null;
  }
}
