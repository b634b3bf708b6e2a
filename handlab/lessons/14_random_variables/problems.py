"""Random variables, with fresh numbers."""

from fractions import Fraction
from math import comb, exp, factorial, sqrt

from handlab.course import Mistake, Problem, Quantity

PROBLEMS = (
    Problem(
        name="cuttings-that-root",
        numbers={
            "n": range(5, 11),
            "k": range(2, 9),
            "p": [Fraction(n, 10) for n in (3, 4, 6, 7, 8)],
        },
        where=lambda n, k, p: k <= n - 2 and abs(k - n * p) <= 2,
        figures={
            "q": lambda p: 1 - p,
            "rest": lambda n, k: n - k,
            "ways": lambda n, k: comb(n, k),
            "pattern": lambda p, q, k, rest: p**k * q**rest,
        },
        question="A gardener plants {n} cuttings. Each takes root with chance {p:.}, all independently. What is the probability that exactly {k} take root?",
        truth=lambda ways, pattern: ways * pattern,
        solution="The count is binomial. There are comb({n}, {k}) = {ways} ways to choose the cuttings that root. So the chance is {ways} × {p:.}^{k} × {q:.}^{rest} = {answer}.",
        mistakes=(
            Mistake(lambda pattern: pattern, "That is one pattern. Any {k} of the {n} might root."),
            Mistake(lambda ways, p, k: ways * p**k, "The other {rest} must also fail to root."),
        ),
    ),
    Problem(
        name="shuttle-with-two-extra",
        numbers={"seats": range(8, 25), "p": [Fraction(n, 100) for n in (75, 80, 85, 90)]},
        where=lambda seats, p: (seats + 2) * p <= seats,
        figures={
            "sold": lambda seats: seats + 2,
            "over": lambda seats: seats + 1,
            "q": lambda p: 1 - p,
            "everyone": lambda p, sold: p**sold,
            "all_but_one": lambda p, q, sold: sold * p ** (sold - 1) * q,
        },
        question="A shuttle has {seats} seats and takes {sold} bookings. Each person turns up with chance {p:.}, all independently. What is the probability that more turn up than there are seats?",
        truth=lambda everyone, all_but_one: everyone + all_but_one,
        solution="The count is binomial. All {sold} come with chance {p:.}^{sold} = {everyone:%}, and exactly {over} with chance {sold} × {p:.}^{over} × {q:.} = {all_but_one:%}. The sum is {answer}.",
        mistakes=(
            Mistake(
                lambda everyone: everyone, "That is all {sold} coming. {over} are too many as well."
            ),
            Mistake(
                lambda all_but_one: all_but_one, "That is exactly {over}. All {sold} might come."
            ),
            Mistake(
                lambda everyone, all_but_one, sold: everyone + all_but_one / sold,
                "The one who stays away could be any of the {sold}.",
            ),
        ),
    ),
    Problem(
        name="flat-batteries-drawn",
        numbers={"total": range(10, 19), "flat": range(4, 8), "n": (4, 5, 6), "k": (2, 3)},
        where=lambda total, flat, n: total - flat >= n,
        figures={
            "good": lambda total, flat: total - flat,
            "rest": lambda n, k: n - k,
            "flat_ways": lambda flat, k: comb(flat, k),
            "good_ways": lambda good, rest: comb(good, rest),
            "samples": lambda total, n: comb(total, n),
        },
        question="A drawer holds {total} batteries, of which {flat} are flat. You take out {n} at random. What is the probability that exactly {k} of them are flat?",
        truth=lambda flat_ways, good_ways, samples: Fraction(flat_ways * good_ways, samples),
        solution="The count is hypergeometric: comb({flat}, {k}) × comb({good}, {rest}) / comb({total}, {n}) = {flat_ways} × {good_ways} / {samples} = {answer}.",
        mistakes=(
            Mistake(
                lambda n, k, flat, good, total: Fraction(
                    comb(n, k) * flat**k * good ** (n - k), total**n
                ),
                "That is the binomial law, which puts each battery back.",
            ),
            Mistake(
                lambda flat_ways, samples: Fraction(flat_ways, samples),
                "You chose the flat batteries. Choose the rest too, among the {good} good ones.",
            ),
        ),
    ),
    Problem(
        name="meteors-in-a-while",
        numbers={
            "rate": (4, 6, 8, 9, 10, 12, 15),
            "minutes": (10, 15, 20, 30, 40),
            "k": range(2, 6),
        },
        where=lambda rate, minutes, k: (
            rate * minutes % 30 == 0 and abs(rate * minutes / 60 - k) <= 2
        ),
        figures={"mean": lambda rate, minutes: rate * minutes / 60},
        question="Meteors appear one at a time, independently, at a steady {rate} an hour on average. What is the probability of exactly {k} in {minutes} minutes?",
        truth=lambda mean, k: exp(-mean) * mean**k / factorial(k),
        solution="The count is Poisson, with λ = {rate} × {minutes}/60 = {mean:.}. So the chance is exp(−{mean:.}) × {mean:.}^{k} / {k}! = {answer}.",
        mistakes=(
            Mistake(
                lambda rate, k: exp(-rate) * rate**k / factorial(k),
                "That is for a whole hour. Scale λ to {minutes} minutes.",
            ),
            Mistake(lambda mean, k: exp(-mean) * mean**k, "You left out the factorial of {k}."),
        ),
    ),
    Problem(
        name="spread-of-a-dealt-count",
        kind=Quantity,
        numbers={"n": range(10, 41), "wanted": (4, 8, 12, 13, 26)},
        figures={
            "p": lambda wanted: Fraction(wanted, 52),
            "q": lambda p: 1 - p,
            "replaced": lambda n, p, q: n * p * q,
            "variance": lambda replaced, n: replaced * Fraction(52 - n, 51),
        },
        question="You mark {wanted} cards of a deck of 52, shuffle, and deal {n}. What is the standard deviation of the number of marked cards dealt?",
        truth=lambda variance: sqrt(variance),
        solution="The count is hypergeometric, with p = {p}. Its variance is {n} × {p} × {q} × (52 − {n})/51 = {variance:.}. The square root is {answer}.",
        mistakes=(
            Mistake(lambda variance: variance, "That is the variance. One step is left."),
            Mistake(
                lambda replaced: sqrt(replaced),
                "That puts each card back. Use the finite population correction.",
            ),
        ),
    ),
)
