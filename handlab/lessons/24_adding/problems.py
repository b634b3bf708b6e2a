"""Adding, with fresh numbers."""

from fractions import Fraction
from math import comb, exp, factorial, hypot, sqrt
from statistics import NormalDist

from handlab.course import Choice, Formula, Mistake, Part, Problem, Quantity, Steps, Written

_PHI = NormalDist().cdf
_OTHER_SIDE = "That is the chance of the other side."
_ADD_VARIANCES = "Add the variances, not the standard deviations."


def _poisson(mean: float, count: int) -> float:
    return float(exp(-mean) * mean**count / factorial(count))


def _below(mean: float, count: int) -> float:
    return sum(_poisson(mean, k) for k in range(count))


def _binomial(trials: int, chance: Fraction, count: int) -> Fraction:
    return comb(trials, count) * chance**count * (1 - chance) ** (trials - count)


PROBLEMS = (
    Problem(
        name="two-uniform-waits-in-all",
        numbers={"short": range(4, 13), "long": range(8, 21), "total": range(9, 32)},
        where=lambda short, long, total: short < long < total < short + long,
        figures={
            "both": lambda short, long: short * long,
            "least": lambda total, long: total - long,
        },
        question="You wait for a bus, and then for a train. The waits are independent and uniform, from 0 to {short} and from 0 to {long} minutes. Find the density of the total wait at {total} minutes.",
        kind=Quantity,
        truth=lambda short, least, both: Fraction(short - least, both),
        hint="With that total, how short can the wait for the bus be, and how long?",
        solution=r"Let \(x\) be the wait for the bus. We need \(0 \le x \le {short}\) and \(0 \le {total} - x \le {long}\), so \(x\) runs from {least} to {short}. The convolution is \(\int_{least}^{short} dx/{both} = {answer}\).",
        mistakes=(
            Mistake(
                lambda total, both: Fraction(total, both),
                "The limits are not 0 and the total. Each wait must stay within its own range.",
            ),
            Mistake(
                lambda long: Fraction(1, long),
                "A very short wait for the bus cannot give that total.",
            ),
            Mistake(lambda short, long: Fraction(1, short + long), "The total is not uniform."),
        ),
    ),
    Problem(
        name="slower-runner-wins",
        in_core=False,
        numbers={"lead": range(2, 13), "first": range(3, 10), "second": range(3, 10)},
        where=lambda lead, first, second: (
            first != second and 0.4 < lead / hypot(first, second) < 1.8
        ),
        figures={"spread": lambda first, second: first**2 + second**2},
        question="Two runners have independent normal times, with standard deviations of {first} and {second} seconds. One is {lead} seconds slower on average. Find the chance that this runner wins.",
        truth=lambda lead, spread: _PHI(-lead / sqrt(spread)),
        margin=0.002,
        hint="Find the law of the difference.",
        solution=r"This runner's time minus the other's is \(N({lead}, {spread})\). It is negative with chance \(\Phi(-{lead}/\sqrt{spread}) = {answer}\).",
        mistakes=(
            Mistake(lambda lead, first, second: _PHI(-lead / (first + second)), _ADD_VARIANCES),
            Mistake(lambda lead, spread: _PHI(lead / sqrt(spread)), _OTHER_SIDE),
        ),
    ),
    Problem(
        name="wait-for-a-full-table",
        numbers={"seats": (2, 3, 4), "rate": range(3, 14), "limit": range(10, 55, 5)},
        where=lambda seats, rate, limit: 0.4 * seats <= rate * limit / 60 <= 1.8 * seats,
        figures={
            "mean": lambda rate, limit: Fraction(rate * limit, 60),
            "most": lambda seats: seats - 1,
        },
        question="Players reach a card table as a Poisson process, at {rate} an hour. Find the chance that it takes more than {limit} minutes for {seats} to arrive.",
        truth=lambda mean, seats: _below(mean, seats),
        hint="Turn the wait into a count.",
        solution=r"The count in that time is Poisson with mean \(m = {mean}\), and must be at most {most}. The chance is \(\sum_{k=0}^{most} e^{-m} m^k/k! = {answer}\).",
        mistakes=(
            Mistake(
                lambda mean, seats: _below(mean, seats + 1),
                "With {seats} players, the wait is already over.",
            ),
            Mistake(lambda mean, seats: 1 - _below(mean, seats), _OTHER_SIDE),
        ),
    ),
    Problem(
        name="particles-that-are-detected",
        in_core=False,
        numbers={
            "rate": range(3, 14),
            "share": tuple(Fraction(n, 20) for n in range(3, 13)),
            "count": (1, 2, 3, 4),
        },
        where=lambda rate, share: 0.7 <= rate * share <= 6,
        figures={"mean": lambda rate, share: rate * share},
        question="Particles arrive as a Poisson process, at {rate} a second. Each is detected with chance {share:%}, independently. Find the chance that the number detected in one second is {count}.",
        truth=lambda mean, count: _poisson(mean, count),
        hint="The detected particles form a Poisson process too.",
        solution=r"By thinning, the count is Poisson with mean \(m = {mean:.}\). The chance is \(e^{-m} m^{count}/{count}! = {answer}\).",
        mistakes=(
            Mistake(lambda rate, count: _poisson(rate, count), "That counts all the particles."),
            Mistake(
                lambda rate, count, share: share * _poisson(rate, count),
                "Multiply the rate by the share, not the final chance.",
            ),
        ),
    ),
    Problem(
        name="two-desks-in-turn",
        level=2,
        numbers={"slow": range(2, 13), "fast": range(3, 21)},
        where=lambda slow, fast: slow < fast,
        question="A traveller passes two desks in turn. The times are independent and exponential, with rates of {slow} and {fast} an hour.",
        parts=(
            Part(
                name="density",
                question=r"Give the density of the total at \(t > 0\) hours.",
                kind=Formula,
                points=3,
                truth="slow*fast*(exp(-slow*t) - exp(-fast*t))/(fast - slow)",
                variables=lambda slow: {"t": (0, 3 / slow)},
                hint=r"For a fixed \(t\), the first time \(x\) runs from 0 to \(t\). Take the factors with no \(x\) out of the integral.",
                solution=r"The convolution is \({slow} \times {fast}\,e^{-{fast}t}\int_0^t e^{({fast} - {slow})x}\,dx = {answer}\).",
                mistakes=(
                    Mistake(
                        "(slow + fast)*exp(-(slow + fast)*t)",
                        "That is the density of the shorter time.",
                    ),
                ),
            ),
            Part(
                name="sd",
                question="Find the standard deviation of the total, in minutes.",
                kind=Quantity,
                points=2,
                truth=lambda slow, fast: hypot(60 / slow, 60 / fast),
                hint="You do not need the density.",
                solution=r"The variances add, so it is \(60\sqrt{1/{slow}^2 + 1/{fast}^2} = {answer}\).",
                mistakes=(Mistake(lambda slow, fast: 60 / slow + 60 / fast, _ADD_VARIANCES),),
            ),
        ),
    ),
    Problem(
        name="crates-in-a-lift",
        level=2,
        in_core=False,
        numbers={
            "crates": range(5, 15),
            "weight": range(40, 81, 5),
            "each": range(3, 12),
            "spare": range(10, 51, 5),
        },
        where=lambda crates, each, spare: 0.4 < spare / (each * sqrt(crates)) < 2,
        figures={"limit": lambda crates, weight, spare: crates * weight + spare},
        question="A lift can carry {limit} kg. It is loaded with {crates} crates, whose weights are independent and normal, with mean {weight} kg and standard deviation {each} kg.",
        parts=(
            Part(
                name="sd",
                question="Find the standard deviation of the load.",
                kind=Quantity,
                truth=lambda crates, each: each * sqrt(crates),
                hint="Start from the variance of one crate.",
                solution=r"The variances add, so it is \(\sqrt{{crates} \times {each}^2} = {answer}\).",
                mistakes=(Mistake(lambda crates, each: crates * each, _ADD_VARIANCES),),
            ),
            Part(
                name="over",
                question="Find the chance that the load is too heavy.",
                points=2,
                truth=lambda spare, sd: _PHI(-spare / sd),
                follows="1 - Φ(spare/sd)",
                margin=0.002,
                hint="How far is the limit above the mean load?",
                solution=r"The load is normal, and the limit is {spare} kg above its mean. With \(\sigma\) from the first part, \(1 - \Phi({spare}/\sigma) = {answer}\).",
                mistakes=(Mistake(lambda spare, sd: _PHI(spare / sd), _OTHER_SIDE),),
            ),
            Part(
                name="exact",
                question="Did you need the central limit theorem?",
                kind=Written,
                hint="What is the law of each weight?",
                solution="No. A sum of independent normal variables is exactly normal, however few they are.",
            ),
        ),
    ),
    Problem(
        name="phone-and-web-orders",
        level=2,
        in_core=False,
        numbers={"phone": range(2, 12), "web": range(5, 24), "count": (3, 4, 5, 6)},
        where=lambda phone, web: phone < web,
        figures={
            "rate": lambda phone, web: phone + web,
            "share": lambda phone, rate: Fraction(phone, rate),
        },
        question="Orders come by phone and by web as independent Poisson processes, at {phone} and {web} an hour.",
        parts=(
            Part(
                name="wait",
                question="Find the mean wait for {count} orders, in minutes.",
                kind=Quantity,
                truth=lambda count, rate: Fraction(60 * count, rate),
                hint="Merge the two streams.",
                solution=r"The merged rate is {rate}, so the mean is \(60 \times {count}/{rate} = {answer}\).",
                mistakes=(
                    Mistake(lambda rate: Fraction(60, rate), "That is the mean of one gap."),
                ),
            ),
            Part(
                name="two",
                question="Find the chance that exactly 2 of the first {count} orders come by phone.",
                points=2,
                truth=lambda count, share: _binomial(count, share, 2),
                hint="How likely is each order to come by phone?",
                solution=r"Each comes by phone with chance \(p = {share}\), independently. So the chance is \(\binom{count}{2} p^2 (1 - p)^{{count} - 2} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda count, share: share**2 * (1 - share) ** (count - 2),
                        "They can come in several sequences.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="flaws-along-a-cable",
        level=2,
        in_core=False,
        numbers={
            "length": range(5, 14),
            "piece": range(2, 7),
            "found": range(3, 9),
            "rate": tuple(Fraction(n, 10) for n in range(3, 10)),
        },
        where=lambda length, piece: 0.15 * length < piece < 0.6 * length,
        figures={
            "share": lambda piece, length: Fraction(piece, length),
            "rest": lambda piece, length: length - piece,
        },
        question="Flaws lie along a cable of {length} km as a Poisson process, at {rate:.} per km.",
        parts=(
            Part(
                name="back",
                question="Given {found} flaws in all, find the chance that exactly one is in the first {piece} km.",
                points=2,
                truth=lambda found, share: _binomial(found, share, 1),
                hint="Given their count, the flaws are uniform.",
                solution=r"The count there is binomial, with \(p = {share}\). The chance is \({found}\,p\,(1 - p)^{{found} - 1} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda rate, piece: _poisson(rate * piece, 1), "You did not use the total."
                    ),
                ),
            ),
            Part(
                name="ahead",
                question="Given instead {found} flaws in the first {piece} km, find the mean number in the whole cable.",
                kind=Quantity,
                points=2,
                truth=lambda found, rate, rest: found + rate * rest,
                hint="The rest of the cable is independent of that piece.",
                solution=r"The rest keeps its own mean, so the answer is \({found} + {rate:.} \times {rest} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda found, share: found / share,
                        "The rate is known. One piece does not change it.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="why-binomial-counts-add",
        level=3,
        question=r"Let \(X \sim B(m, p)\) and \(Y \sim B(n, p)\) be independent, and put \(q = 1 - p\).",
        parts=(
            Part(
                name="proof",
                question=r"Prove that \(X + Y \sim B(m + n, p)\). Put the lines in order, and leave out any that are false.",
                kind=Steps,
                points=3,
                lines={
                    "a": r"Splitting by the value of \(X\) gives \(P(X + Y = t) = \sum_k P(X = k, Y = t - k)\).",
                    "b": r"By independence, each term is \(\binom mk p^k q^{m-k} \binom n{t-k} p^{t-k} q^{n-t+k}\).",
                    "c": r"Collecting the powers turns the sum into \(p^t q^{m+n-t} \sum_k \binom mk \binom n{t-k}\).",
                    "d": r"The sum that remains counts the choices of \(t\) items from two groups, so it is \(\binom{m+n}t\).",
                    "e": r"By linearity, \(P(X + Y = t) = P(X = t) + P(Y = t)\).",
                },
                needs={"a": "", "b": "a", "c": "b", "d": "c"},
                hint="Start as for two dice.",
                solution=r"Write the convolution, and take out the powers, which do not depend on \(k\). The right order is {answer}.",
                mistakes=(Mistake("e", "Linearity is for means, not for chances."),),
            ),
            Part(
                name="given",
                question=r"Given \(X + Y = t\), which kind of law does \(X\) have?",
                kind=Choice,
                options=("Binomial", "Hypergeometric", "Poisson"),
                correct="b",
                hint="Divide one term of the convolution by the whole sum.",
                solution=r"The powers cancel, and leave \(\binom mk \binom n{t-k} / \binom{m+n}t\). The answer is {answer}.",
                mistakes=(Mistake("a", "That holds for two Poisson counts."),),
            ),
        ),
    ),
    Problem(
        name="going-bust-at-a-lower-limit",
        level=3,
        question=r"Add independent seeds, uniform from 0 to 1, until the total passes \(t\), where \(0 < t \le 1\). Let \(M\) be the number needed.",
        parts=(
            Part(
                name="mass",
                question=r"For \(n \ge 1\), give \(P(M = n)\) as a formula in \(n\) and \(t\).",
                kind=Formula,
                points=2,
                truth="t^(n - 1)/(n - 1)! - t^n/n!",
                variables={"n": range(1, 7), "t": (0, 1)},
                hint=r"Find \(P(M > n)\) first.",
                solution=r"As \(P(M > n) = t^n/n!\), we get \(P(M > n - 1) - P(M > n) = {answer}\).",
                mistakes=(Mistake("t^n/n!", "That is the chance of needing more."),),
            ),
            Part(
                name="mean",
                question=r"Give \(E[M]\) as a formula in \(t\).",
                kind=Formula,
                points=2,
                truth="exp(t)",
                variables={"t": (0, 1)},
                hint="Add the tails.",
                solution=r"By the tail-sum formula, \(E[M] = \sum_{n \ge 0} t^n/n! = {answer}\).",
                mistakes=(
                    Mistake("exp(t) - 1", "The first seed is always needed."),
                    Mistake("2*t", "The last seed takes the total beyond the limit."),
                ),
            ),
        ),
    ),
)
