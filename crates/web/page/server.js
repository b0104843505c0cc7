// Requests to the server, beside the table's socket.

import { person } from "./storage.js";
import { pause } from "./ticker.js";

const PATIENCE_MS = 30_000;
const RETRY_MS = 500;

let answers = 0;

/** The server gave no answer. */
export class Unreachable extends Error {
  #answersBefore = answers;

  /** Whether it has answered since. */
  isOver() {
    return answers > this.#answersBefore;
  }
}

/** The server said no. The message is fit to show. */
export class Refused extends Error {
  /**
   * @param {string} message
   * @param {number} status
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** The page's language, or a locale for the server to pick one by. */
export const language = () => localStorage.getItem("language") ?? navigator.language;

/**
 * @param {string} route
 * @param {object | Blob} [body] makes it a POST
 * @param {Record<string, string>} [parameters]
 * @param {AbortSignal} [signal] ends the wait
 * @returns {Promise<any>} as `types.d.ts` describes it
 */
export async function ask(route, body, parameters = {}, signal = AbortSignal.timeout(PATIENCE_MS)) {
  const owner = localStorage.getItem("owner");
  const request = fetch(`api/${route}?${new URLSearchParams({ lang: language(), person: person(), ...parameters })}`, {
    method: body ? "POST" : "GET",
    headers: owner ? { Authorization: `Bearer ${owner}` } : {},
    body: body instanceof Blob ? body : JSON.stringify(body),
    signal,
  });
  const response = await request.catch(() => null);
  // What is not JSON comes from a proxy whose server is down, or has been cut off.
  const answer = await response?.json().catch(() => null);
  if (!response || !answer) throw new Unreachable();
  answers += 1;
  if (!response.ok) throw new Refused(answer.error, response.status);
  return answer;
}

/**
 * Tries until the server answers. Throws once `signal` is aborted, even if it has.
 * @template T
 * @param {() => Promise<T>} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export async function patiently(request, signal) {
  for (;;) {
    try {
      const answer = await request();
      signal?.throwIfAborted();
      return answer;
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
    }
    await pause(RETRY_MS);
    signal?.throwIfAborted();
  }
}
