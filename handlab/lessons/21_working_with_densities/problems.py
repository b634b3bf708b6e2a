"""Working with densities, with fresh numbers."""

from fractions import Fraction
from math import exp, pi

from handlab.course import Choice, Formula, Mistake, Part, Problem, Quantity, Steps, Written

_AREA_IS_ONE = "The area under a density is 1."
_IS_THE_AREA = "That is the area of the shape. Which constant brings it to 1?"
_OTHER_SIDE = "That is the chance of the other side."
_SECOND_MOMENT = "That is the mean of the square. Take away the square of the mean."
_VALUE_TIMES_DENSITY = "Integrate the value times the density, over the whole support."
_IS_THE_MODE = "That is the mode, where the density is greatest."

PROBLEMS = (
    Problem(
        name="constant-of-a-power",
        numbers={"power": (2, 3), "low": range(1, 6), "high": range(2, 11)},
        where=lambda low, high: low < high <= 4 * low,
        figures={
            "raised": lambda power: power + 1,
            "area": lambda low, high, raised: Fraction(high**raised - low**raised, raised),
        },
        question=r"The length of a fish, in decimetres, has the density \(f(x) = c\,x^{power}\) for \({low} \le x \le {high}\), and 0 elsewhere. Find \(c\).",
        kind=Quantity,
        truth=lambda area: 1 / area,
        hint=_AREA_IS_ONE,
        solution=r"The shape has area \(\int_{low}^{high} x^{power}\,dx = ({high}^{raised} - {low}^{raised})/{raised} = {area}\). So \(c = {answer}\).",
        mistakes=(
            Mistake(lambda area: area, _IS_THE_AREA),
            Mistake(
                lambda high, raised: Fraction(raised, high**raised),
                "You integrated from 0. The support starts at {low}.",
            ),
            Mistake(
                lambda area, raised: 1 / (area * raised),
                "When you integrate a power, divide by the new exponent.",
            ),
        ),
    ),
    Problem(
        name="density-of-a-bearing",
        numbers={"power": (2, 3, 4), "scale": range(2, 21)},
        figures={"lower": lambda power: power - 1},
        question=r"The life of a bearing, in years, has the distribution function \(F(x) = 1 - e^{-(x/{scale})^{power}}\) for \(x \ge 0\). Give its density for \(x > 0\), as a formula in \(x\).",
        kind=Formula,
        truth="power/scale*(x/scale)^lower*exp(-(x/scale)^power)",
        variables=lambda scale: {"x": (0, 2 * scale)},
        hint="Differentiate, with the chain rule.",
        solution=r"\(F\) is continuous, so the density is its derivative. By the chain rule, \(f(x) = {answer}\).",
        mistakes=(
            Mistake("exp(-(x/scale)^power)", "Multiply by the derivative of the exponent."),
            Mistake(
                "power*(x/scale)^lower*exp(-(x/scale)^power)",
                r"The derivative of \(x/{scale}\) gives one more factor.",
            ),
        ),
    ),
    Problem(
        name="quantile-of-a-long-turn",
        numbers={
            "scale": range(3, 20),
            "share": tuple(Fraction(n, 100) for n in (60, 70, 75, 80, 85, 90, 95)),
        },
        question=r"A chess player thinks for \(X\) seconds, with the density \(f(x) = {scale}/(x + {scale})^2\) for \(x \ge 0\). Within how many seconds are {share:%} of the moves made?",
        kind=Quantity,
        truth=lambda scale, share: scale * share / (1 - share),
        hint=r"An antiderivative of \(1/(x + {scale})^2\) is \(-1/(x + {scale})\). Find \(F\), and set it equal to the share.",
        solution=r"Integrating from 0 gives \(F(x) = 1 - {scale}/(x + {scale})\). Solving \(F(x) = {share:.}\) gives \(x = {answer}\) seconds.",
        mistakes=(
            Mistake(
                lambda scale, share: scale * (1 - share) / share,
                "That time has {share:%} of the area on its right. You want it on the left.",
            ),
            Mistake(
                lambda scale, share: scale / (1 - share),
                r"That is \(x + {scale}\). One step is left.",
            ),
        ),
    ),
    Problem(
        name="mean-area-of-a-target",
        numbers={"low": range(1, 9), "high": range(5, 21)},
        where=lambda low, high: high >= 2 * low,
        figures={"width": lambda low, high: high - low},
        question="A video game draws a round target, whose radius is uniform from {low} to {high} cm. Find the mean of its area, in square centimetres.",
        kind=Quantity,
        truth=lambda low, high: pi * (low**2 + low * high + high**2) / 3,
        hint="Integrate the area times the density of the radius.",
        solution=r"The radius has density \(1/{width}\), so \(E[\pi R^2] = \int_{low}^{high} \frac{\pi r^2}{width}\,dr = \frac{\pi\,({high}^3 - {low}^3)}{3 \times {width}} = {answer}\).",
        mistakes=(
            Mistake(
                lambda low, high: pi * (low + high) ** 2 / 4,
                "That is the area at the mean radius. The mean of a square is not the square of the mean.",
            ),
            Mistake(lambda low, high: pi * (high**3 - low**3) / 3, "You left out the density."),
            Mistake(
                lambda low, high: pi * (low**2 + high**2) / 2,
                "The radius is uniform, but the area is not.",
            ),
        ),
    ),
    Problem(
        name="distance-of-a-dart",
        level=2,
        numbers={"top": range(4, 25), "cut": range(2, 10)},
        where=lambda top, cut: 0.15 * top <= cut <= 0.8 * top,
        figures={
            "square": lambda top: top**2,
            "inside": lambda top, cut: 2 * Fraction(cut, top) ** 2 - Fraction(cut, top) ** 4,
            "moment": lambda top: Fraction(top**2, 3),
        },
        question=r"A dart lands \(X\) cm from the centre of the board. The density is \(f(x) = c\,x\,({square} - x^2)\) for \(0 \le x \le {top}\), and 0 elsewhere.",
        parts=(
            Part(
                name="c",
                question=r"Find \(c\).",
                kind=Quantity,
                truth=lambda top: Fraction(4, top**4),
                hint=_AREA_IS_ONE,
                solution=r"\(\int_0^{top} ({square}\,x - x^3)\,dx = {top}^4/2 - {top}^4/4 = {top}^4/4\), so \(c = {answer}\).",
                mistakes=(Mistake(lambda top: Fraction(top**4, 4), _IS_THE_AREA),),
            ),
            Part(
                name="beyond",
                question=r"Find \(P(X > {cut})\).",
                points=2,
                truth=lambda inside: 1 - inside,
                follows="c*(top^2 - cut^2)^2/4",
                hint="Integrate the density from {cut} to the end of the support.",
                solution=r"It is \(c\left[{square}\,x^2/2 - x^4/4\right]_{cut}^{top} = {answer}\).",
                mistakes=(Mistake(lambda inside: inside, _OTHER_SIDE),),
            ),
            Part(
                name="mean",
                question=r"Find the mean of \(X\).",
                kind=Quantity,
                points=2,
                truth=lambda top: Fraction(8 * top, 15),
                follows="c*2*top^5/15",
                hint=_VALUE_TIMES_DENSITY,
                solution=r"\(E[X] = c\int_0^{top} ({square}\,x^2 - x^4)\,dx = c \times {top}^5\,(1/3 - 1/5) = {answer}\).",
                mistakes=(
                    Mistake(lambda top: Fraction(top, 2), "This density is not symmetric."),
                    Mistake(lambda top: top / 3**0.5, _IS_THE_MODE),
                ),
            ),
            Part(
                name="variance",
                question=r"Find the variance of \(X\).",
                kind=Quantity,
                points=2,
                truth=lambda top: Fraction(11 * top**2, 225),
                follows="c*top^6/12 - mean^2",
                hint="Find the mean of the square first. Keep exact fractions until the end.",
                solution=r"\(E[X^2] = c\int_0^{top} ({square}\,x^3 - x^5)\,dx = {moment}\). Taking away the square of the mean leaves \({answer}\).",
                mistakes=(
                    Mistake(lambda moment: moment, _SECOND_MOMENT),
                    Mistake(
                        lambda moment, mean: moment - mean,
                        "Square the mean before you take it away.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="flat-then-falling",
        level=2,
        in_core=False,
        numbers={"bend": range(2, 13), "top": range(5, 31)},
        where=lambda bend, top: bend + 2 <= top <= 5 * bend,
        figures={"fall": lambda bend, top: top - bend},
        question=r"A passenger queues for \(X\) minutes. The density is \(c\) for \(0 \le x \le {bend}\), then \(c\,({top} - x)/{fall}\) for \({bend} < x \le {top}\), and 0 elsewhere.",
        parts=(
            Part(
                name="c",
                question=r"Find \(c\).",
                kind=Quantity,
                truth=lambda bend, top: Fraction(2, bend + top),
                hint=_AREA_IS_ONE,
                solution=r"A rectangle and a triangle have area \(c\,({bend} + {fall}/2) = 1\), so \(c = {answer}\).",
                mistakes=(
                    Mistake(lambda top: Fraction(1, top), "The second piece is a triangle."),
                ),
            ),
            Part(
                name="cdf",
                question=r"Give the distribution function \(F(x)\) for \({bend} < x < {top}\), as a formula in \(x\).",
                kind=Formula,
                points=2,
                truth="1 - (top - x)^2/(fall*(bend + top))",
                follows="c*(bend + (fall^2 - (top - x)^2)/(2*fall))",
                variables=lambda bend, top: {"x": (bend, top)},
                hint=r"The area to the right of \(x\) is a triangle.",
                solution=r"The triangle to the right of \(x\) has area \(c\,({top} - x)^2/(2 \times {fall})\). So \(F(x) = {answer}\).",
                mistakes=(
                    Mistake(
                        "(fall^2 - (top - x)^2)/(fall*(bend + top))",
                        "Add the area of the first piece.",
                    ),
                    Mistake("(top - x)^2/(fall*(bend + top))", _OTHER_SIDE),
                ),
            ),
            Part(
                name="mean",
                question=r"Find the mean of \(X\).",
                kind=Quantity,
                points=2,
                truth=lambda bend, top: Fraction(bend**2 + bend * top + top**2, 3 * (bend + top)),
                follows="c*(bend^2 + bend*top + top^2)/6",
                hint=_VALUE_TIMES_DENSITY,
                solution=r"\(E[X] = c\int_0^{bend} x\,dx + \frac c{fall}\int_{bend}^{top} ({top}\,x - x^2)\,dx = {answer}\).",
                mistakes=(
                    Mistake(lambda top: Fraction(top, 2), "This density is not symmetric."),
                    Mistake(
                        lambda c, bend, top: c * (top - bend) * (top + 2 * bend) / 6,
                        "You left out the first piece.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="policy-with-two-atoms",
        level=2,
        in_core=False,
        numbers={
            "size": range(600, 2100, 100),
            "kept": range(100, 550, 50),
            "ceiling": (1000, 1500, 2000, 2500),
        },
        figures={"reach": lambda kept, ceiling: kept + ceiling},
        question=r"A loss \(X\) is exponential with mean {size}. An insurer pays the part of the loss above {kept}, but never pays more than {ceiling}. Let \(Y\) be the payment, which may be 0.",
        parts=(
            Part(
                name="nothing",
                question=r"Find \(P(Y = 0)\).",
                truth=lambda size, kept: 1 - exp(-kept / size),
                hint="For which losses is nothing paid?",
                solution=r"\(P(Y = 0) = P(X \le {kept}) = 1 - e^{-{kept}/{size}} = {answer}\).",
                mistakes=(
                    Mistake(lambda size, kept: exp(-kept / size), _OTHER_SIDE),
                    Mistake(0, "The loss is continuous, but the payment has atoms."),
                ),
            ),
            Part(
                name="full",
                question="Find the probability that the insurer pays the full {ceiling}.",
                truth=lambda size, reach: exp(-reach / size),
                hint="How large must the loss be for the payment to reach its ceiling?",
                solution=r"\(P(Y = {ceiling}) = P(X \ge {reach}) = e^{-{reach}/{size}} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda size, ceiling: exp(-ceiling / size),
                        "The ceiling is on the payment, not on the loss.",
                    ),
                ),
            ),
            Part(
                name="mean",
                question=r"Find \(E[Y]\).",
                kind=Quantity,
                points=3,
                truth=lambda size, nothing, full: size * (1 - nothing - full),
                follows="size*(1 - nothing - full)",
                hint=r"Find \(P(Y > y)\), and use the tail formula.",
                solution=r"Below the ceiling, \(P(Y > y) = P(X > y + {kept})\). So \(E[Y] = \int_{kept}^{reach} e^{-x/{size}}\,dx = {size}\,(e^{-{kept}/{size}} - e^{-{reach}/{size}}) = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda size, kept, ceiling: min(size - kept, ceiling),
                        "You applied the policy to the mean loss. Apply it to each loss first.",
                    ),
                    Mistake(
                        lambda size, nothing: size * (1 - nothing), "You left out the ceiling."
                    ),
                    Mistake(
                        lambda size, nothing, full, ceiling: (
                            size * (1 - nothing - full) - full * ceiling
                        ),
                        "You left out the atom at the ceiling.",
                    ),
                ),
            ),
            Part(
                name="why",
                question=r"Explain why \(Y\) has no density.",
                kind=Written,
                hint="What chance does a density give to a single value?",
                solution=r"Under a density, each single value has chance 0. But \(P(Y = 0) > 0\), so the distribution function of \(Y\) jumps.",
            ),
        ),
    ),
    Problem(
        name="incomes-with-a-long-tail",
        level=2,
        numbers={"least": range(12, 41), "power": (3, 4, 5, 6)},
        figures={"index": lambda power: power - 1, "lower": lambda power: power - 2},
        question=r"In a model, a yearly income \(X\), in thousands, has the density \(f(x) = c/x^{power}\) for \(x \ge {least}\), and 0 elsewhere.",
        parts=(
            Part(
                name="cdf",
                question=r"Find \(c\), and use it to give \(F(x)\) for \(x \ge {least}\), as a formula in \(x\).",
                kind=Formula,
                points=2,
                truth="1 - (least/x)^index",
                variables=lambda least: {"x": (least, 4 * least)},
                hint=r"Integrate from {least} to \(x\), and choose \(c\) so that the limit is 1.",
                solution=r"\(F(x) = \frac c{index}\left({least}^{-{index}} - x^{-{index}}\right)\). This tends to 1 if \(c = {index} \times {least}^{index}\), so \(F(x) = {answer}\).",
                mistakes=(
                    Mistake("(least/x)^index", _OTHER_SIDE),
                    Mistake("1 - (least/x)^power", "Integrating changes the exponent."),
                ),
            ),
            Part(
                name="median",
                question="Find the median income, in thousands.",
                kind=Quantity,
                truth=lambda least, index: least * 2 ** (1 / index),
                hint="Find where the distribution function reaches one half.",
                solution=r"\(({least}/x)^{index} = 1/2\) gives \(x = {least} \times 2^{1/{index}} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda least, power: least * 2 ** (1 / power),
                        "There the density has half of its height. You want half of the area.",
                    ),
                ),
            ),
            Part(
                name="mean",
                question="Find the mean income, in thousands.",
                kind=Quantity,
                points=2,
                truth=lambda least, index: Fraction(least * index, index - 1),
                hint=_VALUE_TIMES_DENSITY,
                solution=r"\(E[X] = c\int_{least}^\infty x^{-{index}}\,dx = c \times {least}^{-{lower}}/{lower} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda median: median,
                        "That is the median. The long tail pulls the mean above it.",
                    ),
                    Mistake(
                        lambda least, index: Fraction(least, index - 1),
                        "The mean cannot be below the least income. The tail formula integrates from 0.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="wait-by-parts",
        level=2,
        in_core=False,
        numbers={"scale": range(2, 50)},
        question=r"A parcel spends \(T\) hours in a depot. The density is \(f(t) = c\,t\,e^{-t/{scale}}\) for \(t \ge 0\).",
        parts=(
            Part(
                name="c",
                question=r"Find \(c\).",
                kind=Quantity,
                truth=lambda scale: Fraction(1, scale**2),
                hint=_AREA_IS_ONE,
                solution=r"By parts, \(\int_0^\infty t\,e^{-t/{scale}}\,dt = {scale}\int_0^\infty e^{-t/{scale}}\,dt = {scale}^2\). So \(c = {answer}\).",
                mistakes=(
                    Mistake(lambda scale: scale**2, _IS_THE_AREA),
                    Mistake(
                        lambda scale: Fraction(1, scale),
                        "That is the constant of an exponential density, which has no factor t.",
                    ),
                ),
            ),
            Part(
                name="tail",
                question=r"Give \(P(T > x)\) for \(x \ge 0\), as a formula in \(x\).",
                kind=Formula,
                points=2,
                truth="(1 + x/scale)*exp(-x/scale)",
                variables=lambda scale: {"x": (0, 5 * scale)},
                hint=r"Integrate by parts from \(x\) to infinity. This time the bracket is not 0.",
                solution=r"It is \(c\left[-{scale}\,t\,e^{-t/{scale}}\right]_x^\infty + {scale}\,c\int_x^\infty e^{-t/{scale}}\,dt = {answer}\).",
                mistakes=(
                    Mistake("exp(-x/scale)", "You left out the bracket."),
                    Mistake("1 - (1 + x/scale)*exp(-x/scale)", _OTHER_SIDE),
                ),
            ),
            Part(
                name="mean",
                question=r"Find \(E[T]\).",
                kind=Quantity,
                points=2,
                truth=lambda scale: 2 * scale,
                follows="c*2*scale^3",
                hint=_VALUE_TIMES_DENSITY,
                solution=r"\(E[T] = c\int_0^\infty t^2 e^{-t/{scale}}\,dt = c \times 2! \times {scale}^3 = {answer}\).",
                mistakes=(Mistake(lambda scale: scale, _IS_THE_MODE),),
            ),
        ),
    ),
    Problem(
        name="second-moment-from-the-tail",
        level=3,
        in_core=False,
        question=r"The tail formula has a companion for the second moment. Let \(X\) be never negative, with density \(f\).",
        parts=(
            Part(
                name="proof",
                question=r"Prove that \(E[X^2] = \int_0^\infty 2t\,P(X > t)\,dt\). Put the lines in order, and leave out any that are false.",
                kind=Steps,
                points=3,
                lines={
                    "a": r"By the rule for the mean of a function, \(E[X^2] = \int_0^\infty x^2 f(x)\,dx\).",
                    "b": r"As \(x^2 = \int_0^x 2t\,dt\), that integral is \(\int_0^\infty \int_0^x 2t\,f(x)\,dt\,dx\).",
                    "c": r"Nothing is negative, so we may exchange the order, and get \(\int_0^\infty 2t \int_t^\infty f(x)\,dx\,dt\).",
                    "d": r"The integral over \(x\) is now \(P(X > t)\), which gives the result.",
                    "e": r"Nothing is negative, so we may exchange the order, and get \(\int_0^\infty 2t \int_0^t f(x)\,dx\,dt\).",
                    "f": r"By the rule for the mean of a function, \(E[X^2] = \int_0^\infty x^2 f(x)^2\,dx\).",
                },
                needs={"a": "", "b": "a", "c": "b", "d": "c"},
                hint=r"Sketch the region \(0 \le t < x\). For a fixed \(t\), where does \(x\) run?",
                solution=r"Write \(x^2\) as an integral, and integrate over the region \(0 \le t < x\) in the other order. The right order is {answer}.",
                mistakes=(
                    Mistake("e", r"In the region, \(x\) is above \(t\), not below it."),
                    Mistake("f", "Only the value is squared. The density stays as it is."),
                ),
            ),
            Part(
                name="moment",
                question=r"Let \(X\) be the least of \(n\) independent seeds, each uniform from 0 to 1. Give \(E[X^2]\) as a formula in \(n\).",
                kind=Formula,
                points=3,
                truth="2/((n + 1)*(n + 2))",
                variables={"n": range(1, 30)},
                hint=r"The least is above \(t\) when all of them are. Then substitute \(s = 1 - t\).",
                solution=r"By independence, \(P(X > t) = (1 - t)^n\) from 0 to 1. With \(s = 1 - t\), \(E[X^2] = \int_0^1 2(1 - s)\,s^n\,ds = {answer}\).",
                mistakes=(
                    Mistake("1/(n + 1)", r"That is the mean. You left out the factor \(2t\)."),
                    Mistake("1/(n + 1)^2", "That is the square of the mean."),
                ),
            ),
        ),
    ),
    Problem(
        name="a-tamer-prize",
        level=3,
        in_core=False,
        question=r"A game pays \(X = U^{-a}\) coins, where \(U\) is uniform from 0 to 1, and \(a > 0\).",
        parts=(
            Part(
                name="mean",
                question=r"For \(a < 1\), give \(E[X]\) as a formula in \(a\).",
                kind=Formula,
                points=2,
                truth="1/(1 - a)",
                variables={"a": (0, 1)},
                hint=r"You do not need the density of \(X\). Use that of \(U\).",
                solution=r"\(E[X] = \int_0^1 u^{-a}\,du = \left[u^{1 - a}/(1 - a)\right]_0^1 = {answer}\).",
                mistakes=(
                    Mistake(
                        "2^a", "That is the prize at the mean seed, which is the median prize."
                    ),
                    Mistake("1/(1 + a)", "The exponent is negative."),
                ),
            ),
            Part(
                name="variance",
                question=r"For \(a < 1/2\), give the variance of the average prize in \(n\) independent rounds, as a formula in \(a\) and \(n\).",
                kind=Formula,
                points=3,
                truth="(1/(1 - 2*a) - 1/(1 - a)^2)/n",
                variables={"a": (0, 0.5), "n": range(2, 40)},
                hint=r"The square of the prize is a prize of the same kind, with \(2a\) in place of \(a\).",
                solution=r"\(E[X^2] = \int_0^1 u^{-2a}\,du = 1/(1 - 2a)\). Take away the square of the mean, and divide by \(n\) for the average: \({answer}\).",
                mistakes=(
                    Mistake("1/(1 - 2*a) - 1/(1 - a)^2", "That is for one round."),
                    Mistake("1/((1 - 2*a)*n)", _SECOND_MOMENT),
                ),
            ),
            Part(
                name="settles",
                question=r"Now let \(a = 3/4\). What does the average prize do in an endless run of independent rounds?",
                kind=Choice,
                options=(
                    "It grows without limit, since the mean is infinite.",
                    "It settles, although the variance is infinite.",
                    "It settles, and the variance is finite.",
                    "It does not settle, since the variance is infinite.",
                ),
                correct="b",
                hint="Which moments are finite? Which does the strong law of large numbers need?",
                solution=r"The mean is 4, and \(\int_0^1 u^{-3/2}\,du\) is infinite. The strong law needs only a finite mean, so the answer is {answer}.",
                mistakes=(
                    Mistake("a", "Your formula for the mean still holds here."),
                    Mistake("c", r"Is the area under \(u^{-3/2}\) finite near 0?"),
                    Mistake(
                        "d", "Chebyshev's proof needs a variance, but the strong law does not."
                    ),
                ),
            ),
        ),
    ),
)
