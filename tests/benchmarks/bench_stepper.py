"""A step in the browser costs about the same, however long the run is."""

from hanoi_edu import step_through
from tests.benchmarks.timing import compare
from tests.browser.driving import chromium, watched_page
from tests.browser.stepper_page import mounted

SHARES = (0, 0.25, 0.5, 0.75, 1)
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


def measure():
    with chromium() as browser, watched_page(browser) as one, watched_page(browser) as other:
        roots = mounted(one, step_through(8)), mounted(other, step_through(3))
        large = small = 0
        for share in SHARES:
            # Taking turns lets other programs disturb both sizes alike.
            rounds = [[root.evaluate(STEPPING, share) for root in roots] for _ in range(3)]
            large += min(first for first, _ in rounds) / len(SHARES)
            small += min(second for _, second in rounds) / len(SHARES)
    yield compare("a step at 8 disks against a step at 3", large, small, unit="ms", at_most=2)
