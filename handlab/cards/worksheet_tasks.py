"""A question for a printed worksheet, with its answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeVar

from handlab.cards.deck import Card, tile_of
from handlab.text import markup
from handlab.text.numbers import number, percent

T = TypeVar("T")
DEALS_EACH = 20
"""The real hands that each student deals."""


@dataclass(frozen=True)
class WorksheetTask:
    question: str
    answer: str
    tiles: tuple[markup.Tile, ...] = ()


def until(draw: Callable[[], T], wanted: Callable[[T], object]) -> T:
    while not wanted(found := draw()):
        pass
    return found


def faces_of(cards: Sequence[Card]) -> str:
    return " ".join(card.face for card in cards)


def share_of(ways: int, total: int) -> str:
    return f"{number(ways)} / {number(total)} = {percent(Fraction(ways, total), 2)}"


def card_task(cards: Sequence[Card], answer: str) -> WorksheetTask:
    return WorksheetTask(faces_of(cards), answer, tuple(map(tile_of, cards)))
