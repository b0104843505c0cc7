// What calls for the player, wherever they are: the tab's title, a link in the header, and a clock left running.

import { byId, fill, find, make } from "../board/elements.js";
import { clockFace } from "./clock.js";
import { seatsInPlay } from "./seats.js";
import { word } from "./words.js";

/** @type {string | null} The address of the table that this tab shows. */
let here = null;
/** What this tab shows, or nothing on the home page. */
let tabsName = "";
/** @type {Set<string>} The addresses of those that it has left. */
const left = new Set();

/**
 * At a shared screen it is always someone's move, and before the guest has come there is no hurry.
 * @param {SeenSeat} seat
 */
export function callOf({ table, view, links }) {
  if (view.offer_to_you) return word("web-offer-waits");
  const isShared = !table.is_yours.includes(false);
  return view.is_your_turn && !isShared && !links.invitation ? word("web-your-move") : "";
}

/**
 * Lower is more urgent: a running clock, then a person who waits, then the computer.
 * @param {SeenSeat} seat
 */
function leeway({ table }) {
  const timeLeft = table.running && table.record.clock?.[`${table.running}_ms`];
  return timeLeft ?? Number.MAX_SAFE_INTEGER - Number(table.needs_consent);
}

/**
 * What calls for the player comes first, and then any other running clock.
 * @param {SeenSeat} one
 * @param {SeenSeat} other
 */
export function byUrgency(one, other) {
  const isCalling = Number(Boolean(callOf(other))) - Number(Boolean(callOf(one)));
  return isCalling || leeway(one) - leeway(other);
}

/**
 * @param {string} address
 * @param {AbortSignal} signal aborted when the tab goes elsewhere
 */
export function attendTable(address, signal) {
  here = address;
  signal.addEventListener("abort", () => {
    left.add(address);
    here = null;
  });
}

export const isClockRunningHere = () => seatsInPlay().some(({ address, table }) => address === here && table.running);

/** @param {SeenSeat[]} calling */
function drawLink(calling) {
  const link = find("attention", HTMLAnchorElement);
  link.hidden = calling.length === 0;
  if (link.hidden) return;
  const [first] = calling;
  const more = calling.length > 1 ? ` (+${calling.length - 1})` : "";
  link.href = `#${first.address}`;
  fill(link, [make("span", {}, callOf(first) + more), make("span", { className: "detail" }, first.view.picture.game)]);
}

/** @param {SeenSeat} seat */
function clockNotice(seat) {
  const { address, table, view } = seat;
  const yours = table.is_yours[view.turn === "x" ? 0 : 1] ? [" ", clockFace(seat, view.turn)] : [];
  return make("a", { href: `#${address}` }, word("web-clock-runs-on", { game: view.picture.game }), ...yours);
}

/** @param {SeenSeat[]} calling */
function titleFor(calling) {
  const own = calling.filter(({ address }) => address === here);
  const others = calling.filter(({ address }) => address !== here);
  const count = others.length > 1 ? ` (${others.length})` : "";
  const calls = [...new Set(others.map(callOf))].join(" · ") + count;
  const parts = [...own.map(callOf), tabsName, tabsName && calls ? word("web-elsewhere", { calls }) : calls].filter(Boolean);
  return parts.length > 0 ? `${calling.length > 0 ? "● " : ""}${parts.join(" · ")} – inarow` : word("title");
}

/** @param {string} name of the game, the study or the puzzle that the tab shows, or nothing */
export function nameTab(name) {
  if (name && name === tabsName) return;
  tabsName = name;
  drawAttention();
}

export function drawAttention() {
  const seats = seatsInPlay();
  const calling = seats.filter(callOf).sort(byUrgency);
  document.title = titleFor(calling);
  drawLink(calling.filter(({ address }) => address !== here));
  const running = seats.filter(({ address, table }) => table.running && left.has(address) && address !== here);
  for (const id of ["home-clocks", "game-clocks"]) fill(byId(id), running.map(clockNotice));
}
