// Loads the game, and keeps it running.

import { listenToFingers } from "./controls.js";
import * as curtain from "./curtain.js";
import { onChange, site, speak } from "./dom.js";
import { fetchModule, fetchPacked, NotFetched } from "./fetching.js";
import { mirrorField } from "./field.js";
import { listenToKeys } from "./keyboard.js";
import { menu, setUpMenu, tell } from "./menu.js";
import { keepOffline, takeUpdate } from "./offline.js";
import * as picture from "./picture.js";
import { startSound } from "./sound.js";
import init, { Page } from "./web.js";

/** @import { Field } from "./field.js" */

/** A reloaded page lets go of the save a moment after its successor has begun. */
const HANDOVER_MS = 1000;

/** @returns {Promise<boolean>} Whether the lock was free. It is then kept until the page closes. */
function takeTheLock() {
  return new Promise((answer) => {
    /** @param {Lock | null} lock */
    const keep = (lock) => (lock ? new Promise(() => answer(true)) : answer(false));
    // Where locks are forbidden, saving matters more than guarding against a second tab.
    navigator.locks
      .request("metro-puzzle-jp", { ifAvailable: true }, keep)
      .catch(() => answer(true));
  });
}

/** @returns {Promise<boolean>} Whether no other tab has the save. */
async function claimTheSave() {
  const query = new URLSearchParams(location.search);
  if (query.has("script") && !query.has("save")) return false;
  if (await takeTheLock()) return true;
  await new Promise((later) => setTimeout(later, HANDOVER_MS));
  return takeTheLock();
}

/** @returns {Promise<[WebAssembly.Module, ArrayBuffer]>} */
function fetchTheGame() {
  const total = site.sizes["web.bin"] + site.sizes["game.bin"];
  let arrived = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    arrived += bytes;
    curtain.showProgress(arrived / total);
  };
  return Promise.all([fetchModule("web.bin", count), fetchPacked("game.bin", count)]);
}

/**
 * @param {Page} page
 * @returns {() => void} Draws the frame, and brings all that surrounds it up to date.
 */
function surround(page) {
  const [showControls, showField] = [listenToFingers(page), mirrorField(page)];
  const followLang = onChange(speak);
  /** @type {Field | null} */
  let field = null;
  const followFullScreen = onChange((/** @type {boolean} */ wanted) => {
    const change = wanted
      ? document.documentElement.requestFullscreen?.()
      : document.exitFullscreen?.();
    change?.catch(console.warn);
  }, page.wantsFullScreen);
  return () => {
    const news = page.paint(picture);
    if (news) {
      const offer = JSON.parse(news);
      followLang(offer.lang);
      document.title = offer.title;
      showControls(offer);
      field = offer.field;
    }
    followFullScreen(page.wantsFullScreen);
    if (news || field) showField(field);
    const copied = page.takeCopied();
    if (copied) navigator.clipboard.writeText(copied).catch(console.warn);
  };
}

/** @param {Page} page */
function followThePlayer(page) {
  /** @param {boolean} isUsed */
  const useTouch = (isUsed) => page.useTouch(document.body.classList.toggle("touch", isUsed));
  useTouch(matchMedia("(pointer: coarse)").matches);
  listenToKeys(page, () => useTouch(false));
  // Not before the finger lifts: the controls' arrival moves the picture.
  addEventListener("pointerup", (event) => event.pointerType === "touch" && useTouch(true));
  for (const type of ["blur", "pagehide"]) addEventListener(type, () => page.interrupt());
  document.addEventListener("visibilitychange", () => document.hidden && page.interrupt());
}

/** @param {Page} page */
function play(page) {
  const paint = surround(page);
  let sound = () => {};
  let last = performance.now();
  /** @param {number} now */
  const frame = (now) => {
    if (!menu.open && page.advance(now - last)) paint();
    sound();
    last = now;
    if (page.hasQuit) {
      page.interrupt();
      curtain.drop("page.closed");
    } else {
      requestAnimationFrame(frame);
    }
  };
  /** @param {string} script */
  const run = async (script) => {
    const withoutMark = script.replace(/^\ufeff/, "");
    const looks = page.run(withoutMark).split("\n").filter(Boolean);
    paint();
    return looks.map((look) => JSON.parse(look));
  };

  followThePlayer(page);
  setUpMenu(page, paint);
  paint();
  curtain.raise();
  performance.mark("first frame");
  Object.assign(window, { metro: { run } });
  requestAnimationFrame(frame);

  // Opening the sound takes a while, and would hold the first frame back from the screen.
  requestAnimationFrame(() => setTimeout(() => fetchTheRest(page, (relay) => (sound = relay))));
}

/**
 * @param {Page} page
 * @param {(relay: () => void) => void} withSound
 */
function fetchTheRest(page, withSound) {
  startSound(page).then(withSound, () => tell("outcome", "page.no_sound"));
  fetchPacked("fonts.bin").then((pack) => page.takeFonts(new Uint8Array(pack)), console.warn);
  keepOffline((key) => tell("offline", key)).catch(() => tell("offline", "page.not_offline"));
}

async function start() {
  const [[module, pack], isFirst] = await Promise.all([fetchTheGame(), claimTheSave()]);
  // A second tab would pull the files from under the first.
  if (isFirst && (await takeUpdate().catch(() => false))) return location.reload();
  await init({ module_or_path: module });
  const page = new Page(new Uint8Array(pack), location.search, isFirst, history.state === "begun");
  history.replaceState("begun", "");
  play(page);
  await navigator.storage.persist().catch(console.warn);
}

speak(new URLSearchParams(location.search).get("lang") ?? navigator.language.slice(0, 2));
// A panic makes every later call fail too, and only the first failure says why.
let hasFailed = false;
addEventListener("error", ({ error }) => {
  if (error && !hasFailed) curtain.drop("page.failed", error.message);
  hasFailed ||= Boolean(error);
});
if (isSecureContext) {
  start().catch((error) => {
    curtain.drop(error instanceof NotFetched ? "page.not_fetched" : "page.failed", error.message);
  });
} else {
  curtain.drop("page.insecure");
}
