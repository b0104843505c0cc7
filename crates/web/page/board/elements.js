// Finding, making and changing elements. Text always goes in as text, never as markup.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function find(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`no such element: ${id}`);
  return found;
}

/** @param {string} id */
export const byId = (id) => find(id, HTMLElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {Node[]} children
 */
export function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * Gives `parent` children like these. Those that it has already are changed in place, because replacing one
 * would lose its focus, and a click that has begun on it.
 * @param {Element} parent
 * @param {Node[]} children
 */
export function fill(parent, children) {
  const present = new Map([...parent.childNodes].map((node, place) => [keyOf(node, place), node]));
  const wanted = children.map((fresh, place) => {
    const kept = present.get(keyOf(fresh, place));
    return kept ? makeAlike(kept, fresh) : fresh;
  });
  const staying = new Set(wanted);
  for (const node of Array.from(parent.childNodes)) {
    if (!staying.has(node)) node.remove();
  }
  for (const [place, node] of wanted.entries()) {
    if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes[place] ?? null);
  }
}

/**
 * @param {Node} node
 * @param {number} place
 */
const keyOf = (node, place) => `${node.nodeName} ${(node instanceof Element && node.id) || place}`;

/**
 * Of the handlers, only `onclick` is carried over.
 * @param {Node} kept
 * @param {Node} fresh
 */
function makeAlike(kept, fresh) {
  if (kept.nodeValue !== fresh.nodeValue) kept.nodeValue = fresh.nodeValue;
  if (kept instanceof HTMLElement && fresh instanceof HTMLElement) kept.onclick = fresh.onclick;
  if (kept instanceof Element && fresh instanceof Element) {
    for (const name of kept.getAttributeNames()) {
      if (!fresh.hasAttribute(name)) kept.removeAttribute(name);
    }
    for (const { name, value } of fresh.attributes) {
      if (kept.getAttribute(name) === value) continue;
      // The page's policy refuses a style that is set as an attribute.
      if (name === "style" && kept instanceof HTMLElement) kept.style.cssText = value;
      else kept.setAttribute(name, value);
    }
    fill(kept, [...fresh.childNodes]);
  }
  return kept;
}

/**
 * Leaves unchanged ones alone, because setting one has the browser look at the element's style again.
 * @param {Element} element
 * @param {Record<string, string>} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}
