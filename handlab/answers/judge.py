"""The judge. Each kind of answer has a way to be read and a way to be compared with the truth."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from handlab.answers.errors import Unreadable
from handlab.answers.formulas import formula_reading, judge_formula
from handlab.answers.numbers import judge_number
from handlab.answers.reader import Reading, choice_reading, number_reading
from handlab.answers.rubrics import CHOICE, COUNT, FORMULA, PROBABILITY, QUANTITY, STEPS, Rubric
from handlab.answers.steps import judge_steps, steps_reading
from handlab.answers.tidying import tidied
from handlab.answers.verdicts import Status, Verdict
from handlab.text.language import _, get_language


def _judge_choice(rubric: Rubric, letter: str) -> Verdict:
    if letter == rubric.truth:
        return Verdict(Status.CORRECT)
    for index, mistake in enumerate(rubric.mistakes):
        if letter == mistake.answer:
            return Verdict(Status.WRONG, mistake.message, mistake=index)
    return Verdict(Status.WRONG, _("That is not it. Check your steps."))


class Kind(NamedTuple):
    read: Callable[[object, str, Sequence[str]], Reading]
    """Takes the answer, its language and the rubric's names. It knows nothing of the truth."""
    compare: Callable[[Rubric, Any], Verdict]


def _read_number(answer: object, language: str, _names: Sequence[str]) -> Reading:
    return number_reading(answer, language)


def _read_count(answer: object, language: str, _names: Sequence[str]) -> Reading:
    return number_reading(answer, language, whole=True)


KINDS = {
    PROBABILITY: Kind(_read_number, judge_number),
    QUANTITY: Kind(_read_number, judge_number),
    COUNT: Kind(_read_count, judge_number),
    CHOICE: Kind(lambda answer, _language, names: choice_reading(answer, names), _judge_choice),
    FORMULA: Kind(formula_reading, judge_formula),
    STEPS: Kind(lambda answer, _language, names: steps_reading(answer, names), judge_steps),
}


def is_blank(answer: object) -> bool:
    return answer is ... or answer is None or (isinstance(answer, str) and not tidied(answer))


def judge(rubric: Rubric, answer: object, language: str = "") -> Verdict:
    """Read an answer in a language, by default the current one, and say whether it is right.

    >>> rubric = Rubric("probability", truth="2/3", margin="1/600")
    >>> [str(judge(rubric, text).status) for text in ("1 - 1/3", "0.66", "0.6", "2/", "...")]
    ['correct', 'close', 'wrong', 'unread', 'blank']
    """
    if is_blank(answer):
        return Verdict(Status.BLANK)
    kind = KINDS[rubric.kind]
    try:
        reading = kind.read(answer, language or get_language(), rubric.names)
    except Unreadable as error:
        return Verdict(Status.UNREAD, str(error))
    return replace(kind.compare(rubric, reading.value), reading=reading.shown)
