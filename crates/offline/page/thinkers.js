// The workers that search. Each job has one to itself, and is stopped by ending it.

import script from "built/thinker-worker.txt";
import { byId } from "../../web/page/board/elements.js";
import { answerOf, fetchModule, workersOf } from "./modules.js";
import { hasSimd } from "./simd.js";

/** A module never gives memory back, so a worker that has needed more, as for a review, is ended. */
const MOST_SPARE_BYTES = 64 * 2 ** 20;

const newWorker = workersOf(script);

/** @type {Promise<WebAssembly.Module> | null} It is compiled once, and shared by all the workers. */
let compiled = null;
/** @type {Worker | null} One waits for the next job. More would only hold memory. */
let spare = null;

/** The single file starts its script before the browser has read as far as the engine. */
const parsed = new Promise((resolve) => {
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", resolve);
  else resolve(undefined);
});

/** @returns {Promise<WebAssembly.Module>} */
async function compile() {
  await parsed;
  const plain = () => fetchModule("thinker-plain");
  // A phone that has gained SIMD by an update has stored only the plain module.
  const packed = await (hasSimd() ? fetchModule("thinker-simd").catch(plain) : plain());
  const worker = newWorker();
  /** @type {WebAssembly.Module} */
  const module = await answerOf(worker, { packed }).finally(() => worker.terminate());
  // The single file holds the modules as text, which a phone should not keep in memory.
  byId("thinker-simd").remove();
  byId("thinker-plain").remove();
  spare = newWorker();
  return module;
}

/** @returns {Promise<WebAssembly.Module | null>} null if it cannot be had now. The next job then tries again. */
export function prepareThinkers() {
  compiled ??= compile();
  return compiled.catch(() => (compiled = null));
}

/**
 * @param {string} job
 * @param {AbortSignal} signal stops the search
 * @returns {Promise<string | undefined>} what it has found, unless it was stopped or has failed
 */
export async function think(job, signal) {
  const module = await prepareThinkers();
  if (!module || signal.aborted) return undefined;
  const worker = spare ?? newWorker();
  spare = null;
  /** @type {{ found: string, bytes: number } | undefined} */
  const answer = await new Promise((resolve) => {
    signal.addEventListener("abort", () => resolve(undefined));
    answerOf(worker, { module, job }).then(resolve, () => resolve(undefined));
  });
  if (answer && answer.bytes <= MOST_SPARE_BYTES && !spare) spare = worker;
  else worker.terminate();
  spare ??= newWorker();
  return answer?.found;
}
