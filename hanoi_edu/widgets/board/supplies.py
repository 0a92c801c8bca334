"""What the board's JavaScript is given, in a notebook and in an embedded page alike."""

from pathlib import Path

from hanoi_edu.locales import browser_catalogue, tr
from hanoi_edu.puzzle import VARIANTS
from hanoi_edu.widgets.assets import style
from hanoi_edu.widgets.board.game import most_disks

FOLDER = Path(__file__).parent


def board_style() -> str:
    return style(FOLDER.parent / "browser" / "stage.css", FOLDER / "board.css")


def board_setup() -> dict[str, object]:
    """The variants, as data, and the board's sentences, in the current language."""
    variants = {
        name: {
            "title": tr(variant.title),
            "rule": tr(variant.rule),
            "pegs": variant.pegs,
            "routes": variant.routes,
            "start": variant.start_layout,
            "goals": variant.goal_layouts,
            "most": most_disks(variant),
            "searched": variant.search_limit is not None,
        }
        for name, variant in VARIANTS.items()
    }
    return {"variants": variants, "catalogue": browser_catalogue("widgets.board")}
