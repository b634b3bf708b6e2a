"""Dealing from a pack or an urn: one hand at random, or every hand with its number of ways."""

import random
import sys
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from itertools import islice
from math import factorial, perm, prod
from typing import Any

from handlab.arguments import true_or_false, whole_number
from handlab.cards import packs
from handlab.cards.deck import JOKER
from handlab.cards.packs import Pack
from handlab.errors import HandError
from handlab.limits import MAX_COPIES, MAX_HANDS, MAX_UNTIL_CARDS, MAX_UNTIL_HANDS, check_listing
from handlab.probability import multisets, user_functions
from handlab.probability.distribution import Distribution
from handlab.probability.draws import Dealt, SortedDraw, SortedRun
from handlab.probability.multisets import Listing, Supply
from handlab.probability.seeds import generator, shuffled
from handlab.text.language import N_, _
from handlab.text.numbers import number
from handlab.text.progress_bars import with_progress

By = Callable[[Any], Hashable] | None

_USE_BY = N_(
    "The quick way is by=, which keeps only what matters of each card: by=lambda card: card.suit."
)
_COARSER_BY = N_(
    "Have by= tell fewer kinds of card apart, deal fewer cards, or estimate the answer from many "
    "calls of deal."
)


def deal(
    size: int,
    /,
    *,
    decks: int = 1,
    jokers: int = 0,
    seed: int | random.Random | None = None,
    pack: Pack = 52,
    removed: Any = (),
) -> tuple[Any, ...]:
    """Deal one hand from the top of a shuffled pack, and give its cards in the order dealt.

    Parameters
    ----------
    size : the number of cards.
    decks : the number of decks that are shuffled together.
    jokers : the number of jokers that are added.
    seed : a whole number. The same seed gives the same result, and None gives a new one each time.
    pack : 52, or 32 for seven to ace, or an urn such as {"red": 3, "blue": 5}, or a list of
        things.
    removed : the cards that are out, such as "AS KD". Bare ranks will do where suits do not
        matter.

    Examples
    --------
    >>> deal(3, seed=1)
    (<2H>, <QC>, <10S>)
    """
    counts = packs.contents(pack, decks, jokers, removed)
    packs.refuse_bare_ranks(counts)
    if packs.is_urn(pack):
        cards = list(Counter(counts).elements())
    else:  # Deck after deck and then the jokers, which is the order that a seed shuffles.
        wild = [JOKER] * counts.pop(JOKER)
        cards = [
            card for copy in range(decks) for card, held in counts.items() if held > copy
        ] + wild
    return Dealt(
        islice(shuffled(cards, generator(seed)), whole_number("size", size, 1, len(cards)))
    )


def all_hands(
    size: int,
    /,
    *,
    decks: int = 1,
    jokers: int = 0,
    suits: bool = False,
    by: By = None,
    pack: Pack = 52,
    removed: Any = (),
    ordered: bool = False,
    replace: bool = False,
) -> Distribution[tuple[Any, ...]]:
    """Give the distribution of a hand that is dealt from a shuffled pack.

    Each outcome is a tuple of `Rank`s in sorted order, unless the options say otherwise.

    Parameters
    ----------
    size : the number of cards.
    decks : the number of decks that are shuffled together.
    jokers : the number of jokers that are added.
    suits : True to keep whole cards. By default only the ranks are kept.
    by : a function that keeps only what matters of each card, such as its suit. It is far quicker
        than listing whole cards.
    pack : 52, or 32 for seven to ace, or an urn such as {"red": 3, "blue": 5}, or a list of
        things.
    removed : the cards that are out, such as "AS KD". Bare ranks will do where suits do not
        matter.
    ordered : True to keep the order dealt, so that `hand[0]` is the first card.
    replace : True to put each card back before the next is dealt.

    Examples
    --------
    >>> from handlab import Rank
    >>> hands = all_hands(2)
    >>> hands.counts[Rank.ACE, Rank.KING], hands.total
    (16, 1326)
    >>> all_hands(5, by=lambda card: card.suit).probability(lambda suits: len(set(suits)) == 1)
    Fraction(33, 16660)
    """
    piles = packs.piles(packs.contents(pack, decks, jokers, removed), packs.is_urn(pack), suits, by)
    how = {
        "ordered": true_or_false("ordered", ordered),
        "replace": true_or_false("replace", replace),
    }
    (size,) = _sizes([size], piles, replace)
    listed = _announced(
        multisets.hands(piles, size, **how),
        multisets.count_hands(piles, size, **how),
        size,
        _advice(by, ordered),
    )
    kind = Dealt if ordered else SortedDraw
    return Distribution({kind(hand): ways for hand, ways in listed})


def all_deals(
    *sizes: int,
    decks: int = 1,
    jokers: int = 0,
    suits: bool = False,
    by: By = None,
    pack: Pack = 52,
    removed: Any = (),
    ordered: bool = False,
    replace: bool = False,
) -> Distribution[tuple[tuple[Any, ...], ...]]:
    """Give the distribution of several hands that are dealt from one pack. Each outcome is a tuple of hands.

    Parameters
    ----------
    sizes : the number of cards in each hand.
    decks : the number of decks that are shuffled together.
    jokers : the number of jokers that are added.
    suits : True to keep whole cards. By default only the ranks are kept.
    by : a function that keeps only what matters of each card, such as its suit. It is far quicker
        than listing whole cards.
    pack : 52, or 32 for seven to ace, or an urn such as {"red": 3, "blue": 5}, or a list of
        things.
    removed : the cards that are out, such as "AS KD". Bare ranks will do where suits do not
        matter.
    ordered : True to keep the order dealt, so that `hand[0]` is the first card.
    replace : True to put each card back before the next is dealt.

    Examples
    --------
    >>> all_deals(1, 1).probability(lambda hands: hands[0] == hands[1])
    Fraction(1, 17)
    """
    piles = packs.piles(packs.contents(pack, decks, jokers, removed), packs.is_urn(pack), suits, by)
    how = {
        "ordered": true_or_false("ordered", ordered),
        "replace": true_or_false("replace", replace),
    }
    if not sizes:
        raise HandError(_("Give the size of each hand, as in all_deals(2, 2)."))
    sizes = _sizes(sizes, piles, replace)
    kind = Dealt if ordered else SortedDraw

    def deals() -> Listing:
        waiting: list[tuple[tuple[Any, ...], int, Supply]] = [((), 1, piles)]
        while waiting:
            held, ways, left = waiting.pop()
            hands = multisets.hands(left, sizes[len(held)], **how)
            if len(held) == len(sizes) - 1:
                yield from (((*held, kind(hand)), ways * more) for hand, more in hands)
                continue
            waiting += reversed(
                [
                    ((*held, kind(hand)), ways * more, left if replace else _without(left, hand))
                    for hand, more in hands
                ]
            )

    advice = _advice(by, ordered)
    return Distribution(
        dict(_announced(deals(), _count_deals(piles, sizes, how), sum(sizes), advice))
    )


def _without(piles: Supply, hand: tuple[Any, ...]) -> Supply:
    taken = Counter(hand)
    return [(thing, n - taken[thing]) for thing, n in piles if n > taken[thing]]


def _count_deals(piles: Supply, sizes: tuple[int, ...], how: dict[str, bool]) -> int:
    """The number of different deals, or some number past the limit."""
    if how["replace"]:
        return prod(multisets.count_hands(piles, size, **how) for size in sizes)
    sequences = multisets.count_hands(piles, sum(sizes), ordered=True, replace=False)
    if how["ordered"]:
        return sequences
    if (at_least := sequences // prod(map(factorial, sizes))) > MAX_HANDS:
        return at_least
    # Deal one hand at a time. What can follow depends only on the sizes of the piles that are left.
    ways, total = Counter({tuple(sorted(copies for _kind, copies in piles)): 1}), 1
    for place, size in enumerate(sizes := tuple(sorted(sizes)), 1):
        supplies = [(list(enumerate(left)), so_far) for left, so_far in ways.items()]
        total = sum(n * multisets.count_hands(left, size, **how) for left, n in supplies)
        if total > MAX_HANDS or place == len(sizes):
            break
        ways = Counter()
        for left, so_far in supplies:
            for hand, _ways in multisets.hands(left, size, **how):
                ways[tuple(sorted(n for _kind, n in _without(left, hand)))] += so_far
    return total


def _advice(by: By, ordered: bool) -> str:
    """What would make a long listing shorter, among the things not yet done."""
    remedies = [_(_USE_BY if by is None else _COARSER_BY)]
    if ordered:
        remedies.insert(0, _("If the order does not matter, leave out ordered=True."))
    return " ".join(remedies)


def _sizes(sizes: Sequence[int], piles: Supply, replace: bool) -> tuple[int, ...]:
    cards = sum(copies for _kind, copies in piles)
    checked = tuple(
        whole_number("size", size, 1, MAX_COPIES if replace else min(cards, MAX_COPIES))
        for size in sizes
    )
    if sum(checked) > cards and not replace:
        raise HandError(
            _("These hands need more than the {count} cards in the pack.").format(count=cards)
        )
    return checked


def _announced(listed: Listing, count: int, size: int, advice: str) -> Listing:
    check_listing(count, size, advice)
    if count <= user_functions.LONG_WORK:
        return listed
    print(
        _("Listing {count} hands will take a while.").format(count=number(count)),
        advice,
        file=sys.stderr,
    )
    return with_progress(listed, count, _("Listing hands"))


def deal_until(
    test: Callable[[tuple[Any, ...]], object],
    /,
    *,
    decks: int = 1,
    jokers: int = 0,
    suits: bool = False,
    by: By = None,
    pack: Pack = 52,
    removed: Any = (),
    ordered: bool = False,
    replace: bool = False,
) -> Distribution[tuple[Any, ...]]:
    """Deal one card at a time until the hand passes a test, and give the distribution of that hand.

    It is refused if the pack can run out first.

    Parameters
    ----------
    test : a function that takes the cards dealt so far, and says whether to stop.
    decks : the number of decks that are shuffled together.
    jokers : the number of jokers that are added.
    suits : True to keep whole cards. By default only the ranks are kept.
    by : a function that keeps only what matters of each card, such as its suit. It is far quicker
        than listing whole cards.
    pack : 52, or 32 for seven to ace, or an urn such as {"red": 3, "blue": 5}, or a list of
        things.
    removed : the cards that are out, such as "AS KD". Bare ranks will do where suits do not
        matter.
    ordered : True to keep the order dealt, so that `hand[0]` is the first card.
    replace : True to put each card back before the next is dealt.

    Examples
    --------
    >>> deal_until(any, by=lambda card: card.rank.value == 1).map(len).mean()
    Fraction(53, 5)
    """
    piles = packs.piles(packs.contents(pack, decks, jokers, removed), packs.is_urn(pack), suits, by)
    ordered, replace = true_or_false("ordered", ordered), true_or_false("replace", replace)
    things, cards = [thing for thing, _copies in piles], sum(copies for _thing, copies in piles)
    kind = Dealt if ordered else SortedRun
    dealing: dict[tuple[int, ...], int] = {(): 1}
    stopped: list[dict[tuple[Any, ...], int]] = []
    tried = 0
    while dealing:
        if len(stopped) == cards and not replace:
            raise HandError(
                _(
                    "The pack can run out before the test passes. Let the test pass then too, "
                    "with len(hand) == {count}."
                ).format(count=cards)
            )
        before, dealing = dealing, {}
        for places, ways in before.items():
            for place, (_thing, copies) in enumerate(piles):
                if left := copies if replace else copies - places.count(place):
                    after = (*places, place) if ordered else tuple(sorted((*places, place)))
                    dealing[after] = dealing.get(after, 0) + ways * left
            _check_wait(tried + len(dealing), len(stopped), by, ordered)
        tried += len(dealing)
        hands = [kind(map(things.__getitem__, places)) for places in dealing]
        user_functions.refuse_empty_verdicts(
            verdicts := user_functions.results_of(test, hands, lambda _other: False, effort=0.04)
        )
        outcomes = list(zip(hands, dealing.items(), verdicts, strict=True))
        stopped.append({hand: ways for hand, (_places, ways), passed in outcomes if passed})
        dealing = {places: ways for _hand, (places, ways), passed in outcomes if not passed}
    # A hand that stops early is carried along as if it drew and ignored the later cards.
    counts = {}
    for size, found in enumerate(stopped, 1):
        later = len(stopped) - size
        ignored = cards**later if replace else perm(cards - size, later)
        counts.update({hand: ways * ignored for hand, ways in found.items()})
    return Distribution(counts)


def _check_wait(hands: int, size: int, by: By, ordered: bool) -> None:
    if hands > MAX_UNTIL_HANDS or hands * size > MAX_UNTIL_CARDS:
        message = _(
            "This wait passes the limit of {hands} hands, or {cards} cards in all. {advice} "
            "If the wait has no longest length, or depends on the last few cards, use a Chain whose "
            "state holds only what the test needs."
        )
        raise HandError(
            message.format(
                hands=number(MAX_UNTIL_HANDS),
                cards=number(MAX_UNTIL_CARDS),
                advice=_advice(by, ordered),
            )
        )
