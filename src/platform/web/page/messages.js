// What the page says over the game. It is always set as text, since a link or a file can put anything in it.
import { element } from "./elements.js";
import { words } from "./words.js";

const cover = element("cover", HTMLElement);
const status = element("status", HTMLElement);
const progress = element("progress", HTMLProgressElement);
const retry = element("retry", HTMLButtonElement);
const notice = element("notice", HTMLElement);

retry.addEventListener("click", () => location.reload());
element("dismiss", HTMLButtonElement).addEventListener("click", hideNotice);

/** @param {number} done from 0 to 1 */
export function showProgress(done) {
  if (progress.hidden) return; // another download has failed, and its message stays
  status.textContent = words("loading", Math.floor(done * 100));
  progress.value = done;
}

export function showGame() {
  cover.hidden = true;
}

/**
 * For when there is no game to go back to.
 * @param {string} message
 * @param {string} cause
 */
export function showFailure(message, cause) {
  status.textContent = message;
  Object.assign(element("cause", HTMLElement), { textContent: cause, hidden: false });
  progress.hidden = element("tools", HTMLElement).hidden = true;
  cover.hidden = retry.hidden = false;
}

/**
 * The game goes on under it.
 * @param {string} message
 * @param {string} [cause]
 */
export function showNotice(message, cause = "") {
  element("notice-words", HTMLElement).textContent = message;
  element("notice-cause", HTMLElement).textContent = cause;
  notice.hidden = false;
  noticeShownAt = performance.now();
}

export function hideNotice() {
  notice.hidden = true;
}

// Someone who plays on should not have to reach for the mouse, nor lose the notice before they could read it.
const readingTime = 6000;
let noticeShownAt = 0;
addEventListener("keydown", (event) => {
  const isCopying = event.ctrlKey || event.metaKey;
  if (event.isTrusted && !isCopying && performance.now() - noticeShownAt > readingTime) hideNotice();
});
