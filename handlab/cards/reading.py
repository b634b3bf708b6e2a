"""From whatever a user calls a hand to a tuple of cards, or to an error that says why not."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import islice
from numbers import Integral
from typing import TypeAlias, cast

from handlab.arguments import one_of, whole_number
from handlab.cards.deck import JOKER, Card, Rank, Suit
from handlab.cards.notations import KNIGHTS, NOTATIONS, Spelling, grammar
from handlab.errors import HandError, quote
from handlab.limits import MAX_DECKS, MAX_TEXT, check_text_length
from handlab.probability.draws import Dealt
from handlab.text.language import N_, _, ngettext
from handlab.text.numbers import number

Hand: TypeAlias = str | Iterable[str | int | Card | Rank]

_HOW_TO_SPELL = {
    "strict": N_("Write a rank (2 to 10, J, Q, K, A) and then a suit (C, D, H, S), as in AS 10H."),
    "loose": N_("Give each card a rank and a suit, as in AS, Th or 5♥."),
    "french": N_("Write a rank (2 to 10, V, D, R, A) and then a suit (P, C, K, T), as in AP 10C."),
    "ranks": N_("Write ranks (2 to 10, J, Q, K, A), as in A 7 K."),
}
_RAISE_DECKS = N_("Remove the extra, or raise decks.")
_SUITLESS = {rank: Card(rank) for rank in Rank}


def read_hand(
    hand: Hand, game: Spelling, decks: int = 1, notation: str = "strict"
) -> tuple[Card, ...]:
    """The cards of a hand that so many decks could deal in the game."""
    decks = whole_number("decks", decks, 1, MAX_DECKS)
    cards = read_cards(hand, game, notation)
    if not cards:
        raise HandError(_("The hand is empty. Give at least one card."))
    if not isinstance(hand, Dealt):
        check_repeats(cards, game, decks, _RAISE_DECKS)
    return cards


def read_cards(hand: Hand, game: Spelling, notation: str) -> tuple[Card, ...]:
    """The cards as they are spelled, however many and however often each."""
    one_of("notation", notation, NOTATIONS)
    pieces = _pieces(hand)
    try:
        cards = _spell_out(pieces, game, notation)
    except HandError as error:
        raise HandError(f"{error}{_other_notations(pieces, game, notation)}") from None
    if game.joker_refusal and not {JOKER}.isdisjoint(cards):
        raise HandError(_(game.joker_refusal))
    return cast("tuple[Card, ...]", Dealt(cards)) if isinstance(hand, Dealt) else cards


def _pieces(hand: object) -> list[object]:
    if isinstance(hand, (str, Card, Rank)):
        return [hand]
    if not isinstance(hand, Iterable) or isinstance(hand, bytes | bytearray | Mapping):
        raise HandError(
            _('{hand} is not a hand. Give text such as "AS 10H", or a list of cards.').format(
                hand=quote(hand)
            )
        )
    pieces = list(islice(hand, MAX_TEXT + 1))
    if len(pieces) > MAX_TEXT:
        raise HandError(
            _("The hand has more than the limit of {limit} cards. Give one hand.").format(
                limit=number(MAX_TEXT)
            )
        )
    return pieces


def _spell_out(pieces: list[object], game: Spelling, notation: str) -> tuple[Card, ...]:
    reader = grammar(notation, game)
    cards = []
    for piece in pieces:
        if isinstance(piece, Rank):
            cards.append(_SUITLESS[piece])
        elif isinstance(piece, str):
            check_text_length(piece)
            for code in reader.pieces(piece):
                if code not in reader.spellings:
                    raise _not_a_card(code, game, notation)
                cards.append(reader.spellings[code])
        elif isinstance(piece, Card) and _is_well_made(piece):
            cards.append(piece)
        elif (
            isinstance(piece, Integral)
            and quote(int(piece)) in reader.spellings
            and not isinstance(piece, bool)
        ):
            cards.append(reader.spellings[str(piece)])
        else:
            raise _not_a_card(tuple(piece) if isinstance(piece, Card) else piece, game, notation)
    return tuple(cards)


def _is_well_made(card: Card) -> bool:
    if card.suit is None:
        return isinstance(card.rank, Rank)
    return isinstance(card.rank, Rank) and isinstance(card.suit, Suit) and card.rank.value > 0


def _not_a_card(piece: object, game: Spelling, notation: str) -> HandError:
    if isinstance(piece, str) and KNIGHTS.intersection(piece):
        advice = _("It shows a knight, which this deck does not have. Use the jack or the queen.")
    else:
        advice = _(_HOW_TO_SPELL[notation])
    if game.by_value:
        advice += " " + _("A value from 0 (joker) to 13 (king) will do too.")
    return HandError(_("{piece} is not a card.").format(piece=quote(piece)) + " " + advice)


def _other_notations(pieces: list[object], game: Spelling, notation: str) -> str:
    advice = ""
    for other in NOTATIONS:
        if other == notation or (other == "ranks" and game.needs_suits):
            continue
        try:
            cards = _spell_out(pieces, game, other)
        except HandError:
            continue
        if not cards:
            continue
        advice += "\n" + _('notation="{notation}" can read this hand.').format(notation=other)
        if other == "strict":
            break
        if game.by_value or all(card.suit or card == JOKER for card in cards):
            spelling = quote(" ".join(map(str, cards)), limit=60)
            advice += " " + _("Its strict spelling is then {spelling}.").format(spelling=spelling)
    return advice


def check_repeats(cards: tuple[Card, ...], game: Spelling, decks: int, remedy: str) -> None:
    if len(cards) <= 4 and len(set(cards)) == len(cards):
        return
    repeats = [(card, n, decks) for card, n in Counter(cards).items() if card.suit and n > decks]
    if not (game.by_value or game.needs_suits):
        ranks = Counter(card.rank for card in cards)
        repeats += [(Card(rank), n, 4 * decks) for rank, n in ranks.items() if n > 4 * decks]
    if repeats:
        card, count, most = repeats[0]
        message = ngettext(
            "{card} ({name}) appears {count} times, but {decks} deck holds only {most}.",
            "{card} ({name}) appears {count} times, but {decks} decks hold only {most}.",
            decks,
        )
        fault = message.format(card=card, name=card.name, count=count, decks=decks, most=most)
        raise HandError(f"{fault} {_(remedy)}")


def require_five(cards: tuple[Card, ...]) -> None:
    if len(cards) != 5:
        raise HandError(
            _("This game takes five cards, and {hand} has {count}. Give exactly five.").format(
                hand=quote(" ".join(map(str, cards))), count=len(cards)
            )
        )
