// The question before something that cannot be undone.

import { byId, find } from "../board/elements.js";
import { write } from "./dom.js";

/**
 * @param {string} question
 * @param {string} label of the button that goes ahead
 * @param {() => void} act
 */
export function askFirst(question, label, act) {
  const dialog = find("asking", HTMLDialogElement);
  write("asking-text", question);
  write("asking-yes", label);
  byId("asking-no").onclick = () => dialog.close();
  byId("asking-yes").onclick = () => {
    dialog.close();
    act();
  };
  dialog.showModal();
}
