"""Going through the lesson as a student does, on any server."""

from playwright.sync_api import expect

MOVES = ["AC", "AB", "CB", "AC", "BA", "BC", "AC"]


def shown(notebook, source):
    """The output of the first cell whose code starts like this, scrolled into view."""
    index = notebook.page.evaluate(
        f"""async (source) => {{
            const {{content}} = {notebook.PANEL};
            const sources = content.widgets.map((cell) => cell.model.sharedModel.source);
            const at = sources.findIndex((text) => text.startsWith(source));
            await content.scrollToItem(at, "start");
            return at;
        }}""",
        source,
    )
    assert index >= 0, source
    cell = f'.jp-NotebookPanel:not(.lm-mod-hidden) .jp-Cell[data-windowed-list-index="{index}"]'
    return notebook.page.locator(f"{cell} .jp-OutputArea").first


def errors(notebook):
    """The errors that the notebook's cells have raised."""
    return notebook.page.evaluate(
        f"""{notebook.PANEL}.content.model.toJSON().cells.flatMap((cell) => cell.outputs ?? [])
            .filter((output) => output.output_type === "error").map((output) => output.evalue)"""
    )


def go_through(notebook):
    """Run every cell, win a game by clicking, and see the stepper, the tree and the plot."""
    notebook.run_all()
    assert errors(notebook) == []
    board = shown(notebook, "play(3)").locator(".hanoi-board")
    expect(board).to_have_attribute("data-position", "A:3,2,1 B: C:")
    for peg in "".join(MOVES):
        board.locator(f'[data-peg="{peg}"]').click()
    expect(board).to_have_attribute("data-position", "A: B: C:3,2,1")
    stepper = shown(notebook, "step_through(hanoi, 2)").locator(".hanoi-stepper")
    stepper.press("End")
    expect(stepper).to_have_attribute("data-position", "A: B: C:2,1")
    for source in ("call_tree(", "plot_growth("):
        expect(shown(notebook, source).locator("img, svg").first).to_be_visible()
