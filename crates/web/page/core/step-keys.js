// The keys that step through a game, wherever the focus is.

import { isTextField } from "./dom.js";

/** @type {Record<string, Step | undefined>} */
const STEPS = { ArrowLeft: "back", ArrowRight: "forward", ArrowUp: "up", ArrowDown: "down", Home: "first", End: "last" };

/**
 * A key that the board has used to choose a point is no step.
 * @param {(step: Step) => unknown} take
 * @param {AbortSignal} signal
 */
export function watchStepKeys(take, signal) {
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const step = STEPS[event.key];
    const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    // A list needs these two to be usable without a mouse.
    const isChoosing = event.target instanceof HTMLSelectElement && (step === "up" || step === "down");
    if (!step || isModified || isChoosing || event.defaultPrevented) return;
    if (isTextField(event.target) || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    take(step);
  };
  addEventListener("keydown", onKey, { signal });
}
