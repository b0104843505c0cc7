// The back end that is inarow-web, reached by HTTP and a WebSocket. docs/network-protocol.md has the routes.

/** @import { Backend } from "./backend.js" */

const PROBE_MS = 3000;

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

/** @type {Backend} */
export const server = {
  async ask({ route, body, parameters }, signal) {
    const owner = localStorage.getItem("owner");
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

  open({ opened, heard, closed }) {
    const socket = new WebSocket(new URL("ws", location.href).href.replace(/^http/, "ws"));
    socket.onopen = opened;
    socket.onmessage = ({ data }) => heard(JSON.parse(data));
    socket.onclose = closed;
    return {
      send(message) {
        if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
      },
      // A stalled socket may never report that it has closed, so nothing waits for that.
      close() {
        Object.assign(socket, { onopen: null, onmessage: null, onclose: null });
        socket.close();
      },
    };
  },

  // Browsers delay a WebSocket by up to a minute after several have failed, so a plain request goes first.
  async isReady() {
    const response = await fetch("icon.svg", { signal: AbortSignal.timeout(PROBE_MS) }).catch(() => null);
    return Boolean(response?.ok);
  },
};
