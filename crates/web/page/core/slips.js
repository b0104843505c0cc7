// A click must not hit what has only just come under the pointer: after the first half of a double click, or unasked.

import { byId } from "../board/elements.js";

const DOUBLE_CLICK_MS = 500;
/** A finger lands less exactly than a mouse. */
const DOUBLE_CLICK_PIXELS = matchMedia("(pointer: coarse)").matches ? 24 : 6;
/** Time enough to see that something has changed, and to hold a finger back. */
const REACTION_MS = 900;
/** Each is one control, whose parts are meant to be hit in quick succession. */
const SURFACES = "#points, #explored";

let heldUntil = 0;
/** @type {{ event: MouseEvent, control: Element | null } | undefined} */
let previous;

/**
 * @param {MouseEvent} event
 * @param {MouseEvent} earlier
 */
function continues(event, earlier) {
  const distance = Math.hypot(event.clientX - earlier.clientX, event.clientY - earlier.clientY);
  return distance < DOUBLE_CLICK_PIXELS && (event.detail > 1 || event.timeStamp - earlier.timeStamp < DOUBLE_CLICK_MS);
}

/** @param {MouseEvent} event */
function judge(event) {
  // A click that a key or a script has made has no count.
  if (event.detail === 0 || !(event.target instanceof Element)) return;
  const control = event.target.closest(SURFACES) ?? event.target.closest("button, a, label");
  const isTooSoon = event.timeStamp < heldUntil && event.target.closest("#standing") !== null;
  if (isTooSoon || (previous && control !== previous.control && continues(event, previous.event))) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    previous = { event, control };
  }
}

/** The panel's buttons have moved by themselves, so they take no click for a moment. */
export function holdOffClicks() {
  heldUntil = performance.now() + REACTION_MS;
  byId("answers").animate({ opacity: [0.3, 0.3, 1] }, REACTION_MS);
}

export const guardAgainstSlips = () => addEventListener("click", judge, { capture: true });
