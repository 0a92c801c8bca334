"""What names say: which parameter is the size, which peg is which, and how pegs line up."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import permutations, product
from types import CodeType

from hanoi_edu.running.source import counted_down
from hanoi_edu.tracing.replay import SOURCE, SPARE, TARGET

# English words are matched whole. Korean ones join up, so they are matched anywhere.
_ROLES = (
    r"\b(source|src|sour|from+|fro?m?|start(ing)?|origin(al)?|orig|begin(ning)?|beg|init(ial)?"
    r"|origen|origem|quelle|von|depart|here|self)\b|(^|\b)(from|start|source)|출발|시작|起",
    r"\b(target|tgt|tar|dest\w*|dst|des|to+|end(ing)?|goal|final|finish|ziel|nach|arrivee|there)\b"
    r"|\b(to|end|target)(peg|rod|pole|tower)|도착|목표|목적|끝|目",
    r"\b(spare|aux\w*|via|help\w*|temp\w*|tmp|mid(dle)?|with|using|use|buf(fer)?|other|inter\w*"
    r"|extra|through|thru|sub|by|work|free|assist\w*|support|storage|transit|hilf\w*)\b"
    r"|\b(spare|with|mid|via)(peg|rod|pole|tower)|보조|경유|중간|임시|여분|辅",
)
_SIZE = (
    r"\b(n|n?dis[ck]s?|num\w*|size|height|rings?|plates?|layers?)\b|개수|갯수|원반|원판|높이|크기"
)
_MAYBE_SIZE = r"\b(k|m|h|no|count|cnt|levels?|total|amount|depth)\b"
_EXTRA = (
    r"\b(moves?|steps?|res(ults?)?|ans(wer)?|out(put)?|log|acc|history|path|record|lst|list|arr"
    r"|count(er)?|cnt|depth|level|indent|memo|cache|verbose|debug|callback|emit|state|board"
    r"|towers|pegs|rods|poles|stacks)\b|기록|결과|횟수|깊이"
)
_IN_A_ROW = (
    (
        "left|l|왼쪽|왼|좌",
        "middle|mid|cent(er|re)|m|c|가운데|중간|중앙|중",
        "right|r|오른쪽|오른|우",
    ),
    ("first|one|i|첫.*|가|갑", "second|two|ii|두.*|둘.*|나|을", "third|three|iii|세.*|셋.*|다|병"),
    ("s|f", "a|h|m|v|t|i", "d|t|e|g"),
)


def words(name: str) -> str:
    """
    >>> words("fromPole"), words("num_disks2")
    ('from pole', 'num disks')
    """
    return " ".join(re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))).lower()


@cache
def role_of(name: str) -> int | None:
    """The role that a name clearly states.

    >>> [role_of(name) for name in ("from_rod", "도착", "withPole", "b")]
    [0, 1, 2, None]
    """
    found = [role for role, pattern in enumerate(_ROLES) if re.search(pattern, words(name))]
    return found[0] if len(found) == 1 else None


def stated_roles(names: Sequence[str]) -> dict[str, int]:
    """The roles that names state, leaving out any that two names claim."""
    roles = [role_of(name) for name in names]
    pairs = zip(names, roles, strict=True)
    return {name: role for name, role in pairs if role is not None and roles.count(role) == 1}


def names_size(text: str) -> bool:
    return bool(re.search(_SIZE, words(text)))


def size_likeness(name: str, code: CodeType) -> int:
    """How much a parameter looks like the number of disks, by its name and by its use."""
    by_name = 3 * names_size(name) + bool(re.search(_MAYBE_SIZE, words(name)))
    return by_name + 2 * min(counted_down(code).count(name), 2) - 4 * (role_of(name) is not None)


def is_extra(name: str) -> bool:
    """Whether a parameter is named like a list of results, a counter or such."""
    return role_of(name) is None and bool(re.search(_EXTRA, words(name)))


def names_disks(name: str) -> bool:
    return bool(re.search(r"\b(dis[ck]s|rings|plates|tower|pile|stack)\b|원반|원판", words(name)))


def mentions_hanoi(name: str) -> bool:
    return bool(re.search(r"hanoi|hanota|tower|\btoh\b|하노이|탑|옮기", words(name)))


def in_a_row(labels: Sequence[str]) -> tuple[str, ...] | None:
    """Three labels from the first peg to the last, if that can be told.

    >>> in_a_row(["P3", "P1", "P2"]), in_a_row(["right", "left", "centre"])
    (('P1', 'P2', 'P3'), ('left', 'centre', 'right'))
    >>> in_a_row(["red", "green", "blue"])
    """
    if len(set(labels)) != 3:
        return None
    return _by_alphabet(labels) or _by_meaning(labels) or _by_role(labels)


def _by_alphabet(labels: Sequence[str]) -> tuple[str, ...] | None:
    start, end = _alike(labels), _alike([label[::-1] for label in labels])
    cores = {label: label[start : len(label) - end] for label in labels}
    row = tuple(sorted(labels, key=cores.__getitem__))
    codes = [ord(cores[label]) for label in row if len(cores[label]) == 1]
    return row if len(codes) == 3 and codes[2] - codes[0] == 2 else None


def _by_meaning(labels: Sequence[str]) -> tuple[str, ...] | None:
    for row, patterns in product(permutations(labels), _IN_A_ROW):
        pairs = zip(patterns, row, strict=True)
        if all(re.fullmatch(f"({x})( .*)?", words(label)) for x, label in pairs):
            return row
    return None


def _by_role(labels: Sequence[str]) -> tuple[str, ...] | None:
    roles = stated_roles(labels)
    if len(roles) < 2:
        return None
    missing = 3 - sum(roles.values())
    return tuple(sorted(labels, key=lambda x: (SOURCE, SPARE, TARGET).index(roles.get(x, missing))))


def _alike(texts: Sequence[str]) -> int:
    """How many characters they all begin with."""
    return [*(len(set(column)) == 1 for column in zip(*texts, strict=False)), False].index(False)
