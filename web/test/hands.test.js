// Links, fingers and keys.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, SIDEWAYS, UPRIGHT } from "../rig/browser.js";
import {
  downloaded,
  hide,
  look,
  nativeLook,
  PLAYED,
  player,
  scratch,
  sees,
  stored,
  words,
} from "./kit.js";

const shows = (text) => (seen) => seen.text.some((it) => it.includes(text));

async function tapPixel(tab, x, y) {
  const box = await tab.locator("#picture").boundingBox();
  await tab.touchscreen.tap(box.x + (x * box.width) / 320, box.y + (y * box.height) / 180);
}

async function assertFits(tab, { width, height }) {
  for (const control of await tab.locator("#controls :is(button, input, #stick):visible").all()) {
    const box = await control.boundingBox();
    assert.ok(Math.min(box.width, box.height) >= 44, JSON.stringify(box));
    assert.ok(box.x + box.width <= width && box.y + box.height <= height, JSON.stringify(box));
  }
  assert.ok((await tab.locator("#picture").boundingBox()).width >= 0.9 * width);
}

test("upright, a question's answers are buttons under the picture", async (t) => {
  const tab = await (await player(t, PHONE)).open("?day=1&lang=en");
  await sees(tab, shows("Fluently"));
  assert.deepEqual(await tab.locator(".choice").allTextContents(), ["Of course", "Fluently"]);
  await assertFits(tab, UPRIGHT);
  await tab.getByRole("button", { name: "Fluently" }).tap();
  await sees(tab, shows("You said it once"));
  assert.equal(await tab.locator(".choice").count(), 0);
});

test("upright, the board's tools are buttons with their names", async (t) => {
  const tab = await (await player(t, PHONE)).open("?lang=en");
  await tab.getByRole("button", { name: "Levels" }).tap();
  await sees(tab, (it) => it.screen === "board");
  await assertFits(tab, UPRIGHT);
  await tab.getByRole("button", { name: "Review" }).tap();
  await sees(tab, (it) => it.screen === "review");
});

for (const [way, viewport] of Object.entries({ upright: UPRIGHT, sideways: SIDEWAYS })) {
  test(`a thumb types a trip from the first start, ${way}`, async (t) => {
    const tab = await (await player(t, { ...PHONE, viewport })).open();
    await tab.tap("#confirm");
    await sees(tab, (it) => it.screen === "title");
    assert.doesNotMatch(await words(tab), /Enter/);
    await tapPixel(tab, 250, 74);
    await sees(tab, shows("type, or pick below"));
    await assertFits(tab, viewport);

    await tapPixel(tab, 80, 10);
    await tab.locator("#field:focus").waitFor();
    const keyboard = await tab.context().newCDPSession(tab);
    await keyboard.send("Input.imeSetComposition", {
      text: "あさく",
      selectionStart: 3,
      selectionEnd: 3,
    });
    await sees(tab, (it) => it.text.includes("あさく"));
    await keyboard.send("Input.insertText", { text: "浅草" });
    await sees(tab, (it) => it.text.includes("Asakusa") && !it.text.includes("あさく"));
    await tab.tap("#confirm");
    await tab.waitForFunction(() => document.getElementById("field").value === "");
    await tab.keyboard.insertText("Shibuya");
    await tab.keyboard.press("Enter");
    await sees(tab, shows("Asakusa 浅草 → Shibuya 渋谷"));
    assert.ok(await tab.locator("#field").isHidden());
  });

  test(`the stick and the button work a cabinet together, ${way}`, async (t) => {
    const tab = await (await player(t, { ...PHONE, viewport })).open("?arcade=zombies&lang=en");
    await tab.tap("#confirm");
    await tab.locator(".cabinet #stick").waitFor();
    await assertFits(tab, viewport);
    const [stick, fire] = [
      await tab.locator("#stick").boundingBox(),
      await tab.locator("#confirm").boundingBox(),
    ];
    const thumbs = [
      { id: 0, x: stick.x + stick.width / 2, y: stick.y + 12 },
      { id: 1, x: fire.x + 20, y: fire.y + 20 },
    ];
    const screen = await tab.context().newCDPSession(tab);
    const touch = (type, touchPoints) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    const shots = ({ text }) => Number(text[text.indexOf("Shots") + 1]);
    const before = await look(tab);
    await touch("touchStart", thumbs.slice(0, 1));
    await sees(tab, (it) => !shows("Safe here")(it));
    await touch("touchStart", thumbs);
    await sees(tab, (it) => shots(it) < shots(before));
    await touch("touchEnd", []);
    await tab.tap("#back");
    await sees(tab, (it) => it.screen === "zombies_pause");
  });
}

test("a keyboard types and pastes, and a mouse clicks", async (t) => {
  const { open, profile } = await player(t);
  await profile.grantPermissions(["clipboard-read", "clipboard-write"]);
  const tab = await open("?lang=en");
  await tab.mouse.click(500, 148);
  await sees(tab, shows("type, or pick below"));
  await tab.keyboard.type("Uenx");
  await tab.keyboard.press("Backspace");
  await tab.evaluate(() => navigator.clipboard.writeText("o Park\nand more"));
  await tab.keyboard.press("ControlOrMeta+v");
  await sees(tab, (it) => it.text.includes("Ueno Park") && it.text.includes("Enter"));
  assert.ok(await tab.locator("#stick").isHidden());
});

test("a mouse that has let go of the stick holds no arrow", async (t) => {
  const tab = await (await player(t, PHONE)).open("?lang=en");
  const stick = tab.locator("#stick");
  const { x, y, width, height } = await stick.boundingBox();
  await tab.mouse.move(x + width / 2, y + 12);
  await tab.mouse.down();
  assert.equal(await stick.getAttribute("class"), "up");
  await tab.mouse.up();
  await tab.mouse.move(x + 12, y + height / 2);
  assert.equal(await stick.getAttribute("class"), "");
});

test("a hidden page pauses the game", async (t) => {
  const tab = await (await player(t)).open("?level=001&lang=en");
  await tab.keyboard.press("ArrowDown");
  await sees(tab, (it) => it.screen === "station" && !it.text.includes("0:00"));
  await hide(tab);
  assert.equal((await look(tab)).screen, "pause");
});

test("markup in a link is shown as text on the title screen", async (t) => {
  const { open, store } = await player(t);
  await store(PLAYED);
  const markup = "<img src=x id=hit>";
  const tab = await open(`?script&save&lang=en&from=${encodeURIComponent(markup)}&to=Ueno`);
  assert.equal((await look(tab)).screen, "title");
  assert.ok((await words(tab)).includes(`link: from=${markup} to=Ueno`));
  assert.equal(await tab.locator("#hit").count(), 0);
  assert.equal(await stored(tab), PLAYED);
});

test("a trip's card and the Anki file download as the desktop writes them", async (t) => {
  const { open, store } = await player(t);
  const folder = scratch(t);
  writeFileSync(join(folder, "save.json"), PLAYED);
  await store(PLAYED);
  for (const [link, flags, script] of [
    ["from=Asakusa&to=Shibuya", ["--trip", "Asakusa", "Shibuya"], "press left enter"],
    ["", [], "press enter l up up enter"],
  ]) {
    const tab = await open(`?script&save&lang=en&${link}`);
    const { name, bytes } = await downloaded(tab, () => look(tab, script));
    nativeLook([...flags, "--lang", "en", "--save-dir", folder], script);
    assert.ok(bytes.equals(readFileSync(join(folder, name))), name);
    await tab.close();
  }
});
