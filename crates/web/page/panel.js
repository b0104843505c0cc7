// What stands beside the board: players, clocks, buttons, links and the moves.

import { byId, fill, make, write } from "./dom.js";
import { word } from "./words.js";

/** @type {Side[]} */
const SIDES = ["x", "o"];

/**
 * @typedef {object} Actions
 * @property {(command: object) => void} send
 * @property {(moves: number) => void} seek
 * @property {() => void} resign
 * @property {() => void} review
 * @property {() => void} playOn
 * @property {() => void} backToGame
 */

/** @type {(id: string, key: string, onclick: () => void, className?: string) => HTMLButtonElement} */
const button = (id, key, onclick, className = "") => make("button", { id, onclick, className }, word(key));

/** @param {State} state */
export function drawClocks({ live, opened, isConnected }) {
  const clock = (opened ?? live?.table)?.record.clock;
  for (const side of SIDES) {
    const isRunning = live && !opened && isConnected && live.table.running === side;
    const left = (clock?.[`${side}_ms`] ?? 0) - (isRunning ? performance.now() - live.at : 0);
    const seconds = Math.max(0, Math.ceil(left / 1000));
    write(`clock-${side}`, clock ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}` : "");
  }
}

/**
 * @param {Picture} picture
 * @param {Update | null} live
 */
function drawPlayers(picture, live) {
  const players = SIDES.map((side, index) => {
    const isOnlyYou = live?.table.is_yours[index] && !live.table.is_yours[1 - index];
    const note = isOnlyYou ? word("web-you") : live && !live.table.is_present[index] && !live.table.is_yours[index] ? word("web-away") : "";
    const isActive = live?.table.status !== "over" && live?.view.turn === side;
    return make(
      "div",
      { className: isActive ? "player active" : "player" },
      make("b", { className: side }, side.toUpperCase()),
      make("span", {}, picture.players[index]),
      make("span", { className: "quiet" }, note),
      make("span", { className: "clock", id: `clock-${side}`, role: "timer" }),
    );
  });
  fill("players", players);
}

/**
 * @param {Update["view"]} view
 * @param {Actions} actions
 */
function questions({ offer_to_you: proposal, choices }, { send }) {
  if (proposal) {
    return [
      button("accept", "key-accept", () => send({ type: "accept", proposal }), "primary"),
      button("decline", "key-decline", () => send({ type: "decline" })),
    ];
  }
  return choices.map((choice) => button(choice, `key-${choice}`, () => send({ type: "choose", choice }), "primary"));
}

/**
 * @param {State} state
 * @param {Actions} actions
 */
function buttons({ live, opened, earlier, isResigning }, actions) {
  /** @type {(type: string, className?: string) => HTMLButtonElement} */
  const command = (type, className) => button(type, `key-${type}`, () => actions.send({ type }), className);
  const [review, playOn] = [button("ask-review", "web-review", actions.review), button("play-on", "web-play-on", actions.playOn)];
  const back = button("back", "web-back-to-game", actions.backToGame, "primary");
  if (opened || !live) return live ? [back, review, playOn] : [review, playOn];
  const { table, view } = live;
  const [isOver, isPlayer] = [table.status === "over", table.is_yours.includes(true)];
  /** @type {[unknown, HTMLButtonElement][]} */
  const offered = [
    [earlier && !isOver, back],
    [isPlayer && isOver, command("rematch", "primary")],
    [isOver, review],
    [isPlayer && (!earlier || isOver), command("undo")],
    [isPlayer && !earlier && !isOver && view.allows_advice, command("hint")],
    [isPlayer && !earlier && !isOver && !table.is_person.includes(false), command("draw")],
    [isPlayer && !earlier && !isOver, button("resign", isResigning ? "web-resign-again" : "key-resign", actions.resign)],
    [earlier && view.allows_advice, playOn],
  ];
  return offered.flatMap(([holds, element]) => (holds ? [element] : []));
}

/**
 * @param {string} name
 * @param {string} link
 */
function linkField(name, link) {
  const input = make("input", { id: name, value: link, readOnly: true, onfocus: () => input.select() });
  // The clipboard's newer interface is missing on plain http, which is how a local network is reached.
  const copy = button(`copy-${name}`, "web-copy", () => (input.select(), document.execCommand("copy")));
  return make("label", {}, make("span", {}, word(`web-${name}`)), make("div", { className: "row" }, input, copy));
}

/**
 * @param {Picture} picture
 * @param {number} shown
 * @param {State["review"]} review
 * @param {Actions["seek"]} seek
 */
function drawMoves(picture, shown, review, seek) {
  const moves = picture.moves.map((point, index) => {
    const number = index + 1;
    const className = review !== "running" && review?.moves[index]?.comment ? "mistake" : "";
    return make("button", { id: `move-${number}`, className, ariaCurrent: String(number === shown), onclick: () => seek(number) }, `${number}. ${point}`);
  });
  fill("moves", moves);
  byId("moves").scrollTop = (moves[shown - 1]?.offsetTop ?? 0) - byId("moves").clientHeight / 2;
}

/**
 * @param {State} state
 * @param {Picture} picture
 * @param {Actions} actions
 */
export function drawPanel(state, picture, actions) {
  const live = state.opened ? null : state.live;
  const [shown, total] = [(state.earlier ?? picture).moves.length, picture.moves.length];
  const position = state.earlier && word("web-position", { number: shown, total });
  write("status", position ?? live?.view.status ?? picture.result);
  const watching = live && !live.table.is_yours.includes(true) ? word("you-watch") : "";
  write("message", live && !state.isConnected ? word("disconnected") : (live?.view.offer ?? (state.message || watching)));
  write("rules", picture.rules);
  drawPlayers(picture, live);
  drawClocks(state);
  fill("questions", live ? questions(live.view, actions) : []);
  fill("actions", buttons(state, actions));
  byId("sharing").hidden = !live?.table.needs_consent;
  byId("naming").hidden = Boolean(watching);
  fill("links", Object.entries(state.links ?? {}).flatMap(([name, link]) => (link ? [linkField(name, link)] : [])));
  drawMoves(picture, shown, state.review, actions.seek);
}
