// Files that are dropped on the page, and files that it gives as downloads.
import { element } from "./elements.js";

/** @import { Files } from "./duskpass.js" */

/** The game's current folder. Dropped files lie in it, so a recording names its map as a file beside itself. */
export const workFolder = "/files";
const shippedLevels = "/assets/levels";

/** @param {(dropped: File[]) => void} onDrop */
export function acceptDrops(onDrop) {
  const hint = element("drop-hint", HTMLElement);
  addEventListener("dragover", (event) => {
    event.preventDefault();
    hint.hidden = !event.dataTransfer?.types.includes("Files");
  });
  addEventListener("dragleave", () => (hint.hidden = true));
  addEventListener("drop", (event) => {
    event.preventDefault(); // or the browser would leave the game to show the file
    hint.hidden = true;
    if (event.dataTransfer?.files.length) onDrop([...event.dataTransfer.files]);
  });
}

/**
 * A page is not told which folders the files came from. So a file that another names is found by its name alone:
 * among those that were dropped, and then among the game's own.
 * @param {string} text
 * @param {string[]} dropped
 * @param {Files} files
 */
function withLinksMended(text, dropped, files) {
  const shipped = files.readdir(shippedLevels);
  /** @type {(whole: string, start: string, name: string) => string} */
  const mend = (whole, start, name) => {
    if (dropped.includes(name)) return start + name;
    return shipped.includes(name) ? `${start}${shippedLevels}/${name}` : whole;
  };
  return text
    .replace(/(\b(?:source|template)=["'])(?:[^"'\n]*[/\\])?([^"'\n/\\]+\.ts?x)(?=["'])/gi, mend)
    .replace(/^(\s*level +"?)(?:[^"#\n]*[/\\])?([^"#\n/\\]+\.tmx)/gim, mend);
}

/**
 * Says what to play: a scenario, since it may name one of the maps, or else a map.
 * @param {File[]} dropped
 */
export function chooseDropped(dropped) {
  /** @type {(ending: string) => string | undefined} */
  const find = (ending) => dropped.find(({ name }) => name.toLowerCase().endsWith(ending))?.name;
  const scenario = find(".scenario");
  const map = find(".tmx");
  // With the folder in front, a name cannot be taken for an option or for one of the game's levels.
  if (scenario) return { name: scenario, words: ["watch", `./${scenario}`] };
  return map ? { name: map, words: ["--level", `./${map}`] } : undefined;
}

/**
 * @param {File[]} dropped
 * @param {Files} files
 */
export async function keepDropped(dropped, files) {
  const names = [...dropped.map(({ name }) => name), ...files.readdir(workFolder)];
  for (const file of dropped.filter(({ name }) => /\.(scenario|tmx|tsx|tx)$/i.test(name))) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const text = new TextDecoder().decode(bytes);
    const mended = withLinksMended(text, names, files);
    files.writeFile(`${workFolder}/${file.name}`, mended === text ? bytes : mended);
  }
}

/**
 * @param {string} path
 * @param {Files} files
 */
export function download(path, files) {
  const href = URL.createObjectURL(new Blob([files.readFile(path)], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: path.split("/").at(-1) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
