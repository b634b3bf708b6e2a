"""Conditioning and Bayes, with fresh numbers."""

from fractions import Fraction
from math import comb

from handlab.course import Choice, Formula, Mistake, Part, Problem, Quantity, Steps, Written

_PRIOR = "That is the prior, from before the news."
_OVERLAP = "That is the overlap alone. Divide it by the probability of the condition."
_REVERSED = "That is the condition reversed. Which event do you know to have happened?"
_NO_PRIOR = "You left out the priors, as if the cases were equally likely."


def _hundredths(low: int, high: int, step: int = 5) -> list[Fraction]:
    return [Fraction(n, 100) for n in range(low, high + 1, step)]


PROBLEMS = (
    Problem(
        name="cyclist-given-late",
        numbers={
            "staff": range(120, 201, 20),
            "cyclists": range(30, 61, 5),
            "late": range(16, 29),
            "both": range(3, 13),
        },
        question="Of a firm's {staff} employees, {cyclists} cycled to work today and {late} were late. Of the cyclists, {both} were late. You pick an employee at random, and learn that they were late. What is the probability that they cycled?",
        truth=lambda both, late: Fraction(both, late),
        hint="Which employees does the condition leave?",
        solution=r"Let \(C\) be “cycled” and \(L\) “late”. Then \(P(C \mid L) = \frac{P(C \cap L)}{P(L)} = \frac{{both}/{staff}}{{late}/{staff}} = {answer}\).",
        mistakes=(
            Mistake(
                lambda both, cyclists: Fraction(both, cyclists),
                "That is the condition reversed: the chance that a cyclist was late.",
            ),
            Mistake(
                lambda both, staff: Fraction(both, staff),
                "You divided by all {staff} employees. The condition rules most of them out.",
            ),
            Mistake(lambda cyclists, staff: Fraction(cyclists, staff), _PRIOR),
        ),
    ),
    Problem(
        name="late-parcel-two-couriers",
        numbers={
            "share": _hundredths(60, 85),
            "first": _hundredths(2, 8, 1),
            "second": _hundredths(11, 35, 1),
        },
        figures={
            "rest": lambda share: 1 - share,
            "overall": lambda share, first, rest, second: share * first + rest * second,
        },
        question="A shop sends {share:%} of its parcels with one courier and the rest with another. A parcel picked at random is late with probability {overall:.}. The first courier delivers {first:%} of its parcels late. What is the probability that a parcel is late, given that it goes with the second?",
        truth=lambda second: second,
        hint="Split the late parcels into two cases, by courier, with a letter for the unknown rate.",
        solution=r"Call it \(x\). The two couriers form a partition, so the law of total probability gives \({overall:.} = {share:.} \times {first:.} + {rest:.}\,x\). Hence \(x = {answer}\).",
        mistakes=(
            Mistake(
                lambda overall, first: 2 * overall - first,
                "You took the plain average. The two cases are not equally likely.",
            ),
            Mistake(lambda rest, second: rest * second, _OVERLAP),
            Mistake(lambda rest, second, overall: rest * second / overall, _REVERSED),
        ),
    ),
    Problem(
        name="fraud-given-a-flag",
        numbers={
            "base": _hundredths(1, 6, 1),
            "detection": _hundredths(70, 95),
            "alarm": _hundredths(2, 9, 1),
        },
        figures={
            "honest": lambda base: 1 - base,
            "caught": lambda base, detection: base * detection,
            "wronged": lambda honest, alarm: honest * alarm,
        },
        question="At an online shop, {base:%} of the orders are fraudulent. A filter flags {detection:%} of those, and {alarm:%} of the honest ones. An order picked at random is flagged. What is the probability that it is fraudulent?",
        truth=lambda caught, wronged: caught / (caught + wronged),
        hint="Two paths end in a flag. Find the probability of each.",
        solution=r"Multiply each prior by its likelihood. By Bayes' rule, the posterior is \(\frac{{base:.} \times {detection:.}}{{base:.} \times {detection:.} + {honest:.} \times {alarm:.}} = {answer}\).",
        mistakes=(
            Mistake(
                lambda detection: detection,
                "That is the condition reversed: the chance of a flag given fraud.",
            ),
            Mistake(
                lambda caught: caught,
                "That is the overlap alone. Divide it by the chance of a flag.",
            ),
            Mistake(
                lambda detection, alarm: detection / (detection + alarm),
                "You left out the base rate, as if half of all orders were fraudulent.",
            ),
            Mistake(
                lambda caught, alarm: caught / (caught + alarm),
                "Only honest orders can be flagged wrongly. Multiply that rate by their share.",
            ),
        ),
    ),
    Problem(
        name="loaded-die-given-a-six",
        numbers={
            "fair": range(2, 16),
            "six": [
                Fraction(1, 4),
                Fraction(1, 3),
                Fraction(2, 5),
                Fraction(1, 2),
                Fraction(3, 5),
                Fraction(2, 3),
                Fraction(3, 4),
            ],
        },
        figures={
            "dice": lambda fair: fair + 1,
            "by_loaded": lambda dice, six: six / dice,
            "by_fair": lambda dice, fair: Fraction(fair, 6 * dice),
        },
        question="A bag holds {fair} fair dice and one loaded die, which shows a six with chance {six}. You take a die at random and roll a six. What is the probability that it is the loaded one?",
        truth=lambda by_loaded, by_fair: by_loaded / (by_loaded + by_fair),
        hint="Two paths end in a six. Find the probability of each.",
        solution=r"Loaded and a six: \(\frac{1}{dice} \times {six} = {by_loaded}\). Fair and a six: \(\frac{fair}{dice} \times \frac{1}{6} = {by_fair}\). By Bayes' rule, the posterior is the first one's share of their sum, {answer}.",
        mistakes=(
            Mistake(
                lambda six: six,
                "That is the condition reversed: the chance of a six given the loaded die.",
            ),
            Mistake(lambda dice: Fraction(1, dice), _PRIOR),
            Mistake(lambda by_loaded: by_loaded, _OVERLAP),
            Mistake(
                lambda six: six / (six + Fraction(1, 6)),
                "You left out the base rate: there are {fair} fair dice, not one.",
            ),
        ),
    ),
    Problem(
        name="claims-in-three-classes",
        level=2,
        numbers={
            "high": _hundredths(10, 25),
            "middle": _hundredths(30, 45),
            "often": _hundredths(25, 45),
            "sometimes": _hundredths(10, 18, 2),
            "seldom": _hundredths(2, 6, 1),
        },
        figures={
            "low": lambda high, middle: 1 - high - middle,
            "total": lambda high, middle, low, often, sometimes, seldom: (
                high * often + middle * sometimes + low * seldom
            ),
        },
        question="An insurer classes {high:%} of its drivers as high risk, {middle:%} as medium risk and the rest as low risk. Their chances of making a claim in a year are {often:%}, {sometimes:%} and {seldom:%}, in that order. A driver is picked at random.",
        parts=(
            Part(
                name="claim",
                question="Find the probability that the driver makes a claim this year.",
                truth=lambda total: total,
                hint="The three classes form a partition.",
                solution=r"By the law of total probability, the answer is \({high:.} \times {often:.} + {middle:.} \times {sometimes:.} + {low:.} \times {seldom:.} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda often, sometimes, seldom: (often + sometimes + seldom) / 3,
                        "You took the plain average. The classes are not equally large.",
                    ),
                    Mistake(
                        lambda total, low, seldom: total - low * seldom,
                        "Low-risk drivers make claims too.",
                    ),
                ),
            ),
            Part(
                name="given_claim",
                question="The driver makes a claim. Find the probability that the driver is high risk.",
                truth=lambda high, often, claim: high * often / claim,
                follows="high * often / claim",
                hint="What share of all the claims comes from this class?",
                solution=r"By Bayes' rule, the posterior is \(\frac{{high:.} \times {often:.}}{total:.} = {answer}\).",
                mistakes=(
                    Mistake(lambda often: often, _REVERSED),
                    Mistake(lambda high, often: high * often, _OVERLAP),
                    Mistake(
                        lambda often, sometimes, seldom: often / (often + sometimes + seldom),
                        _NO_PRIOR,
                    ),
                ),
            ),
            Part(
                name="given_lower",
                question="Suppose instead that you know only that the driver is not high risk. Find the probability of a claim.",
                points=2,
                truth=lambda high, often, claim: (claim - high * often) / (1 - high),
                follows="(claim - high * often) / (1 - high)",
                hint="Go back to the definition. The condition is made of two classes.",
                solution=r"Add the overlaps of a claim with the two other classes, and divide by the probability of the condition: \(\frac{{middle:.} \times {sometimes:.} + {low:.} \times {seldom:.}}{{middle:.} + {low:.}} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda often: 1 - often,
                        "The complement rule changes the event before the bar, and keeps the condition.",
                    ),
                    Mistake(lambda high, often, claim: claim - high * often, _OVERLAP),
                    Mistake(lambda given_claim: 1 - given_claim, _REVERSED),
                    Mistake(
                        lambda sometimes, seldom: (sometimes + seldom) / 2,
                        "You took the plain average. The classes are not equally large.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="knew-it-or-guessed",
        level=2,
        numbers={"knows": _hundredths(20, 80, 2), "options": range(3, 7)},
        figures={
            "guesses": lambda knows: 1 - knows,
            "wrong": lambda options: options - 1,
            "lucky": lambda guesses, options: guesses / options,
        },
        question="Each question of a test has {options} options, of which one is right. A student knows the answer to a question with probability {knows:.}, and then gets it right. Otherwise she picks one of the options at random.",
        parts=(
            Part(
                name="right",
                question="Find the probability that she gets a question right.",
                truth=lambda knows, lucky: knows + lucky,
                hint="There are two cases: she knows, or she guesses.",
                solution=r"By the law of total probability, the answer is \({knows:.} \times 1 + {guesses:.} \times \frac{1}{options} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda knows, options: knows + Fraction(1, options),
                        "She guesses only when she does not know. Weight the guess by the chance of that case.",
                    ),
                    Mistake(lambda knows: knows, "A guess can be right too."),
                ),
            ),
            Part(
                name="knew",
                question="She gets it right. Find the probability that she knew the answer.",
                truth=lambda knows, right: knows / right,
                follows="knows / right",
                hint="What share of her right answers comes from knowing?",
                solution=r"By Bayes' rule, the posterior is \(\frac{knows:.}{{knows:.} + {guesses:.}/{options}} = {answer}\).",
                mistakes=(
                    Mistake(lambda knows: knows, _PRIOR),
                    Mistake(lambda options: Fraction(options, options + 1), _NO_PRIOR),
                    Mistake(
                        lambda lucky, right: lucky / right,
                        "That is the probability that she guessed.",
                    ),
                ),
            ),
            Part(
                name="general",
                kind=Formula,
                points=2,
                question=r"Another student answers in the same way, but knows the answer with an unknown probability \(p\). He gets a question right with probability \(r\). Find \(p\) in terms of \(r\).",
                truth="(options*r - 1)/wrong",
                variables=lambda options: {"r": (Fraction(1, options), 1)},
                hint="Write the probability of a right answer with a letter for the chance of knowing, and solve.",
                solution=r"Total probability gives \(r = p + (1 - p)/{options}\). Solving gives \(p = {answer}\).",
                mistakes=(
                    Mistake("r - 1/options", "Only those who do not know make a guess."),
                    Mistake("r", "A guess can be right too."),
                ),
            ),
        ),
    ),
    Problem(
        name="two-kinds-of-news-about-hearts",
        level=2,
        numbers={"hearts": range(3, 12), "spades": range(4, 14)},
        figures={
            "cards": lambda hearts, spades: hearts + spades,
            "hands": lambda cards: comb(cards, 2),
            "pairs": lambda hearts: comb(hearts, 2),
            "some": lambda hands, spades: hands - comb(spades, 2),
        },
        question="I deal myself two cards from a shuffled pile of {hearts} different hearts and {spades} spades. One of the hearts is the ace. In each part, you ask me one question, and I answer truthfully.",
        parts=(
            Part(
                name="any",
                question="You ask whether I hold at least one heart, and I do. Find the probability that I hold two.",
                points=2,
                truth=lambda pairs, some: Fraction(pairs, some),
                hint="Count the hands that pass the condition. It is easier to count those that fail it.",
                solution=r"The condition leaves \(\binom{cards}{2} - \binom{spades}{2} = {some}\) equally likely hands. Of these, \(\binom{hearts}{2} = {pairs}\) hold two hearts. The probability is {answer}.",
                mistakes=(
                    Mistake(
                        lambda hearts, cards: Fraction(hearts - 1, cards - 1),
                        "That would be right if you knew that one particular card is a heart. The news does not say which.",
                    ),
                    Mistake(lambda pairs, hands: Fraction(pairs, hands), _OVERLAP),
                ),
            ),
            Part(
                name="ace",
                question="Suppose instead that you ask whether I hold the ace of hearts, and I do. Find the probability that I hold two hearts.",
                truth=lambda hearts, cards: Fraction(hearts - 1, cards - 1),
                hint="How many hands hold that ace? In how many is the other card a heart?",
                solution=r"The condition leaves one hand for each of the other cards. So the probability is \(\frac{{hearts} - 1}{{cards} - 1}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda pairs, some: Fraction(pairs, some),
                        "This condition leaves fewer hands than “at least one heart” does. Count them again.",
                    ),
                    Mistake(
                        lambda hearts, cards: Fraction(hearts, cards),
                        "The other card cannot be the ace again.",
                    ),
                ),
            ),
            Part(
                name="why",
                kind=Written,
                question="Both answers tell you that I hold a heart. Explain why the two probabilities differ.",
                hint="Compare the likelihoods. How likely am I to say yes to each question if I hold one heart, and if I hold two?",
                solution="A hand with one heart and a hand with two are both certain to hold at least one heart. But a hand with two hearts is twice as likely to hold the ace. So the ace has a higher likelihood under “two hearts”, and raises its probability further.",
            ),
        ),
    ),
    Problem(
        name="two-signs-of-spam",
        level=2,
        in_core=False,
        numbers={
            "spam": _hundredths(10, 40),
            "link_spam": _hundredths(60, 90, 10),
            "link_real": _hundredths(10, 25),
            "name_spam": _hundredths(10, 30),
            "name_real": _hundredths(50, 80, 10),
        },
        figures={
            "real": lambda spam: 1 - spam,
            "first": lambda link_spam, link_real: link_spam / link_real,
            "second": lambda name_spam, name_real: name_spam / name_real,
        },
        question="Of the messages that you get, {spam:%} are spam. A link appears in {link_spam:%} of the spam and in {link_real:%} of the other messages. Your name appears in {name_spam:%} of the spam and in {name_real:%} of the others. The link and the name are conditionally independent given spam, and also given not spam.",
        parts=(
            Part(
                name="odds",
                kind=Quantity,
                question="A message has a link. Find the odds in favour of spam. Give them as a ratio: for odds of 3 to 2, write 3/2.",
                truth=lambda spam, real, first: spam / real * first,
                hint="Multiply the prior odds by the likelihood ratio.",
                solution=r"The prior odds times the likelihood ratio make \(\frac{spam:.}{real:.} \times \frac{link_spam:.}{link_real:.} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda spam, first: spam * first,
                        "You multiplied the prior probability. Turn it into odds first.",
                    ),
                    Mistake(
                        lambda first: first,
                        "That is the likelihood ratio alone. Multiply it by the prior odds.",
                    ),
                    Mistake(
                        lambda spam, real, first: spam * first / (spam * first + real),
                        "That is the probability. The question asks for the odds.",
                    ),
                ),
            ),
            Part(
                name="both",
                points=2,
                question="The message also has your name. Find the probability that it is spam.",
                truth=lambda odds, second: odds * second / (1 + odds * second),
                follows="odds * second / (1 + odds * second)",
                hint="The posterior after the link is the prior for the name.",
                solution=r"By conditional independence, multiply the odds by \(\frac{name_spam:.}{name_real:.}\). If the result is \(x\), the probability is \(\frac{x}{1 + x} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda odds, second: odds * second,
                        "Those are the odds. Turn them into a probability.",
                    ),
                    Mistake(
                        lambda odds: odds / (1 + odds),
                        "That uses the link alone. The name is evidence too.",
                    ),
                    Mistake(
                        lambda spam, real, second: spam * second / (spam * second + real),
                        "That uses the name alone. Start from the odds after the link.",
                    ),
                ),
            ),
            Part(
                name="order",
                kind=Choice,
                question="Suppose that you had noticed the name first, and the link second. How would the final probability compare?",
                options=("It would be higher.", "It would be lower.", "It would be the same."),
                correct="c",
                hint="Write the final odds as a product.",
                solution="The answer is {answer}. The prior odds are multiplied by the same two ratios, in the other order.",
                mistakes=(
                    Mistake(
                        "a",
                        "The latest evidence does not count for more. Each piece multiplies the odds by its own ratio.",
                    ),
                    Mistake(
                        "b",
                        "The first evidence does not count for more. Each piece multiplies the odds by its own ratio.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="run-of-heads-from-a-jar",
        level=3,
        in_core=False,
        numbers={"fair": range(5, 41), "trick": range(2, 4), "heads": range(2, 5)},
        figures={
            "coins": lambda fair, trick: fair + trick,
            "weight": lambda trick, heads: trick * 2**heads,
        },
        question="A jar holds {fair} fair coins and {trick} coins with heads on both sides. You take one at random and, without examining it, toss it again and again. Given the coin, the tosses are independent.",
        parts=(
            Part(
                name="posterior",
                points=2,
                question="The first {heads} tosses are all heads. Find the probability that the coin has two heads.",
                truth=lambda weight, fair: Fraction(weight, weight + fair),
                hint="How many times as likely is a head with a two-headed coin as with a fair one?",
                solution=r"The prior odds are {trick} to {fair}, and each head doubles them. So the posterior is \(\frac{{trick} \times 2^{heads}}{{trick} \times 2^{heads} + {fair}} = {answer}\).",
                mistakes=(
                    Mistake(lambda trick, coins: Fraction(trick, coins), _PRIOR),
                    Mistake(
                        lambda trick, fair: Fraction(2 * trick, 2 * trick + fair),
                        "That uses one toss only. Each head is evidence.",
                    ),
                    Mistake(lambda heads: Fraction(2**heads, 2**heads + 1), _NO_PRIOR),
                ),
            ),
            Part(
                name="another",
                points=2,
                question="Given those heads, find the probability that the next toss is a head too.",
                truth=lambda posterior: (1 + posterior) / 2,
                follows="(1 + posterior) / 2",
                hint="Use total probability over the two kinds of coin, with what you now believe about them.",
                solution=r"Let \(q\) be the posterior just found. By total probability, the answer is \(q \times 1 + (1 - q) \times \frac{1}{2} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda: Fraction(1, 2),
                        "The tosses are independent only given the coin. The heads tell you something about which coin it is.",
                    ),
                    Mistake(
                        lambda trick, coins: (1 + Fraction(trick, coins)) / 2,
                        "You weighted the coins by their priors. Use the posteriors.",
                    ),
                ),
            ),
            Part(
                name="general",
                kind=Formula,
                points=2,
                question=r"Find a formula for the probability that toss \(n + 1\) is a head, given that the first \(n\) are all heads.",
                truth="(trick*2^n + fair/2)/(trick*2^n + fair)",
                variables={"n": range(1, 11)},
                hint="Repeat the two parts before, with a letter for the number of heads.",
                solution=r"The posterior weights are \({trick} \times 2^n\) for the two-headed coins and \({fair}\) for the fair ones. A fair coin gives a head half the time, so the probability is \({answer}\). It tends to 1 as \(n\) grows.",
                mistakes=(
                    Mistake(
                        "trick*2^n/(trick*2^n + fair)",
                        "That is the posterior of the two-headed coin. A fair coin can give a head too.",
                    ),
                    Mistake("(trick + fair/2^(n + 1))/(trick + fair)", _OVERLAP),
                ),
            ),
        ),
    ),
    Problem(
        name="between-the-two-cases",
        level=3,
        question=r"Let \(A\) and \(B\) be events, with \(0 < P(B) < 1\).",
        parts=(
            Part(
                name="proof",
                kind=Steps,
                points=3,
                question=r"Assume that \(P(A \mid B^c) < P(A \mid B)\). Prove that \(P(A) < P(A \mid B)\). Put the lines in order, and leave out any that are false.",
                lines={
                    "a": r"The events \(B\) and \(B^c\) form a partition, and each has a probability above 0.",
                    "b": r"Total probability over this partition gives \(P(A) = P(B)\,P(A \mid B) + P(B^c)\,P(A \mid B^c)\).",
                    "c": r"Multiplying the assumption by \(1 - P(B) > 0\) gives \(P(B^c)\,P(A \mid B^c) < P(B^c)\,P(A \mid B)\).",
                    "d": r"Putting the inequality into the sum gives \(P(A) < (P(B) + P(B^c))\,P(A \mid B)\).",
                    "e": r"The two probabilities in the bracket add up to 1, so \(P(A) < P(A \mid B)\).",
                    "f": r"By the complement rule, \(P(A \mid B^c) = 1 - P(A \mid B)\).",
                    "g": r"There are two cases, so \(P(A) = \frac{1}{2} P(A \mid B) + \frac{1}{2} P(A \mid B^c)\).",
                },
                needs={"a": "", "b": "a", "c": "", "d": "bc", "e": "d"},
                hint=r"Write \(P(A)\) as a weighted average of the two conditional probabilities.",
                solution=r"One sound order is {answer}. The idea is that \(P(A)\) is a weighted average of the two conditional probabilities, so it lies between them.",
                mistakes=(
                    Mistake(
                        "f",
                        "The complement rule changes the event before the bar, and keeps the condition.",
                    ),
                    Mistake("g", "The two cases need not be equally likely."),
                ),
            ),
            Part(
                name="other",
                kind=Formula,
                points=2,
                question=r"Write \(a = P(A)\), \(b = P(B)\) and \(c = P(A \mid B)\). Find \(P(A \mid B^c)\) in terms of \(a\), \(b\) and \(c\).",
                truth="(a - b*c)/(1 - b)",
                variables={"a": (0, 1), "b": (0, 1), "c": (0, 1)},
                domain=lambda a, b, c: b * c < a < c and a - b * c < 1 - b,
                hint="Write the law of total probability, and solve it for the one term that you do not know.",
                solution=r"Total probability gives \(a = bc + (1 - b)\,P(A \mid B^c)\). So \(P(A \mid B^c) = {answer}\).",
                mistakes=(
                    Mistake(
                        "1 - c",
                        "The complement rule changes the event before the bar, and keeps the condition.",
                    ),
                    Mistake("a - b*c", _OVERLAP),
                ),
            ),
        ),
    ),
)
