"""Counting without listing, with fresh numbers."""

from fractions import Fraction
from math import comb, factorial, perm

from handlab.course import Count, Mistake, Problem

PROBLEMS = (
    Problem(
        name="committee-with-a-chair",
        kind=Count,
        numbers={"members": range(8, 21), "size": range(3, 7)},
        figures={"committees": lambda members, size: comb(members, size)},
        question="A society of {members} members elects a committee of {size}, one of whom is its chair. The others have no titles. How many results are possible?",
        truth=lambda committees, size: committees * size,
        solution="Choose the committee: comb({members}, {size}) = {committees} ways. Then choose which of its {size} members is the chair: {committees} × {size} = {answer}.",
        mistakes=(
            Mistake(
                lambda committees: committees,
                "That counts the committees. Each still needs a chair.",
            ),
            Mistake(
                lambda members, size: perm(members, size),
                "That gives everyone on the committee a different title. Only the chair has one.",
            ),
            Mistake(
                lambda members, committees: members * committees,
                "The chair must be one of the {size} on the committee.",
            ),
        ),
    ),
    Problem(
        name="codes-with-a-digit",
        kind=Count,
        numbers={"length": (3, 4, 5), "letters": range(4, 9), "digits": range(2, 7)},
        figures={
            "keys": lambda letters, digits: letters + digits,
            "codes": lambda keys, length: keys**length,
            "without": lambda letters, length: letters**length,
        },
        question="A keypad has {letters} letters and {digits} digits. A code is {length} presses in order, and a key may be used again. How many codes hold at least one digit?",
        truth=lambda codes, without: codes - without,
        solution="There are {keys}^{length} = {codes} codes, and {letters}^{length} = {without} of them hold only letters. That leaves {answer}.",
        mistakes=(
            Mistake(
                lambda length, digits, keys: length * digits * keys ** (length - 1),
                "You placed one digit and left the rest free. That builds a code once for each digit in it.",
            ),
            Mistake(
                lambda length, digits, letters: length * digits * letters ** (length - 1),
                "That counts the codes with exactly one digit. More are allowed.",
            ),
            Mistake(
                lambda without: without, "That counts the codes with no digit. One step is left."
            ),
        ),
    ),
    Problem(
        name="full-houses-in-another-deck",
        kind=Count,
        numbers={"ranks": range(5, 13), "suits": range(4, 8)},
        figures={
            "others": lambda ranks: ranks - 1,
            "threes": lambda suits: comb(suits, 3),
            "pairs": lambda suits: comb(suits, 2),
        },
        question="A deck has {ranks} ranks and {suits} suits, with one card of each rank in each suit. How many five-card hands are a full house: three cards of one rank and two of another?",
        truth=lambda ranks, others, threes, pairs: ranks * others * threes * pairs,
        solution="Choose the rank of the three, the rank of the pair, the suits of the three and the suits of the pair: {ranks} × {others} × {threes} × {pairs} = {answer}.",
        mistakes=(
            Mistake(
                lambda ranks, threes, pairs: comb(ranks, 2) * threes * pairs,
                "You chose two ranks, but not which of them comes three times.",
            ),
            Mistake(
                lambda ranks, threes, pairs: ranks**2 * threes * pairs,
                "The pair cannot have the same rank as the three.",
            ),
            Mistake(
                lambda ranks, others, suits: ranks * others * perm(suits, 3) * perm(suits, 2),
                "You put the suits in order. A hand is the same however you hold it.",
            ),
        ),
    ),
    Problem(
        name="panel-of-doctors-and-nurses",
        numbers={
            "doctors": range(5, 10),
            "nurses": range(6, 13),
            "size": (4, 5, 6),
            "wanted": (2, 3),
        },
        where=lambda size, wanted: size - wanted >= 2,
        figures={
            "staff": lambda doctors, nurses: doctors + nurses,
            "rest": lambda size, wanted: size - wanted,
            "first": lambda doctors, wanted: comb(doctors, wanted),
            "second": lambda nurses, rest: comb(nurses, rest),
            "panels": lambda staff, size: comb(staff, size),
        },
        question="A panel of {size} is drawn at random from {doctors} doctors and {nurses} nurses. What is the probability that it has exactly {wanted} doctors?",
        truth=lambda first, second, panels: Fraction(first * second, panels),
        solution="There are comb({staff}, {size}) = {panels} equally likely panels. Choose {wanted} doctors in {first} ways, and {rest} nurses in {second} ways. The chance is {first} × {second} / {panels} = {answer}.",
        mistakes=(
            Mistake(
                lambda first, panels: Fraction(first, panels),
                "You chose the doctors. The panel needs its {rest} nurses too.",
            ),
            Mistake(
                lambda first, second, panels: Fraction(first + second, panels),
                "You added. Each choice of doctors goes with every choice of nurses.",
            ),
            Mistake(
                lambda first, second, staff, size: Fraction(first * second, perm(staff, size)),
                "You counted these panels without order, but divided by panels in order.",
            ),
        ),
    ),
    Problem(
        name="row-of-signal-flags",
        kind=Count,
        numbers={"red": range(3, 7), "white": range(2, 6), "blue": range(2, 5)},
        figures={
            "flags": lambda red, white, blue: red + white + blue,
            "left": lambda white, blue: white + blue,
            "first": lambda flags, red: comb(flags, red),
            "second": lambda left, white: comb(left, white),
        },
        question="A ship flies {red} red flags, {white} white and {blue} blue, one above another. Flags of one colour look alike. How many different signals use all {flags}?",
        truth=lambda first, second: first * second,
        solution="Choose places for the red flags, then for the white ones among the {left} places left. The blue fill the rest: comb({flags}, {red}) × comb({left}, {white}) = {first} × {second} = {answer}.",
        mistakes=(
            Mistake(
                lambda flags: factorial(flags),
                "Swapping two flags of one colour does not make a new signal.",
            ),
            Mistake(
                lambda flags, red, white, blue: factorial(flags) // (red * white * blue),
                "You divided by the numbers of flags. Divide by their numbers of orders.",
            ),
            Mistake(
                lambda first: first,
                "That places the red flags. The white and the blue can still be arranged.",
            ),
        ),
    ),
)
