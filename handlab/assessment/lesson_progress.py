"""Where a class stands, from the lesson notebooks that its students saved."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from statistics import median
from typing import NamedTuple

from handlab.answers.cells import text_cells
from handlab.answers.verdicts import VERDICT
from handlab.assessment.submissions import Fault, SavedCell, Submissions, sender_of
from handlab.course.catalogue import LESSONS, items
from handlab.course.lesson import Lesson
from handlab.course.predictions import GUESS, Prediction
from handlab.text.language import _

_CHECK = re.compile(r"""exercise\(\s*["']([\w-]+)["']\s*\)\s*\.check\(""")
_VERDICTS = {"✓": True, "✗": False}
_NOT_A_NAME = {"fr", "handlab-lessons", "notebooks"}


@dataclass
class Learner:
    name: str
    files: list[str] = field(default_factory=list)
    verdicts: dict[str, bool | None] = field(default_factory=dict)
    """For each exercise in their notebooks: None if it was not tried."""
    guesses: dict[str, float] = field(default_factory=dict)

    @property
    def points(self) -> int:
        return sum(map(bool, self.verdicts.values()))

    def to_dict(self) -> dict[str, object]:
        answers = [
            {"question": name, "given": None, "truth": None, "passed": bool(passed)}
            for name, passed in self.verdicts.items()
        ]
        counts = {"points": self.points, "out_of": len(answers)}
        return {"student": self.name, "file": self.files[0], **counts, "answers": answers}


class ExerciseResults(NamedTuple):
    name: str
    title: str
    passed: int
    stuck: list[str]
    untried: int


class Guesses(NamedTuple):
    question: str
    guessed: str
    truth: str


@dataclass
class ClassProgress:
    learners: list[Learner]
    faults: list[Fault]

    def hurdles(self) -> list[ExerciseResults]:
        """Each exercise that any notebook holds, in the course's order."""
        homes = {name: lesson for lesson in LESSONS.values() for name in lesson.asked}
        met = dict.fromkeys(name for each in self.learners for name in each.verdicts)
        names = [name for name in homes | met if name in met]
        return [self._hurdle(name, homes.get(name)) for name in names]

    def _hurdle(self, name: str, lesson: Lesson | None) -> ExerciseResults:
        verdicts = {
            each.name: each.verdicts[name] for each in self.learners if name in each.verdicts
        }
        counts = Counter(verdicts.values())
        title = f"{lesson.number} · {lesson.heading_of(name)}" if lesson else name
        stuck = [who for who, passed in verdicts.items() if passed is False]
        return ExerciseResults(name, title, counts[True], stuck, counts[None])

    def guesses(self) -> Iterator[Guesses]:
        made = defaultdict(list)
        for learner in self.learners:
            for name, value in learner.guesses.items():
                made[name].append(value)
        for asked in items(Prediction) if made else ():
            if values := [
                value for value in made[asked.name] if value <= max(len(asked.options) - 1, 1)
            ]:
                yield Guesses(
                    _(asked.question), _summary(asked, values), asked.in_words(asked.true_answer())
                )


def _summary(asked: Prediction, values: list[float]) -> str:
    if asked.options:
        return " · ".join(f"{asked.in_words(v)} × {n}" for v, n in Counter(values).most_common())
    low, middle, high = map(asked.in_words, (min(values), median(values), max(values)))
    message = _("median {middle}, from {low} to {high}; guesses: {count}")
    return message.format(middle=middle, low=low, high=high, count=len(values))


def _owner(file: str) -> str:
    """Moodle's or Canvas's name, or what was added to the lesson's name, or else the folder."""
    if (sender := sender_of(file)).name:
        return f"{sender.name} ({sender.number})"
    path = PurePosixPath(file)
    added = re.sub("|".join(lesson.stem for lesson in LESSONS.values()), "", path.stem)
    added = re.sub(r"\(\d+\)|-Copy\d+", "", added).strip(" _-.")
    folders = [part for part in path.parent.parts if part not in _NOT_A_NAME]
    is_a_lesson = re.match(r"\d\d_", added) and folders
    return (
        added
        if added and not is_a_lesson
        else folders[-1].removesuffix(".zip")
        if folders
        else path.stem
    )


def _exercises_in(cell: SavedCell) -> list[str]:
    return [typed.name for typed in text_cells(cell.source)] or _CHECK.findall(cell.source)[-1:]


def _verdict(cell: SavedCell, name: str) -> bool | None:
    for record in cell.found("data", VERDICT):
        match record:
            case {"version": 1, "exercise": exercise, "status": str(status)} if exercise == name:
                return {"correct": True, "close": False, "wrong": False}.get(status)
    # A lesson that was saved before verdicts were stored as data has only their signs.
    marks = [
        str(text[0] if text and isinstance(text, list) else text)[:1]
        for text in cell.found("data", "text/plain")
    ]
    has_error = any(output.get("output_type") == "error" for output in cell.outputs)
    return next(
        (_VERDICTS[mark] for mark in marks if mark in _VERDICTS), False if has_error else None
    )


def _add(learner: Learner, cell: SavedCell) -> None:
    for name in _exercises_in(cell):
        verdicts = (learner.verdicts.get(name), _verdict(cell, name))
        learner.verdicts[name] = max(verdicts, key=[None, False, True].index)
    for entry in cell.found("metadata", GUESS):
        match entry:
            case {"version": 1, "name": str(name), "value": float() | int() as value} if value >= 0:
                learner.guesses[name] = value


def survey(pile: Submissions) -> ClassProgress:
    learners: dict[str, Learner] = {}
    for notebook in pile:
        file, cells = notebook.file, notebook.code_cells
        code = "\n".join(cell.source for cell in cells)
        if "course.Homework(" in code or "course.AnswerSheet(" in code:
            pile.faults.append(
                Fault(file, _("This is homework. To mark it, give its key with --key."))
            )
        elif "course.pause_progress()" in code:
            pile.faults.append(
                Fault(file, _("These are a lesson's solutions, so they do not count."))
            )
        elif not any(map(_exercises_in, cells)):
            pile.faults.append(Fault(file, _("This notebook holds no exercise.")))
        else:
            learner = learners.setdefault(name := _owner(file), Learner(name))
            learner.files.append(file)
            for cell in cells:
                _add(learner, cell)
    return ClassProgress(
        [learners[name] for name in sorted(learners, key=str.casefold)], pile.faults
    )
