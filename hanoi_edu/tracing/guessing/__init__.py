"""Find out how a stranger's program is called, and where its moves are.

A guess that makes a program right is believed. One that makes it wrong is believed only on good
evidence; otherwise the trial carries a doubt. The rest of the kit uses the names below and no
other, and a declared exercise never comes here.
"""

from hanoi_edu.tracing.guessing.files import try_file
from hanoi_edu.tracing.guessing.functions import callers, prepare_to_show, try_function
from hanoi_edu.tracing.guessing.move_lists import try_text
from hanoi_edu.tracing.guessing.onlooker import Onlooker

__all__ = ["Onlooker", "callers", "prepare_to_show", "try_file", "try_function", "try_text"]
