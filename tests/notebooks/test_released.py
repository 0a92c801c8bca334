"""The first release's notebooks still run and are marked. The file has their code cells."""

import json
from pathlib import Path

import pytest
from nbformat import v4, write

from hanoi_edu import mark_homework
from tools.course import NOTEBOOKS, run

RELEASED = json.loads(Path(__file__).with_name("released_notebooks.json").read_bytes())


def notebook(name):
    cells = [v4.new_code_cell(code, metadata={"tags": tags}) for tags, code in RELEASED[name]]
    return v4.new_notebook(cells=cells)


@pytest.mark.parametrize("name", [name for name in RELEASED if "answers" in name])
def test_the_answers_run_and_every_check_in_them_passes(name):
    run(answers := notebook(name), NOTEBOOKS / "en/answers")
    checks = [cell for cell in answers.cells if cell.source.startswith("check")]
    assert checks
    for cell in checks:
        assert cell.outputs[0].data["text/plain"].startswith(("<correct:", "<Feedback correct:"))


@pytest.mark.parametrize("name", ["01_lesson", "02_cell_by_cell", "03_write_it_yourself"])
def test_an_untouched_one_runs_and_passes_nothing(name):
    run(untouched := notebook(name), NOTEBOOKS / "en")
    told = [x.outputs[0].data["text/plain"] for x in untouched.cells if x.source[:5] == "check"]
    assert told and not any("correct:" in text for text in told)


@pytest.mark.parametrize(("folder", "correct"), [("", 0), ("answers", 12)])
def test_they_are_marked(tmp_path, folder, correct):
    for name in (name for name in RELEASED if name.rpartition("/")[0] == folder):
        write(notebook(name), tmp_path / f"{Path(name).name}.ipynb")
    marks = mark_homework(tmp_path)
    assert len([mark for mark in marks if mark.exercise]) == 12
    assert [mark.verdict for mark in marks].count("correct") == correct
