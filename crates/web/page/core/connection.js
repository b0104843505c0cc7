// The connection to a table, which is made again when it breaks or stalls.
// docs/network-protocol.md has the protocol.

import { backend, pause } from "./backend.js";
import { lasting, person } from "./storage.js";
import { vocabulary } from "./words.js";

const VERSION = 1;
const RETRY_MS = 300;
/** A connection that has lasted this long is made again at once. */
const SOUND_MS = 2000;
/** @type {Fault[]} The errors that trying again cannot mend. */
const FINAL_ERRORS = ["version", "unknown-token", "seat-taken"];

/**
 * @typedef {object} Listener
 * @property {(token: string, links: Links) => void} welcomed
 * @property {(update: Update) => void} updated
 * @property {() => void} lost
 * @property {(code: Fault) => void} refused
 */

export class Connection {
  #token;
  #listener;
  /** @type {import("./backend.js").Channel | null} */
  #channel = null;
  #isEnded = false;
  #connectedAt = 0;

  /**
   * @param {string} token of a link, or of a seat
   * @param {Listener} listener
   * @param {AbortSignal} signal ends the connection
   */
  constructor(token, listener, signal) {
    this.#token = token;
    this.#listener = listener;
    signal.addEventListener("abort", () => this.#end());
    this.#connect();
  }

  /** @param {Greeting | FromClient} message */
  send(message) {
    this.#channel?.send(message);
  }

  #connect() {
    /** @type {Omit<Greeting, "type" | "version" | "token">} */
    const introduction = { name: lasting.get("name"), lang: vocabulary.lang, claim: person(), understands: vocabulary.understood };
    this.#connectedAt = Date.now();
    this.#channel = backend.open({
      opened: () => this.send({ type: "join", version: VERSION, token: this.#token, ...introduction }),
      heard: (message) => this.#hear(message),
      closed: () => this.#reconnect(),
    });
  }

  /** @param {FromHost} message */
  #hear(message) {
    if (message.type === "welcome") {
      this.#token = message.token;
      this.#listener.welcomed(message.token, message.links);
    } else if (message.type === "update") {
      this.#listener.updated(message);
    } else if (message.type === "error" && FINAL_ERRORS.includes(message.code)) {
      this.#end();
      this.#listener.refused(message.code);
    }
  }

  async #reconnect() {
    this.#drop();
    this.#listener.lost();
    if (Date.now() - this.#connectedAt < SOUND_MS) await pause(RETRY_MS);
    while (!this.#isEnded && !(await backend.isReady())) await pause(RETRY_MS);
    if (!this.#isEnded) this.#connect();
  }

  #drop() {
    this.#channel?.close();
    this.#channel = null;
  }

  #end() {
    this.#isEnded = true;
    this.#drop();
  }
}
