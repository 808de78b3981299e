// Fingers and the mouse: on the picture, and on the stick and the buttons around it.

import { button, element, onChange, text } from "./dom.js";
import { canvas, pixelAt } from "./picture.js";

/** @import { Page } from "./web.js" */
/** @typedef {{ key: string, label: string }} Prompt */
/** @typedef {{ fire: string, pause: string }} CabinetKeys */
/** @typedef {{ lang: string, prompts: Prompt[], choices: string[], cabinet: CabinetKeys | null }} Offer */

/** The share of the stick's radius within which it rests. */
const SLACK = 0.2;
/** In a cabinet, the lesser lean counts too from this share of the greater: eight equal ways. */
const DIAGONAL = Math.tan(Math.PI / 8);

const stick = element("stick", HTMLElement);
const confirm = element("confirm", HTMLButtonElement);
const back = element("back", HTMLButtonElement);

/**
 * Follows the latest finger to come down on an element, wherever it then goes.
 * @param {HTMLElement} target
 * @param {Partial<Record<"down" | "move" | "up", (event: PointerEvent) => void>>} hear
 */
function follow(target, { down, move, up }) {
  /** @type {number | null} */
  let finger = null;
  target.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    finger = event.pointerId;
    target.setPointerCapture(finger);
    down?.(event);
  });
  target.addEventListener("pointermove", (event) => event.pointerId === finger && move?.(event));
  for (const end of /** @type {const} */ (["pointerup", "pointercancel"])) {
    target.addEventListener(end, (event) => {
      if (event.pointerId !== finger) return;
      // A mouse keeps its id, and goes on moving with no button down.
      finger = null;
      up?.(event);
    });
  }
  // The focus stays where it is, and with it the phone's keyboard.
  target.addEventListener("mousedown", (event) => event.preventDefault());
  target.addEventListener("contextmenu", (event) => event.preventDefault());
}

/**
 * @param {PointerEvent} event
 * @param {boolean} hasDiagonals
 * @returns {string[]} The arrows that a thumb there leans the stick to.
 */
function leaning({ clientX, clientY }, hasDiagonals) {
  const { left, top, width } = stick.getBoundingClientRect();
  const [x, y] = [clientX - left, clientY - top].map((offset) => (2 * offset) / width - 1);
  if (Math.hypot(x, y) < SLACK) return [];
  const least = Math.max(Math.abs(x), Math.abs(y)) * (hasDiagonals ? DIAGONAL : 1);
  const leans = Object.entries({ left: -x, right: x, up: -y, down: y });
  return leans.filter(([, lean]) => lean >= least).map(([arrow]) => arrow);
}

/**
 * @param {Page} page
 * @param {() => boolean} hasDiagonals
 */
function listenToTheStick(page, hasDiagonals) {
  /** @param {string[]} arrows */
  const hold = (arrows) => {
    // The new arrow first, so that a turn has no tick with nothing held.
    for (const arrow of arrows) page.keyDown(`stick ${arrow}`, arrow, undefined);
    for (const arrow of stick.classList) if (!arrows.includes(arrow)) page.keyUp(`stick ${arrow}`);
    stick.className = arrows.join(" ");
  };
  /** @param {PointerEvent} event */
  const lean = (event) => hold(leaning(event, hasDiagonals()));
  follow(stick, { down: lean, move: lean, up: () => hold([]) });
}

/**
 * Makes a button hold down the key that is its value.
 * @param {Page} page
 * @param {HTMLButtonElement} target
 * @returns {HTMLButtonElement}
 */
function asKey(page, target) {
  follow(target, { down: (it) => page.keyDown(`finger ${it.pointerId}`, target.value, undefined) });
  return target;
}

/**
 * @param {Page} page
 * @param {string} label
 * @param {number} place Among the frame's choices.
 * @returns {HTMLButtonElement}
 */
function choice(page, label, place) {
  const target = Object.assign(button(label), { className: "choice" });
  // Or a Chinese font might be picked for its kanji.
  if (/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]/u.test(label)) target.lang = "ja";
  follow(target, { down: () => page.choose(place) });
  return target;
}

/**
 * @param {Page} page
 * @returns {(offer: Offer) => void} To be told whenever the offer changes.
 */
export function listenToFingers(page) {
  const tray = element("show-tray", HTMLButtonElement);
  tray.addEventListener("click", () => {
    tray.setAttribute("aria-pressed", String(document.body.classList.toggle("tray")));
    tray.blur();
  });
  follow(canvas, {
    down: (event) => page.pointerDown(...pixelAt(event)),
    move: (event) => page.pointerMove(...pixelAt(event)),
    up: () => page.pointerUp(),
  });
  listenToTheStick(page, () => document.body.classList.contains("cabinet"));
  for (const fixed of [confirm, back]) asKey(page, fixed);
  // A button may be gone by the time that its finger lifts.
  for (const end of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(end, (event) => page.keyUp(`finger ${event.pointerId}`));
  }

  const arrange = onChange((/** @type {string} */ json) => layOut(page, JSON.parse(json)));
  return ({ prompts, choices, cabinet, lang }) =>
    arrange(JSON.stringify({ prompts, choices, cabinet, lang }));
}

/**
 * Enter and Esc keep their places, and the frame's choices and other prompts come and go above them.
 * @param {Page} page
 * @param {Offer} offer
 */
function layOut(page, { prompts, choices, cabinet }) {
  /** @type {(key: string, plain: string) => Prompt} */
  const promptFor = (key, plain) =>
    prompts.find((it) => it.key === key) ?? { key, label: text(plain) };
  const main = cabinet ? promptFor(cabinet.fire, "page.fire") : promptFor("enter", "page.ok");
  // A thumb that slips off the stick or the fire button must not throw the game away.
  const exit = cabinet ? promptFor(cabinet.pause, "page.pause") : promptFor("esc", "page.back");
  Object.assign(confirm, { value: main.key, textContent: main.label });
  Object.assign(back, { value: exit.key, textContent: exit.label });
  confirm.dataset.short = text(cabinet ? "page.fire" : "page.ok");
  const others = prompts.filter(({ key }) => !cabinet && key !== main.key && key !== exit.key);
  const buttons = others.map(({ key, label }) => Object.assign(button(label), { value: key }));
  element("prompts", HTMLElement).replaceChildren(
    ...choices.map((label, place) => choice(page, label, place)),
    ...buttons.map((it) => asKey(page, it)),
  );
  document.body.classList.toggle("cabinet", cabinet !== null);
}
