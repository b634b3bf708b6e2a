"""Events and independence, with fresh numbers."""

from fractions import Fraction
from math import comb

from handlab.course import Choice, Formula, Mistake, Part, Problem, Steps, Written


def _hundredths(low: int, high: int, step: int = 5) -> list[Fraction]:
    return [Fraction(n, 100) for n in range(low, high + 1, step)]


PROBLEMS = (
    Problem(
        name="bus-or-bike",
        numbers={
            "bus": _hundredths(30, 66, 2),
            "bike": _hundredths(20, 45),
            "both": _hundredths(5, 15, 1),
        },
        where=lambda bus, bike, both: bus + bike - both < Fraction(95, 100),
        figures={"either": lambda bus, bike, both: bus + bike - both},
        question="In a town, {bus:%} of the adults have a bus pass, {bike:%} own a bicycle and {either:%} have at least one of the two. What is the probability that an adult picked at random has exactly one?",
        truth=lambda either, both: either - both,
        hint="Use the addition rule backwards, to find the chance of both.",
        solution=r"By the addition rule, the chance of both is \({bus:.} + {bike:.} - {either:.} = {both:.}\). Taking that from the chance of at least one leaves {answer}.",
        mistakes=(
            Mistake(lambda both: both, "That is the chance of both. One step is left."),
            Mistake(
                lambda bus, bike: bus + bike - 2 * bus * bike,
                "You multiplied, but these two events are not independent.",
            ),
            Mistake(
                lambda bus, both: bus - both,
                "That is a bus pass alone. It could be a bicycle alone.",
            ),
        ),
    ),
    Problem(
        name="suit-or-high-card",
        numbers={"kept": range(8, 14), "suits": (1, 2, 3), "ranks": range(2, 9)},
        where=lambda kept, ranks: ranks <= kept - 3,
        figures={
            "cards": lambda kept: 4 * kept,
            "a": lambda kept, suits: kept * suits,
            "b": lambda ranks: 4 * ranks,
            "both": lambda suits, ranks: suits * ranks,
        },
        question="A pack of {cards} cards has {kept} ranks in each of 4 suits. You choose {suits} of the suits and {ranks} of the ranks, then draw one card at random. What is the probability that it has a chosen suit, a chosen rank, or both?",
        truth=lambda a, b, both, cards: Fraction(a + b - both, cards),
        hint="How many cards have both a chosen suit and a chosen rank?",
        solution=r"{a} cards have a chosen suit, {b} a chosen rank, and {both} have both. By the addition rule, the chance is \(\frac{{a} + {b} - {both}}{cards}\), which is {answer}.",
        mistakes=(
            Mistake(
                lambda a, b, cards: Fraction(a + b, cards),
                "You counted twice the cards that have both.",
            ),
            Mistake(
                lambda both, cards: Fraction(both, cards),
                "That is the chance of both. One is enough.",
            ),
            Mistake(
                lambda a, b, both, cards: Fraction(a + b - 2 * both, cards),
                "That leaves out the cards that have both. They count once.",
            ),
        ),
    ),
    Problem(
        name="alarm-with-backups",
        numbers={"a": _hundredths(80, 95), "b": _hundredths(60, 75), "c": _hundredths(30, 55)},
        figures={"pairs": lambda a, b, c: a * b * (1 - c) + a * (1 - b) * c + (1 - a) * b * c},
        question="To avoid false alarms, a siren sounds only when at least two of its three sensors react. In a fire they react with chances {a:.}, {b:.} and {c:.}, all independently. What is the probability that at least two react?",
        truth=lambda a, b, c, pairs: pairs + a * b * c,
        hint="List the disjoint cases: which sensors react, and which do not?",
        solution=r"Just the first two react with chance \({a:.} \times {b:.} \times (1 - {c:.})\), by independence. The three disjoint cases of this kind add up to {pairs:.}. Adding \({a:.} \times {b:.} \times {c:.}\) for all three gives {answer}.",
        mistakes=(
            Mistake(lambda pairs: pairs, "That is exactly two. All three may react."),
            Mistake(
                lambda a, b, c: a * b + a * c + b * c,
                "The three pairs are not disjoint: you counted “all three” three times.",
            ),
            Mistake(
                lambda a, b, c: 1 - (1 - a) * (1 - b) * (1 - c),
                "That is at least one sensor. Two are needed.",
            ),
        ),
    ),
    Problem(
        name="both-winners-given-one",
        numbers={"cards": range(10, 33), "aces": (2, 3, 4)},
        figures={
            "others": lambda cards, aces: cards - aces,
            "two": lambda aces: comb(aces, 2),
            "one": lambda aces, others: aces * others,
        },
        question="A pile of {cards} cards holds {aces} aces. A friend takes two cards at random. You ask whether they hold at least one ace, and they say yes. What is the probability that they hold two?",
        truth=lambda two, one: Fraction(two, two + one),
        hint="Count the hands for which your friend would say yes.",
        solution=r"The hands with two aces number \(\binom{aces}{2} = {two}\), and those with exactly one \({aces} \times {others} = {one}\). Only these are left, so the chance is \(\frac{two}{{two} + {one}}\), which is {answer}.",
        mistakes=(
            Mistake(
                lambda cards, aces: Fraction(aces - 1, cards - 1),
                "That is the chance given one particular ace, or given that the first card is an ace. You know less than that.",
            ),
            Mistake(
                lambda two, cards: Fraction(two, comb(cards, 2)),
                "That is the chance before you asked. The answer rules out the hands with no ace.",
            ),
        ),
    ),
    Problem(
        name="exactly-one-offer",
        numbers={"a": _hundredths(10, 45), "b": _hundredths(15, 85)},
        figures={"not_a": lambda a: 1 - a, "not_b": lambda b: 1 - b},
        question="You apply for two jobs. You are offered the first with chance {a:.} and, independently, the second with chance {b:.}. What is the probability that you get exactly one offer?",
        truth=lambda a, b: a * (1 - b) + (1 - a) * b,
        hint="There are two disjoint ways to get exactly one offer.",
        solution=r"An event is also independent of the other's complement. So the two disjoint cases give \({a:.} \times {not_b:.} + {not_a:.} \times {b:.}\), which is {answer}.",
        mistakes=(
            Mistake(
                lambda a, b: a + b - a * b, "That is at least one offer. Two offers do not count."
            ),
            Mistake(
                lambda a, b: a + b,
                "Independent events are not disjoint, so their chances do not add.",
            ),
            Mistake(
                lambda a, b: a * (1 - b),
                "That is the first job alone. It could be the second alone.",
            ),
        ),
    ),
    Problem(
        name="screen-and-battery",
        level=2,
        numbers={
            "screen": _hundredths(20, 60),
            "battery": _hundredths(20, 60),
            "excess": (Fraction(-1, 20), Fraction(0), Fraction(1, 20)),
        },
        where=lambda screen, battery, excess: (
            screen != battery
            and screen * battery + excess > 0
            and (100 * screen * battery).denominator == 1
        ),
        figures={
            "product": lambda screen, battery: screen * battery,
            "both": lambda product, excess: product + excess,
            "either": lambda screen, battery, both: screen + battery - both,
            "neither": lambda either: 1 - either,
        },
        question="Of the phones brought to a repair shop, {screen:%} have a cracked screen, {battery:%} have a worn battery, and {neither:%} have neither fault. One of them is picked at random.",
        parts=(
            Part(
                name="both",
                question="Find the probability that it has both faults.",
                points=2,
                truth=lambda both: both,
                hint="Find the chance of at least one fault, then use the addition rule backwards.",
                solution=r"Let \(S\) be a cracked screen and \(B\) a worn battery. “At least one” is the complement of “neither”, so \(P(S \cup B) = 1 - {neither:.} = {either:.}\). So \(P(S \cap B) = {screen:.} + {battery:.} - {either:.}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda product, excess: product if excess else 0,
                        "You may not assume that the faults are independent, nor that they are disjoint.",
                    ),
                    Mistake(
                        lambda either: either,
                        "That is the chance of at least one. One step is left.",
                    ),
                ),
            ),
            Part(
                name="given",
                question="Its battery turns out not to be worn. Find the probability that its screen is cracked.",
                points=2,
                truth=lambda screen, battery, both: (screen - both) / (1 - battery),
                follows="(screen - both) / (1 - battery)",
                hint="What share of all the phones have a cracked screen and no worn battery?",
                solution=r"By the definition of conditional probability, \(P(S \mid B^c) = \frac{P(S) - P(S \cap B)}{1 - P(B)} = \frac{{screen:.} - {both:.}}{1 - {battery:.}}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda screen, both: screen - both,
                        "Divide by the chance of what you were told.",
                    ),
                    Mistake(
                        lambda screen, both: (screen - both) / screen,
                        "The condition is reversed. You know about the battery, not the screen.",
                    ),
                ),
            ),
            Part(
                name="verdict",
                question="How are the two faults related?",
                kind=Choice,
                options=(
                    "They are independent.",
                    "Each makes the other likelier.",
                    "Each makes the other less likely.",
                ),
                correct=lambda excess: "a" if excess == 0 else "b" if excess > 0 else "c",
                hint="Compare the chance of both with the product of the two chances.",
                solution=r"Here \(P(S \cap B) = {both:.}\) and \(P(S)P(B) = {product:.}\). Equality means independence, and a larger chance of both means that each fault makes the other likelier. So the answer is {answer}.",
                mistakes=(
                    Mistake("a", "For that, the chance of both would have to equal the product."),
                    Mistake(
                        "b", "For that, the chance of both would have to be above the product."
                    ),
                    Mistake(
                        "c", "For that, the chance of both would have to be below the product."
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="two-roads-in-snow",
        level=2,
        numbers={"high": _hundredths(40, 75), "low": _hundredths(60, 85), "bridges": (2, 3, 4)},
        figures={
            "valley": lambda low, bridges: low**bridges,
            "some": lambda high, valley: 1 - (1 - high) * (1 - valley),
        },
        question="Two roads lead to a village. After a storm, the mountain road is open with chance {high:.}. The valley road is open only when all its {bridges} bridges are, and nothing else can close it. Each bridge is open with chance {low:.}. The mountain road and the bridges are mutually independent.",
        parts=(
            Part(
                name="some",
                question="Find the probability that the village can be reached.",
                points=3,
                truth=lambda some: some,
                hint="Find the chance that the valley road is open, then the chance that both roads are closed.",
                solution=r"Let \(M\) and \(V\) be the events that the mountain road and the valley road are open. Then \(P(V) = {low:.}^{bridges}\). They are independent, so \(P(M \cup V) = 1 - (1 - {high:.})(1 - {low:.}^{bridges})\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda high, valley: high + valley,
                        "Independent events are not disjoint, so their chances do not add.",
                    ),
                    Mistake(
                        lambda high, valley: high * valley,
                        "That is the chance of both. One is enough.",
                    ),
                    Mistake(
                        lambda high, low: 1 - (1 - high) * (1 - low),
                        "The valley road needs all {bridges} bridges.",
                    ),
                ),
            ),
            Part(
                name="given",
                question="You learn only that the village can be reached. Find the probability that the mountain road is open.",
                points=2,
                truth=lambda high, some: high / some,
                follows="high / some",
                hint="If the mountain road is open, the village can be reached.",
                solution=r"Since \(M\) lies inside \(M \cup V\), the chance is \(\frac{P(M)}{P(M \cup V)} \approx \frac{high:.}{some:.}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda high: high,
                        "That is the chance before the news, which rules out that both roads are closed.",
                    ),
                    Mistake(
                        lambda high, valley, some: high * (1 - valley) / some,
                        "That has only the mountain road open. Both may be.",
                    ),
                ),
            ),
            Part(
                name="why",
                question="Given that the village can be reached, are the two roads still independent? Explain.",
                kind=Written,
                hint="Suppose that you then learn that the mountain road is closed.",
                solution="No. Given that the village can be reached, each road may be closed, but they cannot both be. So the conditional chance that both are closed is 0, and the product of the two conditional chances is not.",
            ),
        ),
    ),
    Problem(
        name="pairwise-or-mutual-dice",
        level=2,
        numbers={"sides": (8, 10, 12, 18, 20, 24, 30), "top": range(3, 16), "step": (2, 3, 4, 5)},
        where=lambda sides, top, step: (
            sides % step == 0 and step <= top <= sides - 2 and top != sides // step
        ),
        figures={"rolls": lambda sides: sides**2, "shared": lambda top, step: top // step},
        question=r"A fair die has faces numbered from 1 to {sides}, and is rolled twice, independently. Let \(A\) be the event that the first roll is at most {top}, \(B\) that the second is a multiple of {step}, and \(C\) that the two rolls are equal.",
        parts=(
            Part(
                name="pair",
                question=r"Find \(P(A \cap C)\).",
                truth=lambda top, rolls: Fraction(top, rolls),
                hint="Count the pairs of rolls that lie in both events.",
                solution=r"Of the {rolls} equally likely pairs, {top} are doubles with a face of at most {top}. So \(P(A \cap C)\) is {answer}.",
                mistakes=(
                    Mistake(
                        lambda top, sides: Fraction(top, sides),
                        "The second roll must also match the first.",
                    ),
                ),
            ),
            Part(
                name="triple",
                question=r"Find \(P(A \cap B \cap C)\).",
                points=2,
                truth=lambda shared, rolls: Fraction(shared, rolls),
                hint="Which doubles meet both of the other conditions? Count them, and do not assume independence.",
                solution=r"The face must be a multiple of {step} and at most {top}. The number of such doubles is {shared}, so the chance is \(\frac{shared}{rolls}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda top, step, sides: Fraction(top, sides * step),
                        "The second roll must also match the first.",
                    ),
                ),
            ),
            Part(
                name="verdict",
                question="What are the three events?",
                kind=Choice,
                points=2,
                options=(
                    "Mutually independent.",
                    "Pairwise independent, but not mutually independent.",
                    "Not even pairwise independent.",
                ),
                correct=lambda top, step: "b" if top % step else "a",
                hint="There are four product rules to test.",
                solution=r"The three chances are \(\frac{top}{sides}\), \(\frac{1}{step}\) and \(\frac{1}{sides}\), and each pair obeys the product rule. The product of all three is \(\frac{top}{{step} \times {rolls}}\). Comparing it with \(\frac{shared}{rolls}\) gives the answer {answer}.",
                mistakes=(
                    Mistake("a", "Test the product rule for all three events together."),
                    Mistake("b", "Test the product rule for all three events together."),
                    Mistake(
                        "c",
                        "Whatever one roll shows, the other matches it with the same chance. Test each pair again.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="three-vaccines",
        level=2,
        in_core=False,
        numbers={
            "a": _hundredths(40, 52, 1),
            "b": _hundredths(32, 44, 2),
            "c": _hundredths(28, 37, 3),
            "ab": _hundredths(9, 24, 1),
            "ac": _hundredths(8, 18, 1),
            "bc": _hundredths(8, 14, 1),
            "abc": _hundredths(3, 7, 1),
        },
        where=lambda a, b, c, ab, ac, bc, abc: (
            a + b + c - ab - ac - bc + abc < Fraction(95, 100)
            and min(a - ab - ac, b - ab - bc, c - ac - bc) + abc > 0
        ),
        figures={
            "singles": lambda a, b, c: a + b + c,
            "pairs": lambda ab, ac, bc: ab + ac + bc,
            "some": lambda singles, pairs, abc: singles - pairs + abc,
            "several": lambda pairs, abc: pairs - 2 * abc,
        },
        question=r"A clinic offers three vaccines. Let \(A\), \(B\) and \(C\) be the events that a patient picked at random has had each of them. The records give \(P(A) = {a:.}\), \(P(B) = {b:.}\), \(P(C) = {c:.}\), \(P(A \cap B) = {ab:.}\), \(P(A \cap C) = {ac:.}\), \(P(B \cap C) = {bc:.}\) and \(P(A \cap B \cap C) = {abc:.}\).",
        parts=(
            Part(
                name="some",
                question="Find the probability that the patient has had at least one vaccine.",
                points=2,
                truth=lambda some: some,
                hint="Add, take off the overlaps, and see what has become of the centre.",
                solution=r"The single chances add up to {singles:.}, and those of the pairs to {pairs:.}. By inclusion–exclusion, the chance is \({singles:.} - {pairs:.} + {abc:.}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda singles, pairs: singles - pairs,
                        "The overlap of all three must be put back.",
                    ),
                    Mistake(
                        lambda singles, pairs, abc: singles - pairs - abc,
                        "The overlap of all three is put back, not taken off.",
                    ),
                ),
            ),
            Part(
                name="several",
                question="Find the probability of at least two.",
                points=2,
                truth=lambda several: several,
                hint="Draw the Venn diagram. How many of the three overlaps hold its centre?",
                solution=r"Adding the three pairs counts the centre three times, and we want it once. So the chance is \({pairs:.} - 2 \times {abc:.}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda pairs: pairs,
                        "That counts the patients who have had all three vaccines three times.",
                    ),
                    Mistake(
                        lambda pairs, abc: pairs - 3 * abc,
                        "That is exactly two. Three count as well.",
                    ),
                ),
            ),
            Part(
                name="one",
                question="Find the probability of exactly one.",
                truth=lambda some, several: some - several,
                follows="some - several",
                hint="Use your two earlier answers.",
                solution=r"Take “at least two” away from “at least one”: \({some:.} - {several:.}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda some, abc: some - abc,
                        "That still includes the patients who have had exactly two.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="claims-in-two-years",
        level=2,
        in_core=False,
        numbers={
            "share": _hundredths(10, 35),
            "risky": _hundredths(30, 50),
            "safe": _hundredths(4, 12, 2),
        },
        figures={
            "rest": lambda share: 1 - share,
            "first": lambda share, risky, rest, safe: share * risky + rest * safe,
            "both": lambda share, risky, rest, safe: share * risky**2 + rest * safe**2,
        },
        question="Of an insurer's drivers, {share:%} are careless and the others careful, and none ever changes. In any year, a careless driver makes a claim with chance {risky:.}, and a careful one with chance {safe:.}. Given the kind of driver, different years are independent. A driver is picked at random.",
        parts=(
            Part(
                name="first",
                question="Find the probability of a claim in the first year.",
                truth=lambda first: first,
                hint="Split by the kind of driver.",
                solution=r"By the law of total probability, the chance is \({share:.} \times {risky:.} + {rest:.} \times {safe:.}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda risky, safe: (risky + safe) / 2,
                        "The two kinds of driver are not equally common.",
                    ),
                ),
            ),
            Part(
                name="both",
                question="Find the probability of a claim in each of the first two years.",
                points=2,
                truth=lambda both: both,
                hint="You may multiply only within each kind of driver.",
                solution=r"By conditional independence, the chance is \({share:.} \times {risky:.}^2 + {rest:.} \times {safe:.}^2\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda first: first**2,
                        "The years are independent only given the kind of driver.",
                    ),
                ),
            ),
            Part(
                name="again",
                question="The driver makes a claim in the first year. Find the probability of a claim in the second.",
                truth=lambda both, first: both / first,
                follows="both / first",
                hint="Use your two earlier answers.",
                solution=r"The chance is \(\frac{both:.}{first:.}\), which is {answer}. It is above {first:.}, since a claim is evidence of a careless driver.",
                mistakes=(
                    Mistake(
                        lambda first: first,
                        "The years are independent only given the kind of driver.",
                    ),
                    Mistake(
                        lambda share, risky, first: share * risky / first,
                        "That is the chance that the driver is careless, given the claim.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="launch-with-three-risks",
        level=2,
        in_core=False,
        numbers={
            "wind": _hundredths(15, 30, 1),
            "cloud": _hundredths(8, 14, 1),
            "fault": _hundredths(2, 7, 1),
        },
        figures={"total": lambda wind, cloud, fault: wind + cloud + fault},
        question="A launch is put off if there is high wind, low cloud or a technical fault, and goes ahead otherwise. These three events have chances {wind:.}, {cloud:.} and {fault:.}. Nothing is known about how they are related.",
        parts=(
            Part(
                name="least",
                question="What is the smallest that the probability of going ahead can be?",
                points=2,
                truth=lambda total: 1 - total,
                hint="How large can the chance of a union be?",
                solution=r"By the union bound, the launch is put off with chance at most \({wind:.} + {cloud:.} + {fault:.} = {total:.}\), and disjoint events reach this bound. The complement has chance {answer}.",
                mistakes=(
                    Mistake(
                        lambda wind, cloud, fault: (1 - wind) * (1 - cloud) * (1 - fault),
                        "That assumes independence, which was not given.",
                    ),
                    Mistake(lambda total: total, "That is a chance of being put off."),
                ),
            ),
            Part(
                name="most",
                question="What is the largest that it can be?",
                points=2,
                truth=lambda wind: 1 - wind,
                hint="A union contains each of its events.",
                solution=r"The union contains the event of high wind, so its chance is at least {wind:.}. It is just that if the other two events lie inside that one. This leaves \(1 - {wind:.}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda fault: 1 - fault,
                        "High wind alone puts the launch off more often than that allows.",
                    ),
                    Mistake(
                        lambda wind, cloud, fault: (1 - wind) * (1 - cloud) * (1 - fault),
                        "That assumes independence, which was not given.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="prove-complements-independent",
        level=3,
        in_core=False,
        question=r"The events \(A\) and \(B\) are independent, with \(P(A) = a\) and \(P(B) = b\), both strictly between 0 and 1.",
        parts=(
            Part(
                name="proof",
                question=r"Prove that \(A^c\) and \(B^c\) are independent, starting from the union. Put the true lines in order, and leave out the false ones.",
                kind=Steps,
                points=3,
                lines={
                    "a": r"By De Morgan's laws, \(P(A^c \cap B^c) = 1 - P(A \cup B)\).",
                    "b": r"By the addition rule and independence, \(P(A \cup B) = a + b - ab\).",
                    "c": r"Substituting for the union gives \(P(A^c \cap B^c) = 1 - a - b + ab\).",
                    "d": r"This factorises as \((1 - a)(1 - b) = P(A^c)P(B^c)\), which is the product rule.",
                    "e": r"By De Morgan's laws, \(P(A^c \cap B^c) = 1 - P(A \cap B)\).",
                    "f": r"Independent events do not overlap, so \(P(A \cup B) = a + b\).",
                },
                needs={"a": "", "b": "", "c": "ab", "d": "c"},
                hint="Write “neither” as a complement, and aim for the product rule.",
                solution=r"One right order is {answer}. “Neither” is the complement of the union, whose chance is \(a + b - ab\), and what is left factorises.",
                mistakes=(
                    Mistake(
                        "e", "The complement of “both” is “not both”, which is more than “neither”."
                    ),
                    Mistake("f", "That confuses independent with disjoint."),
                ),
            ),
            Part(
                name="given",
                question=r"Find the probability of \(A\), given that exactly one of the two events happens, in terms of \(a\) and \(b\).",
                kind=Formula,
                points=2,
                truth="a*(1 - b) / (a*(1 - b) + b*(1 - a))",
                variables={"a": (0, 1), "b": (0, 1)},
                hint="Split “exactly one” into two disjoint events.",
                solution=r"By independence, \(A\) alone happens with chance \(a(1 - b)\), and \(B\) alone with chance \(b(1 - a)\). Dividing the first by their sum gives {answer}.",
                mistakes=(
                    Mistake("a*(1 - b)", "Divide by the chance of what you were told."),
                    Mistake("a / (a + b)", "When one event happens alone, the other must fail."),
                    Mistake(
                        "a / (a + b - a*b)",
                        "That is given at least one of the events, not exactly one.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="every-suit-in-the-hand",
        level=3,
        in_core=False,
        numbers={"ranks": range(6, 16), "size": range(5, 11)},
        figures={
            "cards": lambda ranks: 4 * ranks,
            "three": lambda ranks: 3 * ranks,
            "two": lambda ranks: 2 * ranks,
            "hands": lambda cards, size: comb(cards, size),
            "void": lambda three, size, hands: Fraction(comb(three, size), hands),
            "missing": lambda void, two, ranks, size, hands: (
                4 * void - Fraction(6 * comb(two, size) - 4 * comb(ranks, size), hands)
            ),
        },
        question="A pack has {ranks} cards in each of 4 suits. A hand of {size} cards is dealt from it at random.",
        parts=(
            Part(
                name="void",
                question="Find the probability that the hand has no heart.",
                truth=lambda void: void,
                hint="Count the hands that can be made from the other three suits.",
                solution=r"The whole hand comes from the other {three} cards, so the chance is \(\binom{three}{size} / \binom{cards}{size}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda size: Fraction(3, 4) ** size,
                        "That puts each card back. Dealt cards are not independent.",
                    ),
                ),
            ),
            Part(
                name="every",
                question="Find the probability that it holds every suit.",
                points=3,
                truth=lambda missing: 1 - missing,
                hint="Use inclusion–exclusion on the four events “this suit is missing”.",
                solution=r"There are 4 suits, 6 pairs of suits and 4 triples that could be missing. By inclusion–exclusion, the hands that miss a suit number \(4\binom{three}{size} - 6\binom{two}{size} + 4\binom{ranks}{size}\). Divide by \(\binom{cards}{size}\) and take the complement, to get {answer}.",
                mistakes=(
                    Mistake(
                        lambda missing: missing, "That is the chance that some suit is missing."
                    ),
                    Mistake(
                        lambda void: (1 - void) ** 4,
                        "The four events “this suit is missing” are not independent.",
                    ),
                ),
            ),
            Part(
                name="replaced",
                question=r"Now \(n\) cards are drawn, each being put back and the pack shuffled before the next. Find the probability that every suit appears, for \(n \ge 4\).",
                kind=Formula,
                points=3,
                truth="1 - 4*(3/4)^n + 6*(1/2)^n - 4*(1/4)^n",
                variables={"n": range(4, 13)},
                hint="The draws are now independent. How likely is it that one given suit never appears? Two given suits?",
                solution=r"Any \(k\) given suits are all missing with chance \((1 - k/4)^n\). Inclusion–exclusion and the complement give {answer}.",
                mistakes=(
                    Mistake(
                        "1 - 4*(3/4)^n",
                        "Two suits can be missing at once, so the four chances do not simply add.",
                    ),
                    Mistake(
                        "1 - 4*(3/4)^n + 6*(1/2)^n",
                        "Three suits can be missing at once, so one more term is needed.",
                    ),
                    Mistake(
                        "(1 - (3/4)^n)^4",
                        "The four events “this suit is missing” are not independent.",
                    ),
                ),
            ),
        ),
    ),
)
