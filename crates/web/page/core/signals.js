// Joining signals, which an iPhone does by itself only from iOS 17.4.

/**
 * @param {AbortSignal[]} signals
 * @returns {AbortSignal} aborted with the first of them
 */
export function firstOf(signals) {
  const first = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) first.abort(signal.reason);
    signal.addEventListener("abort", () => first.abort(signal.reason), { signal: first.signal });
  }
  return first.signal;
}
