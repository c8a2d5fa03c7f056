import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { globSync, mkdtempDisposableSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { promisify } from "node:util";
import { desktopProgram, root } from "./site.js";
import { Visit } from "./visit.js";

/** Runs in a page of the site that starts no game, and loads the very files that the game's page does. */
async function loadWith(files) {
  const { loadGame } = await import("./loading.js");
  const ignore = () => {};
  window.errors = [];
  window.game = await loadGame({ onProgress: ignore, print: ignore, printErr: (line) => window.errors.push(line) });
  for (const [name, text] of files) {
    window.game.FS.mkdirTree(`/${name}`.replace(/[^/]*$/, ""));
    window.game.FS.writeFile(`/${name}`, text);
  }
}

async function traceInTheBrowser(scenario) {
  if (window.game.callMain(["test", `/${scenario}`, "--trace", "/trace.jsonl"]) !== 0) throw new Error(window.errors.join("\n"));
  const hash = await crypto.subtle.digest("SHA-256", window.game.FS.readFile("/trace.jsonl"));
  return [...new Uint8Array(hash)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function traceOnTheDesktop(scenario, trace) {
  await promisify(execFile)(desktopProgram, ["test", `${root}/${scenario}`, "--trace", trace]);
  return createHash("sha256").update(readFileSync(trace)).digest("hex");
}

test("every scenario, the playthrough among them, gives the desktop's trace byte for byte", async (t) => {
  const files = globSync("tests/scenarios/**/*.*", { cwd: root });
  const scenarios = files.filter((name) => name.endsWith(".scenario"));
  assert.ok(scenarios.includes("tests/scenarios/playthrough.scenario"));

  const { page } = await Visit.begin(t, "licences.txt");
  await page.evaluate(loadWith, files.map((name) => [name, readFileSync(`${root}/${name}`, "utf8")]));
  using folder = mkdtempDisposableSync(`${tmpdir()}/duskpass-`);
  const differing = [];
  for (const scenario of scenarios) {
    const [here, there] = await Promise.all([
      page.evaluate(traceInTheBrowser, scenario),
      traceOnTheDesktop(scenario, `${folder.path}/trace.jsonl`),
    ]);
    if (here !== there) differing.push(scenario);
  }
  t.diagnostic(`${scenarios.length} scenarios`);
  assert.deepEqual(differing, []);
});

/** The largest difference in any channel of any pixel, from 0 to 255. */
async function differenceFrom([desktopPng, options]) {
  if (window.game.callMain(["test", "/scene.scenario", "--screenshot", "/scene.png", ...options]) !== 0) throw new Error(window.errors.join("\n"));
  const channelsOf = async (png) => {
    const brush = new OffscreenCanvas(640, 360).getContext("2d");
    brush.drawImage(await createImageBitmap(new Blob([png])), 0, 0);
    return brush.getImageData(0, 0, 640, 360).data;
  };
  const here = await channelsOf(window.game.FS.readFile("/scene.png"));
  const there = await channelsOf(Uint8Array.from(atob(desktopPng), (letter) => letter.charCodeAt(0)));
  return here.reduce((most, channel, index) => Math.max(most, Math.abs(channel - there[index])), 0);
}

for (const [scene, name, options] of [
  ["a fight under the Chinese inspector", "the_inspector_in_a_fight", ["--inspect", "--language", "zh"]],
  ["a duel late in its level", "the_white_crane", []],
]) {
  test(`${scene} looks as it does on the desktop, but for rounding`, async (t) => {
    const scenario = `${root}/tests/scenarios/tour/${name}.scenario`;
    using folder = mkdtempDisposableSync(`${tmpdir()}/duskpass-`);
    await promisify(execFile)(desktopProgram, ["test", scenario, "--screenshot", `${folder.path}/scene.png`, ...options]);

    const { page } = await Visit.begin(t, "licences.txt");
    await page.evaluate(loadWith, [["scene.scenario", readFileSync(scenario, "utf8")]]);
    const difference = await page.evaluate(differenceFrom, [readFileSync(`${folder.path}/scene.png`, "base64"), options]);
    assert.ok(difference <= 8, `a channel differs by ${difference}`);
  });
}
