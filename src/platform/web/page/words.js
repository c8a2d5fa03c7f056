// The page's own words. The game's are in assets/data/text.

const english = {
  loading: "Loading… {value}%",
  notLoaded: "The file {value} did not load. Check the connection, and try again.",
  cannotRun: "This browser cannot run the game. It needs WebAssembly, as in a current Chrome, Edge, Firefox or Safari.",
  stopped: "The game has stopped on an error.",
  retry: "Try again",
  close: "Close",
  inspector: "Inspector",
  fullscreen: "Fullscreen",
  licences: "Licences",
  badLink: "The game does not know this part of the link: {value}",
  storageRefused: "This browser does not let the page store anything. You can play, but nothing will be saved.",
  storageFull: "This browser's storage is full or locked. You can play on, but that was not saved.",
  dropHere: "Drop a scenario to watch it, or a Tiled map to play it.",
  notPlayable: "{value} is not a scenario (.scenario) or a Tiled map (.tmx).",
  badFile: "{value} cannot be played.",
  failed: "{value} did not pass.",
};

/** @type {typeof english} */
const chinese = {
  loading: "正在加载… {value}%",
  notLoaded: "文件 {value} 加载失败。请检查网络后重试。",
  cannotRun: "此浏览器无法运行游戏。游戏需要 WebAssembly，请使用较新的 Chrome、Edge、Firefox 或 Safari。",
  stopped: "游戏因出错而停止。",
  retry: "重试",
  close: "关闭",
  inspector: "状态机",
  fullscreen: "全屏",
  licences: "许可证",
  badLink: "游戏无法识别链接中的这一项：{value}",
  storageRefused: "此浏览器不允许本页存储数据。可以继续游玩，但不会存档。",
  storageFull: "浏览器的存储空间已满或被锁定。可以继续游玩，但刚才的内容未能保存。",
  dropHere: "拖入脚本即可观看，拖入 Tiled 地图即可游玩。",
  notPlayable: "{value} 既不是脚本（.scenario），也不是 Tiled 地图（.tmx）。",
  badFile: "{value} 无法运行。",
  failed: "{value} 未通过。",
};

/** @typedef {keyof typeof english} Key */

let shown = english;

/**
 * @param {Key} key
 * @param {string | number} [value]
 */
export function words(key, value = "") {
  return shown[key].replace("{value}", () => String(value));
}

/**
 * Takes the first of these that the page has, or English.
 * @param {(string | null | undefined)[]} names such as "zh" or "en-GB"
 */
export function showLanguage(...names) {
  const name = names.map((each) => each?.toLowerCase().split(/[-_]/)[0]).find((each) => each === "en" || each === "zh");
  shown = name === "zh" ? chinese : english;
  document.documentElement.lang = name ?? "en";
  for (const labelled of document.querySelectorAll("[data-words]")) {
    labelled.textContent = words(/** @type {Key} */ (labelled.getAttribute("data-words")));
  }
}
