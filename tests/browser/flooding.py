"""Printing without end, as a student does, on any server."""

from playwright.sync_api import expect

from tests.browser.lesson import shown

ENDLESS = "while True: print('A -> C')"


def flood_and_stop(notebook, notice):
    """The notice must be in sight, and the button that it names must stop the cell."""
    notebook.page.evaluate(
        f"""(source) => {{
            const {{content}} = {notebook.PANEL};
            content.model.sharedModel.insertCell(0, {{cell_type: "code", source}});
            content.activeCellIndex = 0;
            jupyterapp.commands.execute("notebook:run-cell");
        }}""",
        ENDLESS,
    )
    output = shown(notebook, ENDLESS)
    expect(output.get_by_text(notice)).to_be_in_viewport()
    notebook.page.locator('[data-command="notebook:interrupt-kernel"]').first.click()
    expect(output).to_contain_text("KeyboardInterrupt")
