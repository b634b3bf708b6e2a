"""The sentences that tell a learner how to type an answer, and how near it must be."""

from handlab.text.language import _


def how_to_type() -> str:
    return _(
        "Type an answer as you would write it on paper: a number such as `0.25`, `1/4` or `25%`, "
        "or a calculation such as `1 - (5/6)^4` or `C(7, 2) × 0.5^7`."
    )


def margin_rule() -> str:
    return _(
        "A number passes within 0.5% of the truth, so **three significant digits are enough**, "
        "unless the question asks for more. For a chance above one half the margin is 0.5% of "
        "its complement, and at least 0.0005. A count must be exact, and 0 and 1 pass only where "
        "they are the truth. The safest way is to type the calculation itself."
    )
