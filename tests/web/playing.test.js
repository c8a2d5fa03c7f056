import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempDisposableSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { desktopProgram, root } from "./site.js";
import { eventually, Visit } from "./visit.js";

const ferry = readFileSync(`${root}/tests/scenarios/objects/ferry.tmx`, "utf8");

function assertPassesOnTheDesktop(scenario, filesBeside = {}) {
  using folder = mkdtempDisposableSync(`${tmpdir()}/duskpass-`);
  for (const [name, text] of Object.entries({ ...filesBeside, "run.scenario": scenario })) {
    writeFileSync(`${folder.path}/${name}`, text);
  }
  const { status, stderr } = spawnSync(desktopProgram, ["test", `${folder.path}/run.scenario`], { encoding: "utf8" });
  assert.equal(status, 0, stderr);
}

test("the title passes over Quit, and its recording ends the same on the desktop", async (t) => {
  const visit = await Visit.play(t);
  await visit.press("ArrowDown", "ArrowDown");
  await visit.until({ selected: "options" });
  await visit.press("ArrowDown");
  await visit.until({ selected: "levels" });
  await visit.press("ArrowUp");
  await visit.until({ selected: "options" });
  await visit.press("ArrowDown", "ArrowDown", "Enter");
  assertPassesOnTheDesktop((await visit.until({ screen: "Lessons" })).text);

  await visit.click(5, 200, "right");
  await visit.until({ screen: "Title" });
  await visit.frames(15);
  await visit.click(320, 273);
  await visit.until({ screen: "Options" });
});

test("keys play her, Backspace rewinds, and F9 downloads a scenario that the desktop passes", async (t) => {
  const visit = await Visit.play(t, "?level=training_ground");
  const start = await visit.until({ screen: "Play" });
  await visit.page.keyboard.down("d");
  await visit.until((state) => state["hero.x"] > start["hero.x"] + 30);
  await visit.page.keyboard.up("d");
  await visit.press("l");
  await visit.until({ "hero.ammo": start["hero.ammo"] - 1 });
  await visit.press("F5");
  const { name, text } = await visit.download();
  assert.match(name, /^run_\d+\.scenario$/);
  assertPassesOnTheDesktop(text);

  await visit.page.keyboard.down("Backspace");
  await visit.until({ "hero.ammo": start["hero.ammo"] });
});

test("the game's keys do nothing to the page, and the browser keeps its own", async (t) => {
  const visit = await Visit.play(t, "?level=training_ground");
  await visit.page.evaluate(() => {
    window.seen = [];
    addEventListener("keydown", (event) => window.seen.push(event), { capture: true });
  });
  const ours = "Space ArrowUp ArrowDown ArrowLeft ArrowRight Backspace Tab F1 F2 F3 F5 F6 F7 F8 F9 F11".split(" ");
  for (const key of ours) await visit.page.keyboard.press(key);
  assert.deepEqual(await visit.page.evaluate(() => window.seen.filter((e) => e.defaultPrevented).map((e) => e.code)), ours);
  const isLeftAlone = (key) => dispatchEvent(new KeyboardEvent("keydown", { ...key, cancelable: true }));
  assert.ok(await visit.page.evaluate(isLeftAlone, { code: "F12", key: "F12" }));
  assert.ok(await visit.page.evaluate(isLeftAlone, { code: "Minus", key: "-", ctrlKey: true }));
});

test("the inspector opens, freezes, steps, rewinds and saves by the mouse alone", async (t) => {
  const visit = await Visit.play(t, "?level=training_ground", { viewport: { width: 900, height: 700 } });
  const keysLine = 353;
  const [freeze, back, forward, rewind, save] = [265, 315, 370, 470, 545];
  await visit.until((state) => state.tick > 30);
  await visit.page.getByRole("button", { name: "Inspector" }).click();
  await visit.click(freeze, keysLine);
  const { tick } = await visit.state();
  await visit.click(forward, keysLine);
  await visit.until({ tick: tick + 1 });
  await visit.click(back, keysLine);
  const saved = await visit.download(() => visit.click(save, keysLine));
  assert.match(saved.text, new RegExp(`^expect tick = ${tick}$`, "m"));
  await visit.point(rewind, keysLine);
  await visit.page.mouse.down();
  await visit.until((state) => state.tick < tick - 5);
});

test("a link opens a lesson, and keys work in it", async (t) => {
  const visit = await Visit.play(t, "?lesson=flags");
  await visit.until({ screen: "LessonPage", "lesson.name": "flags" });
  const task = await eventually(
    () => visit.press("Enter").then(() => visit.state()),
    (state) => state.screen === "Lesson",
  );
  await visit.page.keyboard.down("ArrowRight");
  assertPassesOnTheDesktop((await visit.until((state) => state["lesson.x"] > task["lesson.x"] + 10)).text);
});

test("a gamepad plays", async (t) => {
  const visit = await Visit.play(t, "?level=training_ground", {
    before: () => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
      window.pad = { id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 1, axes: [0, 0, 0, 0], buttons };
      navigator.getGamepads = () => (window.isPluggedIn ? [window.pad] : []);
    },
  });
  const start = await visit.state();
  await visit.page.evaluate(() => {
    window.isPluggedIn = true;
    dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: window.pad }));
  });
  const set = async (part, index, value) => {
    await visit.frames();
    await visit.page.evaluate(([list, at, to]) => {
      window.pad[list][at] = to;
      window.pad.timestamp++;
    }, [part, index, value]);
  };
  const [rightTrigger, startButton, down] = [7, 9, { pressed: true, value: 1 }];
  for (const tilt of [0.05, 0.5, 1]) await set("axes", 0, tilt); // SDL takes a stick's first place for its rest
  await set("buttons", rightTrigger, down);
  await visit.until((state) => state["hero.x"] > start["hero.x"] && state.movement.endsWith("Run"));
  await set("buttons", startButton, down);
  await visit.until({ screen: "Pause" });
});

test("sound starts with the first key, and a hidden tab is paused and silent", async (t) => {
  const visit = await Visit.begin(t, "?level=training_ground", {
    before: () => {
      const { connect } = AudioNode.prototype;
      AudioNode.prototype.connect = function (destination) {
        window.meter = connect.call(this, new AnalyserNode(this.context));
        console.info(`sound is ${this.context.state}`);
        return connect.call(this, destination);
      };
    },
  });
  // From the console, as the browser would take any script of ours for a use of the page.
  const said = await visit.page.waitForEvent("console", (message) => message.text().startsWith("sound is"));
  assert.equal(said.text(), "sound is suspended");
  await visit.page.keyboard.press("Space");
  const isHeard = () => {
    const samples = new Float32Array(window.meter.fftSize);
    window.meter.getFloatTimeDomainData(samples);
    return samples.some((sample) => Math.abs(sample) > 0.01);
  };
  await eventually(() => visit.page.evaluate(isHeard));

  // Playwright keeps every tab visible.
  const setHidden = (value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  const soundIs = (state) => eventually(() => visit.page.evaluate(() => window.meter.context.state), (now) => now === state);
  await visit.page.evaluate(setHidden, true);
  await soundIs("suspended");
  await visit.page.evaluate(setHidden, false);
  await soundIs("running");
  await visit.until({ screen: "Pause" });
});

test("a dropped map starts, and the recording of it can be dropped back and run on the desktop", async (t) => {
  const visit = await Visit.play(t);
  await visit.drop({ "渡口 1.tmx": `\uFEFF${ferry.replaceAll("\n", "\r\n")}` });
  const { text } = await visit.until({ screen: "Play" });
  assertPassesOnTheDesktop(text, { "渡口 1.tmx": ferry.replace("../../..", root) });

  const passed = visit.page.waitForEvent("console", (message) => message.text() === "The scenario passed.");
  await visit.drop({ "run.scenario": text });
  await passed;
  await visit.press("Escape");
  await visit.until({ screen: "Title" });
});

test("a bad file shows its error and leaves the game running, and a failed scenario says why", async (t) => {
  const visit = await Visit.play(t, "?level=training_ground");
  await visit.drop({ "bad.scenario": "level training_ground\n<b>dance</b>\n" });
  await visit.shows("#notice", /bad\.scenario cannot be played[^]*bad\.scenario:2: .*<b>dance<\/b>/);
  await visit.drop({ "bad.tmx": ferry.replace('tilewidth="16"', 'tilewidth="8"') });
  await visit.shows("#notice", /bad\.tmx:2: .*tilewidth/);
  await visit.drop({ "photo.png": "" });
  await visit.shows("#notice", /photo\.png is not a scenario/);
  assert.match((await visit.until({ screen: "Play" })).text, /^level training_ground$/m);

  await visit.drop({ "wrong.scenario": "level maps/ferry.tmx\nwait 5\nexpect screen = Pause\n", "ferry.tmx": ferry });
  await visit.shows("#notice", /wrong\.scenario did not pass[^]*wrong\.scenario:3/);
  await visit.until({ screen: "Title" });
});
