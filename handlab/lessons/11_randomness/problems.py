"""Testing a claim, with fresh numbers."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil, comb, floor, perm, sqrt

from handlab.course import Choice, Count, Formula, Mistake, Part, Problem, Quantity, Steps, Written

_BY_OBSERVED = "You divide by the observed count. Divide by the expected one."
_NO_SQUARE = "You took the size of each gap. χ² takes its square."
_BY_TOTAL = "You divide once, by the total. Divide each class by its own expected count."
_ONLY_BETTER = "That leaves out the score that you observed."
_LARGE_REJECTS = "Compare again. We reject when χ² is at least the critical value, and only then."


def _percents(*values: int) -> list[Fraction]:
    return [Fraction(value, 100) for value in values]


def _chi_square(seen: Sequence[Fraction | int], due: Sequence[Fraction | int]) -> Fraction:
    return sum((Fraction(o - e) ** 2 / e for o, e in zip(seen, due, strict=True)), Fraction(0))


def _at_most_one(n: int, p: Fraction) -> Fraction:
    return (1 - p) ** n + n * p * (1 - p) ** (n - 1)


def _hands_with(red: int, black: int, hits: int) -> int:
    """The ways to pick as many cards as there are red ones, with so many of them red."""
    return comb(red, hits) * comb(black, red - hits)


PROBLEMS = (
    Problem(
        name="groups-with-a-repeat",
        kind=Quantity,
        numbers={"size": (3, 4, 6), "groups": range(100, 901, 25)},
        figures={
            "length": lambda size, groups: size * groups,
            "ways": lambda size: perm(10, size),
            "every": lambda size: 10**size,
            "repeat": lambda ways, every: 1 - Fraction(ways, every),
        },
        question="You cut {length} digits into groups of {size}. If the digits are independent, and each is equally likely to be any of 0 to 9, what is the expected count of groups in which some digit comes more than once?",
        truth=lambda groups, repeat: groups * repeat,
        hint="Count the groups in which all the digits differ, and take the complement.",
        solution=r"Of the {every} possible groups, {ways} have no repeat, so a repeat has chance \(1 - \frac{ways}{every} = {repeat:.}\). There are {groups} groups, and the expected count is \({groups} \times {repeat:.} = {answer}\).",
        mistakes=(
            Mistake(
                lambda length, repeat: length * repeat,
                "You counted {length} groups. A group takes {size} digits.",
            ),
            Mistake(
                lambda groups, repeat: groups * (1 - repeat),
                "That is the expected count of groups with no repeat.",
            ),
            Mistake(
                lambda repeat: repeat,
                "That is the chance for one group. How many groups are there?",
            ),
            Mistake(
                lambda groups, size: groups * Fraction(comb(size, 2), 10),
                "You added the chances for each two places. A group can hold several repeats, and counts only once.",
            ),
        ),
    ),
    Problem(
        name="seed-packet-claim",
        kind=Quantity,
        numbers={"sown": (100, 200, 300), "claim": _percents(60, 70, 75, 80), "gap": range(4, 19)},
        figures={
            "due": lambda sown, claim: sown * claim,
            "rest": lambda sown, due: sown - due,
            "sprouted": lambda due, gap: due - gap,
        },
        question="A packet claims that each seed sprouts with chance {claim:%}, independently of the others. You sow {sown}, and {sprouted} sprout. What is χ² for the claim?",
        truth=lambda gap, due, rest: gap**2 / due + gap**2 / rest,
        hint="There are two classes: the seeds that sprout, and those that do not.",
        solution=r"The claim expects {due} to sprout and {rest} not to, and both gaps are {gap}. So \(\chi^2 = \frac{{gap}^2}{due} + \frac{{gap}^2}{rest} = {answer}\).",
        mistakes=(
            Mistake(
                lambda gap, due: gap**2 / due,
                "The seeds that did not sprout are a class too. Add their part.",
            ),
            Mistake(lambda gap, due, rest: gap / due + gap / rest, _NO_SQUARE),
            Mistake(lambda gap, sown: Fraction(2 * gap**2, sown), _BY_TOTAL),
            Mistake(
                lambda gap, due, rest: gap**2 / (due - gap) + gap**2 / (rest + gap), _BY_OBSERVED
            ),
        ),
    ),
    Problem(
        name="useless-remedies",
        numbers={"remedies": range(6, 31), "level": _percents(1, 2, 5)},
        where=lambda remedies, level: remedies * level < 1,
        figures={"quiet": lambda level: 1 - level},
        question="A laboratory tries {remedies} remedies in independent experiments. None has any effect, and each experiment raises a false alarm with chance {level:%}, its level. What is the probability that at least one remedy seems to work?",
        truth=lambda remedies, quiet: 1 - quiet**remedies,
        hint="Start from the chance that no experiment raises an alarm.",
        solution=r"The experiments are independent, so no alarm is raised with chance \({quiet:.}^{remedies}\). The complement is \(1 - {quiet:.}^{remedies} = {answer}\).",
        mistakes=(
            Mistake(
                lambda level: level, "That is the chance for one experiment, not for {remedies}."
            ),
            Mistake(
                lambda remedies, quiet: quiet**remedies,
                "That is the chance of no false alarm at all.",
            ),
            Mistake(
                lambda remedies, level: remedies * level,
                "That is the expected number of false alarms. Several can come together, so their chances do not add.",
            ),
            Mistake(
                lambda remedies, level, quiet: remedies * level * quiet ** (remedies - 1),
                "That is the chance of exactly one false alarm. Two or more count as well.",
            ),
        ),
    ),
    Problem(
        name="guessing-the-quiz",
        in_core=False,
        numbers={"asked": range(7, 23), "wrong": range(1, 7)},
        where=lambda asked, wrong: 3 * wrong <= asked and 2000 * comb(asked, wrong) > 2**asked,
        figures={
            "right": lambda asked, wrong: asked - wrong,
            "lists": lambda asked: 2**asked,
            "exactly": lambda asked, wrong: comb(asked, wrong),
            "better": lambda asked, wrong: sum(comb(asked, errors) for errors in range(wrong)),
        },
        question="A student gets {right} of {asked} true-or-false questions right. The null hypothesis is that every answer was a separate toss of a fair coin. What is the p-value: the chance of a score at least this high?",
        truth=lambda exactly, better, lists: Fraction(exactly + better, lists),
        hint="All the lists of answers are equally likely. Count those with no error, with one, and so on.",
        solution=r"There are \(2^{asked}\) equally likely lists of answers. Of these, \(\binom{asked}{wrong} = {exactly}\) have this score. The number with a higher one is {better}. So the p-value is \(\frac{{exactly} + {better}}{lists} = {answer}\).",
        mistakes=(
            Mistake(
                lambda exactly, lists: Fraction(exactly, lists),
                "That is the chance of exactly {right}. A p-value takes in the better scores too.",
            ),
            Mistake(lambda better, lists: Fraction(better, lists), _ONLY_BETTER),
            Mistake(
                lambda exactly, better, lists: Fraction(2 * (exactly + better), lists),
                "That counts very bad scores as well as very good ones.",
            ),
        ),
    ),
    Problem(
        name="ways-to-the-campus",
        level=2,
        in_core=False,
        numbers={"size": range(120, 401, 20), "extra": range(3, 19), "shift": (-7, -4, 2, 5)},
        figures={
            "due": lambda size: [size * share // 100 for share in (40, 30, 20, 10)],
            "seen": lambda due, extra, shift: [
                due[0] - extra,
                due[1] + shift,
                due[2] + extra - 2,
                due[3] + 2 - shift,
            ],
            "misfit": lambda seen, due: _chi_square(seen, due),
        },
        question="A university's plan assumes that 40% of its students come by bus, 30% on foot, 20% by bicycle and 10% by car. Among {size} students picked independently at random, the counts are {seen[0]}, {seen[1]}, {seen[2]} and {seen[3]}, in that order.",
        parts=(
            Part(
                name="statistic",
                question="Compute the statistic for a test of the plan's shares.",
                kind=Quantity,
                points=3,
                truth=lambda misfit: misfit,
                hint="Turn the shares into expected counts, and compare class by class.",
                solution=r"The expected counts are {due[0]}, {due[1]}, {due[2]} and {due[3]}, all at least 5. So \(\chi^2 = \frac{({seen[0]} - {due[0]})^2}{due[0]} + \frac{({seen[1]} - {due[1]})^2}{due[1]} + \frac{({seen[2]} - {due[2]})^2}{due[2]} + \frac{({seen[3]} - {due[3]})^2}{due[3]} = {answer}\).",
                mistakes=(
                    Mistake(lambda seen, due: _chi_square(due, seen), _BY_OBSERVED),
                    Mistake(
                        lambda misfit, size: misfit * 100 / size,
                        "You worked with percentages. χ² needs counts.",
                    ),
                    Mistake(
                        lambda seen, size: _chi_square(seen, [size // 4] * 4),
                        "The classes are not equally likely. Each has its own expected count.",
                    ),
                ),
            ),
            Part(
                name="verdict",
                question="At the 5% level, the critical values for 3 and 4 degrees of freedom are 7.81 and 9.49. What do you conclude?",
                kind=Choice,
                options=(
                    "With 3 degrees of freedom, reject the plan's shares.",
                    "With 3 degrees of freedom, do not reject them.",
                    "With 4 degrees of freedom, reject the plan's shares.",
                    "With 4 degrees of freedom, do not reject them.",
                ),
                correct=lambda misfit: "a" if misfit >= 7.81 else "b",
                hint="How many of the counts are free, once their total is known?",
                solution=r"Four classes have \(4 - 1 = 3\) degrees of freedom. We reject if \(\chi^2 \ge 7.81\), and here \(\chi^2 = {misfit:.}\). So the answer is {answer}.",
                mistakes=(
                    *(Mistake(letter, _LARGE_REJECTS) for letter in "ab"),
                    *(
                        Mistake(
                            letter,
                            "The total fixes the last count, so one degree of freedom is lost.",
                        )
                        for letter in "cd"
                    ),
                ),
            ),
            Part(
                name="sampling",
                question="Suppose that the students had all been asked at one bus stop. What would a rejection then show?",
                kind=Written,
                hint="Would the chance of meeting a bus passenger there be the plan's share, even if the plan were right?",
                solution="Nothing about the plan. The null hypothesis also says that each student asked is an independent random pick from the whole university. At a bus stop that is false, so the test could reject although the shares were right.",
            ),
        ),
    ),
    Problem(
        name="poker-test-in-threes",
        level=2,
        in_core=False,
        numbers={"groups": range(100, 491, 10), "excess": range(5, 27), "triples": (0, 1, 2)},
        where=lambda groups, excess: 4 <= groups / excess**2 * 10 <= 60,
        figures={
            "different": lambda groups, excess: round(0.72 * groups) + excess,
            "pairs": lambda groups, different, triples: groups - different - triples,
            "repeats": lambda groups, different: groups - different,
            "due": lambda groups: [groups * share for share in _percents(72, 28, 27, 1)],
            "misfit": lambda different, repeats, due: _chi_square([different, repeats], due[:2]),
        },
        question="A lottery machine prints {groups} groups of three digits. Groups with three different digits: {different}. With exactly two alike: {pairs}. With all three alike: {triples}. The null hypothesis is that the digits are independent, and equally likely to be any of 0 to 9.",
        parts=(
            Part(
                name="expected",
                question="Find the expected count of groups with exactly two digits alike.",
                kind=Quantity,
                truth=lambda due: due[2],
                hint="Choose the repeated digit, the other digit, and the place of the other digit.",
                solution=r"Of the 1,000 groups, \(10 \times 9 \times 3 = 270\) have exactly two digits alike. The expected count is \({groups} \times 0.27 = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda due: due[2] / 3, "The odd digit can stand in any of three places."
                    ),
                    Mistake(
                        lambda due: due[1], "That includes the groups with all three digits alike."
                    ),
                ),
            ),
            Part(
                name="statistic",
                question="Compute χ², after merging any class that is too small with the next rarest.",
                kind=Quantity,
                points=3,
                truth=lambda misfit: misfit,
                follows="(repeats - expected - groups/100)^2 * (1/(expected + groups/100) + 1/(groups - expected - groups/100))",
                hint="Every expected count should be at least 5.",
                solution=r"Three alike has chance 0.01, and its expected count {due[3]:.} is below 5. Merge it with the pairs: {repeats} observed, and {due[1]:.} expected. Then \(\chi^2 = \frac{({different} - {due[0]:.})^2}{due[0]:.} + \frac{({repeats} - {due[1]:.})^2}{due[1]:.} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda different, pairs, triples, due: _chi_square(
                            [different, pairs, triples], [due[0], *due[2:]]
                        ),
                        "You kept three classes, and one of them expects fewer than 5.",
                    ),
                    Mistake(
                        lambda different, repeats, due: _chi_square(due[:2], [different, repeats]),
                        _BY_OBSERVED,
                    ),
                ),
            ),
            Part(
                name="verdict",
                question="At the 5% level, the critical values for 1 and 2 degrees of freedom are 3.84 and 5.99. What do you conclude?",
                kind=Choice,
                options=(
                    "With 1 degree of freedom, reject the null hypothesis.",
                    "With 1 degree of freedom, do not reject it.",
                    "With 2 degrees of freedom, reject the null hypothesis.",
                    "With 2 degrees of freedom, do not reject it.",
                ),
                correct=lambda misfit: "a" if misfit >= 3.84 else "b",
                hint="Count the classes that you really used.",
                solution=r"Two classes remain, so there is 1 degree of freedom. We reject if \(\chi^2 \ge 3.84\), and here \(\chi^2 = {misfit:.}\). So the answer is {answer}.",
                mistakes=(
                    *(Mistake(letter, _LARGE_REJECTS) for letter in "ab"),
                    *(
                        Mistake(letter, "Count the classes after merging, and take one away.")
                        for letter in "cd"
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="returning-a-delivery",
        level=2,
        in_core=False,
        numbers={
            "tested": range(10, 31),
            "good": _percents(1, 2, 3),
            "bad": _percents(10, 12, 15, 20),
        },
        where=lambda tested, good: tested * good <= Fraction(3, 5),
        figures={
            "good_rest": lambda good: 1 - good,
            "bad_rest": lambda bad: 1 - bad,
            "others": lambda tested: tested - 1,
        },
        question="A supplier claims that each of its fuses is faulty with chance {good:%}. That is the null hypothesis. A buyer tests {tested} fuses, and rejects the claim if at least 2 are faulty. Fuses are faulty independently of each other.",
        parts=(
            Part(
                name="alarm",
                question="Find the probability of a type I error, if the claim is true.",
                points=2,
                truth=lambda tested, good: 1 - _at_most_one(tested, good),
                hint="The claim survives if no fuse is faulty, or exactly one is.",
                solution=r"A type I error rejects a true claim. Take away the chances of no faulty fuse and of exactly one: \(1 - {good_rest:.}^{tested} - {tested} \times {good:.} \times {good_rest:.}^{others} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda tested, good: 1 - (1 - good) ** tested,
                        "One faulty fuse is not enough to reject the claim.",
                    ),
                    Mistake(
                        lambda tested, good: _at_most_one(tested, good),
                        "That is the chance that the claim is not rejected.",
                    ),
                    Mistake(
                        lambda tested, good: comb(tested, 2) * good**2 * (1 - good) ** (tested - 2),
                        "Three or more faulty fuses reject the claim too.",
                    ),
                ),
            ),
            Part(
                name="miss",
                question="In truth each fuse is faulty with chance {bad:%}. Find the probability of a type II error.",
                points=2,
                truth=lambda tested, bad: _at_most_one(tested, bad),
                hint="The rule stays the same. Which results now lead to the wrong decision?",
                solution=r"A type II error keeps a false claim, which takes at most one faulty fuse: \({bad_rest:.}^{tested} + {tested} \times {bad:.} \times {bad_rest:.}^{others} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda tested, bad: 1 - _at_most_one(tested, bad),
                        "That is the power: the chance of catching the false claim.",
                    ),
                    Mistake(
                        lambda alarm: 1 - alarm,
                        "The two errors are not complements. They are computed under different hypotheses.",
                    ),
                    Mistake(
                        lambda tested, bad: (1 - bad) ** tested,
                        "The claim also survives exactly one faulty fuse.",
                    ),
                ),
            ),
            Part(
                name="trade",
                question="The buyer now rejects the claim at the first faulty fuse. What happens to the two probabilities, and why?",
                kind=Written,
                hint="Has the rejection region grown or shrunk?",
                solution="The rejection region grows, so rejection is likelier under either hypothesis. A type I error becomes more likely, and a type II error less likely.",
            ),
        ),
    ),
    Problem(
        name="sensing-the-red-cards",
        level=2,
        in_core=False,
        numbers={"red": range(4, 10), "black": range(5, 15), "misses": (1, 2)},
        where=lambda red, black, misses: (
            red <= black and red >= 3 * misses and comb(red + black, red) <= 50_000
        ),
        figures={
            "cards": lambda red, black: red + black,
            "hits": lambda red, misses: red - misses,
            "exactly": lambda red, black, hits: _hands_with(red, black, hits),
            "better": lambda red, black, hits: sum(
                _hands_with(red, black, more) for more in range(hits + 1, red + 1)
            ),
            "tail": lambda exactly, better, cards, red: Fraction(
                exactly + better, comb(cards, red)
            ),
        },
        question="A performer claims to sense colours. You shuffle {red} red cards with {black} black ones, and lay them face down. She picks {red} different cards, and {hits} of them are red. The null hypothesis is that she picks at random.",
        parts=(
            Part(
                name="picks",
                question="How many sets of cards could she have picked?",
                kind=Count,
                truth=lambda cards, red: comb(cards, red),
                hint="The order of her picks does not matter.",
                solution=r"She picks {red} cards of {cards}, in \(\binom{cards}{red} = {answer}\) ways.",
                mistakes=(
                    Mistake(
                        lambda cards, red: perm(cards, red),
                        "That counts each set once for each of its orders.",
                    ),
                    Mistake(lambda cards: 2**cards, "That counts the sets of every size."),
                ),
            ),
            Part(
                name="pvalue",
                question="Find the p-value, against the alternative that she does better than chance.",
                points=3,
                truth=lambda tail: tail,
                follows="(exactly + better) / picks",
                hint="Count the sets with at least as many red cards as hers.",
                solution=r"There are \(\binom{red}{hits} \binom{black}{misses} = {exactly}\) sets with exactly {hits} red cards. The number with more is {better}. So the p-value is \(({exactly} + {better}) / \binom{cards}{red} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda exactly, picks: exactly / picks,
                        "That is the chance of exactly {hits}. A p-value takes in the better scores too.",
                    ),
                    Mistake(lambda better, picks: better / picks, _ONLY_BETTER),
                    Mistake(
                        lambda red, black, hits, cards: Fraction(
                            sum(
                                comb(red, k) * red**k * black ** (red - k)
                                for k in range(hits, red + 1)
                            ),
                            cards**red,
                        ),
                        "That puts each card back. She picks different cards.",
                    ),
                ),
            ),
            Part(
                name="verdict",
                question="What do you conclude at the 5% level?",
                kind=Choice,
                options=(
                    "Reject the null hypothesis: random picks seldom do so well.",
                    "Do not reject it: random picks do so well often enough.",
                    "The p-value is the probability that she picked at random.",
                    "It is proved that she senses nothing.",
                ),
                correct=lambda tail: "a" if tail <= Fraction(1, 20) else "b",
                hint="Compare the p-value with the level.",
                solution="We reject when the p-value is at most 5%, and here it is {tail:%}. So the answer is {answer}.",
                mistakes=(
                    *(
                        Mistake(
                            letter, "Compare again. It is a small p-value that leads to rejection."
                        )
                        for letter in "ab"
                    ),
                    Mistake("c", "The p-value is computed by assuming that she picked at random."),
                    Mistake("d", "No test proves its null hypothesis."),
                ),
            ),
        ),
    ),
    Problem(
        name="how-many-to-show-a-bias",
        level=3,
        in_core=False,
        numbers={
            "claim": _percents(*range(20, 61, 5)),
            "bias": [Fraction(n, 1000) for n in range(15, 61, 5)],
        },
        where=lambda claim, bias: (
            (Fraction(384, 100) * claim * (1 - claim) / bias**2).denominator > 1
        ),
        figures={
            "rest": lambda claim: 1 - claim,
            "share": lambda claim, bias: claim + bias,
            "product": lambda claim, rest: claim * rest,
            "least": lambda product, bias: Fraction(384, 100) * product / bias**2,
        },
        question=r"A shop claims that each customer pays in cash with chance {claim:%}, independently of the others. You watch \(n\) customers, and \(x\) of them pay in cash. At the 5% level, the critical value of χ² for two classes is 3.84.",
        parts=(
            Part(
                name="general",
                question=r"Give χ² as a formula in \(n\) and \(x\).",
                kind=Formula,
                points=2,
                truth="(x - claim*n)^2 / (product*n)",
                variables={"n": range(40, 100), "x": range(5, 40)},
                hint="The two classes have gaps of the same size.",
                solution=r"With \(p = {claim:.}\), both gaps have the size \(|x - np|\). So \(\chi^2 = (x - np)^2 \left(\frac{1}{np} + \frac{1}{n(1 - p)}\right) = \frac{(x - np)^2}{np(1 - p)}\), which is \({answer}\).",
                mistakes=(
                    Mistake(
                        "(x - claim*n)^2 / (claim*n)",
                        "The customers who do not pay in cash are a class too.",
                    ),
                    Mistake(
                        "(x/n - claim)^2 / product", "You worked with shares. χ² needs counts."
                    ),
                ),
            ),
            Part(
                name="needed",
                question=r"Suppose that the share \(x/n\) stays at {share:%} as \(n\) grows. From which whole \(n\) on is the claim rejected? Ignore that \(x\) must be whole.",
                kind=Count,
                points=2,
                truth=lambda least: ceil(least),
                hint=r"Put the share into your formula. χ² is then a multiple of \(n\).",
                solution=r"The gap is \({bias:.}\,n\), so \(\chi^2 = {bias:.}^2\,n / {product:.}\). This reaches 3.84 when \(n \ge 3.84 \times {product:.} / {bias:.}^2\), so from \(n = {answer}\) on.",
                mistakes=(
                    Mistake(
                        lambda least: floor(least),
                        "At that size χ² is still just too small. Round up.",
                    ),
                    Mistake(
                        lambda least, rest: ceil(least / rest),
                        "The customers who do not pay in cash are a class too.",
                    ),
                    Mistake(
                        lambda least: ceil(least / sqrt(3.84)),
                        "You used the square root of the critical value, and kept the square of the gap.",
                    ),
                ),
            ),
            Part(
                name="meaning",
                question="Why does a tiny p-value not show that a claim is far from the truth?",
                kind=Written,
                hint="Keep the share fixed, and let the sample grow.",
                solution="For a fixed share, χ² grows in proportion to the sample. So any gap, however small, gives a tiny p-value in a large enough sample. The p-value measures the evidence for a gap, and not its size.",
            ),
        ),
    ),
    Problem(
        name="false-discoveries",
        level=3,
        in_core=False,
        numbers={
            "real": _percents(2, 4, 8, 10, 15, 20, 25),
            "power": _percents(40, 50, 60, 70, 80, 90),
            "level": _percents(1, 2, 5),
        },
        figures={"idle": lambda real: 1 - real},
        question="A laboratory tests many compounds, of which {real:%} really work. The null hypothesis is that a compound does nothing. If that is true, the test rejects it with chance {level:%}. If the compound works, the test rejects it with chance {power:%}. One compound is picked at random and tested.",
        parts=(
            Part(
                name="rejected",
                question="Find the probability that the null hypothesis is rejected.",
                truth=lambda real, power, idle, level: real * power + idle * level,
                hint="Split by whether the compound works.",
                solution=r"By the law of total probability, it is \({real:.} \times {power:.} + {idle:.} \times {level:.} = {answer}\).",
                mistakes=(
                    Mistake(lambda real, power: real * power, "False alarms are rejections too."),
                    Mistake(
                        lambda power, level: power + level,
                        "Weight each chance by the share of the compounds that it applies to.",
                    ),
                ),
            ),
            Part(
                name="useless",
                question="Given that it is rejected, find the probability that the compound does nothing.",
                points=2,
                truth=lambda idle, level, rejected: idle * level / rejected,
                follows="idle * level / rejected",
                hint="Which share of all the rejections are false alarms?",
                solution=r"By Bayes' rule, it is \(\frac{{idle:.} \times {level:.}}{{real:.} \times {power:.} + {idle:.} \times {level:.}} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda level: level,
                        "That is the chance of a rejection given that the compound does nothing. You need the reverse.",
                    ),
                    Mistake(
                        lambda idle, level: idle * level, "Divide by the chance of a rejection."
                    ),
                    Mistake(
                        lambda real, power, rejected: real * power / rejected,
                        "That is the chance that the compound works.",
                    ),
                ),
            ),
            Part(
                name="general",
                question=r"Give that conditional probability as a formula in \(r\), if a share \(r\) of the compounds really work.",
                kind=Formula,
                points=2,
                truth="level*(1 - r) / (level*(1 - r) + power*r)",
                variables={"r": (0, 1)},
                hint="Repeat both steps with a letter in place of the share.",
                solution=r"False alarms have chance \({level:.}\,(1 - r)\), and true discoveries \({power:.}\,r\). The share of false alarms is \({answer}\). It tends to 1 as \(r\) tends to 0, whatever the level.",
                mistakes=(
                    Mistake(
                        "power*r / (level*(1 - r) + power*r)",
                        "That is the chance that the compound works.",
                    ),
                    Mistake("level*(1 - r)", "Divide by the chance of a rejection."),
                ),
            ),
        ),
    ),
    Problem(
        name="chi-square-without-gaps",
        level=3,
        question=r"Each of \(n\) observations falls into exactly one of \(k\) classes. The observed counts are \(O_i\), and the expected counts are \(E_i = n p_i\), where the \(p_i\) are positive and add up to 1.",
        parts=(
            Part(
                name="proof",
                question=r"Prove that \(\chi^2 = \sum_i O_i^2 / E_i - n\). Put the lines in order, and leave out any that are false.",
                kind=Steps,
                points=3,
                lines={
                    "a": r"For each class, \((O_i - E_i)^2 / E_i = O_i^2 / E_i - 2 O_i + E_i\).",
                    "b": r"Adding over the classes gives \(\chi^2 = \sum_i O_i^2 / E_i - 2 \sum_i O_i + \sum_i E_i\).",
                    "c": r"Each observation is in exactly one class, so \(\sum_i O_i = n\).",
                    "d": r"The probabilities add up to 1, so \(\sum_i E_i = n\).",
                    "e": r"With these totals, \(\chi^2 = \sum_i O_i^2 / E_i - 2n + n = \sum_i O_i^2 / E_i - n\).",
                    "f": r"For each class, \((O_i - E_i)^2 = O_i^2 - E_i^2\).",
                    "g": r"Under the null hypothesis, \(O_i = E_i\) for each class.",
                },
                needs={"a": "", "b": "a", "c": "", "d": "", "e": "bcd"},
                hint="Expand the square, and then find the total of each kind of count.",
                solution=r"Expand each square, add, and use \(\sum_i O_i = \sum_i E_i = n\). One right order is {answer}.",
                mistakes=(
                    Mistake("f", "The square of a difference has a middle term."),
                    Mistake(
                        "g",
                        "The counts agree only on average. Chance makes gaps even when the null hypothesis is true.",
                    ),
                ),
            ),
            Part(
                name="largest",
                question=r"If the classes are equally likely, what is the largest value that χ² can take? Give a formula in \(n\) and \(k\).",
                kind=Formula,
                points=2,
                truth="n*(k - 1)",
                variables={"n": range(10, 60), "k": range(2, 10)},
                hint="Which counts, with a fixed total, have the largest sum of squares?",
                solution=r"Here \(\chi^2 = \frac kn \sum_i O_i^2 - n\). Since \(O_i \le n\), we have \(\sum_i O_i^2 \le n \sum_i O_i = n^2\), with equality when all the observations fall into one class. So the largest value is \({answer}\).",
                mistakes=(
                    Mistake("n*k", r"You forgot to take \(n\) away."),
                    Mistake("n*(k - 1)^2/k", "The empty classes add their parts too."),
                    Mistake("k - 1", "That is the average of χ² under the null hypothesis."),
                ),
            ),
        ),
    ),
)
