// Clock faces. A running one goes on by itself, whether or not the server is heard from. It counts by the date, since
// the page's own timer stands still while a phone sleeps.

import { make } from "../board/elements.js";

const REDRAW_MS = 200;

/** @param {number} milliseconds */
function face(milliseconds) {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * @param {SeenTable} live
 * @param {Side} side
 * @returns {number | undefined} milliseconds, if the game has clocks
 */
export function timeLeft({ table, at }, side) {
  const left = table.record.clock?.[`${side}_ms`];
  return left !== undefined && table.running === side ? left - (Date.now() - at) : left;
}

/**
 * @param {SeenTable} live
 * @param {Side} side
 */
export function clockFace(live, side) {
  const element = make("span", { className: "clock", role: "timer" });
  const left = timeLeft(live, side);
  if (left === undefined) return element;
  element.dataset.low = String(live.view.low_time_ms);
  if (live.table.running === side) element.dataset.deadline = String(Date.now() + left);
  element.append("");
  show(element, left);
  return element;
}

/**
 * @param {Element} element
 * @param {number} left
 */
function show(element, left) {
  if (element.firstChild) element.firstChild.nodeValue = face(left);
  element.classList.toggle("low", left <= Number(element.getAttribute("data-low")));
}

/** A hidden tab gets no frames, and so rests. */
export function runClocks() {
  for (const element of document.querySelectorAll("[data-deadline]")) {
    show(element, Number(element.getAttribute("data-deadline")) - Date.now());
  }
  setTimeout(() => requestAnimationFrame(runClocks), REDRAW_MS);
}
