"""Letting a displayed formula run over several lines, since browsers never break MathML."""

import re
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element, fromstring, tostring

_DISPLAYED = re.compile(r'(?s)<math display="block">.*?</math>')
_RELATIONS = set("=≈≤≥<>→⟶⇒⟹⟺")
_WIDE_SPACES = ("1em", "2em")


def _runs(elements: Iterable[Element], signs: set[str]) -> Iterator[list[Element]]:
    """The elements in runs. A new run starts at each of these signs that is outside brackets."""
    run: list[Element] = []
    depth = 0
    for element in elements:
        sign = (element.text or "") if element.tag == "mo" else ""
        if run and depth <= 0 and sign in signs:
            yield run
            run = []
        depth += (sign in set("([{")) - (sign in set(")]}"))
        run.append(element)
    yield run


def _row(children: Iterable[Element], **attributes: str) -> Element:
    row = Element("mrow", attributes)
    row.extend(children)
    return row


def _statements(formula: Element) -> Iterator[list[Element]]:
    statement: list[Element] = []
    for element in formula:
        if element.tag == "mspace" and element.get("width") in _WIDE_SPACES:
            yield statement
            statement = []
        else:
            statement.append(element)
    yield statement


def _in_pieces(found: re.Match[str]) -> str:
    formula = Element("math", display="block")
    for statement in filter(None, _statements(fromstring(found[0]))):
        sides = (_row(_terms(side), **{"class": "breaks"}) for side in _runs(statement, _RELATIONS))
        formula.append(_row(sides, **{"class": "breaks"}))
    return tostring(formula, "unicode", method="html")


def _terms(side: list[Element]) -> Iterator[Element]:
    for term in _runs(side, {"+"}):
        if (
            term[0].text == "+"
        ):  # At the start of a row, it would be spaced as the sign of a number.
            term[0].set("form", "infix")
        yield _row(term)


def breakable(html: str) -> str:
    """The page with each displayed formula in pieces, between which its styles let a line end.

    A line ends at a wide space if it can, or else before a relation, or else before a plus.
    """
    return _DISPLAYED.sub(_in_pieces, html)
