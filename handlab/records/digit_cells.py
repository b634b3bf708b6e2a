"""Hands of digits, as people type them and as spreadsheets rewrite them."""

import re
from decimal import Decimal

from handlab import digits
from handlab.cards.notations import PUNCTUATION
from handlab.digits.reading import five_digits
from handlab.errors import HandError, quote
from handlab.text.language import _

PLAIN = re.compile(r"[0-9]{5}|0?[.,][0-9]{5}")
_DECIMAL = re.compile(r"0?[.,][0-9]+")
_WHOLE = re.compile(r"([0-9]{1,5})(?:[.,]0{1,2}|[.,]0{4,})?")
_SCIENTIFIC = re.compile(r"[0-9](?:[.,][0-9]{1,20})?e[-+]?[0-9]{1,2}", re.IGNORECASE)
_CODED = re.compile(r"[0-9]{2,3}[.,]([0-9]{5})")
_THOUSANDS = re.compile(r"([0-9]{1,2})[\u00a0\u202f]([0-9]{3})")
_ITEM = re.compile(r"0,[0-9]+(?!\S*[eE])|[0-9],[0-9]+[eE][^\s,]*|[^\s,]+")
_RUN = re.compile(r"(?:[0-9]?[.,](?=[0-9]{2}))?([0-9][0-9\s,]*)")
_NOISE = PUNCTUATION | {ord("="): " ", ord("|"): " "}
_CARD_DIGITS = {str(digit): str(digit) for digit in range(10)} | {"10": "0", "A": "1", "a": "1"}


def read_digits(cells: tuple[str, ...]) -> list[str]:
    """The hands in these cells, five digits each."""
    if len(cells) == 1 and (hand := _one_hand(cells[0])):
        return [hand]
    items = [_items(cell) for cell in cells]
    flat = [item for cell in items for item in cell]
    places = [re.sub(r"[.,]0$", "", item) if item != "0,0" else item for item in flat]
    if len(flat) == 5 and all(place in _CARD_DIGITS for place in places):
        return ["".join(_CARD_DIGITS[place] for place in places)]
    hands = [hand for item in flat if (hand := _one_hand(item))]
    # A short number may have lost its zeros only if it had a spreadsheet cell to itself.
    typed_short = any(len(cell) > 1 and any(map(_is_short, cell)) for cell in items)
    all_tiny = len(flat) > 1 and all(len(place) < 3 for place in places)
    if not hands or len(hands) < len(flat) or typed_short or all_tiny:
        message = _(
            "{text} is not a hand of digits. Write five digits, as in 01414 or 0,01414, "
            "with spaces between hands."
        ).format(text=quote(text := " ".join(cells)))
        if (
            _RUN.fullmatch(text)
            and sum(map(str.isdigit, text)) > 5
            and not any(map(PLAIN.fullmatch, flat))
        ):
            message += " " + _("To cut a run of digits into hands, use --fives.")
        raise HandError(message)
    return hands


def read_run(cells: tuple[str, ...]) -> str:
    """The digits in these cells, to be cut into fives. Of 3.14159265, the decimals."""
    text = " ".join(cells)
    if not (run := _RUN.fullmatch(text)):
        raise HandError(
            _("{text} is not a run of digits. With --fives, give digits alone.").format(
                text=quote(text)
            )
        )
    return re.sub("[^0-9]", "", run[1])


def too_short_for_hands(longest: int, cells: int) -> bool:
    """A spreadsheet drops leading zeros, but chance never gives so many that all have some."""
    return longest < 5 and cells > 1 and cells * (5 - longest) >= 8


def _is_short(item: str) -> bool:
    return item.isdigit() and len(item) < 5


def _items(cell: str) -> list[str]:
    cell = cell.translate(_NOISE).strip()
    if _one_hand(cell):
        return [cell]
    if re.fullmatch(r"[0-9](,[0-9]){4}", cell):
        return cell.split(",")
    return [
        item
        for word in cell.split()
        for item in ([word] if _one_hand(word) else _ITEM.findall(word))
    ]


def _one_hand(text: str) -> str | None:
    if match := _WHOLE.fullmatch(text) or _THOUSANDS.fullmatch(text):
        return "".join(match.groups()).zfill(5)
    if _DECIMAL.fullmatch(text):
        return five_digits(text)
    if _SCIENTIFIC.fullmatch(text):
        value = Decimal(text.replace(",", "."))
        if value < 1:
            return five_digits(value)
        # 3.02E+04 has lost its last digits; 3.0202E+04 has not.
        if value < 100_000 and value == int(value) and int(value.as_tuple().exponent) <= 0:
            return five_digits(int(value))
    if (match := _CODED.fullmatch(text)) and digits.evaluate(match[1]).code == int(text[:-6]):
        return match[1]
    return None
