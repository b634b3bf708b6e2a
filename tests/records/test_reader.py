import io
import random
import zipfile
from collections import Counter

import pytest
from sheets import read, workbook

from handlab import HandError, blackjack, deal, digits, poker, straights
from handlab.records import BadRows, tally
from handlab.spreadsheets import files

FIVE = {"blackjack": 1, "soft 19": 1, "hard 17": 1, "hard 12": 1, "bust": 1}
HANDS = ["AH KD", "AC 5S 3D", "AC 7D 9H", "10S AD AH", "QS JH 4C"]
CLEAN = "name,hand\n" + "".join(f"Zoé {n},{hand}\n" for n, hand in enumerate(HANDS))


def lines(template, change=lambda hand: hand):
    return "".join(template.format(change(hand)) + "\n" for hand in HANDS)


SAVED_AS = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "windows": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "old mac": CLEAN.replace("\n", "\r").encode("mac_roman"),
    "utf-8 mark": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 with no mark": CLEAN.encode("utf-16-le"),
    "upper case": CLEAN.upper(),
    "lower case": CLEAN.lower(),
    "title": "Tuesday, group 2\n\n" + CLEAN,
    "title that names a column": "Cards\n" + CLEAN,
    "details above": "Nombre;25\nDate;mardi\n" + CLEAN.replace(",", ";"),
    "separator line": "sep=;\n" + CLEAN.replace(",", ";"),
    "empty rows and cells": CLEAN.replace("\n", ",,\n,,,\n\n") + "absent,\n",
    "padding": CLEAN.replace(",", " , "),
    "footer": CLEAN + "Total,5\n",
    "header twice": CLEAN + "name,hand\n",
    "number is not the hand": "number,hand\n" + lines("7,{}"),
    "cards is a count": "hand,cards\n" + lines("{},3"),
    "totals are not trusted": "Main;Total\n" + lines("{};20"),
    "quoted commas": "name,hand\n" + lines('x,"{}"', lambda h: h.replace(" ", ", ")),
    "bare commas": "name,hand\n" + lines("x,{}", lambda h: h.replace(" ", ",")),
    "one column with commas": "hand\n" + lines("{}", lambda h: h.replace(" ", ",")),
    "python list": "name,cards\n" + lines('x,"{}"', str.split),
    "across": "Card 1,card2,CARTE 3\n" + lines("{}", lambda h: h.replace(" ", ",")),
    "alone": lines("{}"),
    "alone, in cells": lines("{};;", lambda h: h.replace(" ", ";")),
    "symbols": lines("{}", lambda h: h.translate(str.maketrans("CDHS", "♣♦♥♠"))),
    "run together": lines("{}", lambda h: h.replace(" ", "").replace("10", "T")),
    "xlsx": workbook(Sheet=[["Group 2"], [], ["name", "hand"], *(["x", h] for h in HANDS)]),
    "xlsx with notes": workbook(Notes=[["Shuffle well"]], Data=[[h] for h in HANDS]),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_file_as_people_save_it_counts_like_the_clean_one(form):
    assert read(SAVED_AS[form]).counts == FIVE


@pytest.mark.parametrize(
    ("cell", "hand"),
    [
        ("1414", "01414"),
        ("1414.0", "01414"),
        ("0,777", "77700"),
        ("0.29", "29000"),
        ("7E-05", "00007"),
        ("7,70E-04", "00077"),
        ("3.0202E+04", "30202"),
        ("0", "00000"),
        ("'01414", "01414"),
        ("241,01414", "01414"),
        ("30\u202f202", "30202"),
        ("[7, 8, 8, 7, 7]", "78877"),
        ("7 10 10 7 A", "70071"),
    ],
)
def test_digits_survive_a_spreadsheet(cell, hand):
    expected = {digits.evaluate(hand).category.key: 1}
    assert read(f"élève;Nombre\nA;{cell}\n", "digits").counts == expected
    assert read(f"{cell}\n", "digits").counts == expected


@pytest.mark.parametrize(
    "content",
    [
        "55123 01414 0,99019",
        "55123,01414,99019",
        "0,55123;0,01414;0,99019",
        "55123\t1414\t99019",
        "0.55123, 0.01414, 0.99019",
        "name,number\nA,0,55123\nB,0,01414\nC,99019\nTotal,3",
        "digit1,digit2,digit3,digit4,digit5\n5,5,1,2,3\n0,1,4,1,4\n9,9,0,1,9",
        workbook(Sheet=[["number"], [0.55123], [1414], ["99019"]]),
    ],
)
def test_several_hands_of_digits(content):
    assert read(content, "digits").counts == {"pair": 1, "two_pair": 1, "three_of_a_kind": 1}


@pytest.mark.parametrize(
    "cell", ["123456", "1.414", "1,5", "3.02E+04", "30202 141", "1 2 3 4", "-1", "99,30202"]
)
def test_unclear_digits_are_bad_rows(cell):
    result = read(f"name;digits\nA;{cell}\nB;11234\n", "digits", skip_bad=True)
    assert (result.counts, [p.line for p in result.problems]) == ({"pair": 1}, [2])


def test_ranks_in_columns_with_zero_as_an_empty_place():
    content = ",card1,card2,card3,total\n0,11,10,0,5\n1,1.0,0.0,8.0,5\n2,10,1,,5\n"
    assert read(content, notation="ranks").counts == {"blackjack": 2, "soft 19": 1}


def test_columns_by_name_or_number():
    content = 'dealer_up,initial_hand,third\n9,"[10, 11]",\n5,"[2, 3]",4\n'
    options = {"notation": "ranks"}
    assert read(content, columns="Initial Hand", **options).counts == {"hard 5": 1, "blackjack": 1}
    assert read(content, columns=2, **options).counts == {"hard 5": 1, "blackjack": 1}
    assert read(content, columns=["initial_hand", "third"], **options).counts["hard 9"] == 1


@pytest.mark.parametrize(
    ("content", "game", "line", "advice"),
    [
        ("hand,cards\nAS KD,2C 3C\n", "blackjack", 1, "--column"),
        ("hand,number\n1,30202\n", "digits", 1, "--column"),
        ("player,dealt\nA,AS KD\n", "blackjack", 1, "--column"),
        ("AS KD\t2C 3C\n", "blackjack", 1, "--column"),
        ("1;30202\n2;01414\n", "digits", 1, "--column"),
        ("00000 10097 32533\n00001 37542 04805\n", "digits", 1, "--column"),
        ("hand\nRP 7T\n", "blackjack", 2, "--notation french"),
        ("hand\nA 7\n", "blackjack", 2, "--notation ranks"),
        ("hand\nKS KS\n", "blackjack", 2, "--decks"),
        ("hand\nJK 2C 3C 4C 9D\n", "poker", 2, "--jokers"),
        ("hand\nAS 2C\n", "straight", 2, "five"),
        ('hand\n"[[AS, 2C], [AD, 3C]]"\n', "blackjack", 2, "several lists"),
        ("AS KD\nhand\n2C 3C\n", "blackjack", 1, "above the header"),
        ("name,hand,note\nA,,AS KD\n", "blackjack", 2, "outside the hand column"),
        ("name,hand\nA,AS KD,2C 3C\n", "blackjack", 2, "runs on"),
        ("name,number,note\nA,0,30202\n", "digits", 2, "runs on"),
        ("handlab-results v2\nhand\nAS KD\n", "blackjack", 1, "newer"),
    ],
)
def test_what_is_unclear_names_the_file_the_line_and_the_remedy(content, game, line, advice):
    with pytest.raises(BadRows, match=f"class.csv, line {line}: .*{advice}"):
        read(content, game)


def test_an_open_quotation_mark_costs_one_row_only():
    result = read('name,hand\n"Al,AS KD\nBo,2C 3C\n"two\nlines",AS\nCy,1H\n', skip_bad=True)
    assert result.counts == {"hard 5": 1, "soft 11": 1}
    assert [problem.line for problem in result.problems] == [2, 6]


def test_all_bad_rows_are_counted_and_twenty_are_shown():
    with pytest.raises(BadRows, match="25 bad rows") as caught:
        read("hand\n" + "ZZ\n" * 25 + "AS KD\n")
    assert str(caught.value).count("is not a card") == 20
    assert (len(caught.value.tally.problems), caught.value.tally.hands) == (25, 1)


def test_rows_without_a_hand_are_noted():
    notes = read("Title\nname,hand\nA,\nB,AS KD\nTotal,1\n").notes
    assert [note[-7:] for note in notes] == ["line 1.", "line 3.", "line 5."]


def test_each_game_reads_its_own_tab():
    book = workbook(Blackjack=[["hand"], ["AS KD"]], Chiffres=[["nombre"], ["01414"], ["x"]])
    assert read(book).counts == {"blackjack": 1}
    result = read(book, "digits", skip_bad=True)
    assert result.counts == {"two_pair": 1}
    assert "line 3: Tab 'Chiffres'" in str(result.problems[0])


def test_several_files_add_up_and_a_twin_is_noted(tmp_path):
    for name in "ab":
        (tmp_path / name).write_text(CLEAN, encoding="utf-8")
    result = tally([tmp_path / "a", str(tmp_path / "b")], "blackjack")
    assert result.counts == dict.fromkeys(FIVE, 2)
    assert "same content" in result.notes[0]


@pytest.mark.parametrize("game", ["blackjack", "straight", "poker"])
def test_the_quick_path_agrees_with_the_evaluators(game):
    source, jokers = random.Random(3), 0 if game == "blackjack" else 3
    size = 3 if game == "blackjack" else 5
    hands = [deal(size, decks=2, jokers=jokers, seed=source) for _ in range(4000)]
    if game != "blackjack":
        hands += map(str.split, ["2H 9H JK KH 5H", "2H 2H 9H KH 5H", "AH KH QH JH 10H"])

    def key(hand):
        if game == "poker":
            return poker.evaluate(hand, decks=2).category.key
        if game == "straight":
            return (
                "straight" if straights.is_straight(hand, decks=2, ace_high=True) else "no_straight"
            )
        value = blackjack.evaluate(hand)
        return "bust" if value.bust else str(value)

    text = "\n".join(" ".join(map(str, hand)) for hand in hands)
    assert read(text, game, decks=2, jokers=jokers, ace_high=True).counts == Counter(
        map(key, hands)
    )


@pytest.mark.parametrize(
    "content", [b"\xd0\xcf\x11\xe0\0\0\0\0\0\0\x01", b"PK\x03\x04torn", b"%PDF-1.7"]
)
def test_other_kinds_of_file_are_refused(content):
    with pytest.raises(HandError, match="Save it as xlsx or CSV"):
        read(content)


def test_the_limits_count_rows_and_unpacked_bytes(monkeypatch):
    with pytest.raises(HandError, match="2,000,000 rows"):
        read(b"\n" * 2_000_001)
    monkeypatch.setattr(files, "MAX_FILE_ROWS", 3)
    with pytest.raises(HandError, match="3 rows"):
        read(workbook(A=[["AS"]] * 2, B=[["AS"]] * 2))
    monkeypatch.setattr(files, "MAX_FILE_BYTES", 1_000_000)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 1_000_001)
    with pytest.raises(HandError, match="1 MB"):
        read(packed.getvalue())
