// Opening a study. The server says which one belongs to the game, and may need the browser's copy of it first.

import { Refused, ask } from "../core/ask.js";
import { randomToken } from "../core/storage.js";
import { vocabulary } from "../core/words.js";
import { addCard, copiedStudies, findCopy } from "./copies.js";
import { sendUpload } from "./uploads.js";

/** Opening a huge file takes longer than other requests. */
const OPENING_MS = 300_000;
/** How much of a request the cards may take. */
const CARDS_SHARE = 0.75;

/**
 * @template {StudyRoute} Route
 * @param {Route} route
 * @param {StudyBody<Route>} body
 * @param {Record<string, string>} [parameters]
 * @param {AbortSignal} [signal]
 */
export const askOfStudy = (route, body, parameters = {}, signal) =>
  ask(/** @type {const} */ (`study/${route}`), body, parameters, signal);

/**
 * @template T
 * @param {() => Promise<T>} request
 * @param {() => Promise<unknown>} provide gives the server what it lacks for that
 * @returns {Promise<T>}
 */
export async function providing(request, provide) {
  try {
    return await request();
  } catch (error) {
    if (!(error instanceof Refused && error.kind === "not-held")) throw error;
  }
  await provide();
  return request();
}

/** @param {Upload} upload */
export const provideFile = (upload) => sendUpload("study/file", upload, { collection: upload.id });

/** @param {StudyCopy} copy */
export const restore = ({ id, tree, edits }) =>
  askOfStudy("restore", new Blob([tree, edits]), { name: id }, AbortSignal.timeout(OPENING_MS));

/**
 * A browser that has no storage can still study.
 * @param {string} name
 */
export const copyOf = (name) => findCopy(name).catch(() => undefined);

/**
 * @param {string} name
 * @returns {Promise<RestoredStudy | undefined>} nothing if the copy is gone or is refused
 */
async function restoreIfSound(name) {
  const copy = await copyOf(name);
  try {
    return copy && (await restore(copy));
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
  }
}

/** What the server finds the browser's copies by, for as many of the latest as a request can hold. */
async function cardsOfCopies() {
  for (const listed of copiedStudies().filter(({ card }) => !card)) {
    const known = await restoreIfSound(listed.name);
    if (known) addCard(listed, known);
  }
  const latest = copiedStudies().sort((one, other) => other.edited - one.edited);
  const cards = latest.flatMap(({ name, edited, events = 0, card }) => (card ? { name, edited, events, card } : []));
  let room = CARDS_SHARE * vocabulary.most_file_bytes;
  return cards.filter((card) => (room -= new Blob([JSON.stringify(card)]).size) > 0);
}

/**
 * Has the server hold the study that `origin` leads to.
 * @param {StudyOrigin} origin
 * @param {StudyWishes} wishes
 * @returns {Promise<OpenedStudy>}
 */
export async function findStudy({ request, upload }, { study: shown, isAfresh: afresh }) {
  let copies = "record" in request || "collection" in request || "link" in request ? await cardsOfCopies() : [];
  const fresh_seed = randomToken();
  const attempt = () => askOfStudy("open", { ...request, copies, shown, afresh, fresh_seed }, {}, AbortSignal.timeout(OPENING_MS));
  const provide = async () => {
    if ("study" in request) await copyOf(request.study).then((copy) => copy && restore(copy));
    else if (upload) await provideFile(upload);
  };
  for (;;) {
    const answer = await providing(attempt, provide);
    if (!("wanted" in answer)) return answer;
    const known = await restoreIfSound(answer.wanted);
    // Each copy is asked for once: it is then held as it is, or passed over.
    copies = copies.flatMap((copy) => (copy.name !== answer.wanted ? copy : known ? { ...copy, events: known.events } : []));
  }
}
