// The frame on the screen. It is enlarged by a whole number, and the browser shrinks that a little
// to fit, which keeps every pixel sharp and all of them the same size.

import { element } from "./dom.js";

const WIDTH = 320;
const HEIGHT = 180;

export const canvas = element("picture", HTMLCanvasElement);
const frame = new OffscreenCanvas(WIDTH, HEIGHT);
// Told that it is opaque, the browser would set every pixel's alpha as it takes it.
const small = frame.getContext("2d");
const large = canvas.getContext("2d", { alpha: false });

function enlarge() {
  if (!large) throw new Error("the browser gave no canvas to draw on");
  large.imageSmoothingEnabled = false;
  large.drawImage(frame, 0, 0, canvas.width, canvas.height);
}

new ResizeObserver(() => {
  const scale = Math.max(1, Math.ceil((canvas.clientWidth * devicePixelRatio) / WIDTH));
  [canvas.width, canvas.height] = [WIDTH * scale, HEIGHT * scale];
  enlarge();
}).observe(canvas);

/** @param {Uint8ClampedArray<ArrayBuffer>} rgba */
export function show(rgba) {
  small?.putImageData(new ImageData(rgba, WIDTH), 0, 0);
  enlarge();
}

/**
 * @param {MouseEvent} event
 * @returns {[number, number]} The pixel of the frame under it.
 */
export function pixelAt({ clientX, clientY }) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return [
    Math.floor(((clientX - left) * WIDTH) / width),
    Math.floor(((clientY - top) * HEIGHT) / height),
  ];
}
