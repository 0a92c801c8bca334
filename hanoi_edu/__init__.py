"""Teach and learn recursion with the Tower of Hanoi.

>>> from hanoi_edu import solve
>>> solve(2)
<3 moves: A→B A→C B→C>
"""

from importlib import import_module

TYPE_CHECKING = False  # spares the processes that mark homework from importing `typing`
if TYPE_CHECKING:
    pass

# A name's module loads on first use, so that nobody waits for a library that they do not need.
_HOMES = {
    "HanoiError": "errors",
    "set_language": "locales",
    "Move": "puzzle",
    "Position": "puzzle",
    "solve": "puzzle",
    "min_moves": "puzzle",
    "scramble": "puzzle",
    "daily_challenge": "puzzle",
    "call_tree": "pictures.call_tree",
    "plot_growth": "pictures.growth",
    "check": "checking",
    "check_count": "checking",
    "play": "widgets.board",
    "step_through": "widgets.stepper",
    "make_worksheets": "printing",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'hanoi_edu' has no attribute {name!r}")
    return getattr(import_module(f"hanoi_edu.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
