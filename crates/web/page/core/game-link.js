// The dialog with a link that holds a game.

import { byId, fill, find } from "../board/elements.js";
import { write } from "./dom.js";
import { linkField, pageAddress, worksOnlyHere } from "./link-field.js";
import { word } from "./words.js";

/** @param {GameLink} link */
export function showLink({ fragment }) {
  const dialog = find("linking", HTMLDialogElement);
  const link = pageAddress() + fragment;
  fill(byId("linking-field"), [linkField("game-link", word("web-link"), link)]);
  write("linking-note", worksOnlyHere(link) ? word("web-link-only-here") : "");
  byId("linking-close").onclick = () => dialog.close();
  dialog.showModal();
  byId("copy-game-link").focus();
}
