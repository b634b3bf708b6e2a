"""What is dealt from: a pack of cards or an urn, less what was taken out."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Any, TypeAlias

from handlab.arguments import true_or_false, whole_number
from handlab.cards.deck import DECK, JOKER, Card
from handlab.cards.notations import Spelling
from handlab.cards.reading import read_cards
from handlab.errors import HandError, quote
from handlab.limits import MAX_DECKS, MAX_JOKERS, MAX_URN
from handlab.probability.distribution import Distribution, sorted_by_outcome
from handlab.probability.weights import weights_in
from handlab.text.language import _

Pack: TypeAlias = int | Mapping[Any, int] | Iterable[Hashable]

_PACKS = {52: DECK, 32: tuple(card for card in DECK if card.rank.high >= 7)}
_ANY_CARDS = Spelling(advice="")


def contents(pack: Pack, decks: int, jokers: int, removed: Any) -> dict[Any, int]:
    """How many there are of each card or thing. A rank that is removed stands under a bare `Card`."""
    decks = whole_number("decks", decks, 1, MAX_DECKS)
    jokers = whole_number("jokers", jokers, 0, MAX_JOKERS)
    if is_urn(pack):
        if jokers:
            raise HandError(_("An urn has no jokers. Put them in it as one more kind of thing."))
        counts = {
            thing: decks * whole_number(quote(thing), n, 0, MAX_URN)
            for thing, n in weights_in(pack).items()
        }
        is_one = (
            isinstance(removed, str)
            or not isinstance(removed, Iterable)
            or (isinstance(removed, tuple) and removed in counts)
        )
        gone = Counter([removed] if is_one else removed)
    elif isinstance(pack, Hashable) and pack in _PACKS:
        counts = {JOKER: jokers} | dict.fromkeys(_PACKS[pack], decks)
        gone = Counter(read_cards(removed, _ANY_CARDS, "ranks"))
    else:
        message = _(
            'pack cannot be {value}. Give 52, 32, or an urn such as {{"red": 3, "blue": 5}}.'
        )
        raise HandError(message.format(value=quote(pack)))
    for thing, count in gone.items():
        counts[thing] = counts.get(thing, 0) - count
        if _held(counts, thing) < 0:
            message = _("The pack holds too few of {thing} to remove {count}.")
            raise HandError(message.format(thing=quote(str(thing)), count=count))
    return counts


def is_urn(pack: Pack) -> bool:
    return isinstance(pack, Iterable) and not isinstance(pack, str)


def _is_bare(thing: object) -> bool:
    return isinstance(thing, Card) and thing.suit is None and thing != JOKER


def _held(counts: Mapping[Any, int], thing: Any) -> int:
    of_rank = [
        n
        for other, n in counts.items()
        if isinstance(thing, Card) and getattr(other, "rank", None) is thing.rank
    ]
    return (
        sum(of_rank)
        if _is_bare(thing)
        else min(counts[thing], sum(of_rank) if of_rank else counts[thing])
    )


def refuse_bare_ranks(counts: Mapping[Any, int]) -> None:
    for thing in counts:
        if _is_bare(thing) and counts[thing] < 0:
            raise _needs_a_suit(thing)


def _needs_a_suit(card: Card) -> HandError:
    message = _("Suits matter here, so say which {rank} is removed, as in {example}.")
    return HandError(message.format(rank=card, example=f"{card}S"))


def piles(
    counts: Mapping[Any, int], urn: bool, suits: bool, by: Callable[[Any], Hashable] | None
) -> list[tuple[Any, int]]:
    """The kinds of card that a question tells apart, rising, each with its number."""
    suits = true_or_false("suits", suits)
    there = {thing: count for thing, count in counts.items() if count > 0}
    if not there:
        raise HandError(_("The pack is empty."))
    kind_of: Any = (
        by if by is not None else (lambda x: x) if urn or suits else (lambda card: card.rank)
    )
    kinds = Counter(Distribution(there).map(kind_of).counts)
    for bare in (thing for thing in counts if _is_bare(thing) and counts[thing] < 0):
        kind, *others = {kind_of(card) for card in there if card.rank is bare.rank}
        if others:
            raise _needs_a_suit(bare)
        kinds[kind] += counts[bare]
    return list(sorted_by_outcome(dict(+kinds)).items())
