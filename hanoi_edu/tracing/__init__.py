"""Run a learner's function under limits, and read its calls and moves."""

from hanoi_edu.tracing.recording import record
from hanoi_edu.tracing.trace import SUBGOALS, Call, Fault, Roles, Step, Trace

__all__ = ["SUBGOALS", "Call", "Fault", "Roles", "Step", "Trace", "record"]
