// What shows in place of the game: the progress bar before it, and why it ended after it.

import { element, text } from "./dom.js";

element("again", HTMLButtonElement).addEventListener("click", () => location.reload());

/** @param {number} share From 0 to 1. */
export function showProgress(share) {
  element("progress", HTMLProgressElement).value = share;
}

export function raise() {
  element("curtain", HTMLElement).hidden = true;
  element("game", HTMLElement).hidden = false;
}

/**
 * @param {string} reason The key of a text.
 * @param {unknown} [cause]
 */
export function drop(reason, cause = "") {
  element("reason", HTMLElement).textContent = text(reason);
  element("detail", HTMLElement).textContent = String(cause);
  element("menu", HTMLDialogElement).close();
  for (const id of ["game", "loading"]) element(id, HTMLElement).hidden = true;
  for (const id of ["curtain", "ended"]) element(id, HTMLElement).hidden = false;
}
