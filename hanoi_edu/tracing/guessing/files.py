"""Try a whole file: as a script that is given its size, or by the function in it."""

import ast

from hanoi_edu.locales import tr
from hanoi_edu.tracing.guessing.evidence import lacking
from hanoi_edu.tracing.guessing.functions import finished
from hanoi_edu.tracing.guessing.loading import Loaded, load
from hanoi_edu.tracing.guessing.names import names_size
from hanoi_edu.tracing.guessing.scripts import Script, parse, sizes_written_in
from hanoi_edu.tracing.guessing.search import Finding, search
from hanoi_edu.tracing.guessing.solvers import try_solver
from hanoi_edu.tracing.trial import Trial


def try_file(text: str) -> Trial:
    """Raises SyntaxError. This takes over `__main__`, so it needs a process of its own."""
    tree = parse(text)
    loaded = load(tree)
    if doubt := lacking(loaded.crash):
        return Trial(doubt=doubt)
    script = search([Script(tree)]) if loaded.reads_input else None
    if script and _speaks_for_itself(script):
        return finished(script)
    solver = try_solver(loaded)
    if solver and solver.is_correct:
        return solver._replace(crash=None if loaded.reads_input else loaded.crash)
    if solver and not _may_need_its_file(solver):
        return solver
    return _as_a_whole(tree, loaded, solver)


def _speaks_for_itself(script: Finding) -> bool:
    """A script that reads a size, and nothing else, is judged by what it prints.

    With letters for pegs it may choose its own target, as in "A to B", so its function is tried.
    """
    trial, trace = script.trial, script.trial.outcome.attempt.trace
    if trial.is_correct:
        return True
    error = trace.stop.error if trace.stop else ""
    wants_more = (trace.reads > 1 and bool(trace.stop)) or "not enough values" in error
    if wants_more or (trace.stop and trace.stop.reason == "exit" and not trial.channel):
        return False
    return _takes_a_size(script) and not _chooses_pegs(trial)


def _takes_a_size(script: Finding) -> bool:
    """Whether what it reads is felt as a size, is called one, or is handed straight to a call."""
    lengths = [attempt.trace.length for attempt in script.trial.attempts]
    is_felt = len(lengths) > 2 and lengths == sorted(set(lengths))
    return is_felt or any(map(_reads_a_size, ast.walk(script.way.tree)))


def _reads_a_size(node: ast.AST) -> bool:
    if isinstance(node, ast.Assign):
        line = ast.unparse(node)
        return ("input(" in line or "readline(" in line) and names_size(line)
    return isinstance(node, ast.Call) and any("int(input(" in ast.unparse(x) for x in node.args)


def _chooses_pegs(trial: Trial) -> bool:
    attempt = trial.outcome.attempt
    is_for_a_judge = any(line.strip().isdigit() for line in attempt.trace.output.splitlines())
    return (trial.outcome.verdict, attempt.disks) == ("wrong-peg", 1) and not is_for_a_judge


def _may_need_its_file(solver: Trial) -> bool:
    """Whether a function may fail only because its file has not set things up for the size."""
    if solver.doubt or not solver.outcomes:
        return True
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
    fixed = search([Script(tree)]) if tree.body else None
    if fixed and fixed.trial.outcomes[0].moves:
        return Trial(doubt=tr("It prints moves, but its size cannot be changed."))
    return Trial(doubt=tr("No function that moves a tower was found.") if tree.body else "")


def _does_better(whole: Trial, solver: Trial | None) -> bool:
    if whole.is_correct:
        return True
    is_size = len({len(outcome.claims) for outcome in whole.outcomes}) > 1 or whole.passed > 0
    if solver is None or not solver.outcomes:
        return is_size
    is_vague = bool(solver.doubt) or solver.outcome.verdict in ("error", "no-moves")
    return is_size and is_vague and whole.passed > solver.passed
