"""The kinds of sheet. Each module builds its questions, with their answers, from parameters."""

from hanoi_edu.printing.sheets import beyond, code, count, cutout, lesson, play, trace

SHEETS = {m.SHEET.name: m.SHEET for m in (lesson, play, trace, code, count, beyond, cutout)}
LEVELS = (1, 2, 3)
