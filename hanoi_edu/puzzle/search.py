"""Breadth-first search, for the tasks that have no formula."""

from hanoi_edu.puzzle.position import PEGS, Move, Position
from hanoi_edu.puzzle.reading import Puzzle

# A position packed for speed: each peg's disks as bytes, a disk being 2 × size + (1 if blue).
State = tuple[bytes, ...]


def search(puzzle: Puzzle) -> list[Move]:
    """A shortest list of moves.

    Two searches take turns, forward from the start and backward from the goals, each growing by a
    whole layer. The first position that both have reached lies on a shortest path.
    """
    routes = [(PEGS.index(route[0]), PEGS.index(route[1])) for route in puzzle.variant.routes]
    backward = [(target, source) for source, target in routes]
    ahead: dict[State, State | None] = {_packed(puzzle.start): None}
    behind: dict[State, State | None] = dict.fromkeys(map(_packed, puzzle.goals))
    front, back = list(ahead), list(behind)
    met = _first_shared(front, behind)
    while met is None:
        if len(front) <= len(back):
            front = _next_layer(front, ahead, routes)
            met = _first_shared(front, behind)
        else:
            back = _next_layer(back, behind, backward)
            met = _first_shared(back, ahead)
    states = _trail(met, ahead)[::-1] + _trail(met, behind)[1:]
    return list(map(_move_between, states, states[1:]))


def _first_shared(layer: list[State], reached: dict[State, State | None]) -> State | None:
    return next((state for state in layer if state in reached), None)


def _next_layer(
    layer: list[State], came_from: dict[State, State | None], routes: list[tuple[int, int]]
) -> list[State]:
    found = []
    for state in layer:
        for source, target in routes:
            giver, taker = state[source], state[target]
            if giver and (not taker or giver[-1] >> 1 <= taker[-1] >> 1):
                stacks = list(state)
                stacks[source], stacks[target] = giver[:-1], taker + giver[-1:]
                if (after := tuple(stacks)) not in came_from:
                    came_from[after] = state
                    found.append(after)
    return found


def _trail(state: State, came_from: dict[State, State | None]) -> list[State]:
    trail = [state]
    while (previous := came_from[trail[-1]]) is not None:
        trail.append(previous)
    return trail


def _packed(position: Position) -> State:
    return tuple(bytes(2 * d.size + (d.colour == "b") for d in stack) for stack in position.stacks)


def _move_between(before: State, after: State) -> Move:
    growth = [len(new) - len(old) for old, new in zip(before, after, strict=True)]
    source, target = growth.index(-1), growth.index(1)
    return Move(before[source][-1] >> 1, PEGS[source], PEGS[target])
