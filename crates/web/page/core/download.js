// Downloading a game. What the format would lose is told first.

import { byId, fill, find, make } from "../board/elements.js";
import { write } from "./dom.js";
import { saveFile } from "./saving.js";

/** The encodings that club programs write, each named in the languages that it is for. @type {Options} */
export const ENCODINGS = [
  ["utf-8", "UTF-8"],
  ["gbk", "GBK (简体中文)"],
  ["big5", "Big5 (繁體中文)"],
  ["shift_jis", "Shift JIS (日本語)"],
  ["euc-kr", "EUC-KR (한국어)"],
  ["windows-1251", "1251 (Русский)"],
  ["windows-1252", "1252 (Latin-1)"],
  ["windows-1250", "1250 (Čeština, Polski)"],
  ["windows-1257", "1257 (Eesti)"],
];

const format = () => find("format", HTMLSelectElement);
const encoding = () => find("download-encoding", HTMLSelectElement);

/** Only RenLib's format cannot say how its text is written. */
export function watchFormat() {
  encoding().append(...ENCODINGS.map(([value, label]) => new Option(label, value)));
  const follow = () => (byId("download-encoding-field").hidden = format().value !== "lib");
  format().onchange = follow;
  follow();
}

/**
 * @param {Download} draft
 * @param {string} name
 */
function save({ text, base64 = "" }, name) {
  const bytes = () => (text === undefined ? Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)) : new TextEncoder().encode(text));
  // A library may be valid UTF-8 by chance, and is no text all the same.
  saveFile(text === undefined || name.endsWith(".lib") ? bytes() : text, name, "downloading");
}

/**
 * @param {string} stem of the file's name
 * @param {(parameters: Record<string, string>) => Promise<Download>} draft
 */
export async function download(stem, draft) {
  const name = `${stem}.${format().value}`;
  const drafted = await draft({ name, encoding: format().value === "lib" ? encoding().value : "" });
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
