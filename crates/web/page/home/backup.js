// Backing up and restoring. The back end has its own part, and the browser adds and keeps the rest.

import { byId, find } from "../board/elements.js";
import { fingerprint, keepGame, keptGames } from "../core/archive.js";
import { ask } from "../core/ask.js";
import { onClicks, write } from "../core/dom.js";
import { askToKeep } from "../core/keeping.js";
import { reveal } from "../core/reveal.js";
import { saveFile } from "../core/saving.js";
import { holdSeat, seatsInPlay } from "../core/seats.js";
import { lasting } from "../core/storage.js";
import { explain, isWorkOnlyHere, word } from "../core/words.js";
import { addProgress, keptProgress } from "../learn/puzzle.js";
import { copyTexts, keepCopy } from "../study/copies.js";

/** The keys of the plain storage that hold settings. The others hold secrets, or what is backed up in another way. */
const SETTINGS = ["choices", "coach", "computer", "language", "name", "numbers", "quick-game", "sound", "theme"];
const MOST_BYTES = 256 * 2 ** 20;
const PATIENCE_MS = 300_000;
/** The key for when a backup was last made or declined. */
const OFFERED = "backup-offered";
/** A day less than Safari keeps the storage of a site that is not visited. */
const OFFER_AGAIN_MS = 6 * 24 * 3600 * 1000;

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

/**
 * @param {string} place the id of the row whose button was pressed
 * @returns {Promise<string[]>} what to say
 */
async function backUp(place) {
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
  saveFile(JSON.stringify(whole), `inarow-backup-${new Date().toLocaleDateString("sv")}.json`, place);
  lasting.set(OFFERED, String(Date.now()));
  return [word("web-backed-up"), ...notes];
}

/** @param {GameRecord} record If it gets no table, it is still among the stored games. */
async function reopen(record) {
  const [x, o] = [record.players?.x?.kind ?? "human", record.players?.o?.kind ?? "human"];
  await ask("tables", { record, x, o }).then((table) => holdSeat({ ...table, playedOn: {} }), () => {});
}

/**
 * @param {Blob} file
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

/**
 * @param {Promise<string[]>} work
 * @param {string} place the id of the row whose button was pressed
 */
async function tell(work, place) {
  const outcome = await work.then((notes) => ({ notes, hasFailed: false }), (error) => ({ notes: [explain(error)], hasFailed: true }));
  byId(place).after(byId("keeping-news"));
  write("keeping-news", outcome.notes.join("\n"));
  byId("keeping-news").classList.toggle("error", outcome.hasFailed);
  reveal("not-saved", "keeping-news");
}

/** @param {boolean} hasWork whether the person has a finished game, a study or a solved puzzle */
export function offerBackup(hasWork) {
  const isAtStake = hasWork && isWorkOnlyHere();
  if (isAtStake) askToKeep();
  byId("at-stake").hidden = !isAtStake || Date.now() - Number(lasting.get(OFFERED)) < OFFER_AGAIN_MS;
}

function declineBackup() {
  lasting.set(OFFERED, String(Date.now()));
  byId("at-stake").hidden = true;
}

/** @param {() => Promise<void>} refresh shows the page anew, with any settings that have come */
export function watchBackups(refresh) {
  const chooser = find("backup-file", HTMLInputElement);
  /** @param {string} place */
  const backUpAt = (place) => () => tell(backUp(place), place);
  /** @param {Blob} backup */
  const restoreFrom = (backup) => {
    write("keeping-news", word("web-restoring"));
    return tell(restore(backup).finally(refresh), "keeping");
  };
  onClicks({
    "back-up": backUpAt("keeping"),
    "back-up-now": backUpAt("unkept"),
    "back-up-work": backUpAt("at-stake"),
    "back-up-study": backUpAt("study-keeping"),
    "back-up-later": declineBackup,
    "unkept-close": () => (byId("unkept").hidden = true),
    restore: () => chooser.click(),
    "restore-text": () => restoreFrom(new Blob([find("backup-text", HTMLTextAreaElement).value])),
  });
  chooser.onchange = async () => {
    const [file] = chooser.files ?? [];
    if (!file) return;
    await restoreFrom(file);
    // The same file may be chosen again.
    chooser.value = "";
  };
  addEventListener("hashchange", () => write("keeping-news", ""));
}
