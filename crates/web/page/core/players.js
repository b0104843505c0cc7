// The two players, each with a stone, a name and a clock.

import { make } from "../board/elements.js";
import { clockFace } from "./clock.js";
import { word } from "./words.js";

/** @type {Side[]} */
const SIDES = ["x", "o"];

/**
 * @param {SeenTable} live
 * @param {number} index
 */
function noteOn({ table, links }, index) {
  if (table.is_yours[index]) {
    const hasOwnName = Boolean(table.record.players?.[SIDES[index]]?.name);
    return hasOwnName && !table.is_yours[1 - index] ? word("web-you") : "";
  }
  if (links.invitation) return word("web-invited");
  return table.is_present[index] || table.status === "over" ? "" : word("web-away");
}

/**
 * A small board has marks, and not stones.
 * @param {number} index
 * @param {BoardPicture} picture
 * @param {string} name
 */
const stoneAndName = (index, picture, name) => [
  make("b", { className: picture.has_cells ? `${SIDES[index]} mark` : SIDES[index] }, picture.side_names[index]),
  make("span", { className: "name", title: name }, name),
];

/**
 * @param {[string, string]} names
 * @param {BoardPicture} picture
 */
export const nameRows = (names, picture) => names.map((name, index) => make("div", { className: "player" }, ...stoneAndName(index, picture, name)));

/** @param {SeenTable} live */
export function playerRows(live) {
  const { picture } = live.view;
  return SIDES.map((side, index) => {
    const name = picture.names[index];
    const isActive = live.table.status !== "over" && live.view.turn === side;
    return make(
      "div",
      { className: isActive ? "player active" : "player" },
      ...stoneAndName(index, picture, name),
      make("span", { className: "quiet" }, noteOn(live, index)),
      clockFace(live, side),
    );
  });
}
