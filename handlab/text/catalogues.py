"""Finding the messages in code, and bringing a catalogue up to date with them."""

import ast
import io
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

from babel.messages import Message
from babel.messages.pofile import read_po, write_po

from handlab.text.language import LOCALE

Key: TypeAlias = tuple[str | tuple[str, str], str | None]
"""A message, or its singular and plural, and its context."""


def marked_in(path: Path) -> Iterator[Key]:
    """Babel's own extractor sees neither into f-strings on Python 3.11 nor through a constant."""
    tree = ast.parse(path.read_bytes())
    constants = {
        target.id: node.value.value
        for node in tree.body
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Constant)
        for target in node.targets
        if isinstance(target, ast.Name)
    }

    def texts(node: ast.expr) -> list[Any]:
        if isinstance(node, ast.IfExp):
            return texts(node.body) + texts(node.orelse)
        return [
            node.value if isinstance(node, ast.Constant) else constants.get(getattr(node, "id", ""))
        ]

    for call in sorted(
        (n for n in ast.walk(tree) if isinstance(n, ast.Call)), key=lambda n: n.lineno
    ):
        match getattr(call.func, "id", ""), [text for part in call.args for text in texts(part)]:
            case "_" | "N_" | "translated", found:
                yield from ((text, None) for text in found if isinstance(text, str))
            case "ngettext", [str(singular), str(plural), *_]:
                yield (singular, plural), None
            case "pgettext", [str(context), str(text)]:
                yield text, context


def finished_in(paths: Iterable[Path]) -> dict[Key, Any]:
    """The translations in these catalogues. The first to have a message wins."""
    found: dict[Key, Any] = {}
    for path in filter(Path.exists, paths):
        catalogue = read_po(io.BytesIO(path.read_bytes()))
        for message in (*catalogue, *catalogue.obsolete.values()):
            forms = message.string if message.pluralizable else [message.string]
            if message.id and forms and all(forms):
                found.setdefault((message.id, message.context), message.string)  # type: ignore[arg-type]
    return found


@cache
def own(language: str) -> dict[Key, Any]:
    return finished_in(sorted((LOCALE / language).glob("*.po")))


def written(
    language: str, keys: Iterable[Key], known: Mapping[Key, Any], unused: Iterable[Key] = ()
) -> bytes:
    """A catalogue of these messages. The `unused` ones are kept at its end as comments."""
    # The first entry of base.po gives the language's plural forms to every catalogue.
    base = (LOCALE / language / "base.po").read_text(encoding="utf-8")
    header = (base.split("\n\n")[0].rstrip() + "\n\n").encode()
    catalogue, file = read_po(io.BytesIO(header)), io.BytesIO()
    for key in keys:
        catalogue.add(key[0], known.get(key), context=key[1]).flags.clear()
    for key in unused:
        catalogue.obsolete[str(key)] = Message(key[0], known[key], context=key[1])
    write_po(file, catalogue, width=100, omit_header=True)
    return header + file.getvalue()
