"""Generating functions, with fresh numbers."""

from fractions import Fraction
from math import exp

from handlab.course import Choice, Formula, Mistake, Part, Problem, Quantity, Steps, Written

_SECOND_MOMENT = "That is the mean of the square. Take away the square of the mean."
_IS_THE_MEAN = "That is the mean."
_INSIDE = "Put the function of one term inside the function of the number of terms."
_WRONG_WAY_ROUND = "You put the two functions together the wrong way round."
_TWICE = "Differentiate twice. At which point do you need the derivatives?"

PROBLEMS = (
    Problem(
        name="coefficient-of-late-trains",
        numbers={"one": range(3, 16), "two": range(2, 14)},
        where=lambda one, two: one != two,
        figures={
            "whole": lambda one, two: (one + 1) ** 2 * (two + 1),
            "ways": lambda one, two: one**2 + 2 * one * two,
        },
        question=r"The number \(X\) of late trains in a morning has the probability generating function \(G(s) = ({one} + s)^2({two} + s)/{whole}\). Find \(P(X = 1)\).",
        truth=lambda ways, whole: Fraction(ways, whole),
        hint=r"Find the coefficient of \(s\).",
        solution=r"The coefficient of \(s\) is \(({one}^2 + 2 \times {one} \times {two})/{whole} = {answer}\).",
        mistakes=(
            Mistake(
                lambda one, two, whole: Fraction(one**2 * two, whole), "That is the chance of 0."
            ),
            Mistake(
                lambda one, two, whole: Fraction(2 * one * two, whole),
                "Two products give this power. Add them both.",
            ),
        ),
    ),
    Problem(
        name="variance-from-a-generating-function",
        numbers={"odds": range(2, 12), "power": range(2, 9)},
        figures={
            "top": lambda odds: odds + 1,
            "first": lambda odds, power: odds * power,
            "second": lambda odds, power: odds**2 * power * (power + 1),
        },
        question=r"The number of hands that you lose in an evening has the probability generating function \(G(s) = ({top} - {odds}s)^{-{power}}\). Find its variance.",
        kind=Quantity,
        truth=lambda first, second: second + first - first**2,
        hint=_TWICE,
        solution=r"By the chain rule, \(G'(1) = {first}\) and \(G''(1) = {second}\). The variance is \({second} + {first} - {first}^2 = {answer}\).",
        mistakes=(
            Mistake(lambda first, second: second - first**2, "Add the first derivative too."),
            Mistake(lambda first, second: second + first, _SECOND_MOMENT),
        ),
    ),
    Problem(
        name="generating-function-of-a-score",
        numbers={"cards": range(3, 13), "points": range(2, 9)},
        where=lambda cards, points: cards != points,
        question=r"You draw {cards} cards from a full deck, putting each back and shuffling. Each heart scores {points} points, and the other cards score nothing. Give the probability generating function of your total, as a formula in \(s\).",
        kind=Formula,
        truth="((3 + s^points)/4)^cards",
        variables={"s": (0.5, 1)},
        hint="Start with the function of one card's score.",
        solution=r"One card has the function \((3 + s^{points})/4\). The draws are independent, so the total has \({answer}\).",
        mistakes=(
            Mistake("((3 + s)/4)^cards", "That counts the hearts, not the points."),
            Mistake("cards*(3 + s^points)/4", "Multiply the functions. Do not add them."),
        ),
    ),
    Problem(
        name="variance-from-a-moment-function",
        in_core=False,
        numbers={"shift": range(2, 10), "scale": range(2, 20)},
        figures={
            "first": lambda shift, scale: shift + scale,
            "second": lambda shift, scale: (shift + scale) ** 2 + scale**2,
        },
        question=r"A journey time \(X\) has the moment generating function \(M(t) = e^{{shift}t}/(1 - {scale}t)\) near 0. Find \(E[X^2]\).",
        kind=Quantity,
        truth=lambda second: second,
        hint=_TWICE,
        solution=r"With \(u = e^{{shift}t}\) and \(v = 1/(1 - {scale}t)\), the product rule gives \(M'' = u''v + 2u'v' + uv''\). At 0, \(u = v = 1\), \(u' = {shift}\), \(u'' = {shift}^2\), \(v' = {scale}\) and \(v'' = 2 \times {scale}^2\). So \(E[X^2] = M''(0) = {shift}^2 + 2 \times {shift} \times {scale} + 2 \times {scale}^2 = {answer}\).",
        mistakes=(
            Mistake(lambda scale: scale**2, "That is the variance."),
            Mistake(lambda first: first**2, "That is the square of the mean."),
        ),
    ),
    Problem(
        name="parcels-of-one-and-two",
        level=2,
        numbers={"singles": range(1, 8), "pairs": range(2, 10)},
        where=lambda singles, pairs: singles + pairs <= 12,
        question=r"In an hour, a shop gets \(X\) orders for one book and \(Y\) orders for two. These are independent Poisson counts, with means {singles} and {pairs}. Let \(S\) be the number of books ordered.",
        parts=(
            Part(
                name="function",
                question=r"Give the probability generating function of \(S\), as a formula in \(s\).",
                kind=Formula,
                points=2,
                truth="exp(singles*(s - 1) + pairs*(s^2 - 1))",
                variables={"s": (0.5, 1)},
                hint=r"\(s^{2Y} = (s^2)^Y\).",
                solution=r"\(S = X + 2Y\), so by independence \(G_S(s) = G_X(s)\,G_Y(s^2) = {answer}\).",
                mistakes=(
                    Mistake(
                        "exp((singles + 2*pairs)*(s - 1))",
                        "Twice a count is not the sum of two independent copies of it.",
                    ),
                ),
            ),
            Part(
                name="variance",
                question=r"Find the variance of \(S\).",
                kind=Quantity,
                points=2,
                truth=lambda singles, pairs: singles + 4 * pairs,
                hint=_TWICE,
                solution=r"The chain rule gives \(G'(s) = ({singles} + 2 \times {pairs}s)\,G(s)\). Differentiate this product, and use \(G(1) = 1\): \(G'(1) = {singles} + 2 \times {pairs}\) and \(G''(1) = G'(1)^2 + 2 \times {pairs}\). So \(G''(1) + G'(1) - G'(1)^2 = {answer}\).",
                mistakes=(Mistake(lambda singles, pairs: singles + 2 * pairs, _IS_THE_MEAN),),
            ),
            Part(
                name="why",
                question=r"Is \(S\) a Poisson count? Explain.",
                kind=Written,
                hint="Compare its mean with its variance.",
                solution="No. A Poisson count has a variance equal to its mean, and here the variance is larger.",
            ),
        ),
    ),
    Problem(
        name="coins-before-the-stop",
        level=2,
        in_core=False,
        numbers={"sides": range(3, 13), "size": range(3, 11)},
        figures={"rest": lambda sides: sides - 1, "misses": lambda size: size - 1},
        question=r"In each round of a game, you win a coin with chance 1/{size}. After each round, the game stops with chance 1/{sides}. All these events are independent. Let \(S\) be the number of coins that you win.",
        parts=(
            Part(
                name="function",
                question=r"Give the probability generating function of \(S\), as a formula in \(s\).",
                kind=Formula,
                points=2,
                truth="(misses + s)/(sides*size - rest*(misses + s))",
                variables={"s": (0, 1)},
                hint=_INSIDE,
                solution=r"The number of rounds is geometric, with the function \(s/({sides} - {rest}s)\). One round has \(({misses} + s)/{size}\). Putting the second inside the first gives \({answer}\).",
                mistakes=(Mistake("(misses + s/(sides - rest*s))/size", _WRONG_WAY_ROUND),),
            ),
            Part(
                name="nothing",
                question="Find the probability that you win nothing.",
                truth=lambda misses, sides: Fraction(misses, misses + sides),
                hint="Which value of the function is the chance of 0?",
                solution=r"\(P(S = 0) = G_S(0) = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda misses, size, sides: Fraction(misses, size) ** sides,
                        "You replaced the number of rounds by its mean.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="a-line-of-cells",
        level=2,
        in_core=False,
        numbers={
            "none": [Fraction(k, 100) for k in range(10, 40, 2)],
            "two": [Fraction(k, 100) for k in range(35, 65, 5)],
            "cells": (2, 3, 4),
        },
        where=lambda none, two: none < two,
        figures={"one": lambda none, two: 1 - none - two},
        question="Each day, a cell dies with chance {none:.}, stays as it is with chance {one:.}, or splits in two with chance {two:.}, independently of other cells and days.",
        parts=(
            Part(
                name="soon",
                question="Starting from one cell, find the probability that none is left after two days.",
                points=2,
                truth=lambda none, one, two: none + one * none + two * none**2,
                hint="Apply the generating function twice, starting from 0.",
                solution=r"Count a cell that stays as its own single child. Then \(G(s) = {none:.} + {one:.}s + {two:.}s^2\), and the chance is \(G(G(0)) = G({none:.}) = {answer}\).",
                mistakes=(
                    Mistake(lambda none: none, "That is only the chance of dying out at once."),
                ),
            ),
            Part(
                name="ever",
                question="Find the probability that this line of cells ever dies out.",
                points=2,
                truth=lambda none, two: none / two,
                hint=r"Write down \(G\), and solve \(G(s) = s\).",
                solution=r"\(G(s) = s\) gives \((s - 1)({two:.}s - {none:.}) = 0\). The smaller root is \({answer}\).",
                mistakes=(Mistake(1, "That is always a root. Here there is a smaller one."),),
            ),
            Part(
                name="lasts",
                question="Starting instead from {cells} cells, find the probability that the colony never dies out.",
                truth=lambda ever, cells: 1 - ever**cells,
                follows="1 - ever^cells",
                hint="The colony dies out only if every line does.",
                solution=r"The lines are independent, so the chance is \(1 - d^{cells} = {answer}\), where \(d\) is the chance for one line.",
                mistakes=(
                    Mistake(
                        lambda ever, cells: (1 - ever) ** cells,
                        "That is the chance that every line lasts. One is enough.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="growth-of-a-fund",
        level=2,
        in_core=False,
        numbers={
            "drift": [Fraction(k, 100) for k in range(2, 9)],
            "spread": [Fraction(k, 100) for k in (15, 20, 25, 30)],
            "years": range(4, 13),
        },
        question=r"In year \(i\), the value of a fund is multiplied by \(e^{X_i}\). The \(X_i\) are independent and normal, with mean {drift:.} and standard deviation {spread:.}. Let \(S\) be their sum over {years} years.",
        parts=(
            Part(
                name="function",
                question=r"Give the moment generating function of \(S\), as a formula in \(t\).",
                kind=Formula,
                points=2,
                truth="exp(years*(drift*t + spread^2*t^2/2))",
                variables={"t": (0, 2)},
                hint="Multiply the functions of the years.",
                solution=r"One year has \(e^{\mu t + \sigma^2 t^2/2}\). By independence, we raise it to the power {years}, and get \({answer}\).",
                mistakes=(
                    Mistake(
                        "exp(years*drift*t + years^2*spread^2*t^2/2)",
                        "That is for one year's result, multiplied by the number of years.",
                    ),
                ),
            ),
            Part(
                name="mean",
                question=r"Find \(E[e^S]\), the mean factor by which the fund grows.",
                kind=Quantity,
                points=2,
                truth=lambda years, drift, spread: exp(years * (drift + spread**2 / 2)),
                hint="It is one value of your function.",
                solution=r"\(E[e^S] = M_S(1) = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda years, drift: exp(years * drift),
                        "That is the exponential of the mean, which is the median factor.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="bound-from-a-moment-function",
        level=3,
        in_core=False,
        question=r"A moment generating function bounds a tail. Let \(M\) be that of \(X\), and let it be finite at some \(t > 0\).",
        parts=(
            Part(
                name="proof",
                question=r"Prove Chernoff's bound, \(P(X \ge a) \le e^{-ta}M(t)\). Put the lines in order, and leave out any that are false.",
                kind=Steps,
                points=3,
                lines={
                    "a": r"As \(t > 0\), \(P(X \ge a) = P(e^{tX} \ge e^{ta})\).",
                    "b": r"By Markov's inequality, that last chance is at most \(E[e^{tX}]/e^{ta}\).",
                    "c": r"That ratio is \(e^{-ta}M(t)\), which gives the result.",
                    "d": r"By linearity, \(E[e^{tX}] = e^{tE[X]}\).",
                    "e": r"By Markov's inequality, that last chance is at least \(E[e^{tX}]/e^{ta}\).",
                },
                needs={"a": "", "b": "a", "c": "b"},
                hint="Markov's inequality needs a variable that is never negative.",
                solution=r"Apply Markov's inequality to \(e^{tX}\). The right order is {answer}.",
                mistakes=(
                    Mistake("d", "The exponential is not linear."),
                    Mistake("e", "Markov's inequality gives an upper bound."),
                ),
            ),
            Part(
                name="best",
                question=r"Let \(X\) be standard normal, and \(a > 0\). Give the least of these bounds over all \(t > 0\), as a formula in \(a\).",
                kind=Formula,
                points=3,
                truth="exp(-a^2/2)",
                variables={"a": (0, 3)},
                hint=r"Choose \(t\) to make the exponent as small as possible.",
                solution=r"The bound is \(e^{t^2/2 - ta}\). The exponent is least at \(t = a\), which gives \({answer}\).",
                mistakes=(Mistake("exp(-a^2)", r"You left out the factor \(M(t)\)."),),
            ),
        ),
    ),
    Problem(
        name="poisson-becomes-a-bell",
        level=3,
        in_core=False,
        question=r"Let \(X\) be Poisson with mean \(n\), and let \(W = (X - n)/\sqrt n\).",
        parts=(
            Part(
                name="logarithm",
                question=r"Give \(\ln M_W(t)\), as a formula in \(n\) and \(t\).",
                kind=Formula,
                points=3,
                truth="n*(exp(t/sqrt(n)) - 1) - t*sqrt(n)",
                variables={"n": range(2, 30), "t": (0.2, 2)},
                hint=r"Start from \(M_X(t) = G_X(e^t)\), and use the rule for \(aX + b\).",
                solution=r"\(M_W(t) = e^{-t\sqrt n}M_X(t/\sqrt n)\), and \(\ln M_X(t) = n(e^t - 1)\). So we get \({answer}\).",
                mistakes=(Mistake("n*(exp(t/sqrt(n)) - 1)", "You did not take away the mean."),),
            ),
            Part(
                name="limit",
                question=r"What is its limit as \(n\) grows, and what follows?",
                kind=Choice,
                options=(
                    r"It is 0, so \(W\) settles at 0.",
                    r"It is \(t^2\), so \(W\) is nearly normal, with variance 2.",
                    r"It is \(t^2/2\), so \(W\) is nearly standard normal.",
                ),
                correct="c",
                hint="Write out the first three terms of the exponential series.",
                solution=r"The terms in \(t\) cancel, and the one in \(t^2\) is \(t^2/2\). The rest tend to 0. By the continuity theorem, the answer is {answer}.",
                mistakes=(
                    Mistake("a", "Keep one more term of the series."),
                    Mistake("b", "The terms of the series have factorials below them."),
                ),
            ),
        ),
    ),
)
