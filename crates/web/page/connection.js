// The connection to a table, which is made again when it breaks or stalls.
// docs/network-protocol.md has the protocol.

import { person } from "./storage.js";
import { pause } from "./ticker.js";
import { vocabulary } from "./words.js";

const VERSION = 1;
const PING_MS = 1500;
/** A connection that has been silent for this long counts as broken. */
const SILENCE_MS = 6000;
const RETRY_MS = 300;
const PROBE_MS = 3000;
/** The errors that trying again cannot mend. */
const FINAL_ERRORS = ["version", "unknown-token", "seat-taken"];

/**
 * @typedef {object} Listener
 * @property {(token: string, links: Links) => void} welcomed
 * @property {(update: Update) => void} updated
 * @property {() => void} lost
 * @property {(code: string) => void} refused
 */

/** Browsers delay a WebSocket by up to a minute after several have failed, so a plain request goes first. */
async function isServerThere() {
  const response = await fetch("icon.svg", { signal: AbortSignal.timeout(PROBE_MS) }).catch(() => null);
  return Boolean(response?.ok);
}

export class Connection {
  #token;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  #lastHeard = 0;
  #isEnded = false;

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
    this.#keepWatch();
  }

  /** @param {object} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #connect() {
    const socket = new WebSocket(new URL("ws", location.href).href.replace(/^http/, "ws"));
    const introduction = { name: localStorage.getItem("name"), lang: vocabulary.lang, claim: person(), understands: vocabulary.understood };
    socket.onopen = () => this.send({ type: "join", version: VERSION, token: this.#token, ...introduction });
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = () => this.#reconnect();
    this.#socket = socket;
    this.#lastHeard = performance.now();
  }

  /** @param {HostMessage} message */
  #hear(message) {
    this.#lastHeard = performance.now();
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

  async #keepWatch() {
    while (!this.#isEnded) {
      await pause(PING_MS);
      if (this.#socket && performance.now() - this.#lastHeard > SILENCE_MS) this.#reconnect();
      else this.send({ type: "ping" });
    }
  }

  async #reconnect() {
    this.#drop();
    this.#listener.lost();
    do await pause(RETRY_MS);
    while (!this.#isEnded && !(await isServerThere()));
    if (!this.#isEnded) this.#connect();
  }

  /** A stalled socket may never report that it has closed, so nothing waits for that. */
  #drop() {
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null });
    this.#socket.close();
    this.#socket = null;
  }

  #end() {
    this.#isEnded = true;
    this.#drop();
  }
}
