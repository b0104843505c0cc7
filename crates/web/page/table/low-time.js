// The warning that one's own clock runs low.

import { timeLeft } from "../core/clock.js";
import { word } from "../core/words.js";
import { playWarningSound } from "./sound.js";

export class LowTime {
  /** Empty while there is time. */
  warning = "";
  /** The sound comes once, and again only after the clock has recovered. */
  #hasSounded = false;
  #timer = 0;
  #redraw;

  /**
   * @param {() => void} redraw
   * @param {AbortSignal} signal aborted when the tab goes elsewhere
   */
  constructor(redraw, signal) {
    this.#redraw = redraw;
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** @param {SeenTable} live */
  follow(live) {
    const { running, is_yours } = live.table;
    clearTimeout(this.#timer);
    this.warning = "";
    if (!running || !is_yours[running === "x" ? 0 : 1]) return;
    const spare = (timeLeft(live, running) ?? 0) - (live.view.low_time_ms ?? 0);
    const isLow = spare <= 0;
    if (isLow && !this.#hasSounded) playWarningSound();
    this.#hasSounded = isLow;
    if (isLow) this.warning = word("time-is-low");
    else this.#timer = setTimeout(this.#redraw, Math.min(spare, 60_000));
  }
}
