"""Choosing problems from the bank, by lesson, by name and by level."""

import os
import random
from collections.abc import Sequence
from difflib import get_close_matches
from itertools import chain, zip_longest
from typing import NamedTuple

from handlab.answers.questions import Question
from handlab.arguments import whole_number
from handlab.course.catalogue import LESSONS, lessons_given
from handlab.course.lesson import Lesson
from handlab.course.locations import blamed_on
from handlab.course.problems.problem import Problem
from handlab.errors import HandError, quote
from handlab.probability.seeds import MAX_SEED, below, generator, shuffled
from handlab.text.language import _, add_catalogues


class Chosen(NamedTuple):
    lesson: Lesson
    problem: Problem

    @property
    def lesson_title(self) -> str:
        return f"{self.lesson.number} {self.lesson.title}".strip()

    def variants(self, count: int, source: random.Random) -> list[Question]:
        """So many different variants, or all that it has. Practice deals none of them."""
        add_catalogues(self.lesson.folder)
        found: dict[object, Question] = {}
        with blamed_on(self.problem.place):
            for _try in range(20 + 4 * count):
                variant = self.problem.deal(source, assessed=True)
                # No text goes into this, so each language keeps the same variants.
                orders = [part.rubric and part.rubric.truth for part in variant.asked.parts]
                found.setdefault((variant.draw, *orders), variant.asked)
                if len(found) == count:
                    break
        return list(found.values())


def secret_seed(seed: int | None) -> int:
    """With no seed, one is drawn, since a known seed would let anyone make the answers."""
    return (
        below(10**9, generator(None)) if seed is None else whole_number("--seed", seed, 0, MAX_SEED)
    )


def _words(items: Sequence[str]) -> list[str]:
    """A command's arguments, which commas may part."""
    split = ([item] if os.path.isdir(item) else item.split(",") for item in items)
    return list(filter(None, map(str.strip, chain.from_iterable(split))))


def read_items(items: Sequence[str]) -> tuple[list[Lesson], list[Chosen]]:
    """The lessons and the problems that a command's arguments name."""
    words, stems = _words(items), {lesson.stem for lesson in LESSONS.values()}
    names = [
        word
        for word in words
        if not (word.isdigit() or word in stems or os.sep in word or os.path.isdir(word))
    ]
    lessons = lessons_given(word for word in words if word not in names)
    return lessons, _problems_called(names, lessons)


def _problems_called(names: Sequence[str], lessons: Sequence[Lesson]) -> list[Chosen]:
    searched = [*lessons, *LESSONS.values()] if names else []
    bank = {p.name: Chosen(lesson, p) for lesson in reversed(searched) for p in lesson.problems}
    for name in names:
        if name not in bank:
            message = _(
                "There is no lesson, folder or problem called {name}. The nearest problems are: "
                "{names}. To list them all, run: handlab problems. For a problem of your own, give its "
                "lesson's folder too."
            )
            nearest = get_close_matches(name[:80], bank, cutoff=0)
            raise HandError(message.format(name=quote(name), names=", ".join(nearest)))
    return [bank[name] for name in dict.fromkeys(names)]


def _suits(problem: Problem, kinds: Sequence[str]) -> bool:
    return not kinds or any(part.kind_name in kinds for part in problem.all_parts)


def unsuited(items: Sequence[str], kinds: Sequence[str], level: int | None) -> list[str]:
    """The names of the lessons' problems that have no part of these kinds."""
    problems = (problem for lesson in read_items(items)[0] for problem in lesson.problems)
    return [p.name for p in problems if level in (None, p.level) and not _suits(p, kinds)]


def choose(
    items: Sequence[str],
    source: random.Random,
    *,
    count: int | None,
    usual_count: int | None,
    level: int | None = None,
    kinds: Sequence[str] = (),
    without: Sequence[str] = (),
) -> list[Chosen]:
    """Every problem that is named, and then one from each lesson in turn, until there are `count`.

    With no count, the lessons give `usual_count`, or all that they have if that is None. With
    `kinds`, a problem must have a part of one of those kinds. `without` names problems that are
    not to be drawn.
    """
    lessons, named = read_items(items)
    barred = _problems_called(_words(without), lessons)
    for each in named:
        if each in barred:
            message = _("{name} is both asked for and left out. Nothing was written.")
            raise HandError(message.format(name=quote(each.problem.name)))
        if not _suits(each.problem, kinds):
            message = _(
                "{name} has no part that can be marked here. Leave it out, or set it on paper."
            )
            raise HandError(message.format(name=quote(each.problem.name)))
    # A teacher's folder may be there only so that a problem's name can be found.
    homes = {each.lesson for each in named if each.lesson not in LESSONS.values()}
    drawn_from = [lesson for lesson in lessons if count is not None or lesson not in homes]
    piles = []
    for lesson in drawn_from:
        if not lesson.problems:
            raise HandError(
                _("Lesson {lesson} has no problems to practise on.").format(lesson=lesson.stem)
            )
        fitting = (p for p in lesson.problems if _suits(p, kinds) and level in (None, p.level))
        piles.append(
            [
                Chosen(lesson, p)
                for p in shuffled(fitting, source)
                if (lesson, p) not in named + barred
            ]
        )
    others = list(filter(None, chain.from_iterable(zip_longest(*piles))))
    most, least = len(named) + len(others), max(len(named), 1)
    if not most:
        raise HandError(
            _("These lessons have no problem of that level or kind. Nothing was written.")
        )
    if count is None:
        count = (
            most if usual_count is None else min(max(usual_count, len(named) + len(piles)), most)
        )
    if not least <= count <= most:
        message = _(
            "--questions must be from {least} to {most}, the number of these problems that can be set here."
        )
        raise HandError(message.format(least=least, most=most))
    rest = others[: count - len(named)]
    return [
        *named,
        *sorted(rest, key=lambda each: (lessons.index(each.lesson), each.problem.level)),
    ]


def shared_with_practice(chosen: Sequence[Chosen]) -> list[str]:
    """A notice for each problem whose variants are too few to keep any back from practice."""
    message = _("{name} has under 20 variants, so students may have met this very one in practice.")
    return [message.format(name=each.problem.name) for each in chosen if not each.problem.is_split]
