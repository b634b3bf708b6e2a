"""The description of itself that a game hands to records, the kit and the command line."""

import random
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from handlab.cards.notations import Spelling
from handlab.cards.worksheet_tasks import WorksheetTask
from handlab.probability.distribution import Distribution
from handlab.text.language import N_

CARD_CODES = N_(
    "Write the rank (2 to 10, J, Q, K, A), then the suit (C♣, D♦, H♥, S♠), as in AS 10H."
)


class Deck(NamedTuple):
    """What the hands were dealt from. A game reads the fields among its `options`."""

    decks: int = 1
    jokers: int = 0
    ace_high: bool = False


@dataclass(frozen=True, kw_only=True)
class AtTheTable:
    """The game as a class plays it with packs of cards. The texts are translated when shown."""

    rules: str
    practice: str
    dealing: str
    writing: str
    to_count: str
    chance: Callable[[], Fraction]
    """Of the hands that `to_count` asks for."""
    worksheet: Callable[[random.Random], tuple[list[WorksheetTask], list[WorksheetTask]]]
    """One student's practice hands, and their questions."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Game:
    name: str
    title: str
    tab_words: str
    """A pattern for the name of its tab in a workbook, in every language."""
    command_help: str
    example: str
    evaluate: Callable[..., Any]
    spelling: Spelling | None
    """None for a game of digits."""
    options: tuple[str, ...] = ()
    usual_jokers: int = 0
    hand_size: int = 5
    """In a blind deal."""
    any_size: bool = False
    outcome: Callable[[Any, Deck], Hashable]
    """What a recorded hand counts as."""
    odds: Callable[[int, Deck], Distribution[Any] | None]
    """Of those outcomes, in blind deals of one size."""
    order: Callable[[Any], Any] = lambda outcome: outcome
    key: Callable[[Any], str] = lambda outcome: str(outcome.key)
    """An outcome's name in JSON."""
    table: AtTheTable | None = None
