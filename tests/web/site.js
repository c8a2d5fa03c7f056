// The built site on a server of its own, and Chromium to open it with.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { chromium } from "playwright-core";

export const root = path.resolve(import.meta.dirname, "../..");
export const siteFolder = path.join(root, "build-web/site");
export const desktopProgram = process.env.DUSKPASS_PROGRAM ?? path.join(root, "build/duskpass");

const subfolder = "/some/sub folder/";
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".txt": "text/plain" };

/** A plain static host. `changes` maps a file's name to a function that alters its bytes, or gives null to hide it. */
export async function serve(changes = {}) {
  const server = createServer(async (request, response) => {
    const asked = decodeURIComponent(new URL(request.url, "http://localhost").pathname);
    const name = asked.slice(subfolder.length) || "index.html";
    const found = asked.startsWith(subfolder) ? await readFile(path.join(siteFolder, name)).catch(() => null) : null;
    const bytes = found && changes[name] ? await changes[name](found) : found;
    response.writeHead(bytes ? 200 : 404, { "Content-Type": types[path.extname(name)] ?? "application/octet-stream" });
    response.end(bytes ?? "");
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return new URL(subfolder, `http://127.0.0.1:${server.address().port}`).href;
}

/** Without WebGL, and with the rule that a page is silent until it is used. */
export function launch() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-gpu", "--disable-3d-apis", "--disable-quic", "--autoplay-policy=document-user-activation-required"],
  });
}
