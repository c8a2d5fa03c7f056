// The module that Emscripten makes of the game, as far as the page uses it.

export interface Files {
  mkdirTree(path: string): void;
  chdir(path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array<ArrayBuffer>;
  readFile(path: string, options: { encoding: "utf8" }): string;
  writeFile(path: string, data: string | Uint8Array, options?: { canOwn: boolean }): void;
  unlink(path: string): void;
}

/** What ../host.cpp calls. */
export interface Hooks {
  opening(): void;
  setFullscreen(isWanted: boolean): void;
  frameWasShown(wantsWholeScale: boolean): void;
  languageWasShown(name: string): void;
  download(path: string): void;
}

/** What ../platform.cpp calls. Each says whether the browser allowed it. */
export interface Storage {
  pull(): boolean;
  push(): boolean;
}

export interface Game {
  FS: Files;
  page: Hooks;
  storage: Storage;
  /** SDL asks this for what it draws with. */
  createContext(canvas: HTMLCanvasElement): CanvasRenderingContext2D | null;
  SDL2?: { audioContext?: AudioContext; audio?: { scriptProcessorNode?: ScriptProcessorNode } };
  callMain(words: string[]): number;
  /** The exit status, or -1 while the session goes on. */
  _run_frame(): number;
  _interrupt(): void;
}

export default function createGame(settings: {
  canvas: HTMLElement;
  print(line: string): void;
  printErr(line: string): void;
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
}): Promise<Game>;
