"""Fair prices, with fresh numbers."""

from fractions import Fraction

from handlab.course import Mistake, Problem, Quantity

PROBLEMS = (
    Problem(
        name="payout-for-two-reds",
        kind=Quantity,
        numbers={"red": range(3, 9), "black": range(3, 11)},
        figures={
            "cards": lambda red, black: red + black,
            "reds_left": lambda red: red - 1,
            "left": lambda cards: cards - 1,
            "chance": lambda red, cards: Fraction(red * (red - 1), cards * (cards - 1)),
        },
        question="A pile holds {red} red cards and {black} black ones. You stake one chip and are dealt two cards. You win if both are red. What is the fair payout, stake included?",
        truth=lambda chance: 1 / chance,
        solution="You win with chance {red}/{cards} × {reds_left}/{left} = {chance}. The fair payout is 1 divided by that: {answer}.",
        mistakes=(
            Mistake(
                lambda red, cards: Fraction(cards, red) ** 2,
                "You put the first card back. It has left the pile one red card short.",
            ),
            Mistake(
                lambda chance: 1 / chance - 1,
                "That is the net gain. The payout must give back the stake as well.",
            ),
            Mistake(
                lambda chance: chance, "That is the chance of winning. What payout makes up for it?"
            ),
        ),
    ),
    Problem(
        name="top-prize-of-the-wheel",
        kind=Quantity,
        numbers={
            "sectors": (24, 30, 36, 40),
            "blue": range(3, 8),
            "small": (2, 3),
            "gold": (2, 3, 4),
        },
        where=lambda sectors, blue, small, gold: gold < blue and (blue + gold) * small < sectors,
        figures={
            "used": lambda blue, small: blue * small,
            "left": lambda sectors, used: sectors - used,
        },
        question="A wheel has {sectors} equal sectors, and a spin costs one chip. The {blue} blue sectors each have a payout of {small}, and the {gold} gold ones all have the same top payout. The rest pay nothing. What payout on a gold sector makes the game fair?",
        truth=lambda left, gold: Fraction(left, gold),
        solution="Imagine landing on each sector once. You stake {sectors} chips, and blue gives back {used}. That leaves {left} for the {gold} gold sectors, so each pays {answer}.",
        mistakes=(
            Mistake(
                lambda sectors, gold: Fraction(sectors, gold),
                "That would be fair if only gold won. The other prize uses part of the stake.",
            ),
            Mistake(lambda left: left, "That is what the {gold} gold sectors pay together."),
            Mistake(
                lambda left, gold: Fraction(left, gold) - 1,
                "That is the net gain. The payout must give back the stake as well.",
            ),
        ),
    ),
    Problem(
        name="premium-for-a-trip",
        kind=Quantity,
        numbers={
            "price": range(400, 1201, 100),
            "risk": [Fraction(n, 100) for n in range(2, 9)],
            "own": (50, 100, 150),
            "margin": [Fraction(n, 100) for n in (20, 25, 40)],
        },
        figures={
            "claim": lambda price, own: price - own,
            "fair": lambda risk, claim: risk * claim,
            "returned": lambda margin: 1 - margin,
        },
        question="A trip costing {price} is cancelled with chance {risk:%}. An insurer then refunds all of it but {own}. What premium lets the insurer keep {margin:%} of the premium on average?",
        truth=lambda fair, returned: fair / returned,
        solution="The expected claim is {risk:.} × {claim} = {fair:.}. That must be {returned:%} of the premium, so the premium is {fair:.} / {returned:.}, or {answer}.",
        mistakes=(
            Mistake(
                lambda fair: fair, "That is the fair premium, of which the insurer keeps nothing."
            ),
            Mistake(
                lambda fair, margin: fair * (1 + margin),
                "You added {margin:%} of the expected claim. The insurer keeps {margin:%} of the premium.",
            ),
            Mistake(
                lambda risk, price, returned: risk * price / returned,
                "You refunded the whole price. The traveller bears {own} of it.",
            ),
        ),
    ),
    Problem(
        name="penalty-for-a-guess",
        kind=Quantity,
        numbers={"options": range(3, 7), "marks": range(2, 11)},
        figures={"wrong": lambda options: options - 1},
        question="An exam question has {options} options, one of them right. The right answer earns {marks} marks. How many marks must a wrong answer lose for a blind guess to be worth 0 on average?",
        truth=lambda marks, wrong: Fraction(marks, wrong),
        solution="Imagine choosing each option once. One earns {marks} marks, and the other {wrong} must lose as much between them. Each loses {answer}.",
        mistakes=(
            Mistake(
                lambda marks, options: Fraction(marks, options),
                "That would cancel the gain if every guess paid it. Only the wrong ones do.",
            ),
            Mistake(
                lambda marks: marks,
                "That is fair for true or false. Here a guess is wrong far more often.",
            ),
            Mistake(
                lambda marks, wrong: -Fraction(marks, wrong),
                "Give the size of the loss, with no minus sign.",
            ),
        ),
    ),
)
