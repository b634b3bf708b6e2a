"""The best decision, with fresh numbers."""

from fractions import Fraction

from handlab.course import Mistake, Problem, Quantity


def _hundredths(low: int, high: int, step: int) -> list[Fraction]:
    return [Fraction(n, 100) for n in range(low, high + 1, step)]


def _keeping_above(top: int, fallback: Fraction) -> Fraction:
    return Fraction(sum(max(Fraction(spin), fallback) for spin in range(1, top + 1)), top)


PROBLEMS = (
    Problem(
        name="worth-of-a-double",
        kind=Quantity,
        numbers={"win": _hundredths(36, 62, 2), "tie": _hundredths(5, 9, 1)},
        figures={"lose": lambda win, tie: 1 - win - tie},
        question="If you double a certain blackjack hand, you win with chance {win:%}, tie with chance {tie:%}, and otherwise lose. What is the expected value of doubling, counted in first bets?",
        truth=lambda win, lose: 2 * (win - lose),
        solution="You lose with chance {lose:%}. Two bets are at stake and a tie moves nothing, so the value is 2 × ({win:.} − {lose:.}) = {answer}.",
        mistakes=(
            Mistake(lambda win, lose: win - lose, "That is for one bet. You have doubled it."),
            Mistake(lambda win, lose: 2 * win - lose, "Doubling doubles the losses too."),
            Mistake(
                lambda win: 2 * (2 * win - 1),
                "You counted a tie as a loss. On a tie you keep your bet.",
            ),
        ),
    ),
    Problem(
        name="pay-to-spin-again",
        kind=Quantity,
        numbers={"top": range(7, 18), "fee": (1, 2, 3)},
        figures={
            "mean": lambda top: Fraction(top + 1, 2),
            "again": lambda mean, fee: mean - fee,
            "kept": lambda again: int(again) + 1,
        },
        question="A spinner gives a whole number from 1 to {top}, each equally likely. You may keep that as your score, or spin once more and score the new number minus {fee}. What is your expected score with best play?",
        truth=lambda top, again: _keeping_above(top, again),
        solution="Spinning again is worth {mean:.} − {fee} = {again:.}. So keep a first spin of {kept} or more, and count each lower one as {again:.}. The average of those {top} values is {answer}.",
        mistakes=(
            Mistake(
                lambda mean: mean, "That keeps every first spin. A low one is worth replacing."
            ),
            Mistake(
                lambda again: again, "That always spins again. A high first spin is worth keeping."
            ),
            Mistake(
                lambda top, mean: _keeping_above(top, mean),
                "You forgot that a second spin takes {fee} off the score.",
            ),
        ),
    ),
    Problem(
        name="repair-or-replace",
        numbers={"new": range(400, 901, 50), "repair": range(90, 281, 10)},
        question="A new washing machine costs {new}. Trying to repair yours costs {repair}, whether or not it works. If it works, yours is as good as new; if not, you must buy the new one too. At what chance of success do trying and buying at once have the same expected cost?",
        truth=lambda new, repair: Fraction(repair, new),
        solution="With chance of success p, trying costs {repair} + (1 − p) × {new} on average. That equals {new} when p = {repair} / {new}, which is {answer}. At any higher chance, try the repair.",
        mistakes=(
            Mistake(
                lambda new, repair: 1 - Fraction(repair, new),
                "That is the chance that the repair fails.",
            ),
            Mistake(
                lambda new, repair: Fraction(repair, new + repair),
                "When the repair works, you save the whole price of a new machine, and no more.",
            ),
        ),
    ),
    Problem(
        name="frost-forecast",
        kind=Quantity,
        numbers={
            "frost": _hundredths(10, 40, 5),
            "crop": range(1000, 3001, 500),
            "cover": range(200, 601, 100),
        },
        figures={
            "risk": lambda frost, crop: frost * crop,
            "blind": lambda risk, cover: min(risk, cover),
            "informed": lambda frost, cover: frost * cover,
        },
        question="A frost will come tonight with chance {frost:%}, and would destroy a crop worth {crop}. Covering the crop costs {cover} and saves it. The grower always takes the lowest expected cost. By how much would a forecast that is never wrong lower that cost?",
        truth=lambda blind, informed: blind - informed,
        solution="With no forecast, covering costs {cover} and taking the risk costs {risk} on average, so the grower pays {blind}. With one, the cover goes on only for a frost: {frost:.} × {cover} = {informed}. The difference is {answer}.",
        mistakes=(
            Mistake(
                lambda informed: informed,
                "That is the expected cost with the forecast. How much has it fallen?",
            ),
            Mistake(
                lambda blind: blind,
                "That is the expected cost with no forecast. Even with one, a frost costs something.",
            ),
            Mistake(
                lambda risk, cover, informed: max(risk, cover) - informed,
                "With no forecast, the grower takes the cheaper plan. You took the dearer.",
            ),
        ),
    ),
)
