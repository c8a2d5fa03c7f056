// A benchmark, not a test: what a frame costs in Chromium. Run it with `./run web bench`.
// Times are of the page's own thread's CPU, from Chromium's tracing, so waiting for a busy core is not counted.
import { readFileSync } from "node:fs";
import { launch, root, serve } from "./site.js";

const seconds = 8;
const scenes = [
  { name: "campaign, 1280x720", scenario: "playthrough" },
  { name: "campaign, 1920x950", scenario: "playthrough", viewport: { width: 1920, height: 950 } },
  { name: "boss, 1280x720", scenario: "tour/the_white_crane" },
  { name: "inspector, 1280x720", scenario: "playthrough", key: "F1" },
];

function drop(text) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "scene.scenario"));
  dispatchEvent(new DragEvent("drop", { dataTransfer }));
}

async function measure(browser, address, { scenario, viewport = { width: 1280, height: 720 }, key = "Space" }) {
  const page = await browser.newPage({ viewport });
  await page.goto(address);
  await page.locator("#tools").waitFor();
  await page.evaluate(drop, readFileSync(`${root}/tests/scenarios/${scenario}.scenario`, "utf8"));
  await page.waitForTimeout(1000);
  await page.keyboard.press(key); // which also starts the sound
  await page.waitForTimeout(1000);
  const tick = async () => {
    const [file] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("F9")]);
    return { tick: +[...readFileSync(await file.path(), "utf8").matchAll(/expect tick = (\d+)/g)].at(-1)[1], at: performance.now() };
  };

  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  const first = await tick();
  await page.waitForTimeout(seconds * 1000);
  const last = await tick();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  await page.close();

  const frames = traceEvents.filter((event) => event.name === "FireAnimationFrame" && event.tdur);
  const costs = frames.map((event) => event.tdur / 1000).sort((one, other) => one - other);
  const span = (frames.at(-1).ts - frames[0].ts) / 1e6;
  const rounded = (number) => +number.toFixed(1);
  return {
    "median, ms": rounded(costs[Math.floor(costs.length / 2)]),
    "95th percentile, ms": rounded(costs[Math.floor(costs.length * 0.95)]),
    "frames a second": rounded(frames.length / span),
    "ticks a second": rounded(((last.tick - first.tick) * 1000) / (last.at - first.at)),
  };
}

const browser = await launch();
const address = await serve();
const results = {};
for (const scene of scenes) results[scene.name] = await measure(browser, address, scene);
await browser.close();
console.table(results);
