// Keeps the site's files, and serves them with no network.
//
// A version is stored whole or not at all, and the names of its files change with their content. So a page gets only
// the files of its own version, and one that is open goes on while the next version takes over.

import { hasSimd } from "../simd.js";

/** @type {{ version: string, files: Record<string, string> }} `.ci/package` defines it. Each file has its checksum. */
// @ts-expect-error -- only the bundler knows the name
const { version, files } = SITE;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Copies of the site under other paths of one host have caches of their own. */
const PREFIX = `inarow ${scope} `;
const INDEX = "index.html";

/** A page that has just begun to load may still want the version before this one. */
async function dropOldVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + version);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
}

/** Some hosts add to a page, so it has no checksum. Some redirect it, and a browser takes no such answer from here. */
async function fetchIndex() {
  const text = await (await fetch(INDEX, { cache: "reload" })).text();
  if (!text.includes(version)) throw new Error("The host has another version of the page.");
  return new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

async function storeVersion() {
  const unneeded = hasSimd() ? "thinker-plain" : "thinker-simd";
  const needed = Object.entries(files).filter(([name]) => !name.startsWith(unneeded));
  const index = await fetchIndex();
  const cache = await caches.open(PREFIX + version);
  try {
    await cache.addAll(needed.map(([name, integrity]) => new Request(name, { integrity })));
    await cache.put(INDEX, index);
  } catch (error) {
    await caches.delete(PREFIX + version);
    throw error;
  }
  await worker.skipWaiting();
}

/** @param {Request} request */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const isIndex = [scope, scope + INDEX].includes(origin + pathname);
  const ofThisVersion = await caches.match(isIndex ? INDEX : request, { cacheName: PREFIX + version });
  return ofThisVersion ?? (await caches.match(request)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(storeVersion()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldVersions().then(() => worker.clients.claim())));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
