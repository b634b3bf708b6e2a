"""Which rows of a roster a notebook belongs to. Where the evidence disagrees, it belongs to none."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from handlab.assessment.roster import ID_HEADING, Roster
from handlab.assessment.senders import (
    CANVAS,
    MOODLE,
    Sender,
    sender_of,
    without_accents,
)
from handlab.course.homework.student_ids import normalised_id
from handlab.errors import quote
from handlab.text.language import _


class Match(NamedTuple):
    rows: frozenset[int] = frozenset()
    """The rows that get the mark. There are several only for a group."""
    doubt: str = ""
    suspects: frozenset[int] = frozenset()
    """The rows that it may belong to, if that is in doubt."""


def _in_either_order(text: str) -> str:
    words = re.findall(r"\w+", text)
    return "" if any(map(str.isdigit, words)) else " ".join(sorted(words))


def _exact_forms(text: str) -> set[str]:
    """An id as it is typed, and a name in either order. Brightspace puts # before an id."""
    text = unicodedata.normalize("NFKC", text).casefold().lstrip("#")
    return {normalised_id(text), _in_either_order(text)} - {""}


def _loose_forms(text: str) -> set[str]:
    """The same without accents or the zeros that a spreadsheet drops or adds, and as Canvas joins it up."""
    text = re.sub(r"^(\d+)[.,]0+$", r"\1", without_accents(text).lstrip("#"))
    run_together = "" if re.search(r"[\d@]", text) else re.sub(r"\W", "", text)
    return {normalised_id(text).lstrip("0"), _in_either_order(text), run_together} - {""}


def _words(name: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", without_accents(name)))


class Matcher:
    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self._indexes = [(forms, self._index(forms)) for forms in (_exact_forms, _loose_forms)]
        numbers = roster.column(roster.id_column) if roster.platform in (MOODLE, CANVAS) else []
        self._by_number = {
            re.sub(r"[.,]0+$|\D", "", n): row
            for n, row in zip(numbers, roster.students, strict=False)
        }

    def _columns(self) -> Iterator[tuple[list[str], bool]]:
        """Each column, each address's first part and each two columns side by side.

        With each comes whether it holds ids. A number in any other column may be an earlier mark.
        """
        roster = self._roster
        places = [p for p in range(roster.width) if p != roster.group_column]
        columns, numbered = (
            list(map(roster.column, places)),
            roster.columns_headed(ID_HEADING) or [0],
        )
        for place, column in zip(places, columns, strict=True):
            yield column, place in numbered
            if "@" in "".join(column):
                yield [cell.partition("@")[0] for cell in column], True
        for pair in pairwise(columns):
            yield list(map(" ".join, zip(*pair, strict=True))), False

    def _index(self, forms_of: Callable[[str], set[str]]) -> dict[str, set[int]]:
        index = defaultdict(set)
        for column, holds_ids in self._columns():
            for row, cell in zip(self._roster.students, column, strict=True):
                for form in forms_of(cell):
                    if holds_ids or not form.isdigit():
                        index[form].add(row)
        return index

    def _rows_called(self, text: str) -> frozenset[int]:
        """An exact match wins over a loose one."""
        found = (
            {r for form in forms(text) for r in index.get(form, ())}
            for forms, index in self._indexes
        )
        return frozenset(next(filter(None, found), ()))

    def _rows_of_sender(self, sender: Sender) -> Match:
        roster = self._roster
        if sender.platform != roster.platform or sender.platform not in (MOODLE, CANVAS):
            return Match(suspects=self._rows_called(sender.name))
        row = self._by_number.get(sender.number)
        listed = "" if row is None else roster.full_name(row)
        if sender.platform == MOODLE and (group := roster.group_column) is not None:
            name = _words(sender.name)
            members = {n for n in roster.students if _words(roster.rows[n][group]) == name}
            if members and name != _words(listed):
                return Match(frozenset(members))
        if row is None:
            message = _("No line of the roster fits {student}.")
            return Match(doubt=message.format(student=quote(f"{sender.name} ({sender.number})")))
        is_anonymous = not listed or re.match("particip|teilnehm", sender.name.casefold())
        shared, least = _words(sender.name) & _words(listed), min(len(_words(listed)), 2)
        if sender.platform == MOODLE and not is_anonymous and len(shared) < least:
            message = _(
                "Moodle's folder is that of {sender}, but its number is that of {name} in the "
                "roster, so no mark is entered. For work in groups, the worksheet needs its Group column."
            )
            return Match(doubt=message.format(sender=quote(sender.name), name=roster.name(row)))
        return Match(frozenset([row]))

    def match(self, file: str, student: str) -> Match:
        typed, sent = self._rows_called(student), self._rows_of_sender(sender_of(file))
        if sent.doubt:
            return sent._replace(suspects=typed)
        theirs = sent.rows or sent.suspects
        if typed and theirs and typed.isdisjoint(theirs):
            message = _(
                "The file was handed in by {sender}, but its id, {student}, is that of {name}. "
                "Neither gets its mark until you decide."
            )
            names = {
                "sender": self._roster.name(min(theirs)),
                "name": self._roster.name(min(typed)),
            }
            return Match(
                doubt=message.format(student=quote(student), **names), suspects=typed | theirs
            )
        if sent.rows:
            return sent
        if len(rows := (typed & theirs) or typed or theirs) == 1:
            return Match(rows)
        message = (
            _("Several lines of the roster fit {student}, so none is filled in.")
            if rows
            else _("No line of the roster fits {student}.")
        )
        return Match(doubt=message.format(student=quote(student)))
