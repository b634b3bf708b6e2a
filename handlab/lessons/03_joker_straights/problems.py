"""Splitting into cases, with fresh numbers."""

from fractions import Fraction
from math import comb, gcd, lcm

from handlab.course import Choice, Count, Formula, Mistake, Part, Problem, Steps, Written


def _percentages(*values: int) -> list[Fraction]:
    return [Fraction(value, 100) for value in values]


PROBLEMS = (
    Problem(
        name="late-by-train-or-bus",
        in_core=False,
        numbers={
            "train": _percentages(*range(12, 48, 2), *range(54, 90, 2)),
            "train_late": _percentages(*range(2, 9)),
            "extra": _percentages(10, 15, 20),
        },
        figures={
            "bus_late": lambda train_late, extra: train_late + extra,
            "late": lambda train, bus_late, extra: bus_late - train * extra,
        },
        question="This morning each of a firm's staff came either by train or by bus. Of those on a train, {train_late:%} were late. Of those on a bus, {bus_late:%} were. In all, {late:%} of the staff were late. What is the probability that a member of staff picked at random came by train?",
        truth=lambda train: train,
        hint=r"Call that probability \(t\), and write the share who were late as a weighted sum.",
        solution=r"Train and bus form a partition, with probabilities \(t\) and \(1 - t\). Weighting the cases gives \({train_late:.}\,t + {bus_late:.}\,(1 - t) = {late:.}\). So \(t = ({bus_late:.} - {late:.}) / {extra:.}\), which is {answer}.",
        mistakes=(
            Mistake(lambda train: 1 - train, "Each share has the weight of the other case."),
            Mistake(
                lambda train_late, bus_late: train_late / (train_late + bus_late),
                "These two shares say nothing about the sizes of the groups. Use the overall share too.",
            ),
        ),
    ),
    Problem(
        name="jars-weighed-or-opened",
        kind=Count,
        numbers={"jars": range(200, 601, 50), "first": (4, 6, 8, 10), "second": (6, 9, 10, 14, 15)},
        where=lambda first, second: 1 < gcd(first, second) < first < second,
        figures={
            "weighed": lambda jars, first: jars // first,
            "opened": lambda jars, second: jars // second,
            "step": lambda first, second: lcm(first, second),
            "both": lambda jars, step: jars // step,
        },
        question="Jars are numbered from 1 to {jars}. A jar is weighed if its number is a multiple of {first}, and opened if it is a multiple of {second}. How many jars are weighed but not opened?",
        truth=lambda weighed, both: weighed - both,
        hint="Which is the first jar that is both weighed and opened?",
        solution=r"Split the {weighed} weighed jars into two disjoint cases: opened and not opened. The first case holds the {both} multiples of {step}, so the second holds \({weighed} - {both} = {answer}\).",
        mistakes=(
            Mistake(lambda weighed: weighed, "Some of those jars are opened too."),
            Mistake(
                lambda weighed, opened: weighed - opened,
                "Take away only the opened jars that are also weighed.",
            ),
            Mistake(
                lambda jars, first, second, weighed: weighed - jars // (first * second),
                "The first jar that is both comes before number {first} × {second}.",
            ),
        ),
    ),
    Problem(
        name="crew-with-few-trainees",
        numbers={"trained": range(6, 15), "trainees": range(3, 7), "size": (3, 4, 5)},
        figures={
            "people": lambda trained, trainees: trained + trainees,
            "others": lambda size: size - 1,
            "crews": lambda people, size: comb(people, size),
            "none": lambda trained, size: comb(trained, size),
            "rest": lambda trained, others: comb(trained, others),
            "one": lambda trainees, rest: trainees * rest,
        },
        question="A lifeboat station has {trained} trained volunteers and {trainees} trainees. A crew of {size} is drawn by lot from them all. What is the probability that it has at most one trainee?",
        truth=lambda none, one, crews: Fraction(none + one, crews),
        hint="Split by the number of trainees in the crew. For exactly one, choose the trainee and then the others, and multiply.",
        solution=r"There are \(\binom{people}{size} = {crews}\) equally likely crews. Of these, \(\binom{trained}{size} = {none}\) have no trainee and \({trainees} \times \binom{trained}{others} = {one}\) have exactly one. The cases are disjoint, so the probability is \(({none} + {one}) / {crews}\), which is {answer}.",
        mistakes=(
            Mistake(
                lambda one, crews: Fraction(one, crews),
                "That is exactly one trainee. A crew with none counts too.",
            ),
            Mistake(
                lambda none, crews: 1 - Fraction(none, crews),
                "That is at least one trainee. The question says at most one.",
            ),
            Mistake(
                lambda none, rest, crews: Fraction(none + rest, crews),
                "The one trainee may be any of the {trainees}.",
            ),
            Mistake(
                lambda trained, trainees, people, size: Fraction(
                    trained**size + size * trainees * trained ** (size - 1), people**size
                ),
                "That lets the same person be drawn twice.",
            ),
        ),
    ),
    Problem(
        name="pair-with-jokers",
        numbers={"ranks": range(6, 14), "jokers": range(2, 9)},
        figures={
            "real": lambda ranks: 4 * ranks,
            "cards": lambda real, jokers: real + jokers,
            "hands": lambda cards: comb(cards, 2),
            "none": lambda ranks: 6 * ranks,
            "one": lambda real, jokers: real * jokers,
            "two": lambda jokers: comb(jokers, 2),
        },
        question="A deck has {ranks} ranks in 4 suits, and {jokers} jokers. You are dealt two cards. They are a pair if their ranks match, and a joker matches any card, even another joker. What is the probability of a pair?",
        truth=lambda none, one, two, hands: Fraction(none + one + two, hands),
        hint="Split by the number of jokers in the hand.",
        solution=r"There are \({ranks} \times \binom{4}{2} = {none}\) pairs with no joker, \({jokers} \times {real} = {one}\) with one, and \(\binom{jokers}{2} = {two}\) with two. Add these disjoint cases and divide by all \(\binom{cards}{2} = {hands}\) hands. The probability is {answer}.",
        mistakes=(
            Mistake(
                lambda none, hands: Fraction(none, hands),
                "You left out the pairs that use a joker.",
            ),
            Mistake(
                lambda one, two, hands: Fraction(one + two, hands),
                "You left out the pairs of two real cards.",
            ),
            Mistake(
                lambda none, real, two, hands: Fraction(none + real + two, hands),
                "A hand with one joker may hold any of the {jokers}.",
            ),
            Mistake(
                lambda none, one, hands: Fraction(none + one, hands),
                "You left out the hands of two jokers.",
            ),
            Mistake(
                lambda none, one, two, hands: Fraction(none + one + 2 * two, hands),
                "A joker and then any other card builds each hand of two jokers twice.",
            ),
        ),
    ),
    Problem(
        name="cats-and-dogs-in-a-town",
        level=2,
        in_core=False,
        numbers={
            "cat": _percentages(*range(30, 56)),
            "dog": _percentages(*range(25, 51)),
            "neither": _percentages(*range(25, 56)),
        },
        where=lambda cat, dog, neither: 0.03 < cat + dog + neither - 1 < min(cat, dog) - 0.05,
        figures={
            "either": lambda neither: 1 - neither,
            "overlap": lambda cat, dog, either: cat + dog - either,
        },
        question="In a town, {cat:%} of the households have a cat, {dog:%} have a dog, and {neither:%} have neither. A household is picked at random.",
        parts=(
            Part(
                name="both",
                question="Find the probability that it has both a cat and a dog.",
                points=2,
                truth=lambda overlap: overlap,
                hint="First find the probability that it has at least one of the two.",
                solution=r"Let \(C\) and \(D\) be the events that it has a cat and a dog. The complement of “neither” is \(C \cup D\), so \(P(C \cup D) = {either:.}\). By the addition rule, \(P(C \cap D) = {cat:.} + {dog:.} - {either:.}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda cat, dog: cat * dog,
                        "Nothing here allows you to multiply. Use the share that has neither.",
                    ),
                    Mistake(
                        lambda either: either, "That is the probability of at least one of the two."
                    ),
                    Mistake(
                        lambda cat, dog, neither: cat + dog - neither,
                        "The union is the complement of “neither”.",
                    ),
                ),
            ),
            Part(
                name="single",
                question="Find the probability that it has one of the two kinds of animal, but not the other.",
                points=2,
                truth=lambda either, both: either - both,
                follows="either - both",
                hint="Draw a Venn diagram, and fill in the overlap first.",
                solution=r"The union splits into the disjoint events “both” and “exactly one”. So the probability is \({either:.} - {overlap:.}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda either: either, "That is the probability of at least one of the two."
                    ),
                    Mistake(
                        lambda cat, both: cat - both, "Those have only a cat. Some have only a dog."
                    ),
                ),
            ),
            Part(
                name="cases",
                question="Which of these lists is a partition of the households?",
                kind=Choice,
                options=(
                    "A cat; a dog; neither.",
                    "A cat; a dog but no cat; neither.",
                    "A cat but no dog; a dog but no cat; neither.",
                    "No cat; no dog; both.",
                ),
                correct="b",
                hint="Try each list on a household with both animals, and on one with neither.",
                solution="Every household has a cat or has none, and those with none have a dog or have neither. So each is in exactly one case of list {answer}.",
                mistakes=(
                    Mistake("a", "A household with both is in two cases."),
                    Mistake("c", "A household with both is in no case."),
                    Mistake("d", "A household with neither is in two cases."),
                ),
            ),
        ),
    ),
    Problem(
        name="panel-from-three-departments",
        level=2,
        numbers={"physics": range(5, 15), "biology": range(3, 9), "geology": range(3, 6)},
        figures={
            "people": lambda physics, biology, geology: physics + biology + geology,
            "panels": lambda people: comb(people, 3),
            "same": lambda physics, biology, geology: (
                comb(physics, 3) + comb(biology, 3) + comb(geology, 3)
            ),
            "mixed": lambda physics, biology, geology: physics * biology * geology,
            "outside": lambda biology, geology: biology + geology,
        },
        question="A panel of three is drawn by lot from {physics} physicists, {biology} biologists and {geology} geologists. Nobody has two subjects.",
        parts=(
            Part(
                name="alike",
                question="Find the probability that all three have the same subject.",
                points=2,
                truth=lambda same, panels: Fraction(same, panels),
                hint="Split by the subject that they share.",
                solution=r"There are \(\binom{people}{3} = {panels}\) equally likely panels. The three subjects give disjoint cases, with \(\binom{physics}{3} + \binom{biology}{3} + \binom{geology}{3} = {same}\) panels in all. The probability is {answer}.",
                mistakes=(
                    Mistake(
                        lambda physics, biology, geology, people: Fraction(
                            physics**3 + biology**3 + geology**3, people**3
                        ),
                        "That lets the same person be drawn twice.",
                    ),
                    Mistake(
                        lambda physics, panels: Fraction(comb(physics, 3), panels),
                        "That is three physicists. The other subjects count too.",
                    ),
                ),
            ),
            Part(
                name="two",
                question="In how many panels are exactly two subjects represented?",
                kind=Count,
                points=2,
                truth=lambda same, mixed, panels: panels - same - mixed,
                follows="panels * (1 - alike) - mixed",
                hint="A panel has one, two or three subjects. Which of these cases are easy to count?",
                solution=r"The panels with one, two and three subjects form a partition. Those with three number \({physics} \times {biology} \times {geology} = {mixed}\). That leaves \({panels} - {same} - {mixed} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda same, panels: panels - same,
                        "That includes the panels with all three subjects.",
                    ),
                    Mistake(
                        lambda mixed, panels: panels - mixed,
                        "That includes the panels with only one subject.",
                    ),
                ),
            ),
            Part(
                name="why",
                question="To count the panels with at least one physicist, a student chooses a physicist and then any two of the other people. Explain the error, and give a correct method.",
                kind=Written,
                hint="In how many ways does this build a panel with two physicists?",
                solution=r"A panel with two physicists is built twice, and one with three is built three times. Add the disjoint cases of exactly one, two and three physicists instead, or remove the panels with none: \(\binom{people}{3} - \binom{outside}{3}\).",
            ),
        ),
    ),
    Problem(
        name="runs-of-three-with-a-joker",
        level=2,
        numbers={"ranks": range(6, 19), "suits": range(2, 7)},
        figures={
            "runs": lambda ranks: ranks - 2,
            "neighbours": lambda ranks: ranks - 1,
            "cards": lambda ranks, suits: ranks * suits + 1,
            "hands": lambda cards: comb(cards, 3),
            "good": lambda runs, neighbours, suits: (
                runs * suits**3 + (runs + neighbours) * suits**2
            ),
        },
        question="A deck has the values 1 to {ranks} in each of {suits} suits, and one joker, which can take any of those values. You are dealt three cards. They win if their values are consecutive, in any order and any suits. The values do not wrap round from {ranks} to 1.",
        parts=(
            Part(
                name="plain",
                question="How many winning hands have no joker?",
                kind=Count,
                truth=lambda runs, suits: runs * suits**3,
                hint="Choose the lowest value, then a suit for each card.",
                solution=r"The lowest value runs from 1 to {runs}, and each card has {suits} suits: \({runs} \times {suits}^3 = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda ranks, suits: ranks * suits**3,
                        "The two highest values cannot start a run.",
                    ),
                    Mistake(lambda runs, suits: runs * suits, "Each card has its own suit."),
                ),
            ),
            Part(
                name="wild",
                question="How many winning hands hold the joker?",
                kind=Count,
                points=2,
                truth=lambda runs, neighbours, suits: (runs + neighbours) * suits**2,
                hint="Split by the difference between the two real values.",
                solution=r"The two real values differ by 1, in {neighbours} ways, or by 2, in {runs} ways. These cases are disjoint. With the suits, that makes \(({neighbours} + {runs}) \times {suits}^2 = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda runs, suits: 3 * runs * suits**2,
                        "You let the joker replace each card of each run. But 3, 4, joker comes from two runs.",
                    ),
                    Mistake(
                        lambda neighbours, suits: neighbours * suits**2,
                        "The joker can also fill a gap in the middle.",
                    ),
                ),
            ),
            Part(
                name="chance",
                question="Find the probability of a winning hand.",
                truth=lambda good, hands: Fraction(good, hands),
                follows="(plain + wild) / hands",
                hint="How many cards are in the deck, and how many hands do they make?",
                solution=r"The two cases are disjoint, and together they hold {good} of the \(\binom{cards}{3} = {hands}\) equally likely hands. The probability is {answer}.",
                mistakes=(
                    Mistake(
                        lambda good, cards: Fraction(good, comb(cards - 1, 3)),
                        "The joker is a card of the deck too.",
                    ),
                    Mistake(
                        lambda good, hands: Fraction(good, 6 * hands),
                        "You counted the winning hands without order, so count all the hands that way.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="seeds-from-three-growers",
        level=2,
        in_core=False,
        numbers={
            "first": _percentages(20, 25, 30, 40, 45, 50),
            "second": _percentages(15, 20, 25, 30, 35),
            "good": _percentages(85, 88, 90, 92, 95),
            "fair": _percentages(70, 75, 80),
            "poor": _percentages(30, 35, 40, 45, 50, 55),
            "aim": _percentages(70, 75, 80, 85),
        },
        where=lambda first, second, good, fair, poor, aim: (
            first + second <= 0.8
            and poor + 0.05 < (aim - first * good - second * fair) / (1 - first - second) < 0.95
        ),
        figures={
            "third": lambda first, second: 1 - first - second,
            "fixed": lambda first, second, good, fair: first * good + second * fair,
        },
        question="A nursery gets {first:%} of its seeds from grower A, {second:%} from grower B and the rest from grower C. The shares that sprout are {good:%} for A, {fair:%} for B and {poor:%} for C.",
        parts=(
            Part(
                name="overall",
                question="Find the probability that a seed picked at random sprouts.",
                points=2,
                truth=lambda fixed, third, poor: fixed + third * poor,
                hint="Split by grower. What share of the seeds comes from C?",
                solution=r"The growers form a partition, and C supplies {third:%} of the seeds. Weighting the cases gives \({first:.} \times {good:.} + {second:.} \times {fair:.} + {third:.} \times {poor:.}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda good, fair, poor: (good + fair + poor) / 3,
                        "A plain average treats the growers alike, but their shares of the seeds differ.",
                    ),
                    Mistake(lambda fixed: fixed, "You left out the seeds of grower C."),
                ),
            ),
            Part(
                name="needed",
                question="If nothing else changed, what share of C's seeds would have to sprout for {aim:%} of all the seeds to sprout?",
                points=2,
                truth=lambda aim, fixed, third: (aim - fixed) / third,
                follows="poor + (aim - overall) / third",
                hint=r"Call that share \(s\), and write the same weighted sum.",
                solution=r"Growers A and B contribute \({fixed:.}\) to the weighted sum. So we need \({fixed:.} + {third:.}\,s = {aim:.}\), and \(s\) is {answer}.",
                mistakes=(
                    Mistake(
                        lambda poor, aim, overall: poor + aim - overall,
                        "C supplies only part of the seeds, so its share must rise by more than the overall share.",
                    ),
                    Mistake(
                        lambda aim, fixed: aim - fixed,
                        "That is a share of all the seeds. The question asks for a share of C's.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="exactly-one-of-two-events",
        level=3,
        in_core=False,
        question=r"Let \(A\) and \(B\) be any two events, and let \(E\) be the event that exactly one of them happens.",
        parts=(
            Part(
                name="proof",
                question=r"Prove that \(P(E) = P(A) + P(B) - 2P(A \cap B)\). Put the lines in order, and leave out any that are false.",
                kind=Steps,
                points=3,
                lines={
                    "a": r"\(E\) is the union of the disjoint events \(A \cap B^c\) and \(B \cap A^c\).",
                    "b": r"Adding those two disjoint pieces gives \(P(E) = P(A \cap B^c) + P(B \cap A^c)\).",
                    "c": r"Splitting \(A\) by the partition \(B, B^c\) gives \(P(A \cap B^c) = P(A) - P(A \cap B)\).",
                    "d": r"Splitting \(B\) by the partition \(A, A^c\) gives \(P(B \cap A^c) = P(B) - P(A \cap B)\).",
                    "e": r"Substituting for both terms gives \(P(E) = P(A) + P(B) - 2P(A \cap B)\).",
                    "f": r"\(E\) means “\(A\) or \(B\)”, so \(P(E) = P(A \cup B)\).",
                    "g": r"Removing \(B\) from \(A\) gives \(P(A \cap B^c) = P(A) - P(B)\).",
                },
                needs={"a": "", "b": "a", "c": "", "d": "", "e": "bcd"},
                hint=r"Shade \(E\) in a Venn diagram, and find the probability of each of its two pieces.",
                solution=r"Split \(E\) into its two pieces and add. Each piece is one of the events with the overlap removed, so the overlap is taken away twice. One right order is {answer}.",
                mistakes=(
                    Mistake(
                        "f",
                        r"The union includes the outcomes where both happen, and \(E\) does not.",
                    ),
                    Mistake(
                        "g",
                        r"Only the part of \(B\) that lies inside \(A\) can be removed from it.",
                    ),
                ),
            ),
            Part(
                name="talks",
                question=r"A chemist and a historian are among \(n\) speakers, with \(n \ge 3\), who talk in a random order. Let \(A\) be “the chemist is first” and \(B\) “the historian is last”. Find \(P(E)\) as a formula in \(n\).",
                kind=Formula,
                points=2,
                truth="2/n - 2/(n (n - 1))",
                variables={"n": range(3, 30)},
                hint="Take as an outcome the places of these two speakers.",
                solution=r"The two speakers have \(n(n-1)\) equally likely pairs of places. \(A\) holds \(n - 1\) of them, so does \(B\), and \(A \cap B\) holds one. By the first part, \(P(E) = {answer}\).",
                mistakes=(
                    Mistake("2/n", "The two events can happen together."),
                    Mistake(
                        "2/n - 1/(n (n - 1))", "That is the probability of at least one of the two."
                    ),
                    Mistake(
                        "2/n - 2/n^2",
                        r"The two speakers cannot share a place, so there are fewer than \(n^2\) outcomes.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="password-with-two-demands",
        level=3,
        in_core=False,
        numbers={"letters": range(20, 27), "symbols": range(3, 10), "length": range(4, 9)},
        figures={
            "keys": lambda letters, symbols: letters + 10 + symbols,
            "digitless": lambda letters, symbols: letters + symbols,
            "symbolless": lambda letters: letters + 10,
            "bare": lambda symbolless, keys, length: Fraction(symbolless, keys) ** length,
            "plain": lambda letters, keys, length: Fraction(letters, keys) ** length,
        },
        question="A program makes a password of {length} characters. It picks each at random, whatever the others are, from {keys} characters: {letters} letters, 10 digits and {symbols} symbols. A website accepts a password only if it has at least one digit and at least one symbol.",
        parts=(
            Part(
                name="lacking",
                question="Find the probability that the password has no digit.",
                truth=lambda digitless, keys, length: Fraction(digitless, keys) ** length,
                hint="How many choices does each character have then?",
                solution=r"Each character is a letter or a symbol. The probability is \({digitless}^{length} / {keys}^{length}\), which is {answer}.",
                mistakes=(
                    Mistake(lambda plain: plain, "A password with no digit may hold symbols."),
                    Mistake(
                        lambda keys, length: 1 - Fraction(10, keys) ** length,
                        "That is the chance that they are not all digits.",
                    ),
                ),
            ),
            Part(
                name="valid",
                question="Find the probability that the website accepts it.",
                points=3,
                truth=lambda lacking, bare, plain: 1 - lacking - bare + plain,
                follows="1 - lacking - bare + plain",
                hint="It is refused if it has no digit or no symbol. Can both happen?",
                solution=r"Let \(A\) be “no digit” and \(B\) “no symbol”. Then \(A \cap B\) is “only letters”, and the password is refused on \(A \cup B\). The addition rule and the complement rule give \(1 - ({digitless}^{length} + {symbolless}^{length} - {letters}^{length}) / {keys}^{length}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda lacking, bare: 1 - lacking - bare,
                        "You took away the passwords of letters alone twice.",
                    ),
                    Mistake(
                        lambda plain: 1 - plain,
                        "That is a digit or a symbol. The website wants both.",
                    ),
                    Mistake(
                        lambda lacking, bare: (1 - lacking) * (1 - bare),
                        "You cannot multiply these chances: a place that holds a digit cannot hold a symbol.",
                    ),
                ),
            ),
            Part(
                name="general",
                question=r"How many passwords of \(n\) characters does the website accept? Give a formula in \(n\), for \(n \ge 2\).",
                kind=Formula,
                points=2,
                truth="keys^n - digitless^n - symbolless^n + letters^n",
                variables={"n": range(2, 10)},
                hint="Use the same argument with counts.",
                solution=r"From all the passwords, take away those with no digit and those with no symbol. Put back those of letters alone, which were taken away twice. That leaves \({answer}\).",
                mistakes=(
                    Mistake(
                        "keys^n - digitless^n - symbolless^n",
                        "You took away the passwords of letters alone twice.",
                    ),
                    Mistake(
                        "keys^n - letters^n", "That is a digit or a symbol. The website wants both."
                    ),
                    Mistake(
                        "n * (n - 1) * 10 * symbols * keys^(n - 2)",
                        "You placed a digit and a symbol, then filled the rest freely. That builds some passwords more than once.",
                    ),
                ),
            ),
        ),
    ),
)
