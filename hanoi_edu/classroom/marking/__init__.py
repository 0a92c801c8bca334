"""Mark homework: programs, handed-in notebooks, and folders of them."""

from os import PathLike

from hanoi_edu.classroom.marking.handins import find_work
from hanoi_edu.classroom.marking.report import Mark, Marks, read_csv_path

__all__ = ["Mark", "Marks", "mark_homework"]


def mark_homework(*paths: str | PathLike[str], csv: str | PathLike[str] | None = None) -> Marks:
    """Mark .py files, notebooks and folders. With `csv`, also save the table for a spreadsheet.

    This runs the students' code on this computer. It is no security sandbox.
    """
    from hanoi_edu.classroom.marking.pool import mark_all

    table = None if csv is None else read_csv_path(csv)
    marks = Marks(mark_all(find_work(paths)))
    if table:
        marks.save_csv(table)
    return marks
