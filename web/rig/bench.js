// One of the page's measures for `cargo xtask bench`: prints a number, and then what it was found in.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { firstFrame, launch, PHONE } from "./browser.js";
import { builtSite, host, ROOT } from "./host.js";

/** @import { Page } from "playwright-core" */
/** @import { Game } from "./browser.js" */
/** @typedef {{ query: string, lines: string[] }} Scene With a line of script for each tick. */
/** @typedef {{ scene: Scene, at: number, time: number }} Moment A second, and its mean frame. */

const SLOWED = 4;
const STARTS = 5;
const DRAWN = "drawn";
/** In ticks. */
const SECOND = 60;
/** The browser compiles what it finds busy, in the background, during a scene's first seconds. */
const WARMING_UP = 2;
/** So many of the seconds that a survey finds busiest are timed. */
const BUSIEST = 6;
/** Of several tries the quickest counts: whatever else the machine does can only add time. */
const TRIES = 3;

const [site, browser] = await Promise.all([host(), launch()]);

/** @param {Iterable<Buffer>} files */
const megabytes = (files) => [...files].reduce((sum, it) => sum + gzipSync(it).length, 0) / 1e6;
/** @param {number[]} times */
const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];
/** @param {number[]} times */
const mean = (times) => times.reduce((sum, it) => sum + it) / times.length;
/** @param {Moment[]} moments */
const slowestFirst = (moments) => moments.toSorted((a, b) => b.time - a.time);

/** @param {Page} tab */
async function slowDown(tab) {
  const devtools = await tab.context().newCDPSession(tab);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWED });
}

/**
 * A first visit, on a slow phone.
 * @returns {Promise<Page>}
 */
async function visit() {
  const tab = await browser.newPage(PHONE);
  await slowDown(tab);
  // To watch a page, Playwright has it run a third of a megabyte of script. So the page calls out.
  const drawn = tab.waitForEvent("console", (line) => line.text() === DRAWN);
  await tab.addInitScript((word) => {
    new PerformanceObserver(() => console.debug(word)).observe({ type: "mark" });
  }, DRAWN);
  await tab.goto(site.url);
  await drawn;
  return tab;
}

/** @param {Page} tab */
const timeOfFirstFrame = (tab) =>
  tab.evaluate(() => performance.getEntriesByName("first frame")[0].startTime);

/**
 * @param {string} recording
 * @returns {string[]} A line of script for each tick.
 */
function ticks(recording) {
  return recording.split("\n").flatMap((line) => {
    const [, command, count] = line.match(/^(wait|hold \S+) (\d+)/) ?? [];
    const pressed = line.startsWith("press ") ? line.trim().split(" ").slice(1) : [];
    if (command) return Array(Number(count)).fill(`${command} 1`);
    return pressed.length > 0 ? pressed.flatMap((key) => [`hold ${key} 1`, "wait 1"]) : [line];
  });
}

/** @returns {Scene[]} Each level and cabinet as its first recording plays it, and Shinjuku. */
function scenes() {
  const folder = join(ROOT, "pinned/recordings");
  const names = readdirSync(folder).filter((it) => !it.endsWith("-list"));
  const recorded = names.map((name) => {
    const [level, mode] = name.split("-");
    const query = mode ? `level=${level}&mode=${mode}` : `arcade=${name}`;
    return { query, lines: ticks(readFileSync(join(folder, name, "00.txt"), "utf8")) };
  });
  const stroll = "wait 30\npress enter\nwait 30\npress enter\nhold down 600\nhold right 600";
  return [...recorded, { query: "from=Shinjuku&to=Tokyo", lines: ticks(stroll) }];
}

/**
 * Runs in the page, and draws a frame after each line.
 * @param {{ lines: string[], isPaced: boolean }} play Paced, each waits for an animation frame.
 * @returns {Promise<number[]>} The milliseconds that each took.
 */
async function timeEach({ lines, isPaced }) {
  const times = [];
  for (const line of lines) {
    if (isPaced) await new Promise(requestAnimationFrame);
    const start = performance.now();
    await /** @type {Window & typeof globalThis & Game} */ (window).metro.run(line);
    times.push(performance.now() - start);
  }
  return times;
}

/**
 * Plays and draws a scene's first lines as fast as they go.
 * @param {Scene} scene
 * @param {number} count
 * @returns {Promise<[Page, number[]]>} The tab, and the milliseconds that each took.
 */
async function rush({ query, lines }, count) {
  const tab = await browser.newPage(PHONE);
  await tab.goto(`${site.url}?script&lang=en&${query}`);
  await firstFrame(tab);
  return [tab, await tab.evaluate(timeEach, { lines: lines.slice(0, count), isPaced: false })];
}

/**
 * @param {Scene} scene
 * @returns {Promise<Moment[]>} Each of its seconds, unslowed.
 */
async function survey(scene) {
  const tries = [];
  while (tries.length < TRIES) {
    const [tab, times] = await rush(scene, scene.lines.length);
    await tab.close();
    tries.push(times);
  }
  const moments = [];
  for (let at = WARMING_UP * SECOND; at + SECOND <= scene.lines.length; at += SECOND) {
    const time = Math.min(...tries.map((times) => mean(times.slice(at, at + SECOND))));
    moments.push({ scene, at, time });
  }
  return moments;
}

/**
 * @param {Moment} moment
 * @returns {Promise<Moment>} The same second on a slow phone, at the game's own pace. So are the
 * seconds before it: rushed, they would leave the browser a backlog that no player can cause.
 */
async function inEarnest({ scene, at }) {
  const tries = [];
  while (tries.length < TRIES) {
    const runUp = WARMING_UP * SECOND;
    const [tab] = await rush(scene, at - runUp);
    await slowDown(tab);
    const lines = scene.lines.slice(at - runUp, at + SECOND);
    const times = await tab.evaluate(timeEach, { lines, isPaced: true });
    tries.push(mean(times.slice(runUp)));
    await tab.close();
  }
  return { scene, at, time: Math.min(...tries) };
}

/** @type {Record<string, () => Promise<[number, string]>>} */
const MEASURES = {
  async download() {
    const tab = await visit();
    const before = await timeOfFirstFrame(tab);
    const entries = await tab.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name, startTime }) => ({ name, startTime })),
    );
    const early = entries.filter(({ startTime }) => startTime < before);
    const names = new Set(["index.html", ...early.map(({ name }) => name.slice(site.url.length))]);
    return [megabytes([...names].flatMap((it) => site.files.get(it) ?? [])), `${names.size} files`];
  },

  async site() {
    return [megabytes(builtSite().values()), `${site.files.size} files`];
  },

  async "first-frame"() {
    const times = [];
    for (let start = 0; start < STARTS; start++) {
      const tab = await visit();
      times.push(await timeOfFirstFrame(tab));
      await tab.close();
    }
    return [median(times) / 1000, `the median of ${STARTS} first visits`];
  },

  async frame() {
    const [surveyed, timed] = /** @type {Moment[][]} */ ([[], []]);
    for (const scene of scenes()) surveyed.push(...(await survey(scene)));
    for (const it of slowestFirst(surveyed).slice(0, BUSIEST)) timed.push(await inEarnest(it));
    const [{ scene, at, time }] = slowestFirst(timed);
    return [time, `${scene.query}, from tick ${at}`];
  },
};

try {
  console.log((await MEASURES[process.argv[2]]()).join("\n"));
} finally {
  site.stop();
  await browser.close();
}
