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
