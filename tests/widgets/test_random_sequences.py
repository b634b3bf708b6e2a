"""Each widget under seeded random use. What it says must be true, and must come back."""

import random
import re
from collections import Counter
from itertools import islice

import ipywidgets as ipw
import pytest
from driving import descendants, enter, make, upload

from handlab import blackjack, digits, poker, records, straights, widgets
from handlab.probability.draws import Dealt
from handlab.text.numbers import number, percent
from handlab.widgets.framework.canvas import Canvas
from handlab.widgets.framework.text_box import TextBox

TYPED = [
    "",
    "?",
    "A K 5",
    "AS AD 9C",
    "0.73519",
    "01414",
    "1 3 0 4 5",
    "JK 9H 9S 9D 2C",
    "2.5",
    "2",
]
UPLOADS = [
    ("a.csv", b"hand\n30202\n"),
    ("a.csv", b"hand\n11111\n01414\n"),
    ("b.csv", b"x,y\nno,no"),
]


def use(widget, source):
    """One random act on a control that can be reached. Few controls get a fair share of them."""
    hidden = (part for part in descendants(widget) if part.layout.display == "none")
    unreachable = {control for part in hidden for control in descendants(part)}
    kinds = {}
    for name, control in widget.controls.items():
        if not control.disabled and control not in unreachable:
            kinds.setdefault(re.sub(r"_?\d.*|^[AJQK]\w?$", "", name), []).append(name)
    weights = [0.2 if kind in ("start_again", "restart", "reset") else 1 for kind in kinds]
    name = source.choice(source.choices(list(kinds.values()), weights)[0])
    control = widget.controls[name]
    if isinstance(control, ipw.Button):
        control.click()
    elif isinstance(control, ipw.Checkbox):
        control.value = not control.value
    elif isinstance(control, ipw.IntSlider):
        control.value = source.randrange(control.min, control.max + 1, control.step)
    elif isinstance(control, TextBox) and control.rows > 1:
        control.value = "".join(source.choices("0123456789", k=source.choice([20, 200])))
    elif isinstance(control, TextBox):
        enter(control, source.choice(TYPED))
    elif isinstance(control, ipw.Text):
        control.value = source.choice(TYPED)
    elif isinstance(control, ipw.FileUpload):
        upload(widget, *source.choice(UPLOADS))
    else:
        control.index = source.randrange(len(control.options))
    return name


def words(widget):
    panes = (part for part in descendants(widget) if "hl-pane" in part._dom_classes)
    return " ".join(re.sub(r"<[^>]+>", " ", pane.value) for pane in panes)


def looks(widget):
    """The words, and every control but the boxes that hold half-typed payouts."""
    traits = ("description", "disabled", "value")
    return words(widget), [
        [getattr(control, trait, None) for trait in traits] + sorted(control._dom_classes)
        for name, control in widget.controls.items()
        if not name.startswith("payout")
    ]


def hand_is_true(widget, act, before):
    cards = widget.state.cards
    assert len(set(cards)) == len(cards) and all(card.suit for card in cards)
    if act == "draw":
        assert not before.cards or not blackjack.evaluate(before.cards).bust
    if cards and widget.state.drops_shown is None:
        assert str(blackjack.evaluate(cards)) in words(widget)


def digit_poker_is_true(widget, act, _before):
    if act in ("again", "seed_submit") and not widget.problem:
        count = int(re.search(r"(\d+) draws? from your seed", words(widget))[1])
        run = list(islice(digits.draws(widget.controls["seed"].value), count))
        assert run[-1] == widget.state.value
        for category, times in Counter(hand.category for hand in run).items():
            assert f"{category} × {times}" in words(widget)


def table_is_true(widget, act, before):
    sitting = widget.state.sitting
    assert sitting.bankroll >= 0
    if sitting.game.is_split:
        assert "blackjack" not in words(widget).lower()
    if act in before.sitting.actions:
        offered = [before.sitting.values[move] for move in before.sitting.actions]
        lost = sitting.given_up - before.sitting.given_up
        assert lost == pytest.approx(max(offered) - before.sitting.values[act])


def painter_is_true(widget, _act, before):
    now, said = widget.state, words(widget)
    value = blackjack.expected_value(now.chart, now.rules)
    assert f"Your chart: {percent(value, 3, signed=True)}" in said
    if now.chart != before.chart and "Your last change" in said:
        gain = value - blackjack.expected_value(before.chart, now.rules)
        assert "no difference" in said if abs(gain) < 1e-12 else percent(abs(gain), 3) in said
    if now.rules != before.rules or len(now.earlier) < len(before.earlier):
        assert "Your last change" not in said


def rail_is_true(widget, _act, _before):
    if len((laid := widget.state).cards) == 5:
        assert ("✓" in words(widget)) == straights.is_straight(laid.cards, ace_high=laid.ace_high)


def ranking_is_true(widget, _act, _before):
    game = widget.state
    odds = poker.odds(jokers=game.jokers, decks=game.decks, ranking=game.ranking)
    counts = [odds.counts[kind] for kind in game.ranking if kind in odds]
    assert ("✓" in words(widget)) == (counts == sorted(counts, reverse=True))
    assert f"is: {poker.evaluate(Dealt(game.hand), ranking=game.ranking)}." in words(widget)


def designer_is_true(widget, _act, _before):
    table = widget.state.table
    paid = sum(table.odds[end] * payout for end, payout in table.payouts.items())
    assert ("✓" in words(widget)) == (abs(paid - 1) * 1000 <= 1)


def builder_is_true(widget, _act, _before):
    if "Each hand is built exactly once" in words(widget):
        recipe = widget.state.recipe
        assert f"= {number(recipe.odds().counts[recipe.category])}" in words(widget)


def class_is_true(widget, _act, before):
    pool = widget.state
    assert len(set(pool.files)) == len(pool.files)
    assert widget.controls["column"].value == pool.column or pool is before
    if pool.files and pool.game == "digits" and not (pool.column or pool.fives):
        hands = sum(records.tally(file, "digits", skip_bad=True).hands for file in pool.files)
        assert f"Digit poker: {hands} hand" in words(widget)


def shoe_is_true(widget, _act, _before):
    gone = [draw.value for draw in widget.state.draws if not draw.put_back]
    chance = blackjack.natural_chance(decks=widget.state.decks, removed=gone)
    assert f"natural: {percent(chance, 2)}" in words(widget)


def dealer_is_true(widget, _act, _before):
    if "every hand has stopped" in words(widget):
        flow = widget.state
        rules = blackjack.Rules(decks=flow.decks, hit_soft_17=flow.hit_soft_17)
        odds = blackjack.dealer_odds(flow.upcard, rules, given_no_blackjack=flow.peeked)
        assert f"Bust: {percent(odds['bust'])}" in words(widget)


def randomness_is_true(widget, _act, _before):
    if groups := widget.state.groups:
        fails = digits.poker_test(groups).p_value < 0.05
        assert ("Fails the poker test" in words(widget)) == fails


TRUTHS = {
    "BlackjackHand": hand_is_true,
    "DigitPoker": digit_poker_is_true,
    "BlackjackTable": table_is_true,
    "StrategyPainter": painter_is_true,
    "StraightRail": rail_is_true,
    "PokerRanking": ranking_is_true,
    "GameDesigner": designer_is_true,
    "CountBuilder": builder_is_true,
    "ClassResults": class_is_true,
    "ShoeRemoval": shoe_is_true,
    "DealerFlow": dealer_is_true,
    "RandomnessTest": randomness_is_true,
}
STEPS = {"StrategyPainter": 25, "Bankrolls": 10, "Dealing": 10, "BlackjackTable": 200}


@pytest.mark.parametrize("name", widgets.__all__)
def test_what_it_says_is_true_and_comes_back(name, lessons_folder, monkeypatch):
    monkeypatch.setattr(Canvas, "show", lambda *_state: None)
    widget, source = make(name), random.Random(name)
    steps = STEPS.get(name, 60 if name in TRUTHS else 20)
    for step in range(1, steps + 1):
        before = widget.state
        act = use(widget, source)
        assert "Error" not in widget.problem.partition(":")[0], widget.problem
        assert "kind of outcome" not in widget.problem
        TRUTHS.get(name, lambda *_: None)(widget, act, before)
        if step % (steps // 5) == 0 and not getattr(widget.state, "files", ()):
            # A new widget has no history, so nothing stale can show in it.
            again = make(name)
            assert not again.problem
            assert looks(again) == looks(widget), (step, act)
