// The dialog that lists the games of a file or a pasted text, or of the owner's history.

import { byId, fill, find, make } from "../board/elements.js";
import { fingerprint } from "../core/archive.js";
import { Unreachable, ask } from "../core/ask.js";
import { pause } from "../core/backend.js";
import { isTextField, offer, write } from "../core/dom.js";
import { ENCODINGS } from "../core/download.js";
import { reveal } from "../core/reveal.js";
import { explain, vocabulary, word } from "../core/words.js";
import { checkSize, keepUpload, sendUpload } from "./uploads.js";

const RETRY_MS = 2000;
const TYPING_MS = 200;

/** @typedef {GameList & Partial<FileContents> & { upload?: Upload }} Listing */

/** @type {Promise<Listing> | null} What the dialog is about. An answer to anything earlier is dropped. */
let latest = null;

const dialog = () => find("library", HTMLDialogElement);
const chooser = () => find("file", HTMLInputElement);
const textArea = () => find("pasted", HTMLTextAreaElement);

/** The fields that say how a file is read, by their parameters' names. */
const fields = () => ({
  size: find("file-size", HTMLInputElement),
  k: find("file-k", HTMLInputElement),
  rule: find("file-rule", HTMLSelectElement),
  encoding: find("file-encoding", HTMLSelectElement),
});

/** @param {number} index */
async function openGame(index) {
  // A field that was edited just before the click has started a new reading.
  const request = latest;
  const listing = await request;
  const record = listing?.games[index]?.record;
  if (!record || request !== latest) return;
  const { upload } = listing;
  if (upload) await keepUpload(upload).catch(console.error);
  dialog().close();
  location.hash = upload ? `file/${upload.id}/${index + 1}` : `game/${fingerprint(record)}`;
}

/**
 * An empty field shows what is assumed for it.
 * @param {Listing} listing
 */
function askForLacking({ games, lacks = [] }) {
  const { size, k, rule } = fields();
  const assumed = games.find(({ record }) => record)?.record?.rules;
  const ruleName = vocabulary.rules.find(([value]) => value === assumed?.rule)?.[1];
  const asFileSays = word("web-file-rule");
  if (!size.value) size.placeholder = assumed && lacks.includes("size") ? `${assumed.width}x${assumed.height}` : asFileSays;
  if (!k.value) k.placeholder = assumed && lacks.includes("k") ? String(assumed.k) : asFileSays;
  if (!rule.value) rule.options[0].text = ruleName && lacks.includes("rule") ? `(${ruleName})` : asFileSays;
  /** @type {Record<string, string>} */
  const names = { size: word("menu-size"), k: word("menu-k"), rule: word("menu-rule") };
  const missing = new Intl.ListFormat(vocabulary.lang).format(lacks.map((name) => `“${names[name]}”`));
  write("library-question", lacks.length > 0 ? word("web-lacks", { missing }) : "");
}

/** @param {Listing} listing */
function drawListing(listing) {
  const { games, notes, needs_encoding, lacks, upload } = listing;
  const said = needs_encoding ? [...notes, word("web-needs-encoding")] : notes;
  const buttons = games.map(({ summary, record }, index) => {
    const parts = [make("b", {}, String(index + 1)), make("span", {}, summary)];
    return make("button", { type: "button", id: `listed-${index + 1}`, disabled: !record, onclick: () => openGame(index) }, ...parts);
  });
  if (lacks) askForLacking(listing);
  const isEmptyHistory = games.length + said.length === 0 && byId("upload").hidden;
  write("library-notes", isEmptyHistory ? word("history-empty") : said.join("\n"));
  fill(byId("games"), buttons);
  byId("library-open").hidden = !upload || games.length > 1;
  // On a phone the fields fill the dialog.
  if (games.length > 1) reveal("listed-2");
  reveal("library-question", "library-notes");
}

/**
 * Asks again for as long as the server does not answer.
 * @param {() => Promise<Listing>} request
 * @returns {Promise<Listing | null>} null if the dialog has moved on
 */
async function list(request) {
  let isUnanswered = false;
  const answer = request().catch((error) => {
    isUnanswered = error instanceof Unreachable;
    return { games: [], notes: [explain(error)] };
  });
  latest = answer;
  const listing = await answer;
  if (latest !== answer) return null;
  drawListing(listing);
  if (!isUnanswered) return listing;
  await pause(RETRY_MS);
  return latest === answer ? list(request) : null;
}

/**
 * @param {Blob} source
 * @param {Record<string, string>} origin the parameters that say where it comes from
 * @returns {Promise<Listing>}
 */
async function read(source, origin) {
  checkSize(source);
  const given = Object.entries(fields()).map(([name, field]) => [name, field.value.trim()]);
  const parameters = { ...origin, ...Object.fromEntries(given.filter(([, value]) => value)) };
  // A browser refuses to read a chosen file again once it has changed, and a download needs it as it was opened.
  const file = new Blob([await source.arrayBuffer()]);
  const upload = { id: Date.now().toString(36), file, parameters };
  return { ...(await sendUpload("read", upload)), upload };
}

/**
 * Text that is still being typed is not sent.
 * @returns {Promise<Listing>}
 */
async function readPasted() {
  const text = textArea().value;
  await pause(TYPING_MS);
  if (text !== textArea().value || !text.trim()) return { games: [], notes: [], lacks: [] };
  return read(new Blob([text]), { pasted: "true" });
}

/** @param {Listing} listing */
function leavesNothingToAsk({ games, notes, needs_encoding, lacks = [], upload }) {
  return games.length === 1 && notes.length === 0 && !needs_encoding && lacks.every((name) => upload?.parameters[name]);
}

function clearFields() {
  const { size, k, rule, encoding } = fields();
  size.value = "";
  k.value = "";
  offer(rule, [["", ""], ...vocabulary.rules]);
  offer(encoding, [["", word("web-file-rule")], ...ENCODINGS, ["utf-16le", "UTF-16"]]);
  askForLacking({ games: [], notes: [] });
}

/**
 * @param {string} title
 * @param {boolean} takesFile
 */
function openLibrary(title, takesFile) {
  latest = null;
  clearFields();
  write("library-title", title);
  write("library-notes", "");
  fill(byId("games"), []);
  byId("upload").hidden = !takesFile;
  byId("library-open").hidden = true;
  byId("library-close").onclick = () => dialog().close();
  dialog().onclose = () => {
    if (!dialog().open) latest = null;
  };
  dialog().showModal();
}

/** @param {Event} event a change of the file, or of how it or the text is read */
async function followField({ target }) {
  const chosen = chooser().files?.[0];
  if (target === textArea()) return;
  if (!chosen) {
    if (textArea().value) list(readPasted);
    return;
  }
  // What was chosen for one file must not garble the next unseen.
  if (target === chooser() && latest) clearFields();
  textArea().value = "";
  const listing = await list(() => read(chosen, { name: chosen.name }));
  const isLastStep = target === chooser() || target === fields().encoding;
  if (listing && isLastStep && leavesNothingToAsk(listing)) openGame(0);
}

/** The text takes the place of a file that was chosen. */
function followText() {
  if (chooser().value) clearFields();
  chooser().value = "";
  byId("library-open").hidden = false;
  return list(readPasted);
}

/** @param {ClipboardEvent} event What is pasted outside a field goes to the text area. */
function catchPaste(event) {
  const text = event.clipboardData?.getData("text");
  const isInField = isTextField(event.target) && event.target !== chooser();
  if (!text || isInField || byId("upload").hidden) return;
  textArea().value = text;
  followText();
}

/** @param {Event} event */
async function openOnlyGame(event) {
  event.preventDefault();
  const listing = await latest;
  if (listing?.upload && listing.games.length === 1) openGame(0);
}

export function askForFile() {
  chooser().value = "";
  textArea().value = "";
  textArea().oninput = followText;
  byId("library-form").onchange = followField;
  byId("library-form").onsubmit = openOnlyGame;
  dialog().onpaste = catchPaste;
  openLibrary(word("web-open"), true);
}

/** @param {string} text The dialog stays open only if there is something to ask or to choose. */
export async function openPasted(text) {
  askForFile();
  textArea().value = text;
  const listing = await followText();
  if (listing && leavesNothingToAsk(listing)) openGame(0);
}

export function askForStoredGame() {
  openLibrary(word("web-history"), false);
  list(() => ask("history"));
}

/** @param {Upload} upload a file that has been opened */
export function listGamesOf(upload) {
  openLibrary(upload.parameters.name ?? word("pasted-text"), false);
  // How it is read has been settled.
  list(async () => ({ ...(await sendUpload("read", upload)), lacks: [], needs_encoding: false, upload }));
}
