"""The kit's colours and proportions. They stand in look.json, which the browser reads too."""

import json
from pathlib import Path
from typing import Any

from hanoi_edu.puzzle.position import Disk

LOOK: dict[str, Any] = json.loads(Path(__file__).with_suffix(".json").read_bytes())
COLOURS: dict[str, str] = LOOK["light"]
SIZES: dict[str, int] = LOOK["board"]
# How JupyterLab, VS Code, Colab and the embedded page each say that their theme is dark.
DARK_PAGE = ':is([data-jp-theme-light="false"], .vscode-dark, [theme="dark"], .hanoi-dark)'


def disk_colour(disk: Disk) -> str:
    """Neighbouring sizes differ in colour, unless the disk has a colour of its own."""
    palette = LOOK["disks"]
    return str(LOOK["pairs"].get(disk.colour, palette[(disk.size - 1) % len(palette)]))


def disk_width(size: int, largest: int) -> float:
    """Disks widen by even steps, which shrink when the largest would not fit its peg."""
    room = SIZES["widestDisk"] - SIZES["narrowestDisk"]
    return SIZES["narrowestDisk"] + (size - 1) * min(SIZES["diskStep"], room / max(largest - 1, 1))


def disk_height(count: int) -> float:
    """Disks get thinner when all of them would not fit on one peg."""
    return min(SIZES["diskHeight"], SIZES["tallestStack"] / max(count, 1))


def css_variables(theme: str) -> str:
    """A theme's colours as CSS declarations, such as --hanoi-ink."""
    return "".join(f"--hanoi-{name}:{colour};" for name, colour in LOOK[theme].items())
