// A worker that searches. The first one compiles the module, and hands it back for the others.

import load, { think } from "built/thinker.js";
import { compile, serve } from "./serving.js";

/** @param {{ packed: ArrayBuffer } | { module: WebAssembly.Module, job: string }} message */
async function answer(message) {
  if ("packed" in message) return compile(message.packed);
  // Only the first call does anything.
  await load({ module_or_path: message.module });
  return think(message.job);
}

serve(answer);
