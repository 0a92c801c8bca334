"""Judge a learner's function, and name the likely mistake."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hanoi_edu.checking.counting import check_count
    from hanoi_edu.checking.judging import check

__all__ = ["check", "check_count"]


def __getattr__(name: str) -> object:
    """The judges load on first use: showing a card or a table of marks needs neither."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(
        import_module(f"{__name__}.{'judging' if name == 'check' else 'counting'}"), name
    )
