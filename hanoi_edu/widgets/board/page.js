/** The board on a page of its own, with no Python behind it. See classroom/embed.py. */

import { translator } from "../browser/words.js";
import { Game } from "./game.js";
import { resume } from "./resume.js";
import { showBoard } from "./view.js";

const dark = matchMedia("(prefers-color-scheme: dark)");
const followTheme = () => document.documentElement.classList.toggle("hanoi-dark", dark.matches);
dark.addEventListener("change", followTheme);
followTheme();

for (const [place, host] of document.querySelectorAll("[data-hanoi-game]").entries()) {
  const given = JSON.parse(host.getAttribute("data-hanoi-game") ?? "");
  const game = new Game(given.variants, given.game);
  if (game.state.day) {
    game.beginDaily(); // of the day when the page is opened, not when it was written
    game.original = game.state;
  }
  game.adjust({ helpers: given.helpers });
  resume(game, place);
  showBoard(host, game, translator(given.catalogue));
}
