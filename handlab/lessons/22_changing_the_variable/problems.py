"""Changing the variable, with fresh numbers."""

from fractions import Fraction
from math import comb, exp, log, log10
from statistics import NormalDist

from handlab.course import Formula, Mistake, Part, Problem, Quantity, Steps, Written

_OTHER_SIDE = "That is the chance of the other side."
_IS_THE_CDF = "That is the distribution function. Differentiate it."
_PHI = NormalDist().cdf


def _exactly(count: int, trials: int, chance: Fraction) -> Fraction:
    return comb(trials, count) * chance**count * (1 - chance) ** (trials - count)


PROBLEMS = (
    Problem(
        name="time-of-a-fall",
        numbers={
            "low": range(1, 6),
            "high": range(12, 31),
            "time": tuple(Fraction(n, 10) for n in (12, 14, 15, 16, 18, 20)),
        },
        where=lambda high, time: 5 * time**2 <= high - 2,
        figures={"height": lambda time: 5 * time**2},
        question=r"In a video game, a coin drops from a height \(H\) that is uniform from {low} to {high} metres. Its fall takes \(\sqrt{H/5}\) seconds. Find the probability that it takes more than {time:.} seconds.",
        truth=lambda low, high, height: (high - height) / (high - low),
        hint="Which heights give so long a fall?",
        solution=r"The fall is that long when \(H > 5 \times {time:.}^2 = {height:.}\). The chance is \(({high} - {height:.})/({high} - {low}) = {answer}\).",
        mistakes=(
            Mistake(lambda low, high, height: (height - low) / (high - low), _OTHER_SIDE),
            Mistake(
                lambda low, high, height: (high**0.5 - height**0.5) / (high**0.5 - low**0.5),
                "The height is uniform, but the time is not.",
            ),
        ),
    ),
    Problem(
        name="edge-of-a-crystal",
        numbers={"size": range(4, 60)},
        question=r"A crystal is a cube, whose volume \(X\) is exponential with mean {size} mm³. Give the density of its edge \(Y\), in millimetres, for \(y > 0\), as a formula in \(y\).",
        kind=Formula,
        truth="3*y^2*exp(-y^3/size)/size",
        variables={"y": (0, 3)},
        hint="Write the volume in terms of the edge, and differentiate.",
        solution=r"The edge increases with the volume. As \(x = y^3\) and \(dx/dy = 3y^2\), we get \(f_Y(y) = 3y^2 f_X(y^3) = {answer}\).",
        mistakes=(
            Mistake("exp(-y^3/size)/size", r"You left out the factor \(|dx/dy|\)."),
            Mistake("exp(-y^3/size)/(3*y^2*size)", r"You multiplied by \(|dy/dx|\). Turn it over."),
            Mistake("1 - exp(-y^3/size)", _IS_THE_CDF),
        ),
    ),
    Problem(
        name="first-of-three-parts-to-fail",
        numbers={"screen": range(6, 16), "battery": range(2, 6), "board": range(10, 26, 5)},
        question="A phone's screen, battery and board have independent exponential lives, with means of {screen}, {battery} and {board} years. Find the mean time until the first of them fails, in years.",
        kind=Quantity,
        figures={
            "rate": lambda screen, battery, board: (
                Fraction(1, screen) + Fraction(1, battery) + Fraction(1, board)
            )
        },
        truth=lambda rate: 1 / rate,
        hint="Find the chance that all three still work at a given time.",
        solution=r"The least life is exponential, with rate \(1/{screen} + 1/{battery} + 1/{board} = {rate}\). Its mean is one over that, \({answer}\).",
        mistakes=(
            Mistake(
                lambda battery: battery,
                "That is the least of the means. Another part may fail first.",
            ),
            Mistake(lambda rate: rate, "That is the rate. The mean is one over it."),
            Mistake(
                lambda screen, battery, board: screen + battery + board,
                "The rates add, not the means.",
            ),
        ),
    ),
    Problem(
        name="two-leading-digits",
        numbers={"first": range(1, 8), "second": range(1, 10)},
        figures={
            "low": lambda first, second: first + Fraction(second, 10),
            "high": lambda low: low + Fraction(1, 10),
        },
        question="The scores in a game follow Benford's law. Find the probability that a score has {first} as its first digit and {second} as its second.",
        truth=lambda low, high: log10(high / low),
        hint="Between which two numbers must the significand lie?",
        solution=r"We need \({low:.} \le S < {high:.}\), which has chance \(\log_{10} {high:.} - \log_{10} {low:.} = {answer}\).",
        mistakes=(
            Mistake(lambda low, high: log(high / low), "Use logarithms in base 10."),
            Mistake(lambda first: log10(1 + 1 / first), "That is for the first digit alone."),
            Mistake(
                lambda first, second: log10(1 + 1 / first) * log10(1 + 1 / second),
                "The rule for the first digit does not hold for the second.",
            ),
        ),
    ),
    Problem(
        name="lowest-of-the-quotes",
        level=2,
        numbers={"firms": range(3, 7), "least": range(8, 31), "extra": range(1, 6)},
        where=lambda least, extra: 4 * extra <= least,
        figures={"budget": lambda least, extra: least + extra, "power": lambda firms: 2 * firms},
        question=r"You ask {firms} builders for a price. The prices, in thousands, are independent, and each has the distribution function \(F(x) = 1 - ({least}/x)^2\) for \(x \ge {least}\). You pay the lowest, \(L\).",
        parts=(
            Part(
                name="within",
                question=r"Find \(P(L \le {budget})\).",
                points=2,
                truth=lambda least, budget, power: 1 - (least / budget) ** power,
                hint="Start from the chance that every price is higher.",
                solution=r"By independence, \(P(L > x) = (1 - F(x))^{firms} = ({least}/x)^{power}\). So \(P(L \le {budget}) = 1 - ({least}/{budget})^{power} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda least, budget, firms: (1 - (least / budget) ** 2) ** firms,
                        "That is the chance that every price is so low. One is enough.",
                    ),
                    Mistake(lambda least, budget, power: (least / budget) ** power, _OTHER_SIDE),
                ),
            ),
            Part(
                name="density",
                question=r"Give the density of \(L\) for \(x > {least}\), as a formula in \(x\).",
                kind=Formula,
                points=2,
                truth="power/x*(least/x)^power",
                variables=lambda least: {"x": (least, 2 * least)},
                hint=r"Differentiate \(P(L \le x)\).",
                solution=r"The derivative of \(1 - ({least}/x)^{power}\) is \({answer}\).",
                mistakes=(
                    Mistake("1 - (least/x)^power", _IS_THE_CDF),
                    Mistake(
                        "(2*least^2/x^3)^firms",
                        "Multiply the chances of the tails, not the densities.",
                    ),
                ),
            ),
            Part(
                name="mean",
                question=r"Find \(E[L]\), in thousands.",
                kind=Quantity,
                points=2,
                truth=lambda least, power: Fraction(least * power, power - 1),
                hint="Integrate the value times the density, over the whole support.",
                solution=r"\(E[L] = {power} \times {least}^{power} \int_{least}^\infty x^{-{power}}\,dx = {power} \times {least}/({power} - 1) = {answer}\).",
                mistakes=(Mistake(lambda least: 2 * least, "That is the mean of one price."),),
            ),
            Part(
                name="why",
                question="Suppose instead that the builders agree on one price, and all give it. Its distribution function is still \\(F\\). Which step of your working fails, and what is your mean payment?",
                kind=Written,
                hint="Where did you multiply chances?",
                solution=r"The prices are no longer independent, so the chances of their tails do not multiply. The lowest price is the common one, whose mean is \(2 \times {least}\) thousand.",
            ),
        ),
    ),
    Problem(
        name="missing-the-bell",
        level=2,
        in_core=False,
        numbers={"wait": range(6, 21), "guess": range(4, 13), "near": (1, 2, 3)},
        question=r"In a game, a bell rings after \(T\) seconds, where \(T\) is exponential with mean {wait}. You guess that it will ring after {guess} seconds, so your error is \(Y = |T - {guess}|\).",
        parts=(
            Part(
                name="close",
                question=r"Find \(P(Y \le {near})\).",
                truth=lambda wait, guess, near: (
                    exp((near - guess) / wait) - exp(-(guess + near) / wait)
                ),
                hint="The bell can be early or late.",
                solution=r"\(P({guess} - {near} \le T \le {guess} + {near}) = e^{-({guess} - {near})/{wait}} - e^{-({guess} + {near})/{wait}} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda wait, guess, near: 1 - exp(-(guess + near) / wait),
                        "A very early bell also makes a large error.",
                    ),
                ),
            ),
            Part(
                name="small",
                question=r"Give the density of \(Y\) for \(0 < y < {guess}\), as a formula in \(y\).",
                kind=Formula,
                points=2,
                truth="(exp(-(guess - y)/wait) + exp(-(guess + y)/wait))/wait",
                variables=lambda guess: {"y": (0, guess)},
                hint=r"Find \(P(Y \le y)\) in the same way, and differentiate.",
                solution=r"\(F_Y(y) = F_T({guess} + y) - F_T({guess} - y)\), so \(f_Y(y) = f_T({guess} + y) + f_T({guess} - y) = {answer}\).",
                mistakes=(
                    Mistake(
                        "exp(-(guess + y)/wait)/wait",
                        "Two times give this error. You counted only the late one.",
                    ),
                    Mistake(
                        "(exp(-(guess + y)/wait) - exp(-(guess - y)/wait))/wait",
                        "The chain rule gives a second minus sign, so the two terms add.",
                    ),
                ),
            ),
            Part(
                name="large",
                question=r"Give the density of \(Y\) for \(y > {guess}\), as a formula in \(y\).",
                kind=Formula,
                points=2,
                truth="exp(-(guess + y)/wait)/wait",
                variables=lambda guess: {"y": (guess, 4 * guess)},
                hint="Can the bell be early by that much?",
                solution=r"As \(T\) is never negative, now \(F_Y(y) = F_T({guess} + y)\). So \(f_Y(y) = {answer}\).",
                mistakes=(
                    Mistake(
                        "(exp(-(guess - y)/wait) + exp(-(guess + y)/wait))/wait",
                        "At a negative time, the density is 0.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="lognormal-claims",
        level=2,
        in_core=False,
        numbers={
            "centre": tuple(Fraction(n, 10) for n in range(11, 30)),
            "spread": tuple(Fraction(n, 10) for n in (4, 5, 6, 7, 8, 9, 12)),
            "limit": (10, 15, 20, 25, 30),
        },
        where=lambda centre, spread, limit: 0.3 < (log(limit) - centre) / spread < 1.8,
        question=r"An insurance claim is \(Y\) thousand, where \(\ln Y\) is normal with mean {centre:.} and standard deviation {spread:.}.",
        parts=(
            Part(
                name="above",
                question=r"Find \(P(Y > {limit})\).",
                points=2,
                margin=0.003,
                truth=lambda centre, spread, limit: 1 - _PHI((log(limit) - centre) / spread),
                hint="Take logarithms on both sides, and standardise.",
                solution=r"\(P(\ln Y > \ln {limit}) = 1 - \Phi\left((\ln {limit} - {centre:.})/{spread:.}\right) = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda centre, spread, limit: _PHI((log(limit) - centre) / spread),
                        _OTHER_SIDE,
                    ),
                ),
            ),
            Part(
                name="mean",
                question=r"Find \(E[Y]\).",
                kind=Quantity,
                truth=lambda centre, spread: exp(centre + spread**2 / 2),
                hint=r"The claim is lognormal. Its mean depends on both \(\mu\) and \(\sigma\).",
                solution=r"\(E[Y] = e^{{centre:.} + {spread:.}^2/2} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda centre: exp(centre),
                        "That is the median. The long tail pulls the mean above it.",
                    ),
                    Mistake(
                        lambda centre, spread: exp(centre + spread / 2),
                        r"The exponent holds \(\sigma^2\), not \(\sigma\).",
                    ),
                ),
            ),
            Part(
                name="variance",
                question=r"Find the variance of \(Y\).",
                kind=Quantity,
                points=2,
                truth=lambda mean, spread: mean**2 * (exp(spread**2) - 1),
                follows="mean^2*(exp(spread^2) - 1)",
                hint=r"The square is lognormal too, since \(\ln Y^2 = 2 \ln Y\).",
                solution=r"\(E[Y^2] = e^{2\mu + 2\sigma^2} = E[Y]^2\,e^{\sigma^2}\). So the variance is \(E[Y]^2\,(e^{{spread:.}^2} - 1) = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda mean, spread: mean**2 * exp(spread**2),
                        "That is the mean of the square. Take away the square of the mean.",
                    ),
                    Mistake(lambda spread: spread**2, "That is the variance of the logarithm."),
                ),
            ),
        ),
    ),
    Problem(
        name="enough-players-to-start",
        level=2,
        in_core=False,
        numbers={
            "players": range(5, 9),
            "needed": (2, 3, 4),
            "span": (20, 25, 30, 35, 40, 45, 50, 60),
            "cut": (5, 10, 15, 20),
        },
        where=lambda players, needed, span, cut: (
            0.12 <= cut / span <= 0.5 and players != 2 * needed - 1
        ),
        figures={
            "share": lambda cut, span: Fraction(cut, span),
            "rest": lambda players, needed: players - needed + 1,
        },
        question=r"The {players} members of a card club arrive independently, each at a time that is uniform over the first {span} minutes of the evening. Play starts as soon as {needed} have come, after \(T\) minutes.",
        parts=(
            Part(
                name="soon",
                question=r"Find \(P(T \le {cut})\).",
                points=2,
                truth=lambda players, needed, share: (
                    1 - sum(_exactly(j, players, share) for j in range(needed))
                ),
                hint="What law has the number of members who have come by then?",
                solution=r"The number \(N\) who have come is binomial, with {players} trials and chance \(p = {share}\). So \(P(N \ge {needed}) = 1 - \sum_{j < {needed}} \binom{players}{j} p^j (1 - p)^{{players} - j} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda players, needed, share: _exactly(needed, players, share),
                        "More than {needed} may have come by then.",
                    ),
                    Mistake(
                        lambda needed, share: share**needed,
                        "Any of the members will do, not just {needed} chosen ones.",
                    ),
                ),
            ),
            Part(
                name="mean",
                question=r"Find \(E[T]\).",
                kind=Quantity,
                truth=lambda players, needed, span: Fraction(span * needed, players + 1),
                hint="Divide the times by {span}, to make them uniform from 0 to 1.",
                solution=r"\(T/{span}\) has the law \(\operatorname{Beta}({needed}, {rest})\). So \(E[T] = {span} \times {needed}/({players} + 1) = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda players, needed, span: Fraction(span * needed, players),
                        "The arrivals make one more gap than there are members.",
                    ),
                ),
            ),
            Part(
                name="variance",
                question=r"Find the variance of \(T\).",
                kind=Quantity,
                points=2,
                truth=lambda mean, span, players: mean * (span - mean) / (players + 2),
                follows="mean*(span - mean)/(players + 2)",
                hint="Find the variance of the beta law, and go back to minutes.",
                solution=r"With \(a = {needed}\) and \(b = {rest}\), it is \({span}^2 \times \frac{ab}{(a + b)^2 (a + b + 1)} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda mean, span, players: mean * (span - mean) / (players + 2) / span,
                        "A change of scale multiplies the variance by the square of the factor.",
                    ),
                    Mistake(
                        lambda span: Fraction(span**2, 12), "That is for one member's arrival."
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="least-seed-magnified",
        level=3,
        question=r"Let \(L\) be the least of \(n\) independent seeds, each uniform from 0 to 1. It is tiny when \(n\) is large, so we magnify it: \(Y = nL\).",
        parts=(
            Part(
                name="proof",
                question=r"Fix \(y > 0\), and take \(n > y\). Prove that \(P(Y \le y)\) tends to \(1 - e^{-y}\) as \(n\) grows. Put the lines in order, and leave out any that are false.",
                kind=Steps,
                points=3,
                lines={
                    "a": r"The event \(Y > y\) says that every seed is above \(y/n\).",
                    "b": r"By independence, that event has chance \((1 - y/n)^n\).",
                    "c": r"The logarithm of this chance is \(n \ln(1 - y/n)\), which tends to \(-y\).",
                    "d": r"So \(P(Y > y)\) tends to \(e^{-y}\), and \(P(Y \le y)\) to \(1 - e^{-y}\).",
                    "e": r"The event \(Y \le y\) says that every seed is at most \(y/n\).",
                    "f": r"The event \(Y > y\) says that every seed is above \(ny\).",
                },
                needs={"a": "", "b": "a", "c": "b", "d": "c"},
                hint="Which event about the least is an event about all the seeds?",
                solution=r"Find \(P(Y > y)\) as a product, and take its limit. The right order is {answer}.",
                mistakes=(
                    Mistake("e", "One small seed is enough to make the least small."),
                    Mistake("f", r"Solve \(nL > y\) for \(L\)."),
                ),
            ),
            Part(
                name="median",
                question=r"Give the exact median of \(Y\), as a formula in \(n\).",
                kind=Formula,
                points=2,
                truth="n*(1 - 2^(-1/n))",
                variables={"n": range(2, 30)},
                hint=r"Solve \(P(Y > y) = 1/2\), before taking any limit.",
                solution=r"\((1 - y/n)^n = 1/2\) gives \(1 - y/n = 2^{-1/n}\). So \(y = {answer}\).",
                mistakes=(
                    Mistake("1 - 2^(-1/n)", r"That is the median of \(L\)."),
                    Mistake("ln(2)", "That is the limit of the median."),
                ),
            ),
        ),
    ),
    Problem(
        name="lamps-going-out",
        level=3,
        in_core=False,
        question=r"A hall has \(n \ge 2\) lamps, all lit at time 0 and never replaced. Their lives are independent and exponential with rate \(r\). Let \(T\) be the time of the second failure.",
        parts=(
            Part(
                name="tail",
                question=r"Give \(P(T > t)\) for \(t > 0\), as a formula in \(n\), \(r\) and \(t\).",
                kind=Formula,
                points=2,
                truth="n*exp(-(n - 1)*r*t) - (n - 1)*exp(-n*r*t)",
                variables={"n": range(2, 9), "r": (0.1, 1), "t": (0, 2)},
                hint=r"How many lamps can have failed by time \(t\)?",
                solution=r"Each lamp still works with chance \(q = e^{-rt}\). At most one has failed with chance \(q^n + n(1 - q)\,q^{n-1} = {answer}\).",
                mistakes=(
                    Mistake("exp(-n*r*t)", "One lamp may have failed already."),
                    Mistake("exp(-(n - 1)*r*t)", "The lamp that may fail is any one of them."),
                ),
            ),
            Part(
                name="gap",
                question=r"Give the mean time from the first failure to the second, as a formula in \(n\) and \(r\).",
                kind=Formula,
                points=3,
                truth="1/((n - 1)*r)",
                variables={"n": range(2, 20), "r": (0.1, 3)},
                hint=r"Find \(E[T]\) by the tail formula, and take away the mean of the least life.",
                solution=r"As \(\int_0^\infty e^{-ct}\,dt = 1/c\), the tail formula gives \(E[T] = \frac n{(n - 1)r} - \frac{n - 1}{nr}\). The first failure has mean \(1/(nr)\). The difference is \({answer}\).",
                mistakes=(
                    Mistake(
                        "1/(n*r)",
                        "That is the wait for the first failure. Fewer lamps are lit after it.",
                    ),
                    Mistake("1/(n*r) + 1/((n - 1)*r)", "That is measured from time 0."),
                ),
            ),
            Part(
                name="why",
                question="Explain that mean with no integral, and guess the mean time until the hall is dark.",
                kind=Written,
                points=2,
                hint="An exponential life has no memory.",
                solution=r"At the first failure, the other \(n - 1\) lamps are as good as new, so the next wait is exponential with rate \((n - 1)r\). Going on in this way, the hall is dark after a mean time of \(\frac1r\left(\frac1n + \dots + \frac12 + 1\right)\).",
            ),
        ),
    ),
)
