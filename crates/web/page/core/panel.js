// What stands beside the board: the status, the players, a question, messages and buttons.

import { byId, fill, make } from "../board/elements.js";
import { button, write } from "./dom.js";
import { revealNews } from "./reveal.js";

/**
 * @typedef {object} Panel
 * @property {string} status
 * @property {boolean} [isAlarming] whether the status is
 * @property {HTMLElement[]} players
 * @property {string[]} messages Empty ones are left out.
 * @property {HTMLElement[]} actions
 * @property {Question} [question]
 * @property {unknown} [news] what a message answers. Each new one brings the messages into view.
 * @property {string} [result] of a game that has ended. Each new one brings the status and the buttons into view.
 * @property {{ label: string, act: () => void } | null} [confirm] a button that lies over the status
 */

/**
 * @typedef {object} Question
 * @property {string} text
 * @property {HTMLElement[]} answers
 * @property {boolean} [isOffer] It comes unasked, so it stands below the buttons and moves none of them.
 */

/** @param {Panel} panel */
export function drawPanel({ status, isAlarming = false, players, messages, actions, question, confirm, news, result }) {
  write("status", status);
  byId("status").classList.toggle("error", isAlarming);
  fill(byId("confirming"), confirm ? [button("confirm", confirm.label, confirm.act, "primary")] : []);
  fill(byId("players"), players);
  write("question", question?.text ?? "");
  fill(byId("answers"), question?.answers ?? []);
  byId("questions").hidden = !question;
  byId("questions").classList.toggle("offer", Boolean(question?.isOffer));
  fill(byId("message"), messages.filter(Boolean).map((message) => make("p", {}, message)));
  fill(byId("actions"), actions);
  revealNews(news, "headline", "message");
  revealNews(result, "actions", "headline");
  revealNews(question && [question.text, ...question.answers.map(({ id }) => id)].join(), "headline", "questions");
  revealNews(confirm?.label, "headline");
}
