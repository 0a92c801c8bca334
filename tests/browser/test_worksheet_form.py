"""The worksheet form, filled in by a teacher in a real JupyterLab."""

import io
import re

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.driving import serious_findings
from tests.support import ROOT

FORM = ".hanoi-worksheet-form"
CELL = "from hanoi_edu.classroom.worksheet_form import worksheet_form\nworksheet_form()"


def downloaded(page, form, name):
    """The text of the PDF behind a link."""
    link = form.get_by_role("link", name=name)
    expect(link).to_have_attribute("href", re.compile("/files/"))
    pdf = page.request.get(link.evaluate("link => link.href")).body()
    return " ".join(side.extract_text() for side in PdfReader(io.BytesIO(pdf)).pages)


def test_typed_uploaded_and_named_class_lists(lab, page):
    lab.notebook(page, CELL)
    form = page.locator(FORM)
    make = form.get_by_role("button", name="Make the PDFs")
    expect(form.get_by_label("Level")).to_be_disabled()

    form.get_by_label("Sheet").select_option(label="Trace the calls")
    form.get_by_label("Level").select_option(label="2")
    form.get_by_label("Names", exact=True).fill("Ada Example\n<b>$x$</b>")
    make.click()
    expect(form.get_by_role("status")).to_contain_text("Read 2 names: Ada Example, <b>$x$</b>.")
    sheets = downloaded(page, form, "worksheets.pdf")
    assert "Ada Example" in sheets and "Level 2" in sheets
    assert serious_findings(page, FORM) == []

    form.get_by_label("Students").select_option(label="Upload a class list")
    with page.expect_file_chooser() as chooser:
        form.get_by_role("button", name="Choose a file").click()
    chooser.value.set_files(ROOT / "tests" / "printing" / "rosters" / "korean_excel.csv")
    expect(form.get_by_role("status")).to_contain_text("3 names from column 성명")
    make.click()
    expect(form.get_by_role("status")).to_contain_text("Made 3 sheets")
    assert "이바다" in downloaded(page, form, "answer-key.pdf")

    form.get_by_label("Students").select_option(label="A class list in this folder")
    form.get_by_label("File", exact=True).fill("nowhere.csv")
    make.click()
    expect(form.get_by_role("alert")).to_contain_text("There is no file nowhere.csv")
    expect(make).to_be_enabled()
