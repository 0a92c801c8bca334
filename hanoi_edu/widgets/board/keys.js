/** Play by keyboard. */

import { letterOf, shareKeys } from "../browser/keys.js";

/** @param {import("./view.js").Table} table @param {() => void} leaveFocusMode */
export function followKeys({ root, game, hand }, leaveFocusMode) {
  /** @param {number} steps */
  const walk = (steps) => {
    const { pegs } = game.rules;
    hand.reach(pegs[pegs.indexOf(hand.over) + steps] ?? hand.over);
  };
  const undo = () => game.jump(game.state.at - 1);
  const redo = () => game.jump(game.state.at + 1);
  const act = () => hand.liftOrDrop(hand.over);

  /** @type {Record<string, () => void>} */
  const actions = {
    ArrowLeft: () => walk(-1),
    ArrowRight: () => walk(1),
    ArrowUp: () => hand.lift(hand.over),
    ArrowDown: () => hand.drop(hand.over),
    PageUp: undo,
    PageDown: redo,
  };

  /** What a key does, unless the control that has the focus needs it. @param {KeyboardEvent} event */
  function actionOf(event) {
    const { key, target, altKey, ctrlKey, metaKey, shiftKey, repeat } = event;
    const control = /** @type {Element} */ (target);
    if (control.closest("select")) return undefined;
    if (key === "Escape") return hand.holding ? () => hand.putBack() : leaveFocusMode;
    if (altKey || control.matches("input:not([type=range])")) return undefined;
    if (ctrlKey || metaKey) return { z: shiftKey ? redo : undo, y: redo }[letterOf(event)];
    const once = (/** @type {() => void} */ action) => (repeat ? () => {} : action);
    const peg = /^[1-4]$/.test(key) && game.rules.pegs[Number(key) - 1];
    if (peg) return once(() => hand.liftOrDrop(peg));
    if (key === "Enter" || key === " ") return control === root ? once(act) : undefined;
    return control.matches("input") ? undefined : actions[key];
  }

  root.addEventListener("keydown", (event) => {
    const action = actionOf(event);
    if (!action) return;
    event.preventDefault();
    root.classList.add("hanoi-by-keys");
    root.focus({ preventScroll: true });
    action();
  });
  shareKeys(root);
}
