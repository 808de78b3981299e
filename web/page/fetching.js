// The site's large files. They are gzipped by the build, so their size owes nothing to the host.

export class NotFetched extends Error {}

/**
 * @param {string} name
 * @param {(bytes: number) => void} [count] Hears of each piece that arrives.
 * @returns {Promise<ArrayBuffer>}
 */
export async function fetchPacked(name, count = () => {}) {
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
    const bytes = response.body?.pipeThrough(counter).pipeThrough(unzipper);
    return await new Response(bytes).arrayBuffer();
  } catch (cause) {
    throw new NotFetched(`${name}: ${cause instanceof Error ? cause.message : cause}`);
  }
}
