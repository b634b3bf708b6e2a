"""Simulation and its error, with fresh numbers."""

from fractions import Fraction
from math import ceil, comb, floor, log, sqrt

from handlab.course import Choice, Count, Formula, Mistake, Part, Problem, Quantity, Steps, Written

PROBLEMS = (
    Problem(
        name="inspector-finds-a-leak",
        numbers={
            "old": (20, 25, 30, 40),
            "new": (60, 80, 100, 125),
            "few": range(4, 13),
            "many": range(15, 41, 5),
        },
        figures={
            "old_sound": lambda old: 1 - Fraction(1, old),
            "new_sound": lambda new: 1 - Fraction(1, new),
            "none": lambda old_sound, new_sound, few, many: old_sound**few * new_sound**many,
        },
        question="A carton leaks with probability 1/{old} if it comes from a dairy's old machine, and 1/{new} if it comes from the new one. All cartons are independent. An inspector tests {few} from the old machine and {many} from the new. What is the probability that at least one of them leaks?",
        truth=lambda none: 1 - none,
        hint="Start from the chance that no carton leaks.",
        solution=r"The cartons are not identically distributed, but they are independent, so their chances still multiply. All are sound with chance \(\left({old_sound}\right)^{few} \left({new_sound}\right)^{many} \approx {none:.}\). The complement is {answer}.",
        mistakes=(
            Mistake(
                lambda old, new, few, many: Fraction(few, old) + Fraction(many, new),
                "You added the chances of the cartons. That counts a batch with two leaks twice.",
            ),
            Mistake(lambda none: none, "That is the chance of no leak at all. One step is left."),
            Mistake(
                lambda old_sound, new_sound, few, many: 2 - old_sound**few - new_sound**many,
                "You added the chances for the two machines. Both can give a leak.",
            ),
        ),
    ),
    Problem(
        name="margin-of-a-cycling-survey",
        kind=Quantity,
        in_core=False,
        numbers={
            "asked": (200, 300, 400, 500, 600, 800, 1000, 1500),
            "share": [Fraction(n, 100) for n in range(12, 46, 3)],
        },
        figures={
            "yes": lambda asked, share: asked * share,
            "rest": lambda share: 1 - share,
            "error": lambda asked, share, rest: 100 * sqrt(share * rest / asked),
        },
        question="Of {asked} commuters picked at random in a large city, {yes} cycle to work. What is the margin of two standard errors on the share who cycle? Give it in percentage points, with no % sign.",
        truth=lambda error: 2 * error,
        hint=r"Put the relative frequency in the place of \(p\) in the square-root law.",
        solution=r"The estimate is \(\hat p = {yes} / {asked} = {share:.}\). In points, the estimated standard error is \(100 \sqrt{{share:.} \times {rest:.} / {asked}} \approx {error:.}\). Twice that is {answer}.",
        mistakes=(
            Mistake(lambda error: error, "That is one standard error. The margin is two."),
            Mistake(
                lambda error: error / 50,
                "That is the margin as a share. Multiply by 100 for percentage points.",
            ),
            Mistake(
                lambda error, asked: 2 * error / sqrt(asked),
                "The number of trials belongs under the square root.",
            ),
            Mistake(
                lambda error: 1.96 * error,
                "You used 1.96 standard errors. This question asks for two.",
            ),
        ),
    ),
    Problem(
        name="trials-for-a-finer-estimate",
        kind=Count,
        numbers={
            "chance": [Fraction(n, 100) for n in range(8, 37, 2)],
            "points": [Fraction(n, 10) for n in (3, 4, 5, 6, 7, 8, 9)],
        },
        figures={"rest": lambda chance: 1 - chance, "aim": lambda points: points / 100},
        question="In an engineer's model, each train is late with probability {chance:.}, independently. To test her program, she estimates this chance by simulation. What is the smallest number of trains for which the standard error, in percentage points, is at most {points:.}?",
        truth=lambda chance, rest, aim: ceil(chance * rest / aim**2),
        hint=r"Turn the points into a decimal, and solve the square-root law for \(n\).",
        solution=r"We need \(\sqrt{{chance:.} \times {rest:.} / n} \le {aim:.}\). Squaring gives \(n \ge {chance:.} \times {rest:.} / {aim:.}^2\), and the smallest such whole number is {answer}.",
        mistakes=(
            Mistake(
                lambda chance, rest, aim: ceil(chance * rest / aim**2) - 1,
                "That falls just short. Round up, not down.",
            ),
            Mistake(
                lambda chance, rest, aim: ceil(chance * rest / aim),
                "When you square the inequality, the standard error is squared too.",
            ),
            Mistake(
                lambda chance, aim: ceil(chance / aim**2), r"You left out the factor \(1 - p\)."
            ),
        ),
    ),
    Problem(
        name="lucky-run-in-standard-errors",
        kind=Quantity,
        numbers={
            "chance": [Fraction(1, n) for n in range(2, 7)],
            "plays": (120, 180, 300, 600, 900),
            "extra": range(5, 31),
        },
        where=lambda chance, plays, extra: 0.5 < extra / sqrt(plays * chance * (1 - chance)) < 3.5,
        figures={
            "wins": lambda chance, plays, extra: chance * plays + extra,
            "lose": lambda chance: 1 - chance,
            "gap": lambda extra, plays: Fraction(extra, plays),
            "error": lambda chance, lose, plays: sqrt(chance * lose / plays),
        },
        question="Each round of a game is won with chance {chance}, independently. You win {wins} rounds out of {plays}. By how many standard errors does your share of wins exceed the true chance?",
        truth=lambda gap, error: gap / error,
        hint="The true chance is known, so use it to find the standard error. Then divide the gap by that.",
        solution=r"The gap is \({wins}/{plays} - {chance} \approx {gap:.}\). The standard error is \(\sqrt{{chance} \times {lose} / {plays}} \approx {error:.}\). Divide the first by the second to get {answer}. About 95% of fair runs land within 2.",
        mistakes=(
            Mistake(
                lambda gap, error: gap / error / 2,
                "You divided by two standard errors. The question counts in single ones.",
            ),
            Mistake(
                lambda gap: 100 * gap,
                "That is the gap in percentage points. Compare it with the standard error.",
            ),
            Mistake(
                lambda extra, error: extra / error,
                "You divided a gap in the count by the standard error of the share. Use shares for both.",
            ),
            Mistake(
                lambda gap, chance, lose, plays: gap / sqrt((chance + gap) * (lose - gap) / plays),
                "You put your share of wins into the standard error. Here the true chance is known, so use that.",
            ),
        ),
    ),
    Problem(
        name="gold-card-in-a-pack",
        level=2,
        in_core=False,
        numbers={
            "rarity": range(15, 81, 5),
            "packs": range(8, 31, 2),
            "sure": [Fraction(n, 100) for n in (80, 90, 95, 99)],
        },
        where=lambda rarity, packs: packs < rarity <= 6 * packs,
        figures={
            "plain": lambda rarity: 1 - Fraction(1, rarity),
            "risk": lambda sure: 1 - sure,
            "bound": lambda risk, plain: log(risk) / log(plain),
        },
        question="In a card game, each pack holds a gold card with probability 1/{rarity}, independently of the other packs.",
        parts=(
            Part(
                name="none",
                question="A player opens {packs} packs. Find the probability that none holds a gold card.",
                truth=lambda plain, packs: plain**packs,
                hint="Multiply the chances of a miss.",
                solution=r"The packs are i.i.d. trials, so the probability is \(\left({plain}\right)^{packs}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda packs, rarity: 1 - Fraction(packs, rarity),
                        "You added the chances of a hit. Multiply the chances of a miss instead.",
                    ),
                    Mistake(
                        lambda plain, packs: 1 - plain**packs,
                        "That is the chance of at least one gold card.",
                    ),
                ),
            ),
            Part(
                name="friends",
                question="Three friends open {packs} packs each. Find the probability that every one of them finds a gold card.",
                points=2,
                truth=lambda none: (1 - none) ** 3,
                follows="(1 - none)^3",
                hint="Treat each friend as one trial. What is the chance of a hit?",
                solution=r"The friends open different packs, so they are independent. The probability is \(\left(1 - \left({plain}\right)^{packs}\right)^3\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda none: 1 - none**3,
                        "That is the chance that at least one of the friends finds one.",
                    ),
                    Mistake(
                        lambda none: none**3,
                        "That is the chance that none of the friends finds one.",
                    ),
                ),
            ),
            Part(
                name="needed",
                question="What is the smallest number of packs that gives a chance of at least {sure:%} of finding a gold card?",
                kind=Count,
                points=2,
                truth=lambda bound: ceil(bound),
                hint="The chance of no gold card must be at most {risk:%}. Take logarithms.",
                solution=r"We need \(\left({plain}\right)^n \le {risk:.}\), so \(n \ge \ln {risk:.} / \ln {plain}\). Rounding up gives {answer}.",
                mistakes=(
                    Mistake(
                        lambda bound: floor(bound), "That falls just short. Round up, not down."
                    ),
                    Mistake(
                        lambda sure, rarity: ceil(sure * rarity),
                        "You added the chances until they reached {sure:%}. Multiply the misses instead.",
                    ),
                    Mistake(
                        lambda sure, plain: ceil(log(sure) / log(plain)),
                        "You set the chance of no gold card to {sure:%}. It must be at most {risk:%}.",
                    ),
                ),
            ),
            Part(
                name="due",
                question="A player has opened {rarity} packs and found no gold card. What is the chance that the next pack holds one?",
                kind=Choice,
                options=("More than 1/{rarity}.", "Exactly 1/{rarity}.", "Less than 1/{rarity}."),
                correct="b",
                hint="What does independence say about the earlier packs?",
                solution="The answer is {answer}. The packs are independent, so the earlier ones change no chance for the next.",
                mistakes=(
                    Mistake("a", "A hit is never due. Bad luck is diluted, and not paid back."),
                    Mistake("c", "The chance is known, and a run of bad luck does not lower it."),
                ),
            ),
        ),
    ),
    Problem(
        name="couriers-late-parcels",
        level=2,
        numbers={
            "claim": [Fraction(n, 100) for n in (8, 10, 12, 15, 20, 25)],
            "sent": range(200, 1001, 100),
            "extra": range(4, 41, 3),
        },
        where=lambda claim, sent, extra: (
            0.4 < abs(extra / sqrt(sent * claim * (1 - claim)) - 2) < 1.5
        ),
        figures={
            "rest": lambda claim: 1 - claim,
            "late": lambda claim, sent, extra: claim * sent + extra,
            "gaps": lambda claim, rest, sent, extra: extra / sqrt(sent * claim * rest),
        },
        question="A courier claims that each parcel is late with probability {claim:.}, independently of the others. A shop decides to track its next {sent} parcels.",
        parts=(
            Part(
                name="error",
                question="If the claim is true, what is the standard error of the share that is late? Give it as a decimal.",
                kind=Quantity,
                truth=lambda claim, rest, sent: sqrt(claim * rest / sent),
                hint=r"Use the claimed probability as \(p\).",
                solution=r"By the square-root law it is \(\sqrt{{claim:.} \times {rest:.} / {sent}}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda claim, rest, sent: claim * rest / sent,
                        "You left out the square root.",
                    ),
                    Mistake(
                        lambda claim, rest, sent: sqrt(claim * rest) / sent,
                        "The number of trials belongs under the square root.",
                    ),
                    Mistake(
                        lambda claim, sent: sqrt(claim / sent),
                        r"You left out the factor \(1 - p\).",
                    ),
                ),
            ),
            Part(
                name="limit",
                question="The shop will complain if the share that is late exceeds the claim by more than two standard errors. Give this threshold as a count of parcels, without rounding it to a whole number.",
                kind=Quantity,
                points=2,
                truth=lambda claim, sent, error: sent * (claim + 2 * error),
                follows="sent * (claim + 2 * error)",
                hint="Find the share that lies two standard errors above the claim, and turn it into a number of parcels.",
                solution=r"Add two standard errors to the claim, and multiply by the number of parcels: \({sent} \times \left({claim:.} + 2\sqrt{{claim:.} \times {rest:.} / {sent}}\right)\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda claim, sent, error: sent * (claim + error),
                        "That is only one standard error above.",
                    ),
                    Mistake(
                        lambda claim, sent, error: sent * claim + 2 * error,
                        "You added the error of a share to a count. Multiply it by {sent} too.",
                    ),
                    Mistake(
                        lambda claim, error: claim + 2 * error,
                        "That is a share. How many parcels is it?",
                    ),
                ),
            ),
            Part(
                name="verdict",
                question="In fact {late} parcels are late. Going by two standard errors, what should the shop conclude?",
                kind=Choice,
                options=(
                    "This is within the usual luck, and the claim may be true.",
                    "This is evidence against the claim, though not proof.",
                    "The claim is proved true.",
                    "The claim is proved false.",
                ),
                correct=lambda gaps: "b" if gaps > 2 else "a",
                hint="Compare {late} with your last answer.",
                solution=r"The share \({late}/{sent}\) is above the claim by {gaps:.} times the standard error. If the claim is true, about 95% of runs stay within 2. So the answer is {answer}.",
                mistakes=(
                    Mistake("a", "Is {late} below the number that you found?"),
                    Mistake("b", "Is {late} above the number that you found?"),
                    Mistake(
                        "c",
                        "A slightly different chance could give the same count. Agreement is not proof.",
                    ),
                    Mistake(
                        "d",
                        "Even if the claim is true, any count is possible. A count can be evidence, but not proof.",
                    ),
                ),
            ),
            Part(
                name="vans",
                question="Suppose that the parcels travel in just a few vans, and that a van is either late or on time. Why would your standard error then be too small?",
                kind=Written,
                hint="Which condition of the square-root law fails?",
                solution=r"Parcels in one van are late together, so they are not independent, and their luck does not cancel. In effect, the number of trials is the number of vans. With that smaller \(n\), the standard error is much larger.",
            ),
        ),
    ),
    Problem(
        name="pooling-two-simulations",
        level=2,
        in_core=False,
        numbers={
            "small": (200, 300, 400, 500),
            "large": (1000, 1500, 2000, 2500),
            "low": [Fraction(n, 100) for n in range(15, 42, 2)],
            "step": [Fraction(n, 100) for n in (-4, -3, 3, 4)],
        },
        figures={
            "few": lambda small, low, step: small * (low + step),
            "many": lambda large, low: large * low,
            "games": lambda small, large: small + large,
            "wins": lambda few, many: few + many,
        },
        question="Two students simulate the same game of solitaire, and all their games are independent. One wins {few} games out of {small}, and the other wins {many} out of {large}.",
        parts=(
            Part(
                name="pooled",
                question="Estimate the chance of winning from all their games together.",
                truth=lambda wins, games: Fraction(wins, games),
                hint="Every game should have the same weight.",
                solution=r"Together they won {wins} games out of {games}, so \(\hat p = {wins}/{games}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda low, step: low + step / 2,
                        "You averaged the two estimates. The longer simulation should count for more.",
                    ),
                    Mistake(
                        lambda low: low,
                        "That uses only the longer simulation. The shorter one adds information too.",
                    ),
                ),
            ),
            Part(
                name="top",
                question="Find the upper end of the 95% confidence interval, using two standard errors.",
                points=2,
                truth=lambda pooled, games: pooled + 2 * sqrt(pooled * (1 - pooled) / games),
                follows="pooled + 2 * sqrt(pooled * (1 - pooled) / games)",
                hint="Treat all the games as one simulation.",
                solution=r"With \(\hat p = {wins}/{games}\), the upper end is \(\hat p + 2\sqrt{\hat p\,(1 - \hat p)/{games}}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda pooled, games: pooled + sqrt(pooled * (1 - pooled) / games),
                        "That is only one standard error above.",
                    ),
                    Mistake(
                        lambda pooled, games: 2 * sqrt(pooled * (1 - pooled) / games),
                        "That is the margin. Add it to the estimate.",
                    ),
                    Mistake(
                        lambda pooled, games: pooled + 2 * sqrt(pooled * (1 - pooled)) / games,
                        "The number of trials belongs under the square root.",
                    ),
                ),
            ),
            Part(
                name="meaning",
                question="What does the 95% mean?",
                kind=Choice,
                options=(
                    "About 95% of games give a result inside this interval.",
                    "About 95% of new estimates will fall inside this very interval.",
                    "About 95% of the intervals made in this way contain the true chance.",
                ),
                correct="c",
                hint="What changes when the whole simulation is run again, and what stays fixed?",
                solution="The answer is {answer}. The true chance is fixed, and the interval moves from run to run. The 95% describes the method.",
                mistakes=(
                    Mistake(
                        "a",
                        "One game is a win or a loss. The interval is about the chance of a win.",
                    ),
                    Mistake(
                        "b",
                        "New estimates scatter round the true chance, and this interval is not centred there.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="area-of-a-lake",
        level=2,
        in_core=False,
        numbers={
            "width": range(4, 10),
            "height": (3, 5, 7),
            "points": (400, 500, 800, 1000),
            "share": [Fraction(n, 100) for n in range(22, 79, 7) if n != 50],
        },
        figures={
            "whole": lambda width, height: width * height,
            "wet": lambda points, share: points * share,
            "dry": lambda share: 1 - share,
        },
        question="A map shows a rectangle of {width} km by {height} km, with a lake inside it. A program picks {points} points independently. Each lands in the lake with probability equal to the lake's share of the area. In all, {wet} land in the lake.",
        parts=(
            Part(
                name="area",
                question="Estimate the area of the lake, in km².",
                kind=Quantity,
                truth=lambda whole, share: whole * share,
                hint="The relative frequency estimates the lake's share of the rectangle.",
                solution=r"The relative frequency is \({wet}/{points} = {share:.}\), and the rectangle covers {whole} km². Their product is {answer}.",
                mistakes=(
                    Mistake(
                        lambda share: share,
                        "That is the lake's share of the rectangle. How many km² is it?",
                    ),
                    Mistake(lambda whole, dry: whole * dry, "That is the area of the land."),
                ),
            ),
            Part(
                name="margin",
                question="Find the margin of two standard errors on this area, in km².",
                kind=Quantity,
                points=2,
                truth=lambda whole, share, dry, points: 2 * whole * sqrt(share * dry / points),
                follows="2 * sqrt(area * (whole - area) / points)",
                hint="Find the margin on the share first. An error in the share is multiplied just as the share is.",
                solution=r"Multiply the margin on the share by the area of the rectangle: \({whole} \times 2\sqrt{{share:.} \times {dry:.} / {points}}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda share, dry, points: 2 * sqrt(share * dry / points),
                        "That is the margin on the share. Turn it into km².",
                    ),
                    Mistake(
                        lambda whole, share, dry, points: whole * sqrt(share * dry / points),
                        "That is one standard error. The margin is two.",
                    ),
                    Mistake(
                        lambda area, share, dry, points: 2 * area * sqrt(share * dry / points),
                        "Multiply by the area of the rectangle, and not by that of the lake.",
                    ),
                ),
            ),
            Part(
                name="needed",
                question="About how many points in all would bring this margin down to 0.1 km²?",
                kind=Quantity,
                points=2,
                truth=lambda points, margin: points * (10 * margin) ** 2,
                follows="points * (10 * margin)^2",
                margin=lambda points, margin: points * (10 * margin) ** 2 / 100,
                hint="How many times smaller must the error become?",
                solution=r"If the margin is now \(m\), it must be divided by \(m / 0.1\). By the square-root law, that takes \({points} \times (m / 0.1)^2\) points, which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda points, margin: points * 10 * margin,
                        "The number of points grows as the square of the factor.",
                    ),
                    Mistake(
                        lambda points, margin: points * (5 * margin) ** 2,
                        "That brings one standard error down to 0.1 km². The margin is two.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="rule-of-three-for-no-hits",
        level=3,
        numbers={"tests": range(20, 121)},
        question=r"A valve fails each test with the same probability \(p\), where \(0 < p < 1\), and the tests are independent. A rule of thumb says that \(n\) tests are very likely to show a failure if \(np \ge 3\).",
        parts=(
            Part(
                name="proof",
                question=r"Prove that if \(np \ge 3\), the chance of at least one failure is over 95%. You may use the fact that \(1 - x \le e^{-x}\) for every \(x\). Put the lines in order, and leave out any that are false.",
                kind=Steps,
                points=3,
                lines={
                    "a": r"By independence, the chance of no failure is \((1 - p)^n\).",
                    "b": r"The given fact, with \(x = p\), says that \(1 - p \le e^{-p}\).",
                    "c": r"Both sides of that inequality are positive, so raising them to the power \(n\) gives \((1 - p)^n \le e^{-np}\).",
                    "d": r"Since \(np \ge 3\), we have \(e^{-np} \le e^{-3} < 0.05\).",
                    "e": "So the chance of no failure is under 5%, and the chance of at least one is over 95%.",
                    "f": r"The chances of the \(n\) tests add, so the chance of at least one failure is \(np\).",
                    "g": r"By independence, the chance of no failure is \(1 - p^n\).",
                },
                needs={"a": "", "b": "", "c": "b", "d": "", "e": "acd"},
                hint="Find the chance of no failure, and show that it is less than something that is under 5%.",
                solution="One sound order is {answer}. Any order will do in which each line comes after those that it uses.",
                mistakes=(
                    Mistake(
                        "f",
                        "The valve can fail several tests, so the chances do not add. This sum would be over 1.",
                    ),
                    Mistake("g", "That is the chance that the valve does not fail every test."),
                ),
            ),
            Part(
                name="largest",
                question=r"The valve passes all of {tests} tests. For what value of \(p\) does this have a probability of exactly 5%?",
                points=2,
                truth=lambda tests: 1 - 0.05 ** (1 / tests),
                hint=r"Set the chance of no failure equal to 0.05, and solve for \(p\).",
                solution=r"From \((1 - p)^{tests} = 0.05\) we get \(p = 1 - 0.05^{1/{tests}}\), which is {answer}. This is a little under \(3/{tests}\). Any larger \(p\) makes a clean record even less likely.",
                mistakes=(
                    Mistake(
                        lambda tests: Fraction(3, tests),
                        "That is the rule of thumb. Solve the equation exactly.",
                    ),
                    Mistake(
                        lambda tests: 0.05 ** (1 / tests), "That is the chance of passing one test."
                    ),
                    Mistake(
                        lambda tests: Fraction(95, 100 * tests),
                        "You added the chances until they reached 95%. Multiply the misses instead.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="relative-error-of-a-rare-event",
        level=3,
        numbers={
            "rarity": (50, 80, 100, 120, 150, 200, 250, 300, 400, 500, 800, 1000),
            "goal": [Fraction(1, n) for n in (4, 5, 10, 20, 25, 50)],
        },
        question=r"An event has probability \(p\), and is estimated by its relative frequency in \(n\) i.i.d. trials. The relative error of this estimate is its standard error divided by \(p\).",
        parts=(
            Part(
                name="general",
                question=r"Give a formula in \(p\) and \(r\) for the number of trials at which the relative error equals \(r\). Do not round it.",
                kind=Formula,
                points=3,
                truth="(1 - p) / (p * r^2)",
                variables={"p": (0, 1), "r": (0, 1)},
                hint=r"Set the standard error equal to \(rp\), and square both sides.",
                solution=r"We need \(\sqrt{p\,(1 - p)/n} = rp\). Squaring gives \(p\,(1 - p)/n = r^2 p^2\), so \(n = {answer}\).",
                mistakes=(
                    Mistake(
                        "p * (1 - p) / r^2", r"That makes the standard error itself equal to \(r\)."
                    ),
                    Mistake(
                        "(1 - p) / (p * r)", r"When you square the equation, \(r\) is squared too."
                    ),
                ),
            ),
            Part(
                name="needed",
                question="A hand of cards has probability 1/{rarity}. How many independent deals give a relative error of {goal:%}?",
                kind=Count,
                truth=lambda rarity, goal: (rarity - 1) / goal**2,
                hint=r"Use your formula, with \(r = {goal:.}\).",
                solution=r"Here \((1 - p)/p = {rarity} - 1\), so \(n = ({rarity} - 1)/{goal:.}^2 = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda rarity, goal: rarity / goal**2, r"You left out the factor \(1 - p\)."
                    ),
                    Mistake(
                        lambda rarity, goal: (rarity - 1) / goal,
                        r"When you square the equation, \(r\) is squared too.",
                    ),
                ),
            ),
            Part(
                name="why",
                question="For a fixed number of trials, a rare event has a smaller standard error than an event of chance one half. Why is it still harder to estimate well?",
                kind=Written,
                hint=r"As \(p\) shrinks, compare how fast \(p\) and the standard error shrink.",
                solution=r"The standard error shrinks only like \(\sqrt p\), so it grows in comparison with \(p\). For a rare event the relative error is about \(1/\sqrt{np}\). What matters is the expected number of hits, and not the number of trials.",
            ),
        ),
    ),
    Problem(
        name="exactly-on-target",
        level=3,
        in_core=False,
        numbers={"faces": (4, 6, 8, 10, 12), "target": range(2, 13)},
        figures={
            "rolls": lambda faces, target: faces * target,
            "others": lambda faces: faces - 1,
            "misses": lambda rolls, target: rolls - target,
        },
        question="A relative frequency comes close to the true chance in a long run. How often does it equal that chance exactly?",
        parts=(
            Part(
                name="exact",
                question="A fair die with faces 1 to {faces} is rolled {rolls} times, independently. Find the probability that the relative frequency of the face 1 is exactly 1/{faces}.",
                points=2,
                truth=lambda rolls, target, others, misses, faces: Fraction(
                    comb(rolls, target) * others**misses, faces**rolls
                ),
                hint="All lists of rolls are equally likely. Choose the places of the hits, and then fill the others.",
                solution=r"We need exactly {target} hits. Choose their places, and then one of {others} faces for each other roll. The probability is \(\binom{rolls}{target} \times {others}^{misses} / {faces}^{rolls}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda rolls, others, misses, faces: Fraction(others**misses, faces**rolls),
                        "That puts the hits in one fixed set of places. They can come anywhere.",
                    ),
                    Mistake(
                        lambda rolls: Fraction(1, rolls + 1),
                        "The possible numbers of hits are not equally likely.",
                    ),
                ),
            ),
            Part(
                name="coin",
                question=r"A fair coin is tossed \(2m\) times, independently. Give a formula in \(m\) for the probability that the relative frequency of heads is exactly one half.",
                kind=Formula,
                points=2,
                truth="C(2m, m) / 4^m",
                variables={"m": range(1, 16)},
                hint=r"Count the lists with exactly \(m\) heads.",
                solution=r"Of the \(2^{2m}\) equally likely lists, \(\binom{2m}{m}\) have \(m\) heads. The probability is \({answer}\).",
                mistakes=(
                    Mistake(
                        "1 / 4^m",
                        "That puts the hits in one fixed set of places. They can come anywhere.",
                    ),
                    Mistake(
                        "C(2m, m) / 2^m", r"There are \(2m\) tosses, and each has two results."
                    ),
                ),
            ),
            Part(
                name="why",
                question=r"This last probability tends to 0 as \(m\) grows. Why does that not contradict the law of large numbers?",
                kind=Written,
                hint="Does the law speak of being equal, or of being near?",
                solution="The law says that the relative frequency is probably within a fixed margin of one half. As the run grows, that margin holds more and more possible counts. Together they have a chance near 1, although each alone is unlikely.",
            ),
        ),
    ),
)
