// Mirrors the player's folder in localStorage. That is written at once, unlike IndexedDB, so a tab that is closed just
// after a shrine has saved.

/** @import { Files, Storage } from "./duskpass.js" */

const folder = "/player";
const prefix = "duskpass/";

function storedNames() {
  return Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : []));
}

/** The language in the stored settings, for the page's words until the game runs. */
export function storedLanguage() {
  try {
    return localStorage.getItem(`${prefix}settings.toml`)?.match(/^language = "(.*)"/m)?.[1];
  } catch {
    return undefined;
  }
}

/**
 * @param {Files} files
 * @param {(trouble: "storageRefused" | "storageFull") => void} onTrouble
 * @returns {Storage}
 */
export function mirrorStorage(files, onTrouble) {
  files.mkdirTree(folder);
  const fileNames = () => files.readdir(folder).filter((name) => !name.startsWith("."));

  /** @type {(trouble: Parameters<typeof onTrouble>[0], work: () => void) => () => boolean} */
  const attempt = (trouble, work) => () => {
    try {
      work();
      return true;
    } catch (error) {
      if (!(error instanceof DOMException || error instanceof TypeError)) throw error; // some browsers give null
      onTrouble(trouble);
      return false;
    }
  };

  const pull = attempt("storageRefused", () => {
    const names = storedNames();
    for (const name of fileNames()) files.unlink(`${folder}/${name}`);
    for (const name of names) files.writeFile(`${folder}/${name}`, localStorage.getItem(prefix + name) ?? "");
  });

  const push = attempt("storageFull", () => {
    const names = fileNames();
    for (const name of storedNames()) {
      if (!names.includes(name)) localStorage.removeItem(prefix + name);
    }
    for (const name of names) {
      const text = files.readFile(`${folder}/${name}`, { encoding: "utf8" });
      if (localStorage.getItem(prefix + name) !== text) localStorage.setItem(prefix + name, text);
    }
  });

  addEventListener("storage", pull); // another tab has saved
  return { pull, push };
}
