"""Waiting."""

from fractions import Fraction
from itertools import count
from math import ceil, comb, perm
from typing import Any

from matplotlib.axes import Axes

from handlab import (
    Chain,
    Distribution,
    HandError,
    Rank,
    deal_until,
    geometric,
    negative_binomial,
    percent,
    plots,
)
from handlab.course import (
    Choice,
    Count,
    Example,
    Feedback,
    Function,
    Mistake,
    Picture,
    Prediction,
    Probability,
    Quantity,
    number,
    read_number,
    translated,
)

_PLACES, _LAST_STICKERS = (1, 7, 11, 13), (50, 25, 15, 7)


def _first_ace() -> Distribution[int]:
    return deal_until(any, by=lambda card: card.rank is Rank.ACE).map(len)


def _after_twenty() -> int:
    more = round(float(geometric(Fraction(1, 13)).given(lambda draws: draws > 20).mean()) - 20, 6)
    return (more >= 13) + (more > 13)


def _to_collect(kinds: int, missing: int) -> Fraction:
    def buy(left: int) -> Distribution[int] | None:
        return Distribution({left - 1: left, left: kinds - left}) if left else None

    return Chain(missing, buy).mean_steps()


def _half_the_album() -> int:
    half = _to_collect(100, 100) / 2
    gaps = [abs(_to_collect(100, last) - half) for last in _LAST_STICKERS]
    return gaps.index(min(gaps))


def _shared(people: int, days: int) -> Fraction:
    return 1 - Fraction(perm(days, people), days**people)


def _judge_chance(answer: Any) -> Feedback:
    if not Fraction(1, 100) <= (p := read_number(answer)) <= 1:
        raise HandError(translated("Give a chance from 0.01 to 1."))
    shorter = geometric(p).at_most(ceil(1 / p) - 1)
    found = translated("The mean is {mean}, and a wait is strictly shorter with chance {shorter}.")
    said = found.format(mean=number(1 / p, 2), shorter=percent(shorter, beside=Fraction(4, 5)))
    if shorter >= Fraction(4, 5):
        return Feedback(True, said)
    return Feedback(False, f"{said} {translated('That is not often enough.')}")


def _draw_tree(ax: Axes) -> None:
    hit, miss = Fraction(1, 13), Fraction(12, 13)
    ace, other = translated("ace"), translated("no ace")
    third = {ace: hit, other: miss}
    second = {ace: hit, other: (miss, third)}
    plots.tree(
        {ace: hit, other: (miss, second)},
        highlight=lambda path: tuple(path) == (other, other, ace),
        ax=ax,
    )


def _draw_sixes(ax: Axes) -> None:
    for sixes, marker in ((1, "o"), (2, "s"), (4, "^")):
        law, rolls = negative_binomial(sixes, Fraction(1, 6)), range(sixes, 46)
        ax.plot(rolls, [float(law[k]) for k in rolls], marker, ms=4, label=f"r = {sixes}")
    ax.set_ylim(bottom=0)
    ax.legend()


def _draw_birthdays(ax: Axes) -> None:
    people, yours = range(1, 71), geometric(Fraction(1, 365))
    ax.plot(
        people, [float(_shared(n, 365)) for n in people], label=translated("some two people match")
    )
    ax.plot(
        people,
        [float(yours.at_most(n - 1)) for n in people],
        "--",
        label=translated("someone matches you"),
    )
    ax.legend(loc="center right")


EXERCISES = (
    Picture(
        name="tree-of-a-wait",
        title="Only one path has its first ace on the third draw",
        alt="A tree of three draws. Each branch with an ace stops, and each branch with no ace splits again. The path no ace, no ace, ace is marked.",
        draw=_draw_tree,
    ),
    Picture(
        name="waits-for-several-sixes",
        title="From the second six on, the wait has a hump",
        alt="The laws of the rolls needed for one, two and four sixes. The first falls from the start. The others rise and then fall, and the last is the widest.",
        draw=_draw_sixes,
        xlabel="rolls needed for r sixes",
        ylabel="chance",
    ),
    Picture(
        name="any-birthday-or-yours",
        title="Some match comes far sooner than a match with you",
        alt="Two rising curves. The chance of some shared birthday passes one half at 23 people. The chance that someone shares yours is still below one fifth at 70.",
        draw=_draw_birthdays,
        xlabel="people in the room, you included",
        ylabel="chance",
    ),
    Prediction(
        name="place-of-the-first-ace",
        question="Which card is the likeliest to be the first ace?",
        options=("Card 1", "Card 7", "Card 11", "Card 13"),
        truth=lambda: _PLACES.index(_first_ace().modes()[0]),
        reveal="The first ace takes {mean} cards on average, and yet no place beats the top of the deck.",
        figures=lambda: {"mean": number(_first_ace().mean(), 1)},
    ),
    Probability(
        name="message-on-fourth-try",
        truth=lambda: geometric(0.3)[4],
        typed="0.7^3 × 0.3",
        hints=(
            "What must happen on each of the four tries?",
            "Three failures come first, then a success. The tries are independent.",
        ),
        reasoning="Fail, fail, fail, succeed: 0.7 × 0.7 × 0.7 × 0.3 = 0.1029.",
        mistakes=(
            Mistake(0.7**4 * 0.3, "That has four failures. The fourth try is the success."),
            Mistake(
                4 * 0.7**3 * 0.3,
                "That is one success anywhere in four tries. Here it must come last.",
            ),
            Mistake(1 - 0.7**4, "That is the chance of at most four tries."),
            Mistake(
                0.7**3, "That is the chance of at least four tries. The fourth must also succeed."
            ),
            Mistake(0.3, "There is a fourth try only if the first three fail."),
        ),
    ),
    Choice(
        name="which-wait-is-geometric",
        correct="c",
        hints=(
            "A geometric law counts the tries up to the first success.",
            "The tries must be independent, each with the same chance.",
        ),
        reasoning="Each raffle is a fresh try with chance 1/200. The keys run out, the sixes in ten rolls are binomial, and the wait for a second six is the sum of two geometric waits.",
        mistakes=(
            Mistake("a", "Does the chance stay the same once a wrong key is set aside?"),
            Mistake("b", "That counts successes in a fixed number of tries. It is not a wait."),
            Mistake("d", "The likeliest value of a geometric wait is 1. Can this one be 1?"),
        ),
    ),
    Prediction(
        name="twenty-without-an-ace",
        question="Twenty draws have brought no ace. How many more will you need, on average?",
        options=("Fewer than 13", "13", "More than 13"),
        truth=_after_twenty,
        reveal="Just as many as when you began. The twenty draws have bought you nothing.",
    ),
    Quantity(
        name="rolls-in-all-after-four",
        truth=lambda: round(geometric(Fraction(1, 6)).given(lambda rolls: rolls > 4).mean(), 6),
        typed="4 + 6",
        hints=(
            "How many more rolls do you need, on average?",
            "The die has no memory, but the total includes the rolls already made.",
        ),
        reasoning="What is left is a fresh geometric wait with mean 6. With the 4 rolls already made, that is 10.",
        mistakes=(
            Mistake(6, "That is the mean of a fresh wait. What about the rolls already made?"),
            Mistake(2, "The failed rolls do not bring the six any closer."),
            Mistake(9, "Count the roll that shows the six too."),
        ),
    ),
    Probability(
        name="fourth-signature-from-the-ninth",
        truth=lambda: negative_binomial(4, 0.4)[9],
        typed="C(8, 3) × 0.4^4 × 0.6^5",
        hints=(
            "What must the ninth person do? And the eight before?",
            "Exactly three of the first eight sign, which is a binomial chance. Then the ninth signs.",
        ),
        reasoning="Choose which three of the first eight sign, in 56 ways. Each arrangement has four signatures and five refusals.",
        mistakes=(
            Mistake(
                comb(9, 4) * 0.4**4 * 0.6**5,
                "That is four signatures anywhere among nine people. The ninth must sign.",
            ),
            Mistake(
                0.4**4 * 0.6**5,
                "That is one arrangement. The earlier signatures can come in many places.",
            ),
            Mistake(
                comb(8, 3) * 0.4**3 * 0.6**5,
                "That covers the first eight people. The ninth must also sign.",
            ),
        ),
    ),
    Prediction(
        name="half-the-album",
        question="Half of those 519 go on filling the last few spaces. How many spaces?",
        options=("The last 50", "The last 25", "The last 15", "The last 7"),
        truth=_half_the_album,
        reveal="On average the last 7 spaces take {last} stickers, as many as the other 93 together.",
        figures=lambda: {"last": number(_to_collect(100, 7))},
    ),
    Function(
        name="stickers-still-to-buy",
        code="""
            def still_to_buy(kinds, owned):
                return sum(kinds / missing for missing in range(1, kinds - owned + 1))
        """,
        cases=[(kinds, owned) for kinds in (2, 3, 4, 6, 10, 1) for owned in range(kinds + 1)],
        truth=lambda kinds, owned: float(_to_collect(kinds, kinds - owned)),
        hints=(
            "When `missing` spaces are empty, what is the chance that the next sticker is new?",
            "That stage takes `kinds / missing` stickers on average. Add up the stages that are left.",
        ),
        reasoning="Each stage is geometric with chance `missing / kinds`. Add the means, from `kinds - owned` missing down to 1.",
        mistakes=(
            Mistake(lambda kinds, owned: kinds - owned, "That assumes that every sticker is new."),
            Mistake(
                lambda kinds, owned: sum((kinds - owned) / n for n in range(1, kinds - owned + 1)),
                "That fills a smaller album. The stickers that you own keep coming too.",
            ),
            Mistake(
                lambda kinds, owned: sum(kinds / n for n in range(1, kinds - owned)),
                "One stage is left out. Check where your range ends.",
            ),
            Mistake(
                lambda kinds, owned: sum(kinds / n for n in range(owned + 1, kinds + 1)),
                "You added the first stages, which are quick. The slow ones are left.",
            ),
        ),
    ),
    Prediction(
        name="thirty-birthdays",
        question="Thirty people are in the room. What is the chance that at least two share a birthday?",
        truth=lambda: _shared(30, 365),
        reveal="Yet thirty people cover less than a twelfth of the calendar.",
    ),
    Function(
        name="shared-birthday-bug",
        starter="""
            def shared_birthday(people, days):
                pairs = people * (people - 1) // 2
                return 1 - (1 - 1 / days) ** pairs
        """,
        code="""
            def shared_birthday(people, days):
                different = 1
                for taken in range(people):
                    different *= (days - taken) / days
                return 1 - different
        """,
        cases=[(people, days) for people in (1, 2, 3, 4, 8, 23, 50) for days in (365, 12, 7, 3)],
        truth=lambda people, days: float(_shared(people, days)),
        hints=(
            "The code multiplies one chance for each pair. If A differs from B, and B from C, is A as likely as before to differ from C?",
            "Let the people in one at a time. Given no match so far, how many days must the newcomer avoid?",
        ),
        reasoning="The pairs are not mutually independent, so their chances do not multiply. Multiply conditional chances instead, one for each person. When every day is taken, the next factor is 0.",
        mistakes=(
            Mistake(
                lambda people, days: 1 - (1 - 1 / days) ** comb(people, 2),
                "That still treats the pairs as independent.",
            ),
            Mistake(
                lambda people, days: _shared(people + 1, days),
                "That is the chance for one person more.",
            ),
            Mistake(
                lambda people, days: _shared(people - 1, days),
                "That is the chance for one person fewer.",
            ),
            Mistake(
                lambda people, days: 1 - _shared(people, days),
                "That is the chance that all the birthdays differ.",
            ),
        ),
    ),
    Count(
        name="parcels-until-a-clash",
        truth=lambda: next(n for n in count(1) if _shared(n, 10_000) > 0.5),
        typed="119",
        hints=(
            "This is the birthday problem, in a year of 10,000 days.",
            r"The mean number of matching pairs must pass \(\ln 2\). Find the first \(n\) for which it does.",
        ),
        reasoning="A shared code has chance 49.99% with 118 parcels and 50.58% with 119. That uses barely one code in a hundred.",
        mistakes=(
            Mistake(
                118,
                "The square-root rule is only approximate. Count the pairs that so many parcels make.",
            ),
            Mistake(120, "That is enough parcels, but fewer will do."),
            Mistake(5000, "Any two parcels may clash, so think of pairs, not of half the codes."),
            Mistake(5001, "Any two parcels may clash, so think of pairs, not of half the codes."),
            Mistake(6932, "That is the wait for one particular code. Any shared code will do."),
            Mistake(100, "The square root gives only the rough size."),
        ),
    ),
    Example(
        name="mostly-below-the-mean",
        test=_judge_chance,
        code="answer = 0.9",
        typed="0.9",
        hints=(
            "A wait is a whole number, but its mean need not be.",
            "What if the mean is only just above 1?",
        ),
        reasoning="With chance 0.9 the mean is 1.11, and the 90% of waits that end at once are all shorter. The value that splits the waits in half is the median, not the mean.",
        mistakes=(
            Mistake(0.5, "That is not often enough."),
            Mistake(1, "That is not often enough."),
        ),
    ),
)
