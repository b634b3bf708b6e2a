"""Starting a lesson from the template."""

from pathlib import Path

from handlab.storage.writing import write_new
from handlab.text.language import get_language

_TEMPLATES = Path(__file__).parent / "template"


def new_lesson(folder: Path) -> list[Path]:
    """A small lesson that already builds, in the current language. Nothing is written over."""
    # The suffix keeps a template from being taken for a module.
    templates = sorted((_TEMPLATES / get_language()).glob("*.txt"))
    return write_new({folder / each.stem: each.read_bytes() for each in templates})
