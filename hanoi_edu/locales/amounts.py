"""Large numbers and long times, in words."""

from fractions import Fraction
from itertools import dropwhile

from hanoi_edu.locales import tr, trn

MINUTE, HOUR, DAY = 60, 3600, 86_400
YEAR = 31_557_600  # 365.25 days
UNIVERSE_YEARS = 13_800_000_000


def number_in_words(number: int) -> str:
    """A whole number, exactly, in the groups that the language reads it in.

    >>> number_in_words(2**32 - 1)
    '4 billion 294 million 967 thousand 295'
    """
    words = []
    for scale, pattern in _scales():
        group, number = divmod(number, scale)
        if group:
            words.append(pattern.replace("#", str(group)))
    return " ".join(words) or "0"


def rounded_in_words(number: Fraction | int) -> str:
    """A number to four figures, under its largest name.

    >>> rounded_in_words(584_542_046_090), rounded_in_words(34_865)
    ('584.5 billion', '34,860')
    """
    rounded = float(f"{float(number):.4g}")
    scale, pattern = next(pair for pair in _scales() if pair[0] <= max(rounded, 1))
    if scale < 10_000:
        return f"{rounded:,g}"
    return pattern.replace("#", f"{rounded / scale:g}")


def exact_duration(seconds: int) -> str:
    """A time to the second.

    >>> exact_duration(18_433)
    '5 hours 7 minutes 13 seconds'
    """
    return _joined(_units(seconds))


def rough_duration(seconds: int) -> str:
    """A time as people would say it: its two largest units, or years alone.

    >>> rough_duration(2**20 - 1), rough_duration(2**64 - 1)
    ('12 days 3 hours', '584.5 billion years')
    """
    if seconds >= 2 * YEAR:
        amount = rounded_in_words(Fraction(seconds, YEAR))
        if amount[-1].isdigit():  # some languages space a unit after a word but not after a digit
            years = round(seconds / YEAR)
            return trn("{n:,} year", "{n:,} years", years)
        return tr("{amount} years", amount=amount)
    return _joined(_units(seconds)[:2])


def _joined(units: list[tuple[int, str]]) -> str:
    return " ".join(words for amount, words in units if amount) or units[-1][1]


def _units(seconds: int) -> list[tuple[int, str]]:
    """Each unit's amount and words, from the largest that is not zero down to seconds."""
    years, rest = divmod(seconds, YEAR)
    days, rest = divmod(rest, DAY)
    hours, rest = divmod(rest, HOUR)
    minutes, rest = divmod(rest, MINUTE)
    units = [
        (years, trn("{n:,} year", "{n:,} years", years)),
        (days, trn("{n} day", "{n} days", days)),
        (hours, trn("{n} hour", "{n} hours", hours)),
        (minutes, trn("{n} minute", "{n} minutes", minutes)),
        (rest, trn("{n} second", "{n} seconds", rest)),
    ]
    return list(dropwhile(lambda unit: not unit[0], units)) or units[-1:]


def _scales() -> list[tuple[int, str]]:
    """The language's names for powers of ten, largest first. Its catalogue lists its own."""
    names = tr(
        "10^3: # thousand; 10^6: # million; 10^9: # billion; "
        "10^12: # trillion; 10^15: # quadrillion; 10^18: # quintillion"
    )
    pairs = [entry.strip().removeprefix("10^").split(": ") for entry in names.split(";")]
    return sorted([(1, "#"), *((10 ** int(power), name) for power, name in pairs)], reverse=True)
