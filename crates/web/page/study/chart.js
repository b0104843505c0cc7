// A review: the chart of X's winning chance, and the mistakes.

import { byId, fill, find, make, shape } from "../board/elements.js";
import { write } from "../core/dom.js";

const [WIDTH, HEIGHT, PADDING] = [300, 90, 5];

/**
 * @param {StudyReview | null} review
 * @param {import("./page.js").StudyPage} page
 */
export function drawReview(review, page) {
  write("conclusion", review?.conclusion ?? "");
  byId("review").hidden = !review;
  if (!review) return;
  const { moves, nodes, shown = 0 } = review;
  const chart = find("chart", SVGSVGElement);
  /** @param {number} number of a move. The steps then follow the game, whatever has been tried. */
  const seek = (number) => page.give({ type: "go-along", node: nodes[Math.min(Math.max(number, 1), nodes.length) - 1], end: nodes[nodes.length - 1] });
  const step = (WIDTH - PADDING) / Math.max(moves.length, 1);
  const places = moves.map(({ chance }, index) => [(index + 1) * step, PADDING + (HEIGHT - 2 * PADDING) * (1 - (chance ?? 0.5))]);
  const edge = [WIDTH, places.at(-1)?.[1] ?? HEIGHT / 2];
  fill(chart, [
    shape("polygon", { points: [[0, HEIGHT], [0, HEIGHT / 2], ...places, edge, [WIDTH, HEIGHT]].join(" ") }),
    shape("line", { class: "level", x1: 0, x2: WIDTH, y1: HEIGHT / 2, y2: HEIGHT / 2 }),
    shape("line", { class: "now", x1: shown * step, x2: shown * step, y1: 0, y2: HEIGHT }),
    ...places.filter((_, index) => moves[index].comment).map(([cx, cy]) => shape("circle", { cx, cy, r: 4 })),
  ]);
  chart.onclick = (event) => {
    const { left, width } = chart.getBoundingClientRect();
    seek(Math.round((((event.clientX - left) / width) * WIDTH) / step));
  };
  /** @type {(comment: string, number: number) => HTMLElement} */
  const mistake = (comment, number) => {
    const properties = { id: `mistake-${number}`, ariaCurrent: String(number === shown), onclick: () => seek(number) };
    return make("button", properties, `${number}. ${comment}`);
  };
  fill(byId("mistakes"), moves.flatMap(({ comment }, index) => (comment ? [mistake(comment, index + 1)] : [])));
}
