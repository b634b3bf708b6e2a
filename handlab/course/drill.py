"""The widget that deals a lesson's problems, one after another, and checks each at once."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import ipywidgets as ipw

from handlab.core.limits import whole_number
from handlab.core.seeds import MAX_SEED, below, generator
from handlab.course.arithmetic import worked_out
from handlab.course.catalogue import lesson_called
from handlab.course.exercises import not_attempted
from handlab.course.feedback import Feedback, Help, rich
from handlab.course.lesson import Lesson
from handlab.course.problems import Problem, Variant
from handlab.errors import HandError
from handlab.text import markup
from handlab.text.language import _, get_language
from handlab.widgets.base import Explorer, row


@dataclass(frozen=True)
class Drill:
    seed: int
    """It picks the problem, in turn, and its numbers."""
    answer: str = ""
    solution_shown: bool = False
    tried: int = 0
    right_first_time: int = 0


@lru_cache(maxsize=8)
def _dealt(problem: Problem, seed: int, _language: str) -> Variant:
    return problem.deal(seed)


class Practice(Explorer[Drill]):
    """A problem with fresh numbers. Type the answer into it, or give it to `check`."""

    def __init__(self, lesson: Lesson, seed: int | None) -> None:
        if not lesson.problems:
            raise HandError(
                _("Lesson {lesson} has no problems to practise on.").format(lesson=lesson.stem)
            )
        first = (
            below(10**9, generator(None))
            if seed is None
            else whole_number("seed", seed, 0, MAX_SEED)
        )
        super().__init__(Drill(first), lesson.stem, seed, keeps_work=seed is not None)
        self._problems = lesson.problems
        self.arrange(
            self.pane(self._asked, announce=True),
            self.entry(
                "answer", _("Your answer"), _("Check"), self._answered, example="1 - (5/6)^4"
            ),
            self.pane(self._reply, announce=True),
            row(
                self.button(
                    "another", _("Another problem"), self._another, primary=True, once=True
                ),
                self.button("solution", _("Show the solution"), _give_up),
            ),
            self.status,
        )

    def _variant(self, drill: Drill) -> Variant:
        return _dealt(self._problems[drill.seed % len(self._problems)], drill.seed, get_language())

    @property
    def question(self) -> str:
        return self._variant(self.state).question

    def check(self, answer: Any = ...) -> Feedback:
        """Say whether this is the answer to the problem on show. It is no part of your progress."""
        return (
            not_attempted()
            if answer is ... or answer is None
            else self._variant(self.state).task.judge(answer)
        )

    def solution(self) -> Help:
        return self._variant(self.state).task.solution()

    def _answered(self, drill: Drill, text: str) -> Drill:
        passed = self.check(worked_out(text)).passed
        is_first = not (drill.answer or drill.solution_shown)
        return replace(
            drill,
            answer=text,
            tried=drill.tried + is_first,
            right_first_time=drill.right_first_time + (is_first and passed),
        )

    def _another(self, drill: Drill) -> Drill:
        self.controls["answer"].value = ""
        return Drill(drill.seed + 1, tried=drill.tried, right_first_time=drill.right_first_time)

    def _asked(self, drill: Drill) -> markup.Html:
        title = markup.paragraph(_("Practice"), strong=True)
        return markup.join(title, markup.paragraph(rich(self._variant(drill).question)))

    def _reply(self, drill: Drill) -> markup.Html:
        task, parts = self._variant(drill).task, []
        verdict = task.judge(worked_out(drill.answer)) if drill.answer else None
        if verdict is not None:
            parts.append(markup.Html(verdict._repr_html_()))
        if drill.solution_shown and not verdict:
            parts.append(markup.Html(Help(_("The worked solution"), task.reasoning)._repr_html_()))
        if drill.tried:
            score = _("Right at the first try: {right} of {tried}.")
            parts.append(
                markup.paragraph(score.format(right=drill.right_first_time, tried=drill.tried))
            )
        return markup.join(*parts)

    def summary(self, state: Drill) -> str:
        return self._variant(state).question

    def _repr_mimebundle_(self, **options: object) -> Any:
        note = markup.paragraph(
            _("Run the cells down to this one to answer, and to get more problems.")
        )
        live = ipw.VBox._repr_mimebundle_(self, **options)
        return live | {
            "text/plain": self.question,
            "text/html": str(markup.join(self._asked(self.state), note)),
        }


def _give_up(drill: Drill) -> Drill:
    is_first = not (drill.answer or drill.solution_shown)
    return replace(drill, solution_shown=True, tried=drill.tried + is_first)


def practice(lesson: str | int, seed: int | None = None) -> Practice:
    """One of a lesson's problems, with fresh numbers. With a seed, it goes on from where you left it."""
    return Practice(lesson_called(lesson), seed)
