// The second half of a double click must not hit whatever the first half has put under the pointer.

const DOUBLE_CLICK_MS = 500;
/** A finger lands less exactly than a mouse. */
const DOUBLE_CLICK_PIXELS = matchMedia("(pointer: coarse)").matches ? 24 : 6;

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
  const control = event.target.closest("button, a, label, #points");
  if (previous && control !== previous.control && continues(event, previous.event)) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    previous = { event, control };
  }
}

export const guardAgainstSlips = () => addEventListener("click", judge, { capture: true });
