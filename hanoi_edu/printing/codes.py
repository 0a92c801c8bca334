"""The code on a sheet, from which its key can be remade. docs/worksheets.md has the format.

Codes stay on paper for years, so every later release must read these. To change what a code holds,
add a version and keep this one.
"""

import re
import unicodedata
from math import prod

from hanoi_edu.errors import HanoiError, shown
from hanoi_edu.locales import tr
from hanoi_edu.printing.sheets import LEVELS, SHEETS
from hanoi_edu.printing.sheets.sheet import Edition, Sheet

VERSION = "1"
DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # no I, L, O or U, which are easily misread
_LOOKALIKES = str.maketrans("ILOU", "110V")


def write_code(edition: Edition) -> str:
    """The version, the sheet and the level; then the parameters and a check character.

    >>> write_code(Edition(SHEETS["lesson"], 1, {}))
    '1H1-4'
    """
    sheet, level, parameters = edition
    number = 0
    for name, values in sheet.fields.items():
        number = number * len(values) + values.index(parameters[name])
    head = f"{VERSION}{sheet.letter}{level}"
    body = "".join(DIGITS[number >> 5 * place & 31] for place in reversed(range(_width(sheet))))
    return "-".join([head, *re.findall(".{1,4}", body + _check(head + body))])


def read_code(code: object) -> Edition:
    """The sheet that a code stands for, whatever its case, spaces and hyphens."""
    version, letter, level, *body = tuple(_checked_digits(code))
    if version != VERSION:
        raise HanoiError(
            tr(
                "The code {given} is mistyped, or comes from a newer release. "
                "Check it, then update hanoi-edu.",
                given=shown(code),
            )
        )
    sheet = next((sheet for sheet in SHEETS.values() if sheet.letter == letter), None)
    if sheet is None or len(body) != _width(sheet) or DIGITS.index(level) not in LEVELS:
        raise _mistyped(code)
    number = sum(DIGITS.index(digit) << 5 * place for place, digit in enumerate(reversed(body)))
    parameters = {}
    for name, values in reversed(list(sheet.fields.items())):
        number, index = divmod(number, len(values))
        parameters[name] = values[index]
    if number:
        raise _mistyped(code)
    return Edition(sheet, int(level), parameters)


def _checked_digits(code: object) -> str:
    """A typed code's digits, without the check character, which must fit them."""
    typed = unicodedata.normalize("NFKC", str(code)[:100]).upper()
    text = re.sub(r"[\W_]", "", typed).translate(_LOOKALIKES)
    if len(text) < 4 or not set(text) <= set(DIGITS) or _check(text[:-1]) != text[-1]:
        raise _mistyped(code)
    return text[:-1]


def _width(sheet: Sheet) -> int:
    """How many digits hold any of a sheet's parameters."""
    return ((prod(map(len, sheet.fields.values())) - 1).bit_length() + 4) // 5


def _check(text: str) -> str:
    """A five-bit cyclic check, which catches any one wrong character and any swapped neighbours."""
    check = 0
    for digit in text:
        check = (check ^ DIGITS.index(digit)) << 1
        if check & 0b100000:
            check ^= 0b100101
    return DIGITS[check]


def _mistyped(code: object) -> HanoiError:
    return HanoiError(
        tr(
            "{given} is not a sheet's code. Copy it again from the foot of the sheet.",
            given=shown(code),
        )
    )
