// Plays what the sound worker has mixed, and asks it for a tick more whenever one is used up.

/** A twelfth of a second: enough to ride out the planning of a sentence, too little to seem late. */
const TICKS_AHEAD = 5;

class Speaker extends AudioWorkletProcessor {
  /** @type {Float32Array[]} */
  ticks = [];
  played = 0;

  constructor() {
    super();
    this.port.onmessage = ({ data }) => this.ticks.push(data);
    for (let asked = 0; asked < TICKS_AHEAD; asked++) this.port.postMessage(null);
  }

  /**
   * @param {Float32Array[][]} _inputs
   * @param {Float32Array[][]} outputs
   * @returns {boolean}
   */
  process(_inputs, [[out]]) {
    for (let at = 0; at < out.length && this.ticks.length > 0; at++) {
      out[at] = this.ticks[0][this.played++];
      if (this.played === this.ticks[0].length) {
        this.ticks.shift();
        this.played = 0;
        this.port.postMessage(null);
      }
    }
    return true;
  }
}

registerProcessor("speaker", Speaker);
