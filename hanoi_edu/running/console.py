"""What a learner's code finds around it during a run. Other threads find things as they were."""

import builtins
import codecs
import io
import os
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import groupby
from operator import itemgetter
from typing import Any, TextIO

from hanoi_edu.running.guard import MAX_OUTPUT, Guard
from hanoi_edu.trace import Moment


class _ThisThread(threading.local):
    console: "Console | None" = None


_here = _ThisThread()
_one_at_a_time = threading.RLock()


class Console:
    """Collects what one run prints, and hands it what it reads."""

    def __init__(self, guard: Guard, typed: str | None) -> None:
        self.guard, self.room, self.reads = guard, MAX_OUTPUT, 0
        self.typed = None if typed is None else deque(typed.encode().splitlines(keepends=True))
        self.written: dict[int, list[tuple[int, int, int, str]]] = {1: [], 2: []}  # by stream

    def text(self, stream: int) -> tuple[tuple[Moment, str], ...]:
        """What each step wrote. One `print` is several writes."""
        steps = groupby(self.written[stream], key=itemgetter(0, 1, 2))
        return tuple((Moment(*at), "".join(map(itemgetter(3), writes))) for at, writes in steps)

    def read(self) -> bytes:
        if self.typed is None:
            self.guard.halt("input")
        self.reads += 1
        return self.typed.popleft() if self.typed else b""

    @contextmanager
    def attached(self, namespace: dict[str, Any]) -> Iterator[None]:
        """Take over the streams, skip pauses, and keep exit() from ending the kernel."""
        with _one_at_a_time, ExitStack() as undo:
            for space, name, value in _stand_ins(namespace):
                undo.callback(space.__setitem__, name, space[name])
                space[name] = value
            undo.callback(setattr, _here, "console", _here.console)
            _here.console = self
            yield


class _Output(io.TextIOBase):
    """Stands in for an output stream. A program may keep it from one run to the next."""

    encoding, errors, mode = "utf-8", "replace", "w"

    def __init__(self, number: int) -> None:
        self.number, self.name = number, ("stdout", "stderr")[number - 1]
        self.real: TextIO = getattr(sys, self.name)
        self.buffer = _Bytes(self)

    def write(self, text: str) -> int:
        if not (console := _here.console):
            return self.real.write(text)
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        guard = console.guard
        console.room -= len(text)
        if console.room < 0:
            guard.halt("output")
        console.written[self.number].append((guard.time, guard.call, guard.line, text))
        return len(text)

    def flush(self) -> None:
        if not _here.console:
            with suppress(ValueError, AttributeError):  # it is closed, or there is none
                self.real.flush()

    def fileno(self) -> int:
        return self.number

    def detach(self) -> Any:
        return self.buffer

    def close(self) -> None:
        """It has to serve the next run too."""

    def reconfigure(self, **settings: object) -> None:
        """There is nothing to set."""


class _Bytes(io.RawIOBase):
    """The bytes beneath an output stream; or with none, those of the input."""

    name = "<hanoi_edu>"

    def __init__(self, output: _Output | None = None) -> None:
        self.output, self.decoder = output, codecs.getincrementaldecoder("utf-8")("replace")

    def readable(self) -> bool:
        return self.output is None

    def writable(self) -> bool:
        return self.output is not None

    def fileno(self) -> int:
        return self.output.number if self.output else 0

    def close(self) -> None:
        """It has to serve the next run too."""

    def write(self, data: Any) -> int:
        if self.output:
            self.output.write(self.decoder.decode(bytes(data)))
        return len(data)

    def readinto(self, buffer: Any) -> int:
        data = _here.console.read() if _here.console else b""
        buffer[: len(data)] = data
        return len(data)


_OUTPUTS = {1: _Output(1), 2: _Output(2)}


def flush() -> None:
    """Collect what waits in a stream that the program put in place of ours."""
    with suppress(ValueError, AttributeError):
        sys.stdout.flush()


def _stand_ins(namespace: dict[str, Any]) -> list[tuple[dict[str, Any], str, object]]:
    """Each name to replace, with the namespace that has it and what is to stand for it."""
    typed = io.TextIOWrapper(_Bytes(), "utf-8")
    vars(typed)["mode"] = "r"
    found: list[tuple[dict[str, Any], str, object]] = [(vars(sys), "stdin", typed)]
    for output in _OUTPUTS.values():
        if _here.console is None and (stream := getattr(sys, output.name)) is not output:
            output.real = stream
        found += [(vars(sys), name, output) for name in (output.name, f"__{output.name}__")]
    for module, name, function in _FUNCTIONS:
        found.append((vars(module), name, _in_a_run(function, getattr(module, name))))
    own = ((name, _stand_in(value)) for name, value in list(namespace.items()))
    return found + [(namespace, name, value) for name, value in own if value]


def _stand_in(value: Any) -> object:
    """For the same things under a name of the learner's, as after `from time import sleep`."""
    kind = type(value).__name__
    if value is time.sleep:
        return _in_a_run(_do_nothing, value)
    if value is sys.stdout and value is not None:
        return _OUTPUTS[1]
    if kind.endswith("ExitAutocall"):  # IPython's exit and quit
        return sys.exit
    if kind.endswith("method") and getattr(value, "__self__", None) is sys.stdout:
        return getattr(_OUTPUTS[1], value.__name__, None)
    return None


def _in_a_run(function: Callable[..., Any], real: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *given, **named: (function if _here.console else real)(*given, **named)


def _do_nothing(*arguments: object, **keywords: object) -> None:
    pass


def _input(prompt: object = "") -> str:
    if line := sys.stdin.readline():
        return str(line).rstrip("\n")
    raise EOFError("EOF when reading a line")


def _read(file: int, size: int, real: Callable[[int, int], bytes] = os.read) -> bytes:
    """Programs for online judges often go round the streams, for speed."""
    return _Bytes().readall() if file == 0 else real(file, size)


def _write(file: int, data: bytes, real: Callable[[int, bytes], int] = os.write) -> int:
    return _OUTPUTS[file].buffer.write(data) if file in _OUTPUTS else real(file, data)


_FUNCTIONS: list[tuple[object, str, Callable[..., Any]]] = [
    (builtins, "input", _input),
    (os, "read", _read),
    (os, "write", _write),
    (os, "_exit", sys.exit),
    (sys, "breakpointhook", _do_nothing),
    (sys, "setrecursionlimit", _do_nothing),
    (sys, "unraisablehook", _do_nothing),  # a halt may land in a generator that is being closed
    (time, "sleep", _do_nothing),
]
