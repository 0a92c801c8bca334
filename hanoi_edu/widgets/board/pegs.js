/** The stage, with a button over each peg, and play by mouse and touch. */

import { html, set } from "../browser/dom.js";
import { Stage } from "../browser/stage.js";
import { format, goalsOf, PEGS, topOf } from "./rules.js";
import { pegSentence } from "./sentences.js";

const SHAKE = 12; // pixels that a tap may wander before it is a drag
const QUICK = 260; // milliseconds for a move made by hand

/** @param {import("./view.js").Table} table */
export function pegs({ root, game, hand, player, words }) {
  const { tr } = words;
  const stage = new Stage();
  const buttons = [...PEGS].map((peg) => {
    const element = html("button", { type: "button", tabindex: -1, "data-peg": peg });
    // A screen reader's click comes with no pointer.
    element.addEventListener("click", (event) => event.detail === 0 && hand.liftOrDrop(peg));
    return element;
  });
  const area = html("div", { class: "hanoi-pegs" }, ...buttons);
  stage.element.append(area);
  followPointer(area, stage, hand);
  area.addEventListener("pointerdown", () => {
    root.classList.remove("hanoi-by-keys");
    root.focus({ preventScroll: true });
  });
  area.addEventListener("mousedown", (event) => event.preventDefault()); // the focus stays there

  function goalNotes() {
    if (game.state.goal?.includes(":")) return null;
    const [goal] = goalsOf(game.rules, game.state.goal, 1);
    return Object.fromEntries(goal.map((stack, i) => [PEGS[i], stack.length ? tr("Goal") : ""]));
  }

  function draw() {
    const { position } = game.step;
    const { holding, over, at, refused } = hand;
    const route = refused?.rule === "empty-peg" ? undefined : (refused?.route ?? hand.hinted);
    const blocking = refused?.rule === "on-smaller" ? topOf(position, refused.route[1]) : null;
    stage.draw(
      {
        position: format(position),
        lifted: holding ? { peg: holding, over, at } : null,
        move: route ? [route[0], route[1]] : null,
        illegal: Boolean(refused),
        marked: blocking?.size,
        notes: goalNotes(),
      },
      player.moving ? player.pace * 0.85 : holding ? QUICK / 2 : QUICK,
    );
    buttons.forEach((element, index) => {
      const stack = position[index];
      set(element, {
        hidden: !stack,
        "aria-label": stack && pegSentence(position, PEGS[index], words),
        "data-chosen": PEGS[index] === over,
        "data-empty": !stack?.length,
      });
    });
  }

  const element = html("div", { class: "hanoi-stage-room" }, stage.element);
  return { element, draw, dispose: () => stage.dispose() };
}

/**
 * Pressing a peg lifts or drops at once, so that quick fingers may overlap. A press that goes on to
 * move is a drag, and drops where it ends.
 * @param {HTMLElement} area @param {Stage} stage @param {import("./hand.js").Hand} hand
 */
function followPointer(area, stage, hand) {
  /** @type {{down: PointerEvent, again: boolean, dragging: boolean} | null} */
  let press = null;
  /** @param {PointerEvent} event */
  const pressOf = (event) =>
    hand.holding && event.pointerId === press?.down.pointerId ? press : null;

  area.addEventListener("pointerdown", (down) => {
    if (down.button !== 0) return;
    const { peg } = stage.locate(down);
    const again = hand.holding === peg && !hand.offered;
    if (!again) hand.liftOrDrop(peg);
    press = hand.holding ? { down, again, dragging: false } : null;
    if (press && down.isTrusted) area.setPointerCapture(down.pointerId);
  });
  area.addEventListener("pointermove", (event) => {
    const held = pressOf(event);
    if (!held) return;
    const { clientX, clientY } = held.down;
    held.dragging ||= Math.hypot(event.clientX - clientX, event.clientY - clientY) > SHAKE;
    const { peg, x, y } = stage.locate(event);
    if (held.dragging) hand.reach(peg, { x, y });
  });
  area.addEventListener("pointerup", (event) => {
    const held = pressOf(event);
    if (!held) return;
    press = null;
    const { peg } = stage.locate(event);
    if (held.dragging || held.again) hand.drop(peg);
  });
  area.addEventListener("pointercancel", (event) => {
    if (pressOf(event)) hand.putBack();
    press = null;
  });
}
