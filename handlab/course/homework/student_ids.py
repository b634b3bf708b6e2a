"""How a student's id picks their numbers. Homework that is out with a class depends on this."""

import hashlib
import unicodedata


def normalised_id(student: str) -> str:
    """An id without its case or spacing.

    >>> normalised_id(" AB 123 ")
    'ab123'
    """
    folded = unicodedata.normalize("NFKC", student).casefold()
    return "".join(c for c in folded if not c.isspace() and unicodedata.category(c) != "Cf")


def fingerprint(text: str) -> str:
    """A short hash of a text, whatever its spacing."""
    return hashlib.sha256("".join(text.split()).encode(errors="replace")).hexdigest()[:12]


def variant_index(code: str, student: str, question: int, variants: int) -> int:
    """Which of a question's variants a student gets, in the homework of this code."""
    return int(fingerprint(f"{code}:{normalised_id(student)}:{question}"), 16) % variants
