// Fits the game's small picture to the window, as src/app/window/window.cpp does on a desktop.
import { element } from "./elements.js";

const width = 640;
const height = 360;
// From here on a pixel that is one wider than its neighbour cannot be told from it, and a large copy would cost time.
const scaleThatNeedsNoSmoothing = 5;

export const canvas = element("canvas", HTMLCanvasElement);
const enlarged = element("enlarged", HTMLCanvasElement);
const brush = enlarged.getContext("2d", { alpha: false });
let isWholeScale = false;

// Stretched directly, some pixels would be wider than others, or all of them blurred. So the picture is enlarged by a
// whole number first, and the browser smooths only the little that remains.
function enlarge() {
  if (enlarged.hidden || !brush || canvas.width === 0) return;
  brush.imageSmoothingEnabled = false;
  brush.drawImage(canvas, 0, 0, enlarged.width, enlarged.height);
}

// All in the screen's own pixels, of which a CSS pixel may be any fraction.
function fit() {
  const room = element("room", HTMLElement).getBoundingClientRect();
  const roomWidth = Math.round(room.width * devicePixelRatio);
  const roomHeight = Math.round(room.height * devicePixelRatio);
  const largest = Math.min(roomWidth / width, roomHeight / height);
  const scale = isWholeScale && largest >= 1 ? Math.floor(largest) : largest;
  const shownWidth = Math.round(width * scale);
  const shownHeight = Math.round(height * scale);

  /** @type {(pixels: number) => string} */
  const length = (pixels) => `${Math.floor(pixels) / devicePixelRatio}px`;
  Object.assign(element("stage", HTMLElement).style, {
    left: length((roomWidth - shownWidth) / 2),
    top: length((roomHeight - shownHeight) / 2),
    width: length(shownWidth),
    height: length(shownHeight),
  });

  enlarged.hidden = Number.isInteger(scale) || scale > scaleThatNeedsNoSmoothing;
  enlarged.width = enlarged.hidden ? 0 : width * Math.ceil(scale);
  enlarged.height = enlarged.hidden ? 0 : height * Math.ceil(scale);
  canvas.style.opacity = enlarged.hidden ? "1" : "0"; // it still takes the mouse
  enlarge();
}

// A window that is moved to another screen can change its ratio and keep its size.
function fitWhileTheRatioChanges() {
  fit();
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", fitWhileTheRatioChanges, { once: true });
}

export function keepFitted() {
  addEventListener("resize", fit);
  fitWhileTheRatioChanges();
}

/** @param {boolean} wantsWholeScale */
export function frameWasShown(wantsWholeScale) {
  if (wantsWholeScale === isWholeScale) return enlarge();
  isWholeScale = wantsWholeScale;
  fit();
}
