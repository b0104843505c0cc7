// The study's board, and what the panel says and offers beside the tools.

import { byId, find } from "../board/elements.js";
import { button, onClicks, write } from "../core/dom.js";
import { download } from "../core/download.js";
import { showLink } from "../core/game-link.js";
import { drawPanel } from "../core/panel.js";
import { nameRows } from "../core/players.js";
import { revealNews } from "../core/reveal.js";
import { drawBoard, showsNumbers } from "../core/stage.js";
import { explain, isWorkOnlyHere, word } from "../core/words.js";
import { showGuideOf } from "../learn/guide.js";
import { buttonOfKey } from "../table/commands.js";
import { askForGame } from "../table/setup.js";
import { drawSharing } from "../table/sharing.js";
import { drawReview } from "./chart.js";
import { listGamesOf } from "./library.js";
import { drawTree } from "./tree.js";

/** @typedef {import("./page.js").StudyPage} StudyPage */

/** @param {StudyPage} page */
export function watchStudyPanel(page) {
  /** @param {Bare<StudyCommand>} type */
  const giving = (type) => () => page.give({ type });
  /** @param {() => Promise<unknown>} work */
  const trying = (work) => () => page.attempt(work);
  const clicks = {
    first: giving("first"),
    earlier: giving("back"),
    later: giving("forward"),
    last: giving("last"),
    "study-undo": giving("undo"),
    "study-redo": giving("redo"),
    promote: giving("promote"),
    "delete-line": giving("delete"),
    pass: giving("pass"),
    "play-better": giving("play-better"),
    numbers: () => page.draw(),
    download: trying(() => downloadStudy(page)),
    "make-link": trying(() => page.link.ask("link", {}).then(showLink)),
    "previous-game": () => turnToGame(page, page.origin.neighbours?.[0]),
    "all-games": () => page.origin.upload && listGamesOf(page.origin.upload),
    "next-game": () => turnToGame(page, page.origin.neighbours?.[1]),
    "delete-study": () => askToDelete(page, true),
  };
  onClicks(clicks, page.signal);
  const name = find("study-name", HTMLInputElement);
  const rename = () => {
    page.forgetNews();
    page.take(page.link.rename(name.value));
  };
  name.addEventListener("change", rename, { signal: page.signal });
  addEventListener("keydown", (event) => onKey(event, page), { signal: page.signal });
}

/**
 * @param {KeyboardEvent} event
 * @param {StudyPage} page
 */
function onKey(event, page) {
  const name = buttonOfKey(event);
  if (name === "undo" || name === "redo") {
    event.preventDefault();
    page.give({ type: name });
  } else if (event.key === "Escape") {
    page.thinking.previewed = null;
    askToDelete(page, false);
  }
}

/** @param {StudyPage} page */
async function downloadStudy(page) {
  page.comment.send();
  await page.take(page.link.send(null));
  await download(page.view.file_name, async (parameters) => {
    const draft = await page.link.ask("write", {}, { parameters });
    // The study has noted what it wrote, and the browser's copy must know that too.
    await page.take(page.link.send(null));
    return draft;
  });
}

/**
 * @param {StudyPage} page
 * @param {number | null | undefined} number
 */
function turnToGame({ origin: { upload } }, number) {
  if (upload && number) location.hash = `file/${upload.id}/${number}`;
}

/**
 * @param {StudyPage} page
 * @param {boolean} isAsking
 */
function askToDelete(page, isAsking) {
  page.isDeleting = isAsking;
  page.draw();
  if (isAsking) byId("keep-study").focus();
}

/**
 * @param {StudyPage} page
 * @returns {import("../core/panel.js").Question | undefined}
 */
function question(page) {
  const yes = button("really-delete", word("key-delete"), () => page.attempt(() => page.delete()), "grave");
  const no = button("keep-study", word("web-cancel"), () => askToDelete(page, false));
  return page.isDeleting ? { text: word("web-delete-again"), answers: [yes, no] } : undefined;
}

/**
 * They are the same at every move, so that the buttons for stepping stay where they are.
 * @param {StudyPage} page
 */
function actions(page) {
  const { table, thinking, earlier } = page;
  const playOn = () => page.attempt(async () => askForGame({ ...(await page.link.ask("game", {})), isStudied: true }));
  return [
    ...(page.hasEarlierNotes ? [button("start-afresh", word("web-start-afresh"), () => page.startAfresh())] : []),
    ...(earlier ? [button("earlier-study", word("web-earlier-study"), () => (location.hash = `study/${earlier}`))] : []),
    button("ask-review", word("web-review"), () => thinking.run("review")),
    button("play-on", word("web-play-on"), playOn),
    ...(table ? [button("to-table", word("web-back-to-game"), () => (location.hash = table))] : []),
  ];
}

/** @param {StudyPage} page */
function drawStudyBoard({ view, thinking, tools }) {
  if (thinking.previewed) return drawBoard(thinking.previewed.board, { hasNumbers: true, choose: () => thinking.preview(null) });
  drawBoard(view.board, {
    canPlace: tools.placesStones,
    nextStone: tools.stone,
    hasNumbers: showsNumbers(),
    hint: view.better,
    tapped: tools.tapped,
    signs: { labels: view.labels, marks: view.marks, next: view.next, ...thinking.signs },
    choose: (point, mustConfirm) => tools.choose(point, mustConfirm),
  });
}

/** @param {StudyAnswer} view */
function drawName({ title, own_title }) {
  const field = find("study-name", HTMLInputElement);
  field.placeholder = title;
  if (document.activeElement !== field) field.value = own_title ?? "";
}

/** @param {StudyPage} page */
export function drawStudyPanel(page) {
  const { view, tools, origin } = page;
  const { tapped } = tools;
  /** @param {number} node */
  const goTo = (node) => page.give({ type: "go-to", node });
  drawStudyBoard(page);
  drawSharing(null);
  byId("guide-button").onclick = () => showGuideOf(view.board);
  drawPanel({
    status: view.place,
    confirm: tapped ? { label: word("web-confirm", { point: tapped }), act: () => tools.choose(tapped, false) } : null,
    players: view.names ? nameRows(view.names, view.board) : [],
    question: question(page),
    messages: page.notes,
    actions: actions(page),
  });
  write("standing-detail", view.standing);
  byId("standing-detail").title = view.standing;
  write("rules", view.is_of_file || view.own_title ? `${view.title} · ${view.rules}` : view.rules);
  write("study-message", [explain(page.error), page.message, view.flaw].filter(Boolean).join("\n"));
  byId("study-message").classList.toggle("error", Boolean(explain(page.error) || view.refusal || view.is_impossible));
  write("play-better", view.better ? word("web-play-better", { point: view.better }) : "");
  byId("play-better").hidden = !view.better;
  drawTree(view.outline, goTo);
  drawReview(view.review, page);
  drawName(view);
  const [hasEarlier, hasLater] = view.can_step;
  const usable = {
    first: hasEarlier,
    earlier: hasEarlier,
    later: hasLater,
    last: hasLater,
    "study-undo": view.can_undo,
    "study-redo": view.can_redo,
    promote: view.is_variation,
    "delete-line": hasEarlier,
    pass: view.is_open,
    prove: view.is_open,
    "play-on": view.is_open,
    "ask-review": view.has_moves,
    "previous-game": origin.neighbours?.[0],
    "next-game": origin.neighbours?.[1],
  };
  for (const [id, isUsable] of Object.entries(usable)) find(id, HTMLButtonElement).ariaDisabled = String(!isUsable);
  byId("collection").hidden = !origin.neighbours;
  byId("delete-study").hidden = view.events === 0;
  byId("study-keeping").hidden = view.events === 0 || !isWorkOnlyHere();
  revealNews(page.error ?? page.message, "study-message");
}
