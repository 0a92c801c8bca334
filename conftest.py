"""Every test and doctest starts in English, whatever the computer's language."""

import os

import pytest

from hanoi_edu import set_language

os.environ["LANGUAGE"] = "en"
os.environ["MPLBACKEND"] = "agg"


@pytest.fixture(autouse=True)
def english():
    set_language("en")


def pytest_collectstart(collector):
    """Graphviz's SVG differs from version to version, so nbval compares text and HTML only."""
    if collector.path.suffix == ".ipynb" and hasattr(collector, "skip_compare"):
        collector.skip_compare += ("image/svg+xml",)
