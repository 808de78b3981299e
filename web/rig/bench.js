// One of the page's measures for `cargo xtask bench`: prints a number, and then what it was found in.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { firstFrame, launch, PHONE, run } from "./browser.js";
import { builtSite, host, ROOT } from "./host.js";

/** @import { Page } from "playwright-core" */
/** @import { Game } from "./browser.js" */

const SLOWED = 4;
const STARTS = 5;
/** Of every so many ticks of a recording, the first few are timed, each with its frame. */
const STRETCH = 120;
const TIMED = 9;

const [site, browser] = await Promise.all([host(), launch()]);

/** @param {Iterable<Buffer>} files */
const megabytes = (files) => [...files].reduce((sum, it) => sum + gzipSync(it).length, 0) / 1e6;
/** @param {number[]} times */
const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

/**
 * A first visit, on a slow phone.
 * @param {string} query
 * @returns {Promise<Page>}
 */
async function visit(query) {
  const tab = await browser.newPage(PHONE);
  const devtools = await tab.context().newCDPSession(tab);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWED });
  await tab.goto(site.url + query);
  await firstFrame(tab);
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

/**
 * @param {string} query
 * @param {string[]} lines
 * @returns {Promise<number>} Milliseconds for a tick and a frame, in the busiest stretch.
 */
async function busiest(query, lines) {
  const tab = await visit(`?script&lang=en&${query}`);
  let most = 0;
  for (let at = 0; at + TIMED <= lines.length; at += STRETCH) {
    const times = await tab.evaluate(timeEach, lines.slice(at, at + TIMED));
    // The first stretch is the browser's compiler warming up.
    if (at > 0) most = Math.max(most, median(times));
    await run(tab, lines.slice(at + TIMED, at + STRETCH).join("\n"));
  }
  await tab.close();
  return most;
}

/** @param {string[]} lines Runs in the page. */
async function timeEach(lines) {
  const times = [];
  for (const line of lines) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    await /** @type {Window & typeof globalThis & Game} */ (window).metro.run(line);
    times.push(performance.now() - start);
  }
  return times;
}

/** @type {Record<string, () => Promise<[number, string]>>} */
const MEASURES = {
  async download() {
    const tab = await visit("");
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
      const tab = await visit("");
      times.push(await timeOfFirstFrame(tab));
      await tab.close();
    }
    return [median(times) / 1000, `the median of ${STARTS} first visits`];
  },

  async frame() {
    const folder = join(ROOT, "pinned/recordings");
    /** @type {[number, string][]} */
    const found = [];
    for (const name of readdirSync(folder).filter((it) => !it.endsWith("-list"))) {
      const [level, mode] = name.split("-");
      const query = mode ? `level=${level}&mode=${mode}` : `arcade=${name}`;
      const recording = readFileSync(join(folder, name, "00.txt"), "utf8");
      found.push([await busiest(query, ticks(recording)), query]);
    }
    const shinjuku = "from=Shinjuku&to=Tokyo";
    const stroll = "wait 30\npress enter\nwait 30\npress enter\nhold down 600\nhold right 600";
    found.push([await busiest(shinjuku, ticks(stroll)), shinjuku]);
    return found.reduce((most, it) => (it[0] > most[0] ? it : most));
  },
};

try {
  console.log((await MEASURES[process.argv[2]]()).join("\n"));
} finally {
  site.stop();
  await browser.close();
}
