"""The board as one HTML file, which needs no Python and no network."""

import json
import os
from html import escape
from pathlib import Path
from urllib.parse import quote

from hanoi_edu.errors import HanoiError
from hanoi_edu.files import write_whole
from hanoi_edu.locales import get_language, tr
from hanoi_edu.pictures.board import board_svg
from hanoi_edu.pictures.look import LOOK
from hanoi_edu.widgets.assets import script
from hanoi_edu.widgets.board.game import Game
from hanoi_edu.widgets.board.supplies import FOLDER, board_setup, board_style

DEFAULT_NAME = "hanoi.html"
_HEIGHT, _TALL_HEIGHT = 640, 710  # pixels that the board needs on a phone
_SIGNATURE = '<meta name="generator" content="hanoi-edu embed">'


def page(game: Game, helpers: bool = True) -> str:
    """A whole page. The script puts the board in the place of the still picture."""
    given = json.dumps(
        {**board_setup(), "game": game._asdict(), "helpers": helpers}, ensure_ascii=False
    )
    still = "" if game.day else board_svg(game.puzzle.start)  # tomorrow's challenge is another
    return f"""<!doctype html>
<html lang="{get_language()}">
<head>
<meta charset="utf-8">
{_SIGNATURE}
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{escape(tr("Tower of Hanoi"))}</title>
<style>
body {{ max-width: 868px; margin: 0 auto; padding: 4px; box-sizing: border-box; }}
.hanoi-dark {{ background: {LOOK["dark"]["paper"]}; }}
{board_style()}
</style>
</head>
<body>
<main data-hanoi-game="{escape(given)}">
<div class="hanoi">
{still}
<p>{escape(tr("To play, open this page in a recent browser with JavaScript switched on."))}</p>
</div>
</main>
<script type="module">
{script(FOLDER / "page.js")}
</script>
</body>
</html>
"""


def write_page(game: Game, out: Path | str, helpers: bool = True) -> Path:
    """Write the page, to a file or into a folder. Only an earlier board is ever replaced."""
    names_folder = str(out).endswith(("/", os.sep))
    try:
        path = Path(out, DEFAULT_NAME) if names_folder or Path(out).is_dir() else Path(out)
        if path.is_file() and not _is_replaceable(path):
            raise HanoiError(
                tr(
                    "{path} exists and is not a board, so it was left alone. "
                    "Choose another name with --out.",
                    path=path,
                )
            )
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, page(game, helpers).encode())
    except OSError as error:
        raise HanoiError(
            tr(
                "The board could not be written to {path}: {reason}. "
                "Choose another place with --out.",
                path=out,
                reason=error.strerror,
            )
        ) from None
    return path


def iframe(path: Path, game: Game | None = None) -> str:
    """The HTML that shows the file in a page that lies beside it."""
    address, title = quote(path.name, errors="replace"), escape(tr("Tower of Hanoi"))
    height = _TALL_HEIGHT if game and _is_tall(game) else _HEIGHT
    return (
        f'<iframe src="{address}" title="{title}" '
        f'width="100%" height="{height}" style="border:0" allowfullscreen></iframe>'
    )


def _is_tall(game: Game) -> bool:
    """Whether a puzzle needs more height, as in widgets/board/view.js."""
    return game.puzzle.start.disks > 7 or ":" in (game.goal or "")


def _is_replaceable(path: Path) -> bool:
    with path.open("rb") as file:
        opening = file.read(200)
    return not opening or _SIGNATURE.encode() in opening
