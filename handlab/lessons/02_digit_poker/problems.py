"""Multiplying choices and taking complements, with fresh numbers."""

from fractions import Fraction
from math import perm

from handlab.course import Count, Mistake, Problem

PROBLEMS = (
    Problem(
        name="booking-references",
        kind=Count,
        numbers={"alphabet": range(18, 27), "places": (2, 3, 4)},
        figures={
            "fewer": lambda alphabet: alphabet - 1,
            "starts": lambda alphabet: perm(alphabet, 2),
            "ends": lambda places: 10**places,
        },
        question="A booking reference is two different letters, from a list of {alphabet}, followed by {places} digits from 0 to 9. Order matters, and the digits may repeat. How many references are there?",
        truth=lambda starts, ends: starts * ends,
        solution="The letters can be chosen in {alphabet} × {fewer} = {starts} ways. Each of the {places} digits has 10 choices, which makes {ends}. Multiply: {starts} × {ends} = {answer}.",
        mistakes=(
            Mistake(
                lambda alphabet, ends: alphabet**2 * ends,
                "The second letter must differ from the first.",
            ),
            Mistake(
                lambda starts, places: starts * perm(10, places),
                "The digits may repeat, so their choices do not shrink.",
            ),
            Mistake(
                lambda starts, ends: starts + ends,
                "Any letters can go with any digits, so multiply the two counts.",
            ),
        ),
    ),
    Problem(
        name="routers-on-one-channel",
        numbers={"routers": range(3, 7), "channels": range(8, 20)},
        figures={
            "outcomes": lambda routers, channels: channels**routers,
            "different": lambda routers, channels: perm(channels, routers),
        },
        question="In a building, {routers} wireless routers each pick one of {channels} channels at random, whatever the others pick. What is the probability that at least two pick the same channel?",
        truth=lambda different, outcomes: 1 - Fraction(different, outcomes),
        solution="Each router has {channels} choices, which makes {outcomes} outcomes. For no repeat, each has one choice fewer than the one before, which makes {different}. The chance is 1 − {different} / {outcomes} = {answer}.",
        mistakes=(
            Mistake(
                lambda different, outcomes: Fraction(different, outcomes),
                "That is the chance that all the channels differ. One step is left.",
            ),
            Mistake(
                lambda routers, channels: 1 - Fraction(channels - 1, channels) ** (routers - 1),
                "That asks whether one given router shares its channel. Any two may clash.",
            ),
        ),
    ),
    Problem(
        name="guessing-a-quiz",
        numbers={"questions": range(3, 10), "options": range(3, 7)},
        figures={
            "wrong": lambda options: options - 1,
            "outcomes": lambda questions, options: options**questions,
            "none": lambda questions, wrong: wrong**questions,
        },
        question="A quiz has {questions} questions. Each has {options} options, of which one is right. You guess every answer at random. What is the probability that you get at least one right?",
        truth=lambda none, outcomes: 1 - Fraction(none, outcomes),
        solution="With {options} choices for each question, there are {outcomes} ways to answer. With {wrong} wrong choices for each, {none} of them have nothing right. The chance is 1 − {none} / {outcomes} = {answer}.",
        mistakes=(
            Mistake(
                lambda none, outcomes: Fraction(none, outcomes),
                "That is the chance of getting none right. One step is left.",
            ),
            Mistake(
                lambda questions, options: Fraction(questions, options),
                "Adding the chances counts a quiz with two right answers twice.",
            ),
            Mistake(
                lambda outcomes: 1 - Fraction(1, outcomes),
                "The complement of “at least one right” is “none right”, not “all right”.",
            ),
        ),
    ),
    Problem(
        name="top-face-exactly-once",
        numbers={"faces": (4, 6, 8, 10, 12), "rolls": range(3, 8)},
        figures={
            "others": lambda faces: faces - 1,
            "rest": lambda others, rolls: others ** (rolls - 1),
            "outcomes": lambda faces, rolls: faces**rolls,
        },
        question="A fair die has faces numbered from 1 to {faces}. You roll it {rolls} times. What is the probability that the {faces} comes up exactly once?",
        truth=lambda rolls, rest, outcomes: Fraction(rolls * rest, outcomes),
        solution="There are {outcomes} outcomes. Choose the roll that shows the {faces}: {rolls} ways. Every other roll has {others} choices, which makes {rest}. The chance is {rolls} × {rest} / {outcomes} = {answer}.",
        mistakes=(
            Mistake(
                lambda rest, outcomes: Fraction(rest, outcomes),
                "That puts the {faces} on one given roll. It may come on any of the {rolls}.",
            ),
            Mistake(
                lambda rolls, faces: Fraction(rolls, faces),
                "The other rolls must not show the {faces}, so they have fewer choices.",
            ),
            Mistake(
                lambda others, rest, outcomes: 1 - Fraction(others * rest, outcomes),
                "That is the chance of at least once. Twice is too many here.",
            ),
        ),
    ),
)
