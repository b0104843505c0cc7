// Coming back to the page. A phone that sleeps stops its timers and drops its connections, and tells the page of neither.

/**
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function onWaking(listener, signal) {
  document.addEventListener("visibilitychange", () => document.hidden || listener(), { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && listener(), { signal });
  addEventListener("online", listener, { signal });
}
