import csv
import io
import re
import zipfile
from datetime import date

import pytest
from openpyxl import Workbook
from openpyxl.chart import BarChart

from handlab import HandError
from handlab.records import Upload, tally

SHEET = "xl/worksheets/sheet1.xml"


def saved(book):
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def filled(**cells):
    book = Workbook()
    for address, value in cells.items():
        book.active[address] = value
    return book


def edited(book, change):
    stream = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(saved(book))) as old, zipfile.ZipFile(stream, "w") as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == SHEET else old.read(name))
        assert new.read(SHEET) != old.read(SHEET)
    return stream.getvalue()


def read(content, game="blackjack", **options):
    return tally(Upload("class.xlsx", content), game, skip_bad=True, **options)


@pytest.mark.parametrize("error", ["#N/A", "#DIV/0!", "#REF!", "#SPILL!"])
def test_an_error_cell_is_reported_and_never_shortens_a_hand(error):
    book = filled(A1="card1", B1="card2", C1="card3", A2="AS", B2="KD", C2=error, A3="9S", B3="9D")
    book.active["C2"].data_type = "e"
    result = read(saved(book))
    assert result.counts == {"hard 18": 1}
    assert [problem.line for problem in result.problems] == [2]
    assert "#" in result.problems[0].message


def test_lines_and_column_numbers_count_from_a1():
    result = read(saved(filled(C4="x", D4="AS KD", C6="y", D6="AS ZZ")), columns=4)
    assert result.counts == {"blackjack": 1}
    assert [problem.line for problem in result.problems] == [6]


def test_numbers_are_read_as_the_spreadsheet_shows_them():
    book = filled(A1="number", A2=7, A3=0.00007, A4=0.1 + 0.2, A5=0.29 - 1e-16, A6="01414", A7=0)
    assert (
        read(saved(book), "digits").counts
        == tally(Upload("clean.txt", b"00007 00007 30000 29000 01414 00000"), "digits").counts
    )


def test_a_date_or_a_truth_value_is_not_taken_for_its_number():
    result = read(saved(filled(A1="number", A2=date(2026, 3, 4), A3=True, A4=11223)), "digits")
    assert result.hands == 1
    assert [problem.line for problem in result.problems] == [2, 3]


def test_a_formula_is_read_by_its_saved_value():
    book = filled(A1="number", A2="=RANDBETWEEN(0,99999)")
    content = edited(book, lambda xml: re.sub(rb"<v ?/>|<v></v>", b"<v>11223</v>", xml))
    assert read(content, "digits").counts == {"two_pair": 1}


def test_a_formula_with_no_saved_value_is_a_bad_row_and_one_that_gives_nothing_is_empty():
    book = filled(A1="card1", B1="card2", A2="AS", B2='=IF(1,"")')
    (problem,) = read(saved(book)).problems
    assert problem.line == 2 and "no saved value" in problem.message
    blank = read(edited(book, lambda xml: xml.replace(b'r="B2"', b'r="B2" t="str"')))
    assert blank.counts == {"soft 11": 1} and not blank.problems


def test_a_hidden_tab_is_counted_with_a_note():
    book = filled(A1="hand", A2="AS KD")
    book.copy_worksheet(book.active).sheet_state = "hidden"
    result = read(saved(book))
    assert result.hands == 2 and "hidden tab 'Sheet Copy'" in result.notes[0]


def test_a_students_number_beside_an_unfilled_cell_is_not_a_hand():
    book = filled(A1="student", B1="number", A2=12345, B2="11223", A3=12346)
    book.active["B3"].number_format = "@"
    result = read(saved(book), "digits")
    assert result.counts == {"two_pair": 1} and not result.problems


def test_empty_tabs_and_chart_tabs_are_no_problem():
    book = filled(A1="hand", A2="AS KD")
    book.create_sheet("Empty")
    book.create_chartsheet("Chart").add_chart(BarChart())
    result = read(saved(book))
    assert result.counts == {"blackjack": 1} and not result.problems


@pytest.mark.parametrize("stray", ["XFD1", "A100000", "XFD100000"])
def test_a_stray_cell_far_away_is_read_whatever_size_the_tab_states(stray):
    book = filled(A2="student", B2="hand", A3=1, B3="AS KD", **{stray: "oops"})
    result = read(edited(book, lambda xml: re.sub(rb'ref="\w+:\w+"', b'ref="A1"', xml)))
    assert result.counts == {"blackjack": 1}
    assert len(result.notes) == 1


def test_a_tab_that_breaks_off_is_refused_and_not_read_in_part():
    book = filled(A1="hand", A2="AS KD", A3="9S 9D")
    with pytest.raises(HandError, match="Save it as xlsx or CSV"):
        read(edited(book, lambda xml: xml[: xml.index(b'<row r="3"')]))


def test_an_impossible_date_gets_a_message_and_no_crash():
    book = filled(A1="hand", A2=-1e20)
    book.active["A2"].number_format = "yyyy-mm-dd"
    with pytest.raises(HandError, match=r"class\.xlsx"):
        tally(Upload("class.xlsx", saved(book)), "blackjack")


@pytest.mark.parametrize(
    ("game", "rows", "bad_lines"),
    [
        ("blackjack", [["student", "hand"], [1, "AS KD", "lucky"]], []),
        ("blackjack", [["hand", "student"], ["AS KD", 1, None, "lucky"]], []),
        ("blackjack", [["hand"], ["AS KD"], ["9S 9D", "5S 5D"]], [3]),
        ("blackjack", [["student", "hand"], [1, "AS KD"], ["9S 9D"]], [3]),
        ("digits", [["student", "number"], [12345, 11223], [12346]], []),
    ],
)
def test_rows_of_uneven_length_read_as_in_the_tabs_csv_export(game, rows, bad_lines):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    export = io.StringIO()
    csv.writer(export).writerows(book.active.values)
    expected = tally(Upload("class.xlsx", export.getvalue().encode()), game, skip_bad=True)
    result = read(saved(book), game)
    assert (result.to_dict(), result.notes) == (expected.to_dict(), expected.notes)
    assert result.hands == 1
    assert [problem.line for problem in result.problems] == bad_lines
