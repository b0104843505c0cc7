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

/** @type {(id: string, label: string, onclick: () => void, className?: string) => HTMLButtonElement} */
const button = (id, label, onclick, className = "") => make("button", { id, onclick, className }, label);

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

/** @returns {Record<string, string>} by a command's choice, or else by its type */
const commandLabels = () => ({
  "take-x": word("key-take-x"),
  "take-o": word("key-take-o"),
  "add-two": word("key-add-two"),
  accept: word("key-accept"),
  decline: word("key-decline"),
  retry: word("key-retry"),
  undo: word("key-undo"),
  redo: word("key-redo"),
  hint: word("key-hint"),
  draw: word("key-draw"),
  resign: word("key-resign"),
  rematch: word("key-rematch"),
});

/**
 * A button for each command of these types that the table offers. A resting one is dimmed, and says why when pressed.
 * @param {string[]} types
 * @param {Update} live
 * @param {Actions} actions
 * @param {string} [className]
 */
function commandButtons(types, live, actions, className) {
  const { open, resting } = live.view.available;
  const commands = types.flatMap((type) => [...open, ...resting].filter((command) => command.type === type));
  return commands.map((command) => {
    const name = command.choice ?? command.type;
    const element = button(name, commandLabels()[name], () => actions.send(command), className);
    element.ariaDisabled = String(resting.includes(command));
    return element;
  });
}

/**
 * @param {Update} live
 * @param {Actions} actions
 */
function questions(live, actions) {
  const answers = [...commandButtons(["accept"], live, actions, "primary"), ...commandButtons(["decline"], live, actions)];
  return answers.length > 0 ? answers : commandButtons(["choose", "retry"], live, actions, "primary");
}

/**
 * @param {State} state
 * @param {Actions} actions
 */
function buttons({ live, opened, earlier, isResigning }, actions) {
  const review = button("ask-review", word("web-review"), actions.review);
  const playOn = button("play-on", word("web-play-on"), actions.playOn);
  const back = button("back", word("web-back-to-game"), actions.backToGame, "primary");
  if (opened || !live) return live ? [back, review, playOn] : [review, playOn];

  const fromHere = earlier && live.view.allows_advice ? [playOn] : [];
  if (live.table.status === "over") {
    return [...commandButtons(["rematch"], live, actions, "primary"), review, ...commandButtons(["undo"], live, actions), ...fromHere];
  }
  if (earlier) return [back, ...fromHere];
  const resign = commandButtons(["resign"], live, { ...actions, send: actions.resign });
  if (isResigning) resign.forEach((element) => (element.textContent = word("web-resign-again")));
  return [...commandButtons(["undo", "redo", "hint", "draw"], live, actions), ...resign];
}

/**
 * @param {string} name
 * @param {string} link
 */
function linkField(name, link) {
  const label = name === "invitation" ? word("web-invitation") : word("web-spectators");
  const input = make("input", { id: name, value: link, readOnly: true, onfocus: () => input.select() });
  // The clipboard's newer interface is missing on plain http, which is how a local network is reached.
  const copy = button(`copy-${name}`, word("web-copy"), () => (input.select(), document.execCommand("copy")));
  return make("label", {}, make("span", {}, label), make("div", { className: "row" }, input, copy));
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
  fill("questions", live ? questions(live, actions) : []);
  fill("actions", buttons(state, actions));
  byId("sharing").hidden = !live?.table.needs_consent;
  byId("naming").hidden = Boolean(watching);
  fill("links", Object.entries(state.links ?? {}).flatMap(([name, link]) => (link ? [linkField(name, link)] : [])));
  write("comment", state.opened?.comments[shown]?.join("\n") ?? "");
  drawMoves(picture, shown, state.review, actions.seek);
}
