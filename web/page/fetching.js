// The site's large files. They are gzipped by the build, so their size owes nothing to the host.

/** @typedef {(bytes: number) => void} Count Hears of each piece that arrives. */

export class NotFetched extends Error {}

/**
 * @template T
 * @param {string} name
 * @param {Count} count
 * @param {(bytes: ReadableStream | undefined) => Promise<T>} read
 * @returns {Promise<T>}
 */
async function unzip(name, count, read) {
  const counter = new TransformStream({
    transform(piece, next) {
      count(piece.length);
      next.enqueue(piece);
    },
  });
  const unzipper = new DecompressionStream("gzip");
  try {
    const response = await fetch(new URL(name, import.meta.url));
    if (!response.ok) throw new Error(`status ${response.status}`);
    return await read(response.body?.pipeThrough(counter).pipeThrough(unzipper));
  } catch (cause) {
    // Then the browser is too old, and trying again will not help.
    if (cause instanceof WebAssembly.CompileError) throw cause;
    throw new NotFetched(`${name}: ${cause instanceof Error ? cause.message : cause}`);
  }
}

/**
 * @param {string} name
 * @param {Count} [count]
 * @returns {Promise<ArrayBuffer>}
 */
export function fetchPacked(name, count = () => {}) {
  return unzip(name, count, (bytes) => new Response(bytes).arrayBuffer());
}

/**
 * Compiles it as it arrives.
 * @param {string} name
 * @param {Count} [count]
 * @returns {Promise<WebAssembly.Module>}
 */
export function fetchModule(name, count = () => {}) {
  const headers = { "content-type": "application/wasm" };
  return unzip(name, count, (bytes) =>
    WebAssembly.compileStreaming(new Response(bytes, { headers })),
  );
}
