"""Linearity and indicators, with fresh numbers."""

from fractions import Fraction

from handlab.course import Mistake, Problem, Quantity

PROBLEMS = (
    Problem(
        name="idle-servers",
        kind=Quantity,
        numbers={"servers": range(5, 13), "jobs": range(6, 16)},
        figures={
            "elsewhere": lambda servers: Fraction(servers - 1, servers),
            "idle": lambda elsewhere, jobs: elsewhere**jobs,
        },
        question="Each of {jobs} jobs is sent to one of {servers} servers, at random and independently. What is the expected number of servers that get no job?",
        truth=lambda servers, idle: servers * idle,
        solution="Give each server an indicator. It gets no job with chance ({elsewhere})^{jobs}, about {idle:.}. Add over the {servers} servers to get {answer}.",
        mistakes=(
            Mistake(lambda idle: idle, "That is the chance for one server. Add over all of them."),
            Mistake(
                lambda servers, idle: servers * (1 - idle), "That counts the servers that get work."
            ),
            Mistake(
                lambda servers, jobs: max(servers - jobs, 0),
                "That spreads the jobs as evenly as possible. Chance does not.",
            ),
        ),
    ),
    Problem(
        name="dice-that-stand-alone",
        kind=Quantity,
        numbers={"dice": range(4, 11), "faces": (6, 8, 10, 12)},
        figures={
            "others": lambda dice: dice - 1,
            "differs": lambda faces: Fraction(faces - 1, faces),
            "alone": lambda differs, others: differs**others,
        },
        question="You roll {dice} fair dice, each with {faces} faces. What is the expected number of dice that show a number that no other die shows?",
        truth=lambda dice, alone: dice * alone,
        solution="Give each die an indicator. Whatever it shows, the {others} others all differ from it with chance ({differs})^{others}, about {alone:.}. Add over the {dice} dice to get {answer}.",
        mistakes=(
            Mistake(lambda alone: alone, "That is the chance for one die. Add over all of them."),
            Mistake(
                lambda faces, differs, dice: faces * (1 - differs**dice),
                "That counts the different numbers shown, even those that come twice.",
            ),
        ),
    ),
    Problem(
        name="pooled-water-samples",
        kind=Quantity,
        numbers={
            "pools": range(3, 9),
            "size": (4, 5, 6, 8, 10),
            "rate": [Fraction(n, 100) for n in (4, 5, 6, 8, 10)],
        },
        figures={
            "clean": lambda rate: 1 - rate,
            "positive": lambda clean, size: 1 - clean**size,
        },
        question="Water samples are mixed in {pools} pools of {size}. Each sample is polluted with chance {rate:%}, independently. Each pool is tested once; if it holds any pollution, all its samples are then tested singly. What is the expected number of tests?",
        truth=lambda pools, size, positive: pools * (1 + size * positive),
        solution="A pool is positive with chance 1 − {clean:.}^{size}, about {positive:.}. It costs 1 test, and {size} more if it is positive. So the mean is {pools} × (1 + {size} × {positive:.}), or {answer}.",
        mistakes=(
            Mistake(
                lambda pools, size, positive: pools * size * positive,
                "The first {pools} tests, one for each pool, count too.",
            ),
            Mistake(
                lambda pools, size, rate: pools * (1 + size * size * rate),
                "You added the samples' chances, but one pool can hold several polluted samples.",
            ),
            Mistake(
                lambda pools, size, rate: pools * (1 + size * rate),
                "A pool is positive more often than a single sample is.",
            ),
        ),
    ),
    Problem(
        name="mixed-neighbours-at-table",
        kind=Quantity,
        numbers={"adults": range(3, 9), "children": range(2, 8)},
        figures={
            "seats": lambda adults, children: adults + children,
            "rest": lambda seats: seats - 1,
            "mixed": lambda adults, children, seats, rest: Fraction(
                2 * adults * children, seats * rest
            ),
        },
        question="At a round table, {adults} adults and {children} children fill the seats at random. What is the expected number of pairs of neighbours made of one adult and one child?",
        truth=lambda seats, mixed: seats * mixed,
        solution="There are {seats} pairs of neighbouring seats. Each is mixed with chance 2 × {adults}/{seats} × {children}/{rest} = {mixed}. Add over the pairs to get {answer}.",
        mistakes=(
            Mistake(
                lambda seats, mixed: seats * mixed / 2,
                "The adult may sit on either side of the child.",
            ),
            Mistake(
                lambda rest, mixed: rest * mixed,
                "A round table has {seats} pairs of neighbours, and once one seat is filled only {rest} people remain. Check both.",
            ),
            Mistake(lambda mixed: mixed, "That is the chance for one pair. Add over all of them."),
        ),
    ),
)
