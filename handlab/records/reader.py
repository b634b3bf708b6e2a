"""Going through every row, so that each is counted, reported or noted."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import sha256
from itertools import zip_longest

from handlab.arguments import true_or_false
from handlab.errors import HandError, quote
from handlab.records.digit_cells import read_run, too_short_for_hands
from handlab.records.games import Counted, Setup
from handlab.records.layout import Layout, UnclearLayout, find_layout, game_of_tab, pick, plain_name
from handlab.records.result import BadRows, Problem, Tally
from handlab.spreadsheets.files import WHOLE_LINES, File, Sheet, TextSheet, Upload, load, sheets
from handlab.spreadsheets.workbook import UNSAVED_FORMULA
from handlab.text.language import N_, _, ngettext
from handlab.text.numbers import number
from handlab.text.progress_bars import with_progress

# Sum and Mean are names too, so they count only alone or before "of".
_SUMMARY = re.compile(
    r".*\b(sub)?(totals?|totaux)\b|\W*((somme|average|moyenne)\b|(sum|mean|count)( of\b|\W*$))",
    re.IGNORECASE,
)
_SUMMARY_TABS = {"summary", "totals", "totaux", "resume", "bilan", "synthese"}
# A row of a CSV file, where a cell may have lost its zeros.
_DIGIT_CELLS = re.compile(r"(?=.*[0-9]{5})[0-9]{2,5}(,[0-9]{2,5}){2,}")
_TITLE = N_("{where}: titles and headers were passed over, on {lines}.")
_NO_HAND = N_("{where}: rows with no hand were passed over, on {lines}.")
_DOUBTFUL = N_("{where}: {lines} was counted as a hand. If it is a header, remove it.")
_TOTALS = N_("{where}: rows of totals were passed over, on {lines}.")


def tally(
    files: File | Iterable[File],
    game: str,
    *,
    notation: str = "loose",
    decks: int = 1,
    jokers: int | None = None,
    ace_high: bool = False,
    columns: str | int | Iterable[str | int] = (),
    skip_bad: bool = False,
    fives: bool = False,
) -> Tally:
    """Count the hands that are recorded in CSV, TSV, xlsx or text files, and give a `Tally`.

    Parameters
    ----------
    files : a path or an `Upload`, or several.
    game : one of `GAMES`.
    notation : how the cards are written: "strict", "loose", "french" or "ranks".
    decks : the number of decks that are shuffled together.
    jokers : the jokers in the deck. By default there are two for "straight", and otherwise none.
    ace_high : True if the ace may also follow the king.
    columns : the name or number of each column that holds the hand. By default its heading finds
        it.
    skip_bad : True to count the good rows. By default a bad row raises `BadRows`.
    fives : True to take a sheet's digits as one run, and cut it into hands of five.

    Examples
    --------
    >>> tally(Upload("class.txt", b"30202 01414 0,55123"), "digits").to_dict()["counts"]
    {'pair': 2, 'two_pair': 1}
    """
    named = [str(column) for column in ([columns] if isinstance(columns, str | int) else columns)]
    rules = Setup.checked(game, notation, decks, jokers, ace_high)
    skip_bad = true_or_false("skip_bad", skip_bad)
    if true_or_false("fives", fives) and not rules.in_digits:
        raise HandError(_("Only digits can be cut into fives. Leave that option out."))
    reader = _Reader(rules, [*dict.fromkeys(named)], fives)
    for file in load(files):
        reader.read_file(file)
    result = Tally.of(reader.game, reader.counts, reader.problems, reader.notes, reader.unread)
    if result.problems and not skip_bad:
        raise BadRows(result)
    return result


@dataclass
class _Found:
    """What one sheet held."""

    problems: list[Problem] = field(default_factory=list)
    is_for_hands: bool = False
    is_unread: bool = False
    counts: Counter[Counted] = field(default_factory=Counter)
    longest: int = 0
    """The most characters in a cell that was counted as digits, or 5 for any other hand."""
    spare_digits: str = ""
    sums: list[float] = field(default_factory=list)
    named_rows: int = 0


class _Reader:
    def __init__(self, game: Setup, columns: Sequence[str], fives: bool) -> None:
        self.game, self.columns, self.fives = game, columns, fives
        self.unread: list[Problem] = []
        self.counts: Counter[Counted] = Counter()
        self.problems: list[Problem] = []
        self.notes: list[str] = []
        self._names_by_content: dict[bytes, str] = {}
        self._read = lru_cache(maxsize=150_000)(self._hands_or_message)

    def read_file(self, file: Upload) -> None:
        digest = sha256(file.content).digest()
        if twin := self._names_by_content.get(digest):
            note = _("{file} has the same content as {other}. Both were counted.")
            self.notes.append(note.format(file=file.name, other=twin))
        self._names_by_content[digest] = file.name
        every = sheets(file)
        ours = [sheet for sheet in every if game_of_tab(sheet.tab) in (None, self.game.name)]
        if others := [quote(sheet.tab) for sheet in every if sheet not in ours]:
            note = _("{file}: tabs of other games were passed over: {tabs}.")
            self.notes.append(note.format(file=file.name, tabs=", ".join(others)))
        summaries = [sheet for sheet in ours if plain_name(sheet.tab) in _SUMMARY_TABS]
        for sheet in summaries if len(summaries) < len(ours) else ():
            ours.remove(sheet)
            note = _("{file}: the tab {tab} was taken for a summary, and passed over.")
            self.notes.append(note.format(file=file.name, tab=quote(sheet.tab)))
        read = [self._read_sheet(file.name, sheet, len(every) > 1) for sheet in ours]
        some_tab_is_for_hands = any(found.is_for_hands for found in read)
        for sheet, found in zip(ours, read, strict=True):
            names = {"file": file.name, "tab": quote(sheet.tab)}
            if found.is_for_hands or not some_tab_is_for_hands:
                self.counts += found.counts
                self.problems += found.problems
                self.unread += found.problems * found.is_unread
            elif found.problems:
                note = _("{file}: the tab {tab} holds no hands, and was passed over.")
                self.notes.append(note.format(**names))
            if sheet.hidden and found.counts:
                note = _("{file}: the hidden tab {tab} was counted too. Delete it to leave it out.")
                self.notes.append(note.format(**names))

    def _read_sheet(self, name: str, sheet: Sheet, name_tab: bool) -> _Found:
        tab = _("Tab {tab}: ").format(tab=quote(sheet.tab)) if name_tab else ""
        where = f"{name} ({quote(sheet.tab)})" if name_tab else name
        found = _Found()

        def unread(line: int, cause: object, is_for_hands: bool) -> _Found:
            message = f"{tab}{cause} {_('None of these rows was counted.')}"
            return _Found([Problem(name, line, message)], is_for_hands, is_unread=True)

        try:
            layout = find_layout(sheet, self.game, self.columns)
        except UnclearLayout as error:
            return unread(error.line, error, self._may_hold_hands(sheet))
        passed_over: dict[str, list[int]] = defaultdict(list)
        for line, cells in with_progress(sheet.rows(layout.delimiter), sheet.size, _("Reading")):
            try:
                if reason := self._read_row(
                    line, cells, layout, isinstance(sheet, TextSheet), found
                ):
                    passed_over[reason].append(line)
            except HandError as error:
                found.problems.append(Problem(name, line, f"{tab}{error}"))
        if too_short_for_hands(found.longest, found.counts.total()):
            short = _(
                "Every number here has fewer than five digits, so these may be single digits and "
                "not hands. To join them into hands, use --fives. Or write each hand with its zeros."
            )
            return unread(layout.header_line + 1, short, True)
        if layout.doubtful_line and found.counts:
            passed_over[_DOUBTFUL].append(layout.doubtful_line)
        for reason, lines in passed_over.items():
            self.notes.append(_(reason).format(where=where, lines=_some_of(lines)))
        if layout.unread_column:
            note = _(
                "{where}: the column {name} was not read. "
                "If it should be, give every hand column with --column."
            )
            self.notes.append(note.format(where=where, name=quote(layout.unread_column)))
        if found.spare_digits:
            note = _("{where}: the last digits, {digits}, are too few for a hand.")
            self.notes.append(note.format(where=where, digits=found.spare_digits))
        found.is_for_hands = bool(
            found.counts or layout.header or (found.problems and self._may_hold_hands(sheet))
        )
        return found

    def _may_hold_hands(self, sheet: Sheet) -> bool:
        rows = (cells or () for _line, cells in sheet.rows(WHOLE_LINES))
        return game_of_tab(sheet.tab) is not None or (
            bool(sheet.tab) and any(any(map(self.game.is_plainly_a_hand, row)) for row in rows)
        )

    def _read_row(
        self, line: int, cells: list[str] | None, layout: Layout, text: bool, found: _Found
    ) -> str:
        """Count the row's hands, or give the reason why it has none."""
        if line <= layout.header_line:
            if line < layout.header_line and any(map(str.strip, cells or ())):
                self._refuse_stray_hand(cells or [], _("above the header"))
                return _TITLE
            return ""
        if cells is None:
            raise HandError(_("A quotation mark is out of place or never closed. Remove it."))
        if not layout.columns:
            marks = "," if _DIGIT_CELLS.fullmatch(cells[0] if cells else "") else r"[\t;|]"
            hand = self._whole_row(re.split(marks, cells[0]) if text else cells)
        else:
            hand = self._hand_cells(cells, layout, text)
        if not hand:
            # In a full row, five digits in another column may well be a student's number.
            cut_short = text and len(cells) <= max(layout.columns, default=0)
            if cut_short or not self.game.in_digits:
                self._refuse_stray_hand(cells, _("outside the hand column"))
            return _NO_HAND if any(map(str.strip, cells)) and layout.columns else ""
        first = next(filter(None, cells))
        # A total of digits can look like a hand, but a total of cards cannot.
        if _SUMMARY.match(first) and (
            self.game.in_digits or not self.game.is_plainly_a_hand(hand[0])
        ):
            return _TOTALS
        if self.game.in_digits and _is_a_nameless_total(cells, hand, layout, found):
            return _TOTALS
        try:
            if UNSAVED_FORMULA in hand:
                raise HandError(
                    _(
                        "A formula here has no saved value. Open the file in a spreadsheet "
                        "program, and save it again."
                    )
                )
            hands = self._cut_into_fives(hand, found) if self.fives else self._read(hand)
        except HandError as error:
            hands = str(error)
        if isinstance(hands, str):
            if _is_header_again(cells, layout) or (line == 1 and _is_title(hand, layout)):
                return _TITLE
            raise HandError(hands)
        one_each = self.game.in_digits and len(hands) == len(hand) and not self.fives
        found.longest = max(found.longest, *(map(_digits_written, hand) if one_each else [5]))
        for counted in hands:
            found.counts[counted] += 1
        return ""

    def _cut_into_fives(self, cells: tuple[str, ...], found: _Found) -> list[Counted]:
        run = found.spare_digits + read_run(cells)
        whole = len(run) - len(run) % 5
        found.spare_digits = run[whole:]
        return [self.game.read((run[at : at + 5],))[0] for at in range(0, whole, 5)]

    def _hands_or_message(self, cells: tuple[str, ...]) -> list[Counted] | str:
        try:
            return self.game.read(cells)
        except HandError as error:
            return re.sub(r'notation="(\w+)"', r"--notation \1", str(error)).replace("\n", " ")

    def _whole_row(self, cells: list[str]) -> tuple[str, ...]:
        hand = tuple([text for cell in cells if (text := cell.strip().strip('"'))])
        if len(hand) == 1 and not hand[0].strip(', "'):
            return ()
        if (
            len(hand) > 1
            and not self.game.in_digits
            and any(map(self.game.is_plainly_a_hand, hand))
        ):
            raise HandError(
                _(
                    "This row has a hand beside other cells, and no header says which to read. "
                    "Give the column's number with --column."
                )
            )
        return hand

    def _hand_cells(self, cells: list[str], layout: Layout, text: bool) -> tuple[str, ...]:
        """The hand's cells, with those that it spilled into for want of quotation marks."""
        hand, header, after = pick(cells, layout.columns), layout.header, max(layout.columns) + 1
        if len(hand) > 1 and not self.game.in_digits and self._are_whole_hands(hand, layout):
            raise HandError(
                _(
                    "These columns hold a hand each. Give one of them with --column, or give each hand a row."
                )
            )
        if not hand or not header or not any(cells[after:]):
            return hand
        # Only a line of text can be longer than its header: a tab is a rectangle.
        extra = pick(cells, tuple(range(len(header), len(cells)))) if text else ()
        if not any(header[after:]) and (spill := pick(cells, tuple(range(after, len(cells))))):
            whole = (",".join(hand + spill),) if self.game.in_digits else hand + spill
            pieces = not any(" " in cell for cell in hand + spill)
            if pieces and (not self.game.in_digits or hand == ("0",)) and self.game.can_read(whole):
                return whole
            extra = extra or (spill if self.game.can_read(spill) else ())
        elif (
            layout.delimiter == "," and hand == ("0",) and self.game.is_plainly_a_hand(cells[after])
        ):
            extra = (cells[after],)
        if extra:
            raise HandError(
                _(
                    "The row runs on past its columns, at {text}. Put quotation marks round "
                    "a cell that holds a comma, or give every column a name."
                ).format(text=quote(extra[0]))
            )
        return hand

    def _are_whole_hands(self, cells: tuple[str, ...], layout: Layout) -> bool:
        """Under `hand 1` and `hand 2`, but not under `dealt` and `drawn`."""
        names = {re.sub(r"\d", "", name) for name in pick(layout.header, layout.columns)}
        return len(names) < 2 and all(map(self.game.is_plainly_a_hand, cells))

    def _refuse_stray_hand(self, cells: list[str], place: str) -> None:
        for cell in cells:
            if self.game.is_plainly_a_hand(cell.strip()):
                message = _("{text} looks like a hand, but stands {place}. Move or remove it.")
                raise HandError(message.format(text=quote(cell), place=place))


def _digits_written(cell: str) -> int:
    return len(whole) if (whole := cell.removesuffix(".0")).isdigit() else 5


def _is_header_again(cells: list[str], layout: Layout) -> bool:
    names = [plain_name(cell) for cell in pick(cells, layout.columns)]
    return bool(layout.header) and names == [*map(plain_name, pick(layout.header, layout.columns))]


def _is_title(hand: tuple[str, ...], layout: Layout) -> bool:
    """With columns given by number, a first row in words is their header."""
    worded = all(
        re.search(r"[^\W\d]{4}", cell) and not re.search("(?i)joker|^#", cell) for cell in hand
    )
    return bool(layout.columns) and worded


def _some_of(lines: list[int]) -> str:
    shown = ", ".join(map(str, lines[:8]))
    if len(lines) > 8:
        shown = _("{lines} and {count} more").format(lines=shown, count=number(len(lines) - 8))
    return ngettext("line {lines}", "lines {lines}", len(lines)).format(lines=shown)


def _is_a_nameless_total(
    cells: list[str], hand: tuple[str, ...], layout: Layout, found: _Found
) -> bool:
    """Whether a row has no name and holds the sums of the rows above. Any other row is added to those."""
    if not layout.columns or not all(
        re.fullmatch(r"\d{1,15}([.,]\d{1,15})?", cell) for cell in hand
    ):
        return False
    numbers = [float(cell.replace(",", ".")) for cell in hand]
    has_name = any(cell.strip() for place, cell in enumerate(cells) if place not in layout.columns)
    sums = found.sums + [0.0] * (len(numbers) - len(found.sums))
    if not has_name and found.named_rows > 1 and all(map(math.isclose, numbers, sums)):
        return True
    found.sums = [a + b for a, b in zip_longest(sums, numbers, fillvalue=0.0)]
    found.named_rows += has_name
    return False
