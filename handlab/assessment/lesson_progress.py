"""Where a class stands, from the lesson notebooks that its students saved."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from statistics import median
from typing import Any, NamedTuple

from handlab.answers.cells import text_cells
from handlab.answers.verdicts import VERDICT
from handlab.assessment.learner_names import learner_of
from handlab.assessment.submissions import Fault, SavedCell, Submissions
from handlab.course.catalogue import LESSONS, items
from handlab.course.lesson import Lesson
from handlab.course.predictions import GUESS, Prediction
from handlab.errors import HandError
from handlab.text.language import _

_CHECK = re.compile(r"""exercise\(\s*["']([\w-]+)["']\s*\)\s*\.check\(""")


@dataclass
class Learner:
    name: str
    files: list[str] = field(default_factory=list)
    verdicts: dict[str, bool | None] = field(default_factory=dict)
    """For each exercise in their notebooks: None if it was not tried."""
    guesses: dict[str, dict[str, Any]] = field(default_factory=dict)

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

    def by_exercise(self) -> list[ExerciseResults]:
        """Each exercise that any notebook holds, in the course's order."""
        homes = {name: lesson for lesson in LESSONS.values() for name in lesson.asked}
        met = dict.fromkeys(name for each in self.learners for name in each.verdicts)
        names = [name for name in homes | met if name in met]
        return [self._results_of(name, homes.get(name)) for name in names]

    def _results_of(self, name: str, lesson: Lesson | None) -> ExerciseResults:
        verdicts = {
            each.name: each.verdicts[name] for each in self.learners if name in each.verdicts
        }
        counts = Counter(verdicts.values())
        title = f"{lesson.number} · {lesson.heading_of(name)}" if lesson else name
        stuck = [who for who, passed in verdicts.items() if passed is False]
        return ExerciseResults(name, title, counts[True], stuck, counts[None])

    def guesses(self) -> Iterator[Guesses]:
        """For the course's predictions and then for a teacher's own, which each guess describes."""
        made, own = defaultdict(list), {}
        for learner in self.learners:
            for name, entry in learner.guesses.items():
                made[name].append(entry["value"])
                if prediction := _described(entry):
                    own[name] = prediction
        ours = {each.name: each for each in items(Prediction) if each.name in made} if made else {}
        for name, asked in (ours | {k: v for k, v in own.items() if k not in ours}).items():
            if values := [value for value in made[name] if value <= max(len(asked.options) - 1, 1)]:
                yield Guesses(
                    _(asked.question), _summary(asked, values), asked.in_words(asked.true_answer())
                )


def _described(entry: dict[str, Any]) -> Prediction | None:
    match entry:
        case {
            "question": str(question),
            "options": list(options),
            "truth": float() | int() as truth,
        }:
            with suppress(HandError):
                asked = Prediction(
                    name="own", question=question, options=list(map(str, options)), truth=truth
                )
                asked.true_answer()
                return asked
    return None


def _summary(asked: Prediction, values: list[float]) -> str:
    if asked.options:
        return " · ".join(f"{asked.in_words(v)} × {n}" for v, n in Counter(values).most_common())
    low, middle, high = map(asked.in_words, (min(values), median(values), max(values)))
    message = _("median {middle}, from {low} to {high}; guesses: {count}")
    return message.format(middle=middle, low=low, high=high, count=len(values))


def _exercises_in(cell: SavedCell) -> list[str]:
    return [typed.name for typed in text_cells(cell.source)] or _CHECK.findall(cell.source)[-1:]


def _verdict(cell: SavedCell, name: str) -> bool | None:
    """Whether the exercise was passed. None if the cell shows no try at it."""
    for record in cell.found("data", VERDICT):
        match record:
            case {"version": 1, "exercise": exercise, "status": str(status)} if exercise == name:
                return {"correct": True, "close": False, "wrong": False}.get(status)
    # A lesson that was saved before verdicts were stored as data has only their signs.
    texts = [
        "".join(map(str, text))
        for text in cell.found("data", "text/plain")
        if isinstance(text, str | list)
    ]
    if signs := [text[0] for text in texts if text[:1] in ("✓", "✗")]:
        return signs[0] == "✓"
    # After a restart, an unknown name or magic says only that the lesson's first cell was not run.
    errors = {
        output.get("ename") for output in cell.outputs if output.get("output_type") == "error"
    }
    asked_for_help = texts and re.search(r"(?s)\.check\(.*\.(solution|hint)\(", cell.source)
    is_answered = not re.search(r"(=|return) \.\.\.", cell.source)
    return (
        False if errors - {"NameError", "UsageError"} or (asked_for_help and is_answered) else None
    )


def _add(learner: Learner, cell: SavedCell) -> None:
    stored = (
        each.get("exercise") for each in cell.found("data", VERDICT) if isinstance(each, dict)
    )
    for name in {*_exercises_in(cell), *(name for name in stored if isinstance(name, str))}:
        verdicts = (learner.verdicts.get(name), _verdict(cell, name))
        learner.verdicts[name] = max(verdicts, key=[None, False, True].index)
    for entry in cell.found("metadata", GUESS):
        match entry:
            case {"version": 1, "name": str(name), "value": float() | int() as value} if value >= 0:
                learner.guesses.setdefault(name, entry)


def _lesson_in(code: str, exercises: list[str]) -> str:
    """The name of the lesson that a notebook is a copy of, as far as its cells tell."""
    if own := re.search(r"""use_lesson\(["'][^"']*?([^"'/]+)["']""", code):
        return own[1]
    homes = Counter(
        each.stem for each in LESSONS.values() for name in exercises if name in each.asked
    )
    return homes.most_common(1)[0][0] if homes else ""


def _why_it_does_not_count(file: str, code: str, exercises: list[str]) -> str:
    if "course.Homework(" in code or "course.AnswerSheet(" in code:
        return _("This is homework. To mark it, give its key with --key.")
    if "course.pause_progress()" in code:
        return _("These are a lesson's solutions, so they do not count.")
    if re.search(r"\.backup-\d+\.ipynb$", file):
        return _("This is the backup of a lesson that was taken afresh, so it does not count.")
    return "" if exercises else _("This notebook holds no exercise.")


def survey(submissions: Submissions) -> ClassProgress:
    learners: dict[str, Learner] = {}
    copies: dict[tuple[str, str], list[SavedCell]] = {}
    for notebook in submissions:
        file, cells = notebook.file, notebook.code_cells
        code = "\n".join(cell.source for cell in cells)
        exercises = [name for cell in cells for name in _exercises_in(cell)]
        if reason := _why_it_does_not_count(file, code, exercises):
            submissions.faults.append(Fault(file, reason))
            continue
        lesson = _lesson_in(code, exercises)
        name = learner_of(file, lesson)
        # Two different copies of one lesson may be two students', so they are never merged.
        if copies.setdefault((name, lesson or exercises[0]), cells) != cells:
            message = _(
                "{name} has another copy of this lesson, which differs. This one is listed apart."
            )
            submissions.faults.append(Fault(file, message.format(name=name)))
            name = f"{name} ({file})"
        learner = learners.setdefault(name, Learner(name))
        learner.files.append(file)
        for cell in cells:
            _add(learner, cell)
    in_order = [learners[name] for name in sorted(learners, key=str.casefold)]
    return ClassProgress(in_order, submissions.faults)
