/** Above the pegs: the goal, the rule, and the choice of game. */

import { html } from "../browser/dom.js";
import { Stage } from "../browser/stage.js";
import { control, enable, menu, opener, row, say } from "./parts.js";
import { goalSentence } from "./sentences.js";

/** @typedef {import("./view.js").Table} Table */

/** @param {Table} table */
export function heading({ game, words }) {
  const { tr } = words;
  const [goal, rule] = [html("strong"), html("span", { class: "hanoi-quiet" })];
  const picture = new Stage();
  picture.element.classList.add("hanoi-goal-picture");
  picture.element.append(html("span", { class: "hanoi-quiet" }, tr("Goal")));
  const size = menu("disks", [], (disks) => game.begin({ disks: Number(disks) }));

  function title() {
    const { variant, day, seed } = game.state;
    if (day) return tr("Daily challenge, {day}", { day });
    const titles = variant === "classic" ? [] : [game.rules.title];
    return [...titles, ...(seed === null ? [] : [tr("Seed {seed}", { seed })])].join(", ");
  }

  function draw() {
    say(goal, goalSentence(game, words));
    say(rule, [title(), game.rules.rule].filter(Boolean).join(" · "));
    const position = game.state.goal ?? "";
    picture.element.hidden = !position.includes(":");
    if (position.includes(":")) picture.draw({ position });
    if (size.length !== game.rules.most) {
      const sizes = Array.from({ length: game.rules.most }, (_, index) => String(index + 1));
      size.replaceChildren(...sizes.map((text) => html("option", {}, text)));
    }
    if (size.value !== String(game.disks)) size.value = String(game.disks);
  }

  const label = html("label", {}, tr("Disks"), size);
  const element = html("div", { class: "hanoi-heading" }, goal, rule, picture.element, label);
  return { element, draw };
}

/** A panel, shut at first, of other games and of the keys. @param {Table} table */
export function moreGames({ game, words: { tr }, draw: drawBoard }) {
  const titles = Object.entries(game.variants).map(
    ([name, { title }]) => /** @type {[string, string]} */ ([name, title]),
  );
  const variant = menu("variant", titles, (variant) => game.begin({ variant }));
  const seed = html("input", { type: "text", size: 8, maxlength: 100, "data-action": "seed" });
  seed.addEventListener("change", () => game.begin({ seed: seed.value.trim() || null }));
  const anySeed = () => String(Math.floor(Math.random() * 90_000) + 10_000);
  const original = control("original", tr("Original puzzle"), () => game.beginOriginal());
  original.hidden = game.original.recall; // no puzzle was set
  const keys = tr(
    "Keys: ← → choose a peg, ↑ lifts, ↓ drops, Esc puts back. A peg's number (1, 2, 3) lifts or drops there. Page Up undoes, Page Down redoes.",
  );
  const element = html(
    "div",
    { class: "hanoi-panel" },
    row(
      html("label", {}, tr("Variant"), variant),
      original,
      control("usual", tr("Usual start"), () => game.begin({ seed: null })),
      control("daily", tr("Daily challenge"), () => game.beginDaily()),
      control("random", tr("Random start"), () => game.begin({ seed: anySeed() })),
      html("label", {}, tr("Seed"), seed),
    ),
    html("div", { class: "hanoi-quiet" }, keys),
  );

  function draw() {
    if (element.hidden) return;
    enable(original, !game.isOriginal(game.state));
    variant.value = game.state.variant;
    if (!seed.matches(":focus")) seed.value = game.state.seed ?? "";
  }

  return { element, draw, keys, opener: opener("more", tr("More"), element, drawBoard) };
}
