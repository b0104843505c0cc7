// Starts the page, and wires what is the same on all of it.

import { byId } from "./board/elements.js";
import { loadGames } from "./core/archive.js";
import { patiently } from "./core/ask.js";
import { drawAttention } from "./core/attention.js";
import { useBackend } from "./core/backend.js";
import { runClocks } from "./core/clock.js";
import { onClicks, write } from "./core/dom.js";
import { watchFormat } from "./core/download.js";
import { onSeats, seatsError, watchSeats } from "./core/seats.js";
import { guardAgainstSlips } from "./core/slips.js";
import { watchBoard } from "./core/stage.js";
import { lasting } from "./core/storage.js";
import { applyTheme, switchTheme } from "./core/theme.js";
import { explain, loadWords, vocabulary, word } from "./core/words.js";
import { watchBackups } from "./home/backup.js";
import { clearScreen, showPage } from "./router.js";
import { askForFile, askForStoredGame } from "./study/library.js";
import { askForGame } from "./table/setup.js";
import { watchSound } from "./table/sound.js";

async function applyLanguage() {
  await patiently(loadWords);
  showPage();
}

async function applySettings() {
  applyTheme();
  await applyLanguage();
}

function switchLanguage() {
  lasting.set("language", vocabulary.lang === "zh" ? "en" : "zh");
  applyLanguage();
}

/**
 * Takes the owner's token out of the address bar, so that it is not passed on by mistake.
 * @returns {boolean} whether it was there
 */
function takeOwnersToken() {
  const [, token] = /^#owner=(\w+)/.exec(location.hash) ?? [];
  if (!token) return false;
  lasting.set("owner", token);
  history.replaceState(null, "", location.pathname);
  return true;
}

async function followAddress() {
  clearScreen();
  if (takeOwnersToken()) await patiently(loadWords);
  showPage();
}

/** @param {StorageEvent} event from another tab */
function followSetting({ key }) {
  if (key === "theme") applyTheme();
  if (key === "language") applyLanguage();
}

/** @type {Record<string, () => void>} */
const CLICKS = {
  "new-game": () => askForGame(),
  open: askForFile,
  history: askForStoredGame,
  language: switchLanguage,
  theme: switchTheme,
};

/** @param {import("./core/backend.js").Backend} backend */
export async function start(backend) {
  useBackend(backend);
  applyTheme();
  await lasting.recover();
  applyTheme();
  takeOwnersToken();
  watchFormat();
  await Promise.all([patiently(loadWords), loadGames()]);

  onClicks(CLICKS);
  byId("menu").hidden = false;
  addEventListener("hashchange", followAddress);
  addEventListener("storage", followSetting);
  onSeats(drawAttention);
  onSeats(() => write("loading", explain(seatsError) || word("web-loading")));
  guardAgainstSlips();
  watchBoard();
  watchSound();
  watchBackups(applySettings);
  watchSeats();
  runClocks();
  showPage();
}
