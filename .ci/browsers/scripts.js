// What a script uses that an oldest browser lacks. TypeScript says which interface each name belongs to.

import ts from "typescript";
import { featureAt, lacks } from "./support.js";

/** A chat app's browser on an iPhone has no service worker. The offline site asks first, and then needs the network. */
const DISPENSABLE = /serviceWorker|ServiceWorker|^(Clients|ExtendableEvent|FetchEvent)$/;

/**
 * @param {ts.Type} type
 * @returns {string[]} its name, and those of the interfaces that it extends
 */
function namesOf(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(namesOf);
  const declared = /** @type {ts.TypeReference} */ (type).target ?? type;
  const names = [type.symbol?.name.replace(/^Readonly|Constructor$/, "") ?? ""];
  const partialOf = type.aliasSymbol?.name === "Partial" ? (type.aliasTypeArguments ?? []) : [];
  return [...names, ...[...(declared.getBaseTypes() ?? []), ...partialOf].flatMap(namesOf)];
}

/**
 * @param {string[]} owners
 * @param {string} member
 * @returns {string[][]} the first place at which MDN's data lists it, if any
 */
function memberPath(owners, member) {
  const paths = owners.flatMap((owner) => [["api", owner, member], ["api", owner, `${member}_static`], ["javascript", "builtins", owner, member]]);
  return paths.filter(featureAt).slice(0, 1);
}

/**
 * A name that is followed by `?.` may be missing.
 * @param {ts.Node} node
 */
function isGuarded(node) {
  const { parent } = node;
  return (ts.isPropertyAccessExpression(parent) || ts.isCallExpression(parent)) && parent.expression === node && Boolean(parent.questionDotToken);
}

/**
 * @param {ts.Node} node
 * @param {ts.TypeChecker} checker
 * @returns {string[][]} where MDN's data may list it
 */
function pathsOf(node, checker) {
  if (ts.isPropertyAccessExpression(node) && !isGuarded(node)) {
    const type = checker.getApparentType(checker.getTypeAtLocation(node.expression).getNonNullableType());
    return memberPath([node.expression.getText(), ...namesOf(type)], node.name.text);
  }
  if (ts.isObjectLiteralExpression(node)) {
    const type = checker.getContextualType(node);
    return node.properties.flatMap(({ name }) => (type && name ? memberPath(namesOf(type), name.getText()) : []));
  }
  if (ts.isIdentifier(node)) {
    const declaration = checker.getSymbolAtLocation(node)?.valueDeclaration;
    const isGlobal = declaration && (ts.isVariableDeclaration(declaration) || ts.isFunctionDeclaration(declaration));
    const isBuiltIn = isGlobal && declaration.getSourceFile().isDeclarationFile;
    return isBuiltIn ? [["api", node.text], ["api", "Window", node.text], ["javascript", "builtins", node.text]] : [];
  }
  if (ts.isClassStaticBlockDeclaration(node)) return [["javascript", "classes", "static", "initialization_blocks"]];
  if (ts.isRegularExpressionLiteral(node) && /\(\?<[=!]/.test(node.text)) return [["javascript", "regular_expressions", "lookbehind_assertion"]];
  return [];
}

/**
 * @param {ts.SourceFile} file
 * @param {ts.TypeChecker} checker
 */
export function checkScript(file, checker) {
  /** @type {import("./support.js").Finding[]} */
  const findings = [];
  /** @param {ts.Node} node */
  const visit = (node) => {
    const line = file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
    const needed = pathsOf(node, checker).filter((path) => !path.some((name) => DISPENSABLE.test(name)));
    for (const path of needed) findings.push(...lacks(path, line));
    node.forEachChild(visit);
  };
  visit(file);
  return findings;
}
