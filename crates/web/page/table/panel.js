// What the panel says and offers at a table.

import { askFirst } from "../core/confirming.js";
import { button } from "../core/dom.js";
import { drawPanel } from "../core/panel.js";
import { playerRows } from "../core/players.js";
import { explain, word } from "../core/words.js";
import { commandButtons } from "./commands.js";
import { drawSharing } from "./sharing.js";

/** @typedef {import("./page.js").TablePage} TablePage */
/** @typedef {import("./viewer.js").Viewer} Viewer */

/**
 * @param {TablePage} page
 * @param {TableView} view
 * @param {Command["type"][]} types
 * @param {string} [className]
 */
function commands(page, view, types, className) {
  /** @param {Command} command */
  const give = (command) => {
    const isOpen = view.available.open.includes(command);
    if (command.type === "resign" && isOpen) page.askToResign(true);
    else if (command.type === "invite") askFirst(word("web-invite-again"), word("key-invite"), () => page.give(command));
    else page.give(command);
  };
  return commandButtons(types, view, page.isConnected ? give : null, className);
}

/**
 * @param {TablePage} page
 * @param {TableView} view
 * @returns {import("../core/panel.js").Question | undefined}
 */
function question(page, view) {
  if (page.isResigning) {
    const yes = button("resign-yes", word("key-resign"), () => page.give({ type: "resign" }), "grave");
    const no = button("resign-no", word("web-cancel"), () => page.askToResign(false));
    yes.disabled = !page.isConnected;
    return { text: word("web-resign-again"), answers: [yes, no] };
  }
  if (view.offer) {
    const answers = [...commands(page, view, ["accept"], "primary"), ...commands(page, view, ["decline", "withdraw"])];
    return { text: view.offer, answers: [...answers, ...commands(page, view, ["choose", "declare"])], isOffer: true };
  }
  const answers = commands(page, view, ["choose", "declare", "retry"], "primary");
  return answers.length > 0 ? { text: "", answers } : undefined;
}

/**
 * @param {TablePage} page
 * @param {SeenTable} live
 * @param {Viewer} viewer
 */
function actions(page, live, viewer) {
  const { table, view } = live;
  const playOn = viewer.earlier && view.allows_advice ? viewer.playOnButtons() : [];
  const study = view.allows_advice ? [viewer.studyButton()] : [];
  if (table.status === "over") {
    const rematch = commands(page, view, ["rematch"], view.offer ? "" : "primary");
    return [...rematch, ...viewer.reviewButtons(), ...study, ...commands(page, view, ["undo"]), ...playOn, ...page.secondGo.buttons(live)];
  }
  if (viewer.earlier) return [button("back", word("web-back-to-game"), () => viewer.seek(Infinity), "primary"), ...study, ...playOn];
  return commands(page, view, ["undo", "redo", "hint", "draw", "resign"]);
}

/**
 * @param {TablePage} page
 * @param {SeenTable} live
 * @param {Viewer} viewer
 */
function messages(page, { table, view, links }, viewer) {
  const standing = [];
  if (links.invitation) standing.push(word("web-send-invitation"));
  if (!table.is_yours.includes(true)) standing.push(word("you-watch"));
  // What stays true has a line of its own.
  const isRepeated = [view.offer, view.sides, ...view.notices].some((line) => line?.includes(page.message));
  const news = [page.lowTime.warning, explain(viewer.error), isRepeated ? "" : page.message];
  return [view.sides ?? "", ...news, ...view.notices, ...page.secondGo.messages, ...standing];
}

/**
 * @param {TablePage} page
 * @param {SeenTable} live
 * @param {Viewer} viewer
 */
export function drawTablePanel(page, live, viewer) {
  const { table, view } = live;
  const { tapped, pending } = page;
  const sending = pending && word("web-sending", { point: pending.point });
  const confirm = tapped && !viewer.earlier ? tapped : null;
  const place = page.showsCoachsLine ? word("web-coachs-line") : viewer.place;
  drawPanel({
    status: page.isConnected ? (place ?? sending ?? view.status) : word("disconnected"),
    isAlarming: !page.isConnected,
    confirm: confirm ? { label: word("web-confirm", { point: confirm }), act: () => page.choose(confirm, false) } : null,
    players: playerRows(live),
    question: question(page, view),
    messages: [page.isConnected ? "" : (sending ?? ""), ...messages(page, live, viewer)],
    actions: actions(page, live, viewer),
    news: viewer.error ?? (page.secondGo.news || page.answer || page.lowTime.warning),
    result: table.status === "over" ? view.status : "",
  });
  const carryOn = page.hasSeat ? [button("carry-on", word("web-carry-on"), () => page.carryOnElsewhere())] : [];
  drawSharing(live, [...carryOn, ...commands(page, view, ["invite"])]);
}
