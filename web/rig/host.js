// A static host on localhost for the built site, which tests can stop, alter and break.

import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

export const ROOT = join(import.meta.dirname, "../..");
const FOLDER = "/some/folder/";
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".txt": "text/plain",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** @returns {Map<string, Buffer>} What `cargo xtask web` wrote, by name. */
export function builtSite() {
  const folder = join(ROOT, "build/web");
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return new Map(files.map((name) => [name, readFileSync(join(folder, name))]));
}

/** @returns {Promise<{ url: string, files: Map<string, Buffer>, stop: () => void }>} */
export async function host() {
  const files = builtSite();
  const server = createServer((request, response) => {
    const path = request.url?.split("?")[0] ?? "";
    const name = path.slice(FOLDER.length) || "index.html";
    const bytes = path.startsWith(FOLDER) ? files.get(name) : undefined;
    response.writeHead(bytes ? 200 : 404, {
      "content-type": TYPES[extname(name)] ?? "application/octet-stream",
    });
    response.end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const stop = () => void server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${port}${FOLDER}`, files, stop };
}
