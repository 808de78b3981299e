// The elements of index.html, and the files and texts that the build wrote into it.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no #${id}`);
  return found;
}

/** @type {{ sizes: Record<string, number>, texts: Record<string, Record<string, string>> }} */
export const site = JSON.parse(element("site", HTMLScriptElement).text);

/**
 * @param {string} key
 * @returns {string}
 */
export function text(key) {
  return site.texts[document.documentElement.lang]?.[key] ?? site.texts.en[key];
}

/** @param {string} lang */
export function speak(lang) {
  document.documentElement.lang = lang in site.texts ? lang : "en";
  for (const it of document.querySelectorAll("[data-text]")) {
    it.textContent = text(it.getAttribute("data-text") ?? "");
  }
  for (const it of document.querySelectorAll("[data-label]")) {
    it.setAttribute("aria-label", text(it.getAttribute("data-label") ?? ""));
  }
  element("field", HTMLInputElement).placeholder = text("page.type");
}

/**
 * @param {string} label
 * @returns {HTMLButtonElement}
 */
export function button(label) {
  return Object.assign(document.createElement("button"), { type: "button", textContent: label });
}

/**
 * Returns a function that calls `follow` whenever it is given another value than the last time.
 * @template T
 * @param {(value: T) => void} follow
 * @param {T} [last]
 * @returns {(value: T) => void}
 */
export function onChange(follow, last) {
  return (value) => {
    if (value === last) return;
    last = value;
    follow(value);
  };
}
