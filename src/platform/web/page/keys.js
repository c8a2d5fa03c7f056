// While the game runs, SDL takes every key and keeps the browser from acting on it.

/**
 * For the page's buttons.
 * @param {"F1" | "F11"} code
 */
export function pressKey(code) {
  for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code, key: code }));
}

/**
 * Ctrl with a letter stays with the game, since a player can bind Ctrl and hold it while they move.
 * @param {KeyboardEvent} event
 */
function isForTheBrowser(event) {
  const isZoom = event.ctrlKey && ["+", "=", "-", "0"].includes(event.key);
  const isCopy = event.ctrlKey && event.key === "c" && String(getSelection()) !== "";
  return isZoom || isCopy || event.metaKey || event.code === "F12";
}

export function shareKeysWithTheBrowser() {
  addEventListener("keydown", (event) => isForTheBrowser(event) && event.stopImmediatePropagation(), { capture: true });
}
