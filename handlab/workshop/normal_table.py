"""The table of Φ, for a paper whose questions need it."""

from collections.abc import Iterable
from statistics import NormalDist

from handlab.answers.questions import Question
from handlab.text.numbers import number


def needs_normal_table(questions: Iterable[Question]) -> bool:
    texts = (question.full_text + question.full_solution for question in questions)
    return any("Φ" in text or r"\Phi" in text for text in texts)


def normal_table() -> list[list[str]]:
    """The headings, and then a row for each tenth of z from 0 to 3.4."""
    cdf = NormalDist().cdf
    rows = [
        [
            number(tenths / 10, 1),
            *(number(cdf((10 * tenths + step) / 100), 4) for step in range(10)),
        ]
        for tenths in range(35)
    ]
    return [["z", *(number(step / 100, 2) for step in range(10))], *rows]
