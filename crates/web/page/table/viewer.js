// Looking back through the game at a table. A reload keeps the position.

import { byId, fill, make } from "../board/elements.js";
import { fingerprint } from "../core/archive.js";
import { ask } from "../core/ask.js";
import { button, onClicks, showScreen, write } from "../core/dom.js";
import { download } from "../core/download.js";
import { showLink } from "../core/game-link.js";
import { drawBoard, focusBoard, showsNumbers } from "../core/stage.js";
import { watchStepKeys } from "../core/step-keys.js";
import { ofTab, recall, remember } from "../core/storage.js";
import { studyGame } from "../core/to-study.js";
import { word } from "../core/words.js";
import { showGuideOf } from "../learn/guide.js";
import { askForGame } from "./setup.js";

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
  #listedAt = "";
  /** @type {import("../board/grid.js").Marks} Those of the latest position. */
  #marks = {};

  /**
   * @param {ShownGame} game
   * @param {() => void} redraw
   * @param {AbortSignal} signal aborted when the tab goes elsewhere
   */
  constructor(game, redraw, signal) {
    this.#game = game;
    this.#redraw = () => signal.aborted || redraw();
    this.#signal = signal;
    const first = () => this.seek(0);
    const back = () => this.#step(-1);
    const forward = () => this.#step(1);
    const last = () => this.seek(Infinity);
    const steps = { first, back, forward, last, up: back, down: forward };
    onClicks({ first, earlier: back, later: forward, last, numbers: this.#redraw, download: () => this.attempt(() => this.#download()) }, signal);
    onClicks({ "make-link": () => this.attempt(() => this.#makeLink()) }, signal);
    watchStepKeys((step) => (this.#isMeantForBoard(step) ? focusBoard(this.#marks.hint) : steps[step]()), signal);
  }

  /**
   * In a game that goes on, the arrows step only from the buttons for stepping. Elsewhere they lead back to the board.
   * @param {Step} step
   */
  #isMeantForBoard(step) {
    const isStepping = Boolean(this.earlier || this.#sought || document.activeElement?.closest("#steps, #moves"));
    return Boolean(this.#marks.takesArrows) && !isStepping && step !== "first" && step !== "last";
  }

  /** Goes back to what this tab last showed of the game. */
  async restore() {
    /** @type {{ game: string, shown: number } | null} */
    const kept = recall(`view-${location.hash}`, ofTab);
    if (kept?.game === fingerprint(this.#game.record)) await this.seek(kept.shown);
  }

  /** @param {ShownGame} game What was shown of the game goes once that has changed. */
  follow(game) {
    const hasChanged = fingerprint(game.record) !== fingerprint(this.#game.record);
    this.#game = game;
    if (!hasChanged) return;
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
    if (this.#signal.aborted) return;
    remember(`view-${location.hash}`, { game: fingerprint(this.#game.record), shown: this.shown }, ofTab);
    this.#redraw();
  }

  /** @param {number} moves Counted from the position asked for last, so that quick clicks add up. */
  #step(moves) {
    this.seek((this.#sought?.moves ?? this.shown) + moves);
  }

  /** @param {() => Promise<unknown>} work Its failure, or its success, takes the place of an earlier error. */
  async attempt(work) {
    this.error = await work().then(() => null, (error) => error);
    this.#redraw();
  }

  #download() {
    const { record, picture } = this.#game;
    return download(picture.file_name, (parameters) => ask("write", record, parameters));
  }

  async #makeLink() {
    /** @type {Record<string, string>} */
    const parameters = this.earlier ? { after: String(this.shown) } : {};
    showLink(await ask("link", this.#game.record, parameters));
  }

  /** @param {boolean} isReviewing */
  #study(isReviewing) {
    studyGame(this.#game.record, { after: this.shown, isReviewing, table: location.hash });
  }

  reviewButtons() {
    const hasMoves = this.#game.picture.moves.length > 0;
    return hasMoves ? [button("ask-review", word("web-review"), () => this.#study(true))] : [];
  }

  studyButton() {
    return button("to-study", word("web-study"), () => this.#study(false));
  }

  playOnButtons() {
    const { turn, can_go_on } = this.earlier ?? this.#game.picture;
    const from = { record: this.#game.record, after: this.shown, turn, seat: turn };
    return can_go_on ? [button("play-on", word("web-play-on"), () => askForGame(from))] : [];
  }

  /**
   * @param {import("../board/grid.js").Marks} marks for the latest position
   * @param {boolean} isCovered whether the board is to show something else, so that no move is the present one
   */
  draw(marks, isCovered) {
    const { picture } = this.#game;
    this.#marks = marks;
    showScreen("game", "table");
    drawBoard(this.earlier ?? picture, { ...(this.earlier ? {} : marks), hasNumbers: showsNumbers() });
    write("rules", picture.rules);
    byId("guide-button").onclick = () => showGuideOf(picture);
    for (const id of ["first", "earlier"]) byId(id).ariaDisabled = String(this.shown === 0);
    for (const id of ["later", "last"]) byId(id).ariaDisabled = String(!this.earlier && !isCovered);
    this.#drawMoves(isCovered);
  }

  /** @param {boolean} isCovered */
  #drawMoves(isCovered) {
    const list = byId("moves");
    const moves = this.#game.picture.moves.map((point, index) => {
      const number = index + 1;
      const ariaCurrent = String(number === this.shown && !isCovered);
      return make("button", { id: `move-${number}`, ariaCurrent, onclick: () => this.seek(number) }, `${number}. ${point}`);
    });
    fill(list, moves);
    // The reader may have scrolled the list, so it follows only a change.
    const place = `${this.shown} ${moves.length}`;
    if (place === this.#listedAt) return;
    this.#listedAt = place;
    list.scrollTop = (document.getElementById(`move-${this.shown}`)?.offsetTop ?? 0) - list.clientHeight / 2;
  }
}
