/** The replay widget: a board, the moves around the present one, and a table or a counter. */

import { button, html, set } from "../browser/dom.js";
import { shareKeys } from "../browser/keys.js";
import { Stage } from "../browser/stage.js";
import { translator } from "../browser/words.js";
import { moveAt, positionAfter, total } from "./bits.js";

/** @typedef {import("../browser/words.js").Words} Words */

const BEAT = 700; // milliseconds between moves
const LISTED = 7; // moves in view
const SIZES = 64;

/**
 * @type {import("@anywidget/types").Render<
 *   {disks: number, _beside: string, _words: import("../browser/words.js").Catalogue}>}
 */
function render({ model, el }) {
  const words = translator(model.get("_words"));
  const { tr, language } = words;
  const stage = new Stage();
  let made = 0n;
  let timer = 0;
  const last = () => total(model.get("disks"));

  /** @param {bigint} k */
  function go(k) {
    const disks = model.get("disks");
    made = k < 0n ? 0n : k;
    if (made >= last()) {
      made = last();
      pause();
    }
    const position = positionAfter(disks, made);
    stage.draw({ position }, BEAT * 0.8);
    set(root, { "data-position": position });
    status.textContent = tr("Move {move} of {total}", {
      move: made.toLocaleString(language),
      total: last().toLocaleString(language),
    });
    list.replaceChildren(...nearbyMoves(disks, made, words));
    beside.show(disks, made);
  }

  /** @param {bigint} k */
  function jump(k) {
    pause();
    go(k);
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
    player.textContent = tr("Play");
    set(status, { "aria-live": "polite" });
  }

  function playOrPause() {
    if (timer) return pause();
    player.textContent = tr("Pause");
    set(status, { "aria-live": "off" });
    timer = setInterval(() => (root.isConnected ? go(made + 1n) : pause()), BEAT);
    go(made === last() ? 0n : made + 1n);
  }

  /** @param {number} disks */
  function open(disks) {
    model.set("disks", disks);
    model.save_changes();
  }

  const beside = model.get("_beside") === "table" ? table(open, words) : counter(words);
  const player = button("", playOrPause, { class: "hanoi-primary" });
  const status = html("p", { class: "hanoi-replay-status" });
  const list = html("ul", { class: "hanoi-replay-moves" });
  const number = html("input", { inputmode: "numeric", maxlength: 30, size: 8 });
  number.addEventListener("input", () => {
    const digits = number.value.normalize("NFKC").replace(/[,\s]/g, "");
    set(number, { "aria-invalid": String(!/^\d*$/.test(digits)) });
    if (/^\d+$/.test(digits)) jump(BigInt(digits));
  });
  const controls = html(
    "div",
    { class: "hanoi-replay-controls" },
    button(tr("To the start"), () => jump(0n)),
    button(tr("Previous move"), () => jump(made - 1n)),
    player,
    button(tr("Next move"), () => jump(made + 1n)),
    html("label", {}, tr("Go to move"), " ", number),
  );
  const root = html(
    "div",
    { class: "hanoi hanoi-replay", lang: language },
    beside.element,
    html("div", { class: "hanoi-replay-board" }, stage.element, status, controls, list),
  );
  shareKeys(root);
  const restart = () => jump(0n);
  model.on("change:disks", restart);
  el.append(root);
  restart();
  return () => {
    pause();
    stage.dispose();
    model.off("change:disks", restart);
  };
}

/** @param {number} disks @param {bigint} made @param {Words} words */
function nearbyMoves(disks, made, { tr, language }) {
  const first = made > 3n ? made - 3n : 1n;
  return Array.from({ length: LISTED }, (_, index) => first + BigInt(index))
    .filter((k) => k <= total(disks))
    .map((k) =>
      html(
        "li",
        { "aria-current": k === made && "true" },
        html("span", {}, `${k.toLocaleString(language)}.`),
        html("span", {}, tr("disk {disk}: {source} → {target}", moveAt(disks, k))),
      ),
    );
}

/** @param {(disks: number) => void} open @param {Words} words */
function table(open, { tr, language }) {
  const rows = Array.from({ length: SIZES }, (_, index) => {
    const [disks, moves] = [index + 1, total(index + 1).toLocaleString(language)];
    const label = tr("Disks: {disks}. Moves: {moves}.", { disks, moves });
    const row = button("", () => open(disks), { "aria-label": label });
    row.append(html("b", {}, String(disks)), html("span", {}, moves));
    return row;
  });
  const heading = html("p", {}, html("b", {}, tr("Disks")), html("b", {}, tr("Fewest moves")));
  return {
    element: html("div", { class: "hanoi-replay-table" }, heading, html("div", {}, ...rows)),
    /** @param {number} disks */
    show(disks) {
      rows.forEach((row, index) => {
        set(row, { "aria-pressed": String(index + 1 === disks) });
      });
    },
  };
}

/** @param {Words} words */
function counter({ tr }) {
  const bits = html("div", { class: "hanoi-replay-bits" });
  const sentence = html("p");
  const heading = html("b", {}, tr("The move's number in binary"));
  return {
    element: html("div", { class: "hanoi-replay-counter" }, heading, bits, sentence),
    /** @param {number} disks @param {bigint} made */
    show(disks, made) {
      const disk = made ? moveAt(disks, made).disk : 0;
      bits.replaceChildren(
        ...[...made.toString(2).padStart(disks, "0")].map((bit, index) =>
          html(
            "div",
            { "aria-current": disks - index === disk && "true" },
            html("b", {}, bit),
            html("small", {}, tr("disk {disk}", { disk: disks - index })),
          ),
        ),
      );
      sentence.textContent = disk
        ? tr("The lowest 1 is in place {disk} from the right, so disk {disk} moved.", { disk })
        : tr("No move has been made yet.");
    },
  };
}

export default { render };
