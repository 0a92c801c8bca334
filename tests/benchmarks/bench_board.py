"""The board against the usual matplotlib redraw, and how its costs grow, in one JupyterLab."""

from statistics import median

from tests.benchmarks.timing import Ratio, compare
from tests.browser import driving
from tests.browser.boards import BoardOnPage

USUAL = """
import ipywidgets, matplotlib.pyplot as plt
from hanoi_edu import play, solve
step, picture, moves = ipywidgets.Button(description="Step"), ipywidgets.Output(), iter(range(32))

def redraw(_=None):
    position = solve(5).position_after(next(moves))
    with picture:
        picture.clear_output(wait=True)
        figure, axes = plt.subplots(figsize=(6, 2.5))
        axes.set(xlim=(-0.5, 2.5), ylim=(0, 6))
        axes.axis("off")
        for x, peg in enumerate("ABC"):
            axes.bar(x, 6, 0.04, color="grey")
            for level, disk in enumerate(position[peg]):
                axes.bar(x, 0.9, disk / 6, level)
        plt.show()

step.on_click(redraw)
redraw()
display(step, picture)
"""
# Each input gives two times, until the page is changed and until it is laid out, without painting.
REDRAW = """async (button) => {
    const source = () => document.querySelector(".jp-RenderedImage img")?.src;
    const [before, start] = [source(), performance.now()];
    await new Promise((done) => {
        const watcher = new MutationObserver(() => {
            if (source() && source() !== before) done(watcher.disconnect());
        });
        watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
        button.click();
    });
    const changed = performance.now() - start;
    document.body.offsetHeight;
    return [changed, performance.now() - start];
}"""
TIMED = """async (root, [kind, values]) => {
    const key = (key) => root.dispatchEvent(new KeyboardEvent("keydown", { key }));
    const slider = root.querySelector("[type=range]");
    const times = [];
    for (const value of values) {
        if (kind === "move") key(value[0]);
        await new Promise((done) => setTimeout(done, 60));
        const [before, start] = [root.dataset.position, performance.now()];
        if (kind === "move") key(value[1]);
        else {
            slider.value = Math.round(value * slider.max);
            slider.dispatchEvent(new Event("input"));
        }
        const changed = performance.now() - start;
        root.offsetHeight;
        times.push([changed, performance.now() - start]);
        if (root.dataset.position === before) throw new Error("The board did not change.");
    }
    return times;
}"""
FRACTIONS = [(17 * n % 31 + 1) / 31 for n in range(31)]


def timed(board, kind, values):
    board.root.scroll_into_view_if_needed()
    return board.root.evaluate(TIMED, [kind, values])


def medians(pairs):
    return [median(column) for column in zip(*pairs, strict=True)]


def measure():
    tall = {"viewport": {"width": 1366, "height": 3000}}
    with (
        driving.chromium() as browser,
        driving.jupyterlab() as server,
        driving.watched_page(browser, **tall) as page,
    ):
        sent = []
        page.on("websocket", lambda socket: socket.on("framesent", lambda data: sent.append(data)))
        server.notebook(page, USUAL, "play(5)", "play(5, solved=True)", "play(15, solved=True)")
        boards = [BoardOnPage(page, page.locator(".hanoi-board").nth(n)) for n in range(3)]
        played, short, long = boards
        step = page.get_by_role("button", name="Step", exact=True)
        page.set_viewport_size({"width": 1366, "height": 768})
        step.scroll_into_view_if_needed()
        usual = medians(step.evaluate(REDRAW) for _ in range(20))
        ours = medians(timed(played, "move", ["12", "23", "31"] * 10))
        what = "input to changed board, matplotlib / board"
        ratio = compare(what, usual[0], ours[0], "ms", at_least=20)
        laid_out = f"; with layout, {usual[1]:.3g} ms / {ours[1]:.3g} ms"
        yield ratio._replace(detail=ratio.detail + laid_out)

        short.press("list")
        long.press("list")
        times = {short: [], long: []}
        for board in (short, long) * 2:
            sent.clear()
            times[board] += timed(board, "jump", FRACTIONS)
        jumps = [medians(times[board])[1] for board in (long, short)]
        yield compare("jump with layout, 15 / 5 disks", *jumps, "ms", at_most=2)
        largest = max(map(len, sent))
        yield compare("message for a jump / moves in the game", largest, 32_767, "", at_most=0.1)
        counts = [board.root.locator("*").count() for board in (long, short)]
        yield compare("elements, 32,767 / 31 moves", *counts, "elements", at_most=1.5)

        short.slider.fill("0")
        short.control("speed").select_option("4")
        page.wait_for_timeout(500)
        sent.clear()
        short.press("replay")
        short.shows("A: B: C:5,4,3,2,1")
        count = sum(b"comm_msg" in (d if isinstance(d, bytes) else d.encode()) for d in sent)
        yield Ratio(
            "kernel messages for each animated move", count / 31, f"{count} / 31", at_most=1
        )
