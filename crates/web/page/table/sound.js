// The sound of a stone on wood, and of a clock that runs low.

import { find } from "../board/elements.js";
import { lasting } from "../core/storage.js";

/** @typedef {[hertz: number, loudness: number, seconds: number][]} Sound */

/** @type {Sound} The knock of the board, and the click of the stone. */
const STONE = [
  [210, 0.1, 0.09],
  [620, 0.08, 0.05],
  [1900, 0.05, 0.02],
];
/** @type {Sound} */
const WARNING = [[880, 0.12, 0.6]];

/** @type {AudioContext | undefined} */
let audio;
/** Browsers allow no sound before the first click or key. */
let isAllowed = false;

const isOn = () => lasting.get("sound") !== "off";

export const playStoneSound = () => play(STONE);
export const playWarningSound = () => play(WARNING);

/** @param {Sound} sound */
function play(sound) {
  if (!isOn() || !isAllowed) return;
  // A device without sound still plays the game.
  const start = () => strike(sound).catch(() => {});
  // Starting the sound system holds up the page, so the first stone is painted before that.
  if (audio) start();
  else requestAnimationFrame(() => setTimeout(start));
}

/** @param {Sound} sound */
async function strike(sound) {
  audio ??= new AudioContext();
  const now = audio.currentTime;
  for (const [frequency, loudness, length] of sound) {
    const tone = new OscillatorNode(audio, { frequency });
    const fading = new GainNode(audio);
    fading.gain.setValueAtTime(loudness, now).exponentialRampToValueAtTime(0.001, now + length);
    tone.connect(fading).connect(audio.destination);
    tone.start(now);
    tone.stop(now + length);
  }
}

/** An iPhone starts the sound, and starts it again after a sleep, only from within a tap. */
function allow() {
  isAllowed = true;
  if (audio && audio.state !== "running") audio.resume().catch(() => {});
}

export function watchSound() {
  const box = find("sound", HTMLInputElement);
  const showChoice = () => (box.checked = isOn());
  box.onchange = () => {
    lasting.set("sound", box.checked ? "on" : "off");
    playStoneSound();
  };
  for (const type of ["click", "keydown"]) addEventListener(type, allow, { capture: true });
  addEventListener("storage", showChoice);
  showChoice();
}
