"""Predicting, with fresh numbers."""

from fractions import Fraction
from math import sqrt
from statistics import NormalDist

from handlab.course import Choice, Formula, Mistake, Part, Problem, Quantity, Steps, Written

_ONLY_WITHIN = "That is only the variance within the cases. Add the variance between them."
_ONLY_BETWEEN = "That is only the variance between the cases. Add the variance within them."
_SQUARE = "The mean of a square is not the square of the mean."
_SLOPE = "The slope is the correlation times the ratio of the standard deviations."
_TOWER = "Take the mean of the conditional mean."
_TOTAL = "Add the mean of the conditional variance to the variance of the conditional mean."
_PHI = NormalDist().cdf


def _tenths(*tenths: int) -> tuple[Fraction, ...]:
    return tuple(Fraction(n, 10) for n in tenths)


PROBLEMS = (
    Problem(
        name="mean-distance-to-brake",
        numbers={"low": range(5, 13), "high": range(20, 36), "grip": (10, 12, 14, 16)},
        figures={"moment": lambda low, high: Fraction(low**2 + low * high + high**2, 3)},
        question=r"A car's speed \(X\) is uniform from {low} to {high} metres a second. Given \(X = x\), its braking distance \(Y\) has mean \(x^2/{grip}\) metres. Find \(E[Y]\).",
        kind=Quantity,
        truth=lambda moment, grip: moment / grip,
        hint=_TOWER,
        solution=r"\(E[X^2] = \frac{1}{{high} - {low}}\left[x^3/3\right]_{low}^{high} = {moment}\). By the tower rule, \(E[Y] = E[X^2]/{grip} = {answer}\).",
        mistakes=(
            Mistake(lambda low, high, grip: Fraction((low + high) ** 2, 4 * grip), _SQUARE),
            Mistake(
                lambda low, high, grip: Fraction(high**3 - low**3, 3 * grip),
                "You left out the density.",
            ),
        ),
    ),
    Problem(
        name="apples-from-two-orchards",
        numbers={
            "share": _tenths(2, 3, 4, 6, 7),
            "heavy": range(165, 200, 5),
            "one": range(8, 15),
            "two": range(16, 25),
        },
        figures={
            "rest": lambda share: 1 - share,
            "within": lambda share, rest, one, two: share * one**2 + rest * two**2,
            "centre": lambda share, rest, heavy: share * 150 + rest * heavy,
            "between": lambda share, rest, heavy: share * rest * (heavy - 150) ** 2,
        },
        question="One orchard supplies {share:%} of a shop's apples, with mean 150 g and standard deviation {one} g. Another supplies the rest, with mean {heavy} g and standard deviation {two} g. Find the variance of the weight of a random apple.",
        kind=Quantity,
        truth=lambda within, between: within + between,
        hint=_TOTAL,
        solution=r"The variance within is \({share:.} \times {one}^2 + {rest:.} \times {two}^2 = {within:.}\). The mean is {centre:.}, so the variance between is \({share:.} \times (150 - {centre:.})^2 + {rest:.} \times ({heavy} - {centre:.})^2 = {between:.}\). Their sum is {answer}.",
        mistakes=(
            Mistake(lambda within: within, _ONLY_WITHIN),
            Mistake(lambda between: between, _ONLY_BETWEEN),
        ),
    ),
    Problem(
        name="damage-of-many-hits",
        in_core=False,
        numbers={"rate": range(2, 16), "sides": (4, 6, 8, 10, 12, 20)},
        figures={
            "centre": lambda sides: Fraction(sides + 1, 2),
            "spread": lambda sides: Fraction(sides**2 - 1, 12),
        },
        question="In a game, the number of hits is Poisson with mean {rate}. The damage of each hit is a roll of a fair die numbered 1 to {sides}. The rolls are independent of each other and of the number of hits. Find the variance of the total damage.",
        kind=Quantity,
        truth=lambda rate, centre, spread: rate * (spread + centre**2),
        hint="Condition on the number of hits.",
        solution=r"One roll has mean {centre:.} and variance \({spread}\). The count has mean and variance {rate}. So the random sum has variance \({spread} \times {rate} + {centre:.}^2 \times {rate} = {answer}\).",
        mistakes=(
            Mistake(lambda rate, spread: rate * spread, _ONLY_WITHIN),
            Mistake(lambda rate, centre: rate * centre**2, _ONLY_BETWEEN),
        ),
    ),
    Problem(
        name="ices-on-a-warm-day",
        in_core=False,
        numbers={
            "rho": _tenths(4, 5, 6, 7, 8),
            "spread": range(20, 55, 5),
            "usual": range(150, 260, 10),
            "heat": range(25, 33),
        },
        figures={"slope": lambda rho, spread: rho * spread / 5},
        question="The temperature at noon has mean 20 degrees and standard deviation 5. A kiosk's daily sales have mean {usual} and standard deviation {spread}. The correlation is {rho:.}. What sales does the least-squares line forecast at {heat} degrees?",
        kind=Quantity,
        truth=lambda usual, slope, heat: usual + slope * (heat - 20),
        hint="Find the slope. The line goes through the two means.",
        solution=r"The slope is \({rho:.} \times {spread}/5 = {slope:.}\). The forecast is \({usual} + {slope:.} \times ({heat} - 20) = {answer}\).",
        mistakes=(
            Mistake(lambda usual, rho, heat: usual + rho * (heat - 20), _SLOPE),
            Mistake(
                lambda usual, spread, heat: usual + Fraction(spread * (heat - 20), 5),
                "You left out the correlation.",
            ),
        ),
    ),
    Problem(
        name="time-of-a-delivery",
        level=2,
        numbers={
            "near": (1, 2, 3),
            "far": range(6, 13),
            "loading": range(4, 11),
            "pace": (3, 4, 5),
            "traffic": _tenths(6, 7, 8, 9, 11, 12),
        },
        where=lambda loading, pace, near: loading != pace * near,
        figures={
            "centre": lambda near, far: Fraction(near + far, 2),
            "spread": lambda near, far: Fraction((far - near) ** 2, 12),
            "moment": lambda centre, spread: spread + centre**2,
            "within": lambda traffic, moment: traffic**2 * moment,
            "between": lambda pace, spread: pace**2 * spread,
        },
        question=r"The distance \(X\) of a courier's next delivery is uniform from {near} to {far} km. Given \(X = x\), the time \(Y\) that it takes, in minutes, has mean \({loading} + {pace}\,x\) and standard deviation \({traffic:.}\,x\).",
        parts=(
            Part(
                name="mean",
                question=r"Find \(E[Y]\).",
                kind=Quantity,
                truth=lambda loading, pace, centre: loading + pace * centre,
                hint=_TOWER,
                solution=r"The mean distance is the midpoint, {centre:.} km. By the tower rule, \(E[Y] = {loading} + {pace} \times {centre:.} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda loading, pace, near, far: loading + pace * Fraction(far - near, 2),
                        "The mean of a uniform law is its midpoint, not half of its length.",
                    ),
                    Mistake(
                        lambda pace, centre: pace * centre,
                        "A constant that is added drops out of a variance, but not out of a mean.",
                    ),
                ),
            ),
            Part(
                name="variance",
                question=r"Find \(\operatorname{Var}(Y)\).",
                kind=Quantity,
                points=3,
                truth=lambda within, between: within + between,
                hint=_TOTAL,
                solution=r"\(\operatorname{Var}(X) = ({far} - {near})^2/12 = {spread}\), so \(E[X^2] = {spread} + {centre:.}^2 = {moment}\). The variance within is the mean of \(({traffic:.}\,X)^2\), and the variance between is the variance of \({loading} + {pace}\,X\). So \(\operatorname{Var}(Y) = {traffic:.}^2 \times {moment} + {pace}^2 \times {spread} = {answer}\).",
                mistakes=(
                    Mistake(lambda within: within, _ONLY_WITHIN),
                    Mistake(lambda between: between, _ONLY_BETWEEN),
                    Mistake(
                        lambda traffic, centre, between: (traffic * centre) ** 2 + between, _SQUARE
                    ),
                    Mistake(
                        lambda traffic, centre, between: traffic * centre + between,
                        "Average the variances, not the standard deviations.",
                    ),
                ),
            ),
            Part(
                name="share",
                question="What share of that variance does the distance explain?",
                kind=Quantity,
                truth=lambda between, variance: between / variance,
                follows="pace^2*(far - near)^2/12/variance",
                hint="Divide the variance between the cases by the whole variance.",
                solution=r"The variance between is \({pace}^2 \times {spread} = {between}\). Dividing it by \(\operatorname{Var}(Y)\) gives {answer}.",
                mistakes=(
                    Mistake(
                        lambda within, variance: within / variance,
                        "That is the share that is left unexplained.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="end-of-a-level",
        level=2,
        numbers={"top": range(10, 91)},
        question=r"In a video game, a gate opens at time \(X\), with density \(2({top} - x)/{top}^2\) for \(0 \le x \le {top}\). Given \(X = x\), it closes at a time \(Y\) that is uniform from \(x\) to {top}.",
        parts=(
            Part(
                name="forecast",
                question=r"Give the forecast of \(Y\) with the least mean squared error when \(X = x\), as a formula in \(x\).",
                kind=Formula,
                truth="(x + top)/2",
                variables=lambda top: {"x": (0, top)},
                hint="The best forecast is the conditional mean.",
                solution=r"A uniform law has its mean at its midpoint, so \(m(x) = {answer}\).",
                mistakes=(
                    Mistake("(top - x)/2", "That is how long the gate stays open, on average."),
                ),
            ),
            Part(
                name="mean",
                question=r"Find \(E[Y]\).",
                kind=Quantity,
                points=2,
                truth=lambda top: Fraction(2 * top, 3),
                hint=_TOWER,
                solution=r"\(E[X] = \frac{2}{{top}^2}\left[{top}\,x^2/2 - x^3/3\right]_0^{top} = {top}/3\). So \(E[Y] = (E[X] + {top})/2 = {answer}\).",
                mistakes=(
                    Mistake(lambda top: Fraction(3 * top, 4), "The opening time is not uniform."),
                ),
            ),
            Part(
                name="error",
                question="Find the mean squared error of the best forecast.",
                kind=Quantity,
                points=2,
                truth=lambda top: Fraction(top**2, 24),
                hint=r"It is the mean of the conditional variance. Integrate the power of \({top} - x\) without multiplying it out.",
                solution=r"The conditional variance is \(({top} - x)^2/12\). Multiply by the density, and integrate: \(\int_0^{top} \frac{({top} - x)^3}{6 \times {top}^2}\,dx = \left[-\frac{({top} - x)^4}{24 \times {top}^2}\right]_0^{top} = {answer}\).",
                mistakes=(
                    Mistake(lambda top: Fraction(top**2, 27), _SQUARE),
                    Mistake(
                        lambda top: Fraction(top**2, 18),
                        "That is the whole variance. The forecast explains part of it.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="repairs-after-storms",
        level=2,
        in_core=False,
        numbers={"storms": range(4, 16), "spread": range(6, 30), "size": range(3, 20)},
        where=lambda storms, spread: storms < spread <= 3 * storms,
        question=r"The number \(N\) of storms in a year has mean {storms} and variance {spread}. The hours of repair after each are exponential with mean {size}, independent of each other and of \(N\). Let \(S\) be the year's total.",
        parts=(
            Part(
                name="mean",
                question=r"Find \(E[S]\).",
                kind=Quantity,
                truth=lambda storms, size: storms * size,
                hint=_TOWER,
                solution=r"\(E[S \mid N] = {size}\,N\), so \(E[S] = {size} \times {storms} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda storms, size: Fraction(storms, size),
                        "You took the mean of the exponential law for its rate.",
                    ),
                ),
            ),
            Part(
                name="variance",
                question=r"Find \(\operatorname{Var}(S)\).",
                kind=Quantity,
                points=2,
                truth=lambda storms, spread, size: size**2 * (storms + spread),
                hint=_TOTAL,
                solution=r"One repair has variance \({size}^2\). So \(\operatorname{Var}(S) = {size}^2 \times {storms} + {size}^2 \times {spread} = {answer}\).",
                mistakes=(
                    Mistake(lambda storms, size: size**2 * storms, _ONLY_WITHIN),
                    Mistake(lambda spread, size: size**2 * spread, _ONLY_BETWEEN),
                    Mistake(
                        lambda storms, size: 2 * size**2 * storms,
                        "You took the count to be Poisson. Use its own variance.",
                    ),
                ),
            ),
            Part(
                name="covariance",
                question=r"Find \(\operatorname{Cov}(N, S)\).",
                kind=Quantity,
                points=2,
                truth=lambda spread, size: size * spread,
                hint=r"Find \(E[NS \mid N]\) by taking out what is known.",
                solution=r"\(E[NS] = E[N\,E[S \mid N]] = {size}\,E[N^2]\). Taking away \(E[N]\,E[S] = {size}\,E[N]^2\) leaves \({size}\operatorname{Var}(N) = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda storms, spread, size: size * (spread + storms**2),
                        "That is the mean of the product. Take away the product of the means.",
                    ),
                ),
            ),
            Part(
                name="why",
                question="Suppose instead that repairs take longer in years with many storms. Which step of your working for \\(E[S]\\) fails?",
                kind=Written,
                hint="Where did you use independence?",
                solution=r"Given \(N\), one repair no longer has mean {size}. So \(E[S \mid N]\) need not be \({size}\,N\). The tower rule itself still holds.",
            ),
        ),
    ),
    Problem(
        name="length-and-wingspan",
        level=2,
        in_core=False,
        numbers={
            "rho": _tenths(4, 5, 6, 7, 8),
            "spread": range(12, 25),
            "length": range(210, 222, 2),
            "span": range(325, 345, 5),
        },
        figures={
            "centre": lambda rho, spread, length: 300 + rho * spread * (length - 200) / 10,
            "width": lambda rho, spread: spread * sqrt(1 - rho**2),
            "score": lambda span, centre, width: (span - centre) / width,
        },
        where=lambda rho, spread, length, span: (
            0.3
            < (span - 300 - rho * spread * (length - 200) / 10) / (spread * sqrt(1 - rho**2))
            < 1.6
        ),
        question="In a model, a bird's length and wingspan are bivariate normal, with correlation {rho:.}. The length has mean 200 mm and standard deviation 10 mm. The wingspan has mean 300 mm and standard deviation {spread} mm. One bird is {length} mm long.",
        parts=(
            Part(
                name="excess",
                question="By how much does the conditional mean of its wingspan exceed 300 mm?",
                kind=Quantity,
                truth=lambda centre: centre - 300,
                hint="Find the slope. The line goes through the two means.",
                solution=r"It is \({rho:.} \times \frac{spread}{10} \times ({length} - 200) = {answer}\).",
                mistakes=(Mistake(lambda rho, length: rho * (length - 200), _SLOPE),),
            ),
            Part(
                name="sd",
                question="Find the conditional standard deviation of its wingspan.",
                kind=Quantity,
                truth=lambda width: width,
                hint=r"The length explains a share \(\rho^2\) of the variance.",
                solution=r"It is \({spread}\sqrt{1 - {rho:.}^2} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda rho, spread: spread * (1 - rho**2),
                        "That factor is for the variance. Take its square root.",
                    ),
                ),
            ),
            Part(
                name="chance",
                question="Find the chance that its wingspan is above {span} mm.",
                points=2,
                truth=lambda score: 1 - _PHI(score),
                margin=0.0025,
                follows="1 - Phi((span - 300 - excess)/sd)",
                hint="Standardise with the conditional mean and standard deviation.",
                solution=r"The conditional law is normal, so the chance is \(1 - \Phi\left(\frac{{span} - {centre:.}}{{spread}\sqrt{1 - {rho:.}^2}}\right) = {answer}\).",
                mistakes=(
                    Mistake(lambda score: _PHI(score), "That is the chance of the other side."),
                    Mistake(
                        lambda span, centre, spread: 1 - _PHI((span - centre) / spread),
                        "Knowing the length also shrinks the standard deviation.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="covariance-through-a-forecast",
        level=3,
        question=r"Let \(X\) and \(Y\) have finite variances, and let \(m(X) = E[Y \mid X]\).",
        parts=(
            Part(
                name="proof",
                question=r"Prove that \(\operatorname{Cov}(X, Y) = \operatorname{Cov}(X, m(X))\). Put the lines in order, and leave out any that are false.",
                kind=Steps,
                points=3,
                lines={
                    "a": r"Taking out what is known gives \(E[XY \mid X] = X\,m(X)\).",
                    "b": r"Take the mean of each side of that equation: \(E[XY] = E[X\,m(X)]\).",
                    "c": r"By the tower rule, \(E[Y] = E[m(X)]\).",
                    "d": r"So \(E[XY] - E[X]\,E[Y] = E[X\,m(X)] - E[X]\,E[m(X)]\), which is the claim.",
                    "e": r"Taking out what is known gives \(E[XY \mid X] = E[X]\,m(X)\).",
                    "f": r"By the tower rule, \(Y = m(X)\).",
                },
                needs={"a": "", "b": "a", "c": "", "d": "bc"},
                hint="A covariance is the mean of the product minus the product of the means.",
                solution=r"Neither \(E[XY]\) nor \(E[Y]\) changes when \(m(X)\) replaces \(Y\). One right order is {answer}.",
                mistakes=(
                    Mistake("e", "What is known comes out as itself, not as its mean."),
                    Mistake(
                        "f",
                        "A variable and its forecast have the same mean, but need not be equal.",
                    ),
                ),
            ),
            Part(
                name="covariance",
                question=r"Let \(X\) be uniform from 0 to 1. Given \(X\), let \(Y\) be binomial, with \(n\) trials and chance \(X^2\). Give \(\operatorname{Cov}(X, Y)\) as a formula in \(n\).",
                kind=Formula,
                points=2,
                truth="n/12",
                variables={"n": range(1, 30)},
                hint=r"Replace \(Y\) by its conditional mean.",
                solution=r"\(m(X) = nX^2\), so the covariance is \(n\,(E[X^3] - E[X]\,E[X^2]) = n\,(1/4 - 1/6) = {answer}\).",
                mistakes=(
                    Mistake(
                        "n/4",
                        "That is the mean of the product. Take away the product of the means.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="signal-behind-the-noise",
        level=3,
        in_core=False,
        question=r"A signal \(Y\) has mean 0 and variance \(v > 0\). Each of \(n\) readings is \(Y\) plus an error with mean 0 and variance 1. The errors are independent of each other and of \(Y\). Let \(X\) be the average of the readings.",
        parts=(
            Part(
                name="slope",
                question=r"Give the slope of the least-squares line of \(Y\) from \(X\), as a formula in \(n\) and \(v\).",
                kind=Formula,
                points=3,
                truth="n*v/(n*v + 1)",
                variables={"n": range(1, 20), "v": (0, 5)},
                hint=r"\(X\) is \(Y\) plus the average of the errors.",
                solution=r"\(\operatorname{Cov}(X, Y) = v\) and \(\operatorname{Var}(X) = v + 1/n\). The slope is their ratio, \({answer}\).",
                mistakes=(
                    Mistake("v/(v + 1)", "That is for one reading."),
                    Mistake("1", "That is the slope for forecasting the readings from the signal."),
                ),
            ),
            Part(
                name="error",
                question="Give the mean squared error of that line.",
                kind=Formula,
                points=2,
                truth="v/(n*v + 1)",
                variables={"n": range(1, 20), "v": (0, 5)},
                hint="Find the square of the correlation.",
                solution=r"\(\rho^2 = v/(v + 1/n)\), so the error is \(v\,(1 - \rho^2) = {answer}\).",
                mistakes=(
                    Mistake("1/n", "That is the error of the plain average. The line does better."),
                ),
            ),
            Part(
                name="normal",
                question="Now let the signal and the errors be normal. Can a curve do better than that line?",
                kind=Choice,
                options=("Yes, always.", "Only if there are several readings.", "No, never."),
                correct="c",
                hint=r"Which joint law do \(X\) and \(Y\) have?",
                solution=r"\(Y\) is normal, and \(X\) is \(Y\) plus an independent normal variable. So the pair is bivariate normal, and \(E[Y \mid X]\) is a line. The answer is {answer}.",
                mistakes=(
                    Mistake("a", "The best curve is the conditional mean. What is its shape here?"),
                    Mistake("b", "The average of the errors is normal too."),
                ),
            ),
        ),
    ),
)
