// The computer's work beside a study. Analysis and the defence map follow the cursor, in rounds that each take
// their turn on the server. A review or a proof is a task, whose result goes into the tree.

import { byId, fill, find, make } from "../board/elements.js";
import { patiently } from "../core/ask.js";
import { button, onClicks, write } from "../core/dom.js";
import { reveal } from "../core/reveal.js";
import { firstOf } from "../core/signals.js";
import { ofTab, recall, remember } from "../core/storage.js";
import { explain, sideName, word } from "../core/words.js";
import { drawReview } from "./chart.js";

/** The defence map is made after so many rounds of analysis, and before the long ones. */
const QUICK_ROUNDS = 2;
const SWITCHES = ["analysing", "mapping"];

/** @param {string} id */
const isOn = (id) => find(id, HTMLInputElement).checked;

export class Thinking {
  /** @type {"review" | "prove" | null} */
  task = null;
  /** @type {AnalysisLine | null} */
  previewed = null;
  #page;
  /** @type {(Analysis & { round: number }) | null} */
  #analysis = null;
  /** @type {Defences | null} */
  #defences = null;
  /** @type {unknown} */
  #error = null;
  /** @type {StudyReview | null} What a review that is still at work has found. */
  #provisional = null;
  /** The position that those are of, and what is being done about it. */
  #position = "";
  #work = "";
  #following = new AbortController();
  #running = new AbortController();

  /** @param {import("./page.js").StudyPage} page */
  constructor(page) {
    this.#page = page;
    const update = () => {
      this.follow();
      page.draw();
    };
    for (const id of SWITCHES) {
      const box = find(id, HTMLInputElement);
      box.checked = Boolean(recall(id, ofTab));
      box.addEventListener("change", () => remember(id, box.checked, ofTab), { signal: page.signal });
      box.addEventListener("change", update, { signal: page.signal });
      box.addEventListener("change", () => box.checked && reveal("thinking"), { signal: page.signal });
    }
    onClicks({ prove: () => this.run("prove"), "stop-task": () => this.#running.abort() }, page.signal);
    // A tab that nobody looks at takes no turns.
    document.addEventListener("visibilitychange", update, { signal: page.signal });
  }

  /** What the board shows of the work. */
  get signs() {
    return { chances: this.#analysis?.lines ?? [], defences: this.#defences?.moves ?? [] };
  }

  /** Sets to work on the position that is shown, unless it is at that already. */
  follow() {
    const { view, signal } = this.#page;
    const position = `${view.is_open} ${view.move_string}`;
    const work = [position, ...SWITCHES.map(isOn), this.task, document.hidden].join();
    if (work === this.#work) return;
    if (position !== this.#position || !isOn("analysing")) this.#analysis = null;
    if (position !== this.#position || !isOn("mapping")) this.#defences = null;
    if (!this.#analysis) this.previewed = null;
    this.#position = position;
    this.#work = work;
    this.#error = null;
    this.#following.abort();
    this.#following = new AbortController();
    if (!view.is_open || this.task || document.hidden) return;
    const wanted = firstOf([signal, this.#following.signal]);
    this.#think(wanted).catch((error) => {
      if (wanted.aborted) return;
      this.#error = error;
      this.#page.draw();
    });
  }

  /**
   * Waits while the server is away.
   * @template {StudyRoute} Route
   * @param {Route} route
   * @param {StudyOrder<Route>} body
   * @param {AbortSignal} signal
   */
  #ask(route, body, signal) {
    return patiently(() => this.#page.link.ask(route, body, { signal }), signal);
  }

  /** @param {AbortSignal} signal */
  async #think(signal) {
    const { cursor } = this.#page.view;
    for (;;) {
      const round = this.#analysis ? this.#analysis.round + 1 : 0;
      const needsLines = isOn("analysing") && !this.#analysis?.is_last;
      const needsMap = isOn("mapping") && !this.#defences?.is_last;
      if (needsLines && !(needsMap && round >= QUICK_ROUNDS)) {
        this.#analysis = { ...(await this.#ask("analyse", { cursor, round }, signal)), round };
      } else if (needsMap) {
        this.#defences = await this.#ask("defences", { cursor, map: this.#defences?.map }, signal);
      } else {
        return;
      }
      this.#page.draw();
    }
  }

  /**
   * Someone who has stepped elsewhere meanwhile, or is typing, is left there.
   * @param {"review" | "prove"} task
   */
  async run(task) {
    if (this.task) return;
    const page = this.#page;
    const { cursor } = page.view;
    this.#running = new AbortController();
    const signal = firstOf([page.signal, this.#running.signal]);
    page.forgetNews();
    this.#setTask(task);
    reveal("task");
    try {
      const result = await (task === "review" ? this.#review(cursor, signal) : this.#ask(task, { cursor }, signal));
      const hasStayed = page.view.cursor.node === cursor.node && document.activeElement !== byId("comment");
      page.message = result.message;
      await page.take(hasStayed ? page.link.jumpTo(result.cursor) : page.link.send(null));
      this.#setTask(null);
      if (hasStayed) reveal("comment", "play-better", result.message ? "study-message" : "conclusion");
    } catch (error) {
      this.#setTask(null);
      if (!signal.aborted) page.fail(error);
    }
  }

  /**
   * Shows the first look while the mistakes are checked. If that is stopped, the study gets the first look.
   * @param {Cursor} cursor
   * @param {AbortSignal} signal
   */
  async #review(cursor, signal) {
    /** @param {StudyOrder<"review">} body @param {AbortSignal} until */
    const finish = (body, until) => /** @type {Promise<Finding>} */ (this.#ask("review", body, until));
    const first = await this.#ask("review", { cursor, is_first_look: true }, signal);
    if (!("provisional" in first)) return first;
    this.#provisional = first.provisional;
    this.#page.draw();
    if (document.activeElement !== byId("comment")) reveal("review", "conclusion", "task");
    try {
      return await finish({ cursor }, signal);
    } catch (error) {
      if (!this.#running.signal.aborted) throw error;
      return finish({ cursor, found: first.found }, this.#page.signal);
    }
  }

  /** @param {"review" | "prove" | null} task */
  #setTask(task) {
    this.task = task;
    this.#provisional = null;
    if (this.#page.signal.aborted) return;
    this.follow();
    this.#page.draw();
  }

  /** @param {AnalysisLine | null} line */
  preview(line) {
    this.previewed = line;
    this.#page.draw();
  }

  /**
   * @param {AnalysisLine} line
   * @param {number} place
   */
  #lineRow(line, place) {
    const isShown = this.previewed?.point === line.point;
    // A line that is previewed stays as it was, whatever the search finds meanwhile.
    const shown = (isShown && this.previewed) || line;
    const properties = { id: `line-${place}`, title: word("web-preview"), ariaPressed: String(isShown) };
    const rest = make("span", { className: shown.is_forced ? "quiet whole" : "quiet" }, shown.rest);
    const words = [make("b", {}, shown.point), make("span", {}, shown.score), rest];
    const add = button(`add-line-${place}`, "+", () => this.#page.give({ type: "add-line", moves: shown.moves }));
    add.ariaLabel = word("web-add-line");
    add.title = word("web-add-line");
    return make("div", {}, make("button", { ...properties, onclick: () => this.preview(isShown ? null : line) }, ...words), add);
  }

  draw() {
    const { view } = this.#page;
    const heading = this.#analysis && word("web-analysis", { side: sideName(view.board.next_stone), depth: this.#analysis.depth });
    const isWaiting = view.is_open && !this.task && SWITCHES.some(isOn) && !this.#analysis && !this.#defences;
    write("analysis", explain(this.#error) || (isWaiting ? word("web-thinking") : (heading ?? "")));
    fill(byId("analysis-lines"), this.#analysis?.lines.map((line, index) => this.#lineRow(line, index + 1)) ?? []);
    write("defences", this.#defences?.summary ?? "");
    if (this.#provisional) {
      const shown = this.#provisional.nodes.indexOf(view.cursor.node) + 1;
      drawReview({ ...this.#provisional, shown }, this.#page);
    }
    byId("task").hidden = !this.task;
    write("task-name", this.task === "review" ? word("web-reviewing") : word("web-proving"));
  }
}
