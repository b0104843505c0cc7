// The home page's list of studies.

import { byId, fill, make } from "../board/elements.js";
import { thumbnail } from "../board/thumbnail.js";
import { ask } from "../core/ask.js";
import { dateAndTime, vocabulary } from "../core/words.js";
import { copiedStudies } from "../study/copies.js";

const PAGE = 3;

/** @param {ListedStudy} study A copy has its game's name in the language of its last edit. */
function gameOf({ game, board }) {
  /** @param {Rules} rules */
  const isSame = ({ width, height, k, rule }) => width === board.width && height === board.height && k === board.k && rule === board.rule;
  return vocabulary.games.find(([preset]) => isSame(vocabulary.presets[preset]))?.[1] ?? game;
}

/** @param {ListedStudy} study */
function card(study) {
  const { name, title, edited, board } = study;
  const text = make(
    "div",
    { className: "about" },
    make("a", { href: `#study/${encodeURIComponent(name)}` }, title),
    make("p", {}, gameOf(study)),
    make("p", { className: "quiet" }, dateAndTime(edited)),
  );
  return make("article", { id: `study-${name}`, className: "card" }, thumbnail(board), text);
}

export class StudyList {
  /** How many there were at the latest drawing. */
  count = 0;
  #wanted = PAGE;
  /** @type {Routes["studies"]["answer"] | null} The owner's, once they have been read. */
  #stored = null;

  showMore() {
    this.#wanted += 4 * PAGE;
  }

  /** A folder that cannot be read must not hide the browser's own copies, so this may fail. */
  async read() {
    if (vocabulary.is_owner) this.#stored ??= await ask("studies");
  }

  draw() {
    const byName = new Map([...copiedStudies(), ...(this.#stored?.studies ?? [])].map((study) => [study.name, study]));
    const studies = [...byName.values()].sort((one, other) => other.edited - one.edited);
    const notes = this.#stored?.notes ?? [];
    this.count = studies.length;
    fill(byId("studies"), studies.slice(0, this.#wanted).map(card));
    fill(byId("study-notes"), notes.map((note) => make("p", { className: "error" }, note)));
    byId("study-list").hidden = studies.length + notes.length === 0;
    byId("more-studies").hidden = studies.length <= this.#wanted;
  }
}
