// Looking through a game, at a table or not: its earlier positions and its review. A reload keeps both.

import { fingerprint } from "./archive.js";
import { drawBoard } from "./board.js";
import { drawReview } from "./chart.js";
import { button, byId, fill, find, make, showScreen, write } from "./dom.js";
import { download } from "./download.js";
import { Refused, ask, patiently } from "./server.js";
import { askForGame } from "./setup.js";
import { recall, remember } from "./storage.js";
import { pause } from "./ticker.js";
import { vocabulary, word } from "./words.js";

const BUSY = 429;
const BUSY_RETRY_MS = 500;

/**
 * Waits its turn while the server reviews other people's games.
 * @param {GameRecord} record
 * @param {AbortSignal} signal
 * @returns {Promise<TranslatedReview>}
 */
async function fetchReview(record, signal) {
  for (;;) {
    try {
      return await ask("review", record, {}, signal);
    } catch (error) {
      if (!(error instanceof Refused && error.status === BUSY)) throw error;
    }
    await pause(BUSY_RETRY_MS);
  }
}

export class Viewer {
  /** @type {Picture | null} An earlier position that the board shows; null follows the game. */
  earlier = null;
  /** @type {unknown} What went wrong with the latest thing that was asked for. */
  error = null;
  #game;
  #redraw;
  #signal;
  /** @type {{ moves: number } | null} The position that has been asked for, until it comes. */
  #sought = null;
  /** @type {TranslatedReview | "running" | null} */
  #review = null;
  #reviewing = new AbortController();
  #listedAt = "";

  /**
   * @param {ShownGame} game
   * @param {() => void} redraw
   * @param {AbortSignal} signal aborted when the tab goes elsewhere
   */
  constructor(game, redraw, signal) {
    this.#game = game;
    this.#redraw = () => signal.aborted || redraw();
    this.#signal = signal;
    /** @type {Record<string, () => unknown>} */
    const clicks = {
      first: () => this.seek(0),
      earlier: () => this.#step(-1),
      later: () => this.#step(1),
      last: () => this.seek(Infinity),
      numbers: () => this.#toggleNumbers(),
      download: () => this.#download(),
    };
    for (const [id, act] of Object.entries(clicks)) byId(id).addEventListener("click", act, { signal });
    find("numbers", HTMLInputElement).checked = Boolean(recall("numbers"));
  }

  /** Goes back to what this tab last showed of the game. */
  async restore() {
    /** @type {{ game: string, shown: number, review: TranslatedReview | "running" | null } | null} */
    const kept = recall(`view-${location.hash}`, sessionStorage);
    if (kept?.game !== fingerprint(this.#game.record)) return;
    if (kept.review !== "running") this.#review = kept.review;
    await this.seek(kept.shown);
    if (kept.review === "running") this.requestReview();
  }

  /** @param {ShownGame} game What was shown of the game goes once that has changed. */
  follow(game) {
    const hasChanged = fingerprint(game.record) !== fingerprint(this.#game.record);
    this.#game = game;
    if (!hasChanged) return;
    this.#reviewing.abort();
    this.#review = null;
    this.#sought = null;
    this.earlier = null;
    this.error = null;
  }

  get shown() {
    return (this.earlier ?? this.#game.picture).moves.length;
  }

  /** Which position the board shows, if it is an earlier one. */
  get place() {
    return this.earlier && word("web-position", { number: this.shown, total: this.#game.picture.moves.length });
  }

  #changed() {
    if (this.#signal.aborted) return;
    const kept = { game: fingerprint(this.#game.record), shown: this.shown, review: this.#review };
    remember(`view-${location.hash}`, kept, sessionStorage);
    this.#redraw();
  }

  /** @param {number} moves how many to show. The server knows what the board looked like after them. */
  async seek(moves) {
    const sought = { moves: Math.max(moves, 0) };
    const { record, picture } = this.#game;
    const parameters = { after: String(sought.moves) };
    this.#sought = sought;
    try {
      const earlier = sought.moves < picture.moves.length ? await ask("view", record, parameters) : null;
      if (this.#sought !== sought) return;
      this.earlier = earlier;
      this.error = null;
    } catch (error) {
      if (this.#sought !== sought) return;
      this.error = error;
    }
    this.#sought = null;
    this.#changed();
  }

  /** @param {number} moves Counted from the position asked for last, so that quick clicks add up. */
  #step(moves) {
    this.seek((this.#sought?.moves ?? this.shown) + moves);
  }

  async requestReview() {
    if (this.#review === "running") return;
    this.#reviewing = new AbortController();
    const signal = AbortSignal.any([this.#signal, this.#reviewing.signal]);
    this.#review = "running";
    this.error = null;
    this.#changed();
    try {
      const review = await patiently(() => fetchReview(this.#game.record, signal), signal);
      this.#review = review;
      await this.seek(review.losing_move ?? Infinity);
    } catch (error) {
      if (signal.aborted) return;
      this.#review = null;
      this.error = error;
      this.#changed();
    }
  }

  #toggleNumbers() {
    remember("numbers", find("numbers", HTMLInputElement).checked);
    this.#redraw();
  }

  async #download() {
    this.error = await download(this.#game).then(() => null, (error) => error);
    this.#redraw();
  }

  reviewButtons() {
    const hasMoves = this.#game.picture.moves.length > 0;
    return hasMoves ? [button("ask-review", word("web-review"), () => this.requestReview())] : [];
  }

  playOnButtons() {
    const { turn, can_go_on } = this.earlier ?? this.#game.picture;
    const from = { record: this.#game.record, after: this.shown, turn };
    return can_go_on ? [button("play-on", word("web-play-on"), () => askForGame(from))] : [];
  }

  /** @param {import("./board.js").Marks} marks for the latest position */
  draw(marks = {}) {
    const { picture, comments } = this.#game;
    const review = this.#review === "running" ? "running" : (this.#review?.translations[vocabulary.lang] ?? null);
    const remarks = review === "running" ? [] : (review?.moves ?? []);
    const present = this.earlier ? {} : marks;
    const hint = remarks[this.shown - 1]?.better ?? present.hint;
    showScreen("game");
    drawBoard(this.earlier ?? picture, { ...present, hint, hasNumbers: find("numbers", HTMLInputElement).checked });
    drawReview(review, this.shown, (moves) => this.seek(moves));
    write("rules", picture.rules);
    write("comment", comments?.[this.shown]?.join("\n") ?? "");
    for (const id of ["first", "earlier"]) byId(id).ariaDisabled = String(this.shown === 0);
    for (const id of ["later", "last"]) byId(id).ariaDisabled = String(!this.earlier);
    this.#drawMoves(remarks);
  }

  /** @param {Review["moves"]} remarks */
  #drawMoves(remarks) {
    const list = byId("moves");
    const moves = this.#game.picture.moves.map((point, index) => {
      const number = index + 1;
      const className = remarks[index]?.comment ? "mistake" : "";
      const ariaCurrent = String(number === this.shown);
      const onclick = () => this.seek(number);
      return make("button", { id: `move-${number}`, className, ariaCurrent, onclick }, `${number}. ${point}`);
    });
    fill(list, moves);
    // The reader may have scrolled the list, so it follows only a change.
    const place = `${this.shown} ${moves.length}`;
    if (place === this.#listedAt) return;
    this.#listedAt = place;
    list.scrollTop = (document.getElementById(`move-${this.shown}`)?.offsetTop ?? 0) - list.clientHeight / 2;
  }
}
