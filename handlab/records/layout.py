"""Where the hands stand in a sheet: under a header, or alone on their lines."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from handlab.errors import HandError, quote
from handlab.language import _
from handlab.records.files import WHOLE_LINES, Sheet
from handlab.records.games import Game

SHEET_FORMAT = 1
SHEET_MARK = "handlab-results v{}"
"""The mark above the header of a workshop's results sheet, with its format version."""

_ROWS_SEARCHED = 60
_CARD_NAMES = {"hand", "hands", "main", "mains", "cards", "cartes"}
_DIGIT_NAMES = {"number", "numbers", "nombre", "nombres", "digits", "chiffres"}
_ONE_PLACE = re.compile(r"(card|carte|digit|chiffre)\s*(?:n|no)?\s*\d+")
_GAME_WORDS = {
    "digits": "digit|chiffre",
    "straight": "straight|suite|quinte",
    "blackjack": "black ?jack",
    "poker": "poker",
}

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


def plain_name(cell: str) -> str:
    """A name without its case, accents and punctuation."""
    letters = unicodedata.normalize("NFKD", cell.casefold())
    return " ".join(
        re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))
    )


def game_of_tab(tab: str) -> str | None:
    name = plain_name(tab)
    return next((game for game, words in _GAME_WORDS.items() if re.search(words, name)), None)


def find_layout(sheet: Sheet, game: Game, columns: Sequence[str]) -> Layout:
    samples = {delimiter: _sample(sheet, delimiter) for delimiter in sheet.delimiters}
    first = samples[sheet.delimiters[0]]
    _check_format(first)
    headers = [
        (delimiter, index)
        for delimiter, sample in samples.items()
        if (index := _header_index(sample, game, columns)) is not None
    ]
    if headers:
        # Under the wrong delimiter a header is one cell, or a title passes for it.
        delimiter, index = max(headers, key=lambda h: len(samples[h[0]][h[1]][1]))
        line, header = samples[delimiter][index]
        places = _hand_columns(line, header, samples[delimiter][index + 1 :], game, columns)
        return Layout(delimiter, places, tuple(header), line)
    if not first:
        return Layout(WHOLE_LINES)
    delimiter = next((d for d, rows in samples.items() if _is_table(rows)), WHOLE_LINES)
    if columns:
        return _by_position(first[0][0], delimiter, columns)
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


def _candidates(cells: list[str], game: Game, columns: Sequence[str]) -> list[tuple[int, ...]]:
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
    spread = [(place,) for place in across] if repeated_names else [across] * bool(across)
    # In a card game, a column called "number" counts the deals.
    own = _CARD_NAMES | _DIGIT_NAMES if game.name == "digits" else _CARD_NAMES
    return named(own) + spread or named(_DIGIT_NAMES)


def _header_index(sample: Sample, game: Game, columns: Sequence[str]) -> int | None:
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
    line: int, header: list[str], below: Sample, game: Game, columns: Sequence[str]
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


def _by_position(line: int, delimiter: str, columns: Sequence[str]) -> Layout:
    if not all(re.fullmatch(r"[1-9][0-9]{0,4}", column) for column in columns):
        raise UnclearLayout(
            line,
            _("No header has the column {names}. Check the name given with --column.").format(
                names=" + ".join(map(quote, columns))
            ),
        )
    return Layout(delimiter, tuple(int(column) - 1 for column in columns))


def _refuse_unnamed_table(sample: Sample, game: Game) -> None:
    line = sample[0][0]
    rows = [tuple(filter(None, cells)) for _line, cells in sample]
    starts = [words[0] for row in rows if len(words := " ".join(row).split()) > 1]
    numbers = [int(start) for start in starts if re.fullmatch("[0-9]{1,6}", start)]
    counts_rows = len(numbers) > 1 and numbers in (
        list(range(first, first + len(starts))) for first in (0, 1)
    )
    if counts_rows and game.name in ("digits", "blackjack"):
        raise UnclearLayout(
            line,
            _(
                "The first column seems to number the rows. Remove it, or give the number of "
                "each hand column with --column."
            ),
        )
    in_words = len(rows[0]) > 1 and all(re.search(r"[^\W\d]{3}", cell) for cell in rows[0])
    if in_words and not any(map(game.can_read, rows)):
        raise UnclearLayout(
            line,
            _(
                "None of the columns {names} is known to hold hands. "
                "Give the name or number of the right one with --column."
            ).format(names=quote(", ".join(rows[0]), limit=120)),
        )
