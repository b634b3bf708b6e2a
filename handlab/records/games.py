"""The games that can be tallied, and how the cells of a row become a hand of one."""

import re
from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, TypeAlias

from handlab.arguments import one_of, true_or_false, whole_number
from handlab.blackjack.description import GAME as BLACKJACK
from handlab.cards.deck import JOKER, Card
from handlab.cards.game_description import Deck, Game
from handlab.cards.notations import NOTATIONS, PUNCTUATION, Spelling
from handlab.cards.reading import read_cards, read_hand, require_five
from handlab.digits.description import GAME as DIGITS
from handlab.errors import HandError, quote
from handlab.limits import MAX_DECKS, MAX_JOKERS, check_text_length
from handlab.poker.description import GAME as POKER
from handlab.probability.distribution import Distribution
from handlab.records.digit_cells import PLAIN, read_digits
from handlab.straights.description import GAME as STRAIGHTS
from handlab.text.language import _, ngettext

DESCRIPTIONS = {game.name: game for game in (BLACKJACK, DIGITS, STRAIGHTS, POKER)}
GAMES = tuple(DESCRIPTIONS)

Counted: TypeAlias = tuple[Hashable, int]
"""A hand's outcome, and its number of cards."""

_SEVERAL_LISTS = re.compile(r"\[\s*\[[^][]*\]\s*,\s*\[")


@dataclass(frozen=True)
class Setup:
    """A game, with the deck and the notation that its records are taken to use."""

    name: str
    notation: str
    decks: int
    jokers: int
    ace_high: bool

    @classmethod
    def checked(
        cls, name: str, notation: str, decks: int, jokers: int | None, ace_high: bool
    ) -> "Setup":
        one_of("game", name, GAMES)
        one_of("notation", notation, NOTATIONS)
        game = DESCRIPTIONS[name]
        if jokers and "jokers" not in game.options:
            raise HandError(_("This game has no jokers. Leave that option out."))
        decks = whole_number("decks", decks, 1, MAX_DECKS)
        jokers = whole_number(
            "jokers", game.usual_jokers if jokers is None else jokers, 0, MAX_JOKERS
        )
        return cls(name, notation, decks, jokers, true_or_false("ace_high", ace_high))

    @cached_property
    def description(self) -> Game:
        return DESCRIPTIONS[self.name]

    @cached_property
    def in_digits(self) -> bool:
        """Then a student's number or a total can look like a hand, which no card code does."""
        return self.description.spelling is None

    @cached_property
    def _spelling(self) -> Spelling:
        assert self.description.spelling
        return self.description.spelling

    @cached_property
    def _deck(self) -> Deck:
        return Deck(self.decks, self.jokers, self.ace_high)

    def assumption(self) -> str:
        if self.in_digits:
            return _("Assumed: five digits, each drawn afresh from 0 to 9.")
        words = _("Assumed: {decks} and {jokers}, shuffled before each hand.").format(
            decks=ngettext("{n} deck", "{n} decks", self.decks).format(n=self.decks),
            jokers=ngettext("{n} joker", "{n} jokers", self.jokers).format(n=self.jokers),
        )
        if "ace_high" in self.description.options:
            words += " " + (_("The ace is high or low.") if self.ace_high else _("The ace is low."))
        return words

    def odds(self, sizes: frozenset[int]) -> Distribution[Any] | None:
        """The exact odds. Hands of several sizes have none."""
        game = self.description
        sizes = sizes if game.any_size else frozenset([game.hand_size])
        return game.odds(min(sizes), self._deck) if len(sizes) == 1 else None

    def read(self, cells: tuple[str, ...]) -> list[Counted]:
        """The hands in the hand cells of one row."""
        game = self.description
        if self.in_digits:
            return [(game.outcome(hand, self._deck), len(hand)) for hand in read_digits(cells)]
        cards = self.cards(cells)
        if len(set(cards)) < len(cards) or not cards or JOKER in cards or not cards[0].suit:
            self._check_deck(cards)
        if not game.any_size:
            require_five(cards)
        return [(game.outcome(cards, self._deck), len(cards))]

    def cards(self, cells: tuple[str, ...]) -> tuple[Card, ...]:
        if len(cells) > 1:
            cells = tuple(cell.removesuffix(".0") for cell in cells)
            if self.description.any_size and self.notation == "ranks":
                cells = tuple(cell for cell in cells if cell != "0")
        text = " ".join(cells)
        check_text_length(text)
        if "[" in text and _SEVERAL_LISTS.search(text):
            raise HandError(
                _("{text} holds several lists. Give each hand a row.").format(text=quote(text))
            )
        words = text.translate(PUNCTUATION).replace(",", " ").split()
        try:
            return tuple(
                [c for word in words for c in _cards_of(word, self._spelling, self.notation)]
            )
        except HandError:
            # Read as a whole, so that the error names a notation that fits every card.
            return read_cards(words, self._spelling, self.notation)

    def _check_deck(self, cards: tuple[Card, ...]) -> None:
        try:
            read_hand(cards, self._spelling, self.decks)
        except HandError as error:
            raise HandError(f"{error} (--decks)" if cards else str(error)) from None
        if (held := cards.count(JOKER)) > self.jokers:
            raise HandError(
                _(
                    "This hand has more jokers ({held}) than the deck ({jokers}). "
                    "Give the deck's number with --jokers."
                ).format(held=held, jokers=self.jokers)
            )

    def can_read(self, cells: tuple[str, ...]) -> bool:
        try:
            return bool(self.read(cells))
        except HandError:
            return False

    def holds_cards(self, cell: str) -> bool:
        try:
            return bool(self.cards((cell,)))
        except HandError:
            return False

    def is_plainly_a_hand(self, cell: str) -> bool:
        """Whether a cell outside the hand columns is too like a hand to pass over."""
        if self.in_digits:
            return bool(PLAIN.fullmatch(cell))
        try:
            return len(self.cards((cell,))) > 1
        except HandError:
            return False


_cards_of = lru_cache(maxsize=20_000)(read_cards)
