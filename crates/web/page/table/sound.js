// The sound of a stone on wood.

import { find } from "../board/elements.js";
import { lasting } from "../core/storage.js";

/** The knock of the board, and the click of the stone: hertz, loudness and seconds. */
const TONES = [
  [210, 0.1, 0.09],
  [620, 0.08, 0.05],
  [1900, 0.05, 0.02],
];

/** @type {AudioContext | undefined} */
let audio;

const isOn = () => lasting.get("sound") !== "off";

export function playStoneSound() {
  // Browsers allow no sound before the first click or key.
  if (!isOn() || navigator.userActivation?.hasBeenActive === false) return;
  // Starting the sound system holds up the page, so the first stone is painted before that.
  if (audio) knock();
  else requestAnimationFrame(() => setTimeout(knock));
}

function knock() {
  audio ??= new AudioContext();
  const now = audio.currentTime;
  for (const [frequency, loudness, length] of TONES) {
    const tone = new OscillatorNode(audio, { frequency });
    const fading = new GainNode(audio);
    fading.gain.setValueAtTime(loudness, now).exponentialRampToValueAtTime(0.001, now + length);
    tone.connect(fading).connect(audio.destination);
    tone.start(now);
    tone.stop(now + length);
  }
}

export function watchSoundSwitch() {
  const box = find("sound", HTMLInputElement);
  const showChoice = () => (box.checked = isOn());
  box.onchange = () => {
    lasting.set("sound", box.checked ? "on" : "off");
    playStoneSound();
  };
  addEventListener("storage", showChoice);
  showChoice();
}
