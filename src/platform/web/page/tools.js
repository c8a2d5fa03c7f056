// The buttons in the corner, for keyboards that hide the function keys. They show while the mouse moves.
import { element } from "./elements.js";
import { pressKey } from "./keys.js";

const shownFor = 3000;

export function showTools() {
  const tools = element("tools", HTMLElement);
  let timer = 0;
  const show = () => {
    tools.classList.add("shown");
    clearTimeout(timer);
    timer = setTimeout(() => tools.classList.remove("shown"), shownFor);
  };
  addEventListener("pointermove", show);
  tools.addEventListener("mousedown", (event) => event.preventDefault()); // the keys stay with the game
  element("inspector", HTMLButtonElement).addEventListener("click", () => pressKey("F1"));
  element("fullscreen", HTMLButtonElement).addEventListener("click", () => pressKey("F11"));
  element("fullscreen", HTMLButtonElement).hidden = !document.fullscreenEnabled;
  tools.hidden = false;
  show();
}
