"""A board on a page, as a player meets it."""

from playwright.sync_api import expect

from hanoi_edu import solve
from hanoi_edu.classroom.embed import write_page
from hanoi_edu.widgets.board.game import read_game


class BoardOnPage:
    def __init__(self, page, root=None):
        self.page = page
        self.root = root or page.locator(".hanoi-board")
        self.status = self.root.get_by_role("status")
        self.held = self.root.locator(".hanoi-held")
        self.slider = self.root.locator("input[type=range]")
        self.root.wait_for()

    def shows(self, position):
        expect(self.root).to_have_attribute("data-position", str(position))

    @property
    def position(self):
        return self.root.get_attribute("data-position")

    def control(self, name):
        return self.root.locator(f'[data-action="{name}"]')

    def figure(self, name):
        return self.root.locator(f'[data-figure="{name}"]')

    def peg(self, peg):
        return self.root.locator(f'[data-peg="{peg}"]')

    def press(self, *names):
        for name in names:
            self.control(name).click()

    def keys(self, *keys):
        self.root.focus()
        for key in keys:
            self.page.keyboard.press(key)

    def make(self, moves):
        self.keys(*(str("ABCD".index(peg) + 1) for move in moves for peg in move[-2:]))

    def win(self, **options):
        self.make(solve(self.position, **options))

    def drag(self, source, target):
        self.peg(source).hover()
        self.page.mouse.down()
        box = self.peg(target).bounding_box()
        self.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + 30, steps=4)
        self.page.mouse.up()


def embedded(page, folder, *arguments, helpers=True, **options):
    """Open the one-file board from disk. The arguments are those of `play`."""
    page.goto(write_page(read_game(*arguments, **options), folder, helpers).as_uri())
    return BoardOnPage(page)
