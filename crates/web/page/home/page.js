// The home page. What waits for someone who returns comes first, and otherwise the games to begin.

import { byId, fill, make } from "../board/elements.js";
import { thumbnail } from "../board/thumbnail.js";
import { keptGames } from "../core/archive.js";
import { byUrgency, callOf } from "../core/attention.js";
import { askFirst } from "../core/confirming.js";
import { button, showScreen, write } from "../core/dom.js";
import { linkField, worksOnlyHere } from "../core/link-field.js";
import { playerRows } from "../core/players.js";
import { revealNews } from "../core/reveal.js";
import { areSeatsKnown, closeTable, onSeats, refreshSeats, seatsError, seatsInPlay } from "../core/seats.js";
import { explain, nameSidesAsUsual, vocabulary, word } from "../core/words.js";
import { fittingPuzzle } from "../learn/puzzle.js";
import { openTable } from "../table/new-table.js";
import { offerBackup } from "./backup.js";
import { FinishedGames } from "./finished.js";
import { drawPuzzle } from "./puzzle.js";
import { drawStarts } from "./starts.js";
import { StudyList } from "./studies.js";

/** The lists are awaited for this long, since one that comes later moves the buttons below it. */
const FIRST_LOOK_MS = 1000;

/**
 * @param {SeenSeat} seat
 * @param {() => void} close
 */
function card(seat, close) {
  const { address, view, links } = seat;
  const about = make(
    "div",
    { className: "about" },
    make("a", { href: `#${address}` }, view.picture.game),
    make("p", { className: "turn" }, view.offer ?? (links.invitation ? word("web-invitation-open") : view.status)),
    ...playerRows(seat),
  );
  const extras = [];
  if (links.invitation) {
    extras.push(linkField(`invitation-${address}`, word("web-invitation"), links.invitation));
    if (worksOnlyHere(links.invitation)) extras.push(make("p", { className: "quiet" }, word("web-only-here")));
  }
  const question = links.invitation ? word("web-close-invitation") : word("web-close-game");
  const askToClose = () => askFirst(question, word("web-close-table"), close);
  if (seat.can_close) extras.push(button(`close-${address}`, word("web-close-table"), askToClose, "close"));
  const className = callOf(seat) ? "card calling" : "card";
  return make("article", { id: `table-${address}`, className }, thumbnail(view.picture), about, ...extras);
}

class HomePage {
  #signal;
  #error;
  #isStarting = false;
  #finished = new FinishedGames();
  #studies = new StudyList();
  /** @type {PuzzleView | null} */
  #puzzle = null;

  /**
   * @param {unknown} error why the page that was asked for is not shown
   * @param {AbortSignal} signal
   */
  constructor(error, signal) {
    this.#error = error;
    this.#signal = signal;
    byId("history").hidden = !vocabulary.is_owner;
    byId("more").onclick = () => {
      this.#finished.showMore();
      this.drawLists();
    };
    byId("more-studies").onclick = () => {
      this.#studies.showMore();
      this.draw();
    };
  }

  /** Asks for what is not yet known. What fails is asked for again at the next look at the seats. */
  async read() {
    const readPuzzle = async () => (this.#puzzle ??= await fittingPuzzle(this.#signal));
    await Promise.allSettled([this.#studies.read(), readPuzzle()]);
  }

  /**
   * @param {string} game
   * @param {string} opponent
   */
  async #start(game, opponent) {
    if (this.#isStarting) return;
    this.#isStarting = true;
    this.#tell(null);
    try {
      await openTable({ game, x: "human", o: opponent }, this.#signal);
    } catch (error) {
      this.#isStarting = false;
      this.#tell(error);
    }
  }

  /** @param {unknown} error null for none */
  #tell(error) {
    this.#error = error;
    this.draw();
  }

  draw() {
    if (this.#signal.aborted) return;
    const seats = seatsInPlay().sort(byUrgency);
    /** @param {SeenSeat} seat */
    const close = (seat) => () => closeTable(seat.token).then(() => this.#tell(null), (error) => this.#tell(error));
    nameSidesAsUsual();
    showScreen("home");
    write("notice", explain(seatsError) || explain(this.#error));
    fill(byId("in-play"), seats.map((seat) => card(seat, close(seat))));
    byId("playing").hidden = seats.length === 0;
    this.#studies.draw();
    drawStarts((game, opponent) => this.#start(game, opponent), this.#isStarting);
    drawPuzzle(this.#puzzle);
    this.#arrange(seats.length + this.#studies.count > 0);
    offerBackup(this.#studies.count > 0 || Boolean(this.#puzzle?.solved) || keptGames().some(({ record }) => record?.result));
    revealNews(this.#error, "notice");
  }

  /** @param {boolean} isReturning */
  #arrange(isReturning) {
    byId("yours").hidden = !isReturning && byId("study-list").hidden;
    const first = byId(isReturning ? "home-puzzle" : "starting");
    if (first.previousElementSibling) first.parentElement?.prepend(first);
  }

  /** Only a look at the seats shows which games are no longer in play. */
  drawLists() {
    this.draw();
    if (areSeatsKnown) this.#finished.draw(this.#signal).catch((error) => this.#tell(error));
  }
}

/**
 * @param {unknown} error why the page that was asked for is not shown, if another was
 * @param {AbortSignal} signal
 */
export async function showHome(error, signal) {
  const page = new HomePage(error, signal);
  // A failure is shown, and the next look follows soon.
  const firstLook = Promise.allSettled([refreshSeats(), page.read()]);
  await Promise.race([firstLook, new Promise((resolve) => setTimeout(resolve, FIRST_LOOK_MS))]);
  page.drawLists();
  onSeats(() => page.drawLists(), signal);
  await firstLook;
  page.draw();
  onSeats(() => page.read().then(() => page.draw()), signal);
}
