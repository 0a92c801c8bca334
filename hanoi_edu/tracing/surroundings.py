"""What a learner's code finds around it while it is watched. All of it is put back afterwards."""

import builtins
import io
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any, Protocol


class Console(Protocol):
    def write(self, data: bytes, is_error: bool) -> None: ...
    def read(self) -> bytes: ...
    def ask(self, prompt: object = "") -> str: ...


# A program may keep `sys.stdout.write` from one run to the next, so streams look their console up.
_consoles: list[Console] = []


class _Stream(io.RawIOBase):
    name = "<hanoi_edu>"

    def __init__(self, is_error: bool = False, is_input: bool = False) -> None:
        self.is_error, self.is_input = is_error, is_input

    def readable(self) -> bool:
        return self.is_input

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0 if self.is_input else 1 + self.is_error

    def close(self) -> None:
        pass

    def write(self, data: Any) -> int:
        if _consoles:
            _consoles[-1].write(bytes(data), self.is_error)
        return len(data)

    def readinto(self, buffer: Any) -> int:
        data = _consoles[-1].read() if _consoles else b""
        buffer[: len(data)] = data
        return len(data)


@contextmanager
def surroundings(console: Console, namespace: dict[str, Any]) -> Iterator[None]:
    """Send the streams to a console, skip pauses, and keep exit() from ending the kernel."""
    out, errors = (
        io.TextIOWrapper(stream, "utf-8", "replace", "\n", write_through=True)
        for stream in (_Stream(), _Stream(is_error=True))
    )
    typed = io.TextIOWrapper(_Stream(is_input=True), "utf-8")
    vars(out)["mode"], vars(typed)["mode"] = "w", "r"
    streams = {"stdout": out, "stderr": errors, "stdin": typed}
    with ExitStack() as undo:
        undo.callback(sys.setrecursionlimit, sys.getrecursionlimit())
        for name, value in list(namespace.items()):
            if value is time.sleep:
                undo.callback(_swap(namespace, name, _do_nothing))
            elif value is sys.stdout:
                undo.callback(_swap(namespace, name, out))
            elif type(value).__name__.endswith("ExitAutocall"):  # IPython's exit and quit
                undo.callback(_swap(namespace, name, sys.exit))
            elif type(value).__name__.endswith("method") and (
                getattr(value, "__self__", None) is sys.stdout
            ):
                undo.callback(_swap(namespace, name, out.write))
        for name, stream in streams.items():
            undo.callback(_swap(vars(sys), name, stream))
            undo.callback(_swap(vars(sys), f"__{name}__", stream))
        undo.callback(_swap(vars(sys), "breakpointhook", _do_nothing))
        undo.callback(_swap(vars(sys), "setrecursionlimit", _do_nothing))
        undo.callback(_swap(vars(builtins), "input", console.ask))
        undo.callback(_swap(vars(time), "sleep", _do_nothing))
        undo.callback(_swap(vars(os), "_exit", sys.exit))
        undo.callback(_swap(vars(os), "read", _read))
        undo.callback(_swap(vars(os), "write", _write))
        _consoles.append(console)
        undo.callback(_consoles.pop)
        yield


def flush() -> None:
    """Collect what waits in a stream that the program put in place of ours."""
    with suppress(ValueError, AttributeError):
        sys.stdout.flush()


def _read(file: int, size: int, real: Callable[[int, int], bytes] = os.read) -> bytes:
    """Programs for online judges often go round the streams, for speed."""
    return _Stream(is_input=True).readall() if file == 0 else real(file, size)


def _write(file: int, data: bytes, real: Callable[[int, bytes], int] = os.write) -> int:
    return _Stream(is_error=file == 2).write(data) if file in (1, 2) else real(file, data)


def _swap(namespace: dict[str, Any], name: str, value: object) -> Callable[[], None]:
    before, namespace[name] = namespace[name], value
    return lambda: namespace.update({name: before})


def _do_nothing(*arguments: object, **keywords: object) -> None:
    pass
