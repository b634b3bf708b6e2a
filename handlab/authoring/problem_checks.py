"""What the build checks in each problem, beyond its being dealt."""

from fractions import Fraction

from handlab.answers.judge import judge
from handlab.answers.questions import following_from
from handlab.answers.rubrics import NUMBERS
from handlab.course.problems.problem import Problem
from handlab.errors import HandError, quote
from handlab.text.language import _
from handlab.text.mathematics import typeset


def check_problem(problem: Problem, seed: int) -> None:
    """Its mathematics can be typeset, and each `follows` gives the truth from the earlier truths."""
    question, truths = problem.deal(seed, assessed=bool(seed % 2)).asked, dict[str, Fraction]()
    typeset(question.full_text)
    for part in question.parts:
        mistakes = [mistake.message for mistake in part.rubric.mistakes] if part.rubric else []
        typeset("\n".join([part.hint, part.solution, *mistakes]))
        if part.follows and part.rubric:
            followed = following_from(part, truths)
            if not (followed and judge(part.rubric, followed.truth, "en").passed):
                message = _(
                    "In the part {name}, follows does not give the truth from the right answers "
                    "to the earlier parts: {formula}"
                )
                raise HandError(message.format(name=quote(part.name), formula=part.follows))
        if part.rubric and part.rubric.kind in NUMBERS:
            truths[part.name] = Fraction(part.rubric.truth)
