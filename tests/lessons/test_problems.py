"""Every problem of the bank over its seeds, against a second method from `opinions/lessonNN.py`.

There, PROBLEMS has for each problem a function of its numbers or, if it has parts, a dict of such
functions by the part's name. A formula's function takes its variables too, and a choice's gives
the letter. A proof and a written part have none.
"""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from importlib import import_module

import pytest
from margin_rule import holds_the_margin_rule

from handlab.answers.formulas import points_of, stored_formula, value_at
from handlab.answers.judge import judge
from handlab.answers.numbers import passes
from handlab.answers.numerals import rounded
from handlab.answers.questions import following_from, judge_parts
from handlab.answers.rubrics import NUMBERS
from handlab.authoring.problem_checks import check_problem
from handlab.course.catalogue import LESSONS
from handlab.course.exercises.formulas import called_with
from handlab.course.problems.dealing_parts import number_shown
from handlab.text.language import LANGUAGES, speaking

SEEDS = range(120)
PAIRS = [(number, problem) for number, lesson in LESSONS.items() for problem in lesson.problems]
every_problem = pytest.mark.parametrize(
    ("number", "problem"), PAIRS, ids=[f"lesson{n}-{problem.name}" for n, problem in PAIRS]
)
WITH_A_FULL_BANK = [number for number in LESSONS if number.isdigit() and number >= "02"]


@cache
def variants_of(problem, assessed):
    dealt = (problem.deal(seed, assessed=assessed) for seed in SEEDS)
    return list({variant.draw: variant for variant in dealt}.values())


def all_variants(problem):
    both = [*variants_of(problem, False), *variants_of(problem, True)]
    return list({variant.draw: variant for variant in both}.values())


@every_problem
def test_each_truth_by_a_second_method(number, problem):
    second = import_module(f"opinions.lesson{number}").PROBLEMS.get(problem.name, {})
    for variant in all_variants(problem)[::2]:
        for part in variant.asked.parts:
            if part.rubric is None or part.rubric.kind == "steps":
                continue
            rubric, method = part.rubric, second[part.name] if isinstance(second, dict) else second
            if rubric.kind == "formula":
                formula = stored_formula(rubric.truth, rubric.names)
                for point in points_of(rubric)[:4]:
                    plain = {
                        k: int(v) if v.denominator == 1 else float(v) for k, v in point.items()
                    }
                    expected = float(called_with(method, {**variant.numbers, **plain}))
                    found = float(value_at(formula, point))
                    assert found == pytest.approx(expected, rel=1e-6, abs=1e-11), (
                        point,
                        variant.question,
                    )
            elif rubric.kind == "choice":
                assert rubric.truth == called_with(method, variant.numbers), variant.question
            else:
                truth, expected = Fraction(rubric.truth), called_with(method, variant.numbers)
                assert float(truth) == pytest.approx(float(expected), rel=1e-7), variant.question
                assert rubric.kind != "probability" or 1e-5 < truth < 1 - 5e-4, variant.question


@every_problem
def test_the_margin_rule_and_the_known_mistakes(number, problem):
    for variant in all_variants(problem)[::4]:
        for written, part in zip(problem.all_parts, variant.asked.parts, strict=True):
            if part.rubric and part.rubric.kind in NUMBERS:
                holds_the_margin_rule(
                    part.rubric, written.margin is None and written.places is None
                )
            if part.rubric:
                assert judge(part.rubric, part.rubric.truth).passed
                for mistake in part.rubric.mistakes:
                    verdict = judge(part.rubric, mistake.answer)
                    assert not verdict.passed and verdict.mistake is not None, variant.question


@every_problem
def test_it_has_many_variants_and_practice_deals_none_that_is_assessed(number, problem):
    if not problem.numbers:
        assert problem.level > 1 and not problem.is_split
        return
    practised, assessed = ({v.question for v in variants_of(problem, a)} for a in (False, True))
    assert problem.is_split and practised.isdisjoint(assessed)
    variants = all_variants(problem)
    assert len({variant.question for variant in variants}) >= 40
    for place, part in enumerate(variants[0].asked.parts):
        if part.rubric and part.rubric.kind in NUMBERS:
            rubrics = [variant.asked.parts[place].rubric for variant in variants]
            truths = {Fraction(rubric.truth) for rubric in rubrics}
            most, guess = max((sum(passes(each, t) for each in rubrics), t) for t in truths)
            assert most <= len(rubrics) / 10, f"{float(guess)} passes {part.name} too often"


@every_problem
def test_it_has_hints_mistakes_and_a_typeset_solution(number, problem):
    marked = [part for part in problem.all_parts if part.kind_name != "written"]
    assert marked and all(part.hint and part.solution != "{answer}" for part in problem.all_parts)
    assert all("{answer}" in part.solution and part.mistakes for part in marked)
    assert sum(len(part.mistakes) for part in marked) >= (2 if problem.numbers else 1)
    assert any(re.search(r"\\[(\[]", part.solution) for part in problem.all_parts)


@every_problem
@pytest.mark.parametrize("language", LANGUAGES)
def test_it_is_typeset_and_what_its_solution_prints_can_be_typed_back(number, problem, language):
    with speaking(language):
        for seed in range(12):
            check_problem(problem, seed)
            question = problem.deal(seed).asked
            assert language == "en" or not re.search(
                r"\d\.\d", question.full_text + question.full_solution
            )
            for part in question.parts:
                if part.rubric and part.rubric.kind in NUMBERS:
                    shown = number_shown(part.rubric, Fraction(part.rubric.truth))
                    assert shown.words in part.solution or shown.tex in part.solution
                    for text in (shown.words, *re.split("[=≈]", shown.words)):
                        assert judge(part.rubric, text).passed, text


@pytest.mark.parametrize("number", WITH_A_FULL_BANK, ids="lesson{}".format)
def test_a_lesson_has_a_full_bank(number):
    problems = LESSONS[number].problems
    levels = Counter(problem.level for problem in problems)
    assert levels[1] >= 4 and levels[2] >= 4 and levels[3] >= 2
    assert any(part.kind_name == "formula" for each in problems for part in each.all_parts)
    assert sum(problem.in_core for problem in problems) >= 3
    assert sum(len(problem.all_parts) > 1 for problem in problems) >= 3


def test_at_least_eight_lessons_have_a_proof():
    proving = {n for n, each in PAIRS if any(part.kind_name == "steps" for part in each.all_parts)}
    assert len(proving) >= 8


def test_no_two_problems_share_a_name():
    assert [name for name, n in Counter(each.name for _n, each in PAIRS).items() if n > 1] == []


FORMULAS = [
    pytest.param(problem, place, id=f"lesson{number}-{problem.name}-{place}")
    for number, problem in PAIRS
    for place, part in enumerate(problem.all_parts)
    if part.kind_name == "formula"
]


@pytest.mark.parametrize(("problem", "place"), FORMULAS)
def test_a_formula_passes_when_rearranged_and_fails_when_nearly_right(problem, place):
    for seed in range(3):
        part = problem.deal(seed).asked.parts[place]
        truth, x = part.rubric.truth, part.rubric.names[0]
        as_read = judge(part.rubric, truth).reading
        for right in (as_read, f"(3({truth}) - 0{x})/3", f"{x} - ({x} - ({truth}))"):
            assert judge(part.rubric, right).passed, right
        for near in (
            f"1.000001({truth})",
            f"({truth}) × (1 + {x}^2/10^5)",
            f"({truth}) + {x}/1000",
        ):
            verdict = judge(part.rubric, near)
            assert verdict.status == "wrong" and f"{x} = " in verdict.message, near


CHAINED = [
    pytest.param(p, id=f"lesson{n}-{p.name}") for n, p in PAIRS if any(x.follows for x in p.parts)
]


@pytest.mark.parametrize("problem", CHAINED)
def test_a_student_who_works_on_from_rounded_answers_loses_nothing(problem):
    for variant in all_variants(problem)[::8]:
        typed, answers = {}, []
        for part in variant.asked.parts:
            rubric = (part.follows and following_from(part, typed)) or part.rubric
            if rubric and rubric.kind in NUMBERS:
                value = Fraction(rubric.truth)
                short = Fraction(rounded(value, 3))
                typed[part.name] = short if passes(rubric, short) else value
            answers.append(typed.get(part.name, rubric and rubric.truth))
        verdicts = judge_parts(variant.asked, answers, "en")
        for part, verdict in zip(variant.asked.parts, verdicts, strict=True):
            # Rounding can land on a known mistake, which never passes.
            is_fair = verdict.passed or verdict.mistake is not None or not part.rubric
            assert is_fair and not verdict.follows_a_slip, (variant.question, answers)
