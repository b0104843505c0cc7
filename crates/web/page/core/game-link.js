// The dialog with a link to copy.

import { byId, fill, find } from "../board/elements.js";
import { write } from "./dom.js";
import { linkField, pageAddress, worksOnlyHere } from "./link-field.js";
import { word } from "./words.js";

/**
 * @param {string} link
 * @param {{ title: string, text: string, note: string }} words The note is for a link that works only here.
 */
export function showLinkDialog(link, { title, text, note }) {
  const dialog = find("linking", HTMLDialogElement);
  write("linking-title", title);
  write("linking-text", text);
  fill(byId("linking-field"), [linkField("game-link", word("web-link"), link)]);
  write("linking-note", worksOnlyHere(link) ? note : "");
  byId("linking-close").onclick = () => dialog.close();
  dialog.showModal();
  byId("copy-game-link").focus();
  return dialog;
}

/** @param {GameLink} link one that holds a game */
export function showLink({ fragment }) {
  showLinkDialog(pageAddress() + fragment, { title: word("web-link-title"), text: word("web-link-holds"), note: word("web-link-only-here") });
}
