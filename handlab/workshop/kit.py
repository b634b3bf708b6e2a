"""Putting a kit together."""

import os
from pathlib import Path

from matplotlib.figure import Figure

from handlab import plots, records
from handlab.arguments import one_of, whole_number
from handlab.cards.worksheet_tasks import DEALS_EACH
from handlab.course import Notes, Prediction
from handlab.course.catalogue import LESSONS
from handlab.course.lesson import Lesson
from handlab.plots import style
from handlab.probability.seeds import generator
from handlab.storage.writing import write_new
from handlab.text import markup
from handlab.text.language import _, get_language
from handlab.text.progress_bars import with_progress
from handlab.workshop.decks import deck_of, vote_on
from handlab.workshop.pages import render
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
    """Write a teacher's kit for one of the ready plans, and give its files. None is ever written over.

    Parameters
    ----------
    plan : "taster", "half-day" or "full-day".
    out : the folder to write into.
    students : the number of worksheets, each with other hands.
    seed : the same seed gives the same pages.

    Examples
    --------
    >>> from tempfile import TemporaryDirectory
    >>> with TemporaryDirectory() as folder:
    ...     [path.name for path in make_kit("taster", folder, students=1)][:3]
    ['guide.html', 'slides.html', 'worksheets.html']
    """
    one_of("plan", plan, tuple(PLANS))
    return write_kit(PLANS[plan], plan, Path(out), students, seed)


def write_kit(plan: Plan, arguments: str, out: Path, students: int, seed: int) -> list[Path]:
    """`arguments` are those of the command that would make this plan again."""
    students = whole_number("students", students, 1, MAX_STUDENTS)
    made = dict(zip(_PAGES, _pages(plan, arguments, students, seed), strict=True))
    for lesson in (
        block.source for block in plan.blocks if block.lesson and block.source.number != "00"
    ):
        deck = render("handlab.workshop", "lecture.html", slides=deck_of(lesson))
        made[_deck_name(lesson)] = deck.encode()
    if plan.games:
        made[_RESULTS] = results_sheet(plan.games, students)
    return write_new({out / name: content for name, content in made.items()})


def _pages(plan: Plan, arguments: str, students: int, seed: int) -> list[bytes]:
    source = generator(seed)
    lessons = {block.lesson: block.source for block in plan.blocks if block.lesson}
    sheets = [
        worksheet(plan.games, "11" in plan.lessons, source)
        if plan.games
        else problem_pages([block for block in plan.blocks if block.lesson], source)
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
        "votes": {
            name: _first_vote(lesson) for name, lesson in lessons.items() if not lesson.notes
        },
        "deck_name": _deck_name,
        "to_bring": list(
            dict.fromkeys(_(thing) for notes in topics.values() for thing in notes.bring)
        ),
        "assumed": _assumed(list(lessons.values())),
        "reveals": {lesson: _reveal(lesson, notes) for lesson, notes in topics.items()},
        "simulated": _simulated_class(plan.pooled_game, seed) if plan.games else "",
        "examples": EXAMPLES,
        "table_games": TABLE_GAMES,
        "expected_count": expected_count,
        "tiles": markup.tiles,
    }
    return [render("handlab.workshop", page, **values).encode() for page in _PAGES]


def _deck_name(lesson: Lesson) -> str:
    return f"lecture-{lesson.stem}.html"


def _first_vote(lesson: Lesson) -> object:
    """For a lesson with no teaching notes, the slide of its first prediction, if it has one."""
    return next((vote_on(each) for each in lesson.items if isinstance(each, Prediction)), None)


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
    return words, style.to_repeatable_svg(figure, lesson)


def _simulated_class(game: str, seed: int) -> markup.Html:
    figure = _slide_figure()
    plots.tally(records.tally(records.sample_class(game, seed=seed), game), ax=figure.add_subplot())
    return style.to_repeatable_svg(figure, game)
