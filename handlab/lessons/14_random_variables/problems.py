"""Random variables, with fresh numbers."""

from fractions import Fraction
from math import comb, exp, factorial, log, sqrt

from handlab.course import Choice, Count, Formula, Mistake, Part, Problem, Quantity, Steps, Written


def _binomial(n: int, p: Fraction, k: int) -> Fraction:
    return comb(n, k) * p**k * (1 - p) ** (n - k)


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
        hint="Find the chance of one pattern of successes and failures, then count the patterns.",
        solution=r"The count is binomial. There are \(\binom{n}{k} = {ways}\) ways to choose the cuttings that root. So the chance is \({ways} \times {p:.}^{k} \times {q:.}^{rest}\), which is {answer}.",
        mistakes=(
            Mistake(lambda pattern: pattern, "That is one pattern. Any {k} of the {n} might root."),
            Mistake(lambda ways, p, k: ways * p**k, "The other {rest} must also fail to root."),
            Mistake(
                lambda n, q, k: _binomial(n, q, k),
                "You swapped the chances of success and failure.",
            ),
        ),
    ),
    Problem(
        name="shuttle-with-two-extra",
        kind=Quantity,
        numbers={
            "seats": range(8, 25),
            "p": [Fraction(n, 100) for n in (75, 80, 85, 90)],
            "fee": (30, 40, 50),
        },
        where=lambda seats, p: (seats + 2) * p <= seats,
        figures={
            "sold": lambda seats: seats + 2,
            "over": lambda seats: seats + 1,
            "q": lambda p: 1 - p,
            "everyone": lambda p, sold: p**sold,
            "all_but_one": lambda p, q, sold: sold * p ** (sold - 1) * q,
        },
        question="A shuttle has {seats} seats and takes {sold} bookings. Each person turns up with chance {p:.}, all independently. The firm pays {fee} euros to each person who turns up and gets no seat. How many euros does it expect to pay?",
        truth=lambda fee, everyone, all_but_one: fee * (2 * everyone + all_but_one),
        hint="Which numbers of people cost the firm something, and how much?",
        solution=r"The count is binomial. One person is paid if {over} come, and two if {sold} come. So the mean is \({fee} \times ({sold} \times {p:.}^{over} \times {q:.} + 2 \times {p:.}^{sold})\), which is {answer}.",
        mistakes=(
            Mistake(
                lambda fee, everyone, all_but_one: fee * (everyone + all_but_one),
                "If all {sold} come, two people must be paid.",
            ),
            Mistake(
                lambda fee, everyone, all_but_one, sold: fee * (2 * everyone + all_but_one / sold),
                "The one who stays away could be any of the {sold}.",
            ),
            Mistake(lambda: 0, "The mean count fits in the seats, but the count itself may not."),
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
        hint="The batteries are not put back, so count the samples.",
        solution=r"The count is hypergeometric. The chance is \(\binom{flat}{k} \binom{good}{rest} / \binom{total}{n} = \frac{{flat_ways} \times {good_ways}}{samples}\), which is {answer}.",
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
        in_core=False,
        numbers={
            "rate": range(3, 25),
            "minutes": (10, 12, 15, 20, 24, 30, 40, 45),
            "k": range(2, 7),
        },
        where=lambda rate, minutes, k: (
            rate * minutes % 6 == 0 and abs(rate * minutes / 60 - k) <= 2
        ),
        figures={"mean": lambda rate, minutes: rate * minutes / 60},
        question="Meteors appear one at a time, independently, at a steady {rate} an hour on average. What is the probability of exactly {k} in {minutes} minutes?",
        truth=lambda mean, k: exp(-mean) * mean**k / factorial(k),
        hint="How many meteors appear in {minutes} minutes, on average?",
        solution=r"The count is Poisson, with \(\lambda = {rate} \times {minutes}/60 = {mean:.}\). So the chance is \(e^{-{mean:.}} \times {mean:.}^{k} / {k}!\), which is {answer}.",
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
        in_core=False,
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
        hint="The cards are not put back. What does that do to the binomial variance?",
        solution=r"The count is hypergeometric, with \(p = {p}\). Its variance is \({n} \times {p} \times {q} \times \frac{52 - {n}}{51} \approx {variance:.}\). The square root is {answer}.",
        mistakes=(
            Mistake(lambda variance: variance, "That is the variance. One step is left."),
            Mistake(
                lambda replaced: sqrt(replaced),
                "That puts each card back. Use the finite population correction.",
            ),
            Mistake(
                lambda replaced, n: sqrt(replaced * (52 - n) / 52),
                "The finite population correction divides by 51, not by 52.",
            ),
        ),
    ),
    Problem(
        name="spread-of-a-locker-number",
        kind=Count,
        in_core=False,
        numbers={"mean": range(30, 71), "lockers": (5, 7, 11, 13, 17, 19, 23, 25)},
        figures={
            "variance": lambda lockers: (lockers**2 - 1) // 12,
            "half": lambda lockers: (lockers - 1) // 2,
        },
        question="The lockers in a corridor have consecutive numbers. You are given one of them, all equally likely. Its number has mean {mean} and variance {variance}. What is the highest number in the corridor?",
        truth=lambda mean, half: mean + half,
        hint="The variance tells you how many lockers there are.",
        solution=r"The number is uniform on \(m\) values, with \((m^2 - 1)/12 = {variance}\). So there are {lockers} lockers: the middle one, and {half} on each side. The highest is \({mean} + {half} = {answer}\).",
        mistakes=(
            Mistake(
                lambda lockers: lockers, "That is the number of lockers. They do not start at 1."
            ),
            Mistake(
                lambda mean, lockers: mean + lockers,
                "The mean is the middle of the row, not its start.",
            ),
            Mistake(lambda mean, half: mean - half, "That is the lowest number."),
        ),
    ),
    Problem(
        name="nights-from-the-cdf",
        level=2,
        numbers={
            "top": range(5, 11),
            "shift": range(2, 11),
            "low": (2, 3, 4),
            "high": range(4, 10),
        },
        where=lambda top, low, high: low < high < top,
        figures={
            "c": lambda top, shift: top * (top + shift),
            "before": lambda low: low - 1,
            "upper": lambda high, shift: high * (high + shift),
            "lower": lambda before, shift: before * (before + shift),
            "less": lambda shift: shift - 1,
            "weighted": lambda top, less: sum(k * (2 * k + less) for k in range(1, top + 1)),
        },
        question=r"A guest stays a whole number \(X\) of nights, from 1 to {top}. The distribution function is \(F(k) = k(k + {shift})/c\) for \(k = 0, 1, \dots, {top}\), where \(c\) is a constant.",
        parts=(
            Part(
                name="constant",
                question=r"Find \(c\).",
                kind=Count,
                truth=lambda c: c,
                hint="What is the distribution function at the largest value?",
                solution=r"No stay is longer than {top} nights, so \(F({top}) = 1\). Hence \(c = {top} \times ({top} + {shift}) = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda top, shift: sum(k * (k + shift) for k in range(top + 1)),
                        "The values of F are running totals already, so do not add them.",
                    ),
                ),
            ),
            Part(
                name="between",
                question=r"Find \(P({low} \le X \le {high})\).",
                truth=lambda upper, lower, c: Fraction(upper - lower, c),
                follows="(upper - lower) / constant",
                hint="Which values do you not want? Take off only those.",
                solution=r"The chance is \(F({high}) - F({before}) = \frac{{upper} - {lower}}{c}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda upper, low, shift, c: Fraction(upper - low * (low + shift), c),
                        "That removes the value {low} too, and you want to keep it.",
                    ),
                ),
            ),
            Part(
                name="mass",
                question=r"Find \(P(X = k)\) as a formula in \(k\), for \(k\) from 1 to {top}.",
                kind=Formula,
                points=2,
                truth="(2*k + less) / c",
                follows="(2*k + less) / constant",
                variables=lambda top: {"k": range(1, top + 1)},
                hint="The chance of a value is the height of the step there.",
                solution=r"Subtract two neighbouring values and simplify: \(F(k) - F(k - 1) = {answer}\).",
                mistakes=(
                    Mistake(
                        "(2*k + shift + 1) / c",
                        "That is the step at the next value. Subtract F(k − 1) from F(k).",
                    ),
                    Mistake(
                        "(2*k + shift) / c",
                        "Do not differentiate: the variable is discrete, so subtract.",
                    ),
                ),
            ),
            Part(
                name="mean",
                question="Find the mean length of a stay.",
                kind=Quantity,
                points=2,
                truth=lambda weighted, c: Fraction(weighted, c),
                follows="weighted / constant",
                hint="Weight each value by its own chance.",
                solution=r"The mean is \(\sum_{k=1}^{top} k \, P(X = k) = \frac{weighted}{c}\), which is {answer}.",
                mistakes=(
                    Mistake(lambda top: Fraction(top + 1, 2), "The values are not equally likely."),
                ),
            ),
        ),
    ),
    Problem(
        name="cartons-of-eggs",
        level=2,
        numbers={
            "eggs": (6, 10, 12, 15, 18),
            "p": [Fraction(n, 100) for n in range(3, 11)],
            "cartons": range(4, 10),
        },
        figures={
            "q": lambda p: 1 - p,
            "fewer": lambda eggs: eggs - 1,
            "others": lambda cartons: cartons - 2,
            "bad": lambda eggs, p: 1 - _binomial(eggs, p, 0) - _binomial(eggs, p, 1),
        },
        question="Each egg is cracked with chance {p:.}, all independently. A carton holds {eggs} eggs, and is sent back if at least two are cracked. A shop receives {cartons} cartons.",
        parts=(
            Part(
                name="bad",
                question="Find the probability that a given carton is sent back.",
                points=2,
                truth=lambda bad: bad,
                hint="A carton is kept if it has no cracked egg, or just one.",
                solution=r"The number of cracked eggs in a carton is binomial. By the complement, the chance is \(r = 1 - {q:.}^{eggs} - {eggs} \times {p:.} \times {q:.}^{fewer}\), which is {answer}.",
                mistakes=(
                    Mistake(lambda q, eggs: 1 - q**eggs, "That is at least one cracked egg."),
                    Mistake(
                        lambda eggs, p: _binomial(eggs, p, 2),
                        "That is exactly two. There may be more.",
                    ),
                ),
            ),
            Part(
                name="two",
                question="Find the probability that exactly two of the cartons are sent back.",
                points=2,
                truth=lambda cartons, bad: _binomial(cartons, bad, 2),
                follows="cartons * (cartons - 1) / 2 * bad^2 * (1 - bad)^others",
                hint="Now each carton is a trial.",
                solution=r"The cartons hold different eggs, so they are independent trials, each with chance \(r\). The answer is \(\binom{cartons}{2} r^2 (1 - r)^{others}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda bad, others: bad**2 * (1 - bad) ** others,
                        "That is one pattern. Any two of the cartons might be sent back.",
                    ),
                    Mistake(
                        lambda cartons, p: _binomial(cartons, p, 2),
                        "That uses the chance for one egg, not for one carton.",
                    ),
                ),
            ),
            Part(
                name="variance",
                question="Find the variance of the number of cartons sent back.",
                kind=Quantity,
                truth=lambda cartons, bad: cartons * bad * (1 - bad),
                follows="cartons * bad * (1 - bad)",
                hint="Which law does that number have?",
                solution=r"It is binomial, so its variance is \({cartons} \, r(1 - r)\), which is {answer}.",
                mistakes=(Mistake(lambda cartons, bad: cartons * bad, "That is the mean."),),
            ),
        ),
    ),
    Problem(
        name="topics-you-revised",
        level=2,
        numbers={"total": range(12, 21), "known": range(6, 15), "n": (4, 5, 6)},
        where=lambda total, known, n: total - known >= n and 2 * known >= total,
        figures={
            "unknown": lambda total, known: total - known,
            "needed": lambda n: n - 1,
            "p": lambda known, total: Fraction(known, total),
            "samples": lambda total, n: comb(total, n),
            "every": lambda known, n: comb(known, n),
            "all_but_one": lambda known, needed, unknown: comb(known, needed) * unknown,
        },
        question="A course has {total} topics, and you have revised {known} of them. The examiner picks {n} different topics at random. You pass if you have revised at least {needed} of those.",
        parts=(
            Part(
                name="passing",
                question="Find the probability that you pass.",
                points=3,
                truth=lambda every, all_but_one, samples: Fraction(every + all_but_one, samples),
                hint="No topic can be picked twice. Which counts let you pass?",
                solution=r"The number of revised topics picked is hypergeometric. Of the \(\binom{total}{n} = {samples}\) papers, \(\binom{known}{n} = {every}\) hold only revised topics, and \(\binom{known}{needed} \times {unknown} = {all_but_one}\) hold just one other. Adding and dividing gives {answer}.",
                mistakes=(
                    Mistake(
                        lambda n, p: _binomial(n, p, n) + _binomial(n, p, n - 1),
                        "That is the binomial law, which lets a topic be picked twice.",
                    ),
                    Mistake(
                        lambda all_but_one, samples: Fraction(all_but_one, samples),
                        "That is exactly {needed}. You also pass with all {n}.",
                    ),
                ),
            ),
            Part(
                name="perfect",
                question="Given that you pass, find the probability that you had revised every topic picked.",
                points=2,
                truth=lambda every, all_but_one: Fraction(every, every + all_but_one),
                follows="every / samples / passing",
                hint="Count only the papers with which you pass.",
                solution=r"Among the papers with which you pass, the share is \(\frac{every}{{every} + {all_but_one}}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda every, samples: Fraction(every, samples),
                        "Divide by the chance of passing.",
                    ),
                    Mistake(
                        lambda known, total, needed: Fraction(known - needed, total - needed),
                        "That is the chance given that the first {needed} topics were revised. You know less than that.",
                    ),
                ),
            ),
            Part(
                name="why",
                question="Which condition of the binomial law fails here, and which still hold?",
                kind=Written,
                hint="Go through the three conditions, taking each pick as a trial.",
                solution=r"The number of trials is fixed, and each pick, taken alone, is a revised topic with the same chance \({p}\). But the picks are not independent: each revised topic that is picked makes the next less likely.",
            ),
        ),
    ),
    Problem(
        name="rare-allergy-two-ways",
        level=2,
        in_core=False,
        numbers={"n": range(60, 201, 10), "p": [Fraction(n, 1000) for n in range(10, 41, 5)]},
        where=lambda n, p: Fraction(6, 5) <= n * p <= 4,
        figures={"q": lambda p: 1 - p, "fewer": lambda n: n - 1, "mean": lambda n, p: n * p},
        question="Each of the {n} guests at a dinner has a certain allergy with chance {p:.}, all independently.",
        parts=(
            Part(
                name="exact",
                question="Find the exact probability that at most one guest has it.",
                points=2,
                truth=lambda n, p: _binomial(n, p, 0) + _binomial(n, p, 1),
                hint="Add the chances of none and of exactly one.",
                solution=r"The count is binomial, so the chance is \({q:.}^{n} + {n} \times {p:.} \times {q:.}^{fewer}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda n, p: _binomial(n, p, 1), "That is exactly one. None counts too."
                    ),
                    Mistake(
                        lambda mean: exp(-mean) * (1 + mean),
                        "That is the Poisson approximation. The exact value is wanted here.",
                    ),
                ),
            ),
            Part(
                name="short",
                question="The cook prepares 3 special meals. Use the Poisson approximation to find the probability that more guests than that have the allergy.",
                points=2,
                truth=lambda mean: 1 - exp(-mean) * sum(mean**k / factorial(k) for k in range(4)),
                hint="Match the means, and use the complement.",
                solution=r"Take \(\lambda = {n} \times {p:.} = {mean:.}\). The chance of more than 3 is about \(1 - e^{-\lambda}(1 + \lambda + \lambda^2/2 + \lambda^3/6)\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda mean: 1 - exp(-mean) * (1 + mean + mean**2 / 2),
                        "With exactly 3 such guests, there are enough meals.",
                    ),
                    Mistake(
                        lambda mean: exp(-mean) * sum(mean**k / factorial(k) for k in range(4)),
                        "That is the chance that there are enough meals.",
                    ),
                ),
            ),
            Part(
                name="doubt",
                question="Which change would make the Poisson approximation least trustworthy?",
                kind=Choice,
                options=(
                    "There are ten times as many guests, and the allergy is ten times as rare.",
                    "The guests come in large families, and the allergy runs in families.",
                    "The allergy is half as common.",
                ),
                correct="b",
                hint="The approximation needs many trials, a small chance, and one thing more.",
                solution="The answer is {answer}. The trials are then dependent, so the cases come in clusters and the variance is above the mean.",
                mistakes=(
                    Mistake("a", "More trials with a smaller chance improve the approximation."),
                    Mistake("c", "A smaller chance does the approximation no harm."),
                ),
            ),
        ),
    ),
    Problem(
        name="quiet-days-at-the-lifeboat",
        level=2,
        in_core=False,
        numbers={
            "quiet": [Fraction(n, 100) for n in range(25, 76)],
            "days": (2, 3, 4),
            "k": (2, 3, 4),
        },
        figures={
            "rate": lambda quiet: -log(quiet),
            "mean": lambda rate, days: rate * days,
            "ways": lambda k: factorial(k),
        },
        question="Calls to a lifeboat station come one at a time, independently, at a steady rate. On {quiet:%} of days there is no call.",
        parts=(
            Part(
                name="rate",
                question="Find the mean number of calls in a day.",
                kind=Quantity,
                points=2,
                truth=lambda rate: rate,
                hint="Write the chance of no call in terms of the mean.",
                solution=r"A day's count is Poisson, so \(e^{-\lambda} = {quiet:.}\). Hence \(\lambda = -\ln {quiet:.}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda quiet: 1 - quiet,
                        "That is the chance of at least one call. Some days have several.",
                    ),
                    Mistake(
                        lambda quiet: -log(1 - quiet),
                        "The share given is that of days with no call.",
                    ),
                ),
            ),
            Part(
                name="several",
                question="Find the probability of exactly {k} calls in {days} days.",
                points=2,
                truth=lambda mean, k, ways: exp(-mean) * mean**k / ways,
                follows="exp(-rate * days) * (rate * days)^k / ways",
                hint="What is the mean number of calls in {days} days?",
                solution=r"This count is Poisson with mean \(\mu = {days} \lambda \approx {mean:.}\). So the chance is \(e^{-\mu} \mu^{k} / {k}!\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda rate, k, ways: exp(-rate) * rate**k / ways,
                        "That is for one day. Scale the mean to {days} days.",
                    ),
                    Mistake(
                        lambda mean, k: exp(-mean) * mean**k, "You left out the factorial of {k}."
                    ),
                ),
            ),
            Part(
                name="week",
                question="Find the probability that exactly {k} of the next 7 days have no call.",
                points=2,
                truth=lambda quiet, k: _binomial(7, quiet, k),
                hint="You are now counting days, and not calls.",
                solution=r"The 7 days are independent trials, so this count is binomial. The chance is \(\binom{7}{k} \times {quiet:.}^{k} \times (1 - {quiet:.})^{7 - {k}}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda quiet, k, ways: exp(-7 * quiet) * (7 * quiet) ** k / ways,
                        "There are only 7 trials, and a quiet day is not rare, so this count is not Poisson.",
                    ),
                    Mistake(
                        lambda quiet, k: _binomial(7, 1 - quiet, k),
                        "You swapped the chances of success and failure.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="prove-the-binomial-mean",
        level=3,
        question=r"Let \(X \sim B(n, p)\), with \(n \ge 1\) and \(0 < p < 1\), and put \(q = 1 - p\).",
        parts=(
            Part(
                name="proof",
                question=r"Prove from the mass function that \(E[X] = np\). Put the true lines in order, and leave out the false ones.",
                kind=Steps,
                points=3,
                lines={
                    "a": r"By the definition of the mean, \(E[X] = \sum_{k=1}^n k \binom nk p^k q^{n-k}\).",
                    "b": r"Writing out the factorials shows that \(k \binom nk = n \binom{n-1}{k-1}\).",
                    "c": r"Substituting in the sum, with \(j = k - 1\), gives \(E[X] = np \sum_{j=0}^{n-1} \binom{n-1}{j} p^j q^{n-1-j}\).",
                    "d": r"By the binomial theorem, this equals \(np \, (p + q)^{n-1}\), which is \(np\).",
                    "e": r"Writing out the factorials shows that \(k \binom nk = n \binom{n}{k-1}\).",
                    "f": r"By the definition of the mean, \(E[X] = \sum_{k=1}^n k \, p^k q^{n-k}\).",
                },
                needs={"a": "", "b": "", "c": "ab", "d": "c"},
                hint="Absorb the factor k into the binomial coefficient, and look for a sum that you know.",
                solution=r"One right order is {answer}. Once \(np\) is taken out, what remains is the total of the chances of \(B(n - 1, p)\).",
                mistakes=(
                    Mistake("e", "Try it with n = 3 and k = 2."),
                    Mistake("f", "That weights each value by the chance of only one pattern."),
                ),
            ),
            Part(
                name="ratio",
                question=r"Find \(P(X = k + 1) / P(X = k)\) in terms of \(n\), \(k\) and \(p\), for \(0 \le k < n\).",
                kind=Formula,
                points=2,
                truth="(n - k)*p / ((k + 1)*(1 - p))",
                variables={"n": range(2, 15), "k": range(14), "p": (0, 1)},
                domain=lambda n, k: k < n,
                hint="Write both chances with factorials, and cancel.",
                solution=r"The binomial coefficients are in the ratio \((n - k)/(k + 1)\), and one failure becomes a success. So the ratio is {answer}.",
                mistakes=(
                    Mistake("p / (1 - p)", "The number of patterns changes too."),
                    Mistake("(n - k)*p / (k + 1)", "There is also one failure fewer."),
                ),
            ),
            Part(
                name="mode",
                question=r"Deduce the likeliest value of \(X\), when \((n + 1)p\) is not a whole number.",
                kind=Written,
                points=2,
                hint="The chances rise for as long as the ratio is above 1.",
                solution=r"The ratio is above 1 exactly when \((n - k)p > (k + 1)(1 - p)\), that is, when \(k + 1 < (n + 1)p\). So the chances rise up to the whole part of \((n + 1)p\), and fall after it. That whole part is the likeliest value.",
            ),
        ),
    ),
    Problem(
        name="highest-ticket-drawn",
        level=3,
        in_core=False,
        numbers={"total": range(10, 31), "n": (3, 4, 5), "top": range(7, 28)},
        where=lambda total, top: total <= 2 * top and top < total,
        figures={"fewer": lambda n: n - 1, "samples": lambda total, n: comb(total, n)},
        question=r"A box holds tickets numbered from 1 to {total}. You draw {n} at random, without replacement. Let \(M\) be the highest number drawn.",
        parts=(
            Part(
                name="below",
                question=r"Find \(P(M \le {top})\).",
                points=2,
                truth=lambda top, n, samples: Fraction(comb(top, n), samples),
                hint="What does this event say about all the tickets drawn?",
                solution=r"Every ticket drawn must be among the first {top}. So the chance is \(\binom{top}{n} / \binom{total}{n}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda top, total, n: Fraction(top, total) ** n,
                        "That puts each ticket back.",
                    ),
                    Mistake(
                        lambda top, total: Fraction(top, total),
                        "That is for one ticket. All {n} must be small enough.",
                    ),
                ),
            ),
            Part(
                name="mass",
                question=r"Find \(P(M = k)\) as a formula in \(k\), for \(k\) from {n} to {total}.",
                kind=Formula,
                points=3,
                truth="C(k - 1, fewer) / samples",
                variables=lambda n, total: {"k": range(n, total + 1)},
                hint="One ticket is k itself. Where must the others lie?",
                solution=r"One ticket is \(k\), and the other {fewer} are among the \(k - 1\) below it. There are {samples} samples in all, so the chance is {answer}.",
                mistakes=(
                    Mistake(
                        "C(k, n) / samples",
                        "That is the distribution function, not the mass function.",
                    ),
                    Mistake("(k^n - (k - 1)^n) / total^n", "That puts each ticket back."),
                ),
            ),
            Part(
                name="mean",
                question=r"Find \(E[M]\). You may use the identity \(\sum_{k=r}^N \binom kr = \binom{N+1}{r+1}\).",
                kind=Quantity,
                points=3,
                truth=lambda total, n: Fraction(n * (total + 1), n + 1),
                hint=r"First show that \(k \binom{k-1}{r-1} = r \binom kr\).",
                solution=r"Since \(k \binom{k-1}{fewer} = {n} \binom{k}{n}\), the identity gives \(E[M] = {n} \binom{{total} + 1}{{n} + 1} / \binom{total}{n} = \frac{{n} \times ({total} + 1)}{{n} + 1}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda total: Fraction(total + 1, 2),
                        "That is the mean of one ticket, not of the highest.",
                    ),
                    Mistake(
                        lambda total, n: total - sum(Fraction(k, total) ** n for k in range(total)),
                        "That puts each ticket back.",
                    ),
                ),
            ),
        ),
    ),
)
