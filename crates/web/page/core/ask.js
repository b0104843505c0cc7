// Requests to the back end, beside a table's connection.

import { backend, pause } from "./backend.js";
import { lasting, person } from "./storage.js";

const PATIENCE_MS = 30_000;
const RETRY_MS = 500;

let answers = 0;

/** The back end gave no answer. */
export class Unreachable extends Error {
  #answersBefore = answers;

  /** Whether it has answered since. */
  isOver() {
    return answers > this.#answersBefore;
  }
}

/** The back end said no. The message is fit to show. */
export class Refused extends Error {
  /**
   * @param {string} message
   * @param {RefusalKind} kind
   */
  constructor(message, kind) {
    super(message);
    this.kind = kind;
  }
}

/** The page's language, or a locale for the back end to pick one by. */
const language = () => lasting.get("language") ?? navigator.language;

/**
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {Routes[Route]["body"]} [body]
 * @param {Record<string, string>} [parameters]
 * @param {AbortSignal} [signal] ends the wait
 * @returns {Promise<Routes[Route]["answer"]>}
 */
export async function ask(route, body, parameters = {}, signal = AbortSignal.timeout(PATIENCE_MS)) {
  const reply = await backend.ask({ route, body, parameters: { lang: language(), person: person(), ...parameters } }, signal);
  if (!reply) throw new Unreachable();
  answers += 1;
  if ("refusal" in reply) throw new Refused(reply.message, reply.refusal);
  return /** @type {Routes[Route]["answer"]} */ (reply.answer);
}

/**
 * Tries until the back end answers. Throws once `signal` is aborted, even if it has.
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
