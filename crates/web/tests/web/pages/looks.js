// Measurements for `looks.rs`. Each returns what is wrong.

const root = document.documentElement;
const visible = (selector) => [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
const nameOf = (element) => element.id || element.className || `${element.localName}: ${element.textContent.trim().slice(0, 20)}`;

window.outOfView = (selector) =>
  visible(selector)
    .filter((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      return left < -0.5 || top < -0.5 || right > root.clientWidth + 0.5 || bottom > root.clientHeight + 0.5;
    })
    .map(nameOf);

function widthOf(text, element) {
  const context = document.createElement("canvas").getContext("2d");
  context.font = getComputedStyle(element).font;
  return context.measureText(text).width;
}

window.cutLabels = () => {
  const arrowAndPadding = 36;
  const overflowing = visible("header, button, a, .player, .name, label, dialog, html").filter((it) => it.scrollWidth > it.clientWidth + 1 && it.clientWidth > 0);
  const options = visible("select").flatMap((list) => [...list.options].filter((it) => widthOf(it.text, list) > list.clientWidth - arrowAndPadding));
  return [...overflowing, ...options].map(nameOf);
};

window.smallCoordinates = () => visible("#row-names span, #column-names span").filter((it) => parseFloat(getComputedStyle(it).fontSize) < 11).map(nameOf);

function luminance(colour) {
  const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const [red, green, blue] = colour.match(/[\d.]+/g).map((value) => linear(value / 255));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(colour, element) {
  while (getComputedStyle(element).backgroundColor === "rgba(0, 0, 0, 0)") element = element.parentElement;
  const [low, high] = [colour, getComputedStyle(element).backgroundColor].map(luminance).sort((a, b) => a - b);
  return (high + 0.05) / (low + 0.05);
}

window.markContrast = (selector, part, property) => {
  const element = document.querySelector(selector);
  return contrast(getComputedStyle(element, part)[property], element);
};

window.faintTexts = () =>
  visible("body *")
    .filter((it) => [...it.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.nodeValue.trim()))
    .filter((it) => !it.closest(":disabled, [aria-disabled=true]") && contrast(getComputedStyle(it).color, it) < 4.5)
    .map(nameOf);

const isOnTop = (element) => {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return [top + 4, bottom - 4].every((y) => element.contains(document.elementFromPoint((left + right) / 2, y)));
};

// What a person cannot see whole, because it is off the screen, beneath the board, or not there at all.
window.unseen = (...selectors) => selectors.filter((selector) => visible(selector).length === 0 || !visible(selector).every(isOnTop));

window.smallControls = () =>
  visible("button, select, summary, input:not([type=checkbox]), label.check, header a")
    .filter((it) => it.getBoundingClientRect().height < 43.9)
    .map(nameOf);

window.zoomingFields = () =>
  visible("input:not([type=checkbox]), select, textarea")
    .filter((it) => parseFloat(getComputedStyle(it).fontSize) < 16)
    .map(nameOf);

// A dialog that hangs from the top alone takes the height of its content in every browser.
function heightByContent(dialog) {
  Object.assign(dialog.style, { bottom: "auto", height: "auto" });
  const height = dialog.offsetHeight;
  dialog.style.cssText = "";
  return height;
}

window.stretchedDialogs = () => visible("dialog").filter((it) => it.offsetHeight > heightByContent(it) + 2).map(nameOf);

// A ring is a border, and the last move's mark a background.
window.marksOf = (point) => {
  const { content, borderTopWidth, backgroundImage } = getComputedStyle(document.getElementById(point), "::after");
  const marks = { ring: parseFloat(borderTopWidth) >= 1.5, last: backgroundImage !== "none" };
  const text = document.getElementById(point).innerText.trim();
  return [...Object.keys(marks).filter((name) => content !== "none" && marks[name]), text].filter(Boolean).join(" ");
};
