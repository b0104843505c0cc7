// Timers that keep their pace in a background tab, where the page's own may fire only once a minute.

const ticks = new Worker(new URL("tick.js", import.meta.url));

/**
 * @param {number} milliseconds rounded up to the next half second
 * @returns {Promise<void>}
 */
export function pause(milliseconds) {
  const end = performance.now() + milliseconds;
  return new Promise((resolve) => {
    const look = () => {
      if (performance.now() < end) return;
      ticks.removeEventListener("message", look);
      resolve();
    };
    ticks.addEventListener("message", look);
  });
}
