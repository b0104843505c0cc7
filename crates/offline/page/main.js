// The page with no server.

import { start } from "../../web/page/start.js";
import { offline } from "./backend.js";
import { prepareClerk } from "./clerk.js";
import { install } from "./installing.js";
import { prepareThinkers } from "./thinkers.js";

// The words come from WebAssembly, so this must do without them.
const NO_WEBASSEMBLY = "This browser cannot run the game. Open it in Chrome, Edge, Firefox or Safari. 这个浏览器无法运行本游戏，请用 Chrome、Edge、Firefox 或 Safari 打开。";

if ("WebAssembly" in window) {
  prepareClerk();
  await start(offline);
  // The engine is fetched only now, so that it does not hold up the first screen.
  await prepareThinkers();
  await install();
} else {
  document.body.textContent = NO_WEBASSEMBLY;
}
