"""Sums and the bell curve, with fresh numbers."""

from fractions import Fraction
from math import ceil, sqrt
from statistics import NormalDist

from handlab.course import Choice, Count, Formula, Mistake, Part, Problem, Quantity, Steps, Written

_phi, _z_of = NormalDist().cdf, NormalDist().inv_cdf
_Z_SLACK = 0.006
"""How far a z from a table may be off: half a hundredth, and a little for earlier rounding."""

_HALF_A_BAR = "You cut a bar in half. Use the continuity correction."
_WRONG_WAY = "Your half step goes the wrong way, and leaves out a bar."
_BY_VARIANCE = "You divided by the variance. Take its square root first."
_ADDED_SDS = "You added the standard deviations. It is the variances that add."
_OTHER_SIDE = "That is the area to the left. You want the other side."
_IS_VARIANCE = "That is the variance. Take its square root."
_NOT_SQUARED = "Chebyshev uses the variance. Square the standard deviation."
_NO_SQUARE = "You squared the ratio. Markov has no square."


def _table_margin(*scores: float) -> float:
    """Room for reading each score in a four-digit table, and for an answer of three digits."""
    return 0.0005 + sum(_Z_SLACK * NormalDist().pdf(z) + 0.00005 for z in scores)


PROBLEMS = (
    Problem(
        name="markov-long-calls",
        numbers={
            "least": (1, 2, 3),
            "mean": range(5, 13),
            "long": (16, 18, 20, 24, 25, 28, 30, 35, 40, 45, 50),
        },
        question="No call to a helpline lasts less than {least} min, and calls last {mean} min on average. You know nothing else. What is the largest that the probability of a call of {long} min or more could be?",
        truth=lambda least, mean, long: Fraction(mean - least, long - least),
        hint="The time beyond the shortest possible call is never negative.",
        solution=r"For a length \(X\), the variable \(X - {least}\) is never negative. By Markov's inequality, \(P(X \ge {long}) \le \frac{{mean} - {least}}{{long} - {least}} = {answer}\). The bound is reached if every call lasts either {least} or {long} min.",
        mistakes=(
            Mistake(
                lambda mean, long: Fraction(mean, long),
                "That bound is true, but it cannot be reached: it needs calls of no length at all.",
            ),
            Mistake(
                lambda least, mean, long: Fraction(mean - least, long),
                "Take the shortest length off the threshold too.",
            ),
            Mistake(
                lambda least, mean, long: Fraction(mean - least, long - least) ** 2, _NO_SQUARE
            ),
        ),
    ),
    Problem(
        name="chebyshev-loaves",
        kind=Quantity,
        numbers={
            "mean": (400, 500, 750, 800),
            "sd": range(4, 16),
            "sure": [Fraction(n, 100) for n in (80, 85, 90, 92, 95, 98)],
        },
        figures={"risk": lambda sure: 1 - sure},
        question=r"A bakery's loaves weigh {mean} g on average, with a standard deviation of {sd} g. It wants to promise that at least {sure:%} of them are less than \(d\) grams from the mean. What is the smallest \(d\) for which Chebyshev's inequality guarantees this?",
        truth=lambda sd, risk: sd / sqrt(risk),
        hint="Bound the chance of being outside the interval first.",
        solution=r"For the weight \(X\), Chebyshev's inequality gives \(P(|X - {mean}| \ge d) \le {sd}^2 / d^2\). This must be at most {risk:.}, so the smallest \(d\) is \({sd} / \sqrt{risk:.}\), which is {answer}.",
        mistakes=(
            Mistake(
                lambda sd, sure: sd / sqrt(sure),
                "Chebyshev bounds the chance of being outside the interval, not inside.",
            ),
            Mistake(lambda sd, risk: sd / risk, "The ceiling is 1/k², and you used 1/k."),
            Mistake(lambda sd, risk: sqrt(sd / risk), _NOT_SQUARED),
            Mistake(
                lambda sd, sure: sd * _z_of(float(1 + sure) / 2),
                "That uses the normal curve. Nothing says that the weights follow it.",
            ),
        ),
    ),
    Problem(
        name="readings-to-average",
        kind=Count,
        numbers={
            "sd": range(4, 13),
            "gap": (2, 3, 4, 5),
            "risk": [Fraction(n, 100) for n in (2, 4, 5, 10)],
        },
        where=lambda sd, gap, risk: sd > gap and sd**2 <= 400 * risk * gap**2,
        figures={"least": lambda sd, gap, risk: sd**2 / (risk * gap**2)},
        question="A surveyor's readings of a distance are independent and right on average, each with a standard deviation of {sd} mm. What is the smallest number of readings for which Chebyshev guarantees that their average is off by {gap} mm or more with chance at most {risk:%}?",
        truth=lambda least: ceil(least),
        hint=r"Write the variance of the average of \(n\) readings, and apply Chebyshev to that average.",
        solution=r"The average of \(n\) readings has variance \({sd}^2 / n\). Chebyshev needs \(\frac{{sd}^2}{n \times {gap}^2} \le {risk:.}\), that is, \(n \ge {least:.}\). The least whole number that will do is {answer}.",
        mistakes=(
            Mistake(lambda least, sd: ceil(least / sd), _NOT_SQUARED),
            Mistake(lambda least, gap: ceil(least * gap), "The margin must be squared too."),
            Mistake(
                lambda least: ceil(least) - 1,
                "That is one reading short. The bound is still above the risk.",
            ),
            Mistake(
                lambda least: ceil(sqrt(least)),
                r"The variance of an average is divided by \(n\), not by \(n^2\).",
            ),
        ),
    ),
    Problem(
        name="overloaded-van",
        numbers={
            "parcels": (49, 64, 81, 100),
            "mean": range(10, 16),
            "sd": (3, 4, 5),
            "limit": range(500, 1601, 25),
        },
        where=lambda parcels, mean, sd, limit: (
            0.5 <= (limit - parcels * mean) / (sd * sqrt(parcels)) <= 2.2
        ),
        figures={
            "load": lambda parcels, mean: parcels * mean,
            "spread": lambda parcels, sd: sd * sqrt(parcels),
            "z": lambda limit, load, spread: (limit - load) / spread,
        },
        question="A van takes {parcels} parcels. Their weights are independent and follow one law, with mean {mean} kg and standard deviation {sd} kg. Use the normal curve to estimate the probability that the load is over {limit} kg.",
        truth=lambda z: 1 - _phi(z),
        margin=lambda z: _table_margin(z),
        hint="Find the mean and the standard deviation of the whole load, and then the z-score of the limit.",
        solution=r"The load has mean {load} kg and standard deviation \({sd}\sqrt{parcels} = {spread}\) kg. Weights need no continuity correction. So \(z = ({limit} - {load}) / {spread} = {z}\), and \(1 - \Phi(z) = {answer}\).",
        mistakes=(
            Mistake(lambda z, parcels: 1 - _phi(z / sqrt(parcels)), _ADDED_SDS),
            Mistake(lambda z: _phi(z), _OTHER_SIDE),
            Mistake(lambda z, spread: 1 - _phi(z / spread), _BY_VARIANCE),
        ),
    ),
    Problem(
        name="dice-total-by-the-bell",
        numbers={"rolls": range(10, 25), "most": range(28, 95)},
        where=lambda rolls, most: 2 <= abs(most - 3.5 * rolls) <= 2.5 * sqrt(rolls),
        figures={
            "mean": lambda rolls: 3.5 * rolls,
            "spread": lambda rolls: sqrt(rolls * 35 / 12),
            "cut": lambda most: most + 0.5,
            "z": lambda cut, mean, spread: (cut - mean) / spread,
        },
        question="One fair die has mean 3.5 and variance 35/12. You roll {rolls} such dice, independently. Use the normal curve, with the continuity correction, to estimate the probability that their sum is at most {most}.",
        truth=lambda z: _phi(z),
        margin=lambda z: _table_margin(z),
        hint="You want the whole bar for {most}. Where does it end?",
        solution=r"The sum has mean {mean} and standard deviation \(\sqrt{{rolls} \times 35/12} = {spread}\). The bar for {most} ends at {cut}, so \(z = ({cut} - {mean}) / {spread} = {z}\), and \(\Phi(z) = {answer}\).",
        mistakes=(
            Mistake(lambda z, spread: _phi(z - 0.5 / spread), _HALF_A_BAR),
            Mistake(lambda z, spread: _phi(z - 1 / spread), _WRONG_WAY),
            Mistake(lambda z, spread: _phi(z / spread), _BY_VARIANCE),
            Mistake(lambda z, rolls: _phi(z / sqrt(rolls)), _ADDED_SDS),
        ),
    ),
    Problem(
        name="replies-to-a-survey",
        level=2,
        numbers={
            "sent": range(100, 301, 20),
            "rate": [Fraction(n, 100) for n in (20, 25, 30, 45)],
            "under": (3, 6),
            "over": (4, 7, 9),
        },
        figures={
            "rest": lambda rate: 1 - rate,
            "mean": lambda sent, rate: int(sent * rate),
            "spread": lambda mean, rest: sqrt(mean * rest),
            "low": lambda mean, under: mean - under,
            "high": lambda mean, over: mean + over,
            "start": lambda low: low - 0.5,
            "end": lambda high: high + 0.5,
            "left": lambda start, mean, spread: (start - mean) / spread,
            "right": lambda end, mean, spread: (end - mean) / spread,
        },
        question=r"A library sends a survey to {sent} readers. Each replies with chance {rate:%}, independently of the others. Let \(S\) be the number of replies. Make your estimates with the normal curve, and any correction that it needs.",
        parts=(
            Part(
                name="sd",
                question=r"Find the standard deviation of \(S\).",
                kind=Quantity,
                truth=lambda spread: spread,
                hint="Each reader adds 0 or 1 to the count.",
                solution=r"\(S\) is binomial, with mean {mean} and standard deviation \(\sqrt{{sent} \times {rate:.} \times {rest:.}} = {answer}\).",
                mistakes=(
                    Mistake(lambda spread: spread**2, _IS_VARIANCE),
                    Mistake(
                        lambda mean: sqrt(mean), r"One reply has variance \(p(1 - p)\), not \(p\)."
                    ),
                ),
            ),
            Part(
                name="more",
                question="Estimate the probability of more than {high} replies.",
                points=2,
                truth=lambda right: 1 - _phi(right),
                margin=lambda right: _table_margin(right),
                follows="1 - Φ((end - mean)/sd)",
                hint="Is the bar for {high} one of those that you want?",
                solution=r"The bars above {high} begin at {end}. So \(z = ({end} - {mean}) / {spread} = {right}\), and \(1 - \Phi(z) = {answer}\).",
                mistakes=(
                    Mistake(lambda right, spread: 1 - _phi(right - 0.5 / spread), _HALF_A_BAR),
                    Mistake(
                        lambda right, spread: 1 - _phi(right - 1 / spread),
                        "That takes in the bar for {high}, which you do not want.",
                    ),
                    Mistake(lambda right: _phi(right), _OTHER_SIDE),
                ),
            ),
            Part(
                name="between",
                question=r"Estimate \(P({low} \le S \le {high})\).",
                points=2,
                truth=lambda left, right: _phi(right) - _phi(left),
                margin=lambda left, right: _table_margin(left, right),
                follows="Φ((end - mean)/sd) - Φ((start - mean)/sd)",
                hint="Both end bars are wanted, and whole.",
                solution=r"The bars stretch from {start} to {end}, whose z-scores are {left} and {right}. The area between them is \(\Phi({right}) - \Phi({left}) = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda under, over, spread: _phi(over / spread) - _phi(-under / spread),
                        _HALF_A_BAR,
                    ),
                    Mistake(
                        lambda left, right, spread: _phi(right) - _phi(left + 1 / spread),
                        _WRONG_WAY,
                    ),
                    Mistake(
                        lambda right: _phi(right),
                        "Take away the area to the left of the lower end.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="a-night-of-print-jobs",
        level=2,
        numbers={
            "jobs": (36, 49, 64, 81, 100),
            "mean": (5, 6, 7, 8),
            "sd": (3, 4, 5),
            "limit": range(200, 951, 5),
        },
        where=lambda jobs, mean, sd, limit: (
            sd < mean and 1.2 <= (limit - jobs * mean) / (sd * sqrt(jobs)) <= 2.3
        ),
        figures={
            "total": lambda jobs, mean: jobs * mean,
            "variance": lambda jobs, sd: jobs * sd**2,
            "spread": lambda variance: sqrt(variance),
            "gap": lambda limit, total: limit - total,
            "z": lambda gap, spread: gap / spread,
        },
        question=r"A print shop runs {jobs} jobs, one after another. Their times are i.i.d., with mean {mean} minutes and standard deviation {sd} minutes. Let \(S\) be the total time.",
        parts=(
            Part(
                name="crude",
                question=r"Give the upper bound on \(P(S \ge {limit})\) that follows from the mean of \(S\) alone.",
                truth=lambda total, limit: Fraction(total, limit),
                hint="A time is never negative.",
                solution=r"\(S\) is never negative and has mean {total}. By Markov's inequality, \(P(S \ge {limit}) \le E[S]/{limit} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda mean, limit: Fraction(mean, limit),
                        "That uses the mean of one job. You need that of the total.",
                    ),
                    Mistake(lambda total, limit: Fraction(total, limit) ** 2, _NO_SQUARE),
                ),
            ),
            Part(
                name="bound",
                question="Give the upper bound that Chebyshev's inequality puts on the same probability.",
                points=2,
                truth=lambda variance, gap: Fraction(variance, gap**2),
                hint="How far is {limit} from the mean of the total?",
                solution=r"\(S\) has variance \({jobs} \times {sd}^2 = {variance}\). So \(P(S \ge {limit}) \le P(|S - {total}| \ge {gap}) \le {variance}/{gap}^2 = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda variance, gap: Fraction(variance, 2 * gap**2),
                        "You may not halve the bound. Nothing says that the two tails are equal.",
                    ),
                    Mistake(
                        lambda sd, gap: Fraction(sd, gap) ** 2,
                        "That uses the variance of one job. You need that of the total.",
                    ),
                    Mistake(
                        lambda variance, limit: Fraction(variance, limit**2),
                        "Measure the distance from the mean, not from 0.",
                    ),
                ),
            ),
            Part(
                name="estimate",
                question="Estimate that probability.",
                points=2,
                truth=lambda z: 1 - _phi(z),
                margin=lambda z: _table_margin(z),
                hint="The total is a sum of many i.i.d. terms.",
                solution=r"By the central limit theorem, \(S\) is nearly normal. Here \(z = {gap}/{spread} = {z}\), and \(1 - \Phi(z) = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda z: 2 - 2 * _phi(z),
                        "That counts both tails. Only long totals are asked for.",
                    ),
                    Mistake(lambda z, jobs: 1 - _phi(z / sqrt(jobs)), _ADDED_SDS),
                    Mistake(lambda z: _phi(z), _OTHER_SIDE),
                ),
            ),
            Part(
                name="why",
                question="Why do the three answers not contradict each other?",
                kind=Written,
                hint="Which of them are guarantees, and what does each one use?",
                solution="The first two are ceilings, which hold for every law with the given mean, or mean and variance. The true probability may lie far below them. The third is an estimate and no guarantee. It also uses the shape that a sum of many i.i.d. terms takes.",
            ),
        ),
    ),
    Problem(
        name="ahead-after-many-spins",
        level=2,
        in_core=False,
        numbers={"covered": (3, 4, 6, 9, 12), "spins": range(144, 2161, 36)},
        figures={
            "step": lambda covered: 36 // covered,
            "prize": lambda step: step - 1,
            "p": lambda covered: Fraction(covered, 37),
            "q": lambda p: 1 - p,
            "centre": lambda spins: Fraction(-spins, 37),
            "loss": lambda centre: -centre,
            "spread": lambda spins, step, p, q: step * sqrt(spins * p * q),
            "cut": lambda step: step / 2,
            "z": lambda cut, centre, spread: (cut - centre) / spread,
        },
        question=r"A wheel has 37 equally likely pockets, and its spins are independent. At each spin a player gains {prize} chips if the ball falls into one of {covered} chosen pockets, and otherwise loses 1 chip. Let \(S\) be the net gain after {spins} spins.",
        parts=(
            Part(
                name="mean",
                question=r"Find the mean of \(S\).",
                kind=Quantity,
                truth=lambda centre: centre,
                hint="Start with one spin. A loss counts as a negative gain.",
                solution=r"One spin has mean \({prize} \times {p} - {q} = -\frac{1}{37}\). Multiply by {spins}: \(E[S] = {answer}\).",
                mistakes=(
                    Mistake(Fraction(-1, 37), "That is for one spin."),
                    Mistake(
                        lambda loss: loss, "That is the mean loss. The gain has the opposite sign."
                    ),
                ),
            ),
            Part(
                name="sd",
                question=r"Find the standard deviation of \(S\).",
                kind=Quantity,
                points=2,
                truth=lambda spread: spread,
                hint=r"Write \(S\) in terms of the number of wins.",
                solution=r"With \(W\) wins, \(S = {step}\,W - {spins}\), and \(W\) is binomial. So the standard deviation is \({step} \sqrt{{spins} \times {p} \times {q}} = {answer}\).",
                mistakes=(
                    Mistake(lambda spread: spread**2, _IS_VARIANCE),
                    Mistake(lambda spread, spins: spread * sqrt(spins), _ADDED_SDS),
                    Mistake(
                        lambda spread, step, prize: spread * prize / step,
                        "A win and a loss differ by {step} chips, not by {prize}.",
                    ),
                    Mistake(
                        lambda spread, step: spread / step,
                        "That is for the number of wins, not for the gain.",
                    ),
                ),
            ),
            Part(
                name="ahead",
                question=r"Estimate \(P(S > 0)\), with a continuity correction.",
                points=2,
                truth=lambda z: 1 - _phi(z),
                margin=lambda z: _table_margin(z),
                follows="1 - Φ((cut - mean)/sd)",
                hint=r"Which values near 0 can \(S\) take? They are not 1 apart.",
                solution=r"\(S\) moves in steps of {step}, and can be 0. So the bars above 0 begin at {cut}. Then \(z = ({cut} + {loss:.}) / {spread} = {z}\), and \(1 - \Phi(z) = {answer}\).",
                mistakes=(
                    Mistake(lambda loss, spread: 1 - _phi(loss / spread), _HALF_A_BAR),
                    Mistake(
                        lambda loss, spread: 1 - _phi((loss + 0.5) / spread),
                        "The gain moves in steps of {step}. Correct by half of that step.",
                    ),
                    Mistake(
                        lambda loss, cut, spread: 1 - _phi((loss - cut) / spread),
                        "That takes in the bar for 0, where the player is not ahead.",
                    ),
                    Mistake(lambda z: _phi(z), _OTHER_SIDE),
                ),
            ),
        ),
    ),
    Problem(
        name="mean-life-of-batteries",
        level=2,
        in_core=False,
        numbers={
            "tested": (30, 40, 50, 60, 75, 90),
            "sd": range(10, 41),
            "gap": (2, 3, 4),
            "sure": [Fraction(n, 100) for n in (90, 95, 99)],
        },
        where=lambda tested, sd, gap: 0.6 <= gap * sqrt(tested) / sd <= 1.5,
        figures={
            "spread": lambda sd, tested: sd / sqrt(tested),
            "z": lambda gap, spread: gap / spread,
            "area": lambda sure: (1 + sure) / 2,
            "reach": lambda area: _z_of(float(area)),
            "least": lambda reach, sd, gap: (reach * sd / gap) ** 2,
        },
        question=r"The lives of batteries are i.i.d., with an unknown mean \(\mu\) and a standard deviation of {sd} hours. An engineer estimates \(\mu\) by the sample mean of {tested} batteries.",
        parts=(
            Part(
                name="error",
                question="Find the standard deviation of the sample mean.",
                kind=Quantity,
                truth=lambda spread: spread,
                hint="Find the variance of the sum, and see what dividing the sum does to it.",
                solution=r"It is \(\sigma/\sqrt n = {sd}/\sqrt{tested} = {answer}\) hours.",
                mistakes=(
                    Mistake(
                        lambda sd, tested: Fraction(sd, tested),
                        r"It is the variance that is divided by \(n\).",
                    ),
                    Mistake(
                        lambda sd, tested: sd * sqrt(tested),
                        "That is for the sum, not for the sample mean.",
                    ),
                    Mistake(lambda spread: spread**2, _IS_VARIANCE),
                ),
            ),
            Part(
                name="near",
                question=r"Estimate the probability that the sample mean is within {gap} hours of \(\mu\).",
                points=2,
                truth=lambda z: 2 * _phi(z) - 1,
                margin=lambda z: _table_margin(z, z),
                follows="2*Φ(gap/error) - 1",
                hint="The sample mean is nearly normal, and can miss on either side.",
                solution=r"The distance is \(z = {gap}/{spread} = {z}\) standard deviations. By the central limit theorem, the probability is about \(2\Phi(z) - 1 = {answer}\).",
                mistakes=(
                    Mistake(lambda z: _phi(z), "Take away the area to the left of the lower end."),
                    Mistake(
                        lambda gap, sd: 2 * _phi(gap / sd) - 1,
                        "You used the standard deviation of one battery. An average varies less.",
                    ),
                    Mistake(lambda z: 2 - 2 * _phi(z), "That is the chance of missing by more."),
                ),
            ),
            Part(
                name="needed",
                question=r"By the same approximation, about how many batteries are needed for the sample mean to be within {gap} hours of \(\mu\) with probability {sure:%}?",
                kind=Quantity,
                points=2,
                truth=lambda least: ceil(least),
                margin=lambda least, reach: 1 + 2 * least * _Z_SLACK / reach,
                hint="Share the remaining chance between the two tails, and read the table backwards.",
                solution=r"We need \(\Phi(z) = {area:.}\), so \(z = {reach}\). Then \(z \times {sd}/\sqrt n \le {gap}\) gives \(n \ge ({reach} \times {sd}/{gap})^2\). Rounding up, about {answer} batteries are needed.",
                mistakes=(
                    Mistake(
                        lambda sure, sd, gap: ceil((_z_of(float(sure)) * sd / gap) ** 2),
                        "You put all the risk in one tail. The sample mean can miss on either side.",
                    ),
                    Mistake(lambda least: ceil(sqrt(least)), r"That is \(\sqrt n\). Square it."),
                    Mistake(
                        lambda sure, sd, gap: ceil(sd**2 / (gap**2 * (1 - sure))),
                        "That is Chebyshev's number. The normal curve asks for fewer.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="weak-law-for-unlike-terms",
        level=3,
        in_core=False,
        question=r"The variables \(X_1, X_2, \dots\) are independent and all have mean \(\mu\), but their laws may differ. Let \(S_n\) be the sum of the first \(n\), and let \(\bar X_n = S_n / n\).",
        parts=(
            Part(
                name="proof",
                question=r"Suppose that every variance is at most \(c\). For \(\varepsilon > 0\), prove that \(P(|\bar X_n - \mu| \ge \varepsilon)\) tends to 0. Put the lines in order, and leave out any that are false.",
                kind=Steps,
                points=3,
                lines={
                    "a": r"By linearity, \(E[\bar X_n] = \mu\).",
                    "b": r"By independence the variances add, so \(\operatorname{Var}(S_n) \le nc\).",
                    "c": r"With that bound for the sum, \(\operatorname{Var}(\bar X_n) = \operatorname{Var}(S_n)/n^2 \le c/n\).",
                    "d": r"As \(\mu\) is the mean of \(\bar X_n\), Chebyshev gives \(P(|\bar X_n - \mu| \ge \varepsilon) \le \operatorname{Var}(\bar X_n)/\varepsilon^2\).",
                    "e": r"So \(P(|\bar X_n - \mu| \ge \varepsilon) \le c/(n\varepsilon^2)\), which tends to 0.",
                    "f": r"By independence, the standard deviation of \(S_n\) is the sum of those of its terms.",
                    "g": r"By Markov's inequality, \(P(|\bar X_n - \mu| \ge \varepsilon) \le E[\bar X_n - \mu]/\varepsilon = 0\).",
                },
                needs={"a": "", "b": "", "c": "b", "d": "a", "e": "cd"},
                hint="Find the mean of the average, and a bound on its variance.",
                solution=r"The average has mean \(\mu\) and variance at most \(c/n\), and Chebyshev's inequality does the rest. One right order is {answer}.",
                mistakes=(
                    Mistake("f", "It is the variances that add."),
                    Mistake(
                        "g",
                        "Markov needs a variable that is never negative, so the absolute value cannot be dropped.",
                    ),
                ),
            ),
            Part(
                name="growing",
                question=r"Suppose instead that \(\operatorname{Var}(X_i) = ic\), with \(c > 0\). Give \(\operatorname{Var}(\bar X_n)\) as a formula in \(n\) and \(c\).",
                kind=Formula,
                points=2,
                truth="c*(n + 1)/(2*n)",
                variables={"n": range(2, 40), "c": (0, 10)},
                hint=r"Use \(1 + 2 + \dots + n = n(n + 1)/2\).",
                solution=r"The sum has variance \(c\,n(n + 1)/2\). Dividing by \(n^2\) gives \({answer}\).",
                mistakes=(
                    Mistake(
                        "c*(n + 1)/2",
                        r"Dividing a variable by \(n\) divides its variance by \(n^2\).",
                    ),
                    Mistake("c*n*(n + 1)/2", "That is for the sum, not for the sample mean."),
                ),
            ),
            Part(
                name="still",
                question="What does Chebyshev's inequality now show?",
                kind=Choice,
                options=(
                    "The probability still tends to 0.",
                    "The probability cannot tend to 0.",
                    "Neither: the bound does not tend to 0, and it is only a bound.",
                ),
                correct="c",
                hint="Find the limit of the variance. Which way does the inequality point?",
                solution=r"The bound tends to \(c/(2\varepsilon^2)\), and not to 0. A ceiling that stays high says nothing about what lies under it, so the answer is {answer}.",
                mistakes=(
                    Mistake("a", "Does the variance of the average still tend to 0?"),
                    Mistake("b", "An upper bound cannot show that a probability is large."),
                ),
            ),
        ),
    ),
    Problem(
        name="chebyshev-for-one-tail",
        level=3,
        numbers={"mean": (60, 80, 120), "sd": range(4, 13), "gap": range(10, 31)},
        where=lambda sd, gap: 1.5 * sd <= gap <= 4 * sd,
        figures={"flood": lambda mean, gap: mean + gap, "variance": lambda sd: sd**2},
        question=r"A river's level \(X\) has mean {mean} cm and standard deviation {sd} cm. Nothing else is known of its law. We want a bound on \(P(X \ge {flood})\) that is better than Chebyshev's.",
        parts=(
            Part(
                name="family",
                question=r"Let \(t > 0\). Apply Markov's inequality to \((X - {mean} + t)^2\), and give the bound as a formula in \(t\).",
                kind=Formula,
                points=2,
                truth="(variance + t^2)/(gap + t)^2",
                variables={"t": (0, 20)},
                hint=r"If \(X \ge {flood}\), how large must the square be? Expand it to find its mean.",
                solution=r"If \(X \ge {flood}\), the square is at least \(({gap} + t)^2\). Its mean is \({variance} + t^2\), since \(X - {mean}\) has mean 0. So the bound is \({answer}\).",
                mistakes=(
                    Mistake(
                        "variance/(gap + t)^2",
                        r"Adding \(t\) leaves the variance alone, but changes the mean of the square.",
                    ),
                    Mistake("(variance + t^2)/(gap + t)", "The threshold must be squared too."),
                    Mistake(
                        "(sd + t)^2/(gap + t)^2",
                        r"The middle term has mean 0, because \(X - {mean}\) has.",
                    ),
                ),
            ),
            Part(
                name="best",
                question=r"Which \(t\) makes the bound smallest?",
                kind=Quantity,
                points=2,
                truth=lambda variance, gap: Fraction(variance, gap),
                hint="Differentiate the quotient, and look at the sign.",
                solution=r"The derivative is \(2({gap}\,t - {variance})/({gap} + t)^3\). It goes from negative to positive at \(t = {answer}\).",
                mistakes=(
                    Mistake(
                        0, "That gives Chebyshev's bound back. The derivative is negative there."
                    ),
                    Mistake(
                        lambda sd, gap: Fraction(sd, gap),
                        "The mean of the square holds the variance, not the standard deviation.",
                    ),
                ),
            ),
            Part(
                name="bound",
                question="Find that smallest bound.",
                truth=lambda variance, gap: Fraction(variance, variance + gap**2),
                follows="(variance + best^2)/(gap + best)^2",
                hint=r"Put your \(t\) into your formula.",
                solution=r"It simplifies to \({variance}/({variance} + {gap}^2) = {answer}\). This is Cantelli's inequality.",
                mistakes=(
                    Mistake(
                        lambda variance, gap: Fraction(variance, gap**2),
                        "That is Chebyshev's bound, and yours is smaller.",
                    ),
                    Mistake(
                        lambda variance, gap: Fraction(variance, 2 * gap**2),
                        "You may not halve the bound. Nothing says that the two tails are equal.",
                    ),
                ),
            ),
        ),
    ),
)
