// Starts the page, and wires what is the same on all of it.

import { loadGames } from "./archive.js";
import { drawAttention } from "./attention.js";
import { watchBoard } from "./board.js";
import { runClocks } from "./clock.js";
import { byId, onClicks, write } from "./dom.js";
import { askForFile, askForStoredGame } from "./library.js";
import { clearScreen, showPage } from "./router.js";
import { onSeats, seatsError, watchSeats } from "./seats.js";
import { patiently } from "./server.js";
import { askForGame } from "./setup.js";
import { guardAgainstSlips } from "./slips.js";
import { watchSoundSwitch } from "./sound.js";
import { explain, loadWords, vocabulary, word } from "./words.js";

function applyTheme() {
  document.documentElement.dataset.theme = localStorage.getItem("theme") ?? "";
}

function switchTheme() {
  const systems = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const theme = localStorage.getItem("theme") ?? systems;
  localStorage.setItem("theme", theme === "dark" ? "light" : "dark");
  applyTheme();
}

async function applyLanguage() {
  await patiently(loadWords);
  showPage();
}

function switchLanguage() {
  localStorage.setItem("language", vocabulary.lang === "zh" ? "en" : "zh");
  applyLanguage();
}

/**
 * Takes the owner's token out of the address bar, so that it is not passed on by mistake.
 * @returns {boolean} whether it was there
 */
function takeOwnersToken() {
  const [, token] = /^#owner=(\w+)/.exec(location.hash) ?? [];
  if (!token) return false;
  localStorage.setItem("owner", token);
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

applyTheme();
takeOwnersToken();
await Promise.all([patiently(loadWords), loadGames()]);

onClicks(CLICKS);
byId("menu").hidden = false;
addEventListener("hashchange", followAddress);
addEventListener("storage", followSetting);
onSeats(drawAttention);
onSeats(() => write("loading", explain(seatsError) || word("web-loading")));
guardAgainstSlips();
watchBoard();
watchSoundSwitch();
watchSeats();
runClocks();
showPage();
