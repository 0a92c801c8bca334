"""Every test and doctest starts in English, whatever the computer's language."""

import os

import pytest

from hanoi_edu import set_language

os.environ["LANGUAGE"] = "en"
os.environ["MPLBACKEND"] = "agg"


@pytest.fixture(autouse=True)
def english():
    set_language("en")
