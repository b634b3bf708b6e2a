"""Two variables, with fresh numbers."""

from fractions import Fraction
from math import comb, sqrt

from handlab.course import Choice, Formula, Mistake, Part, Problem, Quantity, Steps, Written


def _tenths(*numerators: int) -> list[Fraction]:
    return [Fraction(n, 10) for n in numerators]


def _percents(*numerators: int) -> list[Fraction]:
    return [Fraction(n, 100) for n in numerators]


PROBLEMS = (
    Problem(
        name="pets-given-a-garden",
        numbers={
            "gardens": range(2, 8),
            "flats": range(3, 10),
            "keep": (2, 3, 4, 6),
            "lack": (5, 7, 9, 11),
        },
        where=lambda gardens, flats: gardens != flats,
        figures={
            "both": lambda gardens, keep: gardens * keep,
            "garden_only": lambda gardens, lack: gardens * lack,
            "pet_only": lambda flats, keep: flats * keep,
            "neither": lambda flats, lack: flats * lack,
            "known": lambda both, garden_only, pet_only: both + garden_only + pet_only,
        },
        question=r"In a village, {both} homes have a garden and a pet, {garden_only} have a garden and no pet, and {pet_only} have a pet and no garden. For a home picked at random, \(X\) is 1 if it has a garden and \(Y\) is 1 if it has a pet; otherwise they are 0. Given that \(X\) and \(Y\) are independent, find \(P(X = 0, Y = 0)\).",
        truth=lambda neither, known: Fraction(neither, known + neither),
        hint="Draw the table. For independent variables, its two rows are in proportion.",
        solution=r"Both rows give the same conditional law of \(Y\). So the homes with neither number \({pet_only} \times {garden_only} / {both} = {neither}\). The probability is \(\frac{neither}{{known} + {neither}}\), which is {answer}.",
        mistakes=(
            Mistake(
                lambda neither, known: Fraction(neither, known),
                "The homes with neither belong in the total too.",
            ),
            Mistake(
                lambda keep, lack: Fraction(lack, keep + lack),
                "That is the chance of no pet. The home must also have no garden.",
            ),
        ),
    ),
    Problem(
        name="covariance-in-a-small-pile",
        kind=Quantity,
        numbers={"cards": range(7, 17), "aces": (2, 3, 4), "kings": (2, 3, 4)},
        where=lambda cards, aces, kings: aces + kings < cards,
        figures={
            "product": lambda cards, aces, kings: Fraction(2 * aces * kings, cards * (cards - 1)),
            "mean_x": lambda cards, aces: Fraction(2 * aces, cards),
            "mean_y": lambda cards, kings: Fraction(2 * kings, cards),
        },
        question="A pile of {cards} cards holds {aces} aces and {kings} kings. You draw two cards without replacement. What is the covariance of X, your number of aces, and Y, your number of kings?",
        truth=lambda product, mean_x, mean_y: product - mean_x * mean_y,
        hint=r"With only two cards, when is \(XY\) not 0?",
        solution=r"\(XY\) is 1 for an ace with a king, and 0 otherwise. So \(E[XY] = \frac{{aces} \times {kings}}{\binom{cards}{2}} = {product}\). The means are \({mean_x}\) and \({mean_y}\). The covariance is \({product} - {mean_x} \times {mean_y} = {answer}\).",
        mistakes=(
            Mistake(lambda product: product, "That is E[XY]. Take off the product of the means."),
            Mistake(
                lambda product, mean_x, mean_y: mean_x * mean_y - product,
                "Check the sign: more aces leave less room for kings.",
            ),
            Mistake(
                lambda product, mean_x, mean_y: product / 2 - mean_x * mean_y,
                "The ace and the king can come in either order.",
            ),
            Mistake(
                lambda mean_x, mean_y: -mean_x * mean_y / 2,
                "That is the covariance if the first card is put back.",
            ),
        ),
    ),
    Problem(
        name="spread-of-a-round-trip",
        in_core=False,
        kind=Quantity,
        numbers={"out": range(3, 10), "back": range(4, 13), "rho": _tenths(3, 4, 5, 6, 7)},
        figures={
            "covariance": lambda out, back, rho: rho * out * back,
            "variance": lambda out, back, covariance: out**2 + back**2 + 2 * covariance,
        },
        question="The time that a van takes to reach a depot has a standard deviation of {out} minutes, and the time back one of {back} minutes. Their correlation is {rho:.}. What is the standard deviation of the total time, in minutes?",
        truth=lambda variance: sqrt(variance),
        hint="Turn the correlation into a covariance, and work with variances.",
        solution=r"The covariance is \({rho:.} \times {out} \times {back} = {covariance:.}\). The total has variance \({out}^2 + {back}^2 + 2 \times {covariance:.} = {variance:.}\), and its square root is {answer}.",
        mistakes=(
            Mistake(
                lambda out, back: out + back,
                "Standard deviations add only when the correlation is 1.",
            ),
            Mistake(lambda out, back: sqrt(out**2 + back**2), "That leaves out the covariance."),
            Mistake(
                lambda variance, covariance: sqrt(variance - covariance),
                "The covariance counts twice.",
            ),
            Mistake(lambda variance: variance, "That is the variance. Take its square root."),
        ),
    ),
    Problem(
        name="mean-length-of-a-call",
        kind=Quantity,
        numbers={
            "hard": _tenths(1, 2, 3, 4),
            "long": range(12, 26),
            "short": range(2, 7),
        },
        figures={"easy": lambda hard: 1 - hard},
        question="At a help desk, {hard:%} of the calls report a fault, and last {long} minutes on average. The others last {short} minutes on average. What is the expected length of a call, in minutes?",
        truth=lambda hard, easy, long, short: hard * long + easy * short,
        hint="Weight each kind's mean by that kind's probability.",
        solution=r"By the law of total expectation, it is \({hard:.} \times {long} + {easy:.} \times {short} = {answer}\).",
        mistakes=(
            Mistake(
                lambda long, short: Fraction(long + short, 2),
                "The two kinds of call are not equally likely. Weight their means.",
            ),
            Mistake(
                lambda hard, easy, long, short: easy * long + hard * short,
                "Your two weights have changed places.",
            ),
        ),
    ),
    Problem(
        name="correlation-of-two-delays",
        level=2,
        in_core=False,
        numbers={
            "bus": _percents(20, 25, 30, 35, 40, 45),
            "tram": _percents(15, 20, 25, 30, 35, 40),
            "both": _percents(*range(6, 31)),
        },
        where=lambda bus, tram, both: bus * tram + Fraction(1, 100) < both < min(bus, tram),
        figures={
            "covariance": lambda bus, tram, both: both - bus * tram,
            "var_x": lambda bus: bus * (1 - bus),
            "var_y": lambda tram: tram * (1 - tram),
        },
        question=r"A bus is late on {bus:%} of days, a tram on {tram:%}, and both on {both:%}. On a random day, \(X\) is 1 if the bus is late and 0 if not; \(Y\) is the same for the tram.",
        parts=(
            Part(
                name="covariance",
                question=r"Find the covariance of \(X\) and \(Y\).",
                kind=Quantity,
                truth=lambda covariance: covariance,
                hint=r"When is \(XY\) equal to 1?",
                solution=r"\(XY\) is 1 just when both are late. So the covariance is \({both:.} - {bus:.} \times {tram:.} = {answer}\).",
                mistakes=(
                    Mistake(lambda both: both, "That is E[XY]. Take off the product of the means."),
                    Mistake(
                        lambda covariance: -covariance, "Your subtraction is the wrong way round."
                    ),
                ),
            ),
            Part(
                name="correlation",
                question="Find their correlation.",
                kind=Quantity,
                points=2,
                truth=lambda covariance, var_x, var_y: covariance / sqrt(var_x * var_y),
                follows="covariance / sqrt(bus * (1 - bus) * tram * (1 - tram))",
                hint=r"An indicator with mean \(p\) has variance \(p(1 - p)\).",
                solution=r"The variances are {var_x:.} and {var_y:.}. So \(\rho = {covariance:.} / \sqrt{{var_x:.} \times {var_y:.}}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda covariance: covariance,
                        "That is the covariance. Divide by the two standard deviations.",
                    ),
                    Mistake(
                        lambda covariance, var_x, var_y: covariance / (var_x * var_y),
                        "You divided by the variances. Use their square roots.",
                    ),
                ),
            ),
            Part(
                name="spread",
                question="Find the variance of the number of these two vehicles that are late.",
                kind=Quantity,
                truth=lambda covariance, var_x, var_y: var_x + var_y + 2 * covariance,
                follows="bus * (1 - bus) + tram * (1 - tram) + 2 * covariance",
                hint=r"That number is \(X + Y\).",
                solution=r"\(\operatorname{Var}(X + Y) = {var_x:.} + {var_y:.} + 2 \times {covariance:.} = {answer}\).",
                mistakes=(
                    Mistake(lambda var_x, var_y: var_x + var_y, "That leaves out the covariance."),
                    Mistake(
                        lambda covariance, var_x, var_y: var_x + var_y + covariance,
                        "The covariance counts twice.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="joint-mass-with-a-constant",
        level=2,
        numbers={"slope": range(2, 10), "top": range(3, 13)},
        figures={
            "bottom": lambda top: top * (top + 1) // 2,
            "upper": lambda bottom, top, slope: bottom + top * slope,
            "total": lambda bottom, upper: bottom + upper,
            "squares": lambda top: sum(y * y for y in range(1, top + 1)),
            "weighted": lambda squares, slope, bottom: squares + slope * bottom,
        },
        question=r"The joint mass function of \(X\) and \(Y\) is \(p(x, y) = c\,({slope}x + y)\) for \(x = 0, 1\) and \(y = 1, \dots, {top}\), and is 0 elsewhere.",
        parts=(
            Part(
                name="c",
                question=r"Find \(c\).",
                kind=Quantity,
                truth=lambda total: Fraction(1, total),
                hint="Write out the two rows. What must the cells add up to?",
                solution=r"The row \(x = 0\) adds up to \({bottom}c\), and the row \(x = 1\) to \({upper}c\). The total must be 1, so \(c = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda upper: Fraction(1, upper),
                        "It is the whole table that adds up to 1, and not one row.",
                    ),
                    Mistake(lambda total: total, "That is the reciprocal of the constant."),
                ),
            ),
            Part(
                name="given",
                question=r"Find \(E[Y \mid X = 1]\).",
                kind=Quantity,
                points=2,
                truth=lambda weighted, upper: Fraction(weighted, upper),
                hint="Divide the row by its total, then take the mean of that law.",
                solution=r"In the row \(x = 1\), \(\sum_y y\,p(1, y) = c \sum_y y\,({slope} + y) = {weighted}c\). Divide by the row's total, \({upper}c\), to get {answer}.",
                mistakes=(
                    Mistake(
                        lambda weighted, total: Fraction(weighted, total),
                        "The row's chances do not add up to 1. Divide by its total.",
                    ),
                    Mistake(
                        lambda weighted, squares, total: Fraction(weighted + squares, total),
                        "That is the mean of Y over the whole table.",
                    ),
                ),
            ),
            Part(
                name="product",
                question=r"Find \(E[XY]\).",
                kind=Quantity,
                truth=lambda weighted, total: Fraction(weighted, total),
                follows="weighted * c",
                hint="Weight the product in each cell by that cell's probability.",
                solution=r"The row \(x = 0\) contributes nothing. So \(E[XY] = \sum_y y\,p(1, y) = {weighted}c = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda upper, weighted, squares, total: Fraction(
                            upper * (weighted + squares), total**2
                        ),
                        "That is the product of the means, which needs uncorrelated variables.",
                    ),
                    Mistake(
                        lambda given: given, "Nothing is given here, so do not divide the row."
                    ),
                ),
            ),
            Part(
                name="independent",
                question=r"Are \(X\) and \(Y\) independent?",
                kind=Choice,
                options=(
                    "Yes, because every pair of values is possible.",
                    "Yes, because the formula is a term in x plus a term in y.",
                    "No, because some cell is not the product of its margins.",
                    "No, because their marginal laws are different.",
                ),
                correct="c",
                hint="Compare the first cell with the product of its margins.",
                solution=r"The answer is {answer}. We have \(p(0, 1) = \frac{1}{total}\), while \(p_X(0)\,p_Y(1) = \frac{bottom}{total} \times \frac{{slope} + 2}{total}\), and these differ.",
                mistakes=(
                    Mistake("a", "That is not enough: each cell must equal a product."),
                    Mistake("b", "Independence needs a product, and not a sum."),
                    Mistake("d", "Independent variables may have quite different laws."),
                ),
            ),
        ),
    ),
    Problem(
        name="a-die-sets-the-shots",
        level=2,
        numbers={"faces": (4, 6, 8, 10, 12, 20), "hit": _percents(*range(15, 90, 5))},
        figures={
            "shots": lambda faces: Fraction(faces + 1, 2),
            "square": lambda faces: Fraction((faces + 1) * (2 * faces + 1), 6),
        },
        question=r"In a game you roll a fair die with faces from 1 to {faces}, and take as many shots at a target as it shows. Whatever the roll, each shot hits with probability {hit:.}, independently of the others. Let \(X\) be the roll and \(Y\) the number of hits.",
        parts=(
            Part(
                name="hits",
                question=r"Find \(E[Y]\).",
                kind=Quantity,
                truth=lambda hit, shots: hit * shots,
                hint="What is the mean number of hits once you know the roll?",
                solution=r"Given \(X = x\), \(Y\) is binomial with mean \({hit:.}x\). By total expectation, \(E[Y] = {hit:.}\,E[X] = {hit:.} \times {shots:.} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda hit, faces: hit * faces / 2,
                        "The faces start at 1, so the mean roll is not half of {faces}.",
                    ),
                    Mistake(lambda hit, faces: hit * faces, "That is for the highest roll only."),
                ),
            ),
            Part(
                name="product",
                question=r"Find \(E[XY]\).",
                kind=Quantity,
                points=2,
                truth=lambda hit, square: hit * square,
                hint=r"Given \(X = x\), the product is \(x\) times \(Y\).",
                solution=r"Given \(X = x\), the product has mean \(x \times {hit:.}x\). By total expectation, \(E[XY] = {hit:.}\,E[X^2] = {hit:.} \times {square} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda hits, shots: hits * shots,
                        "That is the product of the means, which needs uncorrelated variables.",
                    ),
                ),
            ),
            Part(
                name="covariance",
                question=r"Find the covariance of \(X\) and \(Y\).",
                kind=Quantity,
                truth=lambda product, hits, shots: product - shots * hits,
                follows="product - shots * hits",
                hint="You have two of the three means that you need.",
                solution=r"\(E[XY] - E[X]\,E[Y] = {hit:.}\left({square} - {shots:.}^2\right) = {answer}\). It is positive, since more shots bring more hits.",
                mistakes=(
                    Mistake(
                        0, "The shots are independent of each other, but their number matters."
                    ),
                    Mistake(
                        lambda product: product, "That is E[XY]. Take off the product of the means."
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="three-grades-of-tile",
        level=2,
        in_core=False,
        numbers={
            "best": range(3, 8),
            "middle": range(2, 5),
            "worst": range(1, 3),
            "good": _percents(50, 55, 60, 65, 70),
            "poor": _percents(5, 8, 10, 12),
        },
        figures={
            "tiles": lambda best, middle, worst: best + middle + worst,
            "fair": lambda good, poor: 1 - good - poor,
            "rest": lambda middle, worst: middle + worst,
            "ways": lambda tiles, best, rest, middle: comb(tiles, best) * comb(rest, middle),
            "sequence": lambda good, fair, poor, best, middle, worst: (
                good**best * fair**middle * poor**worst
            ),
        },
        question="Each tile from a kiln is graded A with probability {good:.}, B with probability {fair:.} and C with probability {poor:.}, independently of the others. You inspect {tiles} tiles.",
        parts=(
            Part(
                name="exactly",
                question="Find the probability of {best} of grade A, {middle} of grade B and {worst} of grade C.",
                points=2,
                truth=lambda ways, sequence: ways * sequence,
                hint="Find the probability of one such sequence, and count the sequences.",
                solution=r"The counts are multinomial, so the probability is \(\frac{{tiles}!}{{best}!\,{middle}!\,{worst}!} \times {good:.}^{best} \times {fair:.}^{middle} \times {poor:.}^{worst}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda sequence: sequence,
                        "That is one sequence. The grades can come in any order.",
                    ),
                    Mistake(
                        lambda tiles, best, sequence: comb(tiles, best) * sequence,
                        "After placing the A tiles, you must still choose places for the B tiles.",
                    ),
                ),
            ),
            Part(
                name="covariance",
                question="Find the covariance of the numbers of A tiles and of B tiles.",
                kind=Quantity,
                truth=lambda tiles, good, fair: -tiles * good * fair,
                hint="Each of the two counts is binomial, and so is their sum.",
                solution=r"Two multinomial counts have covariance \(-np_ip_j\). Here that is \(-{tiles} \times {good:.} \times {fair:.} = {answer}\).",
                mistakes=(
                    Mistake(0, "The tiles are independent, but the counts compete for them."),
                    Mistake(
                        lambda tiles, good, fair: tiles * good * fair,
                        "Check the sign: more A tiles leave fewer for B.",
                    ),
                ),
            ),
            Part(
                name="given",
                question="Given that exactly {best} are of grade A, find the expected number of grade C.",
                kind=Quantity,
                points=2,
                truth=lambda rest, poor, good: rest * poor / (1 - good),
                hint="How likely is a tile to be C, given that it is not A?",
                solution=r"Each of the other {rest} tiles is known not to be A, so it is C with probability \({poor:.} / (1 - {good:.})\). Multiply by {rest} to get {answer}.",
                mistakes=(
                    Mistake(
                        lambda rest, poor: rest * poor,
                        "The other tiles are known not to be A, which makes C likelier.",
                    ),
                    Mistake(lambda tiles, poor: tiles * poor, "That ignores what you were told."),
                ),
            ),
        ),
    ),
    Problem(
        name="blending-two-thermometers",
        level=3,
        in_core=False,
        numbers={"first": range(3, 13), "second": range(3, 13), "rho": _tenths(1, 2, 3, 4, 5)},
        where=lambda first, second, rho: (
            first != second and min(first, second) > rho * max(first, second) + Fraction(1, 2)
        ),
        figures={
            "shared": lambda first, second, rho: rho * first * second,
            "one": lambda first: first**2,
            "two": lambda second: second**2,
        },
        question=r"Two thermometers in a furnace make errors \(X\) and \(Y\), with standard deviations of {first} and {second} degrees. Their correlation is {rho:.}. You blend the readings with weights \(w\) and \(1 - w\), so that your error is \(wX + (1 - w)Y\).",
        parts=(
            Part(
                name="shared",
                question=r"Find the covariance of \(X\) and \(Y\).",
                kind=Quantity,
                truth=lambda shared: shared,
                hint="Turn the definition of correlation round.",
                solution=r"The covariance is \(\rho\,\sigma_X \sigma_Y = {rho:.} \times {first} \times {second} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda rho, one, two: rho * one * two,
                        "Multiply by the standard deviations, and not the variances.",
                    ),
                ),
            ),
            Part(
                name="blend",
                question=r"Give the variance of your error as a formula in \(w\).",
                kind=Formula,
                points=2,
                truth="one * w^2 + two * (1 - w)^2 + 2 * shared * w * (1 - w)",
                follows="one * w^2 + two * (1 - w)^2 + 2 * shared * w * (1 - w)",
                variables={"w": (0, 1)},
                hint="Multiply out the covariance of the error with itself.",
                solution=r"By bilinearity it is \(w^2 \operatorname{Var}(X) + (1 - w)^2 \operatorname{Var}(Y) + 2w(1 - w) \operatorname{Cov}(X, Y)\), which is \({answer}\).",
                mistakes=(
                    Mistake("one * w^2 + two * (1 - w)^2", "That leaves out the covariance."),
                    Mistake(
                        "one * w^2 + two * (1 - w)^2 + shared * w * (1 - w)",
                        "The covariance counts twice.",
                    ),
                    Mistake(
                        "one * w + two * (1 - w) + 2 * shared * w * (1 - w)",
                        "A constant factor is squared in a variance.",
                    ),
                ),
            ),
            Part(
                name="weight",
                question=r"Which \(w\) makes that variance least?",
                kind=Quantity,
                points=2,
                truth=lambda one, two, shared: (two - shared) / (one + two - 2 * shared),
                follows="(two - shared) / (one + two - 2 * shared)",
                hint="The variance is a quadratic. Find its lowest point.",
                solution=r"The variance is \(aw^2 - 2bw + {two}\), with \(a = {one} + {two} - 2 \times {shared:.}\) and \(b = {two} - {shared:.}\). Since \(a > 0\), it is least at \(w = b/a = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda one, two, shared: (one - shared) / (one + two - 2 * shared),
                        "That is the weight of the second thermometer.",
                    ),
                    Mistake(
                        lambda one, two: Fraction(two, one + two), "That leaves out the covariance."
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="overlapping-totals-of-sales",
        level=3,
        in_core=False,
        numbers={"days": range(5, 31), "spread": range(2, 10)},
        figures={"variance": lambda spread: spread**2},
        question=r"A shop's daily sales are independent, each with standard deviation {spread}. Let \(S\) be the total for days 1 to {days}, and \(T\) the total for days \(k + 1\) to \(k + {days}\), where \(0 < k < {days}\). Give each answer as a formula in \(k\).",
        parts=(
            Part(
                name="correlation",
                question=r"Find the correlation of \(S\) and \(T\).",
                kind=Formula,
                points=3,
                truth="(days - k) / days",
                variables=lambda days: {"k": range(1, days)},
                hint="Multiply out the covariance of the two sums. Which terms are not 0?",
                solution=r"Different days have covariance 0, so only the \({days} - k\) shared days contribute. By bilinearity, the covariance is \({variance}\,({days} - k)\). Each total has variance \({variance} \times {days}\), so \(\rho = {answer}\).",
                mistakes=(
                    Mistake(
                        "k / days",
                        "That is the share of days that the totals do not have in common.",
                    ),
                    Mistake(
                        "variance * (days - k)",
                        "That is the covariance. Divide by the two standard deviations.",
                    ),
                ),
            ),
            Part(
                name="change",
                question=r"Find the variance of \(T - S\).",
                kind=Formula,
                points=2,
                truth="2 * variance * k",
                variables=lambda days: {"k": range(1, days)},
                hint="Which days cancel in the difference?",
                solution=r"The shared days cancel. That leaves \(k\) days added and \(k\) other days subtracted, all independent. Their variances add, to \({answer}\).",
                mistakes=(
                    Mistake("2 * variance * days", "That leaves out the covariance."),
                    Mistake("0", "The two variances are added, even for a difference."),
                ),
            ),
        ),
    ),
    Problem(
        name="level-rows-are-uncorrelated",
        level=3,
        question=r"\(X\) and \(Y\) take finitely many values. There is a constant \(m\) such that \(E[Y \mid X = x] = m\) for every value \(x\) of positive probability.",
        parts=(
            Part(
                name="proof",
                question=r"Prove that \(X\) and \(Y\) are uncorrelated. Put the true lines in order, and leave out the false ones.",
                kind=Steps,
                points=3,
                lines={
                    "a": r"By total expectation, \(E[Y] = \sum_x P(X = x)\,m = m\).",
                    "b": r"Given \(X = x\), the product \(XY\) is \(xY\), so \(E[XY \mid X = x] = xm\).",
                    "c": r"Averaging these conditional means of the product gives \(E[XY] = \sum_x P(X = x)\,xm = m\,E[X]\).",
                    "d": r"The values found for \(E[XY]\) and \(E[Y]\) show that \(E[XY] = E[X]\,E[Y]\).",
                    "e": r"Hence \(\operatorname{Cov}(X, Y) = E[XY] - E[X]\,E[Y] = 0\).",
                    "f": r"Every row has the same mean, so \(X\) and \(Y\) are independent.",
                    "g": r"By linearity, the mean of a product is the product of the means.",
                },
                needs={"a": "", "b": "", "c": "b", "d": "ac", "e": "d"},
                hint=r"Find both \(E[Y]\) and \(E[XY]\) by conditioning on \(X\).",
                solution=r"One sound order is {answer}. The law of total expectation is used twice: for \(Y\), and for \(XY\).",
                mistakes=(
                    Mistake("f", "Rows can share a mean and still have different laws."),
                    Mistake("g", "Linearity is about sums, and says nothing of products."),
                ),
            ),
            Part(
                name="converse",
                question="Show by an example that uncorrelated variables need not have a constant conditional mean.",
                kind=Written,
                points=2,
                hint="Look for a conditional mean that falls and then rises.",
                solution=r"Let \(X\) be equally likely to be \(-1\), 0 or 1, and let \(Y = |X|\). Then \(E[X] = E[XY] = 0\), so the covariance is 0. Yet \(E[Y \mid X = 0] = 0\) and \(E[Y \mid X = 1] = 1\).",
            ),
        ),
    ),
)
