// The back end that is this browser itself.

import { askClerk } from "./clerk.js";
import { TableChannel } from "./table.js";

/** @returns {Promise<void>} */
const tabShown = () =>
  new Promise((resolve) => {
    if (document.hidden) document.addEventListener("visibilitychange", () => resolve(), { once: true });
    else resolve();
  });

/** @type {import("../../web/page/core/backend.js").Backend} */
export const offline = {
  ask: askClerk,
  open: (listener) => new TableChannel(listener),
  isReady: async () => true,

  // No one elsewhere can make a move, so a hidden tab has nothing to watch for.
  async pause(milliseconds) {
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
    await tabShown();
  },
};
