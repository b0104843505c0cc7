// What a finished game offers beside a rematch: its losing move to try again, and another level after a run.

import { fingerprint, keptGames } from "../core/archive.js";
import { ask } from "../core/ask.js";
import { button } from "../core/dom.js";
import { isPlayedOn } from "../core/seats.js";
import { firstOf } from "../core/signals.js";
import { ofTab, recall, remember } from "../core/storage.js";
import { explain, vocabulary, word } from "../core/words.js";
import { openTable } from "./new-table.js";
import { rememberOpponent } from "./setup.js";

/** A run is looked for among this many of the latest games. */
const RUN_GAMES = 20;
const REVIEW_PATIENCE_MS = 120_000;

/**
 * What was said of the losing move that this table goes back to, for as long as it stands there.
 * @param {Pick<Seat, "address" | "table">} seat
 */
function retryNotice({ address, table }) {
  /** @type {{ after: number, texts: RetryView["translations"] } | null} */
  const notice = recall(`retry-#${address}`, ofTab);
  const isStillThere = notice?.after === table.record.moves.length && table.status !== "over";
  return (isStillThere && notice.texts[vocabulary.lang]) || "";
}

/**
 * A game that is played on from another neither lengthens nor ends a run.
 * @param {GameRecord} record The latest of them, which comes last.
 */
function countedGames(record) {
  const others = keptGames().filter((game) => game.record?.result && !game.isPlayedOn && fingerprint(game.record) !== fingerprint(record));
  others.sort((one, other) => one.id.localeCompare(other.id));
  return [...others.map((game) => game.record), record].slice(-RUN_GAMES);
}

export class SecondGo {
  /** @type {SuggestionView | null} */
  #suggestion = null;
  /** @type {unknown} */
  #error = null;
  /** What is said while a table is being opened, or nothing. */
  #work = "";
  /** The finished game that all this is about, or nothing. */
  #game = "";
  #notice = "";
  #outdated = new AbortController();
  #redraw;

  /**
   * @param {() => void} redraw
   * @param {AbortSignal} signal aborted when the tab goes elsewhere
   */
  constructor(redraw, signal) {
    this.#redraw = redraw;
    signal.addEventListener("abort", () => this.#outdated.abort());
  }

  /** @param {SeenTable & Pick<Seat, "token" | "address">} seat */
  follow(seat) {
    const { table, view } = seat;
    const game = table.status === "over" ? fingerprint(table.record) : "";
    this.#notice = retryNotice(seat);
    if (game === this.#game) return;
    this.#game = game;
    this.#suggestion = null;
    this.#error = null;
    this.#work = "";
    this.#outdated.abort();
    this.#outdated = new AbortController();
    if (game && view.side_against_computer && !isPlayedOn(seat)) this.#askForLevel(table.record, this.#outdated.signal);
  }

  /**
   * @param {GameRecord} record
   * @param {AbortSignal} outdated
   */
  async #askForLevel(record, outdated) {
    // Without an answer there is simply no suggestion.
    const answer = await ask("level", countedGames(record), {}, outdated).catch(() => null);
    if (outdated.aborted) return;
    this.#suggestion = answer?.suggestion ?? null;
    this.#redraw();
  }

  /**
   * @param {string} work
   * @param {(outdated: AbortSignal) => Promise<unknown>} open
   */
  async #start(work, open) {
    const { signal } = this.#outdated;
    if (this.#work) return;
    this.#work = work;
    this.#error = null;
    this.#redraw();
    const error = await open(signal).then(() => null, (cause) => cause);
    if (signal.aborted || !error) return;
    this.#work = "";
    this.#error = error;
    this.#redraw();
  }

  /**
   * @param {GameRecord} record
   * @param {Side} side
   */
  #retry(record, side) {
    this.#start(word("retry-seeking"), async (outdated) => {
      const patience = firstOf([outdated, AbortSignal.timeout(REVIEW_PATIENCE_MS)]);
      const { table, translations } = await ask("retry", { record, side }, {}, patience);
      const isOpened = await openTable(table, outdated, { isPlayedOn: true });
      if (isOpened) remember(`retry-${location.hash}`, { after: table.after, texts: translations }, ofTab);
    });
  }

  /**
   * @param {SeenTable} live
   * @param {string} opponent
   */
  #playAt({ table, view }, opponent) {
    const [x, o] = view.side_against_computer === "x" ? ["human", opponent] : [opponent, "human"];
    rememberOpponent(opponent);
    this.#start(word("web-starting"), (outdated) => openTable({ record: table.record, after: 0, x, o }, outdated));
  }

  /** @param {SeenTable} live */
  buttons(live) {
    const { side_to_retry: side } = live.view;
    const suggestion = this.#suggestion;
    const buttons = [
      ...(suggestion ? [button("other-level", suggestion.label, () => this.#playAt(live, suggestion.opponent))] : []),
      ...(side ? [button("losing-move", word("menu-retry"), () => this.#retry(live.table.record, side))] : []),
    ];
    for (const element of buttons) element.ariaDisabled = String(Boolean(this.#work));
    return buttons;
  }

  get messages() {
    return [this.#notice, this.#suggestion?.text ?? "", this.#work, explain(this.#error)];
  }

  /** What answers the latest press of a button. */
  get news() {
    return this.#error ?? this.#work;
  }
}
