// The game's setting asks for fullscreen, but the browser can refuse it or end it. Then the setting is turned off.
import { pressKey } from "./keys.js";

let isWanted = false;
let correction = 0; // a timer: F11 toggles, so only the latest may press it

// After a moment, in which the game hears of the F11 that may have ended it.
function correctTheSetting() {
  clearTimeout(correction);
  correction = setTimeout(() => isWanted && !document.fullscreenElement && pressKey("F11"), 250);
}

document.addEventListener("fullscreenchange", correctTheSetting);

async function enter() {
  await document.documentElement.requestFullscreen();
  // Where this is offered, Esc pauses the game, and holding it leaves fullscreen.
  const { keyboard } = /** @type {{ keyboard?: { lock(codes: string[]): Promise<void> } }} */ (navigator);
  await keyboard?.lock(["Escape"]);
}

/** @param {boolean} wanted */
export function setFullscreen(wanted) {
  isWanted = wanted;
  clearTimeout(correction);
  if (wanted) {
    enter().catch(correctTheSetting);
  } else if (document.fullscreenElement) {
    document.exitFullscreen();
  }
}
