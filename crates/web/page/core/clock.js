// Clock faces. A running one goes on by itself, whether or not the server is heard from.

import { make } from "../board/elements.js";

const REDRAW_MS = 200;

/** @param {number} milliseconds */
function face(milliseconds) {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * @param {GameRecord} record
 * @param {Side} side
 * @param {number | null} runningSince when the record's clocks were read, if this one runs
 */
export function clockFace(record, side, runningSince) {
  const element = make("span", { className: "clock", role: "timer" });
  const left = record.clock?.[`${side}_ms`];
  if (left === undefined) return element;
  if (runningSince === null) {
    element.append(face(left));
  } else {
    element.dataset.deadline = String(runningSince + left);
    element.append(face(runningSince + left - performance.now()));
  }
  return element;
}

/** A hidden tab gets no frames, and so rests. */
export function runClocks() {
  for (const element of document.querySelectorAll("[data-deadline]")) {
    const text = element.firstChild;
    if (text) text.nodeValue = face(Number(element.getAttribute("data-deadline")) - performance.now());
  }
  setTimeout(() => requestAnimationFrame(runClocks), REDRAW_MS);
}
