// The home page's list of games that are no longer in play.

import { byId, fill, make } from "../board/elements.js";
import { thumbnail } from "../board/thumbnail.js";
import { fingerprint, keptGames } from "../core/archive.js";
import { ask } from "../core/ask.js";
import { heldSeats, seatsInPlay } from "../core/seats.js";
import { dateAndTime, vocabulary } from "../core/words.js";

const PAGE = 12;
/** As many as the server draws at once. */
const MOST_PICTURES = 100;
/** The history holds unfinished games too, so more are read than are shown. */
const HISTORY_SURPLUS = 50;

/** @typedef {{ id: string, href: string, record: GameRecord }} Entry `id` is the game's fingerprint. */

/** @param {GameRecord} record */
const timeOf = (record) => Date.parse(record.date ?? "") || 0;

/**
 * @param {Entry} entry
 * @param {Picture} picture
 */
function card({ id, href, record }, picture) {
  const text = make(
    "div",
    { className: "about" },
    make("a", { href }, picture.game),
    make("p", {}, picture.names.map((name, index) => `${picture.side_names[index]} ${name}`).join(" – ")),
    make("p", {}, picture.result),
    make("p", { className: "quiet" }, timeOf(record) ? dateAndTime(timeOf(record)) : ""),
  );
  return make("article", { id: `finished-${id}`, className: "card" }, thumbnail(picture), text);
}

export class FinishedGames {
  #wanted = PAGE;
  /** @type {GameRecord[] | null} The owner's history, once it has been read. */
  #stored = null;
  /** @type {Map<string, Picture | null>} */
  #pictures = new Map();

  showMore() {
    this.#wanted += PAGE;
    this.#stored = null;
  }

  /** @returns {Entry[]} the latest first. A game that is still on its table leads there, for a rematch. */
  #entries() {
    const tables = new Map(heldSeats().filter((seat) => !seat.goneSince).map((seat) => [seat.game, seat.address]));
    /** @type {Map<string, Entry>} */
    const entries = new Map();
    for (const record of this.#stored ?? []) {
      const id = fingerprint(record);
      entries.set(id, { id, href: `#game/${id}`, record });
    }
    for (const kept of keptGames()) {
      const id = fingerprint(kept.record);
      entries.set(id, { id, href: `#${tables.get(kept.id) ?? `game/${kept.id}`}`, record: kept.record });
    }
    for (const { table } of seatsInPlay()) entries.delete(fingerprint(table.record));
    return [...entries.values()].sort((one, other) => timeOf(other.record) - timeOf(one.record));
  }

  async #readHistory() {
    const { games } = await ask("history", undefined, { limit: String(this.#wanted + HISTORY_SURPLUS) });
    return games.flatMap(({ record }) => (record?.result ? [record] : []));
  }

  /** @param {AbortSignal} signal */
  async draw(signal) {
    // A history that cannot be read must not hide the browser's own games.
    if (vocabulary.is_owner) this.#stored ??= await this.#readHistory().catch(() => null);
    const entries = this.#entries();
    const shown = entries.slice(0, this.#wanted);
    const undrawn = shown.filter(({ id }) => !this.#pictures.has(id)).slice(0, MOST_PICTURES);
    if (undrawn.length > 0) {
      const { pictures } = await ask("views", undrawn.map(({ record }) => record), { own: "true" });
      undrawn.forEach(({ id }, index) => this.#pictures.set(id, pictures[index]));
    }
    if (signal.aborted) return;
    const cards = shown.flatMap((entry) => {
      const picture = this.#pictures.get(entry.id);
      return picture ? [card(entry, picture)] : [];
    });
    fill(byId("finished"), cards);
    byId("finished-list").hidden = cards.length === 0;
    byId("more").hidden = entries.length === shown.length;
  }
}
