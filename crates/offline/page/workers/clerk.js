// The worker of a tab's clerk.

import load, { Clerk } from "built/clerk.js";
import { Ledger } from "./ledger.js";
import { compile, serve } from "./serving.js";

/** @type {Clerk} */
let clerk;
/** @type {Ledger} */
let ledger;

function now() {
  const date = new Date();
  const [a, b, c, d] = crypto.getRandomValues(new Uint32Array(4));
  /** @type {Now} */
  const facts = { time: date.getTime(), offset_minutes: -date.getTimezoneOffset(), random: [a, b, c, d] };
  return JSON.stringify(facts);
}

/**
 * @param {ToClerk | { packed: Packed }} message
 * @returns {Promise<FromClerk | undefined>}
 */
async function answer(message) {
  if ("packed" in message) {
    await load({ module_or_path: await compile(message.packed) });
    clerk = new Clerk();
    ledger = new Ledger(clerk);
    return undefined;
  }
  const { number } = message;
  if (message.type === "finish") return ledger.inTurn(() => clerk.finish(number, message.found, now()));
  if (message.type === "cancel") return ledger.inTurn(() => clerk.cancel(number));
  const { route, query, body } = message;
  const bytes = body instanceof Blob ? new Uint8Array(await body.arrayBuffer()) : new TextEncoder().encode(body);
  return ledger.inTurn(() => clerk.ask(number, route, query, bytes, now()));
}

serve(answer);
