from fractions import Fraction

from handlab.course import Choice, Count, Formula, Mistake, Part, Problem, Quantity, Steps, Written


def plain(name, shift):
    return Problem(
        name=name,
        numbers={"faces": range(7 + shift, 97 + shift)},
        question=r"A die has {faces} faces & costs $5. Find \(P(X < 3)\).",
        truth=lambda faces: Fraction(2, faces),
        solution=r"It is \(2/{faces}\), or {answer}.",
        mistakes=[Mistake(lambda faces: Fraction(3, faces), r"The set \(\{1, 2\}\) has two ~ #.")],
    )


PROBLEMS = [
    *(plain(name, 200 * place) for place, name in enumerate(["small", "large", "huge"])),
    Problem(
        name="tank",
        level=2,
        numbers={"top": range(3, 60)},
        question=r"The density is \(f(x) = c\,({top} - x)\) from 0 to {top}.",
        parts=[
            Part(name="c", question="Find c.", kind=Quantity, truth=lambda top: 2 / top**2),
            Part(
                name="m",
                question="Find the mean.",
                kind=Quantity,
                points=2,
                truth=lambda top: top / 3,
                follows="c * top^3 / 6",
            ),
            Part(
                name="F",
                question="Find F.",
                kind=Formula,
                truth="1 - (1 - x/top)^2",
                variables=lambda top: {"x": (0, top)},
            ),
            Part(name="side", question="Which?", kind=Choice, options=["Up", "Down"], correct="b"),
            Part(name="twice", question="Double the top.", kind=Count, truth=lambda top: 2 * top),
            Part(name="why", question="Why?", kind=Written, solution="The tail is on the right."),
        ],
    ),
    Problem(
        name="proof",
        level=3,
        question="Prove it.",
        kind=Steps,
        lines={"a": "So.", "b": "False.", "c": "Hence.", "d": "First."},
        needs={"d": "", "c": "d", "a": "c"},
    ),
]
