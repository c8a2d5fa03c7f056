// A browser keeps a page silent until a key or a click, and would go on playing in a hidden tab.

/** @import { Game } from "./duskpass.js" */

// That of src/audio/format.hpp. The browser then resamples on a thread of its own, and SDL need not.
const sampleRate = 32000;

/**
 * SDL plays through the context that it finds, and closes it with its window.
 * @param {Game} game
 */
export function prepareSound(game) {
  if (!("AudioContext" in globalThis)) return;
  (game.SDL2 ??= {}).audioContext ??= new AudioContext({ sampleRate });
}

/** @type {ScriptProcessorNode | undefined} */
let output;

/**
 * After each start. A request for sound can still be on its way to the last window's device, which SDL has freed.
 * @param {Game} game
 */
export function detachOldSound(game) {
  const current = game.SDL2?.audio?.scriptProcessorNode;
  if (output && output !== current) output.onaudioprocess = null;
  output = current;
}

/** @param {Game} game */
export function playSoundWhenAllowed(game) {
  const update = () => (document.hidden ? game.SDL2?.audioContext?.suspend() : game.SDL2?.audioContext?.resume());
  for (const type of ["keydown", "pointerdown", "pointerup", "gamepadconnected"]) addEventListener(type, update);
  document.addEventListener("visibilitychange", update);
}

/** @param {Game} game */
export function stopSound(game) {
  game.SDL2?.audioContext?.close();
  if (game.SDL2) game.SDL2.audioContext = undefined;
}
