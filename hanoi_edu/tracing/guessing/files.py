"""Try a whole file: as a script that is given its size, or by the function in it."""

import ast
from itertools import permutations

from hanoi_edu.locales import tr
from hanoi_edu.tracing.guessing.evidence import be_explicit, lacking
from hanoi_edu.tracing.guessing.functions import finished
from hanoi_edu.tracing.guessing.loading import Loaded, load, towers_begun
from hanoi_edu.tracing.guessing.move_lists import try_text
from hanoi_edu.tracing.guessing.names import names_size
from hanoi_edu.tracing.guessing.scripts import Script, parse, sizes_written_in
from hanoi_edu.tracing.guessing.search import search
from hanoi_edu.tracing.guessing.solvers import try_solver
from hanoi_edu.tracing.replay import LETTERS, replay
from hanoi_edu.tracing.trial import Trial


def try_file(text: str) -> Trial:
    """Raises SyntaxError. This takes over `__main__`, so it needs a process of its own."""
    tree = parse(text)
    loaded = load(tree)
    if doubt := lacking(loaded.crash):
        return Trial(doubt=doubt)
    script = search([Script(tree)]) if loaded.reads_input else None
    whole = finished(script) if script else None
    if whole and (whole.is_correct or _speaks_for_itself(whole, tree)):
        return whole
    solver = try_solver(loaded)
    if solver and not _may_need_its_file(solver := _held_against_its_file(solver, loaded)):
        return solver
    return _as_a_whole(tree, loaded, solver)


def _speaks_for_itself(whole: Trial, tree: ast.Module) -> bool:
    """A script is at fault if it reads a size and nothing else, and then goes at that one tower.

    With letters for pegs it may choose its own target, as in "A to B", so its function is tried.
    """
    towers = [towers_begun(attempt.trace) for attempt in whole.attempts]
    is_one = towers[whole.passed] == 1 or not any(towers)
    return (
        is_one and _takes_a_size(whole, tree) and not (_wants_more(whole) or _chooses_pegs(whole))
    )


def _wants_more(whole: Trial) -> bool:
    trace = whole.outcome.attempt.trace
    if trace.stop is None:
        return trace.reads > 1 and not whole.channel  # its moves may be in its questions
    has_given_up = trace.stop.reason == "exit" and not whole.channel
    return trace.reads > 1 or has_given_up or "not enough values" in trace.stop.error


def _takes_a_size(whole: Trial, tree: ast.Module) -> bool:
    """Whether what it reads is felt as a size, is called one, or is handed straight to a solver."""
    made = [len(x.claims) if whole.channel else x.attempt.trace.length for x in whole.outcomes]
    is_felt = len(made) > 2 and made == sorted(set(made))
    return is_felt or any(map(_reads_a_size, ast.walk(tree)))


def _reads_a_size(node: ast.AST) -> bool:
    if isinstance(node, ast.Assign):
        line = ast.unparse(node)
        return ("input(" in line or "readline(" in line) and names_size(line)
    given = node.args if isinstance(node, ast.Call) and len(node.args) > 2 else []
    return any(ast.unparse(x).startswith("int(input(") for x in given)


def _chooses_pegs(trial: Trial) -> bool:
    attempt = trial.outcome.attempt
    is_for_a_judge = any(line.strip().isdigit() for line in attempt.trace.output.splitlines())
    return (trial.outcome.verdict, attempt.disks) == ("wrong-peg", 1) and not is_for_a_judge


def _held_against_its_file(solver: Trial, loaded: Loaded) -> Trial:
    """A function's trial and the file's own run of it should tell the same story."""
    if loaded.reads_input or not solver.outcomes:
        return solver
    if solver.is_correct:
        doubt = solver.doubt or (_misprinted(loaded) if _may_differ(solver, loaded) else "")
        return solver._replace(crash=loaded.crash, doubt=doubt)
    if solver.doubt and loaded.crash:  # the function lacks what the file failed to make
        return solver._replace(crash=loaded.crash)
    return solver._replace(doubt=_only_runs_once(solver, loaded) or solver.doubt)


def _only_runs_once(solver: Trial, loaded: Loaded) -> str:
    """As when it writes to a file that has been closed since."""
    stop = solver.attempts[0].trace.stop
    ran_well = loaded.towers and not loaded.crash and not loaded.is_cut_short
    if not (ran_well and stop and stop.reason == "error"):
        return ""
    return f"{tr('The file runs, but its function cannot be run again by itself.')} {stop.message}"


def _may_differ(solver: Trial, loaded: Loaded) -> bool:
    """The file prints the moves by lines of its own, or its call names one peg twice."""
    given = loaded.examples.get(solver.attempts[0].trace.calls[0].code, {})
    names = [value for value in given.values() if type(value) is str]
    return solver.channel not in ("printed", "lists") or len(set(names)) < len(names)


def _misprinted(loaded: Loaded) -> str:
    """Whether the one tower that the file shows is printed with moves that soon go wrong."""
    if (
        loaded.towers != 1
        or loaded.is_cut_short
        or not (shown := try_text(loaded.output, 10)).outcomes
    ):
        return ""
    attempt, claims = shown.outcome.attempt, shown.outcome.claims
    routes = (attempt._replace(route="".join(route)) for route in permutations(LETTERS))
    is_whole = len(claims) > 2 and 0 <= 2**attempt.disks - 1 - len(claims) <= 1
    if is_whole and all(len(replay(x, claims).moves) < len(claims) // 2 for x in routes):
        return tr("Its function is right, but the moves that the file itself prints are not.")
    return ""


def _may_need_its_file(solver: Trial) -> bool:
    """Whether a function may fail only because its file has not set things up for the size."""
    if solver.is_correct or solver.doubt or not solver.outcomes:
        return not solver.is_correct
    outcome = solver.outcome
    is_misnamed = bool(solver.roles and outcome.illegal and not solver.passed and not outcome.moves)
    is_on_its_own_route = outcome.attempt.route == "ACB"
    return is_on_its_own_route and outcome.verdict != "wrong-peg" and not is_misnamed


def _as_a_whole(tree: ast.Module, loaded: Loaded, solver: Trial | None) -> Trial:
    """Run the file with a number in it changed, and believe that if it does better."""
    whole = None if loaded.reads_input else search(sizes_written_in(tree))
    if whole and whole.trial.channel and _does_better(whole.trial, solver):
        return finished(whole)
    return solver or _without_a_solver(tree, loaded)


def _without_a_solver(tree: ast.Module, loaded: Loaded) -> Trial:
    if loaded.crash and not loaded.reads_input:
        return Trial(crash=loaded.crash)
    if not tree.body:
        return Trial()
    doubt = tr("No function that moves a tower was found.")
    if any(outcome.moves for outcome in try_text(loaded.output, 10).outcomes):
        doubt = tr("It prints moves, but its size cannot be changed.")
    return Trial(doubt=f"{doubt} {be_explicit()}")


def _does_better(whole: Trial, solver: Trial | None) -> bool:
    if whole.is_correct:
        return True
    is_size = len({len(outcome.claims) for outcome in whole.outcomes}) > 1 or whole.passed > 0
    if solver is None or not solver.outcomes:
        return is_size
    is_vague = bool(solver.doubt) or solver.outcome.verdict in ("error", "no-moves")
    return is_size and is_vague and whole.passed > solver.passed
