// The WebAssembly modules and the workers that run them. `.ci/package` puts them into the page.

import { byId } from "../../web/page/board/elements.js";

/**
 * @param {string} id of the element that says where the module is, or holds it
 * @returns {Promise<Packed>}
 */
export async function fetchModule(id) {
  const { dataset, textContent } = byId(id);
  if (!dataset.src) return textContent ?? "";
  const response = await fetch(dataset.src);
  if (!response.ok) throw new Error(`${id}: ${response.status}`);
  return response.arrayBuffer();
}

/**
 * A page that is opened from disk can start a worker only from a text. This also leaves nothing to fetch later, when a
 * new version may have replaced it.
 * @param {string} script
 * @returns {() => Worker}
 */
export function workersOf(script) {
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  return () => new Worker(address);
}

/**
 * Gives a worker that has nothing else to do one message.
 * @template Answer
 * @param {Worker} worker
 * @param {object} message
 * @returns {Promise<Answer>} It fails if the worker does.
 */
export const answerOf = (worker, message) =>
  new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => ("failure" in data ? reject(new Error(data.failure)) : resolve(data.answer));
    worker.onmessageerror = reject;
    worker.onerror = reject;
    worker.postMessage(message);
  });
