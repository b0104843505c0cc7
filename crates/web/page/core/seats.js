// Every seat that this browser holds, and how its table stands.

import { gameId, keepGame } from "./archive.js";
import { Unreachable, ask } from "./ask.js";
import { pause } from "./backend.js";
import { forget, keysWith, lasting, ofTab, recall, remember } from "./storage.js";
import { onWaking } from "./waking.js";

const PREFIX = "held-";
const POLL_MS = 1500;
const PATIENCE_MS = 6000;
/** As many as the server takes in one request. */
const MOST_SEATS = 1000;
/** A seat that the server does not know may belong to one that is stopped, which is kept for this long. */
const GONE_FOR_GOOD_MS = 30 * 24 * 3600 * 1000;

/** @type {Map<string, SeenSeat>} By token. A table where nothing goes on may be missing. */
const seen = new Map();
const changes = new EventTarget();
/** @type {unknown} Why the latest look at the seats failed, if it did. */
export let seatsError = null;
/** Whether any look has succeeded. */
export let areSeatsKnown = false;

/** @returns {HeldSeat[]} */
export const heldSeats = () => keysWith(PREFIX).map((key) => recall(key));

/** @type {(token: string) => HeldSeat["playedOn"]} */
const playedOnAt = (token) => recall(PREFIX + token)?.playedOn;

/** @param {HeldSeat} seat How its table began stays known. */
export const holdSeat = (seat) => remember(PREFIX + seat.token, { playedOn: playedOnAt(seat.token), ...seat });

/**
 * Whether the game at the table is played on from another, which a rematch there is not.
 * @param {Pick<Seat, "token" | "address" | "table">} seat
 */
export function isPlayedOn({ token, address, table }) {
  const playedOn = playedOnAt(token);
  return playedOn !== undefined && (!playedOn.game || playedOn.game === gameId(address, table.record));
}

/** The tables with a game or an offer going on, the latest first. */
export function seatsInPlay() {
  const seats = [...seen.values()].filter(({ table, view }) => table.status !== "over" || view.offer);
  /** @param {SeenSeat} seat */
  const order = (seat) => `${seat.table.record.date} ${seat.address}`;
  return seats.sort((one, other) => order(other).localeCompare(order(one)));
}

/**
 * @param {() => void} listener called after every look at the seats
 * @param {AbortSignal} [signal]
 */
export const onSeats = (listener, signal) => changes.addEventListener("change", listener, { signal });

const announce = () => changes.dispatchEvent(new Event("change"));

/** @param {SeenSeat} seat */
async function store(seat) {
  const { token, address, stamp, table } = seat;
  const game = gameId(address, table.record);
  seen.set(token, seat);
  const kept = { id: game, record: table.record, isPlayedOn: isPlayedOn(seat) };
  holdSeat({ token, address, stamp: null, game, ...(kept.isPlayedOn && { playedOn: { game } }) });
  const isKept = await keepGame(kept);
  // A table with a stamp is not sent again, so its game must be stored first.
  if (isKept && stamp && seen.get(token) === seat) holdSeat({ token, address, stamp, game });
}

/**
 * For the table that this tab is connected to, whose news comes sooner that way.
 * @param {SeenSeat} seat
 */
export function noteSeat(seat) {
  store(seat);
  announce();
}

/** @param {string} token */
function markGone(token) {
  /** @type {HeldSeat | null} */
  const seat = recall(PREFIX + token);
  seen.delete(token);
  if (!seat) return;
  const goneSince = seat.goneSince ?? Date.now();
  if (Date.now() - goneSince > GONE_FOR_GOOD_MS) forget(PREFIX + token);
  else holdSeat({ ...seat, goneSince, stamp: null });
}

/** Seats in play come first, and then the latest. */
function seatsByUrgency() {
  /** @param {HeldSeat} seat */
  const order = (seat) => `${seat.stamp || seat.goneSince ? 0 : 1} ${seat.game}`;
  return heldSeats().sort((one, other) => order(other).localeCompare(order(one)));
}

/** The finished seats that are never asked for again would fill the plain storage. Their games stay. */
function forgetOldSeats() {
  const finished = seatsByUrgency().slice(MOST_SEATS).filter(({ stamp }) => stamp);
  for (const { token } of finished) forget(PREFIX + token);
}

/**
 * @param {string} [link] a link's token
 * @returns {Promise<string | null>} the token of our seat at the link's table
 */
export async function refreshSeats(link) {
  const asked = Date.now();
  // Another tab may have stamped a seat that this one still shows in play.
  const inPlay = new Set(seatsInPlay().map(({ token }) => token));
  const stamps = seatsByUrgency().slice(0, MOST_SEATS).map(({ token, stamp }) => [token, inPlay.has(token) ? null : (stamp ?? null)]);
  try {
    const list = await ask("seats", { seats: Object.fromEntries(stamps), link }, {}, AbortSignal.timeout(PATIENCE_MS));
    for (const seat of list.seats) {
      const hasLaterNews = (seen.get(seat.token)?.at ?? 0) > asked;
      if (!hasLaterNews) store({ ...seat, at: Date.now() });
    }
    list.gone.forEach(markGone);
    seatsError = null;
    areSeatsKnown = true;
    return list.linked;
  } catch (error) {
    seatsError = error;
    throw error;
  } finally {
    announce();
  }
}

/** @param {string} token */
export async function closeTable(token) {
  await ask("close", { token });
  markGone(token);
  announce();
}

/** The first release kept one table under `table`, and each guest's seat under its invitation. */
function adoptEarlierSeats() {
  for (const storage of [ofTab, lasting]) {
    for (const key of storage.keys().filter((name) => name === "table" || name.startsWith("seat-"))) {
      const token = storage.get(key) ?? "";
      if (!recall(PREFIX + token)) holdSeat({ token });
      forget(key, storage);
    }
  }
}

export async function watchSeats() {
  adoptEarlierSeats();
  forgetOldSeats();
  const look = () => refreshSeats().catch((error) => error instanceof Unreachable || console.error(error));
  onWaking(look);
  for (;;) {
    await look();
    await pause(POLL_MS);
  }
}
