"""The one gateway to matplotlib: a figure in the kit's look, which changes no global setting."""

import io
from functools import cache

from matplotlib import font_manager
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.text import Text
from matplotlib.ticker import MaxNLocator

from hanoi_edu.pictures.fonts import hangul_font
from hanoi_edu.pictures.look import COLOURS


class Chart(Figure):
    """A matplotlib figure that shows in a notebook without pyplot, and says what it holds."""

    summary = ""

    def __repr__(self) -> str:
        return f"<Figure: {self.summary}>"

    def _repr_png_(self) -> tuple[bytes, dict[str, object]]:
        image = io.BytesIO()
        self.savefig(image, format="png", dpi=130)
        return image.getvalue(), {"width": round(self.get_figwidth() * 96), "alt": self.summary}


def two_panels(titles: tuple[str, str], across: str) -> tuple[Chart, Axes, Axes]:
    """Two plots side by side, over the same whole numbers."""
    chart = Chart(figsize=(9, 4.2), layout="constrained", facecolor=COLOURS["paper"])
    FigureCanvasAgg(chart)
    left, right = chart.add_subplot(1, 2, 1), chart.add_subplot(1, 2, 2)
    for axes, title in zip((left, right), titles, strict=True):
        axes.set_title(title, fontsize=12)
        axes.set_xlabel(across, fontsize=11)
        axes.set_facecolor(COLOURS["paper"])
        axes.grid(color=COLOURS["line"], linewidth=0.6)
        axes.spines[["top", "right"]].set_visible(False)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        axes.tick_params(colors=COLOURS["ink"], labelsize=10, labelfontfamily=_fonts())
    return chart, left, right


def finished(chart: Chart, summary: str) -> Chart:
    """Give every word of a chart the kit's fonts, and the chart its description."""
    for text in chart.findobj(Text):
        text.set(fontfamily=_fonts(), color=COLOURS["ink"])
    chart.summary = summary
    return chart


@cache
def _fonts() -> list[str]:
    font_manager.fontManager.addfont(hangul_font())
    return ["DejaVu Sans", font_manager.FontProperties(fname=hangul_font()).get_name()]
