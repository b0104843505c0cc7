// The forms: a new game, and lists of games from a file or the history.

import { byId, fill, find, make, write } from "./dom.js";
import { ask } from "./server.js";
import { currentToken } from "./table.js";
import { explain, vocabulary, word } from "./words.js";

/** The choice of clock that leaves the matter to the game that is played on. */
const KEPT_CLOCK = "kept";
/** The encodings that club programs write, each named in the languages that it is for. @type {Options} */
const ENCODINGS = [
  ["utf-8", "UTF-8"],
  ["gbk", "GBK (简体中文)"],
  ["big5", "Big5 (繁體中文)"],
  ["shift_jis", "Shift JIS (日本語)"],
  ["euc-kr", "EUC-KR (한국어)"],
  ["windows-1251", "1251 (Русский)"],
  ["windows-1252", "1252 (Latin-1)"],
  ["windows-1250", "1250 (Čeština, Polski)"],
  ["windows-1257", "1257 (Eesti)"],
  ["utf-16le", "UTF-16"],
];
/** Until a board is chosen, the game follows the opening. */
let isBoardChosen = false;

/** @param {string} name */
const select = (name) => find(`setup-${name}`, HTMLSelectElement);
/** @param {string} name */
const input = (name) => find(`setup-${name}`, HTMLInputElement);

/**
 * Keeps the choice already made.
 * @param {HTMLSelectElement} list
 * @param {Options} options
 * @param {string} first
 */
function offer(list, options, first = options[0][0]) {
  const chosen = list.options.length > 0 ? list.value : first;
  list.replaceChildren(...options.map(([value, label]) => new Option(label, value, false, value === chosen)));
}

function applyPreset() {
  const preset = vocabulary.presets[select("game").value];
  if (preset) [input("size").value, input("k").value, select("rule").value] = [String(preset.width), String(preset.k), preset.rule];
}

function followOpening() {
  if (!isBoardChosen) select("game").value = vocabulary.default_games[select("opening").value];
  applyPreset();
}

/** @param {string} game a preset's name, or "" for any other board */
function chooseBoard(game) {
  isBoardChosen = true;
  select("game").value = game;
  applyPreset();
}

/** @param {GameRecord | undefined} record */
function offerClocks(record) {
  offer(select("clock"), vocabulary.clocks);
  if (record?.clock) select("clock").add(new Option(word("web-clock-kept"), KEPT_CLOCK, false, true), 0);
}

/**
 * @param {(token: string) => void} sit
 * @param {{ record?: GameRecord, after?: number, side?: Side, error?: string }} from a game to play on from, and who is to move
 */
export function askForGame(sit, { record, after, side = "x", error = "" } = {}) {
  const dialog = find("setup", HTMLDialogElement);
  offer(select("game"), [...vocabulary.games, ["", word("web-other-game")]]);
  offer(select("rule"), vocabulary.rules);
  offer(select("opponent"), vocabulary.opponents, vocabulary.default_opponent);
  offer(select("starter"), [["you", word("starter-person")], ["opponent", word("web-opponent-starts")]]);
  offerClocks(record);
  offer(select("opening"), vocabulary.openings);
  followOpening();
  select("opening").onchange = followOpening;
  select("game").onchange = () => chooseBoard(select("game").value);
  for (const field of [input("size"), input("k"), select("rule")]) field.oninput = () => chooseBoard("");
  byId("setup-board").hidden = byId("setup-opening-field").hidden = Boolean(record);
  write("setup-error", error);
  byId("setup-cancel").onclick = () => dialog.close();
  byId("setup-form").onsubmit = async (event) => {
    event.preventDefault();
    const isX = (select("starter").value === "you") === (side === "x");
    const [x, o] = isX ? ["human", select("opponent").value] : [select("opponent").value, "human"];
    const board = { size: input("size").value, k: input("k").value, rule: select("rule").value, opening: select("opening").value };
    const clock = select("clock").value === KEPT_CLOCK ? undefined : select("clock").value;
    const wanted = { x, o, clock, replaces: currentToken(), ...(record ? { record, after } : board) };
    try {
      /** @type {{ token: string }} */
      const { token } = await ask("tables", wanted);
      dialog.close();
      sit(token);
    } catch (failure) {
      write("setup-error", explain(failure));
    }
  };
  dialog.showModal();
}

/** @typedef {(game: OpenedGame, notes: string[]) => void} Show */

/**
 * @param {Promise<GameList>} request
 * @param {Show} show
 * @param {Upload} [upload] the file that the games are from. Its only game opens at once.
 */
async function list(request, show, upload) {
  /** @type {GameList} */
  const { games, notes, needs_encoding } = await request.catch((failure) => ({ games: [], notes: [explain(failure)] }));
  const buttons = games.map(({ summary, record, notes, comments = {} }, index) => {
    const onclick = () => {
      find("library", HTMLDialogElement).close();
      const source = upload && { file: upload.file, parameters: { ...upload.parameters, index: String(index + 1) } };
      if (record) show({ record, comments, source }, notes);
    };
    return make("button", { disabled: !record, onclick }, summary);
  });
  if (needs_encoding) notes.push(word("web-needs-encoding"));
  write("library-notes", games.length + notes.length > 0 ? notes.join("\n") : word("history-empty"));
  fill("games", buttons);
  if (upload && buttons.length === 1 && !needs_encoding) buttons[0].click();
}

/**
 * @param {string} title
 * @param {boolean} takesFile
 */
function openLibrary(title, takesFile) {
  const dialog = find("library", HTMLDialogElement);
  write("library-title", title);
  write("library-notes", "");
  fill("games", []);
  byId("upload").hidden = !takesFile;
  byId("library-close").onclick = () => dialog.close();
  dialog.showModal();
}

/** More than the server takes. */
const UNCOPIED_BYTES = 2 ** 27;

/**
 * A browser refuses to read a chosen file again once it has changed, and a download needs it as it was opened.
 * @param {File} file
 * @returns {Promise<Blob>}
 */
const copyOf = async (file) => (file.size > UNCOPIED_BYTES ? file : file.arrayBuffer().then((bytes) => new Blob([bytes]), () => file));

/** @param {Show} show */
export function askForFile(show) {
  const chooser = find("file", HTMLInputElement);
  const [rule, encoding] = [find("file-rule", HTMLSelectElement), find("file-encoding", HTMLSelectElement)];
  offer(rule, [["", word("web-file-rule")], ...vocabulary.rules]);
  // An encoding that was left over from another file could garble this one unseen.
  encoding.value = "";
  offer(encoding, [["", word("web-file-rule")], ...ENCODINGS]);
  chooser.value = "";
  chooser.onchange = rule.onchange = encoding.onchange = async () => {
    const chosen = chooser.files?.[0];
    if (!chosen) return;
    const choices = Object.entries({ name: chosen.name, rule: rule.value, encoding: encoding.value });
    const parameters = Object.fromEntries(choices.filter(([, value]) => value));
    const file = await copyOf(chosen);
    list(ask("read", file, parameters), show, { file, parameters });
  };
  openLibrary(word("web-open"), true);
}

/** @param {Show} show */
export function askForStoredGame(show) {
  openLibrary(word("web-history"), false);
  list(ask("history"), show);
}
