// What both kinds of worker do.

import { gunzipSync } from "fflate";

/**
 * Modules are packed, since not every web host compresses them and the single file must be small.
 * @param {Packed} packed
 */
export async function compile(packed) {
  const bytes = typeof packed === "string" ? await (await fetch(`data:;base64,${packed}`)).arrayBuffer() : packed;
  return WebAssembly.compile(/** @type {Uint8Array<ArrayBuffer>} */ (gunzipSync(new Uint8Array(bytes))));
}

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
