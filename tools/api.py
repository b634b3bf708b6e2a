"""The API page, made from the docstrings and from the command line's help."""

import enum
import importlib
import inspect
import re
from collections.abc import Iterator
from typing import Any

import click

from handlab.cli import main

_PARTS = "blackjack digits straights poker records plots widgets course workshop"
_PACKAGES = ["handlab", *(f"handlab.{part}" for part in _PARTS.split())]
_WITH_METHODS = ("Distribution", "Law", "Chain", "Paytable", "Chart", "Round", "Solution")
_LONGEST_DEFAULT = 14
_INTRODUCTION = """# API

Every public name is here, under its package. Other modules are internal. `help(name)` gives the same
text, from which `python -m tools` makes this page, and the tests run every example on it.
[Asking a question](questions.md) is the guide to start from.

A hand's `Value` is frozen and hashable, and draws itself as cards in a notebook. Its `explain()` gives
the reason in words, and its `to_dict()` is the same in every language.
Each plot returns its matplotlib axes."""


def _call(name: str, thing: Any) -> str:
    if isinstance(thing, enum.EnumType) or (
        inspect.isclass(thing) and issubclass(thing, Exception)
    ):
        return name
    described, shown = inspect.getdoc(thing) or "", []
    for each in inspect.signature(thing).parameters.values():
        is_described = re.search(rf"(?m)^(\w+, )*{each.name}(, \w+)* :", described)
        if each.name == "self" or (inspect.isclass(thing) and not is_described):
            continue
        if each.default is each.empty:
            is_named = each.kind is each.KEYWORD_ONLY
            shown.append(f"{each.name}=…" if is_named else str(each.replace(annotation=each.empty)))
        else:
            default = repr(each.default).replace("'", '"')
            shown.append(f"{each.name}={default if len(default) <= _LONGEST_DEFAULT else '…'}")
    return f"{name}({', '.join(shown)})"


def _entry(name: str, thing: Any, level: str) -> Iterator[str]:
    text, _heading, examples = (inspect.getdoc(thing) or "").partition("Examples\n--------\n")
    text, _heading, parameters = text.partition("Parameters\n----------\n")
    if not examples:
        text, prompt, rest = text.partition(">>>")
        examples = prompt + rest
    yield f"{level} `{name}`"
    if not isinstance(thing, property) and (call := _call(name, thing)) != name:
        yield f"`{call}`"
    yield text.strip()
    if parameters:
        yield re.sub(r"(?m)^(\S.*?) : ", r"- **\1**: ", parameters.strip())
    if examples:
        yield f"```python\n{examples.strip()}\n\n```"


def _package(name: str) -> Iterator[str]:
    package = importlib.import_module(name)
    yield f"## {name}"
    yield f"```python\n>>> from {name} import *\n\n```"
    others = []
    for public in sorted(package.__all__, key=str.casefold):
        thing = getattr(package, public)
        if not (inspect.isclass(thing) or inspect.isroutine(inspect.unwrap(thing))):
            others.append(f"`{public}`")
            continue
        yield from _entry(public, thing, "###")
        for member, method in inspect.getmembers(thing) if public in _WITH_METHODS else ():
            home = getattr(getattr(method, "fget", method), "__module__", None) or ""
            if home.startswith("handlab") and not member.startswith("_") and method.__doc__:
                yield from _entry(f"{public}.{member}", method, "####")
    if others:
        yield f"This package also has {', '.join(others)}."


def _commands() -> Iterator[str]:
    yield "## Command line"
    yield (
        "`python -m handlab` is the same as `handlab`. Bad input gives one message on standard error, "
        "and the exit status 2."
    )
    for name, command in sorted(main.commands.items()):
        context = click.Context(command, info_name=f"handlab {name}", terminal_width=100)
        yield f"### `handlab {name}`"
        yield f"```text\n{command.get_help(context)}\n```"


def page() -> str:
    contents = " · ".join(f"[{name}](#{name.replace('.', '')})" for name in _PACKAGES)
    pieces = [_INTRODUCTION, f"{contents} · [Command line](#command-line)"]
    for name in _PACKAGES:
        pieces += _package(name)
    return "\n\n".join(filter(None, [*pieces, *_commands()])) + "\n"
