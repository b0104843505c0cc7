// Handing a file to the browser. That of a chat app often drops it without a word, so other ways are offered too.

import { byId, fill, find, make } from "../board/elements.js";
import { ask } from "./ask.js";
import { button, write } from "./dom.js";
import { copyField, linkField, pageAddress } from "./link-field.js";
import { explain, vocabulary, word } from "./words.js";

const UPLOAD_MS = 120_000;
/** A field with more is too slow to draw on a phone. */
const MOST_COPIED_CHARS = 2_000_000;

/** @param {File} file */
async function offerLink(file) {
  const { token } = await ask("parcel", file, { name: file.name }, AbortSignal.timeout(UPLOAD_MS));
  const { href } = new URL(`download/${token}/${encodeURIComponent(file.name)}`, pageAddress());
  const anchor = make("a", { id: "parcel", href, className: "button" }, word("web-download"));
  fill(byId("saving-link"), [make("p", {}, word("web-parcel-ready")), anchor, linkField("parcel-link", word("web-link"), href)]);
}

/** @param {string} text */
function copyText(text) {
  const field = find("saving-text", HTMLTextAreaElement);
  field.hidden = false;
  field.value = text;
  write("saving-news", `${copyField("saving-text")} · ${word("web-text-opens")}`);
}

/**
 * @param {string | Uint8Array<ArrayBuffer>} content
 * @param {string} name
 */
function showOtherWays(content, name) {
  const dialog = find("saving", HTMLDialogElement);
  const file = new File([content], name, { type: typeof content === "string" ? "text/plain" : "application/octet-stream" });
  /** @param {unknown} error */
  const fail = (error) => write("saving-news", error instanceof DOMException && error.name === "AbortError" ? "" : explain(error));
  const ways = [];
  if (vocabulary.has_host) ways.push(button("save-by-link", word("web-save-by-link"), () => offerLink(file).catch(fail)));
  if (navigator.canShare?.({ files: [file] })) {
    ways.push(button("save-by-sharing", word("web-save-by-sharing"), () => navigator.share?.({ files: [file] }).catch(fail)));
  }
  if (typeof content === "string" && content.length <= MOST_COPIED_CHARS) {
    ways.push(button("save-by-copying", word("web-save-by-copying"), () => copyText(content)));
  }
  write("saving-title", name);
  write("saving-news", ways.length > 0 ? "" : word("web-no-other-way"));
  fill(byId("saving-ways"), ways);
  fill(byId("saving-link"), []);
  byId("saving-text").hidden = true;
  byId("saving-close").onclick = () => dialog.close();
  dialog.showModal();
}

/**
 * @param {string | Uint8Array<ArrayBuffer>} content
 * @param {string} name
 * @param {string} place the id of the element below which the other ways are offered
 */
export function saveFile(content, name, place) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  make("a", { download: name, href }).click();

  const help = byId("not-saved");
  help.onclick = () => showOtherWays(content, name);
  help.hidden = false;
  byId(place).after(help);
  help.scrollIntoView({ block: "nearest" });
}

addEventListener("hashchange", () => (byId("not-saved").hidden = true));
