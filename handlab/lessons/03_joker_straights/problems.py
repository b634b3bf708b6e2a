"""Splitting into cases, with fresh numbers."""

from fractions import Fraction
from math import comb, gcd, lcm

from handlab.course import Count, Mistake, Problem

PROBLEMS = (
    Problem(
        name="late-by-train-or-bus",
        numbers={
            "train": [Fraction(n, 100) for n in (20, 25, 30, 40, 60, 70, 75, 80)],
            "train_late": [Fraction(n, 100) for n in range(2, 9)],
            "bus_late": [Fraction(n, 100) for n in (12, 15, 18, 20, 25)],
        },
        figures={"bus": lambda train: 1 - train},
        question="This morning {train:%} of a firm's staff came by train, and all the others by bus. Of those on a train, {train_late:%} were late. Of those on a bus, {bus_late:%} were. What is the probability that a member of staff picked at random was late?",
        truth=lambda train, train_late, bus, bus_late: train * train_late + bus * bus_late,
        solution="The two cases do not overlap and leave nobody out. Weight each share by the chance of its case: {train:%} × {train_late:%} + {bus:%} × {bus_late:%} = {answer}.",
        mistakes=(
            Mistake(
                lambda train_late, bus_late: train_late + bus_late,
                "You added shares of two different wholes.",
            ),
            Mistake(
                lambda train_late, bus_late: (train_late + bus_late) / 2,
                "A plain average treats the two groups alike, but they differ in size.",
            ),
            Mistake(
                lambda train, train_late, bus, bus_late: bus * train_late + train * bus_late,
                "Each share has the weight of the other case.",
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
        question="Jars are numbered from 1 to {jars}. A jar is weighed if its number is a multiple of {first}, and opened if it is a multiple of {second}. How many jars are weighed, opened or both?",
        truth=lambda weighed, opened, both: weighed + opened - both,
        solution="{weighed} jars are weighed and {opened} are opened. The {both} multiples of {step} are in both counts, so the total is {weighed} + {opened} − {both} = {answer}.",
        mistakes=(
            Mistake(
                lambda weighed, opened: weighed + opened,
                "Some jars are both weighed and opened. You counted those twice.",
            ),
            Mistake(
                lambda weighed, opened, both: weighed + opened - 2 * both,
                "You left out the jars that are both. Take the overlap away only once.",
            ),
            Mistake(
                lambda jars, first, second, weighed, opened: (
                    weighed + opened - jars // (first * second)
                ),
                "The first jar that is both comes before number {first} × {second}.",
            ),
        ),
    ),
    Problem(
        name="crew-with-few-trainees",
        numbers={"trained": range(6, 13), "trainees": range(3, 6), "size": (3, 4)},
        figures={
            "crews": lambda trained, trainees, size: comb(trained + trainees, size),
            "none": lambda trained, size: comb(trained, size),
            "rest": lambda trained, size: comb(trained, size - 1),
            "one": lambda trainees, rest: trainees * rest,
        },
        question="A lifeboat station has {trained} trained volunteers and {trainees} trainees. A crew of {size} is drawn by lot from them all. What is the probability that it has at most one trainee?",
        truth=lambda none, one, crews: Fraction(none + one, crews),
        solution="Split by the number of trainees. Of the {crews} crews, {none} have none. For exactly one, choose the trainee and then the rest: {trainees} × {rest} = {one}. The chance is ({none} + {one}) / {crews} = {answer}.",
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
        ),
    ),
    Problem(
        name="pair-with-jokers",
        numbers={"ranks": range(6, 14), "jokers": range(2, 6)},
        figures={
            "real": lambda ranks: 4 * ranks,
            "hands": lambda real, jokers: comb(real + jokers, 2),
            "none": lambda ranks: 6 * ranks,
            "one": lambda real, jokers: real * jokers,
            "two": lambda jokers: comb(jokers, 2),
        },
        question="A deck has {ranks} ranks in 4 suits, and {jokers} jokers. You are dealt two cards. They are a pair if their ranks match, and a joker matches any card, even another joker. What is the probability of a pair?",
        truth=lambda none, one, two, hands: Fraction(none + one + two, hands),
        solution="Split the pairs by their jokers. With none, each rank has 6 pairs of suits: {ranks} × 6 = {none}. With one: {jokers} × {real} = {one}. With two: {two}. The chance is ({none} + {one} + {two}) / {hands} = {answer}.",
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
        ),
    ),
)
