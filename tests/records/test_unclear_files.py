"""A file is read rightly, or refused with a way forward."""

import io
import zipfile

import pytest
from sheets import read, workbook

from handlab import HandError
from handlab.records import BadRows

RANKS = {"notation": "ranks"}
TABLE = "{0:05} 30202 11111\n{1:05} 01414 22222\n"


@pytest.mark.parametrize("first", ["7,2,1", "7;2;1", "7 2 1"])
def test_a_first_row_of_numbers_is_no_header(first):
    content = "\n".join([first, "10,5,6", "3,3,4"]).replace(",", first[1])
    assert read(content, columns=[1, 2], **RANKS).counts == {"hard 9": 1, "hard 15": 1, "hard 6": 1}


def test_columns_may_still_be_named_by_numbers():
    assert read("name,1,2\nAl,10,5\n", columns=[1, 2], **RANKS).counts == {"hard 15": 1}
    assert read("0,1,2\n10,5,6\n", columns=[1, 2], **RANKS).counts == {"hard 11": 1}
    assert read("2025,2026\n11111,30202\n", "digits", columns=2026).counts == {"pair": 1}
    assert "If it is a header" in read("1,2,3\n10,5,6\n", columns=[1, 2], **RANKS).notes[0]


@pytest.mark.parametrize("start", [0, 1, 50, 19_998])
@pytest.mark.parametrize("title", ["", "Random digits\n"])
def test_line_numbers_are_never_hands_and_the_advice_works(start, title):
    content = title + TABLE.format(start, start + 1)
    with pytest.raises(BadRows, match=r"number the rows.*--column"):
        read(content, "digits")
    assert read(content, "digits", columns=2).counts == {"pair": 1, "two_pair": 1}
    assert read(content, "digits", columns=[2, 3]).hands == 4


@pytest.mark.parametrize(
    "content",
    [
        "\n".join("3020201414"),
        "digits\n" + "\n".join("3020201414"),
        "30\n20\n20\n14\n14\n",
        "3020201414",
        "302 020\n1414",
        workbook(Sheet=[[int(digit)] for digit in "3020201414"]),
    ],
)
def test_a_run_of_digits_is_refused_until_it_is_cut_into_fives(content):
    with pytest.raises(BadRows, match="--fives"):
        read(content, "digits")
    assert read(content, "digits", fives=True).counts == {"pair": 1, "two_pair": 1}


def test_digits_left_over_are_noted():
    result = read("3.141592653589", "digits", fives=True)
    assert result.counts == {"pair": 2} and "89" in result.notes[0]
    with pytest.raises(HandError, match="Only digits"):
        read("AS KD", fives=True)


@pytest.mark.parametrize("total", ["Total", "Sum", "Sum of all", "TOTAL :", "Moyenne", "Subtotal"])
def test_a_total_is_not_a_hand_and_a_name_is_not_a_total(total):
    result = read(f"name,number\nSum Yi,1414\nMean Li,30202\n{total},31616\n", "digits")
    assert result.counts == {"pair": 1, "two_pair": 1}
    assert result.notes == ("class.csv: rows of totals were passed over, on line 4.",)


def test_a_forms_columns_are_listed():
    form = "ID,Start time,Email,Your five digits\n1,3/4/26 9:01,a@example.org,01414\n"
    with pytest.raises(BadRows, match=r"'Your five digits' \(4\).*--column") as caught:
        read(form, "digits")
    assert caught.value.tally.losses() == ["1 whole file or tab was left out."]
    for column in (4, "your five digits"):
        assert read(form, "digits", columns=column).counts == {"two_pair": 1}


def test_an_opendocument_file_is_told_how_to_be_saved():
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("content.xml", "<office:document-content/>")
    with pytest.raises(HandError, match="LibreOffice"):
        read(packed.getvalue())


@pytest.mark.parametrize(
    ("content", "game", "options"),
    [
        ("Hand,First card,Second card\n1,A,K\n2,5,6\n3,10,9", "blackjack", RANKS),
        ("Hand,Result\n1,30202\n2,01414\n3,99019", "digits", {}),
        ("1;30202\n2;01414\n4;99019\n5;78877", "digits", {}),
        ("7;30202\n3;01414\n12;99019", "digits", {}),
        ("1) A K\n2) 5 6\n3) 10 9", "blackjack", RANKS),
        ("1) AS KD\n2) 5H 6C", "blackjack", {}),
        ("Student number,Result\n20231,30202\n20458,01414", "digits", {}),
        ("name,hand 1,hand 2\nAnn,AS KD,5H 6C", "blackjack", {"columns": ["hand 1", "hand 2"]}),
    ],
)
def test_numbers_of_rows_and_students_and_second_hands_are_never_counted(content, game, options):
    result = read(content, game, skip_bad=True, **options)
    assert not result.hands and "--column" in result.problems[0].message


@pytest.mark.parametrize("header", ["card 1,card 2,card 3 (if any)", "card 1,card 2,hit"])
def test_cards_in_the_next_column_are_not_dropped_in_silence(header):
    assert "was not read" in read(f"{header}\n5S,6D,KH\n").notes[0]


def test_summaries_are_no_hands_and_a_csv_may_have_lost_its_zeros():
    assert read("name,number\nAnn,30202\nClass total,31616\nCount,1", "digits").hands == 1
    book = workbook(Deals=[["number"], [30202]], Summary=[["kind", "number"], ["pair", 12]])
    assert read(book, "digits").counts == {"pair": 1}
    assert read("30202,1414,30202\n", "digits").counts == {"pair": 2, "two_pair": 1}
