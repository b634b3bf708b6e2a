"""Lesson 07's problems, by listing equally likely cases."""

from itertools import combinations, product

from scipy import optimize


def share(cases):
    cases = list(cases)
    return sum(cases) / len(cases)


def cycled(cyclists, late, both):
    first_late = cyclists - both
    return share(person < cyclists for person in range(first_late, first_late + late))


def late_parcel(share, first, overall):
    """Count the late parcels in 10,000."""
    firsts = 10_000 * share
    return (10_000 * overall - firsts * first) / (10_000 - firsts)


def fraud(base, detection, alarm):
    frauds, rates = int(100 * base), {True: int(100 * detection), False: int(100 * alarm)}
    return share(order < frauds for order in range(100) for _flag in range(rates[order < frauds]))


def loaded(fair, six):
    sixes_in_sixty = [int(60 * six), *[10] * fair]
    return share(die == 0 for die, sixes in enumerate(sixes_in_sixty) for _six in range(sixes))


def drivers(high, middle, often, sometimes, seldom):
    """Whether each of 2,000 drivers is high risk, and whether that driver claims."""
    rates = [often] * int(20 * high) + [sometimes] * int(20 * middle)
    claims = [int(100 * rate) for rate in rates + [seldom] * (20 - len(rates))]
    return [(count == claims[0], luck < count) for count in claims for luck in range(100)]


def of_drivers(question):
    return lambda high, middle, often, sometimes, seldom: share(
        question(drivers(high, middle, often, sometimes, seldom))
    )


def answers(knows, options):
    """Whether she knew, and whether she was right."""
    knew = [case < 100 * knows for case in range(100)]
    return [(known, known or guess == 0) for known in knew for guess in range(options)]


def knowing(options, r):
    return optimize.brentq(lambda p: 1 - (1 - p) * (options - 1) / options - r, 0, 1)


def two_hearts(hearts, spades, condition):
    """The hearts are the lowest cards, and card 0 is their ace."""
    hands = combinations(range(hearts + spades), 2)
    return share(high < hearts for low, high in hands if condition(low))


def messages(part, link, name=1):
    """How many of 8,000 equally likely messages are of this kind, and show these signs."""
    return len(list(product(*(range(int(20 * rate)) for rate in (part, link, name)))))


def spam_given_both(spam, link_spam, link_real, name_spam, name_real):
    bad, good = messages(spam, link_spam, name_spam), messages(1 - spam, link_real, name_real)
    return bad / (bad + good)


def after_heads(fair, trick, heads):
    """The coin and its next side, in every way of tossing that starts with so many heads."""
    tosses = [(coin, way) for coin in ("HT", "HH") for way in product(coin, repeat=heads + 1)]
    kept = [(coin, way[-1]) for coin, way in tosses if "T" not in way[:-1]]
    return [case for case in kept for _coin in range(trick if case[0] == "HH" else fair)]


def other_case(a, b, c):
    """From the two-way table, row by row."""
    neither = 1 - (a + b - b * c)
    return 1 - neither / (1 - b)


PROBLEMS = {
    "cyclist-given-late": cycled,
    "late-parcel-two-couriers": late_parcel,
    "fraud-given-a-flag": fraud,
    "loaded-die-given-a-six": loaded,
    "claims-in-three-classes": {
        "claim": of_drivers(lambda everyone: (claims for _high, claims in everyone)),
        "given_claim": of_drivers(lambda everyone: (high for high, claims in everyone if claims)),
        "given_lower": of_drivers(
            lambda everyone: (claims for high, claims in everyone if not high)
        ),
    },
    "knew-it-or-guessed": {
        "right": lambda knows, options: share(right for _knew, right in answers(knows, options)),
        "knew": lambda knows, options: share(
            knew for knew, right in answers(knows, options) if right
        ),
        "general": knowing,
    },
    "two-kinds-of-news-about-hearts": {
        "any": lambda hearts, spades: two_hearts(hearts, spades, lambda low: low < hearts),
        "ace": lambda hearts, spades: two_hearts(hearts, spades, lambda low: low == 0),
    },
    "two-signs-of-spam": {
        "odds": lambda spam, link_spam, link_real: (
            messages(spam, link_spam) / messages(1 - spam, link_real)
        ),
        "both": spam_given_both,
        "order": lambda spam, link_spam, link_real, name_spam, name_real: (
            "c"
            * (
                spam_given_both(spam, link_spam, link_real, name_spam, name_real)
                == spam_given_both(spam, name_spam, name_real, link_spam, link_real)
            )
        ),
    },
    "run-of-heads-from-a-jar": {
        "posterior": lambda fair, trick, heads: share(
            coin == "HH" for coin, _side in after_heads(fair, trick, heads)
        ),
        "another": lambda fair, trick, heads: share(
            side == "H" for _coin, side in after_heads(fair, trick, heads)
        ),
        "general": lambda fair, trick, n: share(
            side == "H" for _coin, side in after_heads(fair, trick, n)
        ),
    },
    "between-the-two-cases": {"other": other_case},
}
