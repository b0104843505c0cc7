// The study board. The server's session holds the tree and the rules; the page sends it commands and draws its view.

import { Unreachable, patiently } from "../core/ask.js";
import { nameTab } from "../core/attention.js";
import { showScreen } from "../core/dom.js";
import { askToKeep } from "../core/keeping.js";
import { onSeats } from "../core/seats.js";
import { watchStepKeys } from "../core/step-keys.js";
import { forget, ofTab, recall, remember } from "../core/storage.js";
import { isWorkOnlyHere, word } from "../core/words.js";
import { CommentField } from "./comment.js";
import { ExplorerPanel } from "./explorer.js";
import { StudyLink } from "./link.js";
import { drawStudyPanel, watchStudyPanel } from "./panel.js";
import { Thinking } from "./thinking.js";
import { Tools } from "./tools.js";

/** Tells the other tabs that a study has been edited, by its name. */
const edits = new BroadcastChannel("study-edits");
/** The same for one that has been deleted. */
const deletions = new BroadcastChannel("study-deletions");

export class StudyPage {
  /** @type {unknown} What went wrong with the latest thing that was asked for. */
  error = null;
  /** What became of it otherwise. */
  message = "";
  isDeleting = false;
  /** Whether opening the game has brought back notes. */
  hasEarlierNotes = false;
  /** @type {string | undefined} The name of another study of the game. */
  earlier;
  #key = `view-${location.hash}`;
  #isAwaitingServer = false;

  /**
   * @param {StudyOrigin} origin
   * @param {string[]} notes
   * @param {AbortSignal} signal aborted when the tab goes elsewhere
   */
  static async open(origin, notes, signal) {
    /** @type {StudyWishes} */
    const wishes = recall(`view-${location.hash}`, ofTab) ?? {};
    const link = new StudyLink(origin);
    const opened = await patiently(() => link.open(wishes), signal);
    const isReturn = wishes.study === link.name;
    if (isReturn) link.cursor = wishes.cursor;
    /** @type {StudyCommand | null} */
    const start = wishes.after === undefined ? null : { type: "after-moves", count: wishes.after };
    const view = await patiently(() => link.send(start), signal);
    const neighbours = origin.neighbours ?? opened.neighbours;
    const page = new StudyPage(link, { ...origin, neighbours }, { ...view, refusal: null }, notes, signal);
    page.hasEarlierNotes = opened.has_earlier_notes && !isReturn;
    page.earlier = opened.earlier?.study;
    if (page.hasEarlierNotes) notes.push(word("board-earlier-edits"), word("web-to-start-afresh"));
    if (opened.earlier) notes.push(opened.earlier.text);
    notes.push(...opened.notes);
    page.#begin(wishes);
  }

  /**
   * @param {StudyLink} link
   * @param {StudyOrigin} origin
   * @param {StudyAnswer} view
   * @param {string[]} notes
   * @param {AbortSignal} signal
   */
  constructor(link, origin, view, notes, signal) {
    this.link = link;
    this.origin = origin;
    this.view = view;
    this.notes = notes;
    this.signal = signal;
    /** @type {string | undefined} The address of the table that the tab has come from. */
    this.table = undefined;
    this.tools = new Tools(this);
    this.comment = new CommentField(this);
    this.thinking = new Thinking(this);
    this.explorer = new ExplorerPanel(this);
  }

  /** @param {StudyWishes} wishes */
  #begin(wishes) {
    const { signal } = this;
    this.table = wishes.table;
    this.tools.chosen = wishes.tool ?? "move";
    watchStudyPanel(this);
    watchStepKeys((type) => this.give({ type }), signal);
    edits.addEventListener("message", ({ data }) => data === this.link.name && this.look(), { signal });
    deletions.addEventListener("message", ({ data }) => data === this.link.name && this.#leaveDeleted(), { signal });
    // A terminal may have edited the same study.
    addEventListener("focus", () => this.look(), { signal });
    // An answer from the server may mean that an error is no longer true.
    onSeats(() => this.draw(), signal);
    this.#show(this.view);
    this.comment.resume();
    if (wishes.isReviewing) this.thinking.run("review");
  }

  /**
   * @param {StudyCommand} command
   * @returns {Promise<boolean>} whether it was carried out
   */
  give(command) {
    this.comment.send();
    this.forgetNews();
    this.isDeleting = false;
    this.thinking.previewed = null;
    this.tools.tapped = null;
    return this.take(this.link.send(command));
  }

  forgetNews() {
    this.error = null;
    this.message = "";
  }

  /** @param {() => Promise<unknown>} work Its failure, or its success, takes the place of what was said before. */
  attempt(work) {
    this.forgetNews();
    this.draw();
    work().catch((error) => this.fail(error));
  }

  /** Shows what others have changed. */
  look() {
    this.link.send(null).then((view) => this.#show(view), () => {});
  }

  /**
   * @param {Promise<StudyAnswer>} answer
   * @returns {Promise<boolean>} whether its command was carried out
   */
  async take(answer) {
    try {
      const view = await answer;
      if (view.events !== this.view.events) this.#noteEdit();
      this.#show(view);
      return !view.refusal;
    } catch (error) {
      this.fail(error);
      return false;
    }
  }

  /** Begins a new study of the game. This one stays in the list. */
  startAfresh() {
    /** @type {StudyWishes} */
    const wishes = { study: this.link.name, table: this.table, isAfresh: true };
    remember(this.#key, wishes, ofTab);
    dispatchEvent(new HashChangeEvent("hashchange"));
  }

  async delete() {
    this.comment.forget();
    await this.link.delete();
    deletions.postMessage(this.link.name);
    forget(`source-${this.link.name}`);
    this.#leaveDeleted();
  }

  /** What the study began from is shown as it was. */
  #leaveDeleted() {
    this.comment.forget();
    forget(this.#key, ofTab);
    if ("study" in this.origin.request) location.hash = "";
    else dispatchEvent(new HashChangeEvent("hashchange"));
  }

  #noteEdit() {
    const { upload, neighbours } = this.origin;
    if (upload && neighbours) remember(`source-${this.link.name}`, { id: upload.id, neighbours });
    if (isWorkOnlyHere()) askToKeep();
    edits.postMessage(this.link.name);
  }

  /** @param {unknown} error */
  fail(error) {
    this.error = error;
    this.draw();
    if (error instanceof Unreachable) this.#awaitServer();
  }

  /** A command that got no answer may have been carried out, so it is not sent again. The view says which. */
  async #awaitServer() {
    if (this.#isAwaitingServer) return;
    this.#isAwaitingServer = true;
    const view = await patiently(() => this.link.send(null), this.signal).catch(() => null);
    this.#isAwaitingServer = false;
    if (!view) return;
    this.#show(view);
    this.comment.send();
  }

  /** @param {StudyAnswer} view */
  #show(view) {
    if (this.signal.aborted) return;
    this.view = view;
    nameTab(view.title);
    this.message = view.refusal ?? (view.doubts?.join("\n") || this.message);
    if (view.warning && !this.notes.includes(view.warning)) this.notes.push(view.warning);
    this.thinking.follow();
    this.explorer.follow();
    this.draw();
  }

  draw() {
    if (this.signal.aborted) return;
    /** @type {StudyWishes} */
    const kept = {
      study: this.link.name,
      cursor: this.view.cursor,
      tool: this.tools.chosen,
      table: this.table,
      isReviewing: this.thinking.task === "review",
    };
    remember(this.#key, kept, ofTab);
    showScreen("game", "study");
    drawStudyPanel(this);
    this.tools.draw();
    this.comment.draw();
    this.thinking.draw();
    this.explorer.draw();
  }
}
