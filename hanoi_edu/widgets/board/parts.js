/** Small pieces that the board's panels are made of. */

import { button, html, set } from "../browser/dom.js";

/** Change an element's text, sparing the page and screen readers if it is the same. @param {Element} element @param {string} text */
export function say(element, text) {
  const node = element.firstChild ?? element.appendChild(new Text());
  if (node.nodeValue !== text) node.nodeValue = text;
}

/**
 * A button that `enable` can grey out without taking the focus from it.
 * @param {string} name @param {string} label @param {() => void} action
 */
export function control(name, label, action) {
  const element = button(label, () => element.hasAttribute("aria-disabled") || action());
  set(element, { "data-action": name });
  return element;
}

/** @param {Element} element @param {boolean} enabled */
export function enable(element, enabled) {
  set(element, { "aria-disabled": !enabled && "true" });
}

/**
 * @param {string} name @param {[string | number, string][]} options  each value, with its text
 * @param {(value: string) => void} chosen
 */
export function menu(name, options, chosen) {
  const items = options.map(([value, text]) => html("option", { value }, text));
  const element = html("select", { "data-action": name }, ...items);
  element.addEventListener("change", () => chosen(element.value));
  return element;
}

/** @param {(Node | string)[]} children */
export function row(...children) {
  return html("div", { class: "hanoi-row" }, ...children);
}

/** A button that opens and shuts a panel. @param {string} name @param {string} label @param {HTMLElement} panel @param {() => void} changed */
export function opener(name, label, panel, changed) {
  const element = control(name, label, () => {
    panel.hidden = !panel.hidden;
    set(element, { "aria-expanded": String(!panel.hidden) });
    changed();
  });
  panel.hidden = true;
  set(element, { "aria-expanded": "false" });
  return element;
}
