// What stands beside the board: the status, the players, a question, messages and buttons.

import { byId, fill, make } from "../board/elements.js";
import { button, write } from "./dom.js";

/**
 * @typedef {object} Panel
 * @property {string} status
 * @property {boolean} [isAlarming] whether the status is
 * @property {HTMLElement[]} players
 * @property {string[]} messages Empty ones are left out.
 * @property {HTMLElement[]} actions
 * @property {Question} [question]
 * @property {{ label: string, act: () => void } | null} [confirm] a button that lies over the status
 */

/** @typedef {{ text: string, answers: HTMLElement[] }} Question */

/** @param {Panel} panel */
export function drawPanel({ status, isAlarming = false, players, messages, actions, question, confirm }) {
  write("status", status);
  byId("status").classList.toggle("error", isAlarming);
  fill(byId("confirming"), confirm ? [button("confirm", confirm.label, confirm.act, "primary")] : []);
  fill(byId("players"), players);
  write("question", question?.text ?? "");
  fill(byId("answers"), question?.answers ?? []);
  byId("questions").hidden = !question;
  fill(byId("message"), messages.filter(Boolean).map((message) => make("p", {}, message)));
  fill(byId("actions"), actions);
}
