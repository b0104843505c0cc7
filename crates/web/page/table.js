// The connection to a table, which is made again when it breaks. docs/network.md has the protocol.

import { vocabulary, word } from "./words.js";

const VERSION = 1;
const RETRY_MS = 700;
/** @returns {Record<string, string | undefined>} the errors that trying again cannot mend, by their codes */
const finalErrors = () => ({
  version: word("fault-version"),
  "unknown-token": word("fault-unknown-token"),
  "seat-taken": word("fault-seat-taken"),
});

/**
 * @typedef {object} Listener
 * @property {(links: Links) => void} welcomed
 * @property {(update: Update) => void} updated
 * @property {() => void} lost
 * @property {(reason: string) => void} refused
 */

/** @type {WebSocket | undefined} */
let socket;

/** A tab keeps its own table through a reload; a new tab takes up the last one. */
export const currentToken = () => sessionStorage.getItem("table") ?? localStorage.getItem("table");

/**
 * Leaves any other table. An invitation works once, so the seat that it gave is remembered.
 * @param {string} link the token of a link, or of a seat
 * @param {Listener} listener
 */
export function join(link, listener) {
  socket?.close();
  const own = (socket = new WebSocket(new URL("ws", location.href).href.replace(/^http/, "ws")));
  const token = localStorage.getItem(`seat-${link}`) ?? link;
  own.onopen = () => send({ type: "join", version: VERSION, token, name: localStorage.getItem("name"), lang: vocabulary.lang });
  own.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (own !== socket) return;
    const finalError = message.type === "error" && finalErrors()[message.code];
    if (message.type === "welcome") {
      if (message.token !== link) localStorage.setItem(`seat-${link}`, message.token);
      for (const storage of [sessionStorage, localStorage]) storage.setItem("table", message.token);
      listener.welcomed(message.links);
    } else if (message.type === "update") {
      listener.updated(message);
    } else if (finalError) {
      socket = undefined;
      for (const storage of [sessionStorage, localStorage]) {
        if (storage.getItem("table") === token) storage.removeItem("table");
      }
      listener.refused(finalError);
    }
  };
  own.onclose = () => {
    if (own !== socket) return;
    listener.lost();
    setTimeout(() => own === socket && join(link, listener), RETRY_MS);
  };
}

/** @param {object} command */
export function send(command) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(command));
}
