// A real text box that mirrors the game's own, since only such a box gets a phone's keyboard.

import { element } from "./dom.js";
import { nameOf } from "./keyboard.js";
import { canvas, pixelAt } from "./picture.js";

/** @import { Page } from "./web.js" */
/** @typedef {{ area: [number, number, number, number], typed: string }} Field */

const box = element("field", HTMLInputElement);

/**
 * @param {Page} page
 * @returns {(field: Field | null) => void} To be told of the game's field in each frame.
 */
export function mirrorField(page) {
  /** @type {Field | null} */
  let open = null;
  let sent = "";
  let isComposing = false;

  box.addEventListener("compositionstart", () => (isComposing = true));
  box.addEventListener("compositionend", () => (isComposing = false));
  box.addEventListener("input", () => {
    page.retype(sent, box.value);
    sent = box.value;
  });
  box.addEventListener("keydown", (event) => {
    const name = nameOf(event);
    if (event.isComposing || !["enter", "esc", "up", "down"].includes(name)) return;
    event.preventDefault();
    page.keyDown("field", name, undefined);
    page.keyUp("field");
  });
  // Phones open their keyboard only from within a click.
  canvas.addEventListener("click", (event) => {
    const [x, y] = pixelAt(event);
    const [left, top, width, height] = open?.area ?? [0, 0, 0, 0];
    if (x >= left && x < left + width && y >= top && y < top + height) box.focus();
    else box.blur();
  });

  return (field) => {
    open = field;
    box.hidden = !field;
    const typed = field?.typed ?? "";
    if (typed !== sent && page.isCaughtUp && !isComposing) box.value = sent = typed;
  };
}
