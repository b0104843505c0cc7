// Checks scripts and styles against the oldest browsers that the README names.
// Usage: node check.js FOLDER...   Each folder has a tsconfig.json.

import { readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import ts from "typescript";
import { checkScript } from "./scripts.js";
import { checkStyles } from "./styles.js";

/**
 * @param {string} path
 * @param {import("./support.js").Finding[]} findings
 */
function report(path, findings) {
  for (const { line, feature, browsers } of findings) {
    console.log(`${relative(".", path)}:${line}: ${feature} is missing in ${browsers.join(", ")}`);
    process.exitCode = 1;
  }
}

/** @param {string} folder */
function checkFolder(folder) {
  const { config } = ts.readConfigFile(resolve(folder, "tsconfig.json"), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, resolve(folder));
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();
  for (const file of program.getSourceFiles()) {
    if (!file.isDeclarationFile && fileNames.includes(file.fileName)) report(file.fileName, checkScript(file, checker));
  }
  for (const path of ts.sys.readDirectory(folder, [".css"])) report(path, checkStyles(readFileSync(path, "utf8")));
}

for (const folder of process.argv.slice(2)) checkFolder(folder);
