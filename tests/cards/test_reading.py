"""Reading a hand in each notation, and refusing what is not one."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from handlab import Card, HandError, Rank, Suit, all_hands, blackjack, deal, poker, straights
from handlab.cards.deck import DECK
from handlab.cards.notations import NOTATIONS


def codes(hand, **options):
    return " ".join(map(str, blackjack.evaluate(hand, **options).cards))


def refusal(hand, **options):
    with pytest.raises(HandError) as caught:
        blackjack.evaluate(hand, **options)
    return str(caught.value)


@pytest.mark.parametrize(
    "hand",
    [
        "AS 10H",
        "as,10h",
        " As ,\t10h\n",
        "AS\u00a010H",
        ["AS", "10h"],
        (code for code in ("AS", "10H")),
        [Card(Rank.ACE, Suit.SPADES), "10H"],
    ],
)
def test_strict_spellings(hand):
    assert codes(hand) == "AS 10H"


@pytest.mark.parametrize(
    ("notation", "hand", "meant"),
    [
        ("loose", "Th 5♥", "10H 5H"),
        ("loose", "A♠️ K♢", "AS KD"),
        ("loose", "AsKd10c", "AS KD 10C"),
        ("loose", "♥5 ♣10", "5H 10C"),
        ("loose", "['AS'; \"2D\"]", "AS 2D"),
        ("loose", "🂡🂽🃞", "AS QH KC"),
        ("french", "1P RC DK VT", "AS KH QD JC"),
        ("french", "7C 10♠", "7H 10S"),
        ("ranks", "A 7 k 1 11", "A 7 K A A"),
    ],
)
def test_other_notations(notation, hand, meant):
    assert codes(hand, notation=notation) == meant


@pytest.mark.parametrize("piece", ["A", "1H", "TH", "ASKD", "11S", "10", "A♠", "ſ", "１０H"])
def test_strict_guesses_nothing_and_names_the_piece(piece):
    assert repr(piece) in refusal(f"2C {piece}")


@pytest.mark.parametrize("hand", ["AKs", "135", "🂬", "5"])
def test_loose_still_refuses_what_would_be_a_guess(hand):
    assert hand in refusal(hand, notation="loose")


def test_a_refusal_names_the_notation_that_would_work_and_the_strict_spelling():
    assert 'notation="loose"' in refusal("TH As") and "'10H AS'" in refusal("TH As")
    assert 'notation="french"' in refusal("RP 7C") and "'KS 7H'" in refusal("RP 7C")
    assert 'notation="ranks"' in refusal("A 7")


def test_a_card_may_appear_once_a_deck():
    assert "KS (king of spades) appears 2 times" in refusal("KS ks")
    assert codes("KS ks", decks=2) == "KS KS"
    assert "appears 3 times" in refusal("KS KS KS", decks=2)
    assert "appears 5 times" in refusal("A 1 A 11 A", notation="ranks")


@pytest.mark.parametrize(
    ("hand", "options", "cause"),
    [
        ("", {}, "empty"),
        (" , ", {}, "empty"),
        (None, {}, "not a hand"),
        (b"AS", {}, "not a hand"),
        ([None], {}, "not a card"),
        ([True], {"notation": "ranks"}, "not a card"),
        ([Card("A", "S")], {}, "not a card"),
        ("AS joker", {}, "no joker"),
        ("AS", {"decks": 101}, "1 to 100"),
        ("AS", {"decks": True}, "1 to 100"),
        ("AS", {"notation": "short"}, "'strict', 'loose'"),
        pytest.param("AS" + " " * 10_000, {}, "10,000 characters", id="long text"),
        (iter(lambda: "AS", None), {}, "limit"),
    ],
)
def test_bad_input_names_its_cause(hand, options, cause):
    assert cause in refusal(hand, **options)


def test_a_message_stays_short_however_long_the_input():
    assert len(refusal("x" * 9_000)) < 300


@given(st.text("AKQJT0123456789CDHSPRVakjoer ,;♠♥️🂡[]", max_size=20), st.sampled_from(NOTATIONS))
def test_any_text_gives_a_value_or_a_hand_error(text, notation):
    for game in (blackjack, straights, poker):
        try:
            assert game.evaluate(text, notation=notation).cards
        except HandError as error:
            assert 0 < len(str(error)) < 600


@given(st.lists(st.sampled_from(DECK), min_size=1, unique=True))
def test_printed_cards_read_back(cards):
    assert blackjack.evaluate(" ".join(map(str, cards))).cards == tuple(cards)
    faces = "".join(card.face for card in cards)
    assert blackjack.evaluate(faces, notation="loose").cards == tuple(cards)


def test_what_is_dealt_from_several_decks_needs_no_argument():
    assert all_hands(5, decks=2).map(blackjack.evaluate).total == 91_962_520
    assert all_hands(2, decks=2, suits=True).map(blackjack.evaluate).total == 5356
    assert blackjack.evaluate(deal(104, decks=2, seed=1)).total == 680
