"""Letting a long formula run over several lines, since browsers never break MathML."""

import re
from collections.abc import Iterable, Iterator
from html import escape, unescape
from itertools import pairwise
from xml.etree.ElementTree import Element, fromstring, tostring

_DISPLAYED = re.compile(r'(?s)<math display="block">.*?</math>')
_INLINE = re.compile(r"(?s)(\(?)(<math>.*?</math>)((?:\u00a0?[.,;:?!)]|-?\w)*)")
"""With whatever touches it, which must stay on its line."""
_RELATIONS = set("=≈≤≥<>→⟶⇒⟹⟺")
_WITH_SCRIPTS = ("msub", "msup", "msubsup")
_WIDE_SPACES = ("1em", "2em")
_SIGNS_IN_A_SHORT_FORMULA = 14


def _parsed(mathml: str) -> Element:
    """XML knows few of HTML's named entities."""
    return fromstring(re.sub(r"&\w+;", lambda entity: escape(unescape(entity[0])), mathml))


def _written(formula: Element) -> str:
    return tostring(formula, "unicode", method="html")


def _holding(tag: str, children: Iterable[Element], **attributes: str) -> Element:
    parent = Element(tag, attributes)
    parent.extend(children)
    return parent


def _runs(elements: Iterable[Element], signs: set[str]) -> Iterator[list[Element]]:
    """The elements in runs. A new run starts at each of these signs that is outside brackets."""
    run: list[Element] = []
    depth = 0
    for element in elements:
        sign = (element.text or "") if element.tag == "mo" else ""
        is_between_terms = element.get("rspace") != "0"  # And not the sign of a number.
        if run and is_between_terms and depth <= 0 and sign in signs:
            element.set("form", "infix")  # At the end of a row, it would lose its spaces.
            yield run
            run = []
        bracket = "".join(element[0].itertext()) if element.tag in _WITH_SCRIPTS else sign
        depth += (bracket in set("([{")) - (bracket in set(")]}"))
        run.append(element)
    yield run


def _statements(formula: Element) -> Iterator[list[Element]]:
    statement: list[Element] = []
    for element in formula:
        if element.tag == "mspace" and element.get("width") in _WIDE_SPACES:
            yield statement
            statement = []
        else:
            statement.append(element)
    yield statement


def _displayed(found: re.Match[str]) -> str:
    """Its styles end a line at a wide space if they can, or else at a relation, or at an operator."""

    def breaking(children: Iterable[Element]) -> Element:
        return _holding("mrow", children, **{"class": "breaks"})

    def side(elements: list[Element]) -> Element:
        return breaking(_holding("mrow", term) for term in _runs(elements, set("+−×")))

    statements = filter(None, _statements(_parsed(found[0])))
    rows = (breaking(map(side, _runs(each, _RELATIONS))) for each in statements)
    return _written(_holding("math", rows, display="block"))


def _inline(found: re.Match[str]) -> str:
    before, mathml, after = found.groups()
    formula = _parsed(mathml)
    if len("".join(formula.itertext())) <= _SIGNS_IN_A_SHORT_FORMULA:
        return f'<span class="formula">{found[0]}</span>' if before or after else mathml
    runs = list(_runs(formula, _RELATIONS | {"+"}))
    for run, following in pairwise(runs):  # A line that ends on a sign cannot be read as whole.
        run.append(following.pop(0))
    pieces = [_written(_holding("math", run)) for run in runs]
    pieces[0] = before + pieces[0]
    pieces[-1] += after
    return "<wbr>".join(f'<span class="formula">{piece}</span>' for piece in pieces)


def breakable(html: str) -> str:
    """The HTML with each long formula in pieces, between which a line may end."""
    html = re.sub(r'(?s)<span class="math inline">(<math>.*?</math>)</span>', r"\1", str(html))
    return _INLINE.sub(_inline, _DISPLAYED.sub(_displayed, html))
