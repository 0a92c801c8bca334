/** Code inside sentences, and the labels of the three steps. */

import { html } from "../browser/dom.js";

// A noncharacter, which no repr holds. It survives translation because it travels in a blank.
const MARK = "\uffff";

/** Mark text, cut to a length, to be set as code by `rich`. @param {string} text */
export function code(text, most = 44) {
  return MARK + clipped(text, most) + MARK;
}

/** @param {string} text @param {number} most */
export function clipped(text, most) {
  const letters = [...text];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
}

/** A sentence as nodes. @param {string} sentence */
export function rich(sentence) {
  return sentence.split(MARK).map((text, index) => (index % 2 ? html("code", {}, text) : text));
}

/** @param {import("./run.js").Run} run @param {import("./run.js").Subgoal} subgoal */
export function chip(run, subgoal) {
  const label = run.recording.subgoals[subgoal];
  return html("span", { class: "hanoi-chip", "data-subgoal": subgoal }, label);
}
