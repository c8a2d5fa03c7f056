import assert from "node:assert/strict";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import { readFileSync } from "node:fs";
import { root, serve, siteFolder } from "./site.js";
import { eventually, Visit } from "./visit.js";

/** The site, with the first level's first shrine a few steps from her start. */
function serveWithANearShrine() {
  const map = readFileSync(`${root}/assets/levels/bamboo_path.tmx`, "latin1");
  const [, x, y] = map.match(/type="start" x="(\d+)" y="(\d+)"/);
  const [shrine] = map.match(/type="shrine".*/);
  const moved = shrine.replace(/x="\d+" y="\d+"/, `x="${+x + 48}" y="${y}"`).padEnd(shrine.length);
  assert.equal(moved.length, shrine.length, "the archive is edited in place");
  const archive = gunzipSync(readFileSync(`${siteFolder}/assets.bin`));
  archive.write(moved, archive.indexOf(shrine), "latin1");
  const packed = gzipSync(archive, { level: 1 });
  return serve({
    "assets.bin": () => packed,
    "sizes.json": (sizes) => JSON.stringify({ ...JSON.parse(sizes), "assets.bin": packed.length }),
  });
}

async function turnTheMusicDown(visit) {
  await visit.press("ArrowDown", "ArrowDown", "Enter");
  await visit.until({ screen: "Options" });
  await visit.press("ArrowLeft");
}

test("a tab that is closed just after a shrine has saved there", async (t) => {
  const at = await serveWithANearShrine();
  const visit = await Visit.play(t, "", { at });
  await visit.press("Enter");
  const start = await visit.until({ screen: "Play" });
  await visit.page.keyboard.down("d");
  const save = await eventually(() => visit.stored("save.toml"), (text) => text.includes("checkpoint ="));
  await visit.page.close();

  const next = new Visit(await visit.page.context().newPage());
  await next.page.goto(at);
  await (await next.started()).until({ selected: "continue" });
  await next.press("Enter");
  const resumed = await next.until({ screen: "Play" });
  assert.equal(resumed["hero.x"], +save.match(/checkpoint = .*at = \[(\d+)/)[1]);
  assert.ok(resumed["hero.x"] > start["hero.x"]);
});

test("settings and a save survive a reload, and another tab finds the save", async (t) => {
  const visit = await Visit.play(t);
  const other = new Visit(await visit.page.context().newPage());
  await other.page.goto(visit.page.url());
  await other.started();

  await turnTheMusicDown(visit);
  await visit.press("Escape", "ArrowUp", "ArrowUp", "Enter");
  await eventually(() => visit.stored("save.toml"));
  await other.until({ selected: "continue" });
  await other.page.close();

  await visit.page.reload();
  const { text } = await (await visit.started()).until({ screen: "Title", selected: "continue" });
  assert.match(text, /^set options\.music \d+$/m);
});

test("with storage refused, it says so and plays on", async (t) => {
  const visit = await Visit.play(t, "", {
    before: () =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      }),
  });
  await visit.shows("#notice", /nothing will be saved/);
  await visit.press("Enter");
  await visit.until({ screen: "Play" });
});

test("with storage full, it says so, keeps what was stored, and plays on", async (t) => {
  const visit = await Visit.play(t);
  await turnTheMusicDown(visit);
  const settings = await eventually(() => visit.stored("settings.toml"));
  await visit.page.evaluate(() => {
    for (let size = 2 ** 22, filler = ""; size >= 1; ) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        size /= 2;
      }
    }
  });
  await visit.press("ArrowLeft");
  await visit.shows("#notice", /storage is full/);
  await visit.press("Escape", "ArrowUp", "ArrowUp", "Enter");
  await visit.until({ screen: "Play" });
  assert.equal(await visit.stored("settings.toml"), settings);
  assert.equal(await visit.stored("save.toml"), "");
});
