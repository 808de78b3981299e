// Chromium, and the game in one of its tabs.

import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

/** @import { Browser, Page } from "playwright-core" */
/** @typedef {{ screen: string, text: string[], hash: string, outcome?: string }} Look */
/** @typedef {{ metro: { run: (script: string) => Promise<Look[]> } }} Game */

export const UPRIGHT = { width: 360, height: 640 };
export const SIDEWAYS = { width: 640, height: 360 };
export const PHONE = { viewport: UPRIGHT, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** @returns {Promise<Browser>} The one that `$CHROMIUM` names, or else the one on the path. */
export function launch() {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** @param {Page} tab */
export async function firstFrame(tab) {
  await tab.waitForFunction(() => "metro" in window, null, { timeout: 60_000 });
}

/**
 * @param {Page} tab
 * @param {string} script
 * @returns {Promise<Look[]>}
 */
export function run(tab, script) {
  return tab.evaluate(
    (it) => /** @type {Window & typeof globalThis & Game} */ (window).metro.run(it),
    script,
  );
}
