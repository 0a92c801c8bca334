/** Focus mode: only the goal and the pegs, as large as the window allows. */

import { set } from "../browser/dom.js";
import { control, say } from "./parts.js";

/** @param {import("./view.js").Table} table */
export function focusMode({ root, words: { tr } }) {
  const isOn = () => root.classList.contains("hanoi-focus");
  const element = control("focus", tr("Focus mode"), () => turn(!isOn()));
  root.addEventListener("fullscreenchange", () => document.fullscreenElement || turn(false));

  /** @param {boolean} on */
  function turn(on) {
    if (on === isOn()) return;
    // The board leaves the page's flow, and what is around it must not move.
    const host = /** @type {HTMLElement} */ (root.parentElement);
    host.style.minHeight = on ? `${root.offsetHeight}px` : "";
    root.classList.toggle("hanoi-focus", on);
    say(element, on ? tr("Leave focus mode") : tr("Focus mode"));
    if (on) rise();
    else sink();
    root.focus({ preventScroll: true });
  }

  /** A popover gets above the notebook and keeps Esc for the game. Only a frame needs more. */
  function rise() {
    if (window.top !== window && document.fullscreenEnabled) {
      root.requestFullscreen().catch(() => {}); // if refused, the board still fills its frame
    } else {
      set(root, { popover: "manual" });
      root.showPopover?.();
    }
  }

  function sink() {
    set(root, { popover: null });
    if (document.fullscreenElement === root) document.exitFullscreen();
  }

  return { element, leave: () => turn(false) };
}
