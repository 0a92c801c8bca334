"""A trace as the JSON that run.js reads."""

import json
from collections.abc import Iterator
from itertools import accumulate, groupby

from hanoi_edu.locales import tr
from hanoi_edu.pictures.call_tree.words import moves_largest
from hanoi_edu.trace import SUBGOALS, Subgoal, Trace, Values


def packed(trace: Trace, **settings: object) -> str:
    """A trace, with all that the browser would need the rules or a Python parser to work out."""
    values: dict[Values, int] = {}  # most steps change no variable, so each set is sent once
    steps = [
        (s.kind, s.call, s.line, values.setdefault(s.values, len(values)), s.move, s.result)
        for s in trace.steps
    ]
    recording = {
        "source": coloured(trace.source),
        "lineSubgoals": line_subgoals(trace),
        "subgoals": {name: tr(words) for name, words in SUBGOALS.items()},
        "calls": [{**call._asdict(), "written": call.written} for call in trace.calls],
        "steps": steps,
        "values": list(values),
        "positions": _positions(trace),
        "pegNames": dict(zip("ABC", trace.labels, strict=False)),
        "reading": trace.reading,
        "fault": trace.fault and trace.fault._asdict(),
    }
    return json.dumps({"recording": recording, **settings}, separators=(",", ":"))


def coloured(source: tuple[str, ...]) -> list[list[tuple[str, str]]]:
    """Each line as pieces of text, each piece with the kind that gives it its colour.

    >>> coloured(("return 'A'",))
    [[('keyword', 'return'), ('', ' '), ('literal', "'A'")]]
    """
    from pygments.lexers.python import PythonLexer
    from pygments.token import Comment, Keyword, Literal, Operator

    kinds = {Keyword: "keyword", Operator.Word: "keyword", Literal: "literal", Comment: "comment"}
    lines: list[list[tuple[str, str]]] = [[]]
    for _, token, text in PythonLexer().get_tokens_unprocessed("\n".join([*source, ""])):
        kind = next((kind for family, kind in kinds.items() if token in family), "")
        first, *others = text.split("\n")
        lines[-1].append((kind, first))
        lines += [[(kind, other)] for other in others]
    return [_joined(line) for line in lines[: len(source)]]


def line_subgoals(trace: Trace) -> dict[int, list[Subgoal]]:
    """Which of the three steps each line of the source was seen to take."""
    taken = set(_steps_taken(trace))
    lines = sorted({line for line, _ in taken if line})
    return {line: [name for name in SUBGOALS if (line, name) in taken] for line in lines}


def _steps_taken(trace: Trace) -> Iterator[tuple[int, Subgoal]]:
    splitters = {call.parent for call in trace.calls if call.subgoal}
    line_of: dict[int | None, int] = {}
    for step in trace.steps:
        call = trace.calls[step.call]
        if step.kind == "call" and call.subgoal:
            yield line_of.get(call.parent, 0), call.subgoal
        elif step.call in splitters and moves_largest(trace, step):
            yield step.line, "largest"
        line_of[step.call] = step.line


def _joined(pieces: list[tuple[str, str]]) -> list[tuple[str, str]]:
    runs = groupby((piece for piece in pieces if piece[1]), key=lambda piece: piece[0])
    return [(kind, "".join(text for _, text in run)) for kind, run in runs]


def _positions(trace: Trace) -> list[str]:
    """The board before the first move and after each one."""
    if trace.start is None:
        return []
    after = accumulate(trace.moves, lambda p, m: p.shifted(m.source, m.target), initial=trace.start)
    return list(map(str, after))
