// Backing up and restoring. The back end has its own part, and the browser adds and keeps the rest.

import { byId, find } from "../board/elements.js";
import { fingerprint, keepGame, keptGames } from "../core/archive.js";
import { ask } from "../core/ask.js";
import { onClicks, write } from "../core/dom.js";
import { saveFile } from "../core/download.js";
import { holdSeat, seatsInPlay } from "../core/seats.js";
import { lasting } from "../core/storage.js";
import { explain, word } from "../core/words.js";
import { addProgress, keptProgress } from "../learn/puzzle.js";
import { copyTexts, keepCopy } from "../study/copies.js";

/** The keys of the plain storage that hold settings. The others hold secrets, or what is backed up in another way. */
const SETTINGS = ["choices", "coach", "computer", "language", "name", "numbers", "quick-game", "sound", "theme"];
const MOST_BYTES = 256 * 2 ** 20;
const PATIENCE_MS = 300_000;

/** @returns {Promise<Pick<Backup, "games" | "studies" | "puzzles">>} */
async function keptByBrowser() {
  const games = keptGames().sort((one, other) => one.id.localeCompare(other.id));
  return { games: games.map(({ record }) => record), studies: await copyTexts(), puzzles: keptProgress() };
}

/** The games that a table can be opened for anywhere. */
function gamesInPlay() {
  const tables = seatsInPlay().map(({ table }) => table);
  return tables.filter((table) => !table.needs_consent && table.record.moves.length > 0).map(({ record }) => record);
}

/** @returns {Promise<string[]>} what to say */
async function backUp() {
  const { backup, notes } = await ask("backup", undefined, {}, AbortSignal.timeout(PATIENCE_MS));
  const kept = await keptByBrowser();
  const stored = new Set(backup.games.map((record) => (record?.rules ? fingerprint(record) : "")));
  const settings = SETTINGS.map((key) => [key, lasting.get(key)]).filter(([, value]) => value !== null);
  /** @type {Backup} */
  const whole = {
    ...backup,
    games: [...backup.games, ...kept.games.filter((record) => !stored.has(fingerprint(record)))],
    in_play: gamesInPlay(),
    studies: [...backup.studies, ...kept.studies],
    puzzles: [backup.puzzles, kept.puzzles].filter(Boolean).join("\n"),
    settings: Object.fromEntries(settings),
  };
  // Swedish writes the local day as 2025-03-14.
  saveFile(JSON.stringify(whole), `inarow-backup-${new Date().toLocaleDateString("sv")}.json`);
  return [word("web-backed-up"), ...notes];
}

/** @param {GameRecord} record If it gets no table, it is still among the stored games. */
async function reopen(record) {
  const [x, o] = [record.players?.x?.kind ?? "human", record.players?.o?.kind ?? "human"];
  await ask("tables", { record, x, o }).then((table) => holdSeat({ ...table, playedOn: {} }), () => {});
}

/**
 * @param {File} file
 * @returns {Promise<string[]>} what to say
 */
async function restore(file) {
  // A video may have been chosen by mistake.
  if (file.size > MOST_BYTES) throw new Error(word("file-too-large", { limit: MOST_BYTES / 2 ** 20 }));
  const wish = { file: await file.text(), kept: await keptByBrowser() };
  const { notes, settings, in_play, to_keep } = await ask("restore", wish, {}, AbortSignal.timeout(PATIENCE_MS));
  await Promise.all(to_keep.games.map((record) => keepGame({ id: fingerprint(record), record })));
  for (const { card, title, game, board, ...copy } of to_keep.studies) await keepCopy(copy, { title, game, board }, card);
  addProgress(to_keep.puzzles);
  for (const key of SETTINGS) lasting.set(key, lasting.get(key) ?? settings[key] ?? null);
  for (const record of in_play) await reopen(record);
  return notes;
}

/** @param {Promise<string[]>} work */
async function tell(work) {
  const outcome = await work.then((notes) => ({ notes, hasFailed: false }), (error) => ({ notes: [explain(error)], hasFailed: true }));
  write("keeping-news", outcome.notes.join("\n"));
  byId("keeping-news").classList.toggle("error", outcome.hasFailed);
  byId("keeping-news").scrollIntoView({ block: "nearest" });
}

/** @param {() => Promise<void>} refresh shows the page anew, with any settings that have come */
export function watchBackups(refresh) {
  const chooser = find("backup-file", HTMLInputElement);
  onClicks({
    "back-up": () => tell(backUp()),
    "back-up-now": () => tell(backUp()),
    "unkept-close": () => (byId("unkept").hidden = true),
    restore: () => chooser.click(),
  });
  chooser.onchange = async () => {
    const [file] = chooser.files ?? [];
    if (!file) return;
    write("keeping-news", word("web-restoring"));
    await tell(restore(file).finally(refresh));
    // The same file may be chosen again.
    chooser.value = "";
  };
  addEventListener("hashchange", () => write("keeping-news", ""));
}
