// The connection to a table, which is made again when it breaks. docs/network.md has the protocol.

import { vocabulary } from "./words.js";

const VERSION = 1;
const RETRY_MS = 700;
/** Trying again cannot mend these. */
const FINAL = ["version", "unknown-token", "seat-taken"];

/**
 * @typedef {object} Listener
 * @property {(links: Links) => void} welcomed
 * @property {(update: Update) => void} updated
 * @property {() => void} lost
 * @property {(code: string) => void} refused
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
    if (message.type === "welcome") {
      if (message.token !== link) localStorage.setItem(`seat-${link}`, message.token);
      for (const storage of [sessionStorage, localStorage]) storage.setItem("table", message.token);
      listener.welcomed(message.links);
    } else if (message.type === "update") {
      listener.updated(message);
    } else if (message.type === "error" && FINAL.includes(message.code)) {
      socket = undefined;
      for (const storage of [sessionStorage, localStorage]) {
        if (storage.getItem("table") === token) storage.removeItem("table");
      }
      listener.refused(message.code);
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
