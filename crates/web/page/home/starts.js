// The home page's games, each shown by its board, and the ways to begin one.

import { byId, fill, make } from "../board/elements.js";
import { thumbnail } from "../board/thumbnail.js";
import { write } from "../core/dom.js";
import { startStudy } from "../core/to-study.js";
import { vocabulary, word } from "../core/words.js";
import { showGuideOf } from "../learn/guide.js";
import { lastComputer, lastGame, rememberGame } from "../table/setup.js";

/** What is remembered may be no game of this release. */
const chosenGame = () => (lastGame() in vocabulary.presets ? lastGame() : vocabulary.default_games.free);

/**
 * @param {[string, string]} game its value and its name
 * @param {() => void} redraw
 */
function gameTile([game, name], redraw) {
  const onclick = () => {
    rememberGame(game);
    redraw();
  };
  const properties = { id: `game-${game}`, ariaPressed: String(game === chosenGame()), onclick };
  return make("button", properties, thumbnail(vocabulary.samples[game]), make("span", {}, name));
}

/**
 * @param {(game: string, opponent: string) => void} play
 * @param {boolean} isStarting
 */
function startTiles(play, isStarting) {
  const computer = lastComputer();
  const level = vocabulary.opponents.find(([value]) => value === computer)?.[1] ?? "";
  /** @type {(id: string, label: string, detail: string, onclick: () => void) => HTMLElement} */
  const tile = (id, label, detail, onclick) =>
    make("button", { id, ariaDisabled: String(isStarting), onclick }, make("b", {}, label), make("span", {}, detail));
  /** @param {string} opponent */
  const against = (opponent) => () => play(chosenGame(), opponent);
  const invite = tile("quick-invite", word("web-quick-invite"), word("web-quick-link"), against("remote"));
  return [
    tile("quick-computer", word("web-quick-computer"), level, against(computer)),
    ...(vocabulary.has_host ? [invite] : []),
    tile("quick-shared", word("web-quick-shared"), word("web-quick-turns"), against("human")),
    tile("quick-study", word("web-quick-study"), word("web-quick-try"), () => startStudy(chosenGame())),
  ];
}

/**
 * @param {(game: string, opponent: string) => void} play
 * @param {boolean} isStarting whether a table is being opened
 */
export function drawStarts(play, isStarting) {
  const game = chosenGame();
  fill(byId("quick-games"), vocabulary.games.map((option) => gameTile(option, () => drawStarts(play, isStarting))));
  fill(byId("quick-starts"), startTiles(play, isStarting));
  write("quick-meaning", vocabulary.meanings.game[game] ?? "");
  byId("quick-rules").onclick = () => showGuideOf(vocabulary.presets[game]);
  byId("play-now").onclick = () => play(game, lastComputer());
  byId("needs-host").hidden = vocabulary.has_host;
}
