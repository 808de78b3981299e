// Sound. A worker mixes and speaks, and hands its samples straight to the loudspeaker's worklet.

/** @import { Page } from "./web.js" */

/**
 * @param {Page} page
 * @returns {Promise<() => void>} To be called after the game has played some ticks.
 */
export async function startSound(page) {
  const context = new AudioContext({ sampleRate: page.sampleRate });
  const follow = () => (document.hidden || page.hasQuit ? context.suspend() : context.resume());
  // A browser keeps the sound off until the player has done something.
  for (const type of ["pointerup", "touchend", "keydown", "visibilitychange"]) {
    document.addEventListener(type, follow, { capture: true });
  }

  await context.audioWorklet.addModule(new URL("speaker.js", import.meta.url));
  const speaker = new AudioWorkletNode(context, "speaker", { outputChannelCount: [1] });
  speaker.connect(context.destination);
  const mixer = new Worker(new URL("mixer.js", import.meta.url), { type: "module" });
  await new Promise((ready, failed) => {
    mixer.addEventListener("message", ({ data }) => (data.fault ? failed(data.fault) : ready(0)));
    mixer.addEventListener("error", failed);
    mixer.postMessage(speaker.port, [speaker.port]);
  });

  // Until the sound is on, requests would only pile up and then be heard all at once.
  const start = () => context.state === "running" && page.startSound();
  context.addEventListener("statechange", start);
  start();
  return () => {
    for (let request = page.takeSound(); request; request = page.takeSound()) {
      if (context.state === "running") mixer.postMessage(request);
    }
    if (page.hasQuit) context.suspend();
  };
}
