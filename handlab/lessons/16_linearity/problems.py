"""Linearity and indicators, with fresh numbers."""

from fractions import Fraction
from math import comb

from handlab.course import Choice, Formula, Mistake, Part, Problem, Quantity, Steps, Written

PROBLEMS = (
    Problem(
        name="profit-of-a-ferry",
        kind=Quantity,
        numbers={
            "cars": range(12, 31),
            "people": range(55, 101, 5),
            "toll": range(9, 16),
            "fare": (2, 3, 4),
            "cost": range(80, 161, 20),
        },
        question="On a crossing, a ferry carries on average {cars} cars and {people} passengers, drivers included. The two numbers are not independent. Each car pays {toll} euros, which covers its driver, and every other passenger pays {fare} euros. A crossing costs {cost} euros to run. What is the expected profit on a crossing, in euros?",
        truth=lambda cars, people, toll, fare, cost: toll * cars + fare * (people - cars) - cost,
        hint="Write the profit in terms of the two random numbers.",
        solution=r"With \(X\) cars and \(Y\) passengers, the profit is \({toll}X + {fare}(Y - X) - {cost}\). Linearity needs no independence, so its mean is \({toll} \times {cars} + {fare} \times ({people} - {cars}) - {cost} = {answer}\).",
        mistakes=(
            Mistake(
                lambda cars, people, toll, fare: toll * cars + fare * (people - cars),
                "That is before the cost. A constant is its own expected value.",
            ),
            Mistake(
                lambda cars, people, toll, fare, cost: toll * cars + fare * people - cost,
                "The drivers pay no fare of their own.",
            ),
        ),
    ),
    Problem(
        name="idle-servers",
        kind=Quantity,
        numbers={"servers": range(8, 21), "jobs": range(4, 10), "copies": (2, 3)},
        figures={
            "elsewhere": lambda servers, copies: Fraction(servers - copies, servers),
            "idle": lambda elsewhere, jobs: elsewhere**jobs,
        },
        question="A firm has {servers} servers. For safety, each of {jobs} jobs is sent to {copies} different servers, chosen at random and independently of the other jobs. What is the expected number of servers that get no job?",
        truth=lambda servers, idle: servers * idle,
        hint="Give each server an indicator. How likely is every job to go elsewhere?",
        solution=r"One job misses a given server with probability \(1 - {copies}/{servers} = {elsewhere}\). The jobs are independent, so they all miss it with probability \(\left({elsewhere}\right)^{jobs}\). Adding over the {servers} servers gives {answer}.",
        mistakes=(
            Mistake(lambda idle: idle, "That is the chance for one server. Add over all of them."),
            Mistake(
                lambda servers, idle: servers * (1 - idle), "That counts the servers that get work."
            ),
            Mistake(
                lambda servers, jobs, copies: (
                    servers * Fraction(servers - 1, servers) ** (jobs * copies)
                ),
                "The copies of one job are not independent: they go to different servers.",
            ),
        ),
    ),
    Problem(
        name="dice-that-stand-alone",
        kind=Quantity,
        numbers={"dice": range(3, 15), "faces": (4, 6, 8, 10, 12, 20)},
        figures={
            "others": lambda dice: dice - 1,
            "differs": lambda faces: Fraction(faces - 1, faces),
            "alone": lambda differs, others: differs**others,
        },
        question="You roll {dice} fair dice, each with {faces} faces. What is the expected number of dice that show a number that no other die shows?",
        truth=lambda dice, alone: dice * alone,
        hint="Fix one die, and whatever it shows. What must each of the others do?",
        solution=r"Give each die an indicator. Whatever it shows, the {others} others all differ from it with probability \(\left({differs}\right)^{others} \approx {alone:.}\). Add over the {dice} dice to get {answer}.",
        mistakes=(
            Mistake(lambda alone: alone, "That is the chance for one die. Add over all of them."),
            Mistake(
                lambda faces, differs, dice: faces * (1 - differs**dice),
                "That counts the different numbers shown, even those that come twice.",
            ),
            Mistake(
                lambda differs, dice: dice * differs**dice,
                "A die has only {others} others to differ from.",
            ),
        ),
    ),
    Problem(
        name="mixed-neighbours-at-table",
        kind=Quantity,
        numbers={"adults": range(3, 13), "children": range(2, 11)},
        figures={
            "seats": lambda adults, children: adults + children,
            "rest": lambda seats: seats - 1,
            "mixed": lambda adults, children, seats, rest: Fraction(
                2 * adults * children, seats * rest
            ),
        },
        question="At a round table, {adults} adults and {children} children fill the seats at random. What is the expected number of pairs of neighbours made of one adult and one child?",
        truth=lambda seats, mixed: seats * mixed,
        hint="Give an indicator to each pair of neighbouring seats.",
        solution=r"There are {seats} pairs of neighbouring seats. The adult may be on either side, so each is mixed with probability \(2 \times \frac{adults}{seats} \times \frac{children}{rest} = {mixed}\). Add over the pairs to get {answer}.",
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
    Problem(
        name="pooled-water-samples",
        level=2,
        numbers={"size": range(5, 13), "rate": [Fraction(n, 100) for n in range(2, 13)]},
        figures={
            "clean": lambda rate: 1 - rate,
            "samples": lambda size: size**2,
            "others": lambda size: size - 1,
            "spoilt": lambda clean, others: 1 - clean**others,
        },
        question="A laboratory lays out {samples} water samples in a square of {size} rows and {size} columns. Each is polluted with chance {rate:%}, independently. It tests a mixture of each row, and one of each column. It then tests singly every sample whose row and column both show pollution. The test never errs.",
        parts=(
            Part(
                name="needless",
                question="Given that a sample is clean, find the probability that it is tested singly.",
                points=2,
                truth=lambda spoilt: spoilt**2,
                hint="Look at the other samples of its row, and those of its column.",
                solution=r"Its row must hold pollution among the {others} other samples, and so must its column. These two groups share no sample, so the probability is \((1 - {clean:.}^{others})^2\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda spoilt: spoilt,
                        "That is for its row alone. Its column must show pollution too.",
                    ),
                    Mistake(
                        lambda clean, size: (1 - clean**size) ** 2,
                        "The sample itself is clean, so only {others} others can pollute its row.",
                    ),
                ),
            ),
            Part(
                name="tests",
                question="Find the expected number of tests in all.",
                kind=Quantity,
                points=3,
                truth=lambda size, samples, rate, clean, needless: (
                    2 * size + samples * (rate + clean * needless)
                ),
                follows="2 * size + samples * (rate + clean * needless)",
                hint="Give each sample an indicator, and split by whether it is polluted.",
                solution=r"A polluted sample is always tested singly. So a given sample is tested singly with probability \(r = {rate:.} + {clean:.} \times (1 - {clean:.}^{others})^2\). These events are dependent, but means add: \(2 \times {size} + {samples}\,r\) is {answer}.",
                mistakes=(
                    Mistake(
                        lambda samples, rate, clean, needless: samples * (rate + clean * needless),
                        "The tests of the rows and the columns count too.",
                    ),
                    Mistake(
                        lambda size, samples, clean: 2 * size + samples * (1 - clean**size) ** 2,
                        "A row and a column are not independent: they share a sample.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="spells-of-late-trains",
        level=2,
        numbers={
            "days": range(8, 31),
            "late": [Fraction(n, 100) for n in (15, 20, 25, 30, 35, 40)],
        },
        figures={"timely": lambda late: 1 - late, "gaps": lambda days: days - 1},
        question="You take a train on {days} days in a row. Each day it is late with probability {late:.}, independently of the other days.",
        parts=(
            Part(
                name="twice",
                question="Find the expected number of pairs of consecutive days on which it is late both times. Three late days in a row make two such pairs.",
                kind=Quantity,
                truth=lambda gaps, late: gaps * late**2,
                hint="How many pairs of consecutive days are there?",
                solution=r"There are {gaps} pairs of consecutive days. Each is late twice with probability \({late:.}^2\). So the mean is \({gaps} \times {late:.}^2 = {answer}\).",
                mistakes=(
                    Mistake(lambda days, late: days * late**2, "The last day has no next day."),
                    Mistake(
                        lambda days, late: comb(days, 2) * late**2,
                        "That counts all pairs of days, and not only consecutive ones.",
                    ),
                ),
            ),
            Part(
                name="spells",
                question="A bad spell is a run of one or more late days that cannot be extended at either end. Find the expected number of bad spells.",
                kind=Quantity,
                points=2,
                truth=lambda gaps, late, timely: late + gaps * timely * late,
                follows="days * late - twice",
                hint="Count the days on which a spell starts. The first day is special.",
                solution=r"A spell starts on the first day if that day is late. It starts on a later day if that day is late and the day before was not. So the mean is \({late:.} + {gaps} \times {timely:.} \times {late:.} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda gaps, late, timely: gaps * timely * late,
                        "A spell can also start on the first day.",
                    ),
                    Mistake(
                        lambda days, late, timely: days * timely * late,
                        "The first day needs no punctual day before it.",
                    ),
                    Mistake(
                        lambda days, late: days * late,
                        "That counts the late days. Several can share one spell.",
                    ),
                ),
            ),
            Part(
                name="law",
                question="Is the number of pairs in the first part binomial?",
                kind=Choice,
                options=(
                    "Yes, because each pair has the same chance.",
                    "Yes, because the days are independent.",
                    "No, because pairs that share a day are dependent.",
                    "No, because the pairs have different chances.",
                ),
                correct="c",
                hint="Suppose that days 1 and 2 are both late. What does that say about days 2 and 3?",
                solution=r"The answer is {answer}. Two pairs that share a day are both counted with probability \({late:.}^3\), and not \({late:.}^4\). The mean did not need their independence.",
                mistakes=(
                    Mistake("a", "A binomial count needs independent trials too."),
                    Mistake("b", "The trials here are the pairs, and they overlap."),
                    Mistake("d", "Every pair has the same chance."),
                ),
            ),
        ),
    ),
    Problem(
        name="sorting-out-flat-batteries",
        level=2,
        in_core=False,
        numbers={"good": range(3, 16), "flat": range(6, 25)},
        figures={"places": lambda good: good + 1},
        question="A drawer holds {good} good batteries and {flat} flat ones. You test them one at a time, in a random order, and put none back.",
        parts=(
            Part(
                name="first",
                question="Find the expected number of tests up to and including the first good battery.",
                kind=Quantity,
                points=2,
                truth=lambda flat, places: 1 + Fraction(flat, places),
                hint="How likely is a given flat battery to come before all the good ones?",
                solution=r"Take one flat battery and the {good} good ones. Each is equally likely to be the first of them, so the flat one is with probability \(\frac{1}{places}\). Add over the flat batteries, and count the good one: \(\frac{flat}{places} + 1 = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda flat, places: Fraction(flat, places),
                        "The test of the good battery counts too.",
                    ),
                    Mistake(
                        lambda flat, good: 1 + Fraction(flat, good),
                        "That is the wait if each battery is put back.",
                    ),
                ),
            ),
            Part(
                name="last",
                question="Find the expected number of tests up to and including the last good battery.",
                kind=Quantity,
                points=2,
                truth=lambda good, flat, places: good + Fraction(flat * good, places),
                follows="good + flat + 1 - first",
                hint="A flat battery is tested unless it comes after all the good ones.",
                solution=r"Every good battery is tested. A given flat one comes after them all with probability \(\frac{1}{places}\), and is otherwise tested. So the mean is \({good} + {flat} \times \frac{good}{places} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda good, flat, places: Fraction(flat * good, places),
                        "That counts only the flat batteries that are tested.",
                    ),
                    Mistake(
                        lambda good, flat, first: good + flat - first,
                        "That is 1 too few. The last good battery is tested too.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="lowest-and-highest-roll",
        level=2,
        in_core=False,
        numbers={"dice": range(2, 7), "faces": (4, 6, 8, 10, 12, 20), "bound": range(2, 5)},
        # With faces = 2 × dice + 2 the mean is always near 2.53, and could be guessed.
        where=lambda dice, faces, bound: bound < faces and faces != 2 * dice + 2,
        figures={
            "enough": lambda faces, bound: faces - bound + 1,
            "beyond": lambda faces: faces + 1,
            "powers": lambda faces, dice: sum(k**dice for k in range(1, faces + 1)),
        },
        question="You roll {dice} fair dice, each with faces numbered from 1 to {faces}.",
        parts=(
            Part(
                name="tail",
                question="Find the probability that the lowest number shown is at least {bound}.",
                truth=lambda enough, faces, dice: Fraction(enough, faces) ** dice,
                hint="What must every die show?",
                solution=r"Every die must show one of the top {enough} faces. The dice are independent, so the probability is \(\left(\frac{enough}{faces}\right)^{dice}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda enough, faces, dice: Fraction(enough - 1, faces) ** dice,
                        "A die may show {bound} itself.",
                    ),
                    Mistake(
                        lambda bound, faces, dice: 1 - Fraction(bound - 1, faces) ** dice,
                        "That is for the highest number.",
                    ),
                ),
            ),
            Part(
                name="lowest",
                question="Find the expected value of the lowest number.",
                kind=Quantity,
                points=2,
                truth=lambda powers, faces, dice: Fraction(powers, faces**dice),
                hint="Add the tail probabilities.",
                solution=r"By the tail-sum formula, add the probabilities that the lowest is at least \(1, 2, \dots, {faces}\). That gives \(\frac{{faces}^{dice} + \dots + 1^{dice}}{{faces}^{dice}}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda powers, faces, dice: Fraction(powers, faces**dice) - 1,
                        "You left out the first tail: the lowest is always at least 1.",
                    ),
                    Mistake(
                        lambda beyond: Fraction(beyond, 2),
                        "That is the mean of one die. A minimum is not linear.",
                    ),
                ),
            ),
            Part(
                name="highest",
                question="Deduce the expected value of the highest number.",
                kind=Quantity,
                truth=lambda beyond, lowest: beyond - lowest,
                follows="beyond - lowest",
                hint=r"Replace each number \(x\) by \({beyond} - x\). What becomes of the lowest?",
                solution=r"Replacing each number \(x\) by \({beyond} - x\) keeps the dice fair, and turns the lowest into the highest. So if \(M\) is the lowest, the mean of the highest is \({beyond} - E[M]\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda faces, lowest: faces - lowest,
                        "The faces start at 1, so the lowest face and the highest add up to {beyond}.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="whole-pairs-of-gloves",
        level=2,
        in_core=False,
        numbers={"pairs": range(6, 19), "taken": range(4, 15)},
        where=lambda pairs, taken: taken <= pairs + 1,
        figures={
            "gloves": lambda pairs: 2 * pairs,
            "others": lambda pairs: pairs - 1,
            "one": lambda taken, gloves: Fraction(comb(taken, 2), comb(gloves, 2)),
            "both": lambda taken, gloves: Fraction(comb(taken, 4), comb(gloves, 4)),
            "whole": lambda pairs, one: pairs * one,
        },
        question=r"A box holds {pairs} pairs of gloves, and no two pairs are alike. You take {taken} of the {gloves} gloves at random, without replacement. Let \(X\) be the number of whole pairs that you get.",
        parts=(
            Part(
                name="whole",
                question=r"Find \(E[X]\).",
                kind=Quantity,
                points=2,
                truth=lambda whole: whole,
                hint="Give each pair an indicator. How likely are both its gloves to be taken?",
                solution=r"A given pair is taken with probability \(\frac{taken}{gloves} \times \frac{{taken} - 1}{{gloves} - 1} = {one}\). Add over the {pairs} pairs: \(E[X] = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda pairs, taken, gloves: pairs * Fraction(taken, gloves) ** 2,
                        "Once one glove is taken, fewer places remain for the other.",
                    ),
                    Mistake(
                        lambda one: one, "That is the chance for one pair. Add over all of them."
                    ),
                ),
            ),
            Part(
                name="both",
                question="Find the probability that you get two given pairs, both whole.",
                truth=lambda both: both,
                hint="Four given gloves must all be among those that you take.",
                solution=r"Of the \(\binom{gloves}{4}\) sets of four gloves, you hold \(\binom{taken}{4}\). By symmetry, the probability is \(\binom{taken}{4} / \binom{gloves}{4}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda one: one**2,
                        "The two pairs are not independent: the first uses up two places.",
                    ),
                ),
            ),
            Part(
                name="spread",
                question=r"Find the variance of \(X\).",
                kind=Quantity,
                points=2,
                truth=lambda whole, pairs, others, both: whole + pairs * others * both - whole**2,
                follows="whole + pairs * others * both - whole^2",
                hint="Square the sum of the indicators, and take the mean of each term.",
                solution=r"Let \(r\) be the probability just found. The square of \(X\) holds \({pairs} \times {others}\) products of two different indicators, each of mean \(r\). So \(\operatorname{Var}(X) = E[X] + {pairs} \times {others}\,r - E[X]^2\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda whole, one: whole * (1 - one),
                        "That is the binomial variance, but the pairs are dependent.",
                    ),
                    Mistake(
                        lambda whole, pairs, both: whole + comb(pairs, 2) * both - whole**2,
                        "Each product of two different indicators appears twice in the square.",
                    ),
                    Mistake(
                        lambda whole, pairs, others, both: whole + pairs * others * both,
                        "That is the mean of the square. Take off the square of the mean.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="triangles-and-loners-in-a-network",
        level=3,
        in_core=False,
        numbers={"nodes": range(5, 51)},
        figures={
            "others": lambda nodes: nodes - 1,
            "trios": lambda nodes: comb(nodes, 3),
            "touching": lambda nodes: 2 * nodes - 3,
        },
        question=r"In a network of {nodes} computers, each pair is joined by a cable with probability \(p\), independently of all other pairs. Give each answer as a formula in \(p\).",
        parts=(
            Part(
                name="triangles",
                question="A triangle is a set of three computers that are all joined to each other. Find the expected number of triangles.",
                kind=Formula,
                truth="trios * p^3",
                variables={"p": (0, 1)},
                hint="Give an indicator to each set of three computers.",
                solution=r"There are \(\binom{nodes}{3}\) sets of three, and each needs three cables. So the mean is \({answer}\).",
                mistakes=(
                    Mistake("6 * trios * p^3", "The order of the three computers does not matter."),
                    Mistake("trios * p^2", "A triangle needs three cables."),
                ),
            ),
            Part(
                name="loners",
                question="A computer with no cable is isolated. Find the expected number of isolated computers.",
                kind=Formula,
                truth="nodes * (1 - p)^others",
                variables={"p": (0, 1)},
                hint="How many cables must be missing for one computer to be isolated?",
                solution=r"A given computer is isolated when its {others} possible cables are all missing. Add over the computers to get \({answer}\).",
                mistakes=(
                    Mistake("nodes * (1 - p)^nodes", "A computer has no cable to itself."),
                    Mistake("(1 - p)^others", "That is for one computer. Add over all of them."),
                ),
            ),
            Part(
                name="spread",
                question="Find the variance of the number of isolated computers.",
                kind=Formula,
                points=3,
                truth="nodes * (1 - p)^others + nodes * others * (1 - p)^touching - (nodes * (1 - p)^others)^2",
                variables={"p": (0, 1)},
                hint="Count the possible cables that touch either of two given computers.",
                solution=r"Two given computers share one possible cable, so both are isolated with probability \(r = (1 - p)^{touching}\). If \(\mu\) is the mean, the variance is \(\mu + {nodes} \times {others}\,r - \mu^2\), which is \({answer}\).",
                mistakes=(
                    Mistake(
                        "nodes * (1 - p)^others * (1 - (1 - p)^others)",
                        "That treats the computers as independent, but any two share a possible cable.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="union-bound-by-indicators",
        level=3,
        in_core=False,
        question=r"Let \(A_1, \dots, A_n\) be any events, and let \(U\) be the event that at least one of them happens.",
        parts=(
            Part(
                name="proof",
                question=r"Prove that \(P(U) \le P(A_1) + \dots + P(A_n)\). Put the true lines in order, and leave out the false ones.",
                kind=Steps,
                points=3,
                lines={
                    "a": r"Let \(X\) be the number of the events that happen, which is the sum of their indicators.",
                    "b": r"If \(U\) happens then \(X \ge 1\), and otherwise \(X = 0\). So \(I_U \le X\) for every outcome.",
                    "c": r"Taking means keeps this inequality, so \(P(U) \le E[X]\).",
                    "d": r"By linearity, \(E[X] = P(A_1) + \dots + P(A_n)\).",
                    "e": r"Substituting the value of \(E[X]\) in the bound on \(P(U)\) gives the claim.",
                    "f": r"The indicator of a union is the sum of the indicators, so \(I_U = X\).",
                    "g": r"\(U\) fails when all the events fail, so \(1 - P(U) = P(A_1^c) \cdots P(A_n^c)\).",
                },
                needs={"a": "", "b": "a", "c": "b", "d": "a", "e": "cd"},
                hint="Compare two random variables outcome by outcome, and then take means.",
                solution=r"One sound order is {answer}. The idea is that \(I_U\) never exceeds the count, whose mean is known by linearity.",
                mistakes=(
                    Mistake(
                        "f", "If two of the events happen, the sum is 2 and the indicator is 1."
                    ),
                    Mistake("g", "Multiplying needs independence, which is not given."),
                ),
            ),
            Part(
                name="equality",
                question="When are the two sides equal? Justify your answer.",
                kind=Written,
                points=2,
                hint="The gap between the two sides is the mean of a variable that is never negative.",
                solution=r"Let \(X\) be the number of the events that happen. The gap is \(E[X - I_U]\). This variable is 0 when \(X \le 1\), and at least 1 otherwise. So the gap is 0 exactly when \(P(X \ge 2) = 0\), that is, when no two of the events have a positive probability of happening together.",
            ),
        ),
    ),
)
