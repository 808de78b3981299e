// The sound worker: the game's own mixer and voice, kept off the thread that draws.

import { fetchPacked } from "./fetching.js";
import { initSync, Sound } from "./web_sound.js";

/** @param {MessageEvent<MessagePort>} event The way to the loudspeaker. */
async function begin({ data: speaker }) {
  try {
    const files = [fetchPacked("web_sound.bin"), fetchPacked("sound.bin")];
    const [module, pack] = await Promise.all(files);
    initSync({ module });
    const sound = new Sound(new Uint8Array(pack));
    self.onmessage = ({ data }) => obey(sound, data);
    speaker.onmessage = () => {
      const samples = sound.nextTick();
      speaker.postMessage(samples, [samples.buffer]);
    };
    postMessage({});
  } catch (fault) {
    postMessage({ fault: String(fault) });
  }
}

/**
 * A sound that cannot be played is no reason to stop the game.
 * @param {Sound} sound
 * @param {string} request
 */
function obey(sound, request) {
  try {
    sound.obey(request);
  } catch (fault) {
    console.warn(fault);
  }
}

self.onmessage = begin;
