// The oldest browsers that the README names, and what MDN's data says that they have.

import { readFileSync } from "node:fs";
import data from "@mdn/browser-compat-data/forLegacyNode";

/** @import { BrowserName, Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data" */

/** @typedef {{ line: number, feature: string, browsers: string[] }} Finding */

/** @type {Record<string, BrowserName[]>} By the README's names. */
const BROWSERS = {
  "iPhone and iPad": ["safari_ios", "webview_ios"],
  "Android WebView": ["webview_android"],
  "Chrome and Edge": ["chrome", "chrome_android", "edge"],
  Firefox: ["firefox"],
  "Safari on a Mac": ["safari"],
};

const readme = readFileSync(new URL("../../README.md", import.meta.url), "utf8");

const oldest = Object.entries(BROWSERS).flatMap(([name, browsers]) => {
  const row = new RegExp(`^\\| ${name}[^|]*\\| \\D*([\\d.]+) \\|$`, "m").exec(readme);
  if (!row) throw new Error(`the README names no oldest version of ${name}`);
  return browsers.map((browser) => ({ browser, version: Number(row[1]) }));
});

/**
 * @param {string[]} path
 * @returns {Identifier | undefined}
 */
export const featureAt = (path) => path.reduce((parent, key) => parent?.[key], /** @type {any} */ (data));

/**
 * A feature with known faults counts, since MDN marks the slightest one.
 * @param {SimpleSupportStatement} statement
 * @param {number} version
 */
function holdsFor({ version_added, version_removed, flags, prefix, alternative_name }, version) {
  /** @param {unknown} release such as `16.4` or `≤37` */
  const hasCome = (release) => Number.parseFloat(String(release).replace("≤", "")) <= version;
  return !prefix && !alternative_name && !flags && hasCome(version_added) && !hasCome(version_removed);
}

/**
 * @param {string[]} path of a feature in MDN's data
 * @param {number} line
 * @returns {Finding[]} one, if any of the oldest browsers lacks the feature
 */
export function lacks(path, line) {
  const support = featureAt(path)?.__compat?.support;
  const lacking = oldest.filter(({ browser, version }) => {
    const statements = support?.[browser];
    return statements && ![statements].flat().some((statement) => holdsFor(statement, version));
  });
  const browsers = lacking.map(({ browser, version }) => `${browser} ${version}`);
  return browsers.length > 0 ? [{ line, feature: path.join("."), browsers }] : [];
}
