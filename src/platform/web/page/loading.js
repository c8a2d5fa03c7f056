// Fetches the program and its files, and puts them together.

/** @import { Files, Game } from "./duskpass.js" */

export class NotLoaded extends Error {
  /**
   * @param {string} file
   * @param {unknown} cause
   */
  constructor(file, cause) {
    super(cause instanceof Error ? cause.message : String(cause));
    this.file = file;
  }
}

export class CannotRun extends Error {}

/**
 * @template Result
 * @param {string} file
 * @param {() => Promise<Result>} load
 */
async function naming(file, load) {
  try {
    return await load();
  } catch (cause) {
    throw new NotLoaded(file, cause);
  }
}

/** @param {string} file */
async function request(file) {
  const response = await fetch(file, { cache: "no-cache" }); // or an old file could meet a newer one
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response;
}

/**
 * @param {string} file
 * @param {number} size
 * @param {(bytes: number) => void} onReceived
 */
async function download(file, size, onReceived) {
  const counter = new TransformStream({
    /** @param {Uint8Array} part */
    transform(part, next) {
      onReceived(part.length);
      next.enqueue(part);
    },
  });
  const whole = await new Response((await request(file)).body?.pipeThrough(counter)).arrayBuffer();
  if (whole.byteLength !== size) throw new Error(`${whole.byteLength} / ${size} B`);
  return whole;
}

/** @param {ArrayBuffer} packed */
function gunzip(packed) {
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * Each entry of a tar archive is a block that describes it, and then its bytes in whole blocks.
 * @param {ArrayBuffer} archive
 * @param {Files} files
 */
function untar(archive, files) {
  const block = 512;
  const bytes = new Uint8Array(archive);
  const decoder = new TextDecoder();
  for (let at = 0; bytes[at]; ) {
    /** @type {(start: number, length: number) => string} */
    const field = (start, length) => decoder.decode(bytes.subarray(at + start, at + start + length)).split("\0")[0];
    const path = `/${field(345, 155)}/${field(0, 100)}`;
    const size = parseInt(field(124, 12), 8);
    if (path.endsWith("/")) {
      files.mkdirTree(path);
    } else {
      files.writeFile(path, bytes.subarray(at + block, at + block + size), { canOwn: true });
    }
    at += block + Math.ceil(size / block) * block;
  }
}

/**
 * Throws NotLoaded or CannotRun.
 * @param {object} settings
 * @param {HTMLElement} settings.canvas
 * @param {(done: number) => void} settings.onProgress
 * @param {(line: string) => void} settings.print
 * @param {(line: string) => void} settings.printErr
 * @returns {Promise<Game>}
 */
export async function loadGame({ onProgress, ...settings }) {
  for (const needed of ["WebAssembly", "DecompressionStream"]) {
    if (!(needed in globalThis)) throw new CannotRun(needed);
  }
  // A host's Content-Length may be missing, or be that of its own compression.
  /** @type {Record<string, number>} */
  const sizes = await naming("sizes.json", async () => (await request("sizes.json")).json());
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let received = 0;
  /** @type {(file: string) => Promise<ArrayBuffer>} */
  const unpacked = (file) =>
    naming(file, async () => gunzip(await download(file, sizes[file], (bytes) => onProgress((received += bytes) / total))));

  const [{ default: createGame }, program, archive] = await Promise.all([
    naming("duskpass.js", () => import("./duskpass.js")),
    unpacked("program.bin").then((code) =>
      WebAssembly.compile(code).catch((cause) => Promise.reject(new CannotRun(String(cause)))),
    ),
    unpacked("assets.bin"),
  ]);
  /** @type {Game} */
  const game = await new Promise((resolve, reject) => {
    createGame({
      ...settings,
      instantiateWasm: (imports, done) => void WebAssembly.instantiate(program, imports).then(done, reject),
    }).then(resolve, reject);
  });
  untar(archive, game.FS);
  return game;
}
