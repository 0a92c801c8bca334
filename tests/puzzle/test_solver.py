"""The solver against a breadth-first search that shares no code with it."""

from collections import deque
from functools import cache
from itertools import islice, permutations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi_edu import Move, min_moves, scramble, solve

ROUTES = {
    "classic": list(permutations(range(3), 2)),
    "four-pegs": list(permutations(range(4), 2)),
    "cyclic": [(0, 1), (1, 2), (2, 0)],
    "adjacent": [(0, 1), (1, 0), (1, 2), (2, 1)],
    "two-colour": list(permutations(range(3), 2)),
    "twin": list(permutations(range(3), 2)),
}
KNOWN = {
    "classic": [1, 3, 7, 15, 31],
    "four-pegs": [1, 3, 5, 9, 13, 17, 25, 33],
    "cyclic": [2, 7, 21, 59, 163, 447],
    "adjacent": [2, 8, 26, 80, 242],
    "two-colour": [2, 8, 23, 53, 116],
    "twin": [2, 7, 19, 44, 96, 201],
}


def stacks(position):
    return tuple(tuple(filter(None, peg[2:].split(","))) for peg in str(position).split())


def size(disk):
    return int(disk.rstrip("rb"))


def step(state, a, b):
    if not state[a] or (state[b] and size(state[b][-1]) < size(state[a][-1])):
        return None
    after = list(state)
    after[a], after[b] = state[a][:-1], state[b] + state[a][-1:]
    return tuple(after)


@cache
def distances(start, variant):
    found, queue = {start: 0}, deque([start])
    while queue:
        state = queue.popleft()
        for a, b in ROUTES[variant]:
            if (after := step(state, a, b)) and after not in found:
                found[after] = found[state] + 1
                queue.append(after)
    return found


def replay(solution, variant):
    states = [stacks(solution.start)]
    for disk, source, target in solution:
        a, b = "ABCD".index(source), "ABCD".index(target)
        assert (a, b) in ROUTES[variant]
        assert size(states[-1][a][-1]) == disk
        states.append(step(states[-1], a, b))
        assert states[-1]
    return states


def written(state):
    return " ".join(f"{peg}:{','.join(disks)}" for peg, disks in zip("ABCD", state, strict=False))


@pytest.mark.parametrize("variant", KNOWN)
def test_known_counts(variant):
    counts = [min_moves(n + 1, variant=variant) for n in range(len(KNOWN[variant]))]
    assert counts == KNOWN[variant]


def test_every_pair_of_classic_positions():
    everywhere = distances(stacks("A:4,3,2,1 B: C:"), "classic")
    for start, goal in product(everywhere, repeat=2):
        assert min_moves(written(start), written(goal)) == distances(start, "classic")[goal]


@given(
    st.sampled_from(list(ROUTES)), st.integers(1, 5), st.integers(0, 9), st.integers(0), st.data()
)
def test_any_task_is_solved_legally_in_the_fewest_moves(variant, disks, seed, pick, data):
    disks = min(disks, 3) if variant in ("twin", "two-colour") else disks
    start = stacks(scramble(disks, seed, variant=variant))
    reach = distances(start, variant)
    goal = list(reach)[-1 - pick % len(reach)]
    solution = solve(written(start), written(goal), variant=variant)
    states = replay(solution, variant)
    assert states[-1] == goal
    assert len(solution) == len(states) - 1 == reach[goal]
    k = data.draw(st.integers(0, len(solution)))
    assert stacks(solution.position_after(k)) == states[k]
    assert solution[k:] == list(solution)[k:]


@pytest.mark.parametrize("variant", ["classic", "four-pegs", "cyclic", "adjacent"])
def test_towers_between_any_two_pegs(variant):
    pegs = "ABCD" if variant == "four-pegs" else "ABC"
    for disks, (source, target) in product(range(1, 7), permutations(pegs, 2)):
        tower = f"{source}:" + ",".join(map(str, range(disks, 0, -1)))
        solution = solve(tower, target, variant=variant)
        states = replay(solution, variant)
        assert len(states[-1][pegs.index(target)]) == disks
        assert solution.length == len(states) - 1 == distances(states[0], variant)[states[-1]]
        for k in range(0, solution.length, 7):
            assert stacks(solution.position_after(k)) == states[k]


def test_either_colour_may_end_on_b():
    assert min_moves("B:1b C:1r", variant="two-colour") == 0
    assert min_moves("B:1r C:1b", variant="two-colour") == 0
    assert min_moves("B:1b C:1r", "B:1r C:1b", variant="two-colour") == 3


def test_four_pegs_follow_the_recurrence_and_list_64_disks():
    best = [0]
    for n in range(1, 200):
        best.append(min(2 * best[k] + 2 ** (n - k) - 1 for k in range(n)))
    assert [min_moves(n, variant="four-pegs") for n in range(200)] == best
    states = replay(solve(64, variant="four-pegs"), "four-pegs")
    assert (len(states) - 1, len(states[-1][3])) == (18_433, 64)


@given(st.integers(1, 2**64 - 1))
def test_the_kth_of_64_disks_follows_the_binary_rule(k):
    pegs = "ABC"
    expected = Move((k & -k).bit_length(), pegs[-(k & k - 1) % 3], pegs[-((k | k - 1) + 1) % 3])
    solution = solve(64)
    assert solution[k - 1] == expected
    assert solution.position_after(k).top(expected.target) == expected.disk
    assert min_moves(solution.position_after(k)) == 2**64 - 1 - k


@pytest.mark.parametrize("variant", ["classic", "four-pegs", "cyclic", "adjacent"])
def test_the_tallest_tower_needs_no_deep_recursion(variant):
    solution = solve(1000, variant=variant)
    assert list(islice(solution, 50)) == solution[:50]
    assert solution[-1].disk == 1
    assert solution.position_after(-1).stacks[0] == ()


def test_a_solution_is_used_like_a_list():
    moves = list(solve(4))
    assert solve(4) == moves == solve(4)[:]
    assert solve(4) != moves[:-1]
    assert solve(64) == solve(64) != solve(64, "B")
    assert list(reversed(solve(4))) == moves[::-1] == solve(4)[::-1]
    assert solve(4)[2:11:3] == moves[2:11:3]
    assert solve(64)
    assert not solve(0)
    with pytest.raises(IndexError, match="0 to 14"):
        solve(4)[15]
    with pytest.raises(OverflowError, match=r"\.length"):
        list(solve(64))
    with pytest.raises(ValueError, match="too many"):
        solve(64)[5:]


@pytest.mark.parametrize(
    ("variant", "limit"),
    [("four-pegs", 9), ("cyclic", 10), ("adjacent", 10), ("two-colour", 5), ("twin", 6)],
)
def test_search_reaches_its_limit_and_refuses_more(variant, limit):
    solution = solve(scramble(limit, 1, variant=variant), variant=variant)
    assert min_moves(written(replay(solution, variant)[-1]), variant=variant) == 0
    with pytest.raises(ValueError, match=f"reaches size {limit}"):
        solve(scramble(limit + 1, 1, variant=variant), variant=variant)
