// A worker that searches, or that compiles the module for those that do.

import load, { think } from "built/thinker.js";
import { compile, serve } from "./serving.js";

/** @param {{ packed: Packed } | { module: WebAssembly.Module, job: string }} message */
async function answer(message) {
  if ("packed" in message) return compile(message.packed);
  // Only the first call does anything.
  const { memory } = await load({ module_or_path: message.module });
  const found = think(message.job);
  return { found, bytes: memory.buffer.byteLength };
}

serve(answer);
