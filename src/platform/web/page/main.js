// What the page starts: first what its link asks for, and later whatever is dropped on it.
import { keepFitted } from "./display.js";
import { shareKeysWithTheBrowser } from "./keys.js";
import { CannotRun, NotLoaded } from "./loading.js";
import { hideNotice, showFailure, showGame, showNotice, showProgress } from "./messages.js";
import { Program } from "./program.js";
import { storedLanguage } from "./storage.js";
import { showTools } from "./tools.js";
import { acceptDrops, chooseDropped, keepDropped } from "./transfers.js";
import { showLanguage, words } from "./words.js";

const link = new URLSearchParams(location.search);
const longestValue = 80;

/**
 * A page offers no Quit, so play that ends has met an error.
 * @param {Program} program
 * @param {string[]} commandLine
 */
function play(program, commandLine) {
  return program.start(commandLine, () => {
    throw new Error(program.errors);
  });
}

/**
 * The game judges the values. It is offered as much of the link as it will take, and the rest is reported.
 * @param {Program} program
 */
function followLink(program) {
  const asked = ["lesson", "level", "language"].flatMap((name) => {
    const value = link.get(name)?.slice(0, longestValue);
    return value === undefined ? [] : [{ name, value }];
  });
  const without = (/** @type {string[]} */ ...names) => asked.filter(({ name }) => !names.includes(name));
  const choices = [asked, without("level"), without("language"), without("lesson", "level"), []];

  /** @type {Set<string>} */
  const causes = new Set();
  const taken = choices.find((parts) => {
    if (play(program, parts.flatMap(({ name, value }) => [`--${name}`, value]))) return true;
    causes.add(program.errors.replace(/^(duskpass|.*?:1): /, ""));
    return false;
  });
  if (!taken) throw new Error(program.errors);
  const refused = asked.filter((part) => !taken.includes(part)).map(({ name, value }) => `${name}=${value}`);
  if (refused.length > 0) showNotice(words("badLink", refused.join(", ")), [...causes].join("\n"));
}

/**
 * @param {Program} program
 * @param {File[]} dropped
 */
async function playDropped(program, dropped) {
  const chosen = chooseDropped(dropped);
  if (!chosen) return showNotice(words("notPlayable", dropped[0].name));
  const language = () => ["--language", program.language];
  /** @param {number} status */
  const backToTheTitle = (status) => {
    if (status !== 0) showNotice(words(status === 1 ? "failed" : "badFile", chosen.name), program.errors);
    if (!play(program, language())) throw new Error(program.errors);
  };
  try {
    await keepDropped(dropped, program.files);
    hideNotice();
    if (program.start([...chosen.words, ...language()], backToTheTitle)) return;
    showNotice(words("badFile", chosen.name), program.errors);
  } catch (error) {
    showNotice(words("badFile", chosen.name), String(error));
  }
}

async function main() {
  showLanguage(link.get("language"), storedLanguage(), ...navigator.languages);
  showProgress(0);
  keepFitted();
  shareKeysWithTheBrowser();
  const started = Program.load().then((program) => {
    followLink(program);
    return program;
  });
  acceptDrops(async (dropped) => playDropped(await started, dropped)); // one that is dropped early waits

  const program = await started;
  showGame();
  showTools();
  await program.runFrames();
}

main().catch((error) => {
  console.error(error);
  if (error instanceof NotLoaded) return showFailure(words("notLoaded", error.file), error.message);
  showFailure(words(error instanceof CannotRun ? "cannotRun" : "stopped"), error.message ?? String(error));
});
