"""A step in the browser costs about the same, however long the run is."""

from hanoi_edu import step_through
from tests.benchmarks.timing import compare
from tests.browser.driving import chromium, watched_page
from tests.browser.stepper_page import mounted

# Eighty steps from a point in the run, with the page laid out after each one.
STEPPING = """(root, share) => {
    const slider = root.querySelector("input[type=range]");
    slider.value = Math.floor((slider.max - 80) * share);
    slider.dispatchEvent(new Event("input"));
    const [from, start] = [Number(root.dataset.step), performance.now()];
    for (let count = 0; count < 80; count++) {
        root.dispatchEvent(new KeyboardEvent("keydown", {key: "ArrowRight"}));
        root.getBoundingClientRect();
    }
    if (root.dataset.step - from !== 80) throw new Error("the stepper did not step");
    return (performance.now() - start) / 80;
}"""


def step_time(page, disks):
    """Milliseconds a step, averaged over the start, the middle and the end of the run."""
    root = mounted(page, step_through(disks))
    shares = (0, 0.25, 0.5, 0.75, 1)
    return sum(min(root.evaluate(STEPPING, s) for _ in range(3)) for s in shares) / len(shares)


def measure():
    with chromium() as browser, watched_page(browser) as page:
        large, small = step_time(page, 8), step_time(page, 3)
    yield compare("a step at 8 disks against a step at 3", large, small, unit="ms", at_most=2)
