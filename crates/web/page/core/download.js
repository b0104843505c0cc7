// Downloading a game. What the format would lose is told first.

import { byId, fill, find, make } from "../board/elements.js";
import { write } from "./dom.js";

/**
 * @param {BlobPart} content
 * @param {string} name
 */
export function saveFile(content, name) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  make("a", { download: name, href }).click();
}

/**
 * @param {Download} draft
 * @param {string} name
 */
const save = ({ text, base64 = "" }, name) => saveFile(text ?? Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)), name);

/**
 * @param {string} stem of the file's name
 * @param {(name: string) => Promise<Download>} draft
 */
export async function download(stem, draft) {
  const name = `${stem}.${find("format", HTMLSelectElement).value}`;
  const drafted = await draft(name);
  if (drafted.notes.length === 0) return save(drafted, name);
  const dialog = find("losses", HTMLDialogElement);
  // Each note begins with the file's name, which the title gives once.
  const losses = drafted.notes.map((note) => note.replace(name, "").replace(/^[:：]\s*/, ""));
  write("losses-title", name);
  fill(byId("losses-list"), losses.map((loss) => make("li", {}, loss)));
  byId("losses-cancel").onclick = () => dialog.close();
  byId("losses-download").onclick = () => {
    dialog.close();
    save(drafted, name);
  };
  dialog.showModal();
}
