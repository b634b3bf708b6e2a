"""The current language, and the translation of messages into it."""

import gettext
import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from handlab.errors import HandError, quote

LOCALE = Path(__file__).parent / "locale"
LANGUAGES = (
    "en",
    *sorted(folder.name for folder in LOCALE.iterdir() if (folder / "base.po").exists()),
)


_language = "en"
_lesson_folders: list[Path] = []


def set_language(language: str) -> None:
    """Choose the language of all that handlab says from now on: messages, labels and numbers.

    Parameters
    ----------
    language : "en" or "fr".

    Examples
    --------
    >>> from handlab import percent
    >>> set_language("fr")
    >>> percent(0.125)[:4]
    '12,5'
    >>> set_language("en")
    """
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


def translated(message: str) -> str:
    """Give a lesson's own words in the current language. `handlab translate` collects them.

    Parameters
    ----------
    message : the words in the language of the lesson, written out between quotes.

    Examples
    --------
    >>> translated("That hand is soft.")
    'That hand is soft.'
    """
    return _(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    english = singular if count == 1 else plural
    return _translate(lambda catalogue: catalogue.ngettext(singular, plural, count), english)


def pgettext(context: str, message: str) -> str:
    return _translate(lambda catalogue: catalogue.pgettext(context, message), message)


def N_(message: str) -> str:
    """Mark a message that is stored now and translated with `_` when it is shown."""
    return message
