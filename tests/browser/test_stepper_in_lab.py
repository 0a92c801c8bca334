"""The stepper in a real JupyterLab, on a laptop's screen."""

from playwright.sync_api import expect

from tests.browser.driving import serious_findings
from tests.browser.stepper_page import press

CELL = """
from hanoi_edu import step_through

def move_tower(start, via, end, size):
    if size == 0:
        return
    move_tower(start, end, via, size - 1)  # clear the way
    print(start, "->", end)  # move the largest
    move_tower(via, start, end, size - 1)  # stack back

step_through(move_tower, 3)
"""
PLACE = """() => {
    const notebook = jupyterapp.shell.currentWidget.content;
    return [notebook.activeCellIndex, notebook.widgets.map((cell) => cell.model.type)];
}"""


def test_a_cells_own_function_fits_the_notebook_and_keeps_its_keys(lab, page):
    notebook = lab.notebook(page, CELL, "step_through(2)")
    first, second = (page.locator(".hanoi-stepper").nth(index) for index in range(2))
    first.get_by_role("button", name="Next move").click()
    expect(first).to_have_attribute("data-position", "A:3,2 B: C:1")

    area, box = page.locator(".jp-WindowedPanel-outer").bounding_box(), first.bounding_box()
    assert box["height"] <= min(area["height"], 600)
    assert box["x"] + box["width"] <= area["x"] + area["width"]
    scrolling = "boxes => boxes.filter(box => box.scrollHeight > box.clientHeight + 1).length"
    assert first.locator(".hanoi-scroller").evaluate_all(scrolling) == 0

    place = page.evaluate(PLACE)
    press(page, "ArrowDown", "ArrowUp", "a", "b", "m", "1", "d", "d", "End", "Shift+ArrowLeft")
    expect(first).to_have_attribute("data-position", "A: B: C:3,2,1")
    expect(first.get_by_role("status")).to_contain_text("Move 7")
    assert page.evaluate(PLACE) == place
    expect(second).to_have_attribute("data-step", "0")

    notebook.dark()
    assert serious_findings(page, ".hanoi-stepper") == []
