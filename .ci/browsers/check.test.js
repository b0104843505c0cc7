import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

// Each line of a sample, and the feature that must be found on it, if any.
const SAMPLES = {
  "sample.js": [
    ["AbortSignal.any([]);", "api.AbortSignal.any_static"],
    ["navigator.userActivation;", "api.Navigator.userActivation"],
    ["document.body.checkVisibility();", "api.Element.checkVisibility"],
    ["[1].toSorted();", "javascript.builtins.Array.toSorted"],
    ["new CompressionStream('gzip');", "api.CompressionStream"],
    ["/(?<=a)b/;", "javascript.regular_expressions.lookbehind_assertion"],
    ["class Early { static {} }", "javascript.classes.static.initialization_blocks"],
    ["navigator.share?.({}); AbortSignal.timeout(1);"],
  ],
  "sample.css": [
    [":root { --ink: light-dark(red, blue); }", "css.types.color.light-dark"],
    ["a { height: calc(100dvh - 1px); }", "css.types.length.viewport_percentage_units_dynamic"],
    ["a { user-select: initial; }", "css.properties.user-select"],
    ["a:user-invalid { color: red; }", "css.selectors.user-invalid"],
    ["a { -webkit-user-select: none; user-select: none; }"],
    ["@supports (height: 1dvh) { a { height: 1dvh; } }"],
  ],
};

test("what is too new is found, and what is guarded is not", () => {
  const folder = mkdtempSync(join(tmpdir(), "browsers"));
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions: { allowJs: true, target: "esnext", types: [] } }));
  for (const [name, lines] of Object.entries(SAMPLES)) writeFileSync(join(folder, name), lines.map(([text]) => text).join("\n"));
  const { status, stdout } = spawnSync("node", [fileURLToPath(new URL("check.js", import.meta.url)), "."], { cwd: folder, encoding: "utf8" });
  rmSync(folder, { recursive: true });

  const found = stdout.trim().split("\n").map((line) => line.split(" is missing")[0]);
  const wanted = Object.entries(SAMPLES).flatMap(([name, lines]) => lines.flatMap(([, feature], index) => (feature ? `${name}:${index + 1}: ${feature}` : [])));
  assert.deepEqual(found, wanted);
  assert.equal(status, 1);
});
