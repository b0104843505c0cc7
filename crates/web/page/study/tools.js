// What a click on the board does in a study, the position editor, and the position as a move string.

import { byId, find } from "../board/elements.js";
import { isTextField, onClicks } from "../core/dom.js";
import { copyField } from "../core/link-field.js";
import { word } from "../core/words.js";
import { openPasted } from "./library.js";

/** @type {Shape[]} */
const SHAPES = ["triangle", "square", "circle", "cross"];
const EDITOR_TOOLS = ["x", "o", "remove"];
const TOOLS = ["move", "label", ...SHAPES, ...EDITOR_TOOLS];

export class Tools {
  chosen = "move";
  /** @type {string | null} A point that waits for a second tap. */
  tapped = null;
  #page;
  #position = find("position", HTMLInputElement);
  /** The move string that the field was last given. */
  #shownMoves = "";

  /** @param {import("./page.js").StudyPage} page */
  constructor(page) {
    const { signal } = page;
    this.#page = page;
    /** @param {Arrangement} how */
    const arranging = (how) => () => page.give({ type: "arrange", how });
    const upwards = page.view.board.rows_up ? 1 : -1;
    const clicks = {
      ...Object.fromEntries(TOOLS.map((tool) => [`tool-${tool}`, () => this.#takeUp(tool)])),
      "tool-editor": () => this.#takeUp(this.#isEditing ? "move" : "x"),
      "turn-x": arranging({ turn: "x" }),
      "turn-o": arranging({ turn: "o" }),
      clear: arranging("clear"),
      rotate: arranging("rotate"),
      "mirror-columns": arranging("mirror-columns"),
      "mirror-rows": arranging("mirror-rows"),
      "shift-left": arranging({ shift: [-1, 0] }),
      "shift-right": arranging({ shift: [1, 0] }),
      "shift-up": arranging({ shift: [0, upwards] }),
      "shift-down": arranging({ shift: [0, -upwards] }),
      "copy-position": () => this.#copy(),
      "label-cancel": () => find("labelling", HTMLDialogElement).close(),
    };
    onClicks(clicks, signal);
    byId("position-form").addEventListener("submit", (event) => this.#submitPosition(event), { signal });
    this.#position.addEventListener("focus", () => this.#position.select(), { signal });
    this.#position.value = "";
    addEventListener("paste", (event) => this.#paste(event), { signal });
  }

  get #isEditing() {
    return EDITOR_TOOLS.includes(this.chosen);
  }

  /** @returns {Side | undefined} The editor's stone, which need not be the next one. */
  get stone() {
    return this.chosen === "x" || this.chosen === "o" ? this.chosen : undefined;
  }

  get placesStones() {
    return this.chosen === "move" ? this.#page.view.is_open : Boolean(this.stone);
  }

  /** @param {string} tool */
  #takeUp(tool) {
    this.chosen = tool === this.chosen && !this.#isEditing ? "move" : tool;
    this.tapped = null;
    this.#page.draw();
  }

  /**
   * @param {string} point
   * @param {boolean} mustConfirm whether a finger may have missed
   */
  choose(point, mustConfirm) {
    const page = this.#page;
    const isKnown = point === page.view.better || page.view.next.some((next) => next.point === point);
    if (this.chosen === "move" && mustConfirm && !isKnown && this.tapped !== point) {
      this.tapped = point;
      page.draw();
    } else if (this.chosen === "move") {
      page.give({ type: "play", point });
    } else if (this.chosen === "label") {
      this.#askForLabel(point);
    } else if (this.#isEditing) {
      page.give({ type: "arrange", how: this.stone ? { toggle: [point, this.stone] } : { remove: point } });
    } else {
      page.give({ type: "mark", point, shape: /** @type {Shape} */ (this.chosen) });
    }
  }

  /** @param {string} point */
  #askForLabel(point) {
    const dialog = find("labelling", HTMLDialogElement);
    const field = find("label-text", HTMLInputElement);
    byId("labelling-title").textContent = word("web-label-on", { point });
    field.value = this.#page.view.labels.find((label) => label.point === point)?.text ?? "";
    byId("label-form").onsubmit = (event) => {
      event.preventDefault();
      dialog.close();
      this.#page.give({ type: "label", point, text: field.value });
    };
    dialog.showModal();
    field.select();
  }

  #copy() {
    this.#position.value = this.#page.view.move_string;
    this.#page.message = copyField("position");
    byId("copy-position").focus();
    this.#page.draw();
  }

  /** @param {Event} event */
  async #submitPosition(event) {
    event.preventDefault();
    await this.#takePosition(this.#position.value);
  }

  /** @param {string} text If it is more than a position for this board, it is opened as a file is. */
  async #takePosition(text) {
    const page = this.#page;
    const isTaken = await page.give({ type: "paste", text });
    const isOpened = !page.error && page.view.asks_for_opening;
    if (!isTaken && !isOpened) return;
    this.#position.value = page.view.move_string;
    this.#position.blur();
    if (!isOpened) return;
    page.message = "";
    page.draw();
    openPasted(text);
  }

  /** @param {ClipboardEvent} event What is pasted outside a field is a position. */
  #paste(event) {
    const text = event.clipboardData?.getData("text");
    if (!text || document.querySelector("dialog[open]")) return;
    // The position's field would run the lines together.
    const isTooTall = event.target === this.#position && /[\r\n]/.test(text.trim());
    if (isTextField(event.target) && !isTooTall) return;
    event.preventDefault();
    this.#takePosition(text);
  }

  draw() {
    const { board, move_string } = this.#page.view;
    for (const tool of TOOLS) byId(`tool-${tool}`).ariaPressed = String(tool === this.chosen);
    for (const side of ["x", "o"]) byId(`turn-${side}`).ariaPressed = String(side === board.next_stone);
    byId("tool-editor").ariaPressed = String(this.#isEditing);
    byId("editor").hidden = !this.#isEditing;
    // What is being typed there stays until the position changes.
    if (move_string !== this.#shownMoves) this.#position.value = move_string;
    this.#shownMoves = move_string;
  }
}
