// Having the browser keep the site's files, so that it opens with no network.

import { byId } from "../../web/page/board/elements.js";
import { word } from "../../web/page/core/words.js";

/** A phone keeps an installed page open for weeks, and looks for a new version only when it is loaded. */
const LOOK_AGAIN_MS = 24 * 3600 * 1000;

const workers = navigator.serviceWorker;
const wasInstalled = Boolean(workers?.controller);
/** A version may arrive while the page is still starting. */
const arrival = new Promise((resolve) => workers?.addEventListener("controllerchange", resolve));

/**
 * @param {string} key by which the words follow a change of language
 * @param {string} text
 */
function say(key, text) {
  byId("version-news").dataset.word = key;
  byId("version-news").textContent = text;
}

/** The single file has nothing to keep, and a browser keeps files only for a site that is reached by https. */
export async function install() {
  if (!workers || !document.querySelector("link[rel=manifest]")) return;
  arrival.then(() => (wasInstalled ? say("web-new-version", word("web-new-version")) : say("web-ready-offline", word("web-ready-offline"))));
  // With no network this fails, and what is installed stays.
  const registration = await workers.register("service-worker.js").catch(() => null);
  if (wasInstalled && byId("version-news").textContent === "") say("web-ready-offline", word("web-ready-offline"));
  if (registration) setInterval(() => registration.update().catch(() => {}), LOOK_AGAIN_MS);
}
