// The opening explorer: what was played next from the study's position, and in which games.

import { byId, fill, find, make } from "../board/elements.js";
import { keptGames } from "../core/archive.js";
import { patiently } from "../core/ask.js";
import { button, offer, write } from "../core/dom.js";
import { reveal } from "../core/reveal.js";
import { firstOf } from "../core/signals.js";
import { ofTab, recall, remember } from "../core/storage.js";
import { goToStudy, studyGame } from "../core/to-study.js";
import { explain, vocabulary, word } from "../core/words.js";
import { askOfStudy, provideFile, providing } from "./finding.js";

const STORED = "stored";
/** Reading a large history takes longer than other requests. */
const READING_MS = 300_000;
/** One more than the server explores, so that it can say that there are more. */
const SENT_GAMES = 1001;

function provideStoredGames() {
  const latest = keptGames().sort((one, other) => other.id.localeCompare(one.id));
  const records = latest.slice(0, SENT_GAMES).map(({ record }) => record);
  return askOfStudy("stored", records, { collection: STORED }, AbortSignal.timeout(READING_MS));
}

/**
 * @param {number} count
 * @param {number} games
 * @param {string} className
 */
function share(count, games, className) {
  const part = make("span", { className });
  part.style.flexGrow = String(count / games);
  return part;
}

export class ExplorerPanel {
  #page;
  #source = find("explorer-source", HTMLSelectElement);
  /** @type {ExplorerView | null} */
  #found = null;
  /** @type {unknown} */
  #error = null;
  #asked = "";
  /** Whether the server has the stored games as they are now. */
  #hasProvided = false;
  #asking = new AbortController();
  /** @type {Promise<unknown>} Settles once the rows are those of the position that was asked about last. */
  #answered = Promise.resolve();
  /** @type {Promise<unknown>} */
  #lastChoice = Promise.resolve();

  /** @param {import("./page.js").StudyPage} page */
  constructor(page) {
    const { neighbours } = page.origin;
    /** @type {Options} */
    const collection = neighbours ? [["file", word("web-explorer-file")]] : [];
    this.#page = page;
    offer(this.#source, [["", word("web-explorer-off")], ...collection, [STORED, word("menu-history")]], recall("explorer", ofTab));
    this.#source.addEventListener("change", () => this.#switch(), { signal: page.signal });
  }

  #switch() {
    remember("explorer", this.#source.value, ofTab);
    this.#found = null;
    this.#hasProvided = false;
    this.follow();
    this.draw();
    this.#answered.then(() => reveal("explorer-summary", "explored"));
  }

  follow() {
    const { view, signal } = this.#page;
    const asked = `${this.#source.value} ${view.is_impossible} ${view.move_string}`;
    if (asked === this.#asked) return;
    this.#asked = asked;
    this.#asking.abort();
    this.#asking = new AbortController();
    this.#error = null;
    if (!this.#source.value) return;
    this.#answered = this.#explore(view.cursor, firstOf([signal, this.#asking.signal]));
  }

  /**
   * @param {Cursor} cursor
   * @param {AbortSignal} wanted
   */
  async #explore(cursor, wanted) {
    try {
      this.#found = await patiently(() => this.#ask(cursor, wanted), wanted);
    } catch (error) {
      if (wanted.aborted) return;
      this.#found = null;
      this.#error = error;
    }
    this.draw();
  }

  /**
   * @param {Cursor} cursor
   * @param {AbortSignal} signal
   * @returns {Promise<ExplorerView>}
   */
  async #ask(cursor, signal) {
    const { link, origin } = this.#page;
    const upload = this.#source.value === STORED ? undefined : origin.upload;
    if (!upload && !this.#hasProvided) await provideStoredGames();
    this.#hasProvided = true;
    const request = () => link.ask("explore", { cursor, collection: upload?.id ?? STORED }, { signal });
    return providing(request, () => (upload ? provideFile(upload) : provideStoredGames()));
  }

  /** @param {number} place A click that comes before the next position's rows means the row that will stand there. */
  #choose(place) {
    this.#lastChoice = this.#lastChoice.then(async () => {
      await this.#answered;
      const next = this.#found?.next[place];
      if (next && !this.#page.signal.aborted) await this.#page.give({ type: "play", point: next.move });
    });
  }

  /**
   * @param {ExplorerView["next"][number]} next
   * @param {number} place
   */
  #moveRow({ move, games, x, o, draws }, place) {
    const shares = [share(x, games, "x"), share(draws, games, "drawn"), share(o, games, "o")];
    const cells = [games, x, o, draws].map((count) => make("span", {}, count.toLocaleString(vocabulary.lang)));
    const title = word("web-explored", { point: move, games, x, o, draws });
    // It has no id, so that the row in this place is kept, with a click that has begun on it.
    const properties = { name: move, title, onclick: () => this.#choose(place) };
    return make("button", properties, make("b", {}, move), ...cells, make("div", { className: "shares" }, ...shares));
  }

  /** @param {ExplorerView["games"][number]} game */
  #open({ record, number, after }) {
    if (record) studyGame(record, { after });
    else goToStudy(`file/${this.#page.origin.upload?.id}/${number}`, { after });
  }

  draw() {
    const found = this.#source.value ? this.#found : null;
    const waiting = this.#source.value ? word("web-loading") : "";
    write("explorer-summary", found ? [found.summary, ...found.notes].join("\n") : explain(this.#error) || waiting);
    byId("explored-head").hidden = !found?.next.length;
    fill(byId("explored"), found?.next.map((next, place) => this.#moveRow(next, place)) ?? []);
    fill(byId("explored-games"), found?.games.map((game, index) => button(`visit-${index + 1}`, game.summary, () => this.#open(game))) ?? []);
  }
}
