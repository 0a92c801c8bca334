"""A trace as a tree of calls and moves, and how to fold that tree."""

from collections.abc import Iterator
from typing import NamedTuple

from hanoi_edu.pictures.call_tree.words import moves_largest
from hanoi_edu.puzzle import Move
from hanoi_edu.trace import Call, Subgoal, Trace

MOST_PARTS = 31  # of one call; a loop that makes more is shown by its two ends
LAST_PARTS = 8


class Gap:
    """The middle of a long row of calls and moves."""


class Node(NamedTuple):
    """One box of the tree."""

    what: Call | Move | Gap
    number: int  # calls and moves each count from 1; a gap has its caller's number
    subgoal: Subgoal | None = None
    result: str | None = None
    parts: tuple["Node", ...] = ()  # what a call did, in order
    calls: int = 0  # how many it stands for, itself and everything under it included
    moves: int = 0
    faulty: bool = False  # the run stopped here, or somewhere that is folded into here


Row = tuple[Node, ...]


def outline(trace: Trace) -> Row:
    """The calls that nothing in the trace made, each with all that it did."""
    events = _events(trace)
    results = {step.call: step.result for step in trace.steps if step.kind == "return"}
    faulty = trace.steps[-1].call if trace.fault else None
    # A call comes after its caller, so building from the end needs no recursion, however deep.
    nodes: dict[int, Node] = {}
    for index, call in reversed(list(enumerate(trace.calls))):
        parts = tuple(nodes.pop(part) if isinstance(part, int) else part for part in events[index])
        calls, moves = _totals(parts)
        own = (call, index + 1, call.subgoal, results.get(index), parts)
        nodes[index] = Node(*own, calls + 1, moves, index == faulty)
    return tuple(reversed(nodes.values()))


def _events(trace: Trace) -> list[list[int | Node]]:
    """For each call, the index of each call that it made and its own moves, in order."""
    events: list[list[int | Node]] = [[] for _ in trace.calls]
    moves = 0
    for step in trace.steps:
        parent = trace.calls[step.call].parent
        if step.kind == "call" and parent is not None:
            events[parent].append(step.call)
        elif step.move:
            moves += 1
            subgoal: Subgoal | None = "largest" if moves_largest(trace, step) else None
            events[step.call].append(Node(step.move, moves, subgoal, moves=1))
    if trace.fault and trace.fault.move:
        events[trace.steps[-1].call].append(Node(trace.fault.move, moves + 1, faulty=True))
    return events


def folded(row: Row, levels: int, caller: int = 0) -> Row:
    """A row of nodes, down to so many levels."""
    if len(row) > MOST_PARTS:
        first = MOST_PARTS - LAST_PARTS - 1
        calls, moves = _totals(row[first:-LAST_PARTS])
        row = (*row[:first], Node(Gap(), caller, calls=calls, moves=moves), *row[-LAST_PARTS:])
    return tuple(_folded(node, levels) for node in row)


def hidden(node: Node) -> tuple[int, int]:
    """How many calls and moves are folded into a node."""
    if node.parts or isinstance(node.what, Move):
        return 0, 0
    return node.calls - isinstance(node.what, Call), node.moves


def walk(row: Row, level: int = 0) -> Iterator[tuple[int, Node]]:
    """Every node with its level, in the order that things happened."""
    for node in row:
        yield level, node
        yield from walk(node.parts, level + 1)


def _folded(node: Node, levels: int) -> Node:
    if levels > 1:
        return node._replace(parts=folded(node.parts, levels - 1, node.number))
    return node._replace(parts=(), faulty=_holds_fault(node))


def _totals(row: Row) -> tuple[int, int]:
    return sum(node.calls for node in row), sum(node.moves for node in row)


def _holds_fault(node: Node) -> bool:
    """A run stops in the last thing that it began."""
    while node.parts and not node.faulty:
        node = node.parts[-1]
    return node.faulty
