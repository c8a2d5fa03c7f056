import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { serve, siteFolder } from "./site.js";
import { eventually, Visit } from "./visit.js";

test("the whole site is at most 12 MB gzipped", (t) => {
  const files = readdirSync(siteFolder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(`${file.parentPath}/${file.name}`)).length, 0);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= 12_000_000, `${bytes} bytes`);
});

test("it carries the licence of each library and of the font", () => {
  const licences = readFileSync(`${siteFolder}/licences.txt`, "utf8");
  const fetched = readdirSync(`${siteFolder}/../sources/fetched`).map((pin) => pin.replace(/(-dev)?=.*/, ""));
  assert.ok(fetched.includes("xfonts-wqy"));
  for (const name of [...fetched, "GPL-2", "emscripten/LICENSE"]) assert.ok(licences.includes(`== ${name} ==`), name);
});

test("it shows progress, names a file that did not load, and can try again", async (t) => {
  const answer = Promise.withResolvers();
  const changes = { "assets.bin": () => answer.promise };
  const visit = await Visit.begin(t, "", { at: await serve(changes) });
  await visit.shows("#status", /^Loading… [1-9]\d?%$/);
  answer.resolve(null);
  await visit.shows("#cover", /The file assets\.bin did not load[^]*HTTP 404/);

  changes["assets.bin"] = (bytes) => bytes.subarray(0, 1000);
  await visit.page.getByRole("button", { name: "Try again" }).click();
  await visit.shows("#cover", /The file assets\.bin did not load[^]*1000 \//);

  delete changes["assets.bin"];
  await visit.page.getByRole("button", { name: "Try again" }).click();
  await (await visit.started()).until({ screen: "Title" });
});

for (const [file, message] of [
  ["duskpass.js", /The file duskpass\.js did not load/],
  ["sizes.json", /The file sizes\.json did not load/],
  ["words.js", /The page's scripts did not load/],
]) {
  test(`it says so if ${file} is missing`, async (t) => {
    await (await Visit.begin(t, "", { at: await serve({ [file]: () => null }) })).shows("#cover", message);
  });
}

test("it says so, in the browser's language, if the browser cannot run it", async (t) => {
  const visit = await Visit.begin(t, "", { before: () => delete window.WebAssembly, locale: "zh-CN" });
  await visit.shows("#status", /此浏览器无法运行游戏/);
  await (await Visit.begin(t, "", { javaScriptEnabled: false })).shows("#cover", /needs JavaScript/);
});

test("an unknown value in a link is shown as text, and the rest of the link is followed", async (t) => {
  const markup = "<img src=x onerror=alert(1)>";
  const chinese = await Visit.play(t, `?language=zh&lesson=${encodeURIComponent(markup)}`);
  const notice = await chinese.shows("#notice", /无法识别[^]*flags/);
  assert.ok(notice.includes(`lesson=${markup}`), notice);
  assert.match(await chinese.page.title(), /黄昏关/);
  await chinese.until({ screen: "Title" });
  await chinese.page.close();

  const english = await Visit.play(t, "?level=training_ground&language=--help");
  await english.shows("#notice", /link: language=--help\n[^]*choose from en, zh/);
  await english.until({ screen: "Play" });
});

/** Reads a screenshot in the page. Gives the picture's place in it, and how many of its pixels have the game's colour. */
async function compareScreenWithGame(png) {
  const screen = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))]));
  const pixelsOf = (image) => {
    const brush = new OffscreenCanvas(image.width, image.height).getContext("2d");
    brush.drawImage(image, 0, 0);
    return new Uint32Array(brush.getImageData(0, 0, image.width, image.height).data.buffer);
  };
  const canvas = document.getElementById("canvas");
  const [shown, drawn] = [pixelsOf(screen), pixelsOf(canvas)];
  const box = canvas.getBoundingClientRect();
  const [left, top, width, height] = [box.left, box.top, box.width, box.height].map((css) => Math.round(css * devicePixelRatio));
  const scale = width / canvas.width;
  const same = drawn.filter((colour, index) => {
    const x = left + Math.floor(((index % canvas.width) + 0.5) * scale);
    const y = top + Math.floor((Math.floor(index / canvas.width) + 0.5) * scale);
    return shown[y * screen.width + x] === colour;
  });
  return { area: [left, top, width, height], share: same.length / drawn.length, colours: new Set(drawn).size };
}

for (const [deviceScaleFactor, width, height, area] of [
  [1, 1280, 800, [0, 40, 1280, 720]],
  [1.5, 1280, 720, [0, 0, 1920, 1080]],
  [2, 1100, 540, [140, 0, 1920, 1080]],
  [1.25, 1408, 800, [0, 5, 1760, 990]],
]) {
  test(`it fills ${width}x${height} sharply at a pixel ratio of ${deviceScaleFactor}`, async (t) => {
    const visit = await Visit.play(t, "", { deviceScaleFactor });
    await visit.press("F5");
    await visit.page.setViewportSize({ width, height });
    await visit.frames();
    const png = (await visit.page.screenshot({ style: "#tools { display: none }" })).toString("base64");
    const seen = await visit.page.evaluate(compareScreenWithGame, png);
    assert.deepEqual(seen.area, area);
    assert.ok(seen.colours > 10, "the picture is blank");
    assert.ok(seen.share > 0.99, `only ${seen.share} of the pixels kept their colour`);
  });
}

test("it goes fullscreen, and the setting follows when the browser leaves it", async (t) => {
  const visit = await Visit.play(t);
  const isFullscreen = () => visit.page.evaluate(() => document.fullscreenElement !== null);
  const settingIs = (value) => eventually(() => visit.stored("settings.toml"), (text) => text.includes(`fullscreen = ${value}`));
  await visit.page.getByRole("button", { name: "Fullscreen" }).click();
  await eventually(isFullscreen);
  await settingIs(true);
  await visit.page.evaluate(async () => {
    await document.exitFullscreen();
    document.dispatchEvent(new Event("fullscreenchange")); // two changes at once must not toggle the setting twice
  });
  await settingIs(false);
  await visit.press("F11");
  await eventually(isFullscreen);
});
