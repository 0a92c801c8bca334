/** What the four panels have in common. */

import { html } from "../browser/dom.js";

/** A titled box. @param {string} name @param {(Node | string)[]} heading @param {Node[]} body */
export function panel(name, heading, ...body) {
  const head = html("div", { class: "hanoi-panel-head" }, ...heading);
  return html("div", { class: `hanoi-panel hanoi-${name}-panel` }, head, ...body);
}

/** A panel's title. @param {string} text */
export function title(text) {
  return html("span", { class: "hanoi-panel-title" }, text);
}

/**
 * A box that may scroll, and so must be within the keyboard's reach.
 * @param {string} label @param {Node} content
 */
export function scroller(label, content) {
  const attributes = { class: "hanoi-scroller", role: "group", tabindex: 0, "aria-label": label };
  return html("div", attributes, content);
}

/**
 * Scroll a box, and never the page, until something in it shows.
 * @param {Element} box @param {Element | null} [inner]
 */
export function reveal(box, inner) {
  if (!inner) return;
  const [view, it] = [box.getBoundingClientRect(), inner.getBoundingClientRect()];
  /** @param {number} before @param {number} after */
  const shift = (before, after) => Math.min(before, Math.max(after, 0));
  box.scrollTop += shift(it.top - view.top - 22, it.bottom - view.top - box.clientHeight + 22);
  box.scrollLeft += shift(it.left - view.left - 40, it.right - view.left - box.clientWidth + 40);
}
