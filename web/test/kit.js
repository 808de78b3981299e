// What the tests share: one browser, and for each test a host and a profile of its own.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";
import { firstFrame, launch, run } from "../rig/browser.js";
import { host, ROOT } from "../rig/host.js";

export const KEY = "metro-puzzle-jp/save.json";
export const PLAYED = readFileSync(join(ROOT, "pinned/save.json"), "utf8");
const PROGRAMS =
  process.env.METRO_PROGRAMS ?? resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug");

const launching = launch();
after(async () => (await launching).close());

/** A player at a host. The test fails if the page throws, or asks anything of another host. */
export async function player(t, options = { viewport: { width: 640, height: 360 } }) {
  const [site, profile] = [await host(), await (await launching).newContext(options)];
  const faults = [];
  profile.on("weberror", (fault) => faults.push(fault.error().message));
  profile.on("request", (it) => it.url().includes(new URL(site.url).host) || faults.push(it.url()));
  t.after(async () => {
    await profile.close();
    site.stop();
    assert.deepEqual(faults, []);
  });
  const open = async (query = "") => {
    const tab = await profile.newPage();
    await tab.goto(site.url + query);
    await firstFrame(tab);
    return tab;
  };
  /** Runs a function on the host's storage, with no game running. */
  const beforehand = async (prepare, argument) => {
    const tab = await profile.newPage();
    await tab.goto(`${site.url}LICENCES.txt`);
    await tab.evaluate(prepare, argument);
    await tab.close();
  };
  const store = (text) => beforehand(([key, it]) => localStorage.setItem(key, it), [KEY, text]);
  return { site, profile, open, beforehand, store };
}

export function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), "metro-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function natively(program, flags, input) {
  return execFileSync(join(PROGRAMS, program), flags, { cwd: ROOT, input, encoding: "utf8" });
}

export function nativeLook(flags, script) {
  const all = [...flags, "--headless", "--script", "-"];
  return JSON.parse(
    natively("metro-puzzle-jp", all, `${script}\nlook\n`).trim().split("\n").at(-1),
  );
}

export function botsRecording(t, flags) {
  const file = join(scratch(t), "recording.txt");
  natively("metro-cli", ["bot", ...flags, "--player", "oracle", "--record", file]);
  return readFileSync(file, "utf8");
}

export const look = async (tab, script = "") => (await run(tab, `${script}\nlook`)).at(-1);
export const words = async (tab) => (await look(tab)).text.join(" ");
export const stored = (tab) => tab.evaluate((key) => localStorage.getItem(key), KEY);

export async function reload(tab) {
  await tab.reload();
  await firstFrame(tab);
}

/** Waits for the game, which runs by itself, to show something. */
export async function sees(tab, isWanted) {
  const deadline = Date.now() + 30_000;
  for (let seen = await look(tab); !isWanted(seen); seen = await look(tab)) {
    assert.ok(Date.now() < deadline, `never came: ${isWanted} in ${JSON.stringify(seen)}`);
    await tab.waitForTimeout(100);
  }
}

export async function downloaded(tab, act) {
  const [download] = await Promise.all([tab.waitForEvent("download"), act()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

export function hide(tab) {
  return tab.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
}
