/** Pegs and disks that move. The stage knows no rules: it draws whatever scene it is given. */

import look from "../../pictures/look.json" with { type: "json" };
import { html, set, svg } from "./dom.js";
import { Glider } from "./glider.js";

/**
 * @typedef {import("./glider.js").Point} Point
 * @typedef {{name: string, shape: SVGGElement, glider: Glider}} Piece
 * @typedef {object} Scene
 * @property {string} position  as it is printed, such as "A:3,1 B:2 C:"
 * @property {{peg: string, over?: string, at?: Point} | null} [lifted]
 *   hold this peg's top disk in the air: above it, above another peg, or at a point
 * @property {[string, string] | null} [move]  an arrow from one peg to another
 * @property {boolean} [illegal]  cross the arrow out
 * @property {number | null} [marked]  a disk to outline
 * @property {number | null} [inPlay]  disks larger than this fade into the floor
 * @property {Record<string, string> | null} [notes]  a word under each peg, such as its role
 */

const SIZES = look.board;
const TOP = 56; // room above the pegs, for a lifted disk or an arrow

export class Stage {
  element = html("div", { class: "hanoi-stage" });
  #layout = "";
  #pegs = "";
  #thickness = 0;
  #floor = 0;
  /** @type {Piece[][]} */
  #stacks = [];
  /** @type {SVGTextElement[]} */
  #notes = [];
  #picture = svg("svg", { role: "img" });
  #arrow = svg("g", { class: "hanoi-arrow" });
  #disks = svg("g");

  /**
   * Show a scene. If at most one disk has changed peg, it travels there in `duration`
   * milliseconds, from wherever it is now. Any other change shows at once.
   * @param {Scene} scene
   */
  draw(scene, duration = 0) {
    const written = scene.position.split(" ").map((part) => part.split(":"));
    const names = written.map(([, disks]) => (disks ? disks.split(",") : []));
    const pegs = written.map(([peg]) => peg).join("");
    const layout = `${pegs} ${names.flat().sort()} ${Boolean(scene.notes)}`;
    const rebuilt = layout !== this.#layout;
    if (rebuilt) this.#build(pegs, names, Boolean(scene.notes));
    this.#layout = layout;
    const jumped = this.#restack(names) > 1 || rebuilt;
    this.#place(scene, jumped ? 0 : duration);
    this.#drawArrow(scene);
    this.#notes.forEach((note, index) => {
      const text = scene.notes?.[pegs[index]] ?? "";
      if (note.textContent !== text) note.textContent = text;
    });
    set(this.#picture, { "aria-label": scene.position });
  }

  /**
   * Where a pointer is on the stage, and the peg nearest to it.
   * @param {{clientX: number, clientY: number}} event
   */
  locate({ clientX, clientY }) {
    const box = this.#picture.getBoundingClientRect();
    const span = SIZES.pegSpacing * this.#pegs.length;
    const scale = span / box.width;
    const x = Math.min(Math.max((clientX - box.left) * scale, 0), span - 1);
    const y = Math.min(Math.max((clientY - box.top) * scale, 0), this.#floor);
    return { x, y, peg: this.#pegs[Math.floor(x / SIZES.pegSpacing)] };
  }

  dispose() {
    for (const piece of this.#stacks.flat()) piece.glider.stop();
  }

  /** @param {string} pegs @param {string[][]} names @param {boolean} withNotes */
  #build(pegs, names, withNotes) {
    this.dispose();
    const count = Math.max(names.flat().length, 2);
    const largest = Math.max(...names.flat().map((name) => Number.parseInt(name, 10)));
    const thickness = Math.min(SIZES.diskHeight, SIZES.tallestStack / count);
    const floor = TOP + (count + 0.6) * thickness;
    const [span, height] = [SIZES.pegSpacing * pegs.length, floor + (withNotes ? 66 : 42)];
    [this.#pegs, this.#thickness, this.#floor] = [pegs, thickness, floor];
    const centres = [...pegs].map((peg) => this.#centre(peg));
    this.#stacks = names.map((stack) => stack.map((name) => piece(name, largest, thickness)));
    this.#notes = centres.map((x) => svg("text", { x, y: floor + 56, class: "hanoi-peg-note" }));
    this.#disks.replaceChildren(...this.#stacks.flat().map(({ shape }) => shape));
    this.#picture.replaceChildren(
      ...centres.map((x) => wood(x, TOP, SIZES.pegWidth, floor - TOP + 4)),
      wood(span / 2, floor, span - 12, SIZES.baseHeight),
      ...centres.map((x, i) => svg("text", { x, y: floor + 33, class: "hanoi-peg-name" }, pegs[i])),
      ...this.#notes,
      this.#arrow,
      this.#disks,
    );
    set(this.#picture, { viewBox: `0 0 ${span} ${height}` });
    this.element.style.setProperty("--hanoi-aspect", String(span / height));
    this.element.prepend(this.#picture);
  }

  /**
   * Deal the pieces out to match these stacks, and tell how many had to change place.
   * @param {string[][]} names
   */
  #restack(names) {
    const loose = this.#stacks.flatMap((stack, peg) => {
      const differing = stack.findIndex(({ name }, level) => name !== names[peg][level]);
      return differing < 0 ? [] : stack.splice(differing);
    });
    const count = loose.length;
    if (count === 1) this.#bringToFront(loose[0].shape);
    this.#stacks.forEach((stack, peg) => {
      for (const wanted of names[peg].slice(stack.length)) {
        const found = loose.findIndex(({ name }) => name === wanted);
        stack.push(...loose.splice(found, 1));
      }
    });
    return count;
  }

  /** @param {Scene} scene @param {number} duration */
  #place({ lifted, marked, inPlay }, duration) {
    const sky = TOP - this.#thickness / 2 - 8;
    this.#stacks.forEach((stack, index) => {
      const peg = this.#pegs[index];
      stack.forEach(({ name, shape, glider }, level) => {
        const held = lifted?.peg === peg && level === stack.length - 1;
        const size = Number.parseInt(name, 10);
        shape.classList.toggle("hanoi-held", held);
        shape.classList.toggle("hanoi-marked", size === marked);
        shape.classList.toggle("hanoi-faded", size > (inPlay ?? size));
        const rest = { x: this.#centre(peg), y: this.#floor - (level + 0.5) * this.#thickness };
        if (!held) glider.go(rest, sky, duration);
        else if (lifted.at) glider.go(lifted.at, sky, 0);
        else glider.go({ x: this.#centre(lifted.over ?? peg), y: sky }, sky, duration);
        if (held) this.#bringToFront(shape);
      });
    });
  }

  /** @param {Scene} scene */
  #drawArrow({ move, illegal }) {
    this.#arrow.replaceChildren();
    if (!move || ![...move].every((peg) => peg.length === 1 && this.#pegs.includes(peg))) return;
    const [start, end] = move.map((peg) => this.#centre(peg));
    const [high, low, middle] = [TOP - 36, TOP - 6, (start + end) / 2];
    const rise = `C${start} ${high - 4} ${start} ${high} ${middle} ${high}`;
    this.#arrow.classList.toggle("hanoi-illegal", Boolean(illegal));
    this.#arrow.append(
      svg("path", { d: `M${start} ${low - 5} ${rise} S${end} ${high - 4} ${end} ${low - 8}` }),
      svg("polygon", { points: `${end},${low + 2} ${end - 9},${low - 13} ${end + 9},${low - 13}` }),
    );
    if (!illegal) return;
    this.#arrow.append(
      svg("circle", { cx: middle, cy: high, r: 17 }),
      svg("path", { d: `M${middle - 10} ${high - 10} l20 20 m0 -20 l-20 20` }),
    );
  }

  /** @param {Element} shape */
  #bringToFront(shape) {
    if (shape.nextSibling) this.#disks.append(shape);
  }

  /** @param {string} peg */
  #centre(peg) {
    return SIZES.pegSpacing * (this.#pegs.indexOf(peg) + 0.5);
  }
}

/** @param {number} centre @param {number} y @param {number} width @param {number} height */
function wood(centre, y, width, height) {
  return svg("rect", { x: centre - width / 2, y, width, height, rx: 4, class: "hanoi-wood" });
}

/**
 * A disk drawn around its own centre, as wide and as coloured as in pictures/look.py.
 * @param {string} name @param {number} largest @param {number} thickness
 * @returns {Piece}
 */
function piece(name, largest, thickness) {
  const size = Number.parseInt(name, 10);
  const room = SIZES.widestDisk - SIZES.narrowestDisk;
  const step = Math.min(SIZES.diskStep, room / Math.max(largest - 1, 1));
  const [width, height] = [SIZES.narrowestDisk + (size - 1) * step, thickness - 1.2];
  const pairs = /** @type {Record<string, string>} */ (look.pairs);
  const fill = pairs[name.slice(-1)] ?? look.disks[(size - 1) % look.disks.length];
  const rx = Math.min(SIZES.diskRadius, thickness / 2);
  const ink = look.diskInk;
  const shape = svg(
    "g",
    { class: "hanoi-disk", "data-disk": name },
    svg("rect", { x: -width / 2, y: -height / 2, width, height, rx, fill, stroke: ink }),
    svg("text", { y: thickness * 0.26, "font-size": thickness * 0.72, fill: ink }, name),
  );
  return { name, shape, glider: new Glider(shape) };
}
