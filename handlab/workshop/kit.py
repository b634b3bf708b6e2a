"""Putting a kit together."""

import os
from pathlib import Path

import matplotlib as mpl
from matplotlib.figure import Figure

from handlab import plots, records
from handlab.arguments import one_of, whole_number
from handlab.cards.worksheet_tasks import DEALS_EACH
from handlab.course import Notes
from handlab.course.catalogue import LESSONS
from handlab.course.lesson import Lesson
from handlab.plots import style
from handlab.probability.seeds import generator
from handlab.storage.writing import write_new
from handlab.text import markup
from handlab.text.language import _, get_language
from handlab.text.progress_bars import with_progress
from handlab.workshop.pages import templates
from handlab.workshop.plans import PLANS, Plan
from handlab.workshop.results_sheet import results_sheet
from handlab.workshop.tables import EXAMPLES, TABLE_GAMES, expected_count
from handlab.workshop.worksheets import problem_pages, worksheet

MAX_STUDENTS = 1000
_PAGES = ("guide.html", "slides.html", "worksheets.html", "answer-keys.html")
_RESULTS = "results.xlsx"


def make_kit(
    plan: str, out: str | os.PathLike[str], *, students: int = 25, seed: int = 1
) -> list[Path]:
    """Write a plan's kit into the folder `out`, and give its files. None is ever written over."""
    one_of("plan", plan, tuple(PLANS))
    return write_kit(PLANS[plan], plan, Path(out), students, seed)


def write_kit(plan: Plan, arguments: str, out: Path, students: int, seed: int) -> list[Path]:
    """`arguments` are those of the command that would make this plan again."""
    students = whole_number("students", students, 1, MAX_STUDENTS)
    made = dict(zip(_PAGES, _pages(plan, arguments, students, seed), strict=True))
    if plan.games:
        made[_RESULTS] = results_sheet(plan.games, students)
    return write_new({out / name: content for name, content in made.items()})


def _pages(plan: Plan, arguments: str, students: int, seed: int) -> list[bytes]:
    source = generator(seed)
    lessons = {block.lesson: block.source for block in plan.blocks if block.lesson}
    sheets = [
        worksheet(plan.games, "11" in plan.lessons, source)
        if plan.games
        else problem_pages(list(lessons.values()), source)
        for _student in with_progress(range(students), students, _("Dealing"))
    ]
    language = get_language()
    topics = {name: lesson.notes for name, lesson in lessons.items() if lesson.notes}
    values = {
        "lang_option": "" if language == "en" else f" --lang {language}",
        "name": arguments,
        "plan": plan,
        "students": students,
        "seed": seed,
        "deals": DEALS_EACH,
        "sheets": sheets,
        "topics": topics,
        "assumed": _assumed(list(lessons.values())),
        "reveals": {lesson: _reveal(lesson, notes) for lesson, notes in topics.items()},
        "simulated": _simulated_class(plan.pooled_game, seed) if plan.games else "",
        "examples": EXAMPLES,
        "table_games": TABLE_GAMES,
        "expected_count": expected_count,
        "tiles": markup.tiles,
    }
    pages = templates("handlab.workshop")
    return [pages.get_template(page).render(values).encode() for page in _PAGES]


def _assumed(lessons: list[Lesson]) -> list[str]:
    """The lessons that these build on, and that do not come earlier in the day."""
    missing = {
        number
        for place, lesson in enumerate(lessons)
        for number in lesson.builds_on
        if number in LESSONS and LESSONS[number] not in lessons[:place]
    }
    return [f"{number} · {LESSONS[number].title}" for number in sorted(missing - {"00"})]


def _slide_figure() -> Figure:
    return Figure(figsize=(7.2, 3.2), layout="constrained")


def _reveal(lesson: str, notes: Notes) -> tuple[str, markup.Html]:
    figure = _slide_figure()
    words = notes.reveal(figure.add_subplot())
    return words, _svg(figure, lesson)


def _simulated_class(game: str, seed: int) -> markup.Html:
    figure = _slide_figure()
    plots.tally(records.tally(records.sample_class(game, seed=seed), game), ax=figure.add_subplot())
    return _svg(figure, game)


def _svg(figure: Figure, name: str) -> markup.Html:
    # With no salt the parts of an SVG get random names; with one for all, slides would share them.
    with mpl.rc_context({"svg.hashsalt": name}):
        return markup.Html(style.to_svg(figure))
