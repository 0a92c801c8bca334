"""A small form that makes worksheets, for a teacher's notebook."""

from hanoi_edu.classroom.worksheet_form.form import worksheet_form

__all__ = ["worksheet_form"]
