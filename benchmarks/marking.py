"""Marking a zip of homework, with a page of feedback for each student and a roster."""

import json
import zipfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.timing import in_a_new_python, peak_megabytes, seconds
from handlab.assessment import reports
from handlab.assessment.filling import fill
from handlab.assessment.grading import mark
from handlab.assessment.homework import set_homework
from handlab.assessment.key import read_key
from handlab.assessment.roster import Roster
from handlab.assessment.submissions import Submissions
from tests import submissions


def _hand_in(folder: Path, count: int) -> None:
    posted, key, _notices = set_homework(["07", "13"], folder, seed=1, level=1)
    answers, text = read_key(key), posted.read_text(encoding="utf-8")
    students = [f"s{number}" for number in range(count)]
    (folder / "list.csv").write_text("\n".join(["id", *students]))
    with zipfile.ZipFile(folder / "all.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for student in students:
            typed = submissions.typed(text, student, submissions.truths(answers, student))
            archive.writestr(f"{student}.ipynb", json.dumps(typed))


def _measure(folder: Path, count: int) -> str:
    def grade() -> None:
        marks = mark(Submissions([folder / "all.zip"]), read_key(folder / "key.json"))
        assert sum(paper.points for paper in marks.papers) == marks.key.out_of * count
        filled = fill(Roster(folder / "list.csv"), marks)
        reports.write(reports.of_homework(marks, filled), folder / "marks")

    def only_read() -> None:
        with zipfile.ZipFile(folder / "all.zip") as archive:
            for name in archive.namelist():
                json.loads(archive.read(name))

    took = seconds(grade)
    return (
        f"grade, {count:,} notebooks: {took:.1f} s, {peak_megabytes():.0f} MB; "
        f"{took / seconds(only_read):.1f} times as long as only parsing them"
    )


def run(_passes: int) -> Iterator[str]:
    for count in (300, 3000):
        with TemporaryDirectory() as folder:
            _hand_in(Path(folder), count)
            yield in_a_new_python(partial(_measure, Path(folder), count))
