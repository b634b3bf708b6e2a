"""The widget that deals problems, one after another, and checks each answer at once."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

import ipywidgets as ipw

from handlab.answers import rubrics
from handlab.answers.questions import Question, QuestionPart, judge_parts
from handlab.answers.verdicts import Status, Verdict
from handlab.arguments import whole_number
from handlab.course.catalogue import lesson_called
from handlab.course.feedback import Feedback, Help, folded
from handlab.course.lesson import Lesson
from handlab.course.practising.state import PracticeState
from handlab.course.problems.problem import Problem
from handlab.errors import HandError
from handlab.probability.seeds import MAX_SEED, below, generator, shuffled
from handlab.text import markup
from handlab.text.language import _, get_language, ngettext
from handlab.text.mathematics import rich
from handlab.widgets.framework.stateful import StatefulWidget, Widget, row, show_if


@lru_cache(maxsize=8)
def _dealt(problem: Problem, seed: int, _language: str) -> Question:
    return problem.deal(seed).asked


def _box_name(place: int) -> str:
    return f"answer_{place + 1}" if place else "answer"


class Practice(StatefulWidget[PracticeState]):
    """A problem with fresh numbers. Type the answer into it, or give it to `check`."""

    css = ".hl-widget.hl-Practice .hl-status{min-height:0}.hl-Practice .hl-answer{overflow:visible}"

    def __init__(self, lessons: Sequence[Lesson], seed: int | None, level: int | None) -> None:
        for lesson in lessons:
            if not lesson.problems:
                message = _("Lesson {lesson} has no problems to practise on.")
                raise HandError(message.format(lesson=lesson.stem))
        self._homes = {problem: lesson for lesson in lessons for problem in lesson.problems}
        self._is_mixed, self._has_seed = len(lessons) > 1, seed is not None
        levels = sorted({problem.level for problem in self._homes})
        if level is not None and whole_number("level", level, 1, 3) not in levels:
            raise HandError(_("There is no problem of level {level} here.").format(level=level))
        first = below(10**9, generator(None)) if seed is None else seed
        start = PracticeState(whole_number("seed", first, 0, MAX_SEED), level=level or 0)
        given = [" ".join(lesson.stem for lesson in lessons), seed, *filter(None, [level])]
        super().__init__(start, *given)
        self._most_parts = max(len(problem.all_parts) for problem in self._homes)
        named_levels = {_("Any"): 0, **{str(each): each for each in levels}}
        self.arrange(
            self.pane(self._statement, announce=True, typeset=True),
            *map(self._part_row, range(self._most_parts)),
            self.pane(self._score, announce=True),
            row(
                self.button(
                    "another", _("Another problem"), self._another, primary=True, once=True
                ),
                self.button("solution", _("Show the solution"), self._give_up),
                self.choice("level", _("Level"), named_levels),
                self._restart(),
            ),
            self._erase_row(),
            self.status,
        )

    def _part_row(self, place: int) -> Widget:
        checked = partial(self._checked, place)
        entry = self.entry(_box_name(place), _("Your answer"), _("Check"), checked, example="")
        asked = self.pane(partial(self._part_text, place), typeset=True)
        verdict = self.pane(partial(self._verdict, place), announce=True, typeset=True)
        helped = self.pane(partial(self._help, place), announce=True, typeset=True)
        whole = ipw.VBox([asked, entry, verdict.add_class("hl-verdict"), helped])

        def view(state: PracticeState) -> None:
            part = self._part(state, place)
            show_if(whole, part)
            show_if(entry, part and part.rubric)
            self.controls[_box_name(place)].placeholder = what_to_type(part)

        self.watch(view)
        return whole.add_class("hl-answer")

    def _restart(self) -> Widget:
        def ask(state: PracticeState) -> PracticeState:
            return replace(state, is_erasing=True) if state.tried else self._erased(state)

        return self.restart_button(change=ask, clears_boxes=False)

    def _erase_row(self) -> Widget:
        question = self.pane(
            lambda _state: _("Erase your score, and the problems that you missed?")
        )
        line = row(
            question,
            self.button("keep", _("Keep them"), lambda state: replace(state, is_erasing=False)),
            self.button("erase", _("Erase them"), self._erased),
        )
        self.watch(lambda state: show_if(line, state.is_erasing))
        return line

    def _erased(self, _state: PracticeState) -> PracticeState:
        self.clear_boxes()
        return self.start

    def _on_offer(self, state: PracticeState) -> list[Problem]:
        return [problem for problem in self._homes if state.level in (0, problem.level)]

    def _problem(self, state: PracticeState) -> Problem:
        problems = self._on_offer(state)
        if returning := [problem for problem in problems if problem.name == state.returning]:
            return returning[0]
        lap, place = divmod(state.seed, len(problems))
        return (list(shuffled(problems, generator(lap))) if self._is_mixed else problems)[place]

    def _question(self, state: PracticeState) -> Question:
        seed = (state.seed + 10**9 * state.returns) % MAX_SEED if state.returning else state.seed
        return _dealt(self._problem(state), seed, get_language())

    def _part(self, state: PracticeState, place: int) -> QuestionPart | None:
        return next(iter(self._question(state).parts[place:]), None)

    def _verdicts(self, state: PracticeState) -> list[Verdict]:
        question = self._question(state)
        return judge_parts(question, state.answers(len(question.parts)))

    @property
    def question(self) -> str:
        """The problem on show, with all its parts."""
        return self._question(self.state).full_text

    def check(self, answer: Any = ..., part: str | None = None) -> Feedback:
        """Judge an answer to the problem on show. It is no part of your score.

        Give a list to answer every part that has a box, or name one `part` by its letter.
        """
        question = self._question(self.state).without_written_parts()
        labels = [each.label for each in question.parts]
        if not labels or (part is not None and part not in labels):
            raise HandError(_("This problem has no such part that can be checked."))
        is_for_all = isinstance(answer, list) and len(answer) == len(labels) > 1 and part is None
        chosen = labels.index(part) if part else 0
        answers = (
            answer if is_for_all else [answer if n == chosen else ... for n in range(len(labels))]
        )
        verdicts = judge_parts(question, answers)
        if is_for_all:
            chosen = next((n for n, verdict in enumerate(verdicts) if not verdict.passed), -1)
        return Feedback.of(verdicts[chosen], question.parts[chosen].solution)

    def solution(self) -> Help:
        """The worked solution of the problem on show."""
        question = self._question(self.state)
        truths = [part.rubric.truth for part in question.parts if part.rubric]
        code = f"answer = {(truths[0] if len(truths) == 1 else truths)!r}"
        return Help(_("The worked solution"), question.full_solution, code, shown="")

    def _checked(self, place: int, state: PracticeState, text: str) -> PracticeState:
        state = state.with_answer(place, text)
        verdicts, name = self._verdicts(state), self._problem(state).name
        if verdicts[place].status is Status.WRONG:
            return state.scored(name, is_right=False)
        return state.scored(name, is_right=True) if self._is_solved(state) else state

    def _is_solved(self, state: PracticeState) -> bool:
        parts = zip(self._question(state).parts, self._verdicts(state), strict=True)
        return all(verdict.passed for part, verdict in parts if part.rubric)

    def _give_up(self, state: PracticeState) -> PracticeState:
        shown = replace(state, solution_shown=True)
        if self._is_solved(state):
            return shown
        return shown.scored(self._problem(state).name, is_right=False)

    def _another(self, state: PracticeState) -> PracticeState:
        self.clear_boxes()
        return state.next_problem({problem.name for problem in self._on_offer(state)})

    def settled(self, before: PracticeState, after: PracticeState) -> PracticeState:
        if before.level == after.level:
            return after
        self.clear_boxes()
        return replace(after.cleared(), seed=after.seed + (after != self.start), returning="")

    def text_edited(self, name: str) -> None:
        place = next(n for n in range(self._most_parts) if _box_name(n) == name)
        if self.state.answers(place + 1)[place]:
            self.apply(lambda state: state.with_answer(place, ""))
        else:
            super().text_edited(name)

    def to_stored(self, state: PracticeState) -> object:
        return {**super().to_stored(state), "problem": self._identity(state)}  # type: ignore[dict-item]

    def _identity(self, state: PracticeState) -> str:
        truths = (part.rubric.truth for part in self._question(state).parts if part.rubric)
        return " ".join([self._problem(state).name, *truths])

    def from_stored(self, stored: Any) -> PracticeState:
        """The score and the misses always come back. An answer does only with its own problem."""
        state = replace(super().from_stored(stored), is_erasing=False)
        if not self._has_seed:
            return replace(state.cleared(), seed=self.start.seed, returning="")
        if stored.get("problem") == self._identity(state):
            return state
        if state.answer and self._verdicts(state)[0].passed:
            return replace(state, is_scored=True)
        return state.cleared()

    def texts_from_stored(self, texts: Mapping[str, str]) -> Mapping[str, str]:
        return texts if self._has_seed else {}

    def _statement(self, state: PracticeState) -> markup.Html:
        title = [_("Practice"), _("level {level}").format(level=self._problem(state).level)]
        if state.returning:
            title.append(_("you missed this one earlier"))
        heading = markup.paragraph(" · ".join(title), strong=True)
        return markup.join(heading, markup.paragraph(rich(self._question(state).text)))

    def _part_text(self, place: int, state: PracticeState) -> markup.Html:
        if not (part := self._part(state, place)) or not part.full_text:
            return markup.Html()
        points = ngettext("{count} point", "{count} points", part.points).format(count=part.points)
        first, *lines = part.full_text.split("\n")
        if part.label:
            first += f" ({points})"
        if not part.rubric:
            lines.append(_("Write your answer on paper, then compare it with the solution."))
        return markup.paragraph(rich("\n".join([first, *lines])))

    def _verdict(self, place: int, state: PracticeState) -> markup.Html:
        if not (part := self._part(state, place)):
            return markup.Html()
        verdict = self._verdicts(state)[place]
        if verdict.status is Status.BLANK:
            return markup.Html()
        return markup.Html(Feedback.of(verdict, part.solution)._repr_html_())

    def _help(self, place: int, state: PracticeState) -> markup.Html:
        if not (part := self._part(state, place)):
            return markup.Html()
        verdict = self._verdicts(state)[place]
        if verdict.passed and not verdict.follows_a_slip:
            return markup.Html()
        if state.solution_shown:
            return markup.Html(Help(_("The worked solution"), part.solution)._repr_html_())
        return folded(_("Hint"), part.hint) if part.hint else markup.Html()

    def _score(self, state: PracticeState) -> markup.Html:
        lines = []
        if self._is_mixed and (
            state.solution_shown or (state.is_scored and self._is_solved(state))
        ):
            lesson = self._homes[self._problem(state)]
            title = f"{lesson.number} {lesson.title}".strip()
            lines.append(_("This problem comes from lesson {lesson}.").format(lesson=title))
        if state.tried:
            score = _("Right at the first try: {right} of {tried}.")
            lines.append(score.format(right=state.right_first_time, tried=state.tried))
        else:
            lines.append(_("Three significant digits are enough, or type the calculation."))
        return markup.paragraph(" ".join(lines))

    def summary(self, state: PracticeState) -> str:
        return self._question(state).full_text

    def _repr_mimebundle_(self, **options: object) -> Any:
        note = _("Run the cells down to this one to answer, and to get more problems.")
        parts = (self._part_text(place, self.state) for place in range(self._most_parts))
        stand_in = markup.join(self._statement(self.state), *parts, markup.paragraph(note))
        return self.with_stand_in(str(stand_in))


def what_to_type(part: QuestionPart | None) -> str:
    if not (part and part.rubric):
        return ""
    examples = {
        rubrics.CHOICE: _("a letter"),
        rubrics.STEPS: _("letters, in order"),
        rubrics.FORMULA: _("a formula in {variables}").format(
            variables=", ".join(part.rubric.names)
        ),
    }
    return examples.get(part.rubric.kind, _("a number or a calculation"))


def practice(
    lesson: str | int | Iterable[str | int], seed: int | None = None, level: int | None = None
) -> Practice:
    """Make a widget that deals problems with fresh numbers, and brings back those that you miss.

    Parameters
    ----------
    lesson : a lesson's number, or the name of its folder. With a list of lessons, their problems
        are mixed, and each problem's lesson is hidden until it is solved.
    seed : with a seed, the widget goes on from the problem at which you left it.
    level : 1 for one rule, 2 for exam questions, 3 for problems that join ideas.

    Examples
    --------
    >>> drill = practice("07", seed=1, level=1)
    >>> drill.check("2").passed
    False
    """
    names = (
        [lesson] if isinstance(lesson, str) or not isinstance(lesson, Iterable) else list(lesson)
    )
    return Practice(list(dict.fromkeys(map(lesson_called, names or [""]))), seed, level)
