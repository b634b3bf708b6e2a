"""Markov chains, with fresh numbers."""

from fractions import Fraction

from handlab.course import Choice, Formula, Mistake, Part, Problem, Quantity, Steps, Written


def _hundredths(low: int, high: int, step: int = 5) -> list[Fraction]:
    return [Fraction(n, 100) for n in range(low, high + 1, step)]


PROBLEMS = (
    Problem(
        name="train-in-two-days",
        numbers={"again": _hundredths(40, 85), "slip": _hundredths(4, 30, 2)},
        figures={"recover": lambda again: 1 - again},
        question="A daily train's punctuality is a Markov chain. After a late day it is late again with chance {again:.}; after a punctual day it is late with chance {slip:.}. It is late on Monday. What is the probability that it is late on Wednesday?",
        truth=lambda again, recover, slip: again**2 + recover * slip,
        hint="Tuesday may be late or punctual.",
        solution=r"Split by Tuesday: \({again:.} \times {again:.} + {recover:.} \times {slip:.}\), which is {answer}.",
        mistakes=(
            Mistake(
                lambda again: again**2,
                "That has it late on Tuesday too. It may be punctual in between.",
            ),
            Mistake(lambda again: again, "That is the forecast for Tuesday. Take one more step."),
            Mistake(
                lambda slip, recover: slip / (slip + recover),
                "That is the long run. After two days, Monday still matters.",
            ),
        ),
    ),
    Problem(
        name="hire-bike-long-run",
        numbers={"down": _hundredths(30, 70), "up": _hundredths(4, 26, 2)},
        question="A hire bicycle spends each night on the hill or at the harbour. From one night to the next it moves from hill to harbour with chance {down:.}, and from harbour to hill with chance {up:.}, whatever happened before. In the long run, what share of its nights does it spend on the hill?",
        truth=lambda down, up: up / (down + up),
        hint="One more night must leave the share unchanged.",
        solution=r"The stationary share \(s\) satisfies \(s = (1 - {down:.})\,s + {up:.}\,(1 - s)\). So \(s = {up:.} / ({down:.} + {up:.})\), which is {answer}.",
        mistakes=(
            Mistake(lambda down, up: down / (down + up), "That is the share at the harbour."),
            Mistake(
                lambda down: 1 - down,
                "That is the chance of staying on the hill for one more night.",
            ),
            Mistake(
                lambda down, up: up / down,
                "That compares the hill with the harbour. Compare it with all the nights.",
            ),
        ),
    ),
    Problem(
        name="tokens-before-ruin",
        in_core=False,
        numbers={
            "start": range(2, 6),
            "goal": range(6, 11),
            "p": [Fraction(n, 100) for n in (40, 42, 45, 48, 52, 55, 60)],
        },
        where=lambda start, goal: goal - start >= 2,
        figures={"q": lambda p: 1 - p, "r": lambda p, q: q / p},
        question="You have {start} tokens. Each round you gain one with chance {p:.} and otherwise lose one, independently. You stop at {goal} tokens or at none. What is the probability that you reach {goal}?",
        truth=lambda start, goal, r: (1 - r**start) / (1 - r**goal),
        hint="Start from the chance of losing a round divided by the chance of winning it.",
        solution=r"This is the gambler's ruin, with \(r = {q:.} / {p:.} = {r}\). The probability is \((1 - r^{start}) / (1 - r^{goal})\), which is {answer}.",
        mistakes=(
            Mistake(lambda start, goal: Fraction(start, goal), "That holds only for a fair bet."),
            Mistake(
                lambda start, goal, p: p ** (goal - start),
                "That allows no losing round. You can lose some and still get there.",
            ),
            Mistake(
                lambda start, goal, r: (1 - r**-start) / (1 - r**-goal),
                "Your ratio is upside down: the chance of losing goes on top.",
            ),
        ),
    ),
    Problem(
        name="two-clean-runs",
        in_core=False,
        kind=Quantity,
        numbers={"p": _hundredths(20, 80, 1)},
        figures={"q": lambda p: 1 - p},
        question="Each test run of a robot succeeds with chance {p:.}, independently. It is tested until two runs in a row succeed. How many runs does that take on average, failures included?",
        truth=lambda p: (1 + p) / p**2,
        hint="Take as the state the number of successes in a row so far.",
        solution=r"With no success in hand, \(t_0 = 1 + {q:.}\,t_0 + {p:.}\,t_1\). With one, \(t_1 = 1 + {q:.}\,t_0\). Solving gives \(t_0 = (1 + {p:.}) / {p:.}^2\), which is {answer}.",
        mistakes=(
            Mistake(
                lambda p: 1 / p**2,
                "Overlapping pairs of runs are not independent tries. Look one step ahead from each state.",
            ),
            Mistake(
                lambda p: 2 / p,
                "That is the wait for two successes in all. A failure between them undoes the first.",
            ),
        ),
    ),
    Problem(
        name="permit-sent-back",
        numbers={
            "grant": _hundredths(20, 45),
            "back": _hundredths(30, 50),
            "retry": _hundredths(50, 90, 10),
        },
        question="At each review, an application for a permit is granted with chance {grant:.}, sent back with chance {back:.}, and otherwise refused for good. One that is sent back returns for review with chance {retry:.}, and is otherwise dropped. Earlier rounds make no difference. What is the probability that an application now under review is granted in the end?",
        truth=lambda grant, back, retry: grant / (1 - back * retry),
        hint="If it comes back for review, its chance is what it was at the start.",
        solution=r"Call the probability \(h\). It is granted now, or it is sent back, returns, and has probability \(h\) again. So \(h = {grant:.} + {back:.} \times {retry:.} \times h\), and \(h\) is {answer}.",
        mistakes=(
            Mistake(lambda grant: grant, "That counts only the first review."),
            Mistake(
                lambda grant, back: grant / (1 - back),
                "Not every application that is sent back returns.",
            ),
            Mistake(
                lambda grant, back, retry: grant * (1 + back * retry),
                "That allows only two reviews. It can be sent back again and again.",
            ),
        ),
    ),
    Problem(
        name="three-phone-plans",
        level=2,
        numbers={
            "a": _hundredths(10, 35),
            "b": _hundredths(10, 25),
            "c": _hundredths(10, 30),
            "d": _hundredths(20, 45),
        },
        figures={"one": lambda a, b: 1 - a - b, "two": lambda c: 1 - c, "three": lambda d: 1 - d},
        question=r"A customer's phone plan, 1, 2 or 3, changes from year to year as a Markov chain. The rows of its matrix are this year's plan, and the columns next year's: \[P = \begin{pmatrix} {one:.} & {a:.} & {b:.} \\ {c:.} & {two:.} & 0 \\ 0 & {d:.} & {three:.} \end{pmatrix}\] She has plan 1 this year.",
        parts=(
            Part(
                name="path",
                question="Find the probability that her plans in the next three years are 3, 2 and 2, in that order.",
                truth=lambda b, d, two: b * d * two,
                hint="Multiply along the path, starting from plan 1.",
                solution=r"It is \(p_{13}\,p_{32}\,p_{22} = {b:.} \times {d:.} \times {two:.}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda d, two: d * two,
                        "That leaves out the first step, from plan 1 to plan 3.",
                    ),
                ),
            ),
            Part(
                name="later",
                question="Find the probability that she has plan 2 two years from now.",
                points=2,
                truth=lambda one, two, a, b, d: one * a + a * two + b * d,
                hint="Split by next year's plan.",
                solution=r"Multiply row 1 by column 2: \({one:.} \times {a:.} + {a:.} \times {two:.} + {b:.} \times {d:.}\), which is {answer}.",
                mistakes=(
                    Mistake(lambda a: a**2, "Square the matrix, and not its entry."),
                    Mistake(
                        lambda one, two, a: one * a + a * two,
                        "She can also get there by way of plan 3.",
                    ),
                    Mistake(
                        lambda one, two, c: c * one + two * c, "That goes from plan 2 to plan 1."
                    ),
                ),
            ),
            Part(
                name="between",
                question="Given that she has plan 2 two years from now, find the probability that she has plan 3 next year.",
                points=2,
                truth=lambda b, d, later: b * d / later,
                follows="b * d / later",
                hint="Which share of the last answer comes by way of plan 3?",
                solution=r"By Bayes' rule, divide \({b:.} \times {d:.}\) by the last answer. This gives {answer}.",
                mistakes=(
                    Mistake(lambda b: b, "A later state is evidence about an earlier one."),
                    Mistake(lambda d: d, "That is the condition reversed."),
                    Mistake(lambda b, d: b * d, "Divide by the probability of the condition."),
                ),
            ),
        ),
    ),
    Problem(
        name="press-that-wears-out",
        level=2,
        in_core=False,
        numbers={
            "a": _hundredths(4, 16, 2),
            "b": _hundredths(20, 40),
            "c": _hundredths(50, 80, 10),
            "waste": (20, 30, 50),
            "idle": (200, 300, 400),
        },
        figures={"cycle": lambda a, b, c: 1 / a + 1 / b + 1 / c},
        question="Each day a printing press is good, worn or broken. By the next day a good press becomes worn with probability {a:.}, a worn one breaks with probability {b:.}, and a broken one is made good with probability {c:.}. Otherwise it stays as it is. Earlier days make no difference.",
        parts=(
            Part(
                name="broken",
                question="Find the long-run share of the days on which it is broken.",
                points=2,
                truth=lambda c, cycle: 1 / c / cycle,
                hint="In the stationary law, as much flows into each state as out of it.",
                solution=r"Number the states 1, 2 and 3. Then \(\pi P = \pi\) gives \({a:.}\,\pi_1 = {b:.}\,\pi_2 = {c:.}\,\pi_3\). The three add up to 1, so \(\pi_3 = \frac{1/{c:.}}{1/{a:.} + 1/{b:.} + 1/{c:.}}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda a, b, c: c / (a + b + c),
                        "A state that is left quickly gets less of the time, and not more.",
                    ),
                    Mistake(
                        lambda cycle: 1 / cycle, "That counts only the first day of each breakdown."
                    ),
                ),
            ),
            Part(
                name="again",
                question="It is broken today. Find the mean number of days until the next day on which it is broken, which may be tomorrow.",
                kind=Quantity,
                truth=lambda broken: 1 / broken,
                follows="1 / broken",
                hint="This is a mean return time.",
                solution=r"The chain is irreducible, so the mean return time is \(1/\pi_3\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda cycle: cycle,
                        "That is the time from one new breakdown to the next. It may still be broken tomorrow.",
                    ),
                ),
            ),
            Part(
                name="cost",
                question="A worn day costs {waste} euros, a broken day {idle} euros, and a good day nothing. Find the long-run cost per day, in euros.",
                kind=Quantity,
                points=2,
                truth=lambda broken, waste, idle, b, c: broken * (idle + waste * c / b),
                follows="broken * (idle + waste * c / b)",
                hint="Weigh each cost by its share of the days.",
                solution=r"Here \(\pi_2 = \pi_3 \times {c:.} / {b:.}\). The cost is \({waste}\,\pi_2 + {idle}\,\pi_3\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda broken, idle: broken * idle, "The worn days cost something too."
                    ),
                    Mistake(
                        lambda waste, idle: Fraction(waste + idle, 3),
                        "The three states do not get equal shares of the days.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="complaint-passed-back-and-forth",
        level=2,
        in_core=False,
        numbers={
            "s": _hundredths(10, 30, 10),
            "a": _hundredths(30, 60),
            "u": _hundredths(35, 55, 10),
            "b": _hundredths(10, 25),
        },
        figures={
            "paid": lambda u, b: 1 - u - b,
            "x": lambda s: 1 - s,
            "y": lambda u: 1 - u,
            "det": lambda x, y, a, b: x * y - a * b,
        },
        question="A complaint spends its first day at the front desk. After a day there, it stays with probability {s:.}, goes to a manager with probability {a:.}, and is otherwise closed with no refund. After a day with the manager, it stays with probability {u:.}, goes back to the desk with probability {b:.}, and is otherwise closed with a refund. Earlier days make no difference.",
        parts=(
            Part(
                name="manager",
                question="Find the mean number of days in all that it spends with the manager.",
                kind=Quantity,
                points=2,
                truth=lambda a, det: a / det,
                hint="Find the fundamental matrix of the two states that are not absorbing.",
                solution=r"With the desk first, \(I - Q\) has determinant \({x:.} \times {y:.} - {a:.} \times {b:.} = {det:.}\), and \[F = \frac{1}{det:.} \begin{pmatrix} {y:.} & {a:.} \\ {b:.} & {x:.} \end{pmatrix}\] The entry in row 1 and column 2 is {answer}.",
                mistakes=(
                    Mistake(lambda b, det: b / det, "You have swapped the row and the column."),
                    Mistake(
                        lambda y: 1 / y,
                        "That is one stay with the manager. There may be several, or none.",
                    ),
                ),
            ),
            Part(
                name="days",
                question="Find the mean number of days for which it is open, the first included.",
                kind=Quantity,
                truth=lambda a, y, det: (a + y) / det,
                follows="manager * (a + y) / a",
                hint="Add the days spent in each state.",
                solution=r"Add up the first row of \(F\): \(({y:.} + {a:.}) / {det:.}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda b, y, det: (b + y) / det,
                        "That adds up a column. You need the row of the start.",
                    ),
                    Mistake(lambda a, y, det: (a + y) / det - 1, "Count the first day too."),
                ),
            ),
            Part(
                name="refund",
                question="Find the probability that it ends in a refund.",
                truth=lambda manager, paid: manager * paid,
                follows="manager * paid",
                hint="Only a day with the manager can end in a refund.",
                solution=r"The entry of \(FR\) is \(F_{12} \times {paid:.}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda a, paid: a * paid, "That is only the quickest path to a refund."
                    ),
                    Mistake(
                        lambda a, x, y, paid: a * paid / (x * y),
                        "A complaint that is sent back can reach the manager again.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="jobs-in-a-small-buffer",
        level=2,
        in_core=False,
        numbers={"room": (3, 4, 5), "up": _hundredths(16, 34, 2), "down": _hundredths(25, 50)},
        where=lambda up, down: up + Fraction(1, 25) < down,
        figures={
            "r": lambda up, down: up / down,
            "total": lambda r, room: sum(r**k for k in range(room + 1)),
            "weighted": lambda r, room: sum(k * r**k for k in range(room + 1)),
        },
        question="A buffer holds from 0 to {room} jobs. In each second, the number rises by one with probability {up:.} unless the buffer is full, and falls by one with probability {down:.} unless it is empty. Otherwise it stays the same. Earlier seconds make no difference.",
        parts=(
            Part(
                name="empty",
                question="Find the long-run share of the time for which it is empty.",
                points=2,
                truth=lambda total: 1 / total,
                hint="Balance the moves between each two neighbouring states.",
                solution=r"Detailed balance gives \(\pi_k = r^k \pi_0\), with \(r = {up:.} / {down:.} = {r}\). These add up to 1, so \(\pi_0 = 1 / (1 + r + \dots + r^{room})\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda r, room, total: r**room / total,
                        "Your ratio is upside down: the chance of rising goes on top.",
                    ),
                    Mistake(
                        lambda r, room, total: 1 / (total - r**room),
                        "The states run from 0 to {room}, both included.",
                    ),
                    Mistake(lambda r: 1 - r, "That is for a buffer with no limit."),
                ),
            ),
            Part(
                name="mean",
                question="Find the long-run mean number of jobs in the buffer.",
                kind=Quantity,
                points=2,
                truth=lambda weighted, total: weighted / total,
                follows="empty * weighted",
                hint="Take the mean of the stationary law.",
                solution=r"It is \(\sum_k k\,\pi_k = \pi_0\,(r + 2r^2 + \dots + {room}\,r^{room})\), which is {answer}.",
                mistakes=(
                    Mistake(lambda room: Fraction(room, 2), "The states are not equally likely."),
                    Mistake(lambda r: r / (1 - r), "That is for a buffer with no limit."),
                ),
            ),
            Part(
                name="limit",
                question="Does the probability that it is empty at a given second tend to that share, from any start? Justify your answer.",
                kind=Written,
                hint="Check the conditions of the convergence theorem.",
                solution=r"Yes. The chain is finite, and irreducible because it can move both ways between neighbours. It is aperiodic because \(p_{00} > 0\). So the convergence theorem applies.",
            ),
        ),
    ),
    Problem(
        name="limit-of-a-chain-with-two-traps",
        level=3,
        in_core=False,
        numbers={
            "a": _hundredths(10, 40),
            "b": _hundredths(12, 48, 4),
            "c": _hundredths(20, 60, 10),
            "d": _hundredths(15, 75, 10),
        },
        figures={"one": lambda a, b: 1 - a - b, "three": lambda c: 1 - c, "four": lambda d: 1 - d},
        question=r"A Markov chain on the states 1, 2, 3 and 4 starts in state 1. Its transition matrix is \[P = \begin{pmatrix} {one:.} & {a:.} & {b:.} & 0 \\ 0 & 1 & 0 & 0 \\ 0 & 0 & {three:.} & {c:.} \\ 0 & 0 & {d:.} & {four:.} \end{pmatrix}\]",
        parts=(
            Part(
                name="recurrent",
                question="Which states are recurrent?",
                kind=Choice,
                options=("Only 2.", "Only 3 and 4.", "Only 2, 3 and 4.", "All four."),
                correct="c",
                hint="Draw the arrows, and find the closed classes.",
                solution="The answer is {answer}. State 2 is one closed class, and states 3 and 4 are another. State 1 can be left for good.",
                mistakes=(
                    Mistake("a", "A state need not be absorbing to be recurrent."),
                    Mistake("b", "An absorbing state returns to itself at once."),
                    Mistake("d", "A return must have probability 1, and not merely be possible."),
                ),
            ),
            Part(
                name="enters",
                question="Find the probability that the chain ever visits state 3.",
                truth=lambda a, b: b / (a + b),
                hint="Look one step ahead.",
                solution=r"The first step gives \(h = {one:.}\,h + {b:.}\), so \(h\) is {answer}.",
                mistakes=(Mistake(lambda b: b, "It may also wait in state 1 first."),),
            ),
            Part(
                name="limit",
                question=r"Find the limit of \(P(X_n = 4)\) as \(n\) grows.",
                points=2,
                truth=lambda enters, c, d: enters * c / (c + d),
                follows="enters * c / (c + d)",
                hint="Once it is in the class of state 4, it is an irreducible chain on two states.",
                solution=r"That class is aperiodic, and its stationary law gives state 4 the probability \({c:.} / ({c:.} + {d:.})\). Multiply by the probability \(h\) of entering the class, to get {answer}.",
                mistakes=(
                    Mistake(
                        lambda c, d: c / (c + d), "The chain may be absorbed in state 2 instead."
                    ),
                    Mistake(
                        lambda enters, c, d: enters * d / (c + d), "That is the limit for state 3."
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="streak-of-any-length",
        level=3,
        in_core=False,
        question=r"Independent trials each succeed with probability \(p\), where \(0 < p < 1\). Let \(m_n\) be the mean number of trials until the first run of \(n\) successes in a row is complete.",
        parts=(
            Part(
                name="next",
                question=r"If \(m_n = x\), find \(m_{n+1}\) in terms of \(x\) and \(p\).",
                kind=Formula,
                points=2,
                truth="(x + 1) / p",
                variables={"x": (1, 100), "p": (0, 1)},
                hint="First wait for the shorter run. What can the next trial do?",
                solution=r"After the shorter run, one more trial either finishes or sends you back to the start. So \(m_{n+1} = x + 1 + (1 - p)\,m_{n+1}\), which gives \({answer}\).",
                mistakes=(
                    Mistake("x + 1/p", "A failure undoes the whole run."),
                    Mistake("x / p", "Count the extra trial of each attempt too."),
                ),
            ),
            Part(
                name="general",
                question=r"Find \(m_n\) as a formula in \(n\) and \(p\), with no sum left in it.",
                kind=Formula,
                points=3,
                truth="(1 - p^n) / ((1 - p) * p^n)",
                variables={"n": range(1, 9), "p": (0, 1)},
                hint="Work out the first three, and look for a geometric sum.",
                solution=r"Starting from \(m_1 = 1/p\), the rule gives \(m_n = 1/p + 1/p^2 + \dots + 1/p^n\). This geometric sum is \({answer}\).",
                mistakes=(
                    Mistake("1 / p^n", "Overlapping runs are not independent tries."),
                    Mistake("n / p", "That lets failures come between the successes."),
                ),
            ),
        ),
    ),
    Problem(
        name="columns-that-add-up-to-one",
        level=3,
        in_core=False,
        question=r"An irreducible chain has \(m\) states. Every column of its transition matrix adds up to 1, as well as every row.",
        parts=(
            Part(
                name="proof",
                question="Prove that its only stationary law is the uniform law. Put the true lines in order, and leave out the false ones.",
                kind=Steps,
                points=3,
                lines={
                    "a": r"Let \(u\) be the law that gives each state the probability \(1/m\).",
                    "b": r"After one step from \(u\), state \(j\) has probability \(\frac1m \sum_i p_{ij}\).",
                    "c": r"For each \(j\), the sum \(\sum_i p_{ij}\) is the total of a column, so it is 1.",
                    "d": r"So one step leaves every state with probability \(1/m\), and \(u\) is stationary.",
                    "e": "A finite irreducible chain has exactly one stationary law.",
                    "f": r"Hence \(u\) is stationary, and no other law is.",
                    "g": r"The rows and the columns have the same totals, so \(p_{ij} = p_{ji}\) for all \(i\) and \(j\).",
                },
                needs={"a": "", "b": "a", "c": "", "d": "bc", "e": "", "f": "de"},
                hint="Check that the uniform law is stationary, and then rule out any other.",
                solution=r"One sound order is {answer}. The columns give \(uP = u\), and irreducibility gives uniqueness.",
                mistakes=(
                    Mistake("g", "A one-way roundabout has such columns, and is not symmetric."),
                ),
            ),
            Part(
                name="ring",
                question=r"A counter moves round a ring of \(m\) squares by the rolls of a fair die. Find the mean number of rolls until it next lands on its starting square, as a formula in \(m\).",
                kind=Formula,
                points=2,
                truth="m",
                variables={"m": range(7, 41)},
                hint="From which squares can it land on a given square, and with what chances?",
                solution=r"Each face brings the counter to a given square from exactly one square, so each column adds up to 1. Rolls of 1 make the chain irreducible. So \(\pi_j = 1/m\), and the mean return time is \({answer}\).",
                mistakes=(
                    Mistake(
                        "2 * m / 7",
                        "That is about one lap, but the counter may jump over its starting square.",
                    ),
                    Mistake("1 / m", "That is the share of the time spent there."),
                ),
            ),
        ),
    ),
)
