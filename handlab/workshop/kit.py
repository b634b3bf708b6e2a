"""Putting a kit together."""

import os
from pathlib import Path

import jinja2
import matplotlib as mpl
from matplotlib.figure import Figure

from handlab import plots, records
from handlab.core.limits import one_of, whole_number
from handlab.core.seeds import generator
from handlab.core.tasks import DEALS_EACH
from handlab.course import Notes
from handlab.course.catalogue import LESSONS
from handlab.course.feedback import rich
from handlab.errors import HandError
from handlab.plots import style
from handlab.text import markup
from handlab.text.language import _, get_language
from handlab.text.progress_bars import with_progress
from handlab.workshop.plans import PLANS
from handlab.workshop.results_sheet import results_sheet
from handlab.workshop.tables import EXAMPLES, TABLE_GAMES, expected_count
from handlab.workshop.worksheets import worksheet

MAX_STUDENTS = 1000
_PAGES = ("guide.html", "slides.html", "worksheets.html", "answer-keys.html")
_RESULTS = "results.xlsx"


def make_kit(
    plan: str, out: str | os.PathLike[str], *, students: int = 25, seed: int = 1
) -> list[Path]:
    """Write a plan's kit into the folder `out`, and give its files. None is ever written over."""
    one_of("plan", plan, tuple(PLANS))
    students = whole_number("students", students, 1, MAX_STUDENTS)
    paths = [Path(out, name) for name in (*_PAGES, _RESULTS)]
    if taken := [str(path) for path in paths if os.path.lexists(path)]:
        raise HandError(
            _("Nothing was written, because these exist: {files}. Choose another folder.").format(
                files=", ".join(taken)
            )
        )
    contents = [*_pages(plan, students, seed), results_sheet(PLANS[plan].games, students)]
    Path(out).mkdir(parents=True, exist_ok=True)
    for path, content in zip(paths, contents, strict=True):
        with path.open("xb") as file:
            file.write(content)
    return paths


def _pages(name: str, students: int, seed: int) -> list[bytes]:
    plan, source = PLANS[name], generator(seed)
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("handlab.workshop"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["rich"] = rich
    sheets = [
        worksheet(plan.games, "11" in plan.lessons, source)
        for _student in with_progress(range(students), students, _("Dealing"))
    ]
    language = get_language()
    topics = {number: notes for number in plan.lessons if (notes := LESSONS[number].notes)}
    values = {
        "_": _,
        "language": language,
        "lang_option": "" if language == "en" else f" --lang {language}",
        "name": name,
        "plan": plan,
        "students": students,
        "seed": seed,
        "deals": DEALS_EACH,
        "sheets": sheets,
        "topics": topics,
        "reveals": {lesson: _reveal(lesson, notes) for lesson, notes in topics.items()},
        "simulated": _simulated_class(plan.pooled_game, seed),
        "examples": EXAMPLES,
        "table_games": TABLE_GAMES,
        "expected_count": expected_count,
        "tiles": markup.tiles,
    }
    return [templates.get_template(page).render(values).encode() for page in _PAGES]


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
