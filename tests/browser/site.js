// A plain static host for dist/, under a sub-path.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { fromRoot } from "../cases.js";

const PREFIX = "/some/path/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
};

/** `publish` puts another folder in its place. */
export async function serveSite() {
  let folder = "dist";
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const file = pathname.slice(PREFIX.length) || "index.html";
    const body =
      pathname.startsWith(PREFIX) && (await readFile(fromRoot(`${folder}/${file}`)).catch(() => false));
    response.writeHead(body ? 200 : 404, {
      "content-type": TYPES[extname(file)] ?? "application/octet-stream",
    });
    response.end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return {
    address: `http://127.0.0.1:${server.address().port}${PREFIX}`,
    close,
    publish: (next) => (folder = next),
  };
}
