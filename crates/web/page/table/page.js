// The page of a table, for a player or a spectator.

import { byId } from "../board/elements.js";
import { fingerprint, keptGame } from "../core/archive.js";
import { patiently } from "../core/ask.js";
import { attendTable, nameTab } from "../core/attention.js";
import { Connection } from "../core/connection.js";
import { write } from "../core/dom.js";
import { askToKeep } from "../core/keeping.js";
import { heldSeats, holdSeat, noteSeat, onSeats, refreshSeats } from "../core/seats.js";
import { holdOffClicks } from "../core/slips.js";
import { drawBoard, focusBoard } from "../core/stage.js";
import { isWorkOnlyHere, vocabulary, word } from "../core/words.js";
import { Coach } from "../learn/coach.js";
import { buttonOfKey } from "./commands.js";
import { LowTime } from "./low-time.js";
import { drawTablePanel } from "./panel.js";
import { isPassShown, showPass } from "./pass.js";
import { SecondGo } from "./second-go.js";
import { watchName } from "./sharing.js";
import { playStoneSound } from "./sound.js";
import { Viewer } from "./viewer.js";

/** @type {TableEvent["type"][]} After one of these, what was said before is out of date. */
const CHANGES = ["started", "moved", "undone", "redone", "chose", "declared", "fifth-offered", "ended", "offered", "asked", "joined"];
/** @type {TableEvent["type"][]} Their messages answer a press of the player's. */
const ANSWERS = ["refused", "hint", "invited", "declined", "failed"];

/** The table no longer knows the seat, so its address must be looked up again. */
export class SeatLost extends Error {}

/** @returns {Record<string, string>} by the protocol's error codes */
const faults = () => ({
  version: word("fault-version"),
  "unknown-token": word("fault-unknown-token"),
  "seat-taken": word("fault-seat-taken"),
});

/**
 * The same while a move would be made in the same position.
 * @param {Snapshot} table
 */
const positionOf = (table) => fingerprint(table.record) + JSON.stringify(table.record.opening);

export class TablePage {
  isConnected = false;
  isResigning = false;
  message = "";
  /** @type {Update | null} The latest update, if its message is to be brought into view. */
  answer = null;
  /** @type {string | null} A point that waits for a second tap. */
  tapped = null;
  /** @type {{ point: string, position: string } | null} A move that the server has yet to acknowledge. */
  pending = null;
  /** @type {{ token: string, address: string, links: Links } | null} */
  #place = null;
  /** @type {SeenTable | null} */
  #live = null;
  /** @type {Viewer | null} */
  #viewer = null;
  /** Whether a refusal would be this tab's. A seat's other tabs hear it too. */
  #hasAsked = false;
  #hasBeenCut = false;
  #coach;
  #connection;
  #signal;

  /**
   * @param {string} token
   * @param {(code: string) => void} refused
   * @param {AbortSignal} signal
   */
  constructor(token, refused, signal) {
    this.#signal = signal;
    this.#coach = new Coach(() => this.#draw(), signal);
    this.lowTime = new LowTime(() => this.#draw(), signal);
    this.secondGo = new SecondGo(() => this.#draw(), signal);
    /** @type {import("../core/connection.js").Listener} */
    const listener = {
      welcomed: (given, links) => this.#welcomed(given, links),
      updated: (update) => this.#updated(update),
      lost: () => this.#lost(),
      refused,
    };
    this.#connection = new Connection(token, listener, signal);
    watchName((name) => this.#connection.send({ type: "rename", name }), signal);
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
    onSeats(() => this.#draw(), signal);
  }

  get hasSeat() {
    return this.#place !== null && this.#place.token !== this.#place.address;
  }

  /** @param {Command} command */
  give(command) {
    this.#hasAsked = true;
    this.isResigning = false;
    if (this.#viewer) this.#viewer.error = null;
    this.#connection.send(command);
    this.#draw();
  }

  get showsCoachsLine() {
    return this.#coach.shownLine !== null;
  }

  carryOnElsewhere() {
    const token = this.#place?.token ?? "";
    this.#viewer?.attempt(() => showPass(token, this.#signal));
  }

  /** @param {boolean} isAsking */
  askToResign(isAsking) {
    this.isResigning = isAsking;
    this.#draw();
    if (isAsking) byId("resign-no").focus();
  }

  /**
   * @param {string} point
   * @param {boolean} mustConfirm
   */
  choose(point, mustConfirm) {
    if (!this.#live || !this.isConnected || this.pending) return;
    if (mustConfirm && this.tapped !== point) {
      this.tapped = point;
      return this.#draw();
    }
    this.tapped = null;
    // Any other is sent too, for the server to say why not.
    if (this.#live.view.can_place) this.pending = { point, position: positionOf(this.#live.table) };
    this.give({ type: "play", point });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const target = document.getElementById(buttonOfKey(event) ?? "");
    if (!target) return;
    event.preventDefault();
    target.click();
  }

  /**
   * @param {string} token
   * @param {Links} links
   */
  #welcomed(token, links) {
    const address = new URL(links.spectators).hash.slice(1);
    if (token !== address) holdSeat({ token, address });
    // The address bar must hold no seat's token, and no invitation.
    if (!isPassShown) history.replaceState(null, "", `#${address}`);
    if (!this.#place) attendTable(address, this.#signal);
    this.#place = { token, address, links };
  }

  #lost() {
    this.#hasBeenCut = true;
    this.isConnected = false;
    this.tapped = null;
    this.#draw();
  }

  /** @param {Update} update */
  #updated(update) {
    if (!this.#place) return;
    const { event, table, view } = update;
    const { token, address, links } = this.#place;
    const isBack = this.#live !== null && !this.isConnected;
    const hasMovedOn = this.#live !== null && positionOf(this.#live.table) !== positionOf(table);
    if (event.type === "invited" && event.link) links.invitation = event.link;
    if (!table.is_present.includes(false)) links.invitation = null;
    if (hasMovedOn) this.tapped = null;
    if (table.status === "over" || event.type === "started") this.isResigning = false;
    if (event.type === "moved" || event.type === "fifth-offered") playStoneSound();
    this.#noteMessage(update, isBack);
    if (view.offer_to_you && this.#live && view.offer !== this.#live.view.offer) holdOffClicks();
    if (table.status === "over" && this.hasSeat && isWorkOnlyHere()) askToKeep();
    this.answer = ANSWERS.includes(event.type) ? update : null;
    this.isConnected = true;
    this.#live = { table, view, links, at: Date.now() };
    nameTab(word("web-game-title", { game: view.picture.game, first: view.picture.names[0], second: view.picture.names[1] }));
    this.#settlePending(update, isBack);

    this.#show({ record: table.record, picture: view.picture });
    const beginsAnew = ["started", "chose", "declared"].includes(event.type);
    if (beginsAnew && document.activeElement === document.body) focusBoard();
    if (this.hasSeat) noteSeat({ ...this.#live, token, address, can_close: false, stamp: null });
  }

  /**
   * @param {Update} update
   * @param {boolean} isBack whether it is the first since the connection broke
   */
  #noteMessage({ event, view, is_answer }, isBack) {
    const isOthersRefusal = event.type === "refused" && !this.#hasAsked;
    // One's own arrival says nothing and must not move the buttons.
    const isOwnArrival = event.type === "joined" && view.message === null;
    const isUnanswered = this.#hasAsked && !this.pending;
    if (is_answer || isBack) this.#hasAsked = false;
    if (isBack) this.message = isUnanswered ? word("web-may-be-lost") : word("reconnected");
    else if (isOthersRefusal || isOwnArrival || !this.#live) return;
    else if (view.message !== null || CHANGES.includes(event.type)) this.message = view.message ?? "";
  }

  /**
   * A move that was lost on the way is sent again, unless the game has changed meanwhile.
   * @param {Update} update
   * @param {boolean} isBack
   */
  #settlePending({ event, table, view }, isBack) {
    if (!this.pending) return;
    const { point, position } = this.pending;
    const isUnplayed = position === positionOf(table) && view.can_place && event.type !== "refused";
    if (isUnplayed) {
      if (isBack) this.give({ type: "play", point });
      return;
    }
    this.pending = null;
    if (isBack && ![...view.picture.moves, ...view.picture.offers].includes(point)) this.message = word("web-not-played", { point });
  }

  /** @param {ShownGame} game */
  #show(game) {
    if (this.#viewer) {
      this.#viewer.follow(game);
      return this.#draw();
    }
    const isNewlyShown = byId("game").hidden;
    this.#viewer = new Viewer(game, () => this.#drawViewed(), this.#signal);
    this.#viewer.restore();
    this.#draw();
    if (isNewlyShown) focusBoard();
  }

  /** A step leaves the coach's line, since the buttons count the game's moves. */
  #drawViewed() {
    this.#coach.hideLine();
    this.#draw();
  }

  #draw() {
    if (!this.#live && this.#hasBeenCut) write("loading", word("disconnected"));
    if (!this.#live || !this.#place || !this.#viewer) return;
    const focused = document.activeElement;
    this.#coach.follow(this.#live);
    this.secondGo.follow({ ...this.#place, ...this.#live });
    this.lowTime.follow(this.#live);
    const line = this.#coach.shownLine;
    if (line) this.#viewer.earlier = null;
    const coachs = this.#coach.marks;
    /** @type {import("../board/grid.js").Marks} */
    const marks = {
      ...coachs,
      canPlace: this.isConnected && !this.pending && this.#live.view.can_place,
      takesArrows: this.#live.table.status !== "over" && this.hasSeat,
      hint: this.#live.table.hint ?? coachs.hint,
      tapped: this.tapped,
      pending: this.pending?.point,
      choose: (point, mustConfirm) => this.choose(point, mustConfirm),
    };
    this.#viewer.draw(marks, line !== null);
    if (line) drawBoard(line, { hasNumbers: true, choose: () => this.#coach.showLine(false) });
    this.#coach.draw(this.#live, () => this.give({ type: "undo" }));
    drawTablePanel(this, this.#live, this.#viewer);
    if (focused && !focused.isConnected) focusBoard();
  }
}

/**
 * Goes to our own seat at the link's table if we hold one, whatever the link is for. Settles only if the table
 * turns us away.
 * @param {string} link a link's token
 * @param {AbortSignal} signal
 */
export async function showTable(link, signal) {
  const seat = await patiently(() => refreshSeats(link), signal);
  const lostSeat = seat ? undefined : heldSeats().find(({ address }) => address === link);
  if (!seat && !lostSeat && vocabulary.own_url) return location.replace(`${vocabulary.own_url}/#${link}`);
  /** @type {{ code: string, hadSeat: boolean }} */
  const { code, hadSeat } = await new Promise((resolve) => {
    /** @type {TablePage} */
    const page = new TablePage(seat ?? link, (fault) => resolve({ code: fault, hadSeat: page.hasSeat }), signal);
    if (lostSeat) page.message = word("web-seat-lost");
  });
  if (code === "unknown-token" && (seat || hadSeat)) throw new SeatLost();
  if (lostSeat?.game && keptGame(lostSeat.game)) return location.replace(`#game/${lostSeat.game}/closed`);
  throw new Error(faults()[code]);
}
