// The back end that is inarow-web, reached by HTTP and a WebSocket. docs/network-protocol.md has the routes.

import { lasting } from "./storage.js";
import { pause } from "./ticker.js";
import { onWaking } from "./waking.js";

/** @import { Backend, ChannelListener } from "./backend.js" */

const PROBE_MS = 3000;
const PING_MS = 1500;
/** A socket that has been silent for this long counts as broken. */
const SILENCE_MS = 6000;
/** After a sleep it is enough that it has missed a ping. */
const SLEPT_MS = 2500;

/** @type {Record<number, RefusalKind | undefined>} By status. */
const REFUSALS = {
  400: "malformed",
  403: "forbidden",
  404: "not-held",
  409: "contested",
  413: "too-large",
  422: "refused",
  429: "busy",
};

class Socket {
  #socket = new WebSocket(new URL("ws", location.href).href.replace(/^http/, "ws"));
  #lastHeard = Date.now();
  #closing = new AbortController();

  /** @param {ChannelListener} listener */
  constructor({ opened, heard, closed }) {
    this.#socket.onopen = opened;
    this.#socket.onclose = closed;
    this.#socket.onmessage = ({ data }) => {
      this.#lastHeard = Date.now();
      heard(JSON.parse(data));
    };
    this.#keepWatch(closed);
    onWaking(() => Date.now() - this.#lastHeard > SLEPT_MS && closed(), this.#closing.signal);
  }

  /** @param {() => void} stalled */
  async #keepWatch(stalled) {
    for (;;) {
      await pause(PING_MS);
      if (this.#closing.signal.aborted) return;
      if (Date.now() - this.#lastHeard > SILENCE_MS) return stalled();
      this.send({ type: "ping" });
    }
  }

  /** @param {Greeting | FromClient} message */
  send(message) {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** A stalled socket may never report that it has closed, so nothing waits for that. */
  close() {
    this.#closing.abort();
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null });
    this.#socket.close();
  }
}

/** @type {Backend} */
export const server = {
  async ask({ route, body, parameters }, signal) {
    const owner = lasting.get("owner");
    const request = fetch(`api/${route}?${new URLSearchParams(parameters)}`, {
      headers: owner ? { Authorization: `Bearer ${owner}` } : {},
      ...(body && { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) }),
      signal,
    });
    const response = await request.catch(() => null);
    // What is not JSON comes from a proxy whose server is down, or has been cut off.
    const answer = await response?.json().catch(() => null);
    if (!response || !answer) return null;
    return response.ok ? { answer } : { refusal: REFUSALS[response.status] ?? "failed", message: answer.error };
  },

  open: (listener) => new Socket(listener),

  // Browsers delay a WebSocket by up to a minute after several have failed, so a plain request goes first.
  async isReady() {
    const response = await fetch("icon.svg", { signal: AbortSignal.timeout(PROBE_MS) }).catch(() => null);
    return Boolean(response?.ok);
  },

  pause,
};
