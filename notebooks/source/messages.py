"""Bring the message catalogues up to date with the code: python notebooks/source/messages.py

A lesson, a widget module and each other part of the package has a catalogue of its own.
"""

import ast
import io
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import click
from babel.messages import Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from handlab.text.language import LANGUAGES, LOCALE

PACKAGE = LOCALE.parent


def _catalogue_of(path: Path) -> str:
    if path.parent.name == "lessons":
        return path.stem
    if path.parent.name == "widgets" and path.stem not in ("base", "canvas", "cards"):
        return f"widgets_{path.stem}"
    if path.parent in (PACKAGE, Path(__file__).parent):
        return "base"
    return path.relative_to(PACKAGE).parts[0]


def _messages_in(path: Path) -> Iterator[Message]:
    if path.suffix == ".html":
        for found in extract_from_file("jinja2.ext:babel_extract", path, options={"silent": "no"}):
            yield Message(found[1])
        return
    # Babel's own extractor does not look inside f-strings on Python 3.11.
    nodes = ast.walk(ast.parse(path.read_bytes()))
    for call in sorted((n for n in nodes if isinstance(n, ast.Call)), key=lambda n: n.lineno):
        match getattr(call.func, "id", ""), [getattr(part, "value", None) for part in call.args]:
            case "_" | "N_", [str(text)]:
                yield Message(text)
            case "ngettext", [str(singular), str(plural), _]:
                yield Message((singular, plural))
            case "pgettext", [str(context), str(text)]:
                yield Message(text, context=context)


def extract() -> dict[str, list[Message]]:
    """The messages of each catalogue. One that is used in several places stands in the first."""
    paths = [*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.html"), Path(__file__).parent / "compose.py"]
    found: dict[str, list[Message]] = defaultdict(list)
    seen = set()
    for path in sorted(paths, key=_shared_parts_first):
        for message in _messages_in(path):
            if (message.id, message.context) not in seen:
                seen.add((message.id, message.context))
                found[_catalogue_of(path)].append(message)
    return found


def _shared_parts_first(path: Path) -> tuple[bool, bool, Path]:
    name = _catalogue_of(path)
    return name != "base", name.startswith(("lesson", "widgets_", "workshop")), path


def translated(language: str) -> dict[object, Message]:
    messages: dict[object, Message] = {}
    for path in sorted((LOCALE / language).glob("*.po")):
        with path.open("rb") as file:
            for message in read_po(file):
                forms = message.string if message.pluralizable else [message.string]
                if message.id and forms and all(forms):
                    messages.setdefault((message.id, message.context), message)
    return messages


def _header(language: str) -> bytes:
    """The first entry of base.po, which gives the language's plural forms to every catalogue."""
    base = (LOCALE / language / "base.po").read_text(encoding="utf-8")
    return (base.split("\n\n")[0].rstrip() + "\n\n").encode()


@click.command(help=__doc__)
@click.argument("names", nargs=-1)
def main(names: tuple[str, ...]) -> None:
    catalogues = extract()
    for language in LANGUAGES[1:]:
        known = translated(language)
        for name in names or catalogues:
            header = _header(language)
            catalogue, missing = read_po(io.BytesIO(header)), 0
            for message in catalogues[name]:
                done = known.get((message.id, message.context))
                catalogue.add(message.id, done.string if done else None, context=message.context)
                missing += not done
            for entry in catalogue:
                entry.flags.clear()
            with (LOCALE / language / f"{name}.po").open("wb") as file:
                file.write(header)
                write_po(file, catalogue, width=100, omit_header=True)
            click.echo(f"{language}/{name}.po: {missing} to translate")


if __name__ == "__main__":
    main()
