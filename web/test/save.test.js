// The save: kept, moved, and never lost.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { run } from "../rig/browser.js";
import {
  botsRecording,
  downloaded,
  hide,
  KEY,
  look,
  nativeLook,
  natively,
  PLAYED,
  player,
  reload,
  scratch,
  stored,
  words,
} from "./kit.js";

const SAVING = "?script&save&lang=en";
const CHANGE = "press f11";

async function importFile(tab, contents, outcome) {
  await tab.evaluate(() => document.getElementById("outcome").replaceChildren());
  await tab.setInputFiles("#file", {
    name: "save.json",
    mimeType: "application/json",
    buffer: Buffer.from(contents),
  });
  await tab.locator("#outcome", { hasText: outcome }).waitFor();
}

async function exported(tab, button = "Export the save") {
  const { bytes } = await downloaded(tab, () => tab.getByRole("button", { name: button }).click());
  return bytes.toString();
}

/** Plays a share of a bot's game on the page and on the desktop, and reloads the page. */
async function interrupted(t, link, flags, share) {
  const lines = botsRecording(t, flags).split("\n");
  const script = lines.slice(0, lines.length * share).join("\n");
  const tab = await (await player(t)).open(`${SAVING}&${link}`);
  await run(tab, script);
  await reload(tab);
  const desktop = ["--lang", "en", "--save-dir", scratch(t)];
  nativeLook(desktop, script);
  return { tab, desktop };
}

test("a reload in the middle of a day resumes it as the desktop does", async (t) => {
  const day = ["--day", "1"];
  const { tab, desktop } = await interrupted(t, "day=1", day, 0.7);
  const seen = await look(tab, "wait 60");
  assert.deepEqual(seen, nativeLook([...desktop, ...day], "wait 60"));
  assert.notDeepEqual(seen.text, nativeLook(["--lang", "en", ...day], "wait 60").text);
});

test("a reload in the middle of a linked trip does not start it again", async (t) => {
  const trip = ["--trip", "Asakusa", "Shibuya"];
  const { tab, desktop } = await interrupted(t, "from=Asakusa&to=Shibuya", trip, 0.5);
  assert.match(await words(tab), /Resume/);
  const resume = "press down enter\nwait 60";
  const seen = await look(tab, resume);
  assert.match(seen.screen, /station|ride/);
  assert.deepEqual(seen, nativeLook(desktop, resume));
});

test("an unfinished trip makes a reload forget only a link to a trip", async (t) => {
  const trip = ["--trip", "Asakusa", "Shibuya"];
  const { tab } = await interrupted(t, "from=Asakusa&to=Shibuya", trip, 0.5);
  const reloadedAt = async (link) => {
    await tab.evaluate((it) => history.replaceState(history.state, "", it), `${SAVING}&${link}`);
    await reload(tab);
    return (await look(tab)).screen;
  };
  assert.equal(await reloadedAt("today"), "title");
  for (const link of ["arcade=zombies", "day=2", "week"]) {
    assert.notEqual(await reloadedAt(link), "title", link);
  }
});

test("a recording keeps what was saved since the page was loaded", async (t) => {
  const tab = await (await player(t)).open(SAVING);
  await run(tab, CHANGE);
  await run(tab, botsRecording(t, ["--level", "001"]));
  await hide(tab);
  assert.ok(JSON.parse(await stored(tab)).settings.display.full_screen);
});

test("a save goes from the desktop to the page and back unchanged", async (t) => {
  const folder = scratch(t);
  writeFileSync(join(folder, "save.json"), PLAYED);
  natively("metro-cli", ["bot", "--level", "001", "--player", "oracle", "--save-dir", folder]);
  const desktops = readFileSync(join(folder, "save.json"), "utf8");
  const { open, store } = await player(t);
  await store(PLAYED);
  const tab = await open("?lang=en");
  await tab.click("#open-menu");
  await importFile(tab, `\ufeff${desktops}`, "is imported");
  assert.equal(await exported(tab, "Download save.replaced-1.json"), PLAYED);
  await reload(tab);
  await tab.click("#open-menu");
  assert.equal(await exported(tab), desktops);

  await importFile(tab, Buffer.from('\ufeff{"version": 1}', "utf16le"), "is imported");
  assert.equal(await exported(tab, "Download save.replaced-1.json"), PLAYED);
  assert.equal(await exported(tab, "Download save.replaced-2.json"), desktops);
});

test("a damaged, huge or newer import is refused and changes nothing", async (t) => {
  const { open, store } = await player(t);
  await store(PLAYED);
  const tab = await open(SAVING);
  await tab.click("#open-menu");
  for (const damaged of ["", PLAYED.slice(0, 999), "[]", "{}", Buffer.alloc(9e6, 0xff)]) {
    await importFile(tab, damaged, "is damaged");
  }
  await importFile(tab, '{"version": 99}', "newer version");
  assert.equal(await stored(tab), PLAYED);
  assert.equal(await exported(tab), PLAYED);
});

test("a damaged save gives way to its backup, and can be downloaded", async (t) => {
  const { open, store } = await player(t);
  await store(PLAYED);
  const tab = await open(SAVING);
  await run(tab, CHANGE);
  const good = await stored(tab);
  await tab.evaluate((key) => localStorage.setItem(key, "{oh no"), KEY);
  await reload(tab);
  assert.match(await words(tab), /was damaged, so its backup is in use/);
  assert.equal(await stored(tab), good);
  await tab.click("#open-menu");
  assert.equal(await exported(tab, "Download save.damaged-1.json"), "{oh no");
});

test("a newer save is left as it is", async (t) => {
  const { open, store } = await player(t);
  await store('{"version": 99}');
  const tab = await open(SAVING);
  await run(tab, CHANGE);
  assert.match(await words(tab), /newer version/);
  assert.equal(await stored(tab), '{"version": 99}');
});

test("full storage is told of, keeps the old save, and is tried again", async (t) => {
  const { open, store, beforehand } = await player(t);
  const small = '{"version": 1}';
  await store(small);
  await beforehand(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {}
    }
  });
  const tab = await open(SAVING);
  await run(tab, CHANGE);
  assert.match(await words(tab), /storage is full/);
  await tab.click("#open-menu");
  await tab.getByText("not being saved").waitFor();
  assert.ok(JSON.parse(await exported(tab)).settings.display.full_screen);
  await importFile(tab, PLAYED, "full or blocked");
  assert.equal(await stored(tab), small);

  await tab.evaluate(() => localStorage.removeItem("filler"));
  await hide(tab);
  assert.ok(JSON.parse(await stored(tab)).settings.display.full_screen);
});

test("forbidden storage is told of, and the game plays and exports", async (t) => {
  const { open, profile } = await player(t);
  await profile.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: refuse });
    Object.defineProperty(navigator, "locks", { value: { request: async () => refuse() } });
  });
  const tab = await open(SAVING);
  await run(tab, CHANGE);
  assert.match(await words(tab), /does not let the game save/);
  await tab.click("#open-menu");
  assert.ok(JSON.parse(await exported(tab)).settings.display.full_screen);
});

test("a second tab says so and writes nothing", async (t) => {
  const { open, store } = await player(t);
  await store(PLAYED);
  const [first, second] = [await open(SAVING), await open(SAVING)];
  await run(second, CHANGE);
  assert.match(await words(second), /already open in another tab/);
  await second.click("#open-menu");
  await importFile(second, '{"version": 1}', "import it there");
  assert.equal(await stored(second), PLAYED);
  await run(first, CHANGE);
  assert.notEqual(await stored(first), PLAYED);
});
