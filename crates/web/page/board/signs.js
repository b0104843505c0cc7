// What a study shows on a point besides its stone: a next move, a note, or the computer's opinion.

import { shape } from "./elements.js";

/** @type {Record<string, string | undefined>} On a square of 10 by 10. */
const OUTLINES = {
  triangle: "M5 1.9 8 7.1H2z",
  square: "M2.6 2.6h4.8v4.8H2.6z",
  circle: "M5 2.3a2.7 2.7 0 0 0 0 5.4a2.7 2.7 0 0 0 0-5.4",
  cross: "M2.7 2.7l4.6 4.6m0-4.6L2.7 7.3",
};

/** @typedef {(key: string, values?: Record<string, string | number>) => string} Word Gives a label by its key. */

/** @type {(word: Word) => Record<string, string | undefined>} */
const shapeNames = (word) => ({
  triangle: word("shape-triangle"),
  square: word("shape-square"),
  circle: word("shape-circle"),
  cross: word("shape-cross"),
});

/**
 * @typedef {object} Signs
 * @property {{ point: string, is_followed: boolean }[]} next
 * @property {[point: string, defence: "holds" | "unsure" | "loses"][]} defences
 * @property {{ point: string, shape: string }[]} marks
 * @property {{ point: string, text: string }[]} labels
 * @property {{ point: string, score: string, short_score: string, is_lost: boolean }[]} chances the best first
 */

/**
 * @typedef {object} Sign
 * @property {Record<string, boolean>} classes
 * @property {string} text
 * @property {Element[]} shapes
 * @property {string[]} words for a screen reader, and for the pointer
 */

/**
 * @param {Signs} signs
 * @param {Word} word
 * @returns {Map<string, Sign>} by point. The text of a later kind covers that of an earlier one.
 */
export function signsByPoint({ next, defences, marks, labels, chances }, word) {
  /** @type {Map<string, Sign>} */
  const found = new Map();
  /** @type {(point: string, classes: Record<string, boolean>, said: string, text?: string) => Sign} */
  const add = (point, classes, said, text) => {
    const sign = found.get(point) ?? { classes: {}, text: "", shapes: [], words: [] };
    found.set(point, sign);
    Object.assign(sign.classes, classes);
    sign.words.push(said);
    sign.text = text ?? sign.text;
    return sign;
  };
  for (const { point, is_followed } of next) add(point, { next: true, followed: is_followed }, word("web-next-move"));
  for (const [point, defence] of defences) {
    if (defence === "holds") add(point, { holds: true }, word("web-unrefuted"));
    if (defence === "unsure") add(point, { unsure: true }, word("web-unsure"), "?");
  }
  for (const mark of marks) {
    const outline = shape("svg", { viewBox: "0 0 10 10", class: mark.shape }, shape("path", { d: OUTLINES[mark.shape] ?? "" }));
    add(mark.point, { marked: true }, shapeNames(word)[mark.shape] ?? "").shapes.push(outline);
  }
  for (const { point, text } of labels) add(point, { labelled: true, long: [...text].length > 2 }, text, text);
  for (const [place, { point, score, short_score, is_lost }] of chances.entries()) {
    add(point, { chance: true, best: place === 0, lost: is_lost, long: true }, score.includes(short_score) ? score : `${short_score}: ${score}`, short_score);
  }
  return found;
}
