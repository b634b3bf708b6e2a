"""Telling the commas that separate two numbers from the commas inside a number."""

import re
from itertools import pairwise

_CLOSING = {"(": ")", "[": "]", "{": "}"}
_SEMICOLON = re.compile(r";|\n")
_PLAIN_COMMA = re.compile(r"(?<!\d),|,(?!\d)")
_COMMA = re.compile(",")
_SPACE = re.compile(r"(?<=[\d)\]}%]) (?=-?[\d.(\[{])")


def closing_bracket(text: str, opening: int) -> int | None:
    """The index of the bracket that closes the one at `opening`."""
    depth = 0
    for index in range(opening, len(text)):
        depth += (text[index] in "([{") - (text[index] in ")]}")
        if not depth:
            return index
    return None


def is_bracketed(text: str) -> bool:
    return text[:1] in _CLOSING and closing_bracket(text, 0) == len(text) - 1


def separators(text: str, *, spaces: bool = False) -> list[int]:
    """The indexes of the signs that separate the text's items, outside any bracket.

    Only the clearest kind counts. That is a semicolon, or else a comma that is not between two
    digits, or else a space if `spaces` is true, or else any comma.

    >>> separators("1,000, 3"), separators("100,50"), separators("0,5; 2")
    ([5], [3], [3])
    """
    depth, outside = 0, set()
    for index, sign in enumerate(text):
        depth += (sign in "([{") - (sign in ")]}")
        if not depth:
            outside.add(index)
    kinds = [_SEMICOLON, _PLAIN_COMMA, _SPACE, _COMMA]
    if not spaces:
        kinds.remove(_SPACE)
    for kind in kinds:
        if found := [sign.start() for sign in kind.finditer(text) if sign.start() in outside]:
            return found
    return []


def items_of(text: str) -> list[str]:
    """The items of a list, which may stand in brackets.

    >>> items_of("(10, 0,01)"), items_of("1 3 0"), items_of("[(0,1),(1,3)]")
    (['10', '0,01'], ['1', '3', '0'], ['(0,1)', '(1,3)'])
    """
    text = text[1:-1].strip() if is_bracketed(text) else text
    cuts = [-1, *separators(text, spaces=True), len(text)]
    items = (text[start + 1 : end].strip(" ,\n") for start, end in pairwise(cuts))
    return list(filter(None, items))
