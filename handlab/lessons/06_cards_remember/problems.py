"""Drawing without replacement, with fresh numbers."""

from fractions import Fraction
from math import perm

from handlab.course import Mistake, Problem

PROBLEMS = (
    Problem(
        name="matching-socks-in-the-dark",
        numbers={"black": range(3, 11), "grey": range(3, 11)},
        figures={
            "socks": lambda black, grey: black + grey,
            "left": lambda socks: socks - 1,
            "black_left": lambda black: black - 1,
            "grey_left": lambda grey: grey - 1,
        },
        question="A drawer holds {black} black socks and {grey} grey ones. You take two in the dark. What is the probability that they have the same colour?",
        truth=lambda black, grey, socks: Fraction(perm(black, 2) + perm(grey, 2), perm(socks, 2)),
        solution="There are two paths, black then black and grey then grey: {black}/{socks} × {black_left}/{left} + {grey}/{socks} × {grey_left}/{left} = {answer}.",
        mistakes=(
            Mistake(
                lambda black, grey, socks: Fraction(black**2 + grey**2, socks**2),
                "That puts the first sock back in the drawer.",
            ),
            Mistake(
                lambda black, socks: Fraction(perm(black, 2), perm(socks, 2)),
                "You follow one path only. Either colour will do.",
            ),
            Mistake(
                lambda grey, socks: Fraction(perm(grey, 2), perm(socks, 2)),
                "You follow one path only. Either colour will do.",
            ),
        ),
    ),
    Problem(
        name="cracked-tile-among-three",
        numbers={"tiles": range(10, 25), "cracked": range(2, 6)},
        figures={
            "sound": lambda tiles, cracked: tiles - cracked,
            "path": lambda tiles, sound: " × ".join(
                f"{sound - gone}/{tiles - gone}" for gone in range(3)
            ),
            "none": lambda tiles, sound: Fraction(perm(sound, 3), perm(tiles, 3)),
        },
        question="A box of {tiles} tiles holds {cracked} that are cracked. You take out three at random. What is the probability that at least one of them is cracked?",
        truth=lambda none: 1 - none,
        solution="Follow the path on which all three are sound: {path}, about {none:%}. The complement is {answer}.",
        mistakes=(
            Mistake(
                lambda tiles, sound: 1 - Fraction(sound, tiles) ** 3,
                "That puts each tile back in the box.",
            ),
            Mistake(
                lambda none: none, "That is the chance that none is cracked. One step is left."
            ),
            Mistake(
                lambda tiles, cracked: Fraction(3 * cracked, tiles),
                "You added three chances. That counts a draw with two cracked tiles twice.",
            ),
        ),
    ),
    Problem(
        name="ace-after-seen-and-hidden",
        numbers={
            "decks": (2, 3, 4),
            "seen": range(20, 41, 5),
            "gone": range(2, 7),
            "hidden": range(10, 31, 5),
        },
        figures={
            "aces": lambda decks, gone: 4 * decks - gone,
            "unseen": lambda decks, seen: 52 * decks - seen,
        },
        question="From a shoe of {decks} decks, {seen} cards are dealt face up, and {gone} of them are aces. Then {hidden} more are put aside, and nobody looks at them. What is the probability that the next card is an ace?",
        truth=lambda aces, unseen: Fraction(aces, unseen),
        solution="You know only the cards that you have seen. The other {unseen} are equally likely to come next, wherever they lie, and {aces} of them are aces. The chance is {answer}.",
        mistakes=(
            Mistake(
                lambda aces, unseen, hidden: Fraction(aces, unseen - hidden),
                "That assumes that no hidden card is an ace. You do not know that.",
            ),
            Mistake(
                lambda: Fraction(1, 13),
                "That is the chance from a full shoe. You have seen {seen} cards go.",
            ),
            Mistake(
                lambda decks, unseen: Fraction(4 * decks, unseen),
                "You shrank the shoe, but some of its aces have gone.",
            ),
        ),
    ),
    Problem(
        name="placement-after-news",
        numbers={"lab": range(2, 6), "ward": range(2, 6), "away": range(5, 13)},
        figures={
            "near": lambda lab, ward: lab + ward,
            "slips": lambda near, away: near + away,
            "left": lambda slips: slips - 1,
            "fewer": lambda lab: lab - 1,
        },
        question="Students draw their work placements from a hat of {slips} slips: {lab} for the town's laboratory, {ward} for its hospital and {away} for other towns. The first student draws, and keeps the slip. You ask only whether it is in town, and it is. You draw next. What is the probability that you get the laboratory?",
        truth=lambda lab, ward, near, left, fewer: Fraction(lab * fewer + ward * lab, near * left),
        solution="The first slip is one of the {near} in town. It is for the laboratory or for the hospital, so there are two paths: {lab}/{near} × {fewer}/{left} + {ward}/{near} × {lab}/{left} = {answer}.",
        mistakes=(
            Mistake(
                lambda lab, slips: Fraction(lab, slips),
                "That was the chance before you asked. You saw nothing, but you did learn something.",
            ),
            Mistake(
                lambda lab, left: Fraction(lab, left),
                "That assumes that the first slip is for the hospital.",
            ),
            Mistake(
                lambda fewer, left: Fraction(fewer, left),
                "That assumes that the first slip is for the laboratory.",
            ),
        ),
    ),
)
