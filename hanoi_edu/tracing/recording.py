"""Record a run to be shown: once and as called, with a board only where one belongs."""

import inspect
from collections.abc import Callable
from functools import partial
from numbers import Number
from typing import Any

from hanoi_edu.errors import HanoiError, shown
from hanoi_edu.locales import tr
from hanoi_edu.puzzle import read_count
from hanoi_edu.running import run
from hanoi_edu.running.functions import read_function, signature_of
from hanoi_edu.running.state import clear_caches, variables_of
from hanoi_edu.running.values import brief
from hanoi_edu.trace import Trace
from hanoi_edu.tracing import guessing
from hanoi_edu.tracing.showing import shown_run
from hanoi_edu.tracing.trial import Trial

MAX_DISKS = 10
USUAL_DISKS = 3


def record(
    function: Callable[..., object],
    /,
    *arguments: Any,
    show_board: bool | None = None,
    **keywords: Any,
) -> Trace:
    """Run a function and keep every step. One that needs pegs too may be given only its size.

    >>> from hanoi_edu.tracing.textbook import hanoi
    >>> record(hanoi, 1).moves, record(hanoi, 1, "B", "A", "C").moves
    ([Move(disk=1, source='A', target='C')], [Move(disk=1, source='B', target='A')])
    """
    signature = signature_of(function)
    if show_board not in (None, True, False):
        raise not_a_switch("show_board", show_board)
    is_asked = "disks" in keywords and "disks" not in signature.parameters
    if is_asked:
        size = keywords.pop("disks")
        is_whole = bool(arguments) and _fit(signature, arguments, keywords)  # it knows its size
        arguments = arguments if is_whole else (size, *arguments)
    _refuse_unknown(read_function(function).__name__, signature, keywords)
    wants_board = is_asked or show_board is True
    is_size_alone = is_asked and len(arguments) + len(keywords) == 1
    if _fit(signature, arguments, keywords) and not is_size_alone:
        return _as_called(function, arguments, keywords, show_board, wants_board)
    trial = _from_a_size(function, [*arguments, *keywords.values()], wants_board)
    attempt = trial.attempts[-1]
    return _shown(attempt.trace, attempt.account, trial, show_board)


def _as_called(
    function: Callable[..., object],
    arguments: tuple[Any, ...],
    keywords: dict[str, Any],
    show_board: bool | None,
    wants_board: bool,
) -> Trace:
    own = read_function(function)
    typed = [*map(brief, arguments), *(f"{name}={brief(x)}" for name, x in keywords.items())]
    account = tr("It was run as {call}.", call=f"{own.__name__}({', '.join(typed)})")
    onlooker = None if show_board is False else guessing.Onlooker(function, arguments, keywords)
    variables, namespace = variables_of(function)
    clear_caches(variables)
    trace = run(partial(function, *arguments, **keywords), namespace, "steps", observer=onlooker)
    trial = onlooker.puzzle_in(trace, wants_board) if onlooker else None
    return _shown(trace, account, trial, show_board)


def not_a_switch(name: str, value: object) -> HanoiError:
    return HanoiError(
        tr("Write {name}=True or {name}=False, not {given}.", name=name, given=shown(value))
    )


def _refuse_unknown(name: str, signature: inspect.Signature, keywords: dict[str, Any]) -> None:
    takes_any = any(x.kind is x.VAR_KEYWORD for x in signature.parameters.values())
    if not takes_any and (unknown := sorted(keywords.keys() - signature.parameters.keys())):
        raise HanoiError(tr("{name} has no parameter called {given}.", name=name, given=unknown[0]))


def _fit(
    signature: inspect.Signature, arguments: tuple[Any, ...], keywords: dict[str, Any]
) -> bool:
    try:
        signature.bind(*arguments, **keywords)
    except TypeError:
        return False
    return True


def _from_a_size(function: Callable[..., object], given: list[Any], wants_board: bool) -> Trial:
    """Too few arguments will do if they are a number of disks, for a function that moves them."""
    size = given[0] if given else USUAL_DISKS
    if len(given) <= 1 and (wants_board or isinstance(size, Number | str)):
        finish = guessing.prepare_to_show(function, wants_board)
        if finish:
            return finish(read_count(size, most=MAX_DISKS))
    parameters = ", ".join(signature_of(function).parameters)
    raise HanoiError(
        tr(
            "{call} needs a value for each parameter. Give them after the function's name.",
            call=f"{read_function(function).__name__}({parameters})",
        )
    )


def _shown(trace: Trace, account: str, trial: Trial | None, show_board: bool | None) -> Trace:
    """A board on which the moves could not be put would be false, unless it is insisted on."""
    if trial is None or show_board is False:
        return shown_run(trace, account)
    if trial.doubt and not show_board:
        return shown_run(trace, f"{account} {tr('There is no board.')} {trial.doubt}")
    read_count(trial.attempts[-1].disks, most=MAX_DISKS)
    return shown_run(trace, " ".join(filter(None, (account, trial.account, trial.doubt))), trial)
