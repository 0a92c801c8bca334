"""The result for an exercise that still has a blank in it."""

from collections.abc import Callable

from hanoi_edu.advice.slips import blank_left
from hanoi_edu.checking.result import Result
from hanoi_edu.locales import tr
from hanoi_edu.running.blanks import first_blank, is_untouched
from hanoi_edu.running.functions import reachable, read_function
from hanoi_edu.running.source import Place


def unfilled(function: Callable[..., object]) -> Result | None:
    codes = [x.__code__ for x in reachable(read_function(function))]
    untouched = list(filter(is_untouched, codes))
    if untouched and (untouched[0] is codes[0] or first_blank(codes[0])):
        what = tr("Write your code in {name}, then run the cell again.", name=untouched[0].co_name)
        return Result("no-moves", what, mistake="not-started")
    for code in codes:
        if line := first_blank(code):
            return Result(
                "no-moves", blank_left(line), mistake="blank-left", code=Place(code, line).quoted
            )
    return None
