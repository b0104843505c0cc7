// Downloading a game. What the format would lose is told first.

import { byId, fill, find, make, write } from "./dom.js";
import { ask } from "./server.js";
import { sendUpload } from "./uploads.js";

/**
 * An opened file is converted, since its record is only the main line.
 * @param {ShownGame} game
 * @param {string} name
 * @returns {Promise<Draft>}
 */
function draft({ record, source }, name) {
  if (!source) return ask("write", record, { name });
  return sendUpload("convert", source.upload, { index: String(source.number), to: name });
}

/** @param {ShownGame} game */
function stemOf({ picture, source }) {
  if (!source) return picture.file_name;
  const stem = source.upload.parameters.name.replace(/\.[^.]*$/, "");
  return source.count > 1 ? `${stem}-${source.number}` : stem;
}

/**
 * @param {Draft} draft
 * @param {string} name
 */
function save({ text, base64 = "" }, name) {
  const content = text ?? Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  make("a", { download: name, href }).click();
}

/** @param {ShownGame} game */
export async function download(game) {
  const name = `${stemOf(game)}.${find("format", HTMLSelectElement).value}`;
  const drafted = await draft(game, name);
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
