// Requests to this tab's clerk, which is the crate `offline` in a worker.

import script from "built/clerk-worker.txt";
import { askToKeep, noteKeeping } from "../../web/page/core/keeping.js";
import { word } from "../../web/page/core/words.js";
import { answerOf, fetchModule, workersOf } from "./modules.js";
import { think } from "./thinkers.js";

/** @import { Call, Reply } from "../../web/page/core/backend.js" */

const newWorker = workersOf(script);

/** @type {Packed | undefined} It is kept for a clerk that must be started again. */
let packed;
/** @type {Worker | undefined} */
let worker;
/** @type {Promise<unknown>} */
let lastTurn = Promise.resolve();
let requests = 0;

/** @returns {Promise<Worker>} */
async function startWorker() {
  const started = newWorker();
  try {
    packed ??= await fetchModule("clerk");
    await answerOf(started, { packed });
    return started;
  } catch (error) {
    started.terminate();
    throw error;
  }
}

async function haveWorker() {
  worker ??= await startWorker().catch(() => undefined);
}

/**
 * @param {ToClerk} message
 * @returns {Promise<Reply | { job: string } | null>} null if the clerk cannot be fetched now
 */
async function deliver(message) {
  await haveWorker();
  if (!worker) return null;
  try {
    /** @type {FromClerk} */
    const { text, saving } = await answerOf(worker, message);
    noteKeeping("back-end", saving !== "refused");
    if (saving === "stored") askToKeep();
    return JSON.parse(text);
  } catch {
    // A module that has trapped cannot go on. The next one takes everything from the store again.
    worker.terminate();
    worker = undefined;
    return { refusal: "failed", message: word("web-clerk-failed") };
  }
}

/** Starts the clerk before the first request, so that it loads while the page does. */
export function prepareClerk() {
  lastTurn = lastTurn.then(haveWorker);
}

/** @param {ToClerk} message The clerk takes one at a time. */
function tell(message) {
  const turn = lastTurn.then(() => deliver(message));
  lastTurn = turn;
  return turn;
}

/**
 * @param {Call} call
 * @param {AbortSignal} unwanted
 * @returns {Promise<Reply | null>}
 */
async function serve({ route, body, parameters }, unwanted) {
  const number = (requests += 1);
  const query = String(new URLSearchParams(parameters));
  let reply = await tell({ type: "ask", number, route, query, body: body instanceof Blob ? body : JSON.stringify(body ?? null) });
  while (reply && "job" in reply) {
    const found = await think(reply.job, unwanted);
    reply = await tell(unwanted.aborted ? { type: "cancel", number } : { type: "finish", number, found });
  }
  return reply;
}

/**
 * The time limits of requests are for a server that has gone away. A slow phone is only slow, so they do not count.
 * @param {Call} call
 * @param {AbortSignal} signal
 * @returns {Promise<Reply | null>}
 */
export async function askClerk(call, signal) {
  if (signal.aborted) return null;
  const unwanted = new AbortController();
  const stop = () => signal.reason?.name === "TimeoutError" || unwanted.abort();
  signal.addEventListener("abort", stop);
  const reply = await serve(call, unwanted.signal);
  signal.removeEventListener("abort", stop);
  return unwanted.signal.aborted ? null : reply;
}
