// What the page needs of a back end. Only `ask`, `Connection` and `pause` use it.

/**
 * @typedef {object} Backend
 * @property {(call: Call, signal: AbortSignal) => Promise<Reply | null>} ask null if no answer comes before the signal
 * @property {(listener: ChannelListener) => Channel} open a channel to a table. The listener hears nothing before this returns.
 * @property {() => Promise<boolean>} isReady whether a channel is worth trying, after one has broken
 * @property {(milliseconds: number) => Promise<void>} pause lasts longer in a hidden tab, if nothing can happen meanwhile
 */

/**
 * @typedef {object} Call
 * @property {keyof Routes} route
 * @property {object | Blob} [body]
 * @property {Record<string, string>} parameters
 */

/** @typedef {{ answer: unknown } | { refusal: RefusalKind, message: string }} Reply */

/**
 * @typedef {object} Channel
 * @property {(message: Greeting | FromClient) => void} send drops the message unless the channel is open
 * @property {() => void} close The listener hears nothing after it.
 */

/**
 * @typedef {object} ChannelListener
 * @property {() => void} opened
 * @property {(message: FromHost) => void} heard
 * @property {() => void} closed It has broken or stalled.
 */

/** @type {Backend} */
export let backend;

/** @param {number} milliseconds at least */
export const pause = (milliseconds) => backend.pause(milliseconds);

/** @param {Backend} chosen before anything is asked */
export function useBackend(chosen) {
  backend = chosen;
}
