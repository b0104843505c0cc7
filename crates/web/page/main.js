// The page as inarow-web serves it.

import { server } from "./core/server.js";
import { start } from "./start.js";

await start(server);
