// Loading: with no network, through an update, and when it fails.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { firstFrame } from "../rig/browser.js";
import { hide, look, PLAYED, player, reload, stored } from "./kit.js";

const says = (tab, text) =>
  tab.locator("#offline", { hasText: text }).waitFor({ state: "attached" });
const named = (site, name) => [...site.files.keys()].find((it) => it.endsWith(`/${name}`));
const integrity = (bytes) => createHash("sha256").update(bytes).digest("base64");
const isNew = (tab) => tab.evaluate(() => document.body.id === "new");

/** Puts a version on the host whose page can be told from the built one. */
function publish(site, version) {
  const old = site.files.get("index.html");
  const page = Buffer.from(String(old).replace("<body>", '<body id="new">'));
  const worker = String(site.files.get("sw.js"))
    .replace(integrity(old), integrity(page))
    .replace(/"version":"\w+"/, `"version":"${version}"`);
  site.files.set("index.html", page).set("sw.js", Buffer.from(worker));
}

/** Runs in the page, and notes how the installing of a new version ends. */
function watchUpdates() {
  if (!isSecureContext) return;
  const { register } = ServiceWorkerContainer.prototype;
  ServiceWorkerContainer.prototype.register = async function (script) {
    const registration = await register.call(this, script);
    const worker = registration.installing;
    worker?.addEventListener("statechange", () => (window.update ??= worker.state));
    return registration;
  };
}

async function updateOnReload(tab) {
  await reload(tab);
  return (await tab.waitForFunction(() => window.update)).jsonValue();
}

/** Runs in the page, and listens to all that goes to the loudspeaker. */
function eavesdrop() {
  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (to) {
    window.ear = connect.call(this, new AnalyserNode(this.context, { fftSize: 32768 }));
    return connect.call(this, to);
  };
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", () => (window.isMixing = true));
    }
  };
  window.loudest = () => {
    const samples = new Float32Array(32768);
    window.ear?.getFloatTimeDomainData(samples);
    return Math.max(...samples);
  };
}

test("after one visit it plays with the host gone, voice and all", async (t) => {
  const { site, open, store, profile } = await player(t);
  const volumes = { effects: 0, music: 0, murmur: 0 };
  await store(JSON.stringify({ version: 1, settings: { volumes } }));
  await profile.addInitScript(eavesdrop);
  const visit = await open("?lang=en");
  await says(visit, /^Ready to play offline/);
  await visit.close();
  site.stop();

  const tab = await open("index.html?script&save&lang=en&level=001&mode=sign");
  await tab.keyboard.press("x");
  await tab.waitForFunction(() => window.isMixing && window.ear.context.state === "running");
  await look(tab, "wait 30");
  await tab.waitForTimeout(500);
  assert.equal(await tab.evaluate(() => window.loudest()), 0);
  await look(tab, "tap 110 83\nwait 200");
  await tab.waitForFunction(() => window.loudest() > 0.05);

  await hide(tab);
  await tab.waitForFunction(() => window.ear.context.state === "suspended");
});

test("a new version arrives whole, waits for the next start and keeps the save", async (t) => {
  const { site, open, store, profile } = await player(t);
  await store(PLAYED);
  await profile.addInitScript(watchUpdates);
  const tab = await open("?script&save&lang=en");
  await says(tab, /^Ready to play offline/);

  const [name, sound] = [named(site, "sound.bin"), site.files.get(named(site, "sound.bin"))];
  site.files.set(name, sound.subarray(0, 1000));
  publish(site, "torn");
  assert.equal(await updateOnReload(tab), "redundant");
  assert.equal(await isNew(tab), false);

  site.files.set(name, sound);
  publish(site, "whole");
  assert.equal(await updateOnReload(tab), "installed");
  await says(tab, "A new version is ready");
  assert.equal(await isNew(tab), false);
  site.stop();
  await tab.reload();
  await tab.locator("body#new").waitFor();
  await firstFrame(tab);
  assert.equal(await stored(tab), PLAYED);
  const caches = await tab.evaluate(() => window.caches.keys());
  assert.deepEqual(
    caches.map((it) => it.split(" ").at(-1)),
    ["whole"],
  );
});

test("a file that is missing or cut short gets a message", async (t) => {
  const { site, profile } = await player(t, { locale: "sv-SE" });
  const tab = await profile.newPage();
  const pack = named(site, "game.bin");
  for (const [breakIt, message] of [
    [
      () => site.files.set(pack, site.files.get(pack).subarray(0, 999)),
      /inte att hämta.*game.bin/s,
    ],
    [() => site.files.delete(pack), /game.bin: status 404/],
    [() => site.files.delete(named(site, "menu.js")), /could not be fetched/],
  ]) {
    breakIt();
    await tab.goto(site.url);
    assert.match(await tab.getByRole("alert").innerText(), message);
  }
});
