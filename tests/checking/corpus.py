"""The programs that the checker is held to, and a way to define one as a notebook cell would."""

import linecache
import tomllib
from contextlib import redirect_stdout
from io import StringIO
from itertools import count
from pathlib import Path

PROGRAMS = {
    name: program
    for path in sorted(Path(__file__).parent.glob("*_programs.toml"))
    for name, program in tomllib.loads(path.read_text(encoding="utf-8")).items()
}
_cells = count()


def define(code, name="hanoi"):
    """Run a cell, and give back the value of a name or an expression."""
    filename, namespace = f"<cell {next(_cells)}>", {"__name__": "__main__"}
    linecache.cache[filename] = (len(code), None, code.splitlines(keepends=True), filename)
    with redirect_stdout(StringIO()):
        exec(compile(code, filename, "exec"), namespace)
    return eval(name, namespace)


def expected(program):
    return program["verdict"], program.get("disks"), program.get("move")


def textbook_moves(n, source="A", target="C", spare="B"):
    if n == 0:
        return []
    first, second = (n - 1, source, spare, target), (n - 1, spare, target, source)
    return [*textbook_moves(*first), (n, source, target), *textbook_moves(*second)]
