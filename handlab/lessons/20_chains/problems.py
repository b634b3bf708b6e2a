"""Markov chains, with fresh numbers."""

from fractions import Fraction

from handlab.course import Mistake, Problem, Quantity


def _hundredths(low: int, high: int, step: int = 5) -> list[Fraction]:
    return [Fraction(n, 100) for n in range(low, high + 1, step)]


PROBLEMS = (
    Problem(
        name="train-in-two-days",
        numbers={"again": _hundredths(40, 75), "slip": _hundredths(5, 30)},
        figures={"recover": lambda again: 1 - again},
        question="A daily train's punctuality is a Markov chain. After a late day it is late again with chance {again:.}; after a punctual day it is late with chance {slip:.}. It is late on Monday. What is the probability that it is late on Wednesday?",
        truth=lambda again, recover, slip: again**2 + recover * slip,
        solution="Split by Tuesday, which is late or punctual: {again:.} × {again:.} + {recover:.} × {slip:.} = {answer}.",
        mistakes=(
            Mistake(
                lambda again: again**2,
                "That has it late on Tuesday too. It may be punctual in between.",
            ),
            Mistake(lambda again: again, "That is the forecast for Tuesday. Take one more step."),
            Mistake(
                lambda slip, recover: slip / (slip + recover),
                "That is the long run. After two days, Monday still matters.",
            ),
        ),
    ),
    Problem(
        name="hire-bike-long-run",
        numbers={"down": _hundredths(30, 70), "up": _hundredths(5, 25)},
        question="A hire bicycle spends each night on the hill or at the harbour. From one night to the next it moves from hill to harbour with chance {down:.}, and from harbour to hill with chance {up:.}, whatever happened before. In the long run, what share of its nights does it spend on the hill?",
        truth=lambda down, up: up / (down + up),
        solution="Call the share s. In the long run the moves each way balance: {down:.} × s = {up:.} × (1 − s). So s = {up:.} / ({down:.} + {up:.}) = {answer}.",
        mistakes=(
            Mistake(lambda down, up: down / (down + up), "That is the share at the harbour."),
            Mistake(
                lambda down: 1 - down,
                "That is the chance of staying on the hill for one more night.",
            ),
            Mistake(
                lambda down, up: up / down,
                "That compares the hill with the harbour. Compare it with all the nights.",
            ),
        ),
    ),
    Problem(
        name="tokens-before-ruin",
        numbers={
            "start": range(2, 6),
            "goal": range(6, 11),
            "p": [Fraction(n, 100) for n in (40, 45, 55, 60)],
        },
        where=lambda start, goal: goal - start >= 2,
        figures={"q": lambda p: 1 - p, "r": lambda p, q: q / p},
        question="You have {start} tokens. Each round you gain one with chance {p:.} and otherwise lose one, independently. You stop at {goal} tokens or at none. What is the probability that you reach {goal}?",
        truth=lambda start, goal, r: (1 - r**start) / (1 - r**goal),
        solution="This is the gambler's ruin, with r = {q:.} / {p:.} = {r}. The chance is (1 − r^{start}) / (1 − r^{goal}) = {answer}.",
        mistakes=(
            Mistake(lambda start, goal: Fraction(start, goal), "That holds only for a fair bet."),
            Mistake(
                lambda start, goal, p: p ** (goal - start),
                "That allows no losing round. You can lose some and still get there.",
            ),
            Mistake(
                lambda start, goal, r: (1 - r**-start) / (1 - r**-goal),
                "Your ratio is upside down: the chance of losing goes on top.",
            ),
        ),
    ),
    Problem(
        name="two-clean-runs",
        kind=Quantity,
        numbers={"p": _hundredths(20, 70, 2)},
        figures={"q": lambda p: 1 - p},
        question="Each test run of a robot succeeds with chance {p:.}, independently. It is tested until two runs in a row succeed. How many runs does that take on average, failures included?",
        truth=lambda p: (1 + p) / p**2,
        solution="Call the mean t. A success takes 1/{p:.} runs on average. One more run then finishes, or with chance {q:.} sends it back to the start. So t = 1/{p:.} + 1 + {q:.} × t, and t = {answer}.",
        mistakes=(
            Mistake(
                lambda p: 1 / p**2,
                "Overlapping pairs of runs are not independent tries. Look one step ahead from each state.",
            ),
            Mistake(
                lambda p: 2 / p,
                "That is the wait for two successes in all. A failure between them undoes the first.",
            ),
        ),
    ),
    Problem(
        name="permit-sent-back",
        numbers={
            "grant": _hundredths(20, 45),
            "back": _hundredths(30, 50),
            "retry": _hundredths(50, 90, 10),
        },
        question="At each review, an application for a permit is granted with chance {grant:.}, sent back with chance {back:.}, and otherwise refused for good. One that is sent back returns for review with chance {retry:.}, and is otherwise dropped. Earlier rounds make no difference. What is the probability that an application now under review is granted in the end?",
        truth=lambda grant, back, retry: grant / (1 - back * retry),
        solution="Call the chance h. It is granted now, or it is sent back, returns, and has chance h again: h = {grant:.} + {back:.} × {retry:.} × h. So h = {answer}.",
        mistakes=(
            Mistake(lambda grant: grant, "That counts only the first review."),
            Mistake(
                lambda grant, back: grant / (1 - back),
                "Not every application that is sent back returns.",
            ),
            Mistake(
                lambda grant, back, retry: grant * (1 + back * retry),
                "That allows only two reviews. It can be sent back again and again.",
            ),
        ),
    ),
)
