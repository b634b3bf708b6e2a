"""Reading a proof as letters, and judging their order."""

import re
from collections.abc import Iterable, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter

from handlab.answers.errors import Unreadable, as_code
from handlab.answers.reader import MAX_LENGTH, Reading
from handlab.answers.rubrics import STEPS, KnownMistake, Rubric
from handlab.answers.tidying import QUOTES, tidied
from handlab.answers.verdicts import Status, Verdict
from handlab.errors import HandError, quote
from handlab.text.language import _

_BETWEEN_LETTERS = re.compile(rf"\b(then|and|puis|et)\b|[-\s,;.>→⇒=()\[\]{QUOTES}]")


def steps_rubric(
    letters: Iterable[str], needs: Mapping[str, str], mistakes: Iterable[tuple[str, str]] = ()
) -> Rubric:
    """The rubric of a proof. A letter that `needs` leaves out is a false line."""
    names = tuple(letters)
    is_lettered = all(re.fullmatch("[a-z]", str(name)) for name in names)
    if not (is_lettered and needs and set("".join(needs.values())) <= set(needs) <= set(names)):
        raise HandError(
            _(
                "Letter the lines a, b, c and so on. In needs, give each true line the letters "
                "of the true lines that it rests on."
            )
        )
    try:
        order = list(TopologicalSorter(needs).static_order())
    except CycleError:
        raise HandError(_("These lines need each other, so no order can pass.")) from None
    known = tuple(KnownMistake(letter, message) for letter, message in mistakes)
    before = tuple("".join(needs[letter]) for letter in order)
    return Rubric(STEPS, " ".join(order), mistakes=known, names=names, needs=before)


def steps_reading(answer: object, letters: Sequence[str]) -> Reading:
    """Read letters in order, however they are parted.

    >>> steps_reading("C, a → b", "abcd").shown
    'c, a, b'
    """
    if isinstance(answer, list | tuple):
        answer = " ".join(map(str, answer))
    text = answer[:MAX_LENGTH] if isinstance(answer, str) else quote(answer)
    order = _BETWEEN_LETTERS.sub("", tidied(text).lower())
    if not order or not set(order) <= set(letters):
        message = _(
            "{piece} is not one of the lines. Type their letters in order, as in `c, a, b`."
        )
        stranger = next((sign for sign in order if sign not in letters), text)
        raise Unreadable(message.format(piece=as_code(stranger)))
    if twice := next((letter for letter in order if order.count(letter) > 1), ""):
        raise Unreadable(
            _("Line {letter} is there twice. Use each line once.").format(letter=twice)
        )
    return Reading(order, ", ".join(order), ", ".join(order))


def judge_steps(rubric: Rubric, order: str) -> Verdict:
    needs = dict(zip(rubric.truth.split(), rubric.needs, strict=True))
    if false := next((letter for letter in order if letter not in needs), ""):
        message = _("Line {letter} does not belong in the proof.").format(letter=false)
        for index, mistake in enumerate(rubric.mistakes):
            if mistake.answer == false:
                return Verdict(Status.WRONG, f"{message} {mistake.message}", mistake=index)
        return Verdict(Status.WRONG, message)
    for place, letter in enumerate(order):
        if not set(needs[letter]) <= set(order[:place]):
            message = _("Line {letter} rests on something that you have not shown before it.")
            return Verdict(Status.WRONG, message.format(letter=letter))
    if len(order) < len(needs):
        return Verdict(Status.WRONG, _("These lines are in order, but the proof is not finished."))
    return Verdict(Status.CORRECT)
