"""What marking writes: a table of marks, a report on the class, and a page for each student."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from pathlib import Path

from handlab.assessment.lesson_progress import ClassProgress
from handlab.assessment.marks import Marks, Paper
from handlab.assessment.roster import Filled
from handlab.assessment.submissions import sender_of
from handlab.course.homework.student_ids import fingerprint
from handlab.spreadsheets.grids import as_plain_text, list_separator
from handlab.storage.writing import write_whole
from handlab.text.language import _, pgettext
from handlab.workshop.pages import templates


def _csv(rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=list_separator()).writerows(
        [as_plain_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig", errors="replace")  # Excel needs the signature.


def _first_headings() -> list[str]:
    return [pgettext("column", "student"), _("file"), _("points"), _("out of")]


def _page_of(paper: Paper) -> str:
    """An id may hold anything, and two may differ only where a file system does not."""
    name = re.sub(r"[\W_]+", "-", f"{sender_of(paper.file).name} {paper.student}")[:50].strip("-")
    return f"feedback/{name or 'student'}-{fingerprint(paper.file + paper.student)[:6]}.html"


def of_homework(marks: Marks, filled: Filled | None) -> dict[str, bytes]:
    numbers = marks.key.answer_names
    rows: list[list[object]] = [[*_first_headings(), *(f"Q{n}" for n in numbers), _("to look at")]]
    for paper in marks.papers:
        each = [answer.points if answer.was_read else "" for answer in paper.answers]
        rows.append(
            [paper.student, paper.file, paper.points, paper.out_of, *each, " ".join(paper.doubts)]
        )
    for file, message in marks.unmarked:
        rows.append([marks.typed_ids.get(file, ""), file, "", "", *[""] * len(numbers), message])
    pages = templates("handlab.assessment")
    feedback = pages.get_template("feedback.html")
    texts = {_page_of(paper): feedback.render(paper=paper) for paper in marks.papers}
    texts["report.html"] = pages.get_template("homework.html").render(
        marks=marks,
        filled=filled,
        faults=[*marks.faults, *(filled.faults if filled else ())],
        page_of=_page_of,
    )
    made = {name: text.encode(errors="replace") for name, text in texts.items()}
    return made | {"marks.csv": _csv(rows)} | ({filled.name: filled.content} if filled else {})


def of_lessons(standing: ClassProgress) -> dict[str, bytes]:
    hurdles = standing.hurdles()
    rows: list[list[object]] = [[*_first_headings(), *(hurdle.name for hurdle in hurdles)]]
    for each in standing.learners:
        verdicts = (each.verdicts.get(hurdle.name) for hurdle in hurdles)
        passed = ["" if verdict is None else int(verdict) for verdict in verdicts]
        rows.append([each.name, " ".join(each.files), each.points, len(each.verdicts), *passed])
    page = templates("handlab.assessment").get_template("lessons.html")
    report = page.render(standing=standing, hurdles=hurdles, faults=standing.faults)
    return {"marks.csv": _csv(rows), "report.html": report.encode(errors="replace")}


def write(made: Mapping[str, bytes], out: Path) -> list[Path]:
    """Gives the tables that were set aside: a teacher may have changed a mark in one by hand."""
    kept = []
    for name, content in made.items():
        path = out / name
        if path.suffix != ".html" and path.is_file() and path.read_bytes() != content:
            earlier = (path.with_stem(f"{path.stem}-earlier-{n}") for n in count(1))
            kept.append(path.rename(next(each for each in earlier if not each.exists())))
        write_whole(path, content)
    return kept
