"""The language of messages, labels and numbers."""

import gettext
import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from functools import cache
from math import floor, isfinite, log10
from numbers import Rational
from pathlib import Path
from typing import Any

from handlab.errors import HandError, quote

LOCALE = Path(__file__).parent / "locale"
LANGUAGES = ("en", *sorted(folder.name for folder in LOCALE.glob("??")))

_FLOAT_NOISE = 1e-11

_language = "en"
_lesson_folders: list[Path] = []


def set_language(language: str) -> None:
    """Choose the language of everything that handlab says from now on: "en" or "fr"."""
    global _language
    if language not in LANGUAGES:
        raise HandError(
            _("There is no language {language}. Choose one of: {choices}.").format(
                language=quote(language), choices=", ".join(LANGUAGES)
            )
        )
    _language = language


def get_language() -> str:
    return _language


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Use a language inside a `with` block only."""
    before = _language
    set_language(language)
    try:
        yield
    finally:
        set_language(before)


def add_catalogues(folder: Path) -> None:
    """Look for translations in a lesson's folder too, before those of other lessons."""
    if folder in _lesson_folders:
        _lesson_folders.remove(folder)
    _lesson_folders.insert(0, folder)


@cache
def _compiled(path: Path) -> gettext.NullTranslations:
    """Compiled on first use, so that no kind of install can lack or outdate a .mo file."""
    from babel.messages import mofile, pofile

    if not path.exists():
        return gettext.NullTranslations()
    compiled = io.BytesIO()
    mofile.write_mo(compiled, pofile.read_po(io.BytesIO(path.read_bytes())))
    return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))


@cache
def _own_catalogues(language: str) -> list[Path]:
    return sorted((LOCALE / language).glob("*.po"))


def _catalogues() -> Iterator[gettext.NullTranslations]:
    yield from map(_compiled, _own_catalogues(_language))
    yield from (_compiled(folder / f"{_language}.po") for folder in _lesson_folders)


def _translate(ask: Callable[[gettext.NullTranslations], str], english: str) -> str:
    """A catalogue that lacks a message gives back the very string that it was asked for."""
    if _language == "en" or not english:
        return english
    return next((text for each in _catalogues() if (text := ask(each)) is not english), english)


def _(message: str) -> str:
    """The message in the current language, if it has a translation."""
    return _translate(lambda catalogue: catalogue.gettext(message), message)


def ngettext(singular: str, plural: str, count: int) -> str:
    english = singular if count == 1 else plural
    return _translate(lambda catalogue: catalogue.ngettext(singular, plural, count), english)


def pgettext(context: str, message: str) -> str:
    return _translate(lambda catalogue: catalogue.pgettext(context, message), message)


def N_(message: str) -> str:
    """Mark a message that is stored now and translated with `_` when it is shown."""
    return message


def _as_written(value: float | Fraction) -> Fraction:
    return Fraction(value) if isinstance(value, int | Fraction) else Fraction(str(value))


def _rounded(value: Fraction, places: int) -> int:
    """In units of the last place. A half goes away from zero, as it does at school."""
    top, bottom = value.as_integer_ratio()
    units: int = (2 * abs(top) * 10**places + bottom) // (2 * bottom)
    return -units if top < 0 else units


def places_apart(one: float | Fraction, other: float | Fraction, places: int) -> int:
    """The fewest decimals, from `places` up, with which two different numbers look different.

    >>> places_apart(0.20401, 0.2, 2)
    3
    """
    one, other = _as_written(one), _as_written(other)
    while one != other and _rounded(one, places) == _rounded(other, places):
        places += 1
    return places


def number(value: float | Fraction, places: int = 0, *, signed: bool = False) -> str:
    """A number with the language's separators. A signed one is never rounded to nothing.

    >>> number(47610), number(-0.5, 2), number(3.125, 2), number(-0.0001, 3, signed=True)
    ('47,610', '−0.50', '3.13', '−0.0001')
    """
    if not isinstance(value, Rational) and not isfinite(value):
        return str(value)
    written = _as_written(value)
    if signed and abs(written) > _FLOAT_NOISE:
        places = places_apart(written, 0, places)
    units = _rounded(written, places)
    whole, decimals = divmod(abs(units), 10**places)
    text = f"{whole:,}".replace(",", pgettext("thousands separator", ","))
    if places:
        text += f"{pgettext('decimal mark', '.')}{decimals:0{places}}"
    return ("−" if units < 0 else "+" if signed and units else "") + text


class _Figure(str):
    """Text that a notebook shows as it is. With its quotes, French would read 16,7\\u202f%."""

    __slots__ = ()

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        printer.text(self)


def percent(chance: float | Fraction, places: int = 1, *, signed: bool = False) -> str:
    """A chance as a percentage. One that is possible never reads as 0%, nor uncertain as 100%.

    >>> percent(Fraction(33, 221)), percent(0.00009), percent(0.9999)
    ('14.9%', '0.01%', '99.99%')
    """
    if isinstance(chance, str) or not hasattr(chance, "__float__"):
        message = _("{value} is not a number. Give a chance with no quotes, as in percent(0.5).")
        raise HandError(message.format(value=quote(chance)))
    if 0 < chance < 1:
        gap = max(min(chance, 1 - chance), 1e-10)
        places = max(places, places_apart(gap, 0, places + 2) - 2)
    hundredths = (
        _as_written(chance) * 100 if isinstance(chance, Rational) or isfinite(chance) else chance
    )
    text = number(hundredths, places if chance else 0, signed=signed)
    if 0 < chance < 1e-10:
        text = "< " + number(1e-8, 8)
    elif 0 < 1 - chance < 1e-10:
        text = "> " + number(100 - 1e-8, 8)
    return _Figure(_("{number}%").format(number=text))


def percent_beside(chance: float | Fraction, other: float | Fraction, places: int = 1) -> str:
    """A percentage with enough decimals to tell it from the one that it is compared with.

    >>> percent_beside(0.49998, 0.5)
    '49.998%'
    """
    return percent(chance, places_apart(chance, other, places + 2) - 2)


def significant(value: float | Fraction, digits: int = 4) -> str:
    """A number to so many significant digits, with no zeros left at the end of its decimals.

    >>> significant(1 / 36), significant(2.5), significant(1234567.8)
    ('0.02778', '2.5', '1,234,568')
    """
    written = _as_written(value)
    places = max(digits - 1 - floor(log10(abs(written))), 0) if written else 0
    while places and _rounded(written, places) % 10 == 0:
        places -= 1
    return number(written, places)
