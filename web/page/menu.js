// The page's own menu: where the save is, moving it in and out, and whether the game works offline.

import { button, element, speak, text } from "./dom.js";

/** @import { Page } from "./web.js" */

/** More than the game takes, so that it refuses a huge file without the whole being read. */
const LONGEST_IMPORT = 5 << 20;

export const menu = element("menu", HTMLDialogElement);

/**
 * @param {"keeping" | "offline" | "outcome"} line
 * @param {string} key
 */
export function tell(line, key) {
  const paragraph = element(line, HTMLElement);
  paragraph.dataset.text = key;
  paragraph.textContent = text(key);
}

/**
 * @param {Blob} file
 * @returns {Promise<string>} Nothing unless all of it can be read as UTF-8 or UTF-16.
 */
function textOf(file) {
  return new Promise((done) => {
    // Unlike `file.text()`, this follows a byte order mark.
    const reader = new FileReader();
    reader.addEventListener("loadend", () => {
      const text = String(reader.result ?? "");
      done(text.includes("\ufffd") ? "" : text);
    });
    reader.readAsText(file);
  });
}

/** @param {Page} page */
async function refresh(page) {
  const downloads = page.putBy.map((name) => {
    const it = button(text("page.put_by").replace("{file}", name));
    it.addEventListener("click", () => page.exportPutBy(name));
    return it;
  });
  element("put-by", HTMLElement).replaceChildren(...downloads);
  if (!page.isSaved) return tell("keeping", "page.not_saving");
  tell("keeping", (await navigator.storage.persisted()) ? "page.kept" : "page.may_be_lost");
}

/**
 * @param {Page} page
 * @param {() => void} paint
 */
export function setUpMenu(page, paint) {
  const opener = element("open-menu", HTMLButtonElement);
  const chooser = element("file", HTMLInputElement);
  opener.addEventListener("click", () => {
    page.interrupt();
    refresh(page);
    menu.showModal();
  });
  // Otherwise the next Enter would open the menu again.
  menu.addEventListener("close", () => opener.blur());
  element("export", HTMLButtonElement).addEventListener("click", () => page.exportSave());
  element("import", HTMLButtonElement).addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0]?.slice(0, LONGEST_IMPORT);
    if (!file) return;
    const save = await textOf(file);
    chooser.value = "";
    const outcome = page.importSave(save);
    page.useTouch(document.body.classList.contains("touch"));
    speak(page.lang);
    tell("outcome", outcome);
    paint();
    await refresh(page);
  });
}
