// A worker for `ticker.js`.

setInterval(() => postMessage(null), 500);
