"""Waiting, with fresh numbers."""

from fractions import Fraction
from math import ceil, comb, exp, log, perm, sqrt

from handlab import binomial, geometric, negative_binomial, poisson
from handlab.course import Choice, Count, Formula, Mistake, Part, Problem, Quantity, Steps, Written


def _hundredths(low: int, high: int, step: int = 1) -> list[Fraction]:
    return [Fraction(n, 100) for n in range(low, high + 1, step)]


PROBLEMS = (
    Problem(
        name="first-sale-between",
        numbers={"p": _hundredths(10, 30, 2), "first": range(3, 7), "last": range(5, 12)},
        where=lambda first, last: last >= first + 2,
        figures={"q": lambda p: 1 - p, "before": lambda first: first - 1},
        question="Each visitor to a stall buys something with chance {p:.}, independently. What is the probability that the first buyer is one of visitors {first} to {last}, both included?",
        truth=lambda p, first, last: geometric(p).between(first, last),
        hint="Write the event as the difference of two tails.",
        solution=r"The first buyer's number \(T\) is geometric. So \(P(T > {before}) - P(T > {last}) = {q:.}^{before} - {q:.}^{last}\), which is {answer}.",
        mistakes=(
            Mistake(lambda q, first, last: q**first - q**last, "That leaves out visitor {first}."),
            Mistake(
                lambda q, before, last: q**before - q ** (last - 1),
                "That leaves out visitor {last}.",
            ),
            Mistake(
                lambda q, before, last: 1 - q ** (last - before),
                "The first {before} visitors must also buy nothing.",
            ),
        ),
    ),
    Problem(
        name="fuse-that-has-lasted",
        numbers={"p": _hundredths(2, 9), "past": range(5, 21, 5), "total": range(14, 41, 2)},
        where=lambda past, total: total >= past + 4,
        figures={"q": lambda p: 1 - p, "more": lambda past, total: total - past},
        question="A fuse blows with chance {p:.} in each storm, independently of the storms before. It has survived {past} storms. Given that, what is the probability that it survives at least {total} storms in all?",
        truth=lambda q, more: q**more,
        hint="How many more storms must it survive? Do the earlier ones matter?",
        solution=r"Let it blow in storm \(T\), which is geometric and so has no memory. Then \(P(T > {total} \mid T > {past}) = P(T > {more}) = {q:.}^{more}\), which is {answer}.",
        mistakes=(
            Mistake(
                lambda q, total: q**total,
                "That is for a new fuse. The first {past} storms are safely over.",
            ),
            Mistake(lambda q, more: 1 - q**more, "That is the chance that it blows by then."),
            Mistake(lambda q, more: q ** (more - 1), "It must survive storm {total} too."),
        ),
    ),
    Problem(
        name="first-heart-in-a-pile",
        kind=Quantity,
        in_core=False,
        numbers={"cards": range(14, 41), "hearts": range(2, 7)},
        figures={
            "others": lambda cards, hearts: cards - hearts,
            "orders": lambda hearts: hearts + 1,
        },
        question="A shuffled pile of {cards} cards holds {hearts} hearts. You turn the cards over, and put none back. How many do you turn on average, up to and including the first heart?",
        truth=lambda cards, hearts: Fraction(cards + 1, hearts + 1),
        hint="How likely is one given other card to come before all the hearts?",
        solution=r"Each of the {others} other cards comes before all the hearts with chance \(\frac{1}{orders}\). Add these means, and count the heart: \(\frac{others}{orders} + 1 = {answer}\).",
        mistakes=(
            Mistake(
                lambda cards, hearts: Fraction(cards, hearts),
                "That is the mean if each card is put back.",
            ),
            Mistake(lambda others, orders: Fraction(others, orders), "Count the heart itself too."),
        ),
    ),
    Problem(
        name="last-toys-of-the-set",
        kind=Quantity,
        in_core=False,
        numbers={"kinds": range(6, 25), "missing": range(2, 6)},
        where=lambda kinds, missing: kinds >= missing + 2,
        figures={
            "terms": lambda kinds, missing: " + ".join(
                rf"\frac{{{kinds}}}{{{left}}}" for left in range(missing, 0, -1)
            )
        },
        question="Each box of cereal holds one of {kinds} toys, all equally likely, independently. You still lack {missing} of them. How many more boxes do you need on average to complete the set?",
        truth=lambda kinds, missing: sum(Fraction(kinds, left) for left in range(1, missing + 1)),
        hint="Cut the wait at each new toy.",
        solution=r"While \(k\) toys are missing, the wait for a new one is geometric with mean \({kinds}/k\). Add the stages: \({terms} = {answer}\).",
        mistakes=(
            Mistake(
                lambda kinds, missing: kinds * missing,
                "That waits for each toy in turn. Any missing toy will do.",
            ),
            Mistake(
                lambda kinds, missing: Fraction(kinds, missing),
                "That is the wait for the next new toy only.",
            ),
            Mistake(lambda kinds: kinds, "That is the wait for the very last toy only."),
        ),
    ),
    Problem(
        name="files-in-slots",
        in_core=False,
        numbers={"files": range(5, 13), "slots": (20, 24, 30, 32, 36, 40, 48, 50, 60, 64, 80)},
        where=lambda files, slots: comb(files, 2) < slots,
        figures={
            "free": lambda files, slots: slots - files + 1,
            "second": lambda slots: slots - 1,
            "apart": lambda files, slots: Fraction(perm(slots, files), slots**files),
        },
        question="A program puts each of {files} files into one of {slots} slots, all equally likely, independently. What is the probability that at least two files share a slot? Use the exact formula.",
        truth=lambda apart: 1 - apart,
        hint="Find the chance that the slots all differ, one file at a time.",
        solution=r"The slots all differ with chance \(\frac{slots}{slots} \times \frac{second}{slots} \times \dots \times \frac{free}{slots} \approx {apart:.}\). The complement is {answer}.",
        mistakes=(
            Mistake(lambda apart: apart, "That is the chance that no slot is shared."),
            Mistake(
                lambda files, slots: 1 - Fraction(slots - 1, slots) ** (files - 1),
                "That is the chance that one particular file has company. Any two will do.",
            ),
            Mistake(
                lambda files, slots: Fraction(comb(files, 2), slots),
                "You added the chances of the pairs, but several pairs can match at once.",
            ),
            Mistake(
                lambda files, slots: 1 - Fraction(slots - 1, slots) ** comb(files, 2),
                "That treats the pairs as independent, and they are not.",
            ),
        ),
    ),
    Problem(
        name="tokens-at-a-claw-machine",
        level=2,
        numbers={
            "mean": range(5, 31),
            "price": range(2, 6),
            "sure": (Fraction(9, 10), Fraction(19, 20), Fraction(99, 100)),
        },
        figures={
            "p": lambda mean: Fraction(1, mean),
            "q": lambda p: 1 - p,
            "risk": lambda sure: 1 - sure,
            "bound": lambda risk, q: log(risk) / log(q),
        },
        question="Each try at a claw machine costs {price} tokens. The tries are independent, and each wins the toy with the same probability. Players who go on until they win need {mean} tries on average.",
        parts=(
            Part(
                name="spread",
                question="Find the standard deviation of the number of tokens that such a player spends.",
                kind=Quantity,
                points=2,
                truth=lambda price, p: price * geometric(p).sd(),
                hint="The mean gives you the chance of winning. The cost is a multiple of the number of tries.",
                solution=r"The number of tries is geometric with mean {mean}, so \(p = {p}\) and \(q = {q}\). The cost has standard deviation \({price}\sqrt q / p\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda p, q: sqrt(q) / p,
                        "That is for the tries. Each costs {price} tokens.",
                    ),
                    Mistake(lambda price, p, q: price**2 * q / p**2, "That is the variance."),
                    Mistake(
                        lambda price, p, q: sqrt(price * q) / p,
                        "The variance is multiplied by the square of the price.",
                    ),
                    Mistake(lambda price, mean: price * mean, "That is the mean cost."),
                ),
            ),
            Part(
                name="tries",
                question="Find the smallest number of tries that gives at least a {sure:%} chance of winning.",
                kind=Count,
                points=2,
                truth=lambda bound: ceil(bound),
                hint="The chance of losing every try must be at most {risk:.}.",
                solution=r"We need \(q^n \le {risk:.}\), so \(n \ge \ln {risk:.} / \ln {q} \approx {bound:.}\). The smallest whole number is {answer}.",
                mistakes=(
                    Mistake(lambda bound: ceil(bound) - 1, "That falls just short. Round up."),
                    Mistake(
                        lambda sure, mean: ceil(sure * mean), "The chances of the tries do not add."
                    ),
                ),
            ),
            Part(
                name="due",
                question="A player has lost the first {mean} tries. Given that, how does the mean number of further tries compare with {mean}?",
                kind=Choice,
                options=("It is smaller.", "It is the same.", "It is larger."),
                correct="b",
                hint="What has changed in the machine?",
                solution="The answer is {answer}. The geometric law has no memory, so the remaining wait has the same law as a fresh one.",
                mistakes=(
                    Mistake("a", "The tries are independent, so a win is never due."),
                    Mistake(
                        "c", "The chance of winning is known, so the losses say nothing about it."
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="first-of-two-pumps-to-fail",
        level=2,
        numbers={"a": _hundredths(4, 20), "b": _hundredths(6, 30, 2), "days": range(3, 8)},
        where=lambda a, b: a < b,
        figures={"qa": lambda a: 1 - a, "qb": lambda b: 1 - b, "calm": lambda qa, qb: qa * qb},
        question="Two new pumps start work on the same day. On each day that it runs, pump A fails with probability {a:.} and pump B with probability {b:.}, independently of each other and of earlier days. Neither is repaired.",
        parts=(
            Part(
                name="both",
                question="Find the probability that both survive the first {days} days.",
                truth=lambda calm, days: calm**days,
                hint="Start with the chance that both survive one day.",
                solution=r"Both survive a day with probability \({qa:.} \times {qb:.} = {calm:.}\). So the probability is \({calm:.}^{days}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda a, b, days: (1 - a - b) ** days,
                        "Adding the two chances counts twice the days on which both fail.",
                    ),
                    Mistake(
                        lambda a, b, days: (1 - a * b) ** days, "One failure is enough to spoil it."
                    ),
                ),
            ),
            Part(
                name="mean",
                question=r"Let the first failure happen on day \(T\). Find \(E[T]\).",
                kind=Quantity,
                truth=lambda calm: 1 / (1 - calm),
                follows="1 / (1 - both^(1/days))",
                hint="Treat each day as one trial, which ends the wait if either pump fails.",
                solution=r"The wait is geometric with parameter \(1 - {calm:.}\). Its mean is \(1/(1 - {calm:.})\), which is {answer}.",
                mistakes=(
                    Mistake(lambda b: 1 / b, "That is the mean for B alone. A may fail first."),
                    Mistake(
                        lambda a, b: 1 / (a + b),
                        "Adding the two chances counts twice the days on which both fail.",
                    ),
                ),
            ),
            Part(
                name="first",
                question="Find the probability that A fails on an earlier day than B.",
                points=2,
                truth=lambda a, qb, calm: a * qb / (1 - calm),
                follows="a * qb * mean",
                hint=r"Add over the day on which A fails and B survives. Then use \(1 + r + r^2 + \dots = 1/(1 - r)\).",
                solution=r"Both survive \(k - 1\) days, and then A alone fails. So the probability is \(\sum_{k \ge 1} {calm:.}^{k - 1} \times {a:.} \times {qb:.} = \frac{{a:.} \times {qb:.}}{1 - {calm:.}}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda a, calm: a / (1 - calm),
                        "That includes a failure of both on the same day.",
                    ),
                    Mistake(
                        lambda a, b: a / (a + b),
                        "That overlooks that both can fail on the same day.",
                    ),
                    Mistake(lambda a, qb: a * qb, "That counts only the first day."),
                ),
            ),
        ),
    ),
    Problem(
        name="calls-to-fill-a-study",
        level=2,
        in_core=False,
        numbers={"need": (3, 4), "p": _hundredths(20, 45), "calls": range(7, 13)},
        figures={
            "q": lambda p: 1 - p,
            "before": lambda calls: calls - 1,
            "earlier": lambda need: need - 1,
            "refusals": lambda calls, need: calls - need,
        },
        question="A researcher rings people one at a time until {need} have agreed to an interview. Each agrees with probability {p:.}, independently.",
        parts=(
            Part(
                name="exactly",
                question="Find the probability that she makes exactly {calls} calls.",
                truth=lambda need, p, calls: negative_binomial(need, p)[calls],
                hint="The last person that she rings must agree.",
                solution=r"The number of calls is negative binomial. The probability is \(\binom{before}{earlier} \times {p:.}^{need} \times {q:.}^{refusals}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda need, p, calls: binomial(calls, p)[need],
                        "That lets the last call be a refusal, but she would have stopped before it.",
                    ),
                    Mistake(
                        lambda need, p, q, refusals: p**need * q**refusals,
                        "That is only one order of the answers.",
                    ),
                ),
            ),
            Part(
                name="longer",
                question="Find the probability that {calls} calls are not enough.",
                points=2,
                truth=lambda earlier, p, calls: binomial(calls, p).at_most(earlier),
                hint="What does that say about the number who agree in the first {calls} calls?",
                solution=r"At most {earlier} of the first {calls} agree. This has the binomial probability \(\sum_{j=0}^{earlier} \binom{calls}{j} \times {p:.}^j \times {q:.}^{{calls} - j}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda need, p, calls: binomial(calls, p).at_most(need),
                        "If {need} have agreed, the calls were enough.",
                    ),
                    Mistake(
                        lambda earlier, p, before: binomial(before, p).at_most(earlier),
                        "That includes the case in which she finishes on call {calls}.",
                    ),
                    Mistake(lambda q, calls: q**calls, "That is the chance that nobody agrees."),
                ),
            ),
            Part(
                name="refused",
                question="Find the mean number of refusals that she hears.",
                kind=Quantity,
                truth=lambda need, p, q: need * q / p,
                hint="All but {need} of her calls are refusals.",
                solution=r"She makes \({need}/{p:.}\) calls on average. Taking off the {need} who agree leaves {answer}.",
                mistakes=(Mistake(lambda need, p: need / p, "That counts all the calls."),),
            ),
            Part(
                name="spread",
                question="Find the variance of the number of refusals.",
                kind=Quantity,
                truth=lambda need, p, q: need * q / p**2,
                hint="Taking off a constant does not change a variance.",
                solution=r"It is the variance of the number of calls: \({need} \times {q:.} / {p:.}^2\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda need, p, q: need**2 * q / p**2,
                        "The wait is a sum of independent waits, and not a multiple of one.",
                    ),
                    Mistake(
                        lambda need, p, q: need * q / p**2 - need,
                        "Taking off a constant does not change a variance.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="codes-for-a-days-orders",
        level=2,
        in_core=False,
        numbers={
            "orders": range(40, 100, 2),
            "codes": (4000, 5000, 10_000),
            "risk": (Fraction(1, 50), Fraction(1, 20)),
        },
        where=lambda orders, codes, risk: comb(orders, 2) > 2 * risk * codes,
        figures={"pairs": lambda orders: comb(orders, 2), "safe": lambda risk: 1 - risk},
        question="A warehouse gives each of {orders} orders one of {codes} codes, all equally likely, independently.",
        parts=(
            Part(
                name="mean",
                question="Find the mean number of pairs of orders that share a code.",
                kind=Quantity,
                truth=lambda pairs, codes: Fraction(pairs, codes),
                hint="How many pairs are there, and how likely is each to match?",
                solution=r"There are \(\binom{orders}{2} = {pairs}\) pairs, and each matches with probability \(1/{codes}\). So the mean is \(\lambda = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda pairs, codes: Fraction(2 * pairs, codes),
                        "That counts each pair twice.",
                    ),
                    Mistake(
                        lambda orders, codes: Fraction(orders - 1, codes),
                        "That counts only the pairs with one given order.",
                    ),
                    Mistake(
                        lambda orders, codes: Fraction(orders**2, 2 * codes),
                        "An order does not make a pair with itself.",
                    ),
                ),
            ),
            Part(
                name="clash",
                question="Use a Poisson approximation to find the probability that some code is shared.",
                truth=lambda pairs, codes: poisson(pairs / codes).at_least(1),
                follows="1 - exp(-mean)",
                hint="How likely is a Poisson count to be 0?",
                solution=r"The number of matching pairs is nearly Poisson, so the probability is about \(1 - e^{-\lambda}\), which is {answer}.",
                mistakes=(
                    Mistake(lambda mean: exp(-mean), "That is the chance that no code is shared."),
                    Mistake(
                        lambda mean: mean * exp(-mean),
                        "That is the chance of exactly one matching pair.",
                    ),
                ),
            ),
            Part(
                name="size",
                question="By the same approximation, how many codes would bring that probability down to {risk:%}? Three significant digits will do.",
                kind=Quantity,
                points=2,
                truth=lambda pairs, safe: pairs / -log(safe),
                hint="Find the mean number of matching pairs that is allowed, and work back.",
                solution=r"With \(d\) codes we need \(e^{-{pairs}/d} = {safe:.}\). So \(d = -{pairs} / \ln {safe:.}\), which is about {answer}.",
                mistakes=(
                    Mistake(
                        lambda pairs, risk: pairs / -log(risk),
                        "That makes it the chance that no code is shared.",
                    ),
                    Mistake(
                        lambda orders, safe: (orders - 1) / -log(safe),
                        "That protects only one given order.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="long-wait-with-an-unknown-die",
        level=3,
        numbers={
            "fair": range(1, 5),
            "loaded": range(2, 7),
            "sixes": (2, 3),
            "misses": range(2, 7),
        },
        figures={
            "dice": lambda fair, loaded: fair + loaded,
            "p": lambda sixes: Fraction(sixes, 6),
            "q": lambda p: 1 - p,
            "slow": lambda fair, dice, misses: Fraction(fair, dice) * Fraction(5, 6) ** misses,
        },
        question=r"A bag holds {dice} dice, of which {loaded} have a six on {sixes} of their six faces. The rest are ordinary. You take one at random without looking at its faces, and roll that die until it shows a six. Given the die, the rolls are independent and its faces are equally likely. Let \(T\) be the number of rolls.",
        parts=(
            Part(
                name="tail",
                question=r"Find \(P(T > {misses})\).",
                points=2,
                truth=lambda slow, loaded, dice, q, misses: (
                    slow + Fraction(loaded, dice) * q**misses
                ),
                hint="The wait is geometric once you know which kind of die you hold.",
                solution=r"By total probability it is \(\frac{fair}{dice} \left(\frac56\right)^{misses} + \frac{loaded}{dice} \left({q}\right)^{misses}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda fair, loaded, dice, q, misses: (
                            ((fair * Fraction(5, 6) + loaded * q) / dice) ** misses
                        ),
                        "That takes a new die for each roll. You keep the same one.",
                    ),
                ),
            ),
            Part(
                name="ordinary",
                question=r"Given \(T > {misses}\), find the probability that your die is ordinary.",
                truth=lambda slow, tail: slow / tail,
                follows="slow / tail",
                hint="Use Bayes' rule.",
                solution=r"Divide the first term of that sum by the whole: \({slow:.} / P(T > {misses})\) is {answer}.",
                mistakes=(
                    Mistake(
                        lambda fair, dice: Fraction(fair, dice),
                        "That is the prior. The failed rolls are evidence.",
                    ),
                    Mistake(
                        lambda misses: Fraction(5, 6) ** misses, "That is the condition reversed."
                    ),
                ),
            ),
            Part(
                name="next",
                question=r"Given \(T > {misses}\), find the probability that the next roll is a six.",
                points=2,
                truth=lambda ordinary, p: ordinary / 6 + (1 - ordinary) * p,
                follows="ordinary / 6 + (1 - ordinary) * p",
                hint="Weigh the two kinds of die by their new probabilities.",
                solution=r"Let \(w\) be the probability just found. Each die has no memory, so we get \(w \times \frac16 + (1 - w) \times {p}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda fair, loaded, dice, p: (Fraction(fair, 6) + loaded * p) / dice,
                        "That is the chance on the first roll. You have learnt something since.",
                    ),
                ),
            ),
            Part(
                name="memory",
                question=r"Is \(T\) geometric? Justify your answer.",
                kind=Written,
                hint="Compare the last answer with the chance of a six on the first roll.",
                solution=r"No. A geometric wait ends at the next roll with the same chance however long it has lasted. Here each failure makes the ordinary die likelier, so that chance falls. The rolls are independent only given the die.",
            ),
        ),
    ),
    Problem(
        name="retries-with-a-limit",
        level=3,
        in_core=False,
        question=r"A program tries to connect until it succeeds, but gives up after \(n\) tries. Each try succeeds with probability \(p\), independently, where \(0 < p < 1\). Give each answer as a formula in \(n\) and \(p\).",
        parts=(
            Part(
                name="last",
                question=r"Find the probability that it makes all \(n\) tries.",
                kind=Formula,
                truth="(1 - p)^(n - 1)",
                variables={"n": range(1, 13), "p": (0, 1)},
                hint="Does the result of the last try matter?",
                solution=r"It makes the last try exactly when the first \(n - 1\) fail, which has probability \({answer}\).",
                mistakes=(
                    Mistake("(1 - p)^n", "The last try may also succeed."),
                    Mistake("p * (1 - p)^(n - 1)", "The last try may also fail."),
                ),
            ),
            Part(
                name="mean",
                question="Find the mean number of tries that it makes.",
                kind=Formula,
                points=3,
                truth="(1 - (1 - p)^n) / p",
                variables={"n": range(1, 13), "p": (0, 1)},
                hint="Compare it with a program that never gives up. How often does that one make extra tries, and how many on average?",
                solution=r"With no limit the mean is \(1/p\). The limit acts with probability \((1 - p)^n\). The geometric law has no memory, so it then saves \(1/p\) tries on average. Subtracting gives \({answer}\).",
                mistakes=(
                    Mistake("1/p", "That is for a program that never gives up."),
                    Mistake(
                        "(1 - (1 - p)^n) / p - n * (1 - p)^n",
                        "The runs in which it gives up also make tries.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="sooner-of-two-geometric-waits",
        level=3,
        in_core=False,
        question=r"Let \(S\) and \(T\) be independent geometric variables with parameters \(a\) and \(b\), both strictly between 0 and 1. Let \(M\) be the smaller of the two.",
        parts=(
            Part(
                name="proof",
                question=r"Prove that \(M\) is geometric. Put the true lines in order, and leave out the false ones.",
                kind=Steps,
                points=3,
                lines={
                    "a": r"For every \(n \ge 0\), the event \(M > n\) happens exactly when both \(S > n\) and \(T > n\).",
                    "b": r"By independence, that event has probability \(P(S > n) \, P(T > n)\).",
                    "c": r"Putting the geometric tails into this product gives \(P(M > n) = c^n\), where \(c = (1 - a)(1 - b)\).",
                    "d": r"Subtracting two such tails gives \(P(M = k) = c^{k - 1} - c^k = c^{k - 1}(1 - c)\) for \(k \ge 1\).",
                    "e": r"This mass function is that of the geometric law with parameter \(1 - c\).",
                    "f": r"For every \(n \ge 0\), the event \(M \le n\) happens exactly when both \(S \le n\) and \(T \le n\).",
                    "g": r"Either wait may end first, so \(P(M = k) = P(S = k) + P(T = k)\).",
                },
                needs={"a": "", "b": "a", "c": "b", "d": "c", "e": "d"},
                hint="The tail of a minimum is easier to find than its mass function.",
                solution=r"One sound order is {answer}. The tails multiply, so the tail of \(M\) is again a power.",
                mistakes=(
                    Mistake(
                        "f",
                        "That describes the larger of the two. For the smaller, one of them is enough.",
                    ),
                    Mistake(
                        "g", "If one wait ends at that trial, the other may have ended before."
                    ),
                ),
            ),
            Part(
                name="later",
                question=r"Let \(L\) be the larger of the two. Find \(E[L]\) as a formula in \(a\) and \(b\). You may use that means always add.",
                kind=Formula,
                points=2,
                truth="1/a + 1/b - 1/(a + b - a * b)",
                variables={"a": (0, 1), "b": (0, 1)},
                hint="What do the smaller and the larger add up to?",
                solution=r"We have \(M + L = S + T\), and \(M\) is geometric with parameter \(1 - (1 - a)(1 - b) = a + b - ab\). So \(E[L] = E[S] + E[T] - E[M] = {answer}\).",
                mistakes=(
                    Mistake(
                        "1/a + 1/b", "That is for one wait after the other. They run side by side."
                    ),
                    Mistake("1/a + 1/b - 1/(a + b)", "Both waits can end at the same trial."),
                ),
            ),
        ),
    ),
)
