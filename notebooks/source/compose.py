"""From a lesson's Markdown source to the cells of its notebooks, not yet run."""

import hashlib
import inspect
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jupytext
import nbformat
from nbformat import NotebookNode

from handlab.course import exercise
from handlab.course.folder import edition
from handlab.course.outline import CORE_MINUTES, LESSONS, Lesson
from handlab.text.language import LANGUAGES, _, number, percent, speaking

SOURCE = Path(__file__).parent
FIGURE = re.compile(r"\{=\s*(.+?)\s*=\}", re.DOTALL)
EXERCISE = re.compile(r'exercise\("([\w-]+)"\)')
_TRANSLATED = re.compile(r"^<!-- en:(\w+) -->$", re.MULTILINE)


class SourceError(Exception):
    pass


@dataclass(frozen=True)
class Target:
    """One of the notebooks that a source gives."""

    stem: str
    language: str
    solved: bool

    @property
    def path(self) -> Path:
        home = edition(SOURCE.parent, self.language)
        return (home / "solutions" if self.solved else home) / f"{self.stem}.ipynb"

    @property
    def keeps_pictures(self) -> bool:
        return self.language == "en" and not self.solved

    def __str__(self) -> str:
        return self.path.relative_to(SOURCE.parent).as_posix()


def targets() -> list[Target]:
    return [
        Target(path.stem, language, solved)
        for language in LANGUAGES
        for path in sorted(SOURCE.glob("*.md"))
        for solved in (False, True)
        if not solved or path.stem[:2] in LESSONS
    ]


def source_cells(stem: str) -> list[NotebookNode]:
    text = (SOURCE / f"{stem}.md").read_text(encoding="utf-8")
    markdown = {"extension": ".md", "format_name": "markdown", "split_at_heading": True}
    return list(jupytext.reads(text, fmt=markdown).cells)


def fingerprint(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def translations(stem: str, language: str) -> dict[str, str]:
    """Translated prose, under the fingerprint of the English that it was made from."""
    path = SOURCE / language / f"{stem}.md"
    parts = _TRANSLATED.split(path.read_text(encoding="utf-8") if path.exists() else "")
    return {key: text.strip() for key, text in zip(parts[1::2], parts[2::2], strict=True)}


def untranslated(stem: str, language: str) -> dict[str, str]:
    """The English prose that has no translation, or has changed since it was translated."""
    done = translations(stem, language)
    prose = (cell.source for cell in source_cells(stem) if cell.cell_type == "markdown")
    return {fingerprint(text): text for text in prose if fingerprint(text) not in done}


def compose(target: Target) -> NotebookNode:
    if target.language != "en" and untranslated(target.stem, target.language):
        raise SourceError(f"{target} lacks translations. List them with --todo.")
    cells = source_cells(target.stem)
    translated = translations(target.stem, target.language)
    made: list[NotebookNode] = []
    with speaking(target.language):
        names = _names_for_prose(target.stem)
        for cell in cells:
            if "figures" in cell.metadata.get("tags", ()):
                exec(cell.source, names)
        for cell in cells:
            if cell.cell_type == "markdown":
                prose = translated.get(fingerprint(cell.source), cell.source)
                prose = FIGURE.sub(lambda figure: str(eval(figure[1], names)), prose)
                if target.solved:  # The explorer has no solutions, so it is a folder up.
                    prose = prose.replace("(explorer.ipynb)", "(../explorer.ipynb)")
                made.append(nbformat.v4.new_markdown_cell(prose))
            elif "figures" not in cell.metadata.get("tags", ()):
                made.append(nbformat.v4.new_code_cell(_code(cell.source, target.solved)))
        if target.solved:
            note = _(
                "**Solutions.** Every exercise here is solved, and none counts as your progress."
            )
            made[0].source += f"\n\n> {note}"
    if set_up := _set_up(target):
        made.insert(1, nbformat.v4.new_code_cell(set_up, metadata={"tags": ["set-up"]}))
    seen: Counter[str] = Counter()
    for cell in made:
        seen[cell.source] += 1
        cell.id = fingerprint(f"{seen[cell.source]} {cell.source}")
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    metadata = {"kernelspec": kernel, "language_info": {"name": "python"}}
    notebook: NotebookNode = nbformat.v4.new_notebook(cells=made, metadata=metadata)
    return notebook


def _code(source: str, solved: bool) -> str:
    """A cell that only names an exercise becomes its starter or solution, and its check."""
    match = EXERCISE.fullmatch(source)
    if not match:
        return source
    task = exercise(match[1])
    body = task.code if solved else task.starter
    last_statement = [line for line in body.splitlines() if line[:1].strip()][-1]
    gap = "\n\n\n" if last_statement.startswith("def ") else "\n\n"
    return f"{body}{gap}{source}.check({task.variable})"


def _set_up(target: Target) -> str:
    calls = [f'handlab.set_language("{target.language}")'] * (target.language != "en")
    calls += ["handlab.course.pause_progress()"] * target.solved
    return "\n".join(["import handlab.course", "", *calls]) if calls else ""


def _link(lesson: Lesson) -> str:
    return f"[{lesson.number} · {_(lesson.title)}]({lesson.file_name})"


def _folded_source(*functions: Any) -> str:
    code = "\n\n".join(map(inspect.getsource, functions))
    title = _("Show handlab's code")
    return f"<details><summary>{title}</summary>\n\n```python\n{code}```\n\n</details>"


def _names_for_prose(stem: str) -> dict[str, Any]:
    """What `{= ... =}` can use besides the names that the lesson's figures cell defines."""
    names: dict[str, Any] = {
        "number": number,
        "percent": percent,
        "source": _folded_source,
        "link": lambda lesson: _link(LESSONS[lesson]),
        "end_of_core": "> " + _("**The core of the lesson ends here.** What follows goes further."),
    }
    if lesson := LESSONS.get(stem[:2]):
        about = _("**{minutes} minutes**, or {core} for the core. Builds on {lessons}.")
        earlier = ", ".join(_link(LESSONS[other]) for other in lesson.builds_on)
        names["about"] = about.format(minutes=lesson.minutes, core=CORE_MINUTES, lessons=earlier)
    return names
