// The home page's list of studies.

import { byId, fill, make } from "../board/elements.js";
import { thumbnail } from "../board/thumbnail.js";
import { ask } from "../core/ask.js";
import { dateAndTime, vocabulary } from "../core/words.js";
import { copiedStudies } from "../study/copies.js";

const PAGE = 6;

/** @param {ListedStudy} study */
function card({ name, title, game, edited, board }) {
  const text = make(
    "div",
    { className: "about" },
    make("a", { href: `#study/${encodeURIComponent(name)}` }, title),
    make("p", {}, game),
    make("p", { className: "quiet" }, dateAndTime(edited)),
  );
  return make("article", { id: `study-${name}`, className: "card" }, thumbnail(board), text);
}

export class StudyList {
  #wanted = PAGE;
  /** @type {Routes["studies"]["answer"] | null} The owner's, once they have been read. */
  #stored = null;

  showMore() {
    this.#wanted += 2 * PAGE;
  }

  /** @param {AbortSignal} signal */
  async draw(signal) {
    // A folder that cannot be read must not hide the browser's own copies.
    if (vocabulary.is_owner) this.#stored ??= await ask("studies").catch(() => null);
    if (signal.aborted) return;
    const byName = new Map([...copiedStudies(), ...(this.#stored?.studies ?? [])].map((study) => [study.name, study]));
    const studies = [...byName.values()].sort((one, other) => other.edited - one.edited);
    const notes = this.#stored?.notes ?? [];
    fill(byId("studies"), studies.slice(0, this.#wanted).map(card));
    fill(byId("study-notes"), notes.map((note) => make("p", { className: "error" }, note)));
    byId("study-list").hidden = studies.length + notes.length === 0;
    byId("more-studies").hidden = studies.length <= this.#wanted;
  }
}
