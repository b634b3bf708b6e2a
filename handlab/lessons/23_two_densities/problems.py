"""Two densities, with fresh numbers."""

from fractions import Fraction

from handlab.course import Formula, Mistake, Part, Problem, Quantity, Steps, Written

_VOLUME_IS_ONE = "The whole volume is 1."
_IS_THE_VOLUME = "That is the volume. Which constant brings it to 1?"
_OTHER_SIDE = "That is the chance of the opposite event."
_WHOLE_SLICE = "Divide by the area of the whole slice."
_WRONG_SIDE = "You integrated on the wrong side of the diagonal."
_INTEGRATE_OUT = "Draw the support, and integrate out the other variable."
_NO_CONDITION = "That is the chance without the condition."
_TENTHS = tuple(Fraction(n, 10) for n in range(1, 10))

PROBLEMS = (
    Problem(
        name="constant-on-a-plate",
        numbers={"wide": range(2, 9), "tall": range(2, 9), "slope": range(2, 6)},
        where=lambda wide, tall: wide != tall,
        figures={
            "volume": lambda wide, tall, slope: Fraction(wide * tall * (wide + slope * tall), 2)
        },
        question=r"The position of a flaw in a plate has the joint density \(c\,(x + {slope}\,y)\) for \(0 < x < {wide}\) and \(0 < y < {tall}\). Find \(c\).",
        kind=Quantity,
        truth=lambda volume: 1 / volume,
        hint=_VOLUME_IS_ONE,
        solution=r"The slice of the shape at \(x\) has area \({tall}\,x + {slope} \times {tall}^2/2\). Integrating from 0 to {wide} gives \({volume}\), so \(c = {answer}\).",
        mistakes=(
            Mistake(lambda volume: volume, _IS_THE_VOLUME),
            Mistake(
                lambda wide, tall, slope: Fraction(2, wide * tall * (tall + slope * wide)),
                "You exchanged the ranges of the two variables.",
            ),
        ),
    ),
    Problem(
        name="marginal-on-a-sail",
        numbers={"wide": range(2, 15), "slope": range(2, 7)},
        figures={
            "tall": lambda wide, slope: wide * slope,
            "area": lambda wide, tall: Fraction(wide * tall, 2),
        },
        question=r"A point is uniform on the triangle \(0 < x < {wide}\), \(0 < y < {slope}\,x\). Give \(f_Y(y)\) for \(0 < y < {tall}\), as a formula in \(y\).",
        kind=Formula,
        truth="2*(tall - y)/tall^2",
        variables=lambda tall: {"y": (0, tall)},
        hint=_INTEGRATE_OUT,
        solution=r"The triangle has area \({area}\). For a fixed \(y\), \(x\) runs from \(y/{slope}\) to {wide}. That length divided by the area is \({answer}\).",
        mistakes=(
            Mistake("2*y/tall^2", _WRONG_SIDE),
            Mistake("1/tall", "The pair is uniform, but the slices have different lengths."),
        ),
    ),
    Problem(
        name="two-turns-in-time",
        numbers={"first": range(5, 16), "second": range(10, 31, 2), "limit": range(3, 15)},
        where=lambda first, second, limit: limit < first < second,
        question="Two players take independent times to move. One time is uniform from 0 to {first} seconds, and the other from 0 to {second}. Find the chance that the total is below {limit} seconds.",
        truth=lambda first, second, limit: Fraction(limit**2, 2 * first * second),
        hint="Draw the event inside a rectangle, and compare the areas.",
        solution=r"The event is a triangle of area \({limit}^2/2\), in a rectangle of area \({first} \times {second}\). The ratio is \({answer}\).",
        mistakes=(
            Mistake(
                lambda first, second, limit: Fraction(limit**2, first * second),
                "That is the chance that each time is below the limit.",
            ),
            Mistake(
                lambda first, second, limit: Fraction(limit, first + second),
                "The total is not uniform.",
            ),
        ),
    ),
    Problem(
        name="humidity-given-the-cloud",
        numbers={"slope": range(2, 7), "seen": _TENTHS, "cut": _TENTHS[1:]},
        figures={
            "whole": lambda slope, seen: seen + Fraction(slope, 2),
            "piece": lambda slope, seen, cut: seen * cut + slope * cut**2 / 2,
        },
        question=r"The cloud cover \(X\) and the humidity \(Y\) have the joint density \(c\,(x + {slope}\,y)\), for \(x\) and \(y\) from 0 to 1. Find \(P(Y < {cut:.} \mid X = {seen:.})\).",
        truth=lambda piece, whole: piece / whole,
        hint="Divide the area of the part that you want by the area of the whole slice.",
        solution=r"The constant cancels. The slice \({seen:.} + {slope}\,y\) has area \({whole:.}\), of which \({piece:.}\) lies below \({cut:.}\). The ratio is \({answer}\).",
        mistakes=(
            Mistake(lambda piece: piece, _WHOLE_SLICE),
            Mistake(lambda cut, slope: (cut + slope * cut**2) / (1 + slope), _NO_CONDITION),
        ),
    ),
    Problem(
        name="fuel-stocked-and-sold",
        level=2,
        numbers={"top": range(4, 25), "cut": range(2, 15)},
        where=lambda top, cut: 0.2 * top <= cut <= 0.8 * top,
        question=r"A depot stocks \(X\) tonnes of fuel, and sells \(Y\). The joint density is \(c\,y\) for \(0 < y < x < {top}\), and 0 elsewhere.",
        parts=(
            Part(
                name="c",
                question=r"Find \(c\).",
                kind=Quantity,
                truth=lambda top: Fraction(6, top**3),
                hint=_VOLUME_IS_ONE,
                solution=r"\(\int_0^{top} \int_0^x y\,dy\,dx = \int_0^{top} x^2/2\,dx = {top}^3/6\), so \(c = {answer}\).",
                mistakes=(
                    Mistake(lambda top: Fraction(top**3, 6), _IS_THE_VOLUME),
                    Mistake(lambda top: Fraction(3, top**3), _WRONG_SIDE),
                ),
            ),
            Part(
                name="sold",
                question=r"Find \(P(Y < {cut})\).",
                points=2,
                truth=lambda top, cut: Fraction(cut**2 * (3 * top - 2 * cut), top**3),
                follows="c*(top*cut^2/2 - cut^3/3)",
                hint=_INTEGRATE_OUT,
                solution=r"\(f_Y(y) = \int_y^{top} c\,y\,dx = c\,y\,({top} - y)\). So the chance is \(c\,\big[{top}\,y^2/2 - y^3/3\big]_0^{cut} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda top, cut: Fraction(cut, top) ** 3,
                        "That is the chance for the stock, not for the sales.",
                    ),
                ),
            ),
            Part(
                name="independent",
                question="Are the variables independent? Justify your answer.",
                kind=Written,
                hint="Look at the support.",
                solution=r"No. Where \(0 < x < y < {top}\), the joint density is 0, but neither marginal density is.",
            ),
        ),
    ),
    Problem(
        name="pump-against-filter",
        level=2,
        in_core=False,
        numbers={"pump": range(2, 16), "sieve": range(2, 16), "times": (2, 3, 4)},
        where=lambda pump, sieve: pump != sieve,
        question=r"The lives \(X\) of a pump and \(Y\) of a filter are independent and exponential, with means of {pump} and {sieve} months.",
        parts=(
            Part(
                name="first",
                question=r"Find \(P(X < Y)\).",
                truth=lambda pump, sieve: Fraction(sieve, pump + sieve),
                hint="A rate is 1 divided by a mean.",
                solution=r"The slice at \(x\) has area \(f_X(x)\,e^{-x/{sieve}}\). Its integral is \(\frac{1/{pump}}{1/{pump} + 1/{sieve}} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda pump, sieve: Fraction(pump, pump + sieve),
                        "You used the means as rates.",
                    ),
                ),
            ),
            Part(
                name="far",
                question=r"Find \(P(Y > {times}\,X)\).",
                points=2,
                truth=lambda pump, sieve, times: Fraction(sieve, times * pump + sieve),
                hint=r"For a fixed \(x\), \(y\) runs from \({times}\,x\) upwards.",
                solution=r"The slice at \(x\) has area \(f_X(x)\,e^{-{times}\,x/{sieve}}\). Its integral is \(\frac{1/{pump}}{1/{pump} + {times}/{sieve}} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda pump, sieve, times: Fraction(times * sieve, pump + times * sieve),
                        "You multiplied the wrong variable.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="bonus-on-a-spin",
        level=2,
        in_core=False,
        numbers={"top": range(3, 31), "times": range(2, 6)},
        question=r"A wheel gives a prize \(X\), uniform from 0 to {top}. Given \(X = x\), a bonus \(Y\) is uniform from 0 to \({times}\,x\).",
        parts=(
            Part(
                name="mean",
                question=r"Find \(E[Y]\).",
                kind=Quantity,
                points=2,
                truth=lambda top, times: Fraction(top * times, 4),
                hint="The joint density is the marginal density times the conditional one.",
                solution=r"The joint density is \(1/({top} \times {times}\,x)\). Multiply by \(y\), and integrate over \(y\) first: \(E[Y] = \int_0^{top} \frac{{times}\,x}{2 \times {top}}\,dx = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda top, times: Fraction(top * times, 3),
                        "The pair is not uniform on the triangle.",
                    ),
                ),
            ),
            Part(
                name="covariance",
                question=r"Find \(\operatorname{Cov}(X, Y)\).",
                kind=Quantity,
                points=2,
                truth=lambda top, times: Fraction(times * top**2, 24),
                follows="times*top^2/6 - mean*top/2",
                hint="Find the mean of the product first.",
                solution=r"\(E[XY] = \int_0^{top} \frac{{times}\,x^2}{2 \times {top}}\,dx = {times} \times {top}^2/6\). Taking away \(E[X]\,E[Y]\) leaves \({answer}\).",
                mistakes=(
                    Mistake(
                        lambda top, times: Fraction(times * top**2, 6),
                        "That is the mean of the product. Take away the product of the means.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="rate-of-a-new-machine",
        level=2,
        in_core=False,
        numbers={"rate": range(2, 16), "wait": range(2, 21)},
        figures={"total": lambda rate, wait: rate + wait},
        question=r"A machine's yearly failure rate \(X\) has the prior density \({rate}\,e^{-{rate}\,x}\) for \(x > 0\). Given \(X = x\), its life \(Y\) is exponential with rate \(x\). After {wait} years, it is still working.",
        parts=(
            Part(
                name="posterior",
                question=r"Give the posterior density for \(x > 0\), as a formula in \(x\).",
                kind=Formula,
                points=3,
                truth="total*exp(-total*x)",
                variables=lambda total: {"x": (0, 4 / total)},
                hint="Multiply the prior by the likelihood, and scale to area 1.",
                solution=r"The likelihood is \(P(Y > {wait} \mid X = x) = e^{-{wait}\,x}\). Its product with the prior is \({rate}\,e^{-{total}\,x}\), which has area \({rate}/{total}\). So the density is \({answer}\).",
                mistakes=(
                    Mistake("rate*exp(-total*x)", _WHOLE_SLICE),
                    Mistake(
                        "total^2*x*exp(-total*x)",
                        r"That is for a machine that failed at that moment.",
                    ),
                ),
            ),
            Part(
                name="again",
                question="Given all this, find the chance that it works for at least {wait} more years.",
                points=2,
                truth=lambda total, wait: Fraction(total, total + wait),
                hint="Find the chance for a known rate, and average it over the posterior.",
                solution=r"Given \(X = x\), the life has no memory, so the chance is \(e^{-{wait}\,x}\). Averaging gives \(\int_0^\infty e^{-{wait}\,x} \times {total}\,e^{-{total}\,x}\,dx = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda rate, total: Fraction(rate, total),
                        "That is for a new machine. This one has shown that its rate is probably low.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="product-and-ratio-of-seeds",
        level=3,
        in_core=False,
        question=r"Let \(X\) and \(Y\) be independent and uniform from 0 to 1. Put \(U = XY\) and \(V = X/Y\).",
        parts=(
            Part(
                name="joint",
                question=r"Give the joint density of \(U\) and \(V\) on its support, as a formula in \(v\).",
                kind=Formula,
                points=3,
                truth="1/(2*v)",
                variables={"v": (0.2, 5)},
                hint="Solve for the old variables first.",
                solution=r"With \(x = \sqrt{uv}\) and \(y = \sqrt{u/v}\), \(J = -1/(4v) - 1/(4v)\). The old density is 1, so the new one is \(|J| = {answer}\).",
                mistakes=(
                    Mistake(
                        "2*v",
                        "Differentiate the old variables in the new ones, not the other way round.",
                    ),
                    Mistake("-1/(2*v)", "Take the absolute value of the Jacobian."),
                ),
            ),
            Part(
                name="ratio",
                question=r"Give \(f_V(v)\) for \(v > 1\).",
                kind=Formula,
                points=2,
                truth="1/(2*v^2)",
                variables={"v": (1, 9)},
                hint=r"Write \(x < 1\) and \(y < 1\) in terms of \(u\) and \(v\), to see where \(u\) runs.",
                solution=r"As \(x < 1\) and \(y < 1\), we need \(u < 1/v\) and \(u < v\). For \(v > 1\), \(u\) runs from 0 to \(1/v\), which gives \({answer}\).",
                mistakes=(
                    Mistake(
                        "1/(2*v)",
                        "You integrated from 0 to 1. The slice ends at the edge of the support.",
                    ),
                ),
            ),
            Part(
                name="why",
                question="Are the product and the ratio independent? Explain.",
                kind=Written,
                hint="Look at the support.",
                solution=r"No. Each of \(U > 1/2\) and \(V > 2\) has a chance above 0, but they cannot both happen, since \(UV = X^2 < 1\).",
            ),
        ),
    ),
    Problem(
        name="best-seed-of-two-hands",
        level=3,
        in_core=False,
        question=r"Let \(X\) and \(Y\) be independent, with densities.",
        parts=(
            Part(
                name="proof",
                question=r"Prove that \(P(X < Y) = \int_{-\infty}^{\infty} F_X(y)\,f_Y(y)\,dy\), where \(F_X\) is the distribution function of \(X\). Put the lines in order, and leave out any that are false.",
                kind=Steps,
                points=3,
                lines={
                    "a": r"By independence, the joint density is \(f_X(x)\,f_Y(y)\).",
                    "b": r"So the chance is \(\int_{-\infty}^{\infty} \int_{-\infty}^y f_X(x)\,f_Y(y)\,dx\,dy\).",
                    "c": r"The factor \(f_Y(y)\) comes out of the inner integral.",
                    "d": r"What is left inside is \(F_X(y)\), which gives the result.",
                    "e": r"So the chance is \(\int_{-\infty}^{\infty} \int_y^{\infty} f_X(x)\,f_Y(y)\,dx\,dy\).",
                    "f": r"By independence, the joint density is \(f_X(x) + f_Y(y)\).",
                },
                needs={"a": "", "b": "a", "c": "b", "d": "c"},
                hint=r"For a fixed \(y\), where does \(x\) run?",
                solution=r"Integrate the joint density over the region \(x < y\). The right order is {answer}.",
                mistakes=(
                    Mistake("e", _WRONG_SIDE),
                    Mistake("f", "Independent densities multiply."),
                ),
            ),
            Part(
                name="wins",
                question=r"You deal \(n\) seeds, and your rival deals \(m\). All are independent and uniform from 0 to 1. Give the chance that your largest beats your rival's largest, as a formula in \(m\) and \(n\).",
                kind=Formula,
                points=2,
                truth="n/(m + n)",
                variables={"m": range(1, 12), "n": range(1, 12)},
                hint=r"The largest of \(m\) seeds has the distribution function \(x^m\).",
                solution=r"Your largest has the density \(n\,y^{n-1}\). So the chance is \(\int_0^1 y^m\,n\,y^{n-1}\,dy = {answer}\).",
                mistakes=(Mistake("m/(m + n)", _OTHER_SIDE),),
            ),
        ),
    ),
)
