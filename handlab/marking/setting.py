"""From lessons to a homework notebook and its key."""

import json
import random
from collections.abc import Sequence
from itertools import chain, zip_longest
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell

from handlab.core.limits import whole_number
from handlab.core.seeds import MAX_SEED, below, generator, shuffled
from handlab.core.storage import write_new
from handlab.course import Count, Problem
from handlab.course.compose import KERNEL
from handlab.course.homework import answer_cell, as_text, fingerprint
from handlab.course.lesson import Lesson
from handlab.course.sources import blamed_on
from handlab.errors import HandError
from handlab.marking.key import Band, Key, Question, Variant
from handlab.text.language import _, add_catalogues, get_language

POOL = 40
"""The variants of each question, if it has so many."""
USUAL_QUESTIONS = 5


def set_homework(
    lessons: Sequence[Lesson], out: Path, *, questions: int | None = None, seed: int | None = None
) -> list[Path]:
    """With no seed, one is drawn: a known seed would let anyone make the key."""
    seed = (
        below(10**9, generator(None)) if seed is None else whole_number("--seed", seed, 0, MAX_SEED)
    )
    source = generator(seed)
    chosen = _in_turn(lessons, questions, source)
    asked = [_question(lesson, problem, source) for lesson, problem in chosen]
    # No text goes into the code, so one key marks both languages' notebooks.
    truths = [[each.name, *(variant.truth.value for variant in each.variants)] for each in asked]
    key = Key(fingerprint(json.dumps([seed, truths])), get_language(), seed, asked)
    counts = [n for n, (_lesson, each) in enumerate(chosen, 1) if issubclass(each.kind, Count)]
    return write_new(
        {out / "homework.ipynb": _notebook(key, counts), out / "key.json": key.to_json()}
    )


def _in_turn(
    lessons: Sequence[Lesson], count: int | None, source: random.Random
) -> list[tuple[Lesson, Problem]]:
    """A problem from each lesson, then a second from each, and so on."""
    for lesson in lessons:
        if not lesson.problems:
            raise HandError(
                _("Lesson {lesson} has no problems to practise on.").format(lesson=lesson.stem)
            )
    piles = [[(each, problem) for problem in shuffled(each.problems, source)] for each in lessons]
    dealt = list(filter(None, chain.from_iterable(zip_longest(*piles))))
    if count is None:
        count = min(max(USUAL_QUESTIONS, len(lessons)), len(dealt))
    if not 1 <= count <= len(dealt):
        message = _(
            "These lessons have {count} problems, so --questions must be from 1 to {count}."
        )
        raise HandError(message.format(count=len(dealt)))
    return sorted(dealt[:count], key=lambda pair: lessons.index(pair[0]))


def _question(lesson: Lesson, problem: Problem, source: random.Random) -> Question:
    add_catalogues(lesson.folder)
    variants: dict[str, Variant] = {}
    with blamed_on(problem.place):
        for _try in range(3 * POOL):
            dealt = problem.deal(source)
            words = [dealt.task.reasoning, *(mistake.message for mistake in dealt.task.mistakes)]
            truth, *mistakes = (
                Band(as_text(value), float(reach), text)
                for (value, reach), text in zip(dealt.task.bands(), words, strict=True)
            )
            drawn = repr([dealt.numbers[name] for name in problem.numbers])
            variants[drawn] = Variant(dealt.question, truth, mistakes)
            if len(variants) == POOL:
                break
    return Question(
        problem.name, f"{lesson.number} {lesson.title}".strip(), list(variants.values())
    )


def _notebook(key: Key, counts: list[int]) -> str:
    texts = [[variant.question for variant in each.variants] for each in key.questions]
    set_up = [
        "# " + _("Run this cell first. It holds the questions, and no answers."),
        "import handlab.course",
        f"handlab.set_language({key.language!r})",
        f"homework = handlab.course.Homework({key.code!r}, counts={counts}, questions=",
        json.dumps(texts, ensure_ascii=False, indent=1) + ")",
    ]
    steps = [
        _("Run the folded cell below. In the next, type your id between the quotes, and run it."),
        _("Run each question's first cell to see it, with numbers that are your own."),
        _(
            "Put your answer in place of the three dots, and run that cell too. Do not round: type "
            'the calculation, as in `4/52 * 3/51`, or every digit. A percentage needs quotes: `"25%"`.'
        ),
        _("At the end choose *Run ▸ Run All Cells*, **save**, and hand in this file."),
    ]
    listed = "\n".join(f"{number}. {step}" for number, step in enumerate(steps, 1))
    cells = [
        new_markdown_cell(f"# {_('Homework')}\n\n{listed}"),
        new_code_cell("\n".join(set_up), metadata={"jupyter": {"source_hidden": True}}),
        new_code_cell('student = ""\n\nhomework.start(student)'),
    ]
    for number in range(1, len(texts) + 1):
        cells += [
            new_markdown_cell("## " + _("Question {number}").format(number=number)),
            new_code_cell(f"homework.question({number})"),
            new_code_cell(answer_cell(number)),
        ]
    for place, cell in enumerate(cells):
        cell.id = f"cell-{place}"
    return str(nbformat.writes(nbformat.v4.new_notebook(cells=cells, metadata=KERNEL))) + "\n"
