"""What marking writes: a table of marks, a report on the class, and a page for each student."""

import csv
import io
import re
import unicodedata
import zipfile
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from pathlib import Path

from handlab.assessment.filling import Filled
from handlab.assessment.lesson_progress import ClassProgress
from handlab.assessment.marks import Marks, Paper
from handlab.assessment.senders import MOODLE, sender_of, without_accents
from handlab.course.homework.student_ids import fingerprint, normalised_id
from handlab.spreadsheets.grids import as_plain_text, list_separator
from handlab.storage.writing import hide_from_git, replace_all
from handlab.text.language import _, pgettext
from handlab.workshop.pages import MATH_FONT, render, templates

FEEDBACK_ZIP = "feedback.zip"
_OUR_PAGE = re.compile(r".*(-[0-9a-f]{6}|_assignsubmission_file_feedback)(-\d+)?\.html")


def _csv(rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=list_separator()).writerows(
        [as_plain_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig", errors="replace")  # Excel needs the signature.


def _first_headings() -> list[str]:
    return [pgettext("column", "student"), _("file"), _("points"), _("out of")]


def _page_names(papers: Sequence[Paper]) -> dict[str, str]:
    """Each file's page. A student's keeps its name from one marking to the next.

    For Moodle it starts as the submission's folder does, so that one upload hands them all back.
    The names are plain ASCII, which every file system takes.
    """
    names: dict[str, str] = {}
    taken: Counter[str] = Counter()
    for paper in papers:
        sender = sender_of(paper.file)
        if sender.platform == MOODLE:
            letters = unicodedata.normalize("NFKD", sender.name).encode("ascii", "ignore").decode()
            name = re.sub(r"[^A-Za-z0-9 -]", "", letters).strip()[:60] or "student"
            name += f"_{sender.number}_assignsubmission_file_feedback"
        else:
            words = re.sub(r"[^a-z0-9]+", "-", without_accents(f"{sender.name} {paper.student}"))
            name = f"{words[:50].strip('-') or 'student'}-{fingerprint(normalised_id(paper.student))[:6]}"
        taken[name] += 1
        names[paper.file] = f"feedback/{name}{f'-{taken[name]}' if taken[name] > 1 else ''}.html"
    return names


def _zipped(pages: Mapping[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in pages.items():
            archive.writestr(
                zipfile.ZipInfo(name.removeprefix("feedback/")), content, zipfile.ZIP_DEFLATED, 1
            )
    return packed.getvalue()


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
    names = _page_names(marks.papers)
    texts = {names[paper.file]: feedback.render(paper=paper) for paper in marks.papers}
    texts["report.html"] = render(
        "handlab.assessment",
        "homework.html",
        marks=marks,
        filled=filled,
        faults=[*marks.faults, *(filled.faults if filled else ())],
        page_of=lambda paper: names[paper.file],
    )
    made = {name: text.encode(errors="replace") for name, text in texts.items()}
    if for_moodle := {name: page for name, page in made.items() if "_assignsubmission_" in name}:
        made[FEEDBACK_ZIP] = _zipped(for_moodle)
    if any(b"<math" in page for page in made.values()):
        made[MATH_FONT.name] = MATH_FONT.read_bytes()
    return made | {"marks.csv": _csv(rows)} | ({filled.name: filled.content} if filled else {})


def of_lessons(progress: ClassProgress) -> dict[str, bytes]:
    exercises = progress.by_exercise()
    rows: list[list[object]] = [[*_first_headings(), *(exercise.name for exercise in exercises)]]
    for each in progress.learners:
        verdicts = (each.verdicts.get(exercise.name) for exercise in exercises)
        passed = ["" if verdict is None else int(verdict) for verdict in verdicts]
        rows.append([each.name, " ".join(each.files), each.points, len(each.verdicts), *passed])
    report = render(
        "handlab.assessment",
        "lessons.html",
        progress=progress,
        exercises=exercises,
        faults=progress.faults,
    )
    return {"marks.csv": _csv(rows), "report.html": report.encode(errors="replace")}


def write(made: Mapping[str, bytes], out: Path) -> list[Path]:
    """Gives the tables that were set aside: a teacher may have changed a mark in one by hand."""
    files = {out / name: content for name, content in made.items()}
    old_pages = [path for path in out.glob("feedback/*.html") if _OUR_PAGE.fullmatch(path.name)]
    set_aside: dict[Path, Path | None] = dict.fromkeys([*old_pages, *out.glob(FEEDBACK_ZIP)])
    for path, content in files.items():
        is_a_table = path.name == "marks.csv" or path.name.startswith("filled-")
        if is_a_table and path.parent == out and path.is_file() and path.read_bytes() != content:
            earlier = (path.with_stem(f"{path.stem}-earlier-{n}") for n in count(1))
            set_aside[path] = next(each for each in earlier if not each.exists())
    hide_from_git(
        out, ["marks*.csv", "filled-*", "report.html", "feedback/", FEEDBACK_ZIP, MATH_FONT.name]
    )
    replace_all(files, set_aside)
    return list(filter(None, set_aside.values()))
