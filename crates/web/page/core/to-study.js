// The ways to a study from any page.

import { fingerprint } from "./archive.js";
import { ofTab, randomToken, recall, remember } from "./storage.js";

/**
 * @param {string} address without its `#`
 * @param {StudyWishes} wishes for the page, once it has opened
 */
export function goToStudy(address, wishes) {
  remember(`view-#${address}`, { ...recall(`view-#${address}`, ofTab), ...wishes }, ofTab);
  if (location.hash === `#${address}`) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = address;
}

/**
 * @param {GameRecord} record It need not be one that the browser keeps.
 * @param {StudyWishes} wishes
 */
export function studyGame(record, wishes) {
  remember(`record-${fingerprint(record)}`, record, ofTab);
  goToStudy(`game/${fingerprint(record)}`, wishes);
}

/** @param {string} game a preset's name */
export const startStudy = (game) => goToStudy(`new/${game}/${randomToken().slice(0, 12)}`, {});
