import random
import re
from itertools import combinations

import pytest
from openpyxl import load_workbook

from handlab import HandError, blackjack, digits, records, straights
from handlab.cards.deck import DECK, JOKER
from handlab.text.language import speaking
from handlab.workshop import PLANS, make_kit
from handlab.workshop.worksheets import worksheet


def contents(paths):
    return {path.name: path.read_bytes() for path in paths}


@pytest.mark.parametrize(
    ("name", "minutes"), [("taster", 60), ("half-day", 180), ("full-day", 360)]
)
def test_a_plan_fills_its_time_and_leaves_time_to_read(name, minutes):
    assert PLANS[name].minutes == minutes
    assert all(block.reading_minutes >= 5 for block in PLANS[name].blocks if block.lesson)


def test_the_same_seed_gives_the_same_files(tmp_path):
    one, same, other = (
        contents(make_kit("taster", tmp_path / name, students=3, seed=seed))
        for name, seed in (("a", 7), ("b", 7), ("c", 8))
    )
    assert one == same and one["worksheets.html"] != other["worksheets.html"]


def test_nothing_is_written_if_one_file_exists(tmp_path):
    (tmp_path / "results.xlsx").write_text("my class")
    with pytest.raises(HandError, match=r"results\.xlsx"):
        make_kit("taster", tmp_path)
    assert contents(tmp_path.iterdir()) == {"results.xlsx": b"my class"}


@pytest.mark.parametrize("language", ["en", "fr"])
def test_pages_need_no_network_and_the_filled_sheet_reads_back(tmp_path, language):
    with speaking(language):
        *pages, sheet = make_kit("full-day", tmp_path, students=2)
    for page in pages:
        html = page.read_text(encoding="utf-8")
        assert f'<html lang="{language}">' in html
        assert re.findall(r'(?:src|href)="(?!#|data:|lecture)|url\((?!#|data:)|@import', html) == []
    book = load_workbook(sheet)
    for tab, hand in zip(book, ("AS 10H", "00007", "AS 3D JK 4H 5C"), strict=True):
        assert (tab["A3"].value, tab.max_row) == ("handlab-results v1", 4 + 2 * 20)
        assert tab["C44"].number_format == "@"
        tab["C5"] = tab["C44"] = hand
    book.save(sheet)
    for game, name in (("blackjack",) * 2, ("digits", "nothing"), ("straight",) * 2):
        assert records.tally(sheet, game).counts == {name: 2}


def test_each_student_has_their_own_hands_and_the_key_fits_the_printed_question():
    source = random.Random(1)
    sheets = [worksheet(("blackjack", "digits", "straight"), True, source) for _student in range(8)]
    assert all(a[n].hands != b[n].hands for a, b in combinations(sheets, 2) for n in range(3))
    for cards, numbers, runs, _further in sheets:
        for task in cards.hands:
            assert task.answer.endswith(str(blackjack.evaluate(task.question, notation="loose")))
        for task in numbers.hands:
            assert task.answer.endswith(f", {digits.evaluate(task.question).code}")
        assert sum(straights.is_straight(t.question, notation="loose") for t in runs.hands) == 3
        for page, deck, counts in (
            (cards, DECK, lambda hand: blackjack.evaluate(hand).bust),
            (runs, (*DECK, JOKER, JOKER), straights.is_straight),
        ):
            task = page.questions[0]
            held = [card for card in DECK if card.face in task.question.split()]
            left = [counts([*held, card]) for card in deck if card not in held]
            assert task.answer.startswith(f"{sum(left)} / {len(left)} =")
