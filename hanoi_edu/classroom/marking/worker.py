"""The program that marks. It is told one scratch folder to a line, with the work in it.

Where processes can fork, each piece of work gets a fresh copy of this one, which saves starting
Python again. Elsewhere it marks one piece and ends. Either way it first answers with the id of the
process that does the work; a copy's end is answered with an empty line.
"""

import gc
import json
import os
import signal
import sys
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from hanoi_edu.classroom.marking.handins import Work
from hanoi_edu.classroom.marking.programs import judge_work
from hanoi_edu.locales import set_language
from hanoi_edu.tracing import textbook
from hanoi_edu.tracing.trial import size_listener

_leave = os._exit  # the guard puts another function in its place


def serve(language: str, mode: str, seconds: str, memory: str) -> None:
    set_language(language)
    if sys.platform == "win32" or mode != "fork":
        folder = Path(json.loads(input()))
        print(os.getpid(), flush=True)
        _mark(folder, int(seconds), int(memory))
        return
    judge_work(Work("", "", "program", Path(textbook.__file__).read_text(encoding="utf-8")))
    gc.freeze()  # the copies start with patterns compiled, and with no garbage to look through
    for line in sys.stdin:
        if (copy := os.fork()) == 0:
            os.setsid()
            _mark(Path(json.loads(line)), int(seconds), int(memory))
        print(copy, flush=True)
        os.waitpid(copy, 0)
        with suppress(OSError):
            os.killpg(copy, signal.SIGKILL)  # whatever the program started
        print(flush=True)


def _mark(folder: Path, seconds: int, memory: int) -> None:
    """Leave a verdict in the folder, and end without running anything that the program left."""
    try:
        work, me = Work(*json.loads((folder / "work").read_bytes())), os.getpid()
        for stream in range(3):
            os.dup2(os.open(os.devnull, os.O_RDWR), stream)
        _limit(seconds, memory)
        sizes = (folder / "sizes").open("wb", buffering=0)
        size_listener.set(lambda disks: sizes.write(bytes([disks])))
        if work.kind in ("program", "notebook"):
            sys.path.append(str(Path(work.file).parent))  # for a module of its own beside it
        sys.dont_write_bytecode = True
        os.chdir(folder / "scratch")
        verdict = judge_work(work)
        if os.getpid() == me:
            (folder / "verdict").write_text(json.dumps(asdict(verdict)), encoding="ascii")
    finally:
        _leave(0)


def _limit(seconds: int, memory: int) -> None:
    """The pool keeps watch everywhere. These hold even if it is too slow, or is itself killed."""
    if sys.platform != "win32":
        import resource

        signal.alarm(4 * seconds)
        limits = {
            resource.RLIMIT_DATA: 2 * memory,
            resource.RLIMIT_FSIZE: memory // 10,
            resource.RLIMIT_CORE: 0,
        }
        for kind, most in limits.items():
            with suppress(ValueError, OSError):
                resource.setrlimit(kind, (most, most))
