"""Densities, with fresh numbers."""

from fractions import Fraction
from math import exp, log, log10, sqrt

from handlab import normal
from handlab.course import Choice, Formula, Mistake, Part, Problem, Quantity, Steps, Written

_BELL = normal()
_phi, _z_of = _BELL.at_most, _BELL.quantile
_Z_SLACK = 0.006
"""How far a z from a table may be off: half a hundredth, and a little for the table's rounding."""

_BY_VARIANCE = "You used the variance where the standard deviation belongs."
_MEAN_AS_RATE = "You used the mean as the rate. The rate is 1 divided by the mean."
_NOT_A_SCORE = r"You used an area as a z-score. Read the table of \(\Phi\) backwards."
_IS_DENSITY = (
    "That is the density. The distribution function is the area under it, up to the point."
)
_IS_F = "That is F itself. You need its inverse."


def _table_margin(*scores: float) -> float:
    """Room for reading each score in a four-digit table, and for an answer of three digits."""
    return 0.0005 + sum(_Z_SLACK * _BELL.pdf(z) + 0.00005 for z in scores)


def _percents(*values: int) -> list[Fraction]:
    return [Fraction(value, 100) for value in values]


PROBLEMS = (
    Problem(
        name="ferry-still-to-come",
        numbers={"gap": (20, 25, 30, 40, 45, 60), "waited": range(4, 16), "more": range(3, 13)},
        where=lambda gap, waited, more: waited + more < gap,
        figures={
            "left": lambda gap, waited: gap - waited,
            "end": lambda waited, more: waited + more,
        },
        question="Your wait for a ferry is uniform from 0 to {gap} minutes. You have waited {waited} minutes. What is the probability that it comes within the next {more}?",
        truth=lambda more, left: Fraction(more, left),
        hint="Which waits are still possible?",
        solution=r"For the wait \(X\), \(P(X \le {end} \mid X > {waited}) = \frac{{more}/{gap}}{{left}/{gap}} = {answer}\).",
        mistakes=(
            Mistake(
                lambda more, gap: Fraction(more, gap),
                "A uniform wait has a memory: the first {waited} minutes are ruled out.",
            ),
            Mistake(
                lambda end, gap: Fraction(end, gap),
                "That includes the {waited} minutes in which you know that it did not come.",
            ),
            Mistake(
                lambda more, left: 1 - Fraction(more, left),
                "That is the chance that it does not come in that time.",
            ),
        ),
    ),
    Problem(
        name="helpline-next-call",
        numbers={"mean": (4, 5, 6, 8, 10, 12, 15), "quiet": range(2, 10), "more": range(2, 10)},
        figures={"none": lambda mean, more: exp(-more / mean)},
        question="The time between calls to a helpline is exponential, with a mean of {mean} minutes. The last call was {quiet} minutes ago. What is the probability that the next comes within {more} minutes from now?",
        truth=lambda none: 1 - none,
        hint="Do the {quiet} quiet minutes change anything?",
        solution=r"The law has no memory, so the rest of the wait is exponential with rate \(1/{mean}\). The probability is \(1 - e^{-{more}/{mean}} = {answer}\).",
        mistakes=(
            Mistake(lambda none: none, "That is the chance of no call in that time."),
            Mistake(
                lambda mean, quiet, more: 1 - exp(-(quiet + more) / mean),
                "You counted the {quiet} minutes that have passed. The wait starts afresh.",
            ),
            Mistake(
                lambda mean, more: Fraction(more, mean),
                "That is the average number of calls in that time, not the chance of at least one.",
            ),
            Mistake(
                lambda mean, quiet, none: exp(-quiet / mean) * (1 - none),
                "You know that the first {quiet} minutes were quiet. Divide by the chance of that.",
            ),
            Mistake(lambda mean, more: 1 - exp(-mean * more), _MEAN_AS_RATE),
        ),
    ),
    Problem(
        name="rising-density-quantile",
        kind=Quantity,
        numbers={"top": range(4, 16), "share": _percents(10, 20, 30, 40, 60, 70, 80)},
        question=r"The depth of a snowfall, in centimetres, has the density \(f(x) = cx\) from 0 to {top}, and 0 elsewhere, for some constant \(c\). Below what depth do {share:%} of the snowfalls stay?",
        truth=lambda top, share: top * sqrt(share),
        hint=r"The area up to \(x\) is a triangle. Use the whole area to find \(c\), and then solve \(F(x) = {share:.}\).",
        solution=r"The area up to \(x\) is \(cx^2/2\), and it must be 1 at {top}. So \(F(x) = (x/{top})^2\). This equals {share:.} at \(x = {top}\sqrt{share:.} = {answer}\).",
        mistakes=(
            Mistake(
                lambda top, share: top * share,
                "That treats the depth as uniform, but the density rises.",
            ),
            Mistake(
                lambda top, share: top * sqrt(1 - share),
                "That is the depth that {share:%} of the snowfalls exceed.",
            ),
            Mistake(
                lambda top, share: share * top**2 / 2,
                "You set the height of the density equal to the chance. A chance is an area.",
            ),
        ),
    ),
    Problem(
        name="normal-journey-time",
        in_core=False,
        numbers={
            "mean": range(30, 56, 5),
            "sd": (4, 5, 6),
            "early": range(2, 8),
            "late": range(2, 9),
        },
        where=lambda early, late: early != late,
        figures={
            "low": lambda mean, early: mean - early,
            "high": lambda mean, late: mean + late,
            "left": lambda early, sd: -early / sd,
            "right": lambda late, sd: late / sd,
        },
        question="A journey time is modelled as normal, with mean {mean} minutes and standard deviation {sd} minutes. What is the probability that it is between {low} and {high} minutes?",
        truth=lambda left, right: _phi(right) - _phi(left),
        margin=lambda left, right: _table_margin(left, right),
        hint="Find the z-score of each end.",
        solution=r"The z-scores are \(({low} - {mean})/{sd} = {left}\) and \(({high} - {mean})/{sd} = {right}\). The area between them is \(\Phi({right}) - \Phi({left}) = {answer}\).",
        mistakes=(
            Mistake(lambda right: _phi(right), "That includes the journeys under {low} minutes."),
            Mistake(lambda left, right, sd: _phi(right / sd) - _phi(left / sd), _BY_VARIANCE),
            Mistake(
                lambda left, right: abs(_phi(right) - _phi(-left)),
                r"The lower z-score is negative. Use \(\Phi(-z) = 1 - \Phi(z)\).",
            ),
            Mistake(
                lambda left, right, sd: _phi(right + 0.5 / sd) - _phi(left - 0.5 / sd),
                "A time is continuous, so it needs no continuity correction.",
            ),
        ),
    ),
    Problem(
        name="monster-from-a-seed",
        kind=Quantity,
        in_core=False,
        numbers={"mean": (12, 15, 20, 25, 30, 40, 45), "u": _percents(*range(12, 96, 7))},
        question=r"In a video game, the wait for the next monster is exponential, with a mean of {mean} seconds. The game deals it as \(F^{-1}(U)\), where \(F\) is the wait's distribution function and \(U\) is uniform from 0 to 1. Which wait, in seconds, does \(U = {u:.}\) give?",
        truth=lambda mean, u: -mean * log(1 - u),
        hint=r"Write \(F(t)\), and solve \(F(t) = {u:.}\).",
        solution=r"Solving \(1 - e^{-t/{mean}} = {u:.}\) gives \(t = -{mean} \ln(1 - {u:.}) = {answer}\).",
        mistakes=(
            Mistake(lambda mean, u: -log(1 - u) / mean, _MEAN_AS_RATE),
            Mistake(
                lambda mean, u: -mean * log(u),
                r"You solved \(P(T > t) = {u:.}\). The distribution function is \(P(T \le t)\).",
            ),
            Mistake(lambda mean, u: 1 - exp(-u / mean), _IS_F),
            Mistake(
                lambda mean, u: -mean * log10(1 - u),
                "Use the natural logarithm, ln, and not the one to base 10.",
            ),
        ),
    ),
    Problem(
        name="largest-of-the-seeds",
        level=2,
        numbers={
            "seeds": range(2, 7),
            "low": _percents(*range(30, 71, 5)),
            "high": _percents(*range(60, 96, 5)),
            "share": _percents(5, 10, 20, 25, 30, 40, 60),
        },
        where=lambda low, high: low + Fraction(1, 10) <= high,
        question=r"In a game you draw {seeds} independent numbers, each uniform from 0 to 1. Your score \(X\) is the largest of them.",
        parts=(
            Part(
                name="F",
                question=r"Find the distribution function \(F(x)\) of your score, for \(0 < x < 1\).",
                kind=Formula,
                points=2,
                truth="x^seeds",
                variables={"x": (0, 1)},
                hint=r"If the largest is at most \(x\), what can you say of each number?",
                solution=r"The largest is at most \(x\) exactly when all {seeds} numbers are. They are independent, so \(F(x) = {answer}\).",
                mistakes=(
                    Mistake("x", "That is for one number. The largest is not uniform."),
                    Mistake("1 - (1 - x)^seeds", "That is for the smallest of the numbers."),
                    Mistake("seeds*x^(seeds - 1)", _IS_DENSITY),
                ),
            ),
            Part(
                name="between",
                question="Find the probability that you score between {low:.} and {high:.}.",
                truth=lambda seeds, low, high: high**seeds - low**seeds,
                hint=r"How much does \(F\) rise across the interval?",
                solution=r"\(F({high:.}) - F({low:.}) = {high:.}^{seeds} - {low:.}^{seeds} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda low, high: high - low,
                        "That is for one number. The largest is not uniform.",
                    ),
                    Mistake(
                        lambda seeds, low, high: (high - low) ** seeds,
                        "That puts every number in the interval. All but the largest may lie below it.",
                    ),
                    Mistake(
                        lambda seeds, high: high**seeds,
                        "That is F({high:.}). Take off the scores below {low:.}.",
                    ),
                ),
            ),
            Part(
                name="target",
                question="A prize goes to any score above a target. Which target gives you a chance of {share:%} of the prize?",
                kind=Quantity,
                points=2,
                truth=lambda seeds, share: float(1 - share) ** (1 / seeds),
                margin=0.0006,
                hint=r"What must \(F\) be at the target?",
                solution=r"We need \(1 - x^{seeds} = {share:.}\), so \(x = (1 - {share:.})^{1/{seeds}} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda seeds, share: float(share) ** (1 / seeds),
                        "You would stay below that target with chance {share:%}.",
                    ),
                    Mistake(
                        lambda share: 1 - share,
                        "That is for one number. The largest is not uniform.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="tent-shaped-repair-time",
        level=2,
        numbers={"top": range(12, 37), "peak": range(3, 10), "past": range(2, 9)},
        where=lambda top, peak, past: peak + past <= top - 3,
        figures={
            "cut": lambda peak, past: peak + past,
            "base": lambda top, cut: top - cut,
            "fall": lambda top, peak: top - peak,
        },
        question=r"A repair takes \(X\) hours. The density of \(X\) rises in a straight line from 0 at \(x = 0\) to a height \(h\) at \(x = {peak}\). It then falls in a straight line to 0 at \(x = {top}\), and is 0 elsewhere.",
        parts=(
            Part(
                name="height",
                question=r"Find \(h\).",
                kind=Quantity,
                truth=lambda top: Fraction(2, top),
                hint="What must the whole area be?",
                solution=r"The region is a triangle of area \({top}h/2 = 1\), so \(h = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda top: Fraction(1, top), "The region is a triangle, not a rectangle."
                    ),
                    Mistake(
                        lambda peak: Fraction(2, peak), "The falling side has some of the area too."
                    ),
                ),
            ),
            Part(
                name="long",
                question="Find the probability that a repair takes more than {cut} hours.",
                points=2,
                truth=lambda height, base, fall: height * base**2 / (2 * fall),
                follows="height * base^2 / (2*fall)",
                hint="The region beyond {cut} is a smaller triangle. How high is it?",
                solution=r"At {cut} the density is \(h \times {base}/{fall}\). The triangle beyond has base {base}, so its area is \(\frac{1}{2} \times {base} \times h \times \frac{base}{fall} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda height, base, fall: height * base / fall,
                        "That is the height of the density. A chance is an area.",
                    ),
                    Mistake(
                        lambda base, top: Fraction(base, top),
                        "That is the share of the length, but this law is not uniform.",
                    ),
                    Mistake(
                        lambda base, top: Fraction(base, top) ** 2,
                        "The density starts to fall at {peak}, and not at 0.",
                    ),
                ),
            ),
            Part(
                name="given",
                question="A repair is still going on after {peak} hours. Find the probability that it takes more than {cut} hours in all.",
                points=2,
                truth=lambda base, fall: Fraction(base, fall) ** 2,
                follows="long / (height*fall/2)",
                hint="Divide by the chance of what you know.",
                solution=r"The area beyond {peak} is \({fall}h/2 = {fall}/{top}\). So \(P(X > {cut} \mid X > {peak}) = P(X > {cut}) / P(X > {peak}) = {answer}\).",
                mistakes=(
                    Mistake(lambda long: long, "That ignores what you know."),
                    Mistake(
                        lambda base, fall: Fraction(base, fall),
                        "That is the share of the length, but this law is not uniform.",
                    ),
                ),
            ),
            Part(
                name="exact",
                question=r"A customer says that a repair takes exactly {peak} hours with probability \(h\). Correct this, and say what \(h\) does tell you.",
                kind=Written,
                hint="What is the area above a single point?",
                solution=r"A single point has no area, so \(P(X = {peak}) = 0\), although that time is possible. The height \(h\) is a chance per hour. A short interval of \(w\) hours around {peak} has a chance of about \(hw\), which is more than such an interval has far from the peak.",
            ),
        ),
    ),
    Problem(
        name="pumps-under-warranty",
        level=2,
        numbers={
            "share": _percents(12, 15, 18, 20, 25, 30, 35),
            "years": (2, 3, 4, 5),
            "age": range(3, 8),
            "more": range(3, 10),
        },
        where=lambda years, more: years != more,
        figures={
            "rest": lambda share: 1 - share,
            "until": lambda age, more: age + more,
            "rate": lambda rest, years: -log(rest) / years,
        },
        question=r"The life \(T\) of a pump is exponential. Of all pumps, {share:%} fail within the first {years} years.",
        parts=(
            Part(
                name="life",
                question="Find the mean life, in years.",
                kind=Quantity,
                points=2,
                truth=lambda rate: 1 / rate,
                hint=r"Write \(P(T > {years})\) in two ways, and solve for the rate.",
                solution=r"\(e^{-{years}\lambda} = {rest:.}\), so \(\lambda = -\ln({rest:.})/{years} = {rate}\) a year. The mean is \(1/\lambda = {answer}\).",
                mistakes=(
                    Mistake(lambda rate: rate, "That is the rate. The mean is 1 divided by it."),
                    Mistake(
                        lambda share, years: -years / log(share),
                        r"\(e^{-\lambda t}\) is the chance of lasting, not of failing.",
                    ),
                    Mistake(
                        lambda share, years: years / share,
                        "The chance of a failure does not grow in proportion to the time.",
                    ),
                ),
            ),
            Part(
                name="lasts",
                question="A pump still works at the age of {age} years. Find the probability that it still works at the age of {until}.",
                points=2,
                truth=lambda rate, more: exp(-rate * more),
                follows="exp(-more/life)",
                hint="How many more years must it last?",
                solution=r"The law has no memory, so \(P(T > {until} \mid T > {age}) = P(T > {more}) = e^{-{more}\lambda} = {answer}\).",
                mistakes=(
                    Mistake(lambda rate, until: exp(-rate * until), "That ignores what you know."),
                    Mistake(
                        lambda rate, more: 1 - exp(-rate * more),
                        "That is the chance that it fails in that time.",
                    ),
                ),
            ),
            Part(
                name="half",
                question="By what age, in years, have half of all pumps failed?",
                kind=Quantity,
                truth=lambda rate: log(2) / rate,
                follows="life * ln(2)",
                hint=r"Solve \(P(T > t) = 1/2\).",
                solution=r"\(e^{-\lambda t} = 1/2\) gives \(t = (\ln 2)/\lambda = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda life: life,
                        "That is the mean. More than half of the pumps fail before it.",
                    ),
                    Mistake(
                        lambda life: life / 2,
                        "Half of the mean is not the age by which half have failed.",
                    ),
                ),
            ),
            Part(
                name="swap",
                question="The owner replaces an old pump that still works with a new one. What happens to the probability of a failure in the coming year?",
                kind=Choice,
                options=("It falls.", "It stays the same.", "It rises."),
                correct="b",
                hint="Compare the rest of the old pump's life with the life of a new one.",
                solution=r"For both pumps it is \(1 - e^{-\lambda}\), since the law has no memory. The answer is {answer}.",
                mistakes=(
                    Mistake("a", "That would need pumps to wear out. In this model they do not."),
                    Mistake("c", "In this model, having lasted does not show a pump to be better."),
                ),
            ),
        ),
    ),
    Problem(
        name="ribbon-cut-at-random",
        level=2,
        in_core=False,
        numbers={"length": range(40, 201, 10), "short": range(6, 40, 3)},
        where=lambda length, short: length <= 16 * short and 5 * short <= 2 * length,
        figures={"half": lambda length: length // 2},
        question=r"A ribbon of {length} cm is cut at a uniform point, \(X\) cm from its left end. Let \(Y\) be the length of the shorter piece.",
        parts=(
            Part(
                name="small",
                question=r"Find \(P(Y \le {short})\).",
                truth=lambda length, short: Fraction(2 * short, length),
                hint="Mark on the ribbon all the cuts that leave so short a piece.",
                solution=r"The cut must fall within {short} cm of either end. So the probability is \(2 \times {short}/{length} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda length, short: Fraction(short, length),
                        "The shorter piece may be at either end.",
                    ),
                    Mistake(
                        lambda length, short: 1 - (1 - Fraction(short, length)) ** 2,
                        "The two pieces are not independent. They come from one cut.",
                    ),
                ),
            ),
            Part(
                name="F",
                question=r"Find \(P(Y \le y)\) for \(0 < y < {half}\).",
                kind=Formula,
                truth="y/half",
                variables=lambda half: {"y": (0, half)},
                hint=r"Repeat your reasoning, with \(y\) in place of {short}.",
                solution=r"The cuts within \(y\) of an end cover \(2y\) of the {length} cm, so \(P(Y \le y) = {answer}\). Thus \(Y\) is uniform from 0 to {half}.",
                mistakes=(
                    Mistake("y/length", "The shorter piece may be at either end."),
                    Mistake("1/half", _IS_DENSITY),
                ),
            ),
            Part(
                name="spread",
                question=r"Find the standard deviation of \(Y\).",
                kind=Quantity,
                points=2,
                truth=lambda half: half / sqrt(12),
                hint="Which law has the distribution function that you found?",
                solution=r"A uniform law from 0 to {half} has variance \({half}^2/12\). So the standard deviation is \({half}/\sqrt{12} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda half: half**2 / 12, "That is the variance. Take its square root."
                    ),
                    Mistake(
                        lambda length: length / sqrt(12),
                        "That is for the left piece. The shorter one is never over {half} cm.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="resistors-within-tolerance",
        level=2,
        in_core=False,
        numbers={
            "mean": (330, 470),
            "sd": range(5, 14),
            "gap": range(7, 24),
            "share": _percents(5, 10, 20),
            "waste": _percents(1, 2),
        },
        where=lambda sd, gap: sd < gap < 2 * sd,
        figures={
            "variance": lambda sd: sd**2,
            "z": lambda gap, sd: gap / sd,
            "below": lambda share: 1 - share,
            "score": lambda below: _z_of(below),
            "area": lambda waste: 1 - waste / 2,
            "needed": lambda area: _z_of(area),
        },
        question=r"The resistance of a component, in ohms, is normal with mean {mean} and variance {variance}. A component is rejected if it is more than {gap} ohms from {mean}.",
        parts=(
            Part(
                name="rejected",
                question="Find the probability that a component is rejected.",
                points=2,
                truth=lambda z: 2 * _phi(-z),
                margin=lambda z: _table_margin(z, z),
                hint="It can be too high or too low.",
                solution=r"The standard deviation is {sd}, so the limits have z-scores \(\pm {gap}/{sd} = \pm {z}\). The two tails hold \(2(1 - \Phi({z})) = {answer}\).",
                mistakes=(
                    Mistake(lambda z: _phi(-z), "That is only one of the two tails."),
                    Mistake(lambda z: 1 - 2 * _phi(-z), "That is the chance that it is accepted."),
                    Mistake(lambda z, sd: 2 * _phi(-z / sd), _BY_VARIANCE),
                ),
            ),
            Part(
                name="top",
                question="Which resistance do {share:%} of all the components exceed? Give one decimal.",
                kind=Quantity,
                points=2,
                truth=lambda mean, sd, score: mean + sd * score,
                places=1,
                margin=lambda sd: 0.05 + _Z_SLACK * sd,
                hint="What area lies to the left of that resistance?",
                solution=r"It is the quantile of order {below:.}. Since \(\Phi^{-1}({below:.}) = {score}\), it is \({mean} + {sd} \times {score} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda mean, sd, score: mean - sd * score,
                        "That has {share:%} of the components below it.",
                    ),
                    Mistake(lambda mean, variance, score: mean + variance * score, _BY_VARIANCE),
                    Mistake(
                        lambda mean, sd, share: mean + sd * _z_of(1 - share / 2),
                        "That shares the {share:%} between two tails.",
                    ),
                ),
            ),
            Part(
                name="tighter",
                question="The mean stays the same. Which standard deviation would have just {waste:%} of the components rejected? Give two decimals.",
                kind=Quantity,
                points=2,
                truth=lambda gap, needed: gap / needed,
                places=2,
                margin=lambda gap, needed: 0.005 + gap * _Z_SLACK / needed**2,
                hint="How much of the area may lie in each tail?",
                solution=r"Each tail gets half of the {waste:%}, so \({gap}/\sigma = \Phi^{-1}({area:.}) = {needed}\). Hence \(\sigma = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda gap, waste: gap / _z_of(1 - waste),
                        "That puts {waste:%} in each of the two tails.",
                    ),
                    Mistake(lambda gap, area: gap / area, _NOT_A_SCORE),
                    Mistake(
                        lambda gap, needed: (gap / needed) ** 2,
                        "That is the variance. Take its square root.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="melons-from-two-shares",
        level=2,
        in_core=False,
        numbers={
            "low": range(700, 901, 25),
            "high": range(1100, 1401, 50),
            "light": _percents(4, 5, 10),
            "heavy": _percents(15, 20, 25, 30),
        },
        figures={
            "left": lambda light: _z_of(1 - light),
            "right": lambda heavy: _z_of(1 - heavy),
            "spread": lambda low, high, left, right: (high - low) / (left + right),
        },
        question="The weights of a farm's melons are normal. Of these melons, {light:%} weigh less than {low} g, and {heavy:%} weigh more than {high} g. Give your answers to the nearest gram.",
        parts=(
            Part(
                name="sd",
                question="Find the standard deviation.",
                kind=Quantity,
                points=3,
                truth=lambda spread: spread,
                places=0,
                margin=lambda spread, left, right: 0.5 + 2 * _Z_SLACK * spread / (left + right),
                hint="Find the z-score of each weight. How many standard deviations lie between them?",
                solution=r"Reading \(\Phi\) backwards, \({low} = \mu - {left}\sigma\) and \({high} = \mu + {right}\sigma\). Subtracting, \(\sigma = ({high} - {low})/({left} + {right}) = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda low, high, left, right: (high - low) / (left - right),
                        "The two weights lie on opposite sides of the mean, so one z-score is negative.",
                    ),
                    Mistake(
                        lambda low, high, light, heavy: (high - low) / (2 - light - heavy),
                        _NOT_A_SCORE,
                    ),
                ),
            ),
            Part(
                name="mean",
                question="Find the mean.",
                kind=Quantity,
                points=2,
                truth=lambda low, left, spread: low + left * spread,
                places=0,
                margin=lambda left, spread: 0.5 + 0.5 * left + _Z_SLACK * spread,
                follows="low + left*sd",
                hint="How many standard deviations above {low} g is the mean?",
                solution=r"The z-score of {low} is \(\Phi^{-1}({light:.}) = -{left}\). So \(\mu = {low} + {left} \times {spread} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda low, high: (low + high) / 2,
                        "The two tails differ, so the mean is not halfway.",
                    ),
                    Mistake(
                        lambda low, left, spread: low - left * spread,
                        "Most of the melons weigh more than {low} g, so the mean is above it.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="fan-and-disk",
        level=3,
        numbers={"fan": range(3, 10), "disk": range(5, 16), "years": range(2, 7)},
        where=lambda fan, disk: fan < disk,
        figures={
            "first": lambda fan, years: exp(-years / fan),
            "second": lambda disk, years: exp(-years / disk),
        },
        question=r"A server has a fan and a disk. Their lives are independent and exponential, with means of {fan} and {disk} years. Let \(T\) be the time until the first of them fails.",
        parts=(
            Part(
                name="tail",
                question=r"Find \(P(T > t)\), for \(t > 0\).",
                kind=Formula,
                points=2,
                truth="exp(-t/fan - t/disk)",
                variables={"t": (0, 10)},
                hint=r"What must be true of each part, for \(T\) to be over \(t\)?",
                solution=r"Both parts must last beyond \(t\). By independence, \(P(T > t) = e^{-t/{fan}} \times e^{-t/{disk}} = {answer}\).",
                mistakes=(
                    Mistake("exp(-t/(fan + disk))", "It is the rates that add, and not the means."),
                    Mistake("exp(-t*(fan + disk))", _MEAN_AS_RATE),
                    Mistake(
                        "1 - (1 - exp(-t/fan))*(1 - exp(-t/disk))",
                        "That is the chance that at least one part still works.",
                    ),
                ),
            ),
            Part(
                name="wait",
                question=r"Find the mean of \(T\), in years.",
                kind=Quantity,
                truth=lambda fan, disk: Fraction(fan * disk, fan + disk),
                hint="Which law has the tail that you found?",
                solution=r"\(T\) is exponential with rate \(1/{fan} + 1/{disk}\). Its mean is 1 divided by this, which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda fan: fan,
                        "That is the mean life of the fan. Sometimes the disk fails first.",
                    ),
                    Mistake(
                        lambda fan, disk: Fraction(fan + disk, fan * disk),
                        "That is the rate. The mean is 1 divided by it.",
                    ),
                ),
            ),
            Part(
                name="which",
                question="After {years} years, exactly one of the two parts has failed. Find the probability that it is the fan.",
                points=3,
                truth=lambda first, second: (
                    (1 - first) * second / (first + second - 2 * first * second)
                ),
                hint="Find the chance that only the fan has failed, and the chance that only the disk has.",
                solution=r"The fan lasts with chance \(p = e^{-{years}/{fan}} = {first}\), and the disk with chance \(q = e^{-{years}/{disk}} = {second}\). Given that exactly one has failed, the probability is \(\frac{(1 - p)q}{(1 - p)q + p(1 - q)} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda first, second: (1 - first) * second, "That ignores what you know."
                    ),
                    Mistake(
                        lambda fan, disk: Fraction(disk, fan + disk),
                        "That is the chance that the fan fails first. You also know that the other part has lasted.",
                    ),
                    Mistake(
                        lambda first, second: (
                            first * (1 - second) / (first + second - 2 * first * second)
                        ),
                        "That is the chance that it is the disk.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="bearing-from-a-seed",
        level=3,
        in_core=False,
        numbers={"scale": range(4, 16), "age": range(2, 7), "more": range(2, 6)},
        where=lambda scale, age, more: scale / 2 < age + more < 1.5 * scale,
        figures={"until": lambda age, more: age + more},
        question=r"The life \(T\) of a bearing, in years, has the distribution function \(F(t) = 1 - e^{-(t/{scale})^2}\) for \(t \ge 0\). Let \(U\) be uniform on the interval from 0 to 1, ends excluded.",
        parts=(
            Part(
                name="lasts",
                question="A bearing has lasted {age} years. Find the probability that it lasts at least {more} more.",
                points=2,
                truth=lambda scale, age, until: exp((age**2 - until**2) / scale**2),
                hint="This law is not exponential. Go back to the definition of a conditional probability.",
                solution=r"\(P(T > {until} \mid T > {age}) = e^{-({until}/{scale})^2} / e^{-({age}/{scale})^2} = {answer}\). A new bearing would do better, so this law has a memory.",
                mistakes=(
                    Mistake(
                        lambda scale, more: exp(-((more / scale) ** 2)),
                        "That is for a new bearing. This law has a memory.",
                    ),
                    Mistake(
                        lambda scale, until: exp(-((until / scale) ** 2)),
                        "That ignores what you know.",
                    ),
                ),
            ),
            Part(
                name="inverse",
                question=r"Find \(F^{-1}(u)\), for \(0 < u < 1\).",
                kind=Formula,
                points=2,
                truth="scale*sqrt(-ln(1 - u))",
                variables={"u": (0, 1)},
                hint=r"Solve \(F(t) = u\). Undo the exponential first, and then the square.",
                solution=r"\(F(t) = u\) gives \((t/{scale})^2 = -\ln(1 - u)\), so \(t = {answer}\).",
                mistakes=(
                    Mistake("-scale*ln(1 - u)", "You have not undone the square."),
                    Mistake("1 - exp(-(u/scale)^2)", _IS_F),
                    Mistake(
                        "scale*sqrt(-ln(u))",
                        r"That deals the right law, but it solves \(1 - F(x) = u\). You were asked for the inverse of F.",
                    ),
                ),
            ),
            Part(
                name="proof",
                question=r"Let \(X = F^{-1}(U)\) and \(t > 0\). Prove that \(P(X \le t) = F(t)\). Put the lines in order, and leave out any that are false.",
                kind=Steps,
                points=3,
                lines={
                    "a": r"\(F\) is strictly increasing on the positive numbers, and \(F(X) = U\).",
                    "b": r"Applying such a function keeps the order, so \(X \le t\) exactly when \(U \le F(t)\).",
                    "c": r"These being the same event, \(P(X \le t) = P(U \le F(t))\).",
                    "d": r"\(U\) is uniform and \(0 < F(t) < 1\), so \(P(U \le F(t)) = F(t)\).",
                    "e": r"Joining the two equalities of probabilities, \(P(X \le t) = F(t)\).",
                    "f": r"By the definition of an inverse, \(X = 1/F(U)\).",
                    "g": r"A function of a uniform variable is uniform, so \(X\) is uniform.",
                },
                needs={"a": "", "b": "a", "c": "b", "d": "", "e": "cd"},
                hint=r"Turn the event \(X \le t\) into one about \(U\).",
                solution=r"The event \(X \le t\) is the event \(U \le F(t)\), whose chance is the length \(F(t)\). One right order is {answer}.",
                mistakes=(
                    Mistake(
                        "f", r"The inverse reads \(F\) backwards. It is not 1 divided by \(F\)."
                    ),
                    Mistake(
                        "g",
                        "A function of a uniform variable need not be uniform: think of its square.",
                    ),
                ),
            ),
        ),
    ),
)
