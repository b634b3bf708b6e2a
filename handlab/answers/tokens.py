"""From text to the grammar's tokens. Words and commas need their neighbours to be understood."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from lark import Lark, Token

from handlab.answers.arithmetic import CONSTANTS, FUNCTION_NAMES, FUNCTIONS
from handlab.answers.expressions import unknown_word
from handlab.answers.separators import closing_bracket, separators

_CALL = re.compile(r"([^\W\d_]+) ?[(\[]")
_COUNTING = ("C", "P")
_BEFORE_AN_OPERAND = re.compile(r"\s*(-?[\d(\[{√¼-¾]|[.,]\d|[^\W\d_])")
_ENDS_OF_AN_OPERAND = {"NUMBER", "MIXED", "NAME", "SUPERSCRIPT", "BANG", "PERCENT"} | {
    "RPAR",
    "RSQB",
    "RBRACE",
}


@cache
def grammar() -> Lark:
    text = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    # No rule uses WORD, and Lark would drop it unless it keeps every terminal that this names.
    return Lark(text, parser="lalr", lexer="basic", postlex=_KeepWords())


class _KeepWords:
    always_accept = ("WORD",)

    def process(self, stream: Iterator[Token]) -> Iterator[Token]:
        return stream


def tokens_of(text: str, variables: Sequence[str]) -> Iterator[Token]:
    """Each token's position is its position in `text`."""
    last = None
    for token in grammar().lex(_with_semicolons(text, variables)):
        pieces = _pieces(token, variables) if token.type == "WORD" else [token]
        for piece in pieces:
            follows_operand = last is not None and last.type in _ENDS_OF_AN_OPERAND
            if piece.type == "WORD":
                piece = _classified(piece, token, text, variables, follows_operand)
            yield (last := piece)


def _with_semicolons(text: str, variables: Sequence[str]) -> str:
    """The text with a semicolon for each comma that separates two arguments."""
    signs = list(text)
    for call in _CALL.finditer(text) if "," in text else ():
        word = call[1]
        endings = (word[start:] for start in range(len(word)))
        name = next((end for end in endings if end in variables or _function(end)), "")
        if name in variables or not name or 2 not in FUNCTIONS[_function(name)].arguments:
            continue
        inside = text[call.end() : closing_bracket(text, call.end() - 1)]
        for index in separators(inside):
            is_in_a_number = re.fullmatch(r"\d,\d", inside[max(index - 1, 0) : index + 2])
            if not (is_in_a_number and 1 in FUNCTIONS[_function(name)].arguments):
                signs[call.end() + index] = ";"
    return "".join(signs)


def _function(word: str) -> str:
    """The function that a word names, if any. A small φ is the density, and not Φ."""
    return "" if word.startswith("φ") else FUNCTION_NAMES.get(word.lower(), "")


def _pieces(word: Token, variables: Sequence[str]) -> list[Token]:
    """A word cut into the names that it runs together, as `np` or `xC` does."""
    start = word.start_pos or 0
    if "-1" in word or "⁻¹" in word:
        return [Token("WORD", "Φ⁻¹", start, end_pos=word.end_pos)]
    if len(word) == 1:
        return [word]
    pieces, index = [], 0
    while index < len(word):
        prefixes = (word[index:end] for end in range(min(len(word), index + 20), index, -1))
        known = (each for each in prefixes if _is_known(each, variables))
        if (piece := next(known, None)) is None:
            raise unknown_word(word)
        pieces.append(Token("WORD", piece, start + index, end_pos=start + index + len(piece)))
        index += len(piece)
    return pieces


def _is_known(piece: str, variables: Sequence[str]) -> bool:
    is_a_value = piece in variables or piece in CONSTANTS or piece.lower() in ("pi", "x")
    return is_a_value or bool(_function(piece))


def _classified(
    piece: Token, word: Token, text: str, variables: Sequence[str], follows_operand: bool
) -> Token:
    rest, function = text[piece.end_pos :], _function(piece)
    is_infix = follows_operand and _BEFORE_AN_OPERAND.match(rest)
    is_called = rest.lstrip()[:1] in ("(", "[")
    if piece in variables or piece in CONSTANTS:
        return piece.update("NAME")
    if piece.lower() == "pi":
        return piece.update("NAME", "π")
    if piece in ("x", "X") and is_infix:
        return piece.update("_TIMES")
    if function and is_called:
        return piece.update("FUNCTION", function)
    if function in _COUNTING and is_infix and piece != "a":
        return piece.update("COUNTING", function)
    if function and not FUNCTIONS[function].needs_brackets:
        return piece.update("BARE_FUNCTION", function)
    if len(word) == 1:
        return piece.update("NAME")
    raise unknown_word(word)
