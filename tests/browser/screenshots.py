"""Remake the README's pictures from the real thing: python -m tests.browser.screenshots"""

import subprocess
import tempfile

from PIL import Image, ImageOps

from hanoi_edu import make_worksheets
from tests.browser import driving
from tests.support import ROOT, program

PICTURES = ROOT / "docs/pictures"


def stepper(browser, server, language):
    with driving.watched_page(browser, device_scale_factor=1.5) as page:
        cell = f"from hanoi_edu import *; set_language({language!r}); step_through(3)"
        server.notebook(page, cell)
        root = page.locator(".hanoi-stepper")
        for _ in range(5):
            root.press("Shift+ArrowRight")
        root.blur()
        page.wait_for_timeout(1500)  # for the disk to land
        root.screenshot(path=PICTURES / f"stepper-{language}.png")


def worksheet(language):
    """The back of the lesson's sheet beside its key."""
    with tempfile.TemporaryDirectory() as folder:
        made, pages = make_worksheets(lang=language, out=folder), []
        for pdf in (made.worksheets, made.answer_key):
            options = ["-png", "-r", "80", "-f", "2", "-singlefile", pdf, pdf]
            subprocess.run([program("pdftoppm", package="poppler-utils"), *options], check=True)
            with Image.open(f"{pdf}.png") as page:
                pages.append(ImageOps.expand(page, 1, "grey"))
    both = Image.new("RGB", (2 * pages[0].width + 16, pages[0].height), "white")
    for index, page in enumerate(pages):
        both.paste(page, (index * (page.width + 16), 0))
    both.save(PICTURES / f"worksheet-{language}.png", optimize=True)


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    with driving.chromium() as browser, driving.jupyterlab() as server:
        for language in ("en", "ko"):
            stepper(browser, server, language)
            worksheet(language)
