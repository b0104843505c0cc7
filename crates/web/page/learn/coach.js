// The coach at a table with the computer. The server judges each position, and the page shows what it says.

import { byId, fill, find, make } from "../board/elements.js";
import { fingerprint } from "../core/archive.js";
import { ask, patiently } from "../core/ask.js";
import { button } from "../core/dom.js";
import { revealNews } from "../core/reveal.js";
import { recall, remember } from "../core/storage.js";
import { explain, word } from "../core/words.js";

export class Coach {
  /** @type {CoachView | null} */
  #advice = null;
  /** @type {unknown} */
  #error = null;
  #showsLine = false;
  /** The position that has been asked about, or nothing. */
  #asked = "";
  /** @type {Point[]} Its moves. */
  #played = [];
  #asking = new AbortController();
  #redraw;

  /**
   * @param {() => void} redraw
   * @param {AbortSignal} signal aborted when the tab goes elsewhere
   */
  constructor(redraw, signal) {
    this.#redraw = redraw;
    const box = find("coaching", HTMLInputElement);
    box.onchange = () => {
      remember("coach", box.checked);
      redraw();
    };
    addEventListener("storage", ({ key }) => key === "coach" && redraw(), { signal });
    signal.addEventListener("abort", () => this.#asking.abort());
  }

  /** The line that the board is to show in place of the game. */
  get shownLine() {
    return this.#showsLine ? (this.#advice?.line ?? null) : null;
  }

  /** @returns {import("../board/grid.js").Marks} one for each point that its words name */
  get marks() {
    if (!this.#advice) return {};
    const { stones, threatened, mistaken, better, line } = this.#advice;
    const isUnmarked = (/** @type {Stone} */ { point, number }) => number > 0 && ![...threatened, ...this.#played].includes(point);
    const labels = (line?.stones ?? []).filter(isUnmarked).map(({ point, number }) => ({ point, text: String(number) }));
    return { threatening: stones, threatened, mistaken, hint: better, signs: { labels, marks: [], next: [], defences: [], chances: [] } };
  }

  hideLine() {
    this.#showsLine = false;
  }

  /** @param {boolean} isShown */
  showLine(isShown) {
    this.#showsLine = isShown;
    this.#redraw();
  }

  /** @param {SeenTable} live Asks about its position, unless that has been done. */
  follow({ table, view }) {
    const side = view.side_against_computer;
    const isDue = side !== null && recall("coach") === true && table.status !== "thinking";
    const position = isDue ? fingerprint(table.record) : "";
    if (position === this.#asked) return;
    this.#asked = position;
    this.#played = view.picture.moves;
    this.#advice = null;
    this.#error = null;
    this.#showsLine = false;
    this.#asking.abort();
    this.#asking = new AbortController();
    if (isDue) this.#ask({ record: table.record, side }, this.#asking.signal);
  }

  /**
   * @param {{ record: GameRecord, side: Side }} game
   * @param {AbortSignal} outdated
   */
  async #ask(game, outdated) {
    try {
      this.#advice = await patiently(() => ask("coach", game, {}, outdated), outdated);
    } catch (error) {
      if (outdated.aborted) return;
      this.#error = error;
    }
    this.#redraw();
  }

  /**
   * @param {SeenTable} live
   * @param {() => void} takeBack
   */
  draw({ table, view }, takeBack) {
    const isOn = recall("coach") === true;
    const { mistake = null, threats = [] } = this.#advice ?? {};
    const isQuiet = this.#advice !== null && !mistake && threats.length === 0 && table.status !== "over";
    const aside = explain(this.#error) || (isOn ? "" : word("means-coach")) || (isQuiet ? word("coach-quiet") : "");
    byId("coach").hidden = view.side_against_computer === null;
    find("coaching", HTMLInputElement).checked = isOn;
    fill(byId("advice"), [
      make("p", { className: "mistake" }, mistake ?? ""),
      ...threats.map((threat) => make("p", {}, threat)),
      make("p", { className: "quiet" }, aside),
    ]);
    const label = this.#showsLine ? word("web-back-to-game") : word("key-show-line");
    const actions = [
      button("take-back", word("key-take-back"), takeBack, "primary"),
      button("show-line", label, () => this.showLine(!this.#showsLine)),
    ];
    fill(byId("advice-actions"), mistake ? actions : []);
    revealNews((mistake || threats.length > 0) && table.status !== "over" && this.#advice, "coach", "advice");
  }
}
