"""From text to its calculations, or to a message that points at the part that failed."""

import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal
from functools import reduce
from itertools import pairwise
from typing import Any, NamedTuple

from lark import Token, Tree, UnexpectedCharacters, UnexpectedToken

from handlab.answers.arithmetic import FUNCTIONS
from handlab.answers.errors import Unreadable, as_code
from handlab.answers.expressions import Expression, Name, Numeral, Operation
from handlab.answers.numerals import read_mixed, read_numeral
from handlab.answers.tokens import grammar, tokens_of
from handlab.text.language import _

_MAX_DEPTH = 150
_SIGNS = {"add": "+", "subtract": "−", "multiply": "×", "negate": "negative"}
_ONE_SIGN_FRACTION = re.compile("[¼-¾⅐-⅞]")


class Side(NamedTuple):
    """One side of an = sign. Text such as 1/2x has a second reading, 1/(2x)."""

    expression: Expression
    other_reading: Expression | None


def parse(text: str, *, thousands: bool, variables: Sequence[str] = ()) -> list[Side]:
    """The calculations on each side of any = sign. With `thousands`, 1,326 is a whole number."""
    sides = []
    for tree in _tree_of(text, variables).children:
        first = _Builder(thousands, binds_tightly=False)
        expression = first.build(tree)
        second = _Builder(thousands, binds_tightly=True).build(tree) if first.had_choice else None
        sides.append(Side(expression, second))
    return sides


def _tree_of(text: str, variables: Sequence[str]) -> Any:
    parser, last = grammar().parse_interactive(), None
    try:
        for last in tokens_of(text, variables):
            parser.feed_token(last)
        return parser.feed_eof(last)
    except UnexpectedCharacters as error:
        raise _stopped_at(text, error.pos_in_stream or 0, 1) from None
    except UnexpectedToken as error:
        if error.token.type != "$END":
            raise _stopped_at(text, error.token.start_pos or 0, len(error.token)) from None
    if sum(map(text.count, "([{")) > sum(map(text.count, ")]}")):
        raise Unreadable(_("A bracket is never closed in {text}.").format(text=as_code(text)))
    raise Unreadable(_("Something is missing after {text}.").format(text=as_code(text[-30:])))


def _stopped_at(text: str, start: int, length: int) -> Unreadable:
    piece, before = as_code(text[start : start + length]), text[:start].rstrip()
    if text.startswith(("..", "…"), start):
        return Unreadable(_("Dots cannot stand for terms. Write each term, or give the total."))
    if text[start] in "€$£<>≤≥":
        message = _(
            "{piece} has no value here. Type the answer alone, with no units or signs such as ≤."
        )
        return Unreadable(message.format(piece=piece))
    if not before:
        return Unreadable(_("An answer cannot start with {piece}.").format(piece=piece))
    message = _("{piece} cannot be read after {before}.")
    return Unreadable(message.format(piece=piece, before=as_code(before[-30:])))


def _apply(name: str, *arguments: Expression) -> Operation:
    return Operation(name, arguments)


def _product(factors: Sequence[Expression]) -> Expression:
    return reduce(lambda left, right: _apply("×", left, right), factors)


def _bracketed(expression: Expression) -> Expression:
    is_whole = not isinstance(expression, Operation) or expression.name in ("()", *FUNCTIONS)
    return expression if is_whole else _apply("()", expression)


def _unsigned(tree: Tree[Token]) -> tuple[Any, bool]:
    """The tree without its minus signs, and whether they make it negative."""
    inner: Any = tree
    is_negative = False
    while inner.data == "negate":
        inner, is_negative = inner.children[0], not is_negative
    return inner, is_negative


def _first_token(tree: Any) -> Token | None:
    """The token that starts a factor. None for a bracket."""
    while isinstance(tree, Tree) and tree.data != "brackets":
        tree = tree.children[0]
    return tree if isinstance(tree, Token) else None


class _Builder:
    """Builds an expression from Lark's tree, with one method for each rule of the grammar.

    Where things stand side by side after a /, a √ or a ^, they may or may not belong under it.
    `binds_tightly` says that they do, and `had_choice` records that the question came up.
    """

    def __init__(self, thousands: bool, *, binds_tightly: bool) -> None:
        self.had_choice = False
        self._thousands, self._binds_tightly = thousands, binds_tightly
        self._depth = 0

    def build(self, tree: Any) -> Expression:
        self._depth += 1
        if self._depth > _MAX_DEPTH:
            raise Unreadable(_("This calculation is too long to work out."))
        if tree.data == "brackets":
            built = self.build(tree.children[0])
            is_bracketed = isinstance(built, Operation) and built.name == "()"
            built = built if is_bracketed else _apply("()", built)
        elif tree.data in _SIGNS:
            built = _apply(_SIGNS[tree.data], *map(self.build, tree.children))
        else:
            built = getattr(self, tree.data)(*tree.children)
        self._depth -= 1
        return built

    def number(self, token: Token) -> Expression:
        if _ONE_SIGN_FRACTION.search(token):
            return self.mixed(token)
        return Numeral(read_numeral(token, thousands=self._thousands))

    def mixed(self, token: Token) -> Expression:
        whole, top, bottom = (Numeral(Decimal(each)) for each in read_mixed(token))
        fraction = _apply("/", top, bottom)
        return _apply("()", _apply("+", whole, fraction) if whole.value else fraction)

    def name(self, token: Token) -> Expression:
        return Name(token.value)

    def percent(self, tree: Any) -> Expression:
        if tree.data == "number" and not _ONE_SIGN_FRACTION.search(tree.children[0]):
            return _apply("%", Numeral(read_numeral(tree.children[0], thousands=False)))
        return _apply("%", _bracketed(self.build(tree)))

    def factorial(self, tree: Any) -> Expression:
        if tree.data == "factorial":
            raise Unreadable(_("`!!` has two meanings. Write out the product, or use brackets."))
        return _apply("!", _bracketed(self.build(tree)))

    def superscript(self, base: Any, token: Token) -> Expression:
        exponent = Decimal(unicodedata.normalize("NFKC", token).replace("−", "-"))
        return _apply("^", _bracketed(self.build(base)), Numeral(exponent))

    def power(self, base: Any, exponent: Any) -> Expression:
        first = _first_token(exponent)
        if first is not None and first.type == "NUMBER" and re.search(" [1-9]", first):
            message = _("The exponent {piece} may be one number or two. Add × or remove the space.")
            raise Unreadable(message.format(piece=as_code(first)))
        return _apply("^", self.build(base), self.build(exponent))

    def counting(self, items: Any, function: Token, taken: Any) -> Expression:
        return _apply(function.value, self.build(items), self.build(taken))

    def bare_call(self, function: Token, argument: Any) -> Expression:
        return _apply(function.value, self.build(argument))

    def call(self, function: Token, *arguments: Any) -> Expression:
        if len(arguments) not in (allowed := FUNCTIONS[function].arguments):
            message = (
                _("`{name}` takes two numbers, as in `{name}(7; 2)`.")
                if 2 in allowed
                else _("`{name}` takes one number.")
            )
            raise Unreadable(message.format(name=function))
        return _apply(function.value, *map(self.build, arguments))

    def out_of(self, top: Any, bottom: Any) -> Expression:
        return _apply("/", _bracketed(self.build(top)), _bracketed(self.build(bottom)))

    def divide(self, top: Any, bottom: Any) -> Expression:
        unsigned, is_negative = _unsigned(bottom)
        if (token := _first_token(unsigned)) is not None and token.type == "MIXED":
            raise _missing_sign(*token.split(" ", 1))
        if unsigned.data != "side_by_side":
            return _apply("/", self.build(top), self.build(bottom))
        first, *others = self._factors(unsigned.children)
        self.had_choice |= bool(others)
        if others and self._binds_tightly:
            first, others = _apply("()", _product([first, *others])), []
        quotient = _apply("/", self.build(top), _apply("negative", first) if is_negative else first)
        return _product([_apply("()", quotient), *others]) if others else quotient

    def side_by_side(self, *trees: Any) -> Expression:
        return _product(self._factors(trees))

    def _factors(self, trees: Sequence[Any]) -> list[Expression]:
        factors = [self.build(trees[0])]
        for before, tree in pairwise(trees):
            start, factor = _first_token(tree), self.build(tree)
            if (
                start is not None
                and start.type == "NUMBER"
                and before.data in ("number", "percent")
            ):
                raise _missing_sign(_first_token(before) or "", start)
            is_a_choice = _may_reach_over(before, tree)
            self.had_choice |= is_a_choice
            if is_a_choice and self._binds_tightly and isinstance(last := factors[-1], Operation):
                reach = _apply("×", last.arguments[-1], factor)
                reach = _apply("()", reach) if last.name == "^" else reach
                factors[-1] = _apply(last.name, *last.arguments[:-1], reach)
            else:
                factors.append(factor)
        return factors


def _may_reach_over(before: Any, after: Any) -> bool:
    """Whether a root or an exponent may take in the next factor too, as in √2π and e^-2x."""
    if before.data == "bare_call":
        return after.data not in ("bare_call", "call")
    if before.data != "power" or after.data != "name":
        return False
    base, (exponent, is_negative) = before.children[0], _unsigned(before.children[1])
    if exponent.data not in ("number", "name"):
        return False
    touches = exponent.children[0].end_pos == after.children[0].start_pos
    return bool(touches and (is_negative or base.data != "name" or base.children[0] == "e"))


def _missing_sign(left: str, right: str) -> Unreadable:
    message = _("There is no sign between {left} and {right}. To multiply them, put × or *.")
    return Unreadable(message.format(left=as_code(left), right=as_code(right)))
