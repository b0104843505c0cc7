// Carrying on in another browser, as someone must whose invitation has opened in a chat app.

import { ask } from "../core/ask.js";
import { showLinkDialog } from "../core/game-link.js";
import { word } from "../core/words.js";

/** Whether the address bar holds a pass, which must stay there for now. */
export let isPassShown = false;

/**
 * A chat app's "Open in browser" takes whatever is in the address bar, so the pass stands there while it is shown.
 * @param {string} token of the seat
 * @param {AbortSignal} signal aborted when the tab goes elsewhere
 */
export async function showPass(token, signal) {
  const { link } = await ask("pass", { token });
  if (signal.aborted) return;
  const address = location.hash;
  const dialog = showLinkDialog(link, { title: word("web-carry-on"), text: word("web-pass-works"), note: word("web-only-here") });
  history.replaceState(null, "", new URL(link).hash);
  isPassShown = true;
  const putAway = () => {
    isPassShown = false;
    if (!signal.aborted) history.replaceState(null, "", address);
  };
  dialog.addEventListener("close", putAway, { once: true });
}
