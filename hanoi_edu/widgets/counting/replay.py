"""Replay the solution for any size up to 64. The browser reads each move off its number's bits."""

from pathlib import Path

import traitlets

from hanoi_edu.locales import browser_catalogue, tr
from hanoi_edu.pictures.board import board_svg
from hanoi_edu.puzzle import min_moves, read_count, tower
from hanoi_edu.widgets.assets import script, style
from hanoi_edu.widgets.widget import Widget

MAX_REPLAYED = 64
MAX_BITS = 16
_HERE = Path(__file__).parent


def count_table(disks: int = 3) -> "Replay":
    """A table of the counts for 1 to 64 disks. Choose a row to open its moves and replay them."""
    return Replay(disks=read_count(disks, 1, MAX_REPLAYED), _beside="table")


def binary_counter(disks: int = 4) -> "Replay":
    """The board beside the move's number in binary, whose lowest 1 bit names the moving disk."""
    return Replay(disks=read_count(disks, 1, MAX_BITS), _beside="bits")


class Replay(Widget):
    """`disks` is the size that is open."""

    _esm = script(_HERE / "replay.js")
    _css = style(_HERE.parent / "browser" / "stage.css", _HERE / "replay.css")
    _beside = traitlets.Unicode().tag(sync=True)
    _words = traitlets.Dict().tag(sync=True)
    disks = traitlets.Int(3).tag(sync=True)

    @traitlets.default("_words")
    def _default_words(self) -> dict[str, object]:
        return browser_catalogue("widgets.counting")

    @traitlets.validate("disks")
    def _checked_disks(self, proposal: dict[str, object]) -> int:
        return read_count(
            proposal["value"], 1, MAX_BITS if self._beside == "bits" else MAX_REPLAYED
        )

    def _still(self) -> dict[str, str]:
        return {"image/svg+xml": board_svg(tower(self.disks))}

    def __repr__(self) -> str:
        moves = min_moves(self.disks)
        return (
            "<"
            + tr("Replay. Disks: {disks}. Moves: {moves:,}.", disks=self.disks, moves=moves)
            + ">"
        )
