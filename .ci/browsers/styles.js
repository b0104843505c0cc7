// What a style sheet uses that an oldest browser lacks.

import { parse, walk } from "css-tree";
import { lacks } from "./support.js";

/** @import { CssNode } from "css-tree" */

/** A browser that lacks one of these ignores it, and is only slower or plainer. */
const DISPENSABLE = ["contain-intrinsic-size", "content-visibility", "cursor", "resize"];

/** @param {string} unit */
function unitPath(unit) {
  const family = { dv: "dynamic", sv: "small", lv: "large" }[unit.slice(0, 2)];
  return ["types", "length", family ? `viewport_percentage_units_${family}` : unit];
}

/**
 * @param {CssNode} node
 * @param {string} property of the declaration that it is in
 * @returns {string[][]} where MDN's data on CSS may list it
 */
function pathsOf(node, property) {
  switch (node.type) {
    case "Declaration":
      return DISPENSABLE.includes(node.property) ? [] : [["properties", node.property]];
    case "Identifier":
      return DISPENSABLE.includes(property) ? [] : [["properties", property, node.name]];
    case "Function":
      return [["types"], ["types", "color"], ["types", "image"], ["types", "gradient"]].map((path) => [...path, node.name]);
    case "Dimension":
      return [unitPath(node.unit)];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [["selectors", node.name]];
    case "NestingSelector":
      return [["selectors", "nesting"]];
    case "Atrule":
      return [["at-rules", node.name]];
    case "Feature":
      return [["at-rules", "media", node.name]];
    case "FeatureRange":
      return [["at-rules", "media", "range_syntax"]];
    default:
      return [];
  }
}

/**
 * What stands in `@supports`, or beside its `-webkit-` form, is free to be new.
 * @param {string} text
 */
export function checkStyles(text) {
  /** @type {import("./support.js").Finding[]} */
  const findings = [];
  walk(parse(text, { positions: true, parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const property = (node.type === "Declaration" ? node : this.declaration)?.property ?? "";
    const hasPrefixedTwin = this.block?.children.some((other) => other.type === "Declaration" && other.property === `-webkit-${property}`);
    if (hasPrefixedTwin) return;
    for (const path of pathsOf(node, property)) findings.push(...lacks(["css", ...path], node.loc?.start.line ?? 0));
  });
  return findings;
}
