// The page's state, and what changes it.

import { drawBoard, watchBoard } from "./board.js";
import { drawReview } from "./chart.js";
import { askForFile, askForGame, askForStoredGame } from "./dialogs.js";
import { byId, find, make, write } from "./dom.js";
import { drawClocks, drawPanel } from "./panel.js";
import { ask } from "./server.js";
import { currentToken, join, send } from "./table.js";
import { explain, loadWords, vocabulary, word } from "./words.js";

const CLOCK_REDRAW_MS = 200;
/** After one of these, what was said of the game before is out of date. */
const CHANGES = ["started", "moved", "undone", "redone", "chose"];
const UNSTUDIED = { earlier: null, sought: null, review: null, tapped: null, isResigning: false };

/** @type {State} */
const state = { ...UNSTUDIED, live: null, links: null, isConnected: false, opened: null, message: "", hasNumbers: false };

const picture = () => state.opened?.picture ?? state.live?.view.picture;
const record = () => state.opened?.record ?? state.live?.table.record;
const total = () => picture()?.moves.length ?? 0;
const shown = () => state.earlier?.moves.length ?? total();
const isAtTable = () => !state.opened && !state.earlier;

/** @param {Partial<State>} change */
function update(change) {
  const { live, review } = Object.assign(state, change);
  const drawn = picture();
  byId("game").hidden = !drawn;
  if (!drawn) return;
  const better = review === "running" ? null : review?.moves[shown() - 1]?.better;
  drawBoard(state.earlier ?? drawn, {
    canPlace: isAtTable() && state.isConnected && Boolean(live?.view.available.can_place),
    hasNumbers: state.hasNumbers,
    hint: better ?? (isAtTable() ? live?.table.hint : null),
    tapped: state.tapped,
  });
  byId("confirm").hidden = !state.tapped;
  write("confirm", word("web-confirm", { point: state.tapped ?? "" }));
  drawPanel(state, drawn, { send, seek, resign, review: requestReview, playOn, backToGame });
  drawReview(review, shown(), seek);
}

/** @param {unknown} error */
const complain = (error) => update({ message: explain(error) });

/** @param {number} moves how many to show. The server knows what the board looked like after them. */
async function seek(moves) {
  if (moves >= total()) return update({ earlier: null, sought: null, tapped: null });
  const sought = (state.sought = { moves: Math.max(moves, 0) });
  try {
    /** @type {Picture} */
    const earlier = await ask("view", record(), { after: String(sought.moves) });
    if (state.sought === sought) update({ earlier, sought: null, tapped: null });
  } catch (error) {
    if (state.sought === sought) update({ sought: null, message: explain(error) });
  }
}

/** @param {number} moves Counted from the position asked for last, so that quick clicks add up. */
const step = (moves) => seek((state.sought?.moves ?? shown()) + moves);
const backToGame = () => update({ ...UNSTUDIED, opened: null, message: "" });

function resign() {
  if (state.isResigning) send({ type: "resign" });
  update({ isResigning: !state.isResigning });
}

/** @type {(point: string, mustConfirm: boolean) => void} */
function choosePoint(point, mustConfirm) {
  if (!isAtTable()) return;
  if (mustConfirm && state.tapped !== point) return update({ tapped: point });
  send({ type: "play", point });
  update({ tapped: null });
}

function playOn() {
  const side = (state.earlier ?? picture())?.turn;
  askForGame(sitAtNewTable, { record: record(), after: shown(), side });
}

async function requestReview() {
  const reviewed = JSON.stringify(picture()?.stones);
  const isStillWanted = () => state.review === "running" && JSON.stringify(picture()?.stones) === reviewed;
  if (state.review === "running") return;
  update({ review: "running" });
  try {
    /** @type {Review} */
    const review = await ask("review", record());
    if (!isStillWanted()) return;
    update({ review });
    seek(review.losing_move ?? total());
  } catch (error) {
    if (isStillWanted()) update({ review: null, message: explain(error) });
  }
}

/** @param {string} token */
function sit(token) {
  join(token, {
    welcomed: (links) => Object.assign(state, { links, isConnected: true }),
    updated(live) {
      if (state.links && !live.table.is_present.includes(false)) state.links.invitation = null;
      const message = state.opened ? state.message : (live.view.message ?? "");
      update({ ...(CHANGES.includes(live.event.type) && !state.opened ? UNSTUDIED : {}), live: { ...live, at: performance.now() }, message });
    },
    lost: () => update({ isConnected: false }),
    refused(error) {
      update({ live: null, links: null });
      if (!state.opened) askForGame(sitAtNewTable, { error });
    },
  });
}

/** @param {string} token */
function sitAtNewTable(token) {
  state.opened = null;
  sit(token);
}

/** @type {(game: OpenedGame, notes: string[]) => void} */
function show(game, notes) {
  ask("view", game.record).then((picture) => update({ ...UNSTUDIED, opened: { ...game, picture }, message: notes.join("\n") }), complain);
}

/** An opened file is converted, since its record is only the main line. */
async function download() {
  const name = `game.${find("format", HTMLSelectElement).value}`;
  const source = state.opened?.source;
  /** @type {{ text?: string, base64?: string, notes: string[] }} */
  const { text, base64 = "", notes } = await (source ? ask("convert", source.file, { ...source.parameters, to: name }) : ask("write", record(), { name }));
  const content = text ?? Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  make("a", { download: name, href: URL.createObjectURL(new Blob([content], { type: "application/octet-stream" })) }).click();
  update({ message: notes.join("\n") });
}

/** The table learns a name and a language only when it is joined. */
function rejoin() {
  const token = currentToken();
  if (token && state.live) sit(token);
}

async function switchLanguage() {
  localStorage.setItem("language", vocabulary.lang === "zh" ? "en" : "zh");
  await loadWords();
  if (state.opened) show(state.opened, []);
  rejoin();
}

function switchTheme() {
  const theme = localStorage.getItem("theme") ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  localStorage.setItem("theme", (document.documentElement.dataset.theme = theme === "dark" ? "light" : "dark"));
}

/** Takes a token out of the address bar, so that it is not passed on by mistake. */
async function followLink() {
  const [, isOwner, token] = /^#(owner=)?(\w+)/.exec(location.hash) ?? [];
  history.replaceState(null, "", location.pathname);
  if (isOwner) localStorage.setItem("owner", token);
  await loadWords();
  byId("history").hidden = !vocabulary.is_owner;
  const table = (isOwner ? null : token) ?? currentToken();
  if (table) sitAtNewTable(table);
  else askForGame(sitAtNewTable);
}

/** @type {Record<string, () => unknown>} */
const CLICKS = {
  "new-game": () => askForGame(sitAtNewTable),
  open: () => askForFile(show),
  history: () => askForStoredGame(show),
  language: () => switchLanguage().catch(complain),
  theme: switchTheme,
  confirm: () => state.tapped && choosePoint(state.tapped, false),
  first: () => seek(0),
  earlier: () => step(-1),
  later: () => step(1),
  last: () => seek(total()),
  numbers: () => update({ hasNumbers: find("numbers", HTMLInputElement).checked }),
  download: () => download().catch(complain),
};

for (const [id, act] of Object.entries(CLICKS)) byId(id).addEventListener("click", act);
const nameField = find("name", HTMLInputElement);
nameField.value = localStorage.getItem("name") ?? "";
nameField.onchange = () => {
  localStorage.setItem("name", nameField.value);
  rejoin();
};
document.documentElement.dataset.theme = localStorage.getItem("theme") ?? "";
watchBoard(choosePoint);
setInterval(() => picture() && drawClocks(state), CLOCK_REDRAW_MS);
addEventListener("hashchange", followLink);
followLink();
