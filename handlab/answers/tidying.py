"""Taking from typed text all that is no part of the answer, such as quotes and comments."""

import re

_PLAIN_SIGNS = {
    **dict.fromkeys("−–—‐‑‒", "-"),
    **dict.fromkeys("⁄∕÷", "/"),
    **dict.fromkeys("\t\u00a0\u2002\u2003\u2007\u2009\u200a\u202f\u3000", " "),
    **dict.fromkeys("\r\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", ""),
    **{chr(wide): chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)},
    "ˆ": "^",
    "∗": "*",
    "✕": "×",
}
_TRANSLATION = str.maketrans(_PLAIN_SIGNS)
QUOTES = "\"'`«»“”‘’„"
PLACEHOLDER = "..."
"""What an answer cell holds before it is answered."""


def without_comments(text: str) -> str:
    """The lines that say something, less any `# comment` and any three dots left beside them.

    >>> without_comments("# my try\\n...\\n...0.25  # or so")
    '0.25'
    """
    lines = (line.partition("#")[0].strip().strip("…") for line in text.splitlines())
    kept = (line.removeprefix(PLACEHOLDER).removesuffix(PLACEHOLDER).strip() for line in lines)
    return "\n".join(filter(None, kept))


def tidied(text: str) -> str:
    """The text with plain dashes and single spaces, and with no comment or enclosing quotes.

    >>> tidied('answer = "1 – 1/4"')
    '1 - 1/4'
    """
    text = without_comments(text.translate(_TRANSLATION))
    text = re.sub(r"(?i)^(answer|r[ée]ponse) ?[=:]", "", re.sub(" +", " ", text))
    return without_comments(text.strip(QUOTES + " "))
