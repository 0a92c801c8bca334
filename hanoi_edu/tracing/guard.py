"""Run a learner's code under limits, noting its calls, its output and the changes to its lists."""

import inspect
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dis import opmap, opname
from time import perf_counter, process_time
from types import FrameType
from typing import Any, NoReturn

from hanoi_edu.tracing import run as limits
from hanoi_edu.tracing.code import is_learners, parameter_names
from hanoi_edu.tracing.run import History, Invocation, Moment, Reason, Run, Stop
from hanoi_edu.tracing.surroundings import flush, surroundings
from hanoi_edu.tracing.trace import Step
from hanoi_edu.tracing.values import as_disks, brief, listed, lists_in

MAX_LISTS = 24
_SPIN = bytes([opmap["JUMP_BACKWARD"], 1])  # `while True: pass` jumps to itself, starting no line
_COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")


def watch(
    work: Callable[[], object],
    namespace: dict[str, Any],
    *,
    variables: Mapping[str, object] | None = None,
    typed: str | None = None,
    keep_steps: bool = False,
    max_depth: int = limits.MAX_DEPTH,
    max_steps: int = limits.MAX_STEPS,
) -> Run:
    """Do some work that runs code from a learner's namespace. Only Ctrl-C gets out as an error.

    variables  those whose lists are followed from the start; local ones are found on the way
    typed      what the program gets when it reads input; with None, reading stops it
    """
    watcher = _Watcher(namespace, typed, keep_steps, max_depth, max_steps)
    watcher.find_lists(variables or {})
    with surroundings(watcher, namespace):
        (run,) = _traced(work, watcher)
    return run


def _traced(work: Callable[[], object], watcher: "_Watcher") -> Iterator[Run]:
    """A generator, because each has its own record of the exception being handled.

    Halting code in the middle of an `except:` leaves that record stale, and every later error of
    the caller's would then be shown as caused by the halt.
    """
    before = sys.gettrace()
    try:
        try:
            sys.settrace(watcher.on_call)
            watcher.finish(work())
        finally:
            sys.settrace(before)
    except BaseException as error:
        if isinstance(error, KeyboardInterrupt) and not _was_raised_by_code(error):
            raise
        watcher.failed(error)
    yield watcher.run


class _Halt(BaseException):
    """Unwinds the learner's calls."""


class _Rearm:
    """Python drops a trace function that raises, and with it the frame's `f_trace`.

    Left there, this object puts both back as it is dropped. So the next line raises again, even
    inside `except:` or `finally:`, until no learner's code is left running.
    """

    def __init__(self, watcher: "_Watcher", frame: FrameType) -> None:
        self.watcher, self.frame = watcher, frame

    def __del__(self) -> None:
        sys.settrace(self.watcher.on_call)
        self.frame.f_trace = self.watcher.on_inner_line


class _Watcher:
    def __init__(
        self,
        namespace: dict[str, Any],
        typed: str | None,
        keep_steps: bool,
        max_depth: int,
        max_steps: int,
    ) -> None:
        self.run = Run()
        self.namespace, self.keep_steps = namespace, keep_steps
        self.max_depth, self.steps_left = max_depth, max_steps
        self.typed = None if typed is None else deque(typed.encode().splitlines(keepends=True))
        self.output_left = limits.MAX_OUTPUT
        self.call = self.line = 0
        self.waiting: list[tuple[int, int]] = []  # each caller, and its line
        self.paused: dict[FrameType, int] = {}
        self.seen: set[tuple[int, int]] = set()
        self.first_yield: Moment | None = None
        self.raised: tuple[BaseException | None, Moment] = (None, Moment())
        self.began = self.last_step = perf_counter()
        self.began_working = process_time()

    def now(self) -> Moment:
        return Moment(self.run.time, self.call, self.line)

    # Limits

    def halt(self, reason: Reason) -> NoReturn:
        self.run.stop = self.run.stop or Stop(reason, self.now())
        raise _Halt

    def enforce(self, frame: FrameType) -> None:
        """Called for each step, and only from a trace function."""
        self.steps_left -= 1
        now = perf_counter()
        reason: Reason
        if self.run.stop or self.steps_left < 0:
            reason = "steps"
        elif len(self.waiting) > self.max_depth:
            reason = "depth"
        elif now - self.last_step > 0.005 and _holds_too_much(frame):
            reason = "memory"
        elif now - self.began > limits.MAX_SECONDS and self.has_had_its_time(now):
            reason = "time"
        else:
            self.last_step = now
            return
        frame.f_trace = _Rearm(self, frame)  # type: ignore[assignment]
        self.halt(reason)

    def has_had_its_time(self, now: float) -> bool:
        """A busy computer is no fault of the program's, so waiting for a turn counts for less."""
        worked, waited = process_time() - self.began_working, now - self.began
        return max(worked, waited / 4) > limits.MAX_SECONDS

    # Trace functions

    def on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        code = frame.f_code
        if frame.f_globals is not self.namespace and not is_learners(code.co_filename):
            is_ours = frame.f_globals.get("__package__") == __package__
            return None if is_ours or self.run.stop else self.on_library_line
        if code.co_name in _COMPREHENSIONS:
            return self.on_inner_line
        self.enforce(frame)
        self.note_lists()
        if _SPIN in code.co_code:
            frame.f_trace_opcodes = True
        index = self.paused.pop(frame, None)
        if is_new := index is None:
            values, calls = frame.f_locals, self.run.calls
            given = {name: values[name] for name in parameter_names(code) if name in values}
            parent = self.call if self.waiting else None
            calls.append(Invocation(code, given, parent, len(self.waiting) + 1, self.now()))
        self.waiting.append((self.call, self.line))
        self.call, self.line = len(self.run.calls) - 1 if index is None else index, frame.f_lineno
        self.step("call" if is_new else "resume", frame)
        return self.on_line

    def on_line(self, frame: FrameType, event: str, argument: Any) -> Any:
        if event == "exception":
            if argument[1] is not self.raised[0]:
                self.note_lists()
                self.raised = (argument[1], self.now())
        elif event == "opcode":
            self.enforce(frame)
        elif event == "line":
            self.enforce(frame)
            self.note_lists()
            if (place := (id(frame.f_code), frame.f_lineno)) not in self.seen:
                self.seen.add(place)
                self.find_lists(frame.f_locals)
            self.line = frame.f_lineno or self.line
            self.step("line", frame)
        elif not self.run.stop:
            self.note_lists()
            self.leave(frame, argument)
        return self.on_line

    def on_inner_line(self, frame: FrameType, event: str, argument: object) -> Any:
        """For lines that count toward the limits but are not steps."""
        if event in ("line", "opcode"):
            self.enforce(frame)
            self.note_lists()
        return self.on_inner_line

    def on_library_line(self, frame: FrameType, event: str, argument: object) -> Any:
        """A library is held to the time limit alone, and is left to tidy up in peace."""
        now = perf_counter()
        is_late = event == "line" and now - self.began > limits.MAX_SECONDS
        if is_late and not self.run.stop and self.has_had_its_time(now):
            self.enforce(frame)
        return self.on_library_line

    def leave(self, frame: FrameType, value: object) -> None:
        code = frame.f_code
        if code.co_flags & inspect.CO_GENERATOR and (
            opname[code.co_code[frame.f_lasti]] in ("YIELD_VALUE", "RESUME")
        ):
            self.paused[frame] = self.call
            self.first_yield = self.first_yield or self.now()
            self.step("yield", frame, value)
        else:
            call = self.run.calls[self.call]
            call.ended = self.now()
            call.result = value[:] if type(value) is list and len(value) < 2000 else listed(value)
            self.step("return", frame, value)
            if self.keep_steps and "RETURN" not in opname[code.co_code[frame.f_lasti]]:
                self.run.steps[-1] = self.run.steps[-1]._replace(result=None)
        self.call, self.line = self.waiting.pop()

    def step(self, kind: Any, frame: FrameType, value: object = None) -> None:
        self.run.time += 1
        if self.keep_steps:
            given = self.run.calls[self.call].arguments
            values = tuple(
                (name, brief(held))
                for name, held in frame.f_locals.items()
                if name in given or not (callable(held) or inspect.ismodule(held))
            )
            result = brief(value) if kind in ("return", "yield") else None
            self.run.steps.append(Step(kind, self.call, self.line, values, None, result))

    # Lists

    def find_lists(self, variables: Mapping[str, object]) -> None:
        known = self.run.lists
        for path, items in lists_in(variables):
            if len(known) < MAX_LISTS and not any(items is other.items for other in known):
                known.append(History(path, items))
        self.note_lists()

    def note_lists(self) -> None:
        for history in self.run.lists:
            if (length := len(history.items)) != history.length:
                history.length = length
                history.entries.append((self.now(), length, as_disks(history.items)))

    # The console

    def write(self, data: bytes, is_error: bool) -> None:
        self.output_left -= len(data)
        if self.output_left < 0:
            self.halt("output")
        printed = self.run.logged if is_error else self.run.printed
        if printed and printed[-1][0].time == self.run.time and len(printed[-1][1]) < 1000:
            printed[-1] = (printed[-1][0], printed[-1][1] + data)
        else:
            printed.append((self.now(), data))

    def read(self) -> bytes:
        if self.typed is None:
            self.halt("input")
        self.run.has_read = True
        return self.typed.popleft() if self.typed else b""

    def ask(self, prompt: object = "") -> str:
        self.run.questions += 1
        if line := sys.stdin.readline():
            return str(line).rstrip("\n")
        raise EOFError("EOF when reading a line")

    # The end

    def finish(self, result: Any) -> None:
        """Keep the result. A generator does its work only now, as its items are asked for."""
        self.run.result = result = listed(result)
        if inspect.iscoroutine(result):
            result.close()
        elif isinstance(result, Iterable) and not isinstance(result, str | list | tuple | dict):
            for item in result:
                self.run.yielded.append((self.first_yield or self.now(), item))
                self.first_yield = None
                if len(self.run.yielded) > limits.MAX_STEPS:
                    self.halt("steps")
        flush()

    def failed(self, error: BaseException) -> None:
        at = self.raised[1] if self.raised[0] is error else self.now()
        kinds: dict[type, Reason] = {
            RecursionError: "depth",
            MemoryError: "memory",
            SystemExit: "exit",
        }
        reason = kinds.get(type(error), "error")
        self.run.stop = self.run.stop or Stop(reason, at, _describe(error))
        with suppress(_Halt):
            flush()


def _holds_too_much(frame: FrameType) -> bool:
    names = frame.f_code.co_names
    values = [*frame.f_locals.values(), *(frame.f_globals.get(name) for name in names)]
    sized = [value for value in values if type(value) in (list, tuple, str, bytes, int, dict, set)]
    return any(sys.getsizeof(value) > limits.MAX_VALUE for value in sized)


def _was_raised_by_code(error: BaseException) -> bool:
    last = error.__traceback__
    while last and last.tb_next:
        last = last.tb_next
    return last is not None and "RAISE" in opname[last.tb_frame.f_code.co_code[last.tb_lasti]]


def _describe(error: BaseException) -> str:
    """Like a traceback's last line, but without running a learner's `__str__`."""
    is_text = not isinstance(error, KeyError)
    words = [x[:300] if is_text and isinstance(x, str) else brief(x) for x in error.args[:2]]
    return ": ".join([type(error).__name__, *words])
