// The game as a program: it is started with a command line, as on a desktop, and then given frames.
import { canvas, frameWasShown } from "./display.js";
import { setFullscreen } from "./fullscreen.js";
import { loadGame } from "./loading.js";
import { showNotice, showProgress } from "./messages.js";
import { detachOldSound, playSoundWhenAllowed, prepareSound, stopSound } from "./sound.js";
import { mirrorStorage } from "./storage.js";
import { download, workFolder } from "./transfers.js";
import { showLanguage, words } from "./words.js";

/** @import { Game } from "./duskpass.js" */

// Frames are drawn in software, so a 120 or 144 Hz display gets every second one.
const shortestFrame = 10;

export class Program {
  /** The language that the game shows, once it has started. */
  language = "";
  /** What it has written to its error stream since the last start. @type {string[]} */
  #errors;
  #game;
  /** @type {(status: number) => void} */
  #onEnd = () => {};

  /** Throws as loadGame does. */
  static async load() {
    /** @type {string[]} */
    const errors = [];
    /** @type {(line: string) => void} */
    const printErr = (line) => {
      errors.push(line);
      console.warn(line);
    };
    return new Program(await loadGame({ canvas, onProgress: showProgress, print: console.log, printErr }), errors);
  }

  /**
   * @param {Game} game
   * @param {string[]} errors
   */
  constructor(game, errors) {
    this.#game = game;
    this.#errors = errors;
    this.files = game.FS;
    game.FS.mkdirTree(workFolder);
    game.FS.chdir(workFolder);
    game.storage = mirrorStorage(game.FS, (trouble) => showNotice(words(trouble)));
    game.createContext = (target) => target.getContext("2d", { alpha: false });
    game.page = {
      opening() {
        setFullscreen(false); // as a new window is
        prepareSound(game);
      },
      setFullscreen,
      frameWasShown,
      languageWasShown: (name) => showLanguage((this.language = name)),
      download: (path) => download(path, game.FS),
    };
    playSoundWhenAllowed(game);
    document.addEventListener("visibilitychange", () => document.hidden && game._interrupt());
    canvas.addEventListener("contextmenu", (event) => event.preventDefault()); // a right click goes back
  }

  get errors() {
    return this.#errors.join("\n");
  }

  /**
   * If it gives false, whatever was running goes on.
   * @param {string[]} commandLine
   * @param {(status: number) => void} onEnd
   */
  start(commandLine, onEnd) {
    this.#errors.length = 0;
    const hasStarted = this.#game.callMain([...commandLine]) === 0;
    detachOldSound(this.#game);
    if (hasStarted) this.#onEnd = onEnd;
    return hasStarted;
  }

  /** Goes on until something throws, and then fails with that. */
  async runFrames() {
    try {
      for (let last = -Infinity; ; ) {
        const now = await new Promise(requestAnimationFrame);
        if (now - last < shortestFrame) continue;
        last = now;
        const status = this.#game._run_frame();
        if (status >= 0) this.#onEnd(status);
      }
    } finally {
      stopSound(this.#game);
    }
  }
}
