// The page plays the very same game as the desktop.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, run } from "../rig/browser.js";
import { ROOT } from "../rig/host.js";
import { botsRecording, look, nativeLook, player } from "./kit.js";

const pinned = (name) => readFileSync(join(ROOT, "pinned", name), "utf8");

/** The first line that begins the game of these flags, since a load for each would be slow. */
function firstLine(flags) {
  const flag = (name) => flags.match(new RegExp(`--${name} (\\S+)`))?.[1] ?? null;
  const start = flag("level") ? { level: flag("level") } : { arcade: flag("arcade") };
  const game = { start, seed: Number(flag("seed")), mode: flag("mode"), date: "2026-01-01" };
  return `# metro-puzzle-jp-recording ${JSON.stringify({ version: 1, ...game })}`;
}

test("the pinned recordings end as they do natively", async (t) => {
  const all = pinned("outcomes.jsonl")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const chosen = all.filter((it) => process.env.EVERY_SEED || it.recording.endsWith("/00.txt"));
  assert.ok(chosen.length >= 22);
  const tab = await (await player(t)).open("?script");
  for (const { recording, flags, outcome } of chosen) {
    const script = pinned(`recordings/${recording}`);
    const seen = await look(tab, `${firstLine(flags)}\n${script}`);
    assert.deepEqual(seen, nativeLook(flags.split(" "), script), recording);
    assert.equal(seen.outcome, outcome, recording);
  }
});

for (const flags of [
  ["--day", "1"],
  ["--trip", "Asakusa", "Shibuya"],
]) {
  test(`${flags.join(" ")} ends as it does natively`, async (t) => {
    const script = botsRecording(t, flags);
    const seen = await look(await (await player(t)).open("?script"), script);
    assert.deepEqual(seen, nativeLook([], script));
    assert.equal(seen.outcome, "won");
  });
}

test("a link's game waits for its script, on a phone too, and a bad script is refused", async (t) => {
  const tab = await (await player(t, PHONE)).open("?script&level=002&seed=5&mode=sign&lang=sv");
  await tab.tap("#picture");
  await tab.waitForTimeout(300);
  await assert.rejects(run(tab, "jump"), /line 1: `jump` is not a command/);
  const [flags, script] = ["--level 002 --seed 5 --mode sign --lang sv", "tap 200 120\nwait 90"];
  assert.deepEqual(await look(tab, script), nativeLook(flags.split(" "), script));
});
