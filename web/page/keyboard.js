// A real keyboard. The browser keeps its own short cuts.

/** @import { Page } from "./web.js" */

/** @type {Record<string, string>} */
const NAMES = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  Enter: "enter",
  NumpadEnter: "enter",
  Escape: "esc",
  Space: "space",
  Backspace: "backspace",
};

/**
 * The game's name for the key at this place on an American keyboard.
 * @param {KeyboardEvent} event
 * @returns {string}
 */
export function nameOf({ code, key }) {
  return NAMES[code] ?? NAMES[key] ?? code.match(/^Key(.)$/)?.[1] ?? "";
}

/**
 * @param {Page} page
 * @param {() => void} used
 */
export function listenToKeys(page, used) {
  /** @param {Event} event */
  const isForTheGame = (event) => event.target === document.body;

  addEventListener("keydown", (event) => {
    // Ctrl and Alt together are how Windows tells of AltGr, which types characters.
    const isShortCut = event.ctrlKey !== event.altKey || event.metaKey;
    const [name, typed] = [nameOf(event), [...event.key].length === 1 ? event.key : undefined];
    if (!isForTheGame(event) || isShortCut || !(name || typed)) return;
    event.preventDefault();
    used();
    page.keyDown(event.code, name, typed);
  });
  addEventListener("keyup", (event) => page.keyUp(event.code));
  addEventListener("paste", (event) => {
    if (isForTheGame(event)) page.paste(event.clipboardData?.getData("text") ?? "");
  });
}
