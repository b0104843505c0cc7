// The form for a new game. It remembers the choices of the last game that was started.

import { byId, find } from "../board/elements.js";
import { isClockRunningHere } from "../core/attention.js";
import { offer, write } from "../core/dom.js";
import { onSeats } from "../core/seats.js";
import { recall, remember } from "../core/storage.js";
import { explain, sideName, vocabulary, word } from "../core/words.js";
import { showGuide } from "../learn/guide.js";
import { openTable } from "./new-table.js";

/** The choice of clock that leaves the matter to the game that is played on. */
const KEPT_CLOCK = "kept";
const FREE_OPENING = "free";
const PEOPLE = ["human", "remote"];

/**
 * @typedef {object} Origin A position to play on from.
 * @property {GameRecord} record
 * @property {number} after how many of its moves
 * @property {Side} turn
 * @property {Side} seat the side to offer
 * @property {boolean} [isStudied] whether to offer the computer, whoever was played last
 */

/** Until a board is chosen, the game follows the opening. */
let isBoardChosen = false;
/** @type {unknown} */
let error = null;

/** @param {string} name */
const select = (name) => find(`setup-${name}`, HTMLSelectElement);
/** @param {string} name */
const input = (name) => find(`setup-${name}`, HTMLInputElement);

/** @returns {Partial<Choices>} */
const lastChoices = () => recall("choices") ?? {};

/** @param {unknown} opponent */
const isComputer = (opponent) => vocabulary.opponents.some(([value]) => value === opponent && !PEOPLE.includes(value));

/**
 * The computer that was played last, or else the one for a first game.
 * @returns {string}
 */
export const lastComputer = () => [lastChoices().opponent, recall("computer")].find(isComputer) ?? vocabulary.first_opponent;

/**
 * A game against a person leaves the last computer remembered.
 * @param {string} opponent
 */
export function rememberOpponent(opponent) {
  remember("computer", isComputer(opponent) ? opponent : lastComputer());
  remember("choices", { ...lastChoices(), opponent });
}

/** @param {string} game A quick start's, which the form is to begin with too. */
export function rememberGame(game) {
  remember("quick-game", game);
  remember("choices", { ...lastChoices(), game, isBoardChosen: true });
}

/** The named game that was chosen last, or else the usual one. */
export const lastGame = () => recall("quick-game") ?? vocabulary.default_games.free;

/** @returns {Choices} */
const choicesMade = () => ({
  game: select("game").value,
  size: input("size").value,
  k: input("k").value,
  rule: select("rule").value,
  opponent: select("opponent").value,
  starter: select("starter").value,
  clock: select("clock").value,
  opening: select("opening").value,
  isBoardChosen,
});

/** @param {unknown} cause */
function showError(cause) {
  error = cause;
  write("setup-error", explain(error));
}

/** Brings the fields in line with each other. */
function reconcile() {
  if (!isBoardChosen) select("game").value = vocabulary.default_games[select("opening").value] ?? "";
  const preset = vocabulary.presets[select("game").value];
  if (preset) {
    input("size").value = String(preset.width);
    input("k").value = String(preset.k);
    select("rule").value = preset.rule;
  }
  const k = Number.parseInt(input("k").value.normalize("NFKC"));
  for (const option of select("opening").options) {
    option.disabled = k < (vocabulary.least_k[option.value] ?? 0);
  }
  if (select("opening").selectedOptions[0].disabled) select("opening").value = FREE_OPENING;
  select("starter").disabled = select("opponent").value === "human";
  for (const [name, meanings] of Object.entries(vocabulary.meanings)) {
    write(`setup-${name}-meaning`, meanings[select(name).value] ?? "");
  }
}

/** @param {Event} event */
function onEdit({ target }) {
  const isPartOfBoard = [input("size"), input("k"), select("rule")].some((field) => field === target);
  if (isPartOfBoard) select("game").value = "";
  if (isPartOfBoard || target === select("game")) isBoardChosen = true;
  reconcile();
  showError(null);
}

/**
 * @param {Origin | undefined} origin
 * @returns {Options}
 */
function starters(origin) {
  if (!origin) return [["you", word("starter-person")], ["opponent", word("web-opponent-starts")]];
  const other = origin.turn === "x" ? "o" : "x";
  return [["you", word("web-side-to-move", { side: sideName(origin.turn) })], ["opponent", sideName(other)]];
}

/** @param {Origin | undefined} origin */
function fillForm(origin) {
  const last = lastChoices();
  /** @type {Options} */
  const keptClock = origin?.record.clock ? [[KEPT_CLOCK, word("web-clock-kept")]] : [];
  const facesPerson = !origin?.isStudied && PEOPLE.includes(last.opponent ?? "");
  isBoardChosen = last.isBoardChosen ?? false;
  input("size").value = last.size ?? "";
  input("k").value = last.k ?? "";
  offer(select("game"), [...vocabulary.games, ["", word("web-other-game")]], last.game);
  offer(select("rule"), vocabulary.rules, last.rule);
  offer(select("opponent"), vocabulary.opponents, facesPerson ? last.opponent : lastComputer());
  offer(select("starter"), starters(origin), origin ? (origin.seat === origin.turn ? "you" : "opponent") : last.starter);
  offer(select("clock"), [...keptClock, ...vocabulary.clocks], origin ? KEPT_CLOCK : last.clock);
  offer(select("opening"), vocabulary.openings, last.opening);
  reconcile();
  write("setup-title", origin ? word("web-play-on") : word("web-new-game"));
  write("setup-starter-name", origin ? word("web-your-side") : word("menu-starter"));
  byId("setup-board").hidden = Boolean(origin);
  byId("setup-rules").hidden = Boolean(origin);
  byId("setup-starter-meaning").hidden = Boolean(origin);
  byId("setup-opening-field").hidden = Boolean(origin);
  byId("setup-clock-runs").hidden = !(vocabulary.has_host && isClockRunningHere());
  showError(null);
}

/**
 * @param {Choices} choices
 * @param {Origin | undefined} origin
 * @returns {NewTable}
 */
function request({ size, k, rule, opening, opponent, starter, clock }, origin) {
  const isX = (starter === "you") === (origin?.turn !== "o");
  const [x, o] = isX ? ["human", opponent] : [opponent, "human"];
  /** @type {NewTable} */
  const table = { x, o, clock: clock === KEPT_CLOCK ? undefined : clock };
  return origin ? { ...table, record: origin.record, after: origin.after } : { ...table, size, k, rule, opening };
}

/** @param {boolean} isStarting */
function showStarting(isStarting) {
  byId("setup-start").ariaDisabled = String(isStarting);
  write("setup-start", isStarting ? word("web-starting") : word("web-start"));
}

/**
 * @param {Origin | undefined} origin
 * @param {AbortSignal} closed
 */
async function start(origin, closed) {
  if (byId("setup-start").ariaDisabled === "true") return;
  const choices = choicesMade();
  showStarting(true);
  showError(null);
  try {
    if (!(await openTable(request(choices, origin), closed, { isPlayedOn: Boolean(origin) }))) return;
    rememberOpponent(choices.opponent);
    if (origin) return;
    remember("choices", choices);
    if (choices.game) remember("quick-game", choices.game);
  } catch (cause) {
    if (closed.aborted) return;
    showStarting(false);
    showError(cause);
  }
}

/** @param {Origin} [origin] */
export function askForGame(origin) {
  const dialog = find("setup", HTMLDialogElement);
  const form = byId("setup-form");
  const closing = new AbortController();
  fillForm(origin);
  showStarting(false);
  form.oninput = onEdit;
  form.onchange = onEdit;
  form.onsubmit = (event) => {
    event.preventDefault();
    start(origin, closing.signal);
  };
  byId("setup-rules").onclick = () => {
    const { size, k, rule, opening } = choicesMade();
    showGuide({ size, k, rule, opening });
  };
  byId("setup-cancel").onclick = () => {
    closing.abort();
    dialog.close();
  };
  dialog.oncancel = () => closing.abort();
  addEventListener("hashchange", () => closing.abort(), { signal: closing.signal });
  onSeats(() => showError(error), closing.signal);
  dialog.showModal();
}
