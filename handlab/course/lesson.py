"""A lesson's folder. Ours are loaded as anyone's are, and each file only when it is needed."""

import re
import runpy
import tomllib
from contextlib import chdir
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from handlab.course.blocks import Block, numbered_blocks
from handlab.course.exercises.base import Exercise
from handlab.course.locations import Location, blamed_on
from handlab.course.notes import Notes
from handlab.course.pictures import Picture
from handlab.course.predictions import Prediction
from handlab.course.problems.problem import Problem
from handlab.errors import HandError, quote
from handlab.text.language import LANGUAGES, _, add_catalogues, get_language

ABOUT, PROSE, EXERCISES, NOTES = "lesson.toml", "prose.md", "exercises.py", "notes.py"
PROBLEMS = "problems.py"
CORE_MINUTES = 25
ASKED = re.compile(r"""(?m)^exercise\(["']([\w-]+)["']\)$""")

_SETTINGS = {
    "title": str,
    "idea": str,
    "minutes": int,
    "builds_on": list,
    "language": str,
    "files": list,
}
_HEADING = re.compile(r"(?m)^### (.+)")


@dataclass(frozen=True)
class Lesson:
    folder: Path

    @classmethod
    def at(cls, folder: str | Path) -> "Lesson":
        if not Path(folder, PROSE).is_file():
            message = _(
                "{folder} is not a lesson's folder: it has no prose.md. To start one, run: handlab new"
            )
            raise HandError(message.format(folder=folder))
        return cls(Path(folder).resolve())

    @property
    def stem(self) -> str:
        return self.folder.name

    @property
    def number(self) -> str:
        """Empty for a page, such as the explorer, that is no step of the course."""
        start = self.stem.partition("_")[0]
        return start if start.isdigit() else ""

    @property
    def file_name(self) -> str:
        return f"{self.stem}.ipynb"

    def read(self, name: str) -> str:
        with blamed_on(Location(self.folder / name, 1)):
            try:
                return (self.folder / name).read_text(encoding="utf-8-sig")
            except UnicodeDecodeError:
                raise HandError(_("Save this file with the encoding UTF-8.")) from None

    @cached_property
    def settings(self) -> dict[str, Any]:
        text = self.read(ABOUT) if (self.folder / ABOUT).exists() else ""
        with blamed_on(Location(self.folder / ABOUT, 1)):
            settings = tomllib.loads(text)
        for key, value in settings.items():
            if type(value) is not _SETTINGS.get(key) or (
                key == "language" and value not in LANGUAGES
            ):
                line = text[: max(text.find(key), 0)].count("\n") + 1
                raise Location(self.folder / ABOUT, line).fault(
                    _(
                        '{key} cannot be {value}. The settings look like: title = "Dice", idea = '
                        '"Adding chances", minutes = 30, builds_on = ["02"], '
                        'language = "en", files = ["rolls.csv"].'
                    ).format(key=key, value=quote(value))
                )
        return settings

    def _said(self, key: str) -> str:
        add_catalogues(self.folder)
        return _(self.settings.get(key, ""))

    @property
    def title(self) -> str:
        return self._said("title") or self.stem

    @property
    def idea(self) -> str:
        return self._said("idea")

    @property
    def minutes(self) -> int:
        return int(self.settings.get("minutes", 0))

    @property
    def builds_on(self) -> list[str]:
        return [str(number).zfill(2) for number in self.settings.get("builds_on", ())]

    @property
    def language(self) -> str:
        """The one that it is written in."""
        return str(self.settings.get("language", "en"))

    def prose_name(self, language: str) -> str:
        return PROSE if language == self.language else f"prose.{language}.md"

    @property
    def languages(self) -> list[str]:
        return [each for each in LANGUAGES if (self.folder / self.prose_name(each)).exists()]

    def listed(self, file: str, name: str, kinds: tuple[type, ...]) -> list[Any]:
        """What one of its Python files lists under a name. Nothing if there is no such file."""
        if not (path := self.folder / file).exists():
            return []
        add_catalogues(self.folder)
        with blamed_on(Location(path, 1)), chdir(self.folder):
            found = runpy.run_path(str(path), run_name=f"handlab_lesson_{path.stem}").get(name)
            found = list(found) if isinstance(found, list | tuple) else [found]
            if not all(isinstance(each, kinds) for each in found):
                message = _("The file must set {name}, and put nothing in it but: {kinds}.")
                raise HandError(
                    message.format(name=name, kinds=", ".join(k.__name__ for k in kinds))
                )
        return found

    @cached_property
    def items(self) -> list[Exercise | Prediction | Picture]:
        return self.listed(EXERCISES, "EXERCISES", (Exercise, Prediction, Picture))

    @cached_property
    def blocks(self) -> dict[str, Block]:
        """Its definitions, theorems and worked examples by name, in the language of `prose.md`."""
        return numbered_blocks(self.read(PROSE), self.number)

    @cached_property
    def twins(self) -> dict[str, str]:
        """Each exercise that asks for code with its twin that does not, and the reverse."""
        pairs = {each.name: each.twin_of for each in self.exercises if each.twin_of}
        return pairs | {other: name for name, other in pairs.items()}

    @property
    def exercises(self) -> list[Exercise]:
        return [item for item in self.items if isinstance(item, Exercise)]

    @cached_property
    def problems(self) -> list[Problem]:
        return self.listed(PROBLEMS, "PROBLEMS", (Problem,))

    @cached_property
    def notes(self) -> Notes | None:
        return next(iter(self.listed(NOTES, "NOTES", (Notes,))), None)

    @cached_property
    def asked(self) -> dict[str, bool]:
        """The names of its exercises in order, each with whether it lies within the core."""
        prose = self.read(PROSE)
        core = prose.partition("end_of_core")[0]
        return {match[1]: match.start() < len(core) for match in ASKED.finditer(prose)}

    def heading_of(self, exercise: str) -> str:
        before = self.read(PROSE).partition(f'exercise("{exercise}")')[0]
        language = get_language() if get_language() in self.languages else self.language
        headings = _HEADING.findall(self.read(self.prose_name(language)))
        place = len(_HEADING.findall(before)) - 1
        return str(headings[place]) if 0 <= place < len(headings) else exercise

    def texts(self) -> list[str]:
        """Its plain strings that a reader sees, for translating."""
        parts = [*self.items, *self.problems, *filter(None, [self.notes])]
        about = [self.settings.get(key, "") for key in ("title", "idea")]
        return list(filter(None, [*about, *(text for part in parts for text in part.texts())]))
