"""Judge a learner's function, and name the likely mistake."""

from hanoi_edu.checking.counting import check_count
from hanoi_edu.checking.judging import check
from hanoi_edu.checking.verdict import Verdict

__all__ = ["Verdict", "check", "check_count"]
