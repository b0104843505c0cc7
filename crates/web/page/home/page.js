// The home page: a quick start, the games in play, and the finished ones.

import { byId, fill, find, make } from "../board/elements.js";
import { thumbnail } from "../board/thumbnail.js";
import { callOf } from "../core/attention.js";
import { button, offer, showScreen, write } from "../core/dom.js";
import { linkField, worksOnlyHere } from "../core/link-field.js";
import { playerRows } from "../core/players.js";
import { areSeatsKnown, closeTable, onSeats, refreshSeats, seatsError, seatsInPlay } from "../core/seats.js";
import { startStudy } from "../core/to-study.js";
import { explain, vocabulary, word } from "../core/words.js";
import { showGuideOf } from "../learn/guide.js";
import { openTable } from "../table/new-table.js";
import { lastComputer, lastGame, rememberGame } from "../table/setup.js";
import { FinishedGames } from "./finished.js";
import { StudyList } from "./studies.js";

/**
 * @param {SeenSeat} seat
 * @param {() => void} close
 */
function card(seat, close) {
  const { address, table, view, links } = seat;
  const about = make(
    "div",
    { className: "about" },
    make("a", { href: `#${address}` }, view.picture.game),
    make("p", { className: "turn" }, view.offer ?? (links.invitation ? word("web-invitation-open") : view.status)),
    ...playerRows(table.record, view.picture, seat),
  );
  const extras = [];
  if (links.invitation) {
    extras.push(linkField(`invitation-${address}`, word("web-invitation"), links.invitation));
    if (worksOnlyHere(links.invitation)) extras.push(make("p", { className: "quiet" }, word("web-only-here")));
  }
  if (seat.can_close) extras.push(button(`close-${address}`, word("web-close-table"), close, "close"));
  const className = callOf(seat) ? "card calling" : "card";
  return make("article", { id: `table-${address}`, className }, thumbnail(view.picture), about, ...extras);
}

class HomePage {
  #signal;
  #error;
  #isStarting = false;
  #finished = new FinishedGames();
  #studies = new StudyList();

  /**
   * @param {unknown} error why the page that was asked for is not shown
   * @param {AbortSignal} signal
   */
  constructor(error, signal) {
    this.#error = error;
    this.#signal = signal;
    const games = find("quick-game", HTMLSelectElement);
    offer(games, vocabulary.games, lastGame());
    games.onchange = () => {
      rememberGame(games.value);
      this.draw();
    };
    byId("quick-rules").onclick = () => showGuideOf(vocabulary.presets[games.value]);
    byId("history").hidden = !vocabulary.is_owner;
    byId("needs-host").hidden = vocabulary.has_host;
    byId("more").onclick = () => {
      this.#finished.showMore();
      this.drawLists();
    };
    byId("more-studies").onclick = () => {
      this.#studies.showMore();
      this.drawLists();
    };
  }

  /** @param {string} opponent */
  async #start(opponent) {
    if (this.#isStarting) return;
    this.#isStarting = true;
    this.#error = null;
    this.draw();
    try {
      await openTable({ game: find("quick-game", HTMLSelectElement).value, x: "human", o: opponent }, this.#signal);
    } catch (error) {
      this.#isStarting = false;
      this.#fail(error);
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#error = error;
    if (!this.#signal.aborted) this.draw();
  }

  #quickStarts() {
    const computer = lastComputer();
    const level = vocabulary.opponents.find(([value]) => value === computer)?.[1] ?? "";
    const starts = [
      { id: "quick-computer", opponent: computer, label: word("web-quick-computer"), detail: level },
      { id: "quick-invite", opponent: "remote", label: word("web-quick-invite"), detail: word("web-quick-link") },
      { id: "quick-shared", opponent: "human", label: word("web-quick-shared"), detail: word("web-quick-turns") },
    ];
    const offered = starts.filter(({ opponent }) => opponent !== "remote" || vocabulary.has_host);
    const ariaDisabled = String(this.#isStarting);
    /** @type {(id: string, label: string, detail: string, onclick: () => void) => HTMLElement} */
    const tile = (id, label, detail, onclick) => make("button", { id, ariaDisabled, onclick }, make("b", {}, label), make("span", {}, detail));
    return [
      ...offered.map(({ id, opponent, label, detail }) => tile(id, label, detail, () => this.#start(opponent))),
      tile("quick-puzzles", word("menu-puzzles"), word("web-quick-learn"), () => (location.hash = "puzzle")),
      tile("quick-study", word("web-quick-study"), word("web-quick-try"), () => startStudy(find("quick-game", HTMLSelectElement).value)),
    ];
  }

  draw() {
    showScreen("home");
    write("notice", explain(seatsError) || explain(this.#error));
    write("quick-meaning", vocabulary.meanings.game[find("quick-game", HTMLSelectElement).value] ?? "");
    fill(byId("quick-starts"), this.#quickStarts());
    /** @param {SeenSeat} seat */
    const close = (seat) => () => closeTable(seat.token).catch((error) => this.#fail(error));
    fill(byId("in-play"), seatsInPlay().map((seat) => card(seat, close(seat))));
  }

  /** Only a look at the seats shows which games are no longer in play. */
  drawLists() {
    this.draw();
    this.#studies.draw(this.#signal);
    if (!areSeatsKnown) return;
    byId("none-in-play").hidden = seatsInPlay().length > 0;
    this.#finished.draw(this.#signal).catch((error) => this.#fail(error));
  }
}

/**
 * @param {unknown} error why the page that was asked for is not shown, if another was
 * @param {AbortSignal} signal
 */
export function showHome(error, signal) {
  const page = new HomePage(error, signal);
  page.drawLists();
  onSeats(() => page.drawLists(), signal);
  // A failure is shown, and the next look follows soon.
  refreshSeats().catch(() => {});
}
