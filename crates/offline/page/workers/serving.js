// What both kinds of worker do.

import { gunzipSync } from "fflate";

/**
 * Modules are packed, since not every web host compresses them and the single file must be small.
 * @param {ArrayBuffer} packed
 */
export const compile = (packed) => WebAssembly.compile(/** @type {Uint8Array<ArrayBuffer>} */ (gunzipSync(new Uint8Array(packed))));

/**
 * @template Message
 * @param {(message: Message) => Promise<unknown>} answer
 */
export function serve(answer) {
  onmessage = async ({ data }) => {
    try {
      postMessage({ answer: await answer(data) });
    } catch (error) {
      postMessage({ failure: String(error) });
    }
  };
}
