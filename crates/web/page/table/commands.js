// The buttons and keys for a table's commands. The server says which of them can be given.

import { button } from "../core/dom.js";
import { word } from "../core/words.js";

/** @type {Record<string, string | undefined>} By command, as in the terminal. */
const KEYS = { undo: "U", redo: "R" };

/** @returns {Record<string, string>} by a command's choice, or else by its type */
const labels = () => ({
  "take-x": word("key-take-x"),
  "take-o": word("key-take-o"),
  "add-two": word("key-add-two"),
  accept: word("key-accept"),
  decline: word("key-decline"),
  withdraw: word("key-withdraw"),
  invite: word("key-invite"),
  retry: word("key-retry"),
  undo: word("key-undo"),
  redo: word("key-redo"),
  hint: word("key-hint"),
  draw: word("key-draw"),
  resign: word("key-resign"),
  rematch: word("key-rematch"),
});

/**
 * A number of fifth moves needs words only where it stands beside the sides.
 * @param {number} count
 * @param {Command[]} open
 */
const countLabel = (count, open) => (open.some(({ type }) => type === "choose") ? word("key-offer-ten") : String(count));

/**
 * A button for each command of these types that the table offers. A resting one is dimmed, and says why when
 * it is pressed. While a side is being chosen, none rests.
 * @param {Command["type"][]} types
 * @param {TableView} view
 * @param {((command: Command) => void) | null} give null disables the buttons
 * @param {string} [className]
 */
export function commandButtons(types, view, give, className) {
  const { open } = view.available;
  const resting = view.is_choosing ? [] : view.available.resting;
  const commands = types.flatMap((type) => [...open, ...resting].filter((command) => command.type === type));
  return commands.map((command) => {
    const name = command.type === "choose" ? command.choice : command.type === "declare" ? `declare-${command.count}` : command.type;
    const label = command.type === "declare" ? countLabel(command.count, open) : labels()[name];
    const element = button(name, label, () => give?.(command), className);
    const key = KEYS[name];
    element.disabled = !give;
    element.ariaDisabled = String(!give || resting.includes(command));
    if (key) {
      element.title = word("web-key", { key });
      element.ariaKeyShortcuts = key;
    }
    return element;
  });
}

/**
 * The id of the button that a key stands for.
 * @param {KeyboardEvent} event
 */
export function buttonOfKey(event) {
  const isTyping = event.target instanceof Element && event.target.closest("textarea, input:not([type=checkbox]), select, dialog");
  if (isTyping || event.altKey) return undefined;
  const key = event.key.toUpperCase();
  if (key === "ESCAPE") return "resign-no";
  if (!event.ctrlKey && !event.metaKey) return Object.keys(KEYS).find((name) => KEYS[name] === key);
  if (key === "Z") return event.shiftKey ? "redo" : "undo";
  return key === "Y" ? "redo" : undefined;
}
