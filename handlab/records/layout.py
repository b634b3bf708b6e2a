"""Where the hands stand in a sheet: under a header, or alone on their lines."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice, pairwise

from handlab.errors import HandError, quote
from handlab.records.games import DESCRIPTIONS, Setup
from handlab.spreadsheets.files import WHOLE_LINES, WORDS, Sheet
from handlab.text.language import _

SHEET_FORMAT = 1
SHEET_MARK = "handlab-results v{}"
"""The mark above the header of a workshop's results sheet, with its format version."""

_ROWS_SEARCHED, _COLUMNS_LISTED, _HIGHEST_RANK = 60, 20, 13
_NUMBER = re.compile(r"[1-9][0-9]{0,4}")
_CARD_NAMES = {"hand", "hands", "main", "mains", "cards", "cartes"}
_DIGIT_NAMES = {"number", "numbers", "nombre", "nombres", "digits", "chiffres"}
_ONE_PLACE = re.compile(r"(card|carte|digit|chiffre)\s*(?:n|no)?\s*\d+")

Sample = list[tuple[int, list[str]]]


class UnclearLayout(HandError):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


@dataclass(frozen=True)
class Layout:
    delimiter: str
    columns: tuple[int, ...] = ()
    """The places of the hand's cells. With none, a whole row is read."""
    header: tuple[str, ...] = ()
    header_line: int = 0
    doubtful_line: int = 0
    """A first row that counts 1, 2, 3, and so might be a header."""
    unread_column: str = ""
    """The name of the next column, if it holds cards or hands too."""


def plain_name(cell: str) -> str:
    """A name without its case, accents and punctuation."""
    letters = unicodedata.normalize("NFKD", cell.casefold())
    return " ".join(
        re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))
    )


def game_of_tab(tab: str) -> str | None:
    name = plain_name(tab)
    return next(
        (game.name for game in DESCRIPTIONS.values() if re.search(game.tab_words, name)), None
    )


def find_layout(sheet: Sheet, game: Setup, columns: Sequence[str]) -> Layout:
    samples = {delimiter: _sample(sheet, delimiter) for delimiter in sheet.delimiters}
    first = samples[sheet.delimiters[0]]
    _check_format(first)
    numbered = bool(columns) and all(_NUMBER.fullmatch(column) for column in columns)
    headers = [
        (delimiter, index)
        for delimiter, sample in samples.items()
        if (index := _header_index(sample, game, columns)) is not None
        and (not numbered or _names_columns_by_number(sample[index][1], columns))
    ]
    if headers:
        # Under the wrong delimiter a header is one cell, or a title passes for it.
        delimiter, index = max(headers, key=lambda h: len(samples[h[0]][h[1]][1]))
        line, header = samples[delimiter][index]
        below = samples[delimiter][index + 1 :]
        places = _hand_columns(line, header, below, game, columns)
        if not columns and _numbers_the_deals(header, below, places):
            raise _unknown_columns(line, header)
        beside = "" if columns else _unread_neighbour(header, below, max(places) + 1, game)
        return Layout(delimiter, places, tuple(header), line, unread_column=beside)
    if not first:
        return Layout(WHOLE_LINES)
    delimiter = next((d for d, rows in samples.items() if _is_table(rows)), WHOLE_LINES)
    if columns and not numbered:
        raise UnclearLayout(
            first[0][0],
            _("No header has the column {names}. Check the name given with --column.").format(
                names=" + ".join(map(quote, columns))
            ),
        )
    if columns:
        places = tuple(int(column) - 1 for column in columns)
        if delimiter == WHOLE_LINES and max(places) and not sheet.tab:
            delimiter = WORDS
        line, cells = _sample(sheet, delimiter)[0]
        counts_up = len(cells) > 1 and cells == [str(n + 1) for n in range(len(cells))]
        return Layout(delimiter, places, doubtful_line=line * counts_up)
    _refuse_unnamed_table(samples.get(delimiter, first), game)
    return Layout(WHOLE_LINES)


def _sample(sheet: Sheet, delimiter: str) -> Sample:
    rows = (
        (line, [cell.strip() for cell in cells]) for line, cells in sheet.rows(delimiter) if cells
    )
    return list(islice((row for row in rows if any(row[1])), _ROWS_SEARCHED))


def _is_table(sample: Sample) -> bool:
    return 2 * sum(len(cells) > 1 for _line, cells in sample) > len(sample)


def _check_format(sample: Sample) -> None:
    for line, cells in sample:
        mark = re.search(SHEET_MARK.format(r"(\d{1,9})"), " ".join(cells))
        if mark and int(mark[1]) > SHEET_FORMAT:
            raise UnclearLayout(
                line, _("This sheet comes from a newer handlab. Upgrade to read it.")
            )


def _candidates(cells: list[str], game: Setup, columns: Sequence[str]) -> list[tuple[int, ...]]:
    """Each set of columns that, by its names, could hold the hand."""
    names = [plain_name(cell[:200]) for cell in cells]

    def named(wanted: set[str]) -> list[tuple[int, ...]]:
        return [(place,) for place, name in enumerate(names) if name in wanted]

    if columns:
        found = [named({plain_name(column)}) for column in columns]
        if all(found) and (repeated := max(found, key=len))[1:]:
            return repeated
        return [tuple(places[0][0] for places in found)] if all(found) else []
    across = tuple(place for place, name in enumerate(names) if _ONE_PLACE.fullmatch(name))
    repeated_names = len({names[place] for place in across}) < len(across)
    spread = [(place,) for place in across] if repeated_names or not across else [across]
    # In a card game, a column called "number" counts the deals.
    own = _CARD_NAMES | _DIGIT_NAMES if game.in_digits else _CARD_NAMES
    return named(own) + spread or named(_DIGIT_NAMES)


def _header_index(sample: Sample, game: Setup, columns: Sequence[str]) -> int | None:
    """The header is the last row that names a hand column, before the hands begin."""
    found = None
    for index, (_line, cells) in enumerate(sample):
        if _candidates(cells, game, columns):
            found = index
        elif found is not None:
            for places in _candidates(sample[found][1], game, columns):
                if game.can_read(pick(cells, places)):
                    return found
    return found


def pick(cells: Sequence[str], places: tuple[int, ...]) -> tuple[str, ...]:
    """The cells at these places that are not empty."""
    size = len(cells)
    return tuple([cell for place in places if place < size and (cell := cells[place].strip())])


def _hand_columns(
    line: int, header: list[str], below: Sample, game: Setup, columns: Sequence[str]
) -> tuple[int, ...]:
    candidates = _candidates(header, game, columns)
    likely = [
        places
        for places in candidates
        if any(game.can_read(pick(cells, places)) for _line, cells in below)
    ]
    if len(likely or candidates) > 1:
        names = (
            " + ".join(f"{quote(header[place])} ({place + 1})" for place in places)
            for places in likely or candidates
        )
        raise UnclearLayout(
            line,
            _(
                "The hands could be in any of these columns: {names}. "
                "Give the name or number of the right one with --column."
            ).format(names=", ".join(islice(names, 10))),
        )
    return (likely or candidates)[0]


def _numbers_the_deals(header: list[str], below: Sample, places: tuple[int, ...]) -> bool:
    """A column called Hand may only say which hand it was."""
    cells = [cell for _line, row in below for cell in pick(row, places)]
    return len(places) == 1 < len(header) and cells[:1] in (["0"], ["1"]) and _count_up(cells)


def _unread_neighbour(header: list[str], below: Sample, place: int, game: Setup) -> str:
    cells = [cell for _line, row in below for cell in pick(row, (place,))]
    holds = game.is_plainly_a_hand if game.in_digits else game.holds_cards
    return header[place] if place < len(header) and cells and all(map(holds, cells)) else ""


def _names_columns_by_number(cells: list[str], columns: Sequence[str]) -> bool:
    """Whether a row such as `name,1,2` or `0,1,2` is a header. Most rows of numbers are hands."""
    if any(int(column) > max(len(cells), _HIGHEST_RANK) for column in columns):
        return True
    numbers = [int(cell) for cell in cells if re.fullmatch("[0-9]{1,5}", cell)]
    from_zero, from_one = (numbers == list(range(n, n + len(numbers))) for n in (0, 1))
    return len(numbers) > 1 and (from_zero or (from_one and len(numbers) < len(cells)))


def _count_up(cells: list[str]) -> bool:
    """Whether these number the rows, though a number may be skipped or the count start again."""
    numbers = [int(n[1]) for cell in cells if (n := re.fullmatch("([0-9]{1,6})[.):]?", cell))]
    steps = [after - before for before, after in pairwise(numbers)]
    regular = max(steps.count(step) for step in ((1, 5, 10, 50, 100) if steps[1:] else (1,)))
    return 2 * len(numbers) > len(cells) and 2 * regular > len(steps)


def _number_the_rows(starts: list[str], game: Setup) -> bool:
    if game.in_digits:  # No two hands in a row lose three zeros each.
        return _count_up(starts) or (
            len(starts) > 1 and all(re.fullmatch("[1-9][0-9]?", n) for n in starts[:9])
        )
    if len(starts) > 1 and all(re.fullmatch("[0-9]+[.):]", start) for start in starts):
        return True
    return (
        game.description.any_size and _count_up(starts) and starts[:2] in (["0", "1"], ["1", "2"])
    )


def _is_digit_by_digit(words: list[str], game: Setup) -> bool:
    return game.in_digits and all(len(word) < 3 for word in words)


def _refuse_unnamed_table(sample: Sample, game: Setup) -> None:
    line = sample[0][0]
    rows = [tuple(filter(None, cells)) for _line, cells in sample]
    lines = (" ".join(row).split() for row in rows)
    starts = [words[0] for words in lines if words[1:] and not _is_digit_by_digit(words, game)]
    if _number_the_rows(starts, game):
        raise UnclearLayout(
            line,
            _(
                "The first column seems to number the rows. Remove it, or give the number of "
                "each hand column with --column."
            ),
        )
    in_words = (cells for cells in rows if len(cells) > 1 and all(map(_is_a_heading, cells)))
    header = next(in_words, None)
    # Among digits, a student's number would pass for a hand.
    if header and (
        not any(map(game.can_read, rows)) or (game.in_digits and len(header) == len(rows[-1]))
    ):
        raise _unknown_columns(*sample[rows.index(header)])


def _unknown_columns(line: int, header: list[str]) -> UnclearLayout:
    names = [f"{quote(name)} ({place})" for place, name in enumerate(header, 1) if name]
    return UnclearLayout(
        line,
        _(
            "None of the columns {names} is known to hold hands. "
            "Give the name or number of the right one with --column."
        ).format(names=", ".join(names[:_COLUMNS_LISTED])),
    )


def _is_a_heading(cell: str) -> bool:
    return bool(re.search(r"[^\W\d]{2}|^[#№]$|^(n°|q\d+)$", cell, re.IGNORECASE))
