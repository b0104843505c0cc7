// The page of a puzzle. The server judges each move; the tab keeps the attempt, so that a reload loses nothing.

import { byId, find } from "../board/elements.js";
import { Refused, ask, patiently } from "../core/ask.js";
import { nameTab } from "../core/attention.js";
import { button, onClicks, showScreen, write } from "../core/dom.js";
import { askToKeep } from "../core/keeping.js";
import { drawPanel } from "../core/panel.js";
import { nameRows } from "../core/players.js";
import { onSeats } from "../core/seats.js";
import { drawBoard, focusBoard } from "../core/stage.js";
import { forget, lasting, ofTab, recall, remember } from "../core/storage.js";
import { explain, isWorkOnlyHere, word } from "../core/words.js";
import { showGuideOf } from "./guide.js";

/** The lines of progress, where the server does not store them. */
const PROGRESS = "puzzles";

/** @type {Point | null} The point that was tapped on the way to the puzzle. */
let firstTap = null;

export const keptProgress = () => lasting.get(PROGRESS) ?? "";

/** @param {string} lines each with its end */
export const addProgress = (lines) => lasting.set(PROGRESS, keptProgress() + lines || null);

/**
 * @param {Omit<PuzzleWish, "progress">} wish
 * @param {AbortSignal} signal
 * @returns {Promise<PuzzleView>}
 */
async function send(wish, signal) {
  const view = await ask("puzzle", { ...wish, progress: keptProgress() }, {}, signal);
  if (view.to_keep) addProgress(`${view.to_keep}\n`);
  return view;
}

/** @param {AbortSignal} signal */
export const fittingPuzzle = (signal) => send({}, signal);

/**
 * @param {number} number
 * @param {Point} point It is to wait for a second tap, if it is vacant.
 */
export function goToPuzzle(number, point) {
  firstTap = point;
  location.hash = `puzzle/${number}`;
}

class PuzzlePage {
  /** @type {unknown} */
  #error = null;
  #isWaiting = false;
  /** @type {string | null} A point that waits for a second tap. */
  #tapped = null;
  /** @type {string | null} The move that is being judged. */
  #pending = null;
  #view;
  #signal;

  /**
   * @param {PuzzleView} view
   * @param {AbortSignal} signal
   */
  constructor(view, signal) {
    this.#view = view;
    this.#signal = signal;
    onClicks({ "puzzle-guide": () => showGuideOf(this.#view.board) }, signal);
    byId("puzzle-form").onsubmit = (event) => {
      event.preventDefault();
      location.hash = `puzzle/${find("puzzle-number", HTMLInputElement).valueAsNumber}`;
    };
    onSeats(() => this.#draw(), signal);
    this.#show(view);
    if (firstTap && document.getElementById(firstTap)?.matches(".point.open")) this.#choose(firstTap, true);
    focusBoard(this.#tapped);
    firstTap = null;
  }

  /** @param {PuzzleView} view */
  #show(view) {
    const field = find("puzzle-number", HTMLInputElement);
    this.#view = view;
    history.replaceState(null, "", `#puzzle/${view.number}`);
    remember(`attempt-${view.number}`, view.attempt, ofTab);
    nameTab(view.title);
    if (view.is_solved && isWorkOnlyHere()) askToKeep();
    field.max = String(view.count);
    field.value = String(view.number);
    this.#draw();
  }

  /** @param {PuzzleCommand} command */
  async #give(command) {
    if (this.#isWaiting) return;
    this.#isWaiting = true;
    this.#error = null;
    this.#tapped = null;
    this.#pending = command.type === "play" ? command.point : null;
    this.#draw();
    const { attempt, number } = this.#view;
    const view = await send({ attempt, command }, this.#signal).catch((error) => void (this.#error = error));
    if (this.#signal.aborted) return;
    if (view && command.type === "next") forget(`attempt-${number}`, ofTab);
    this.#isWaiting = false;
    this.#pending = null;
    this.#show(view ?? this.#view);
    if (command.type === "next") scrollTo(0, 0);
  }

  /**
   * @param {string} point
   * @param {boolean} mustConfirm
   */
  #choose(point, mustConfirm) {
    if (this.#view.shows_line) return this.#give({ type: "hide-line" });
    if (this.#view.is_solved) return;
    if (!mustConfirm || this.#tapped === point) return this.#give({ type: "play", point });
    this.#tapped = point;
    this.#draw();
  }

  #actions() {
    const { is_solved, shows_line } = this.#view;
    /** @type {(type: Bare<PuzzleCommand>, label: string, className?: string) => HTMLElement} */
    const command = (type, label, className) => button(`puzzle-${type}`, label, () => this.#give({ type }), className);
    const next = command("next", word("key-next-puzzle"), is_solved ? "primary" : "");
    const restart = command("restart", word("key-restart"));
    if (is_solved) return [next, restart];
    const first = shows_line ? command("hide-line", word("web-try-again"), "primary") : command("hint", word("key-hint"));
    return [first, restart, next];
  }

  #draw() {
    const view = this.#view;
    const tapped = this.#tapped;
    const focused = document.activeElement;
    showScreen("game", "puzzle");
    drawBoard(view.board, {
      canPlace: !view.is_solved && !view.shows_line && !this.#isWaiting,
      takesArrows: true,
      hasNumbers: view.shows_line,
      hint: view.hint,
      tapped,
      pending: this.#pending,
      choose: (point, mustConfirm) => this.#choose(point, mustConfirm),
    });
    drawPanel({
      status: view.task,
      confirm: tapped ? { label: word("web-confirm", { point: tapped }), act: () => this.#choose(tapped, false) } : null,
      players: nameRows(view.names, view.board),
      messages: [this.#pending ? word("puzzle-checking") : (view.news ?? ""), explain(this.#error), view.warning ?? ""],
      actions: this.#actions(),
      news: this.#error ?? (view.news && view),
      result: view.is_solved ? view.task : "",
    });
    write("puzzle-title", view.title);
    write("lesson", view.lesson ?? "");
    write("puzzle-rules", view.rules);
    write("puzzle-progress", view.progress);
    if (focused && !focused.isConnected) focusBoard();
  }
}

/**
 * @param {string | undefined} name the puzzle's number. Without it, the puzzle is the one that fits.
 * @param {AbortSignal} signal
 */
export async function showPuzzle(name, signal) {
  const number = name ? Number(/^\d{1,9}$/.test(name) && name) : undefined;
  const attempt = recall(`attempt-${number}`, ofTab);
  /** @param {unknown} error An attempt that the server cannot read costs only itself. */
  const afresh = (error) => (error instanceof Refused ? send({ number }, signal) : Promise.reject(error));
  new PuzzlePage(await patiently(() => send({ attempt, number }, signal).catch(afresh), signal), signal);
}
