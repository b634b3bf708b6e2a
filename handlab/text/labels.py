"""How an outcome is named in tables and plots."""

from decimal import Decimal
from fractions import Fraction
from functools import singledispatch
from math import log10

from handlab.text.language import LANGUAGES, _, pgettext, speaking
from handlab.text.numbers import number, places_apart


class Term(str):
    """An outcome that is English text in code, such as "bust", and is translated for display."""

    __slots__ = ()


@singledispatch
def label(outcome: object) -> str:
    """An outcome in the current language. Text that a user chose stays as it is."""
    if isinstance(outcome, Term):
        return _(outcome)
    if isinstance(outcome, tuple) and not hasattr(outcome, "_fields"):
        are_hands = any(
            isinstance(part, tuple) and not hasattr(part, "_fields") for part in outcome
        )
        return (" | " if are_hands else " ").join(map(label, outcome))
    if isinstance(outcome, float):
        text = f"{outcome:.10g}"
        text = f"{Decimal(text):f}" if 1e-10 <= abs(outcome) < 1e16 else text
        return text.replace(".", pgettext("decimal mark", "."))
    return str(outcome)


def names_of(outcome: object) -> set[str]:
    """Whatever someone might call an outcome, in any language, in lower case."""
    names = {repr(outcome), *(getattr(outcome, part, "") for part in ("name", "symbol", "code"))}
    for language in LANGUAGES:
        with speaking(language):
            names.add(label(outcome))
    spellings = {str(name).casefold() for name in names if isinstance(name, str) and name}
    return spellings | {name.replace(" ", "_") for name in spellings}


def one_in(chance: Fraction) -> str:
    """
    >>> one_in(Fraction(32, 663))
    '1 in 20.7'
    """
    times = 1 / chance
    if times >= 10**15:
        return _("1 in {times}").format(times=f"10^{int(log10(round(times)))}+")
    if 0 < times - 1 < 1e-6:
        rounded = number(1, 6) + "…"
    else:
        rounded = number(times, places_apart(times, 1, 1) if 1 < times < 100 else 0)
    return _("1 in {times}").format(times=rounded)
