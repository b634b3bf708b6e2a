"""Expectation and variance, with fresh numbers."""

from fractions import Fraction
from math import comb, isqrt, sqrt

from handlab.course import Choice, Formula, Mistake, Part, Problem, Quantity, Steps, Written

_FROM_ZERO = "You measured the distances from 0, and not from the expected value."
_STILL_SQUARED = "That is the variance. One step is left."
_ADDED_SPREADS = "You added the standard deviations. It is the variances that add."
_NO_SPREAD = "Adding a constant moves every value alike, so it adds no spread."
_PUT_BACK = "You put the first token back. The second is drawn from those that are left."
_SHORTCUT = r"Find \(E[X^2]\), and use the shortcut formula."


def _hundredths(low: int, high: int, step: int = 5) -> list[Fraction]:
    return [Fraction(n, 100) for n in range(low, high + 1, step)]


PROBLEMS = (
    Problem(
        name="warranty-expected-profit",
        kind=Quantity,
        numbers={
            "price": range(40, 71, 10),
            "repair": range(80, 141, 20),
            "new": range(300, 601, 100),
            "mended": _hundredths(5, 15),
            "replaced": _hundredths(2, 4, 1),
        },
        where=lambda price, repair, new, mended, replaced: (
            price - repair * mended - new * replaced >= 5
        ),
        figures={"cost": lambda repair, new, mended, replaced: repair * mended + new * replaced},
        question="A shop sells a phone warranty for {price} euros. With chance {mended:.} it must pay {repair} euros for a repair, and with chance {replaced:.} it must pay {new} for a new phone instead. Otherwise it pays nothing. What is its expected profit on one warranty, in euros?",
        truth=lambda price, cost: price - cost,
        hint="Find what the shop expects to pay. In which cases does it keep the price?",
        solution=r"It expects to pay \({mended:.} \times {repair} + {replaced:.} \times {new} = {cost:.}\). It keeps the price in every case, so the expected profit is \({price} - {cost:.} = {answer}\).",
        mistakes=(
            Mistake(
                lambda cost: cost, "That is what it expects to pay. What is left of the price?"
            ),
            Mistake(
                lambda price, cost, mended, replaced: price * (1 - mended - replaced) - cost,
                "The shop keeps the {price} euros even when it has to pay.",
            ),
            Mistake(
                lambda price, repair, mended: price - repair * mended,
                "You left out the new phones. They are rare, but costly.",
            ),
        ),
    ),
    Problem(
        name="variance-of-call-outs",
        kind=Quantity,
        numbers={
            "one": _hundredths(10, 50),
            "many": _hundredths(10, 30),
            "most": (2, 3, 4),
        },
        figures={
            "none": lambda one, many: 1 - one - many,
            "mean": lambda one, many, most: one + many * most,
            "squares": lambda one, many, most: one + many * most**2,
        },
        question=r"In a night, a plumber gets no call with chance {none:.}, one call with chance {one:.}, and {most} calls with chance {many:.}. What is the variance of the number \(X\) of calls?",
        truth=lambda squares, mean: squares - mean**2,
        hint=_SHORTCUT,
        solution=r"We have \(E[X] = 1 \times {one:.} + {most} \times {many:.} = {mean:.}\) and \(E[X^2] = 1 \times {one:.} + {most}^2 \times {many:.} = {squares:.}\). So \(\operatorname{Var}(X) = {squares:.} - {mean:.}^2 = {answer}\).",
        mistakes=(
            Mistake(lambda squares: squares, _FROM_ZERO),
            Mistake(
                lambda squares, mean: squares - mean,
                "You took off the mean. The formula takes off its square.",
            ),
            Mistake(
                lambda squares, mean, none: squares - mean**2 - none * mean**2,
                "You left out the nights with no call. They too lie at a distance from the expected value.",
            ),
            Mistake(
                lambda squares, mean: sqrt(squares - mean**2),
                "That is the standard deviation. The variance has no square root.",
            ),
        ),
    ),
    Problem(
        name="spread-of-a-load",
        kind=Quantity,
        numbers={
            "parcels": [side**2 for side in range(4, 14)],
            "mean": (20, 25, 30),
            "spread": range(2, 8),
        },
        figures={
            "each": lambda spread: spread**2,
            "variance": lambda parcels, each: parcels * each,
        },
        question="A lorry takes {parcels} parcels. Their weights are independent, each with an expected value of {mean} kg and a standard deviation of {spread} kg. What is the standard deviation of the whole load, in kg?",
        truth=lambda variance: isqrt(variance),
        hint="Variances add, and standard deviations do not. What is the variance of one parcel?",
        solution=r"One parcel has variance \({spread}^2 = {each}\). Independent variances add, so the load has standard deviation \(\sqrt{{parcels} \times {each}} = {answer}\). The expected weight plays no part.",
        mistakes=(
            Mistake(lambda parcels, spread: parcels * spread, _ADDED_SPREADS),
            Mistake(lambda variance: variance, _STILL_SQUARED),
            Mistake(
                lambda parcels, spread: spread / sqrt(parcels),
                "That is the spread of the average parcel. The question asks for the total.",
            ),
        ),
    ),
    Problem(
        name="edge-on-first-bets",
        kind=Quantity,
        numbers={
            "rounds": range(100, 501, 50),
            "bet": (2, 5, 10, 20),
            "edge": [Fraction(n, 1000) for n in (6, 8, 12, 15, 20)],
            "extra": _hundredths(10, 14, 2),
        },
        figures={"first_bets": lambda rounds, bet: rounds * bet},
        question="You play {rounds} rounds of blackjack, each with a first bet of {bet} chips. On average, doubles and splits add {extra:%} to the chips that you put down. Against your way of playing, the house edge is {edge:%}. How many chips do you expect to lose?",
        truth=lambda edge, first_bets: edge * first_bets,
        hint="Of which chips is the house edge a share?",
        solution=r"The edge is a share of the first bets, and already allows for doubles and splits. Expected losses add, so you expect to lose \({rounds} \times {bet} \times {edge:.} = {answer}\) chips.",
        mistakes=(
            Mistake(
                lambda edge, first_bets, extra: edge * first_bets * (1 + extra),
                "You applied the edge to the doubles and splits too. They are in the edge already.",
            ),
            Mistake(
                lambda edge, rounds: edge * rounds,
                "That would be right for bets of 1 chip. These are larger.",
            ),
            Mistake(
                lambda edge, first_bets: -edge * first_bets,
                "That is your expected result. The question asks for the size of the loss.",
            ),
        ),
    ),
    Problem(
        name="fuel-left-in-the-tank",
        in_core=False,
        numbers={
            "full": range(60, 81, 5),
            "rate": _hundredths(7, 12, 1),
            "mean": range(180, 301, 20),
            "spread": range(15, 46, 5),
        },
        question=r"A van sets out with {full} litres of fuel, and uses {rate:.} litres per km. The day's distance \(X\) has a mean of {mean} km and a standard deviation of {spread} km. The van never runs dry, and does not refuel.",
        parts=(
            Part(
                name="left",
                question="Find the mean of the fuel left at the end of the day, in litres.",
                kind=Quantity,
                truth=lambda full, rate, mean: full - rate * mean,
                hint=r"Write the fuel left as \(aX + b\).",
                solution=r"The fuel left is \({full} - {rate:.}X\), whose mean is \({full} - {rate:.} \times {mean} = {answer}\).",
                mistakes=(
                    Mistake(lambda rate, mean: rate * mean, "That is the mean of the fuel used."),
                ),
            ),
            Part(
                name="deviation",
                question="Find its standard deviation, in litres.",
                kind=Quantity,
                truth=lambda rate, spread: rate * spread,
                hint=r"In \(aX + b\), which of \(a\) and \(b\) changes the distances from the mean?",
                solution=r"The constant adds no spread, and the factor comes out without its sign: \({rate:.} \times {spread} = {answer}\).",
                mistakes=(
                    Mistake(lambda full, rate, spread: full - rate * spread, _NO_SPREAD),
                    Mistake(lambda rate, spread: (rate * spread) ** 2, _STILL_SQUARED),
                    Mistake(
                        lambda rate, spread: -rate * spread,
                        "A measure of spread is never negative.",
                    ),
                    Mistake(
                        lambda rate, spread: rate**2 * spread,
                        "The factor is squared for the variance, but not for the standard deviation.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="chances-from-the-mean",
        level=2,
        in_core=False,
        numbers={
            "mid": (1, 2, 3),
            "top": range(5, 9),
            "none": _hundredths(10, 40, 10),
            "last": _hundredths(11, 45, 1),
            "scale": range(2, 6),
            "shift": (7, 10, 20),
        },
        figures={
            "rest": lambda none: 1 - none,
            "middle": lambda rest, last: rest - last,
            "mean": lambda mid, top, middle, last: mid * middle + top * last,
            "squares": lambda mid, top, middle, last: mid**2 * middle + top**2 * last,
        },
        question=r"A random variable \(X\) takes only the values 0, {mid} and {top}. You are told that \(P(X = 0) = {none:.}\) and \(E[X] = {mean:.}\).",
        parts=(
            Part(
                name="p",
                question=r"Find \(P(X = {top})\).",
                points=2,
                truth=lambda last: last,
                hint="Two probabilities are unknown. Their sum gives one equation, and the mean another.",
                solution=r"Call it \(p\). The probabilities add up to 1, so \(P(X = {mid}) = {rest:.} - p\). The mean gives \({mid}({rest:.} - p) + {top}p = {mean:.}\), so \(p = {answer}\).",
                mistakes=(
                    Mistake(lambda middle: middle, r"That is \(P(X = {mid})\)."),
                    Mistake(
                        lambda mean, top: mean / top, "The value {mid} adds to the mean as well."
                    ),
                    Mistake(
                        lambda mean, mid, top: (mean - mid) / (top - mid),
                        "The two unknown probabilities do not add up to 1. The value 0 has its share.",
                    ),
                ),
            ),
            Part(
                name="variance",
                question=r"Find \(\operatorname{Var}(X)\).",
                kind=Quantity,
                points=2,
                truth=lambda squares, mean: squares - mean**2,
                follows="mid^2 * (rest - p) + top^2 * p - mean^2",
                hint=_SHORTCUT,
                solution=r"We have \(E[X^2] = {mid}^2 \times {middle:.} + {top}^2 \times {last:.} = {squares:.}\), so \(\operatorname{Var}(X) = {squares:.} - {mean:.}^2 = {answer}\).",
                mistakes=(
                    Mistake(lambda squares: squares, _FROM_ZERO),
                    Mistake(
                        lambda squares, mean: squares - mean,
                        "You took off the mean. The formula takes off its square.",
                    ),
                ),
            ),
            Part(
                name="changed",
                question=r"Find \(\operatorname{Var}({shift} - {scale}X)\).",
                kind=Quantity,
                truth=lambda scale, variance: scale**2 * variance,
                follows="scale^2 * variance",
                hint=r"In \(aX + b\), which of \(a\) and \(b\) changes the distances from the mean?",
                solution=r"The constant adds no spread, and the factor is squared: \((-{scale})^2 \operatorname{Var}(X) = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda scale, variance: scale * variance,
                        "A factor is squared when it comes out of a variance.",
                    ),
                    Mistake(lambda scale, variance, shift: shift + scale**2 * variance, _NO_SPREAD),
                    Mistake(
                        lambda scale, variance: -(scale**2) * variance,
                        "A measure of spread is never negative.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="gold-tokens-from-a-bag",
        level=2,
        numbers={
            "gold": range(3, 7),
            "plain": range(7, 16),
            "small": (1, 2, 3),
            "big": (8, 10, 12, 15),
            "loss": (2, 3, 4, 5),
        },
        where=lambda gold, plain, small, big, loss: (
            5 * abs(big * comb(gold, 2) + small * gold * plain - loss * comb(plain, 2))
            >= comb(gold + plain, 2)
        ),
        figures={
            "pairs": lambda gold, plain: comb(gold + plain, 2),
            "both": lambda gold: comb(gold, 2),
            "mixed": lambda gold, plain: gold * plain,
            "neither": lambda plain: comb(plain, 2),
            "share": lambda gold, plain: Fraction(gold, gold + plain),
            "squares": lambda big, small, loss, both, mixed, neither, pairs: Fraction(
                big**2 * both + small**2 * mixed + loss**2 * neither, pairs
            ),
        },
        question=r"A bag holds {gold} gold tokens and {plain} plain ones. You draw two at random, without replacement. Your result \(X\), in chips, is a gain of {big} if both are gold, a gain of {small} if just one is, and a loss of {loss} if neither is.",
        parts=(
            Part(
                name="p",
                question=r"Find \(P(X = {small})\).",
                truth=lambda mixed, pairs: Fraction(mixed, pairs),
                hint="Count the pairs of tokens, and those with one of each kind.",
                solution=r"Of the {pairs} equally likely pairs, \({gold} \times {plain} = {mixed}\) have one token of each kind. So \(P(X = {small}) = {answer}\).",
                mistakes=(
                    Mistake(lambda share: 2 * share * (1 - share), _PUT_BACK),
                    Mistake(
                        lambda mixed, pairs: Fraction(mixed, 2 * pairs),
                        "The gold token can come first or second.",
                    ),
                ),
            ),
            Part(
                name="mean",
                question=r"Find \(E[X]\).",
                kind=Quantity,
                points=2,
                truth=lambda big, small, loss, both, mixed, neither, pairs: Fraction(
                    big * both + small * mixed - loss * neither, pairs
                ),
                follows="small * p + (big * both - loss * neither) / pairs",
                hint="Multiply each result by its probability, and add. A loss is a negative result.",
                solution=r"Both tokens are gold in {both} pairs, and neither is in {neither}. So \(E[X] = ({big} \times {both} + {small} \times {mixed} - {loss} \times {neither}) / {pairs} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda big, small, loss, both, mixed, neither, pairs: Fraction(
                            big * both + small * mixed + loss * neither, pairs
                        ),
                        "A loss is a negative result, so its term is taken off.",
                    ),
                    Mistake(
                        lambda big, small, loss, share: (
                            big * share**2
                            + 2 * small * share * (1 - share)
                            - loss * (1 - share) ** 2
                        ),
                        _PUT_BACK,
                    ),
                ),
            ),
            Part(
                name="deviation",
                question=r"Find the standard deviation of \(X\).",
                kind=Quantity,
                points=2,
                truth=lambda squares, mean: sqrt(squares - mean**2),
                follows="sqrt(small^2 * p + (big^2 * both + loss^2 * neither) / pairs - mean^2)",
                hint=_SHORTCUT,
                solution=r"We have \(E[X^2] = ({big}^2 \times {both} + {small}^2 \times {mixed} + {loss}^2 \times {neither}) / {pairs} = {squares}\). The standard deviation is \(\sqrt{E[X^2] - (E[X])^2} = {answer}\).",
                mistakes=(
                    Mistake(lambda squares, mean: squares - mean**2, _STILL_SQUARED),
                    Mistake(lambda squares: sqrt(squares), _FROM_ZERO),
                ),
            ),
        ),
    ),
    Problem(
        name="ferry-at-three-speeds",
        level=2,
        in_core=False,
        numbers={
            "distance": range(12, 61, 6),
            "slow": (10, 12, 15),
            "usual": (20, 24),
            "fast": (30, 36, 40),
            "rough": _hundredths(15, 35),
            "calm": _hundredths(15, 45),
        },
        figures={
            "fair": lambda rough, calm: 1 - rough - calm,
            "speed": lambda slow, usual, fast, rough, fair, calm: (
                slow * rough + usual * fair + fast * calm
            ),
        },
        question=r"A ferry crosses {distance} km at a steady speed \(V\), which depends on the day's weather. It is {slow}, {usual} or {fast} km an hour, with probabilities {rough:.}, {fair:.} and {calm:.}.",
        parts=(
            Part(
                name="time",
                question="Find the expected length of the crossing, in hours.",
                kind=Quantity,
                points=2,
                truth=lambda distance, slow, usual, fast, rough, fair, calm: (
                    distance * (rough / slow + fair / usual + calm / fast)
                ),
                hint="The time is a function of the speed. Work it out for each kind of day.",
                solution=r"The time is \(T = {distance}/V\), so \(E[T] = \frac{distance}{slow} \times {rough:.} + \frac{distance}{usual} \times {fair:.} + \frac{distance}{fast} \times {calm:.} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda distance, speed: distance / speed,
                        "You divided by the mean speed. The mean of a function is not the function of the mean.",
                    ),
                ),
            ),
            Part(
                name="overall",
                question="The ferry crosses once a day. In the long run, what is its total distance divided by its total time, in km an hour?",
                kind=Quantity,
                truth=lambda distance, time: distance / time,
                follows="distance / time",
                hint=r"About how long do \(n\) crossings take in all?",
                solution=r"Many crossings, say \(n\), cover \({distance}\,n\) km in about \(n\,E[T]\) hours. The ratio is \({distance}/E[T] = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda speed: speed,
                        "That is the mean speed, which counts every crossing alike. The slow ones last longer.",
                    ),
                ),
            ),
            Part(
                name="why",
                question=r"Explain why that is less than \(E[V]\).",
                kind=Written,
                hint="Compare the share of the crossings that are slow with the share of the hours that are slow.",
                solution=r"The mean \(E[V] = {speed:.}\) weights each speed by its share of the crossings. Total distance over total time weights it by its share of the hours. Slow crossings last longer, so they get more weight.",
            ),
        ),
    ),
    Problem(
        name="tests-for-a-pooled-sample",
        level=2,
        numbers={
            "size": range(4, 13),
            "rate": _hundredths(1, 6, 1),
            "groups": range(20, 81, 10),
        },
        figures={
            "clean": lambda rate: 1 - rate,
            "most": lambda size: size + 1,
        },
        question="A laboratory mixes water from {size} wells, and tests the mixture once. If any of the wells is polluted the test is positive, and each of the {size} is then tested on its own. Each well is polluted with probability {rate:.}, independently of all others, and the tests never err.",
        parts=(
            Part(
                name="p",
                question="Find the probability that the mixture tests positive.",
                truth=lambda clean, size: 1 - clean**size,
                hint="Start from the probability that every well is clean.",
                solution=r"By independence, it is \(p = 1 - {clean:.}^{size} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda rate, size: rate * size,
                        "You added the probabilities, but several wells can be polluted at once.",
                    ),
                    Mistake(
                        lambda clean, size: clean**size,
                        "That is the probability that every well is clean.",
                    ),
                ),
            ),
            Part(
                name="mean",
                question=r"Find the mean of the number \(X\) of tests for one such group.",
                kind=Quantity,
                truth=lambda size, p: 1 + size * p,
                follows="1 + size * p",
                hint=r"\(X\) has only two values.",
                solution=r"The group needs either 1 test or {most}, so \(E[X] = 1 \times (1 - p) + {most}\,p = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda size, p: 1 - p + size * p,
                        "The test of the mixture counts too, even when it is positive.",
                    ),
                ),
            ),
            Part(
                name="deviation",
                question="The laboratory handles {groups} such groups, with no well in common. Find the standard deviation of the total number of tests.",
                kind=Quantity,
                points=3,
                truth=lambda size, groups, p: size * sqrt(groups * p * (1 - p)),
                follows="size * sqrt(groups * p * (1 - p))",
                hint="Find the variance for one group first.",
                solution=r"For one group, \(\operatorname{Var}(X) = (1 - p) + {most}^2 p - (E[X])^2 = {size}^2 p(1 - p)\). The groups are independent, so the total has standard deviation \(\sqrt{{groups} \operatorname{Var}(X)} = {answer}\).",
                mistakes=(
                    Mistake(lambda size, groups, p: size * groups * sqrt(p - p**2), _ADDED_SPREADS),
                    Mistake(lambda size, groups, p: size**2 * groups * (p - p**2), _STILL_SQUARED),
                    Mistake(lambda size, p: size * sqrt(p - p**2), "That is for one group alone."),
                ),
            ),
        ),
    ),
    Problem(
        name="one-spin-or-many",
        level=2,
        in_core=False,
        numbers={"covered": (2, 3, 4, 6, 12), "chips": range(10, 101, 2)},
        figures={
            "gain": lambda covered: 36 // covered - 1,
            "others": lambda covered: 37 - covered,
            "each": lambda covered, gain, others: (
                Fraction(gain**2 * covered + others, 37) - Fraction(1, 37) ** 2
            ),
        },
        question="A wheel has 37 equally likely pockets, and its spins are independent. A bet on {covered} of the pockets keeps its stake and gains {gain} times as much if one of them comes up, and otherwise loses the stake. Ana stakes {chips} chips on one such bet. Ben makes the same bet on {chips} spins, with 1 chip each time.",
        parts=(
            Part(
                name="mean",
                question="Their total results have the same expected value. Find it, in chips.",
                kind=Quantity,
                truth=lambda chips: Fraction(-chips, 37),
                hint=r"Start from the result \(X\) of a bet of 1 chip.",
                solution=r"For one chip, \(E[X] = ({gain} \times {covered} - {others})/37 = -1/37\). Both players expect \({chips}\,E[X] = {answer}\).",
                mistakes=(
                    Mistake(
                        Fraction(-1, 37), "That would be right for a single chip. They stake more."
                    ),
                    Mistake(
                        lambda chips, covered: Fraction(-chips * (covered + 1), 37),
                        "The stake is lost only when the bet fails.",
                    ),
                ),
            ),
            Part(
                name="ana",
                question="Find the standard deviation of Ana's result.",
                kind=Quantity,
                points=2,
                truth=lambda chips, each: chips * sqrt(each),
                hint="Her result is a multiple of the result of a bet of 1 chip.",
                solution=r"For one chip, \(\operatorname{Var}(X) = ({gain}^2 \times {covered} + {others})/37 - (1/37)^2 \approx {each:.}\). Her result is \({chips}X\), with standard deviation \({chips} \sqrt{\operatorname{Var}(X)} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda chips, each: sqrt(chips * each),
                        "Her chips all win or all lose together, so they are not independent.",
                    ),
                    Mistake(lambda chips, each: chips**2 * each, _STILL_SQUARED),
                ),
            ),
            Part(
                name="ben",
                question="Find the standard deviation of Ben's total result.",
                kind=Quantity,
                truth=lambda chips, each: sqrt(chips * each),
                follows="ana / sqrt(chips)",
                hint="His result is a total of independent rounds.",
                solution=r"Independent variances add, so it is \(\sqrt{{chips} \operatorname{Var}(X)} = {answer}\).",
                mistakes=(
                    Mistake(lambda ana: ana, _ADDED_SPREADS),
                    Mistake(lambda chips, each: chips * each, _STILL_SQUARED),
                ),
            ),
            Part(
                name="longer",
                question="Ben plays four times as many spins. What happens to his expected loss and to his standard deviation?",
                kind=Choice,
                options=(
                    "Both are multiplied by 4.",
                    "The loss is multiplied by 4, and the standard deviation by 2.",
                    "The loss is multiplied by 4, and the standard deviation is halved.",
                ),
                correct="b",
                hint="His result is a total of independent rounds.",
                solution=r"The answer is {answer}: over \(n\) spins, the expected loss grows like \(n\) and the standard deviation like \(\sqrt{n}\).",
                mistakes=(
                    Mistake("a", _ADDED_SPREADS),
                    Mistake(
                        "c",
                        "That is the spread of the average round. The question asks for the total.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="mean-is-the-best-guess",
        level=3,
        in_core=False,
        question=r"A random variable \(X\) has mean \(\mu\) and a finite variance. You must guess it with a fixed number \(t\). Your error is \(Y = X - t\), and you pay its square.",
        parts=(
            Part(
                name="proof",
                question=r"Prove that the expected cost \(E[Y^2]\) is least when \(t = \mu\). Put the lines in order, and leave out any that are false.",
                kind=Steps,
                points=3,
                lines={
                    "a": r"Substituting, \(E[Y^2] = \operatorname{Var}(X) + (\mu - t)^2\).",
                    "b": r"Since \(t\) is a constant, \(\operatorname{Var}(Y) = \operatorname{Var}(X) - t^2\).",
                    "c": r"Since \(t\) is a constant, \(E[Y] = \mu - t\).",
                    "d": r"Only the term \((\mu - t)^2\) of the cost depends on \(t\), and it is least when \(t = \mu\).",
                    "e": r"By the shortcut formula, \(E[Y^2] = \operatorname{Var}(Y) + (E[Y])^2\).",
                    "f": r"By the rule for a function of a variable, \(E[Y^2] = (E[Y])^2\).",
                    "g": r"Since \(t\) is a constant, \(\operatorname{Var}(Y) = \operatorname{Var}(X)\).",
                },
                needs={"c": "", "e": "", "g": "", "a": "ceg", "d": "a"},
                hint=r"Write \(E[Y^2]\) in terms of the mean and the variance of \(Y\).",
                solution=r"One order is {answer}. The least expected cost is \(\operatorname{Var}(X)\).",
                mistakes=(
                    Mistake("b", _NO_SPREAD),
                    Mistake("f", "The two sides differ by the variance, which need not be 0."),
                ),
            ),
            Part(
                name="die",
                question=r"Now let \(X\) be the roll of a fair six-sided die. Give the expected cost as a formula in \(t\).",
                kind=Formula,
                points=2,
                truth="35/12 + (7/2 - t)^2",
                variables={"t": (0, 7)},
                hint="You need only the mean and the variance of the roll.",
                solution=r"Here \(\mu = 7/2\) and \(E[X^2] = 91/6\), so \(\operatorname{Var}(X) = 35/12\). The expected cost is \({answer}\).",
                mistakes=(
                    Mistake(
                        "(7/2 - t)^2",
                        "That is the square of the mean error, and not the mean of its square.",
                    ),
                    Mistake("91/6 + (7/2 - t)^2", r"You used \(E[X^2]\) in place of the variance."),
                ),
            ),
        ),
    ),
    Problem(
        name="multiplying-after-a-loss",
        level=3,
        in_core=False,
        numbers={"win": _hundredths(35, 49, 1), "factor": (2, 3, 4, 5)},
        figures={
            "lose": lambda win: 1 - win,
            "ratio": lambda factor, lose: factor * lose,
            "worth": lambda win, lose: win - lose,
            "scale": lambda worth, ratio: worth / (1 - ratio),
        },
        question=r"Each bet gains its stake with probability {win:.} and otherwise loses it, independently of the others. A gambler stakes 1 chip, and multiplies the stake by {factor} after each loss. She stops at her first win, or after \(n\) bets.",
        parts=(
            Part(
                name="stake",
                question=r"For \(k \le n\), let \(S_k\) be her stake on bet number \(k\), or 0 if she has already stopped. Give \(E[S_k]\) as a formula in \(k\).",
                kind=Formula,
                points=2,
                truth="ratio^(k - 1)",
                variables={"k": range(1, 13)},
                hint="What must have happened for her to place that bet?",
                solution=r"She stakes \({factor}^{k - 1}\) if the first \(k - 1\) bets all lose, which has probability \({lose:.}^{k - 1}\). So \(E[S_k] = {answer}\).",
                mistakes=(
                    Mistake("factor^(k - 1)", "That is the stake if she gets so far. She may not."),
                    Mistake("ratio^k", r"Only \(k - 1\) losses come before that bet."),
                ),
            ),
            Part(
                name="result",
                question=r"Give her expected total result as a formula in \(n\). You may use that expectations add, and that \(1 + x + \dots + x^{n - 1} = (x^n - 1)/(x - 1)\) for \(x \ne 1\).",
                kind=Formula,
                points=3,
                truth="scale * (1 - ratio^n)",
                variables={"n": range(1, 13)},
                hint="What is each chip staked worth on average? Expectations add, and the sum is geometric.",
                solution=r"Each chip staked is worth \({win:.} - {lose:.} = {worth:.}\) on average, whatever came before. Expectations add, so the result has mean \({worth:.} \sum_{k=1}^n {ratio:.}^{k - 1} = {answer}\).",
                mistakes=(
                    Mistake("worth * n", "That is for a stake of 1 chip on every one of the bets."),
                    Mistake(
                        "(ratio^n - 1) / (ratio - 1)",
                        "That is the expected total of her stakes. What is each chip worth?",
                    ),
                ),
            ),
            Part(
                name="why",
                question=r"As \(n\) grows, she is ever more likely to finish ahead. Why does her expected result get worse?",
                kind=Written,
                hint="Compare how fast the disaster grows with how fast its probability shrinks.",
                solution=r"One more bet multiplies the probability of losing them all by {lose:.}, but multiplies that loss by more than {factor}. Since \({factor} \times {lose:.} > 1\), the rare loss weighs more and more.",
            ),
        ),
    ),
)
