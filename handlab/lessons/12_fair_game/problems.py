"""Fair prices, with fresh numbers."""

from fractions import Fraction
from math import comb, gcd

from handlab.course import Choice, Formula, Mistake, Part, Problem, Quantity, Steps, Written

_NET_GAIN = "That is the net gain. The payout must give back the stake as well."
_ONLY_PRIZE = "That would be fair with no other prize. The other one uses part of the stake."


def _hundredths(low: int, high: int, step: int = 1) -> list[Fraction]:
    return [Fraction(n, 100) for n in range(low, high + 1, step)]


PROBLEMS = (
    Problem(
        name="payout-for-two-reds",
        kind=Quantity,
        numbers={"red": range(3, 11), "black": range(3, 13)},
        figures={
            "cards": lambda red, black: red + black,
            "reds_left": lambda red: red - 1,
            "left": lambda cards: cards - 1,
            "chance": lambda red, cards: Fraction(red * (red - 1), cards * (cards - 1)),
        },
        question="A shuffled pile holds {red} red cards and {black} black ones. You stake one chip and are dealt two cards. You win if both are red, and otherwise get nothing. What is the fair payout, stake included?",
        truth=lambda chance: 1 / chance,
        hint="The chance of winning times the payout must come to the stake, 1.",
        solution=r"You win with probability \(p = \frac{red}{cards} \times \frac{reds_left}{left} = {chance}\). The fair payout is \(1/p = {answer}\).",
        mistakes=(
            Mistake(
                lambda red, cards: Fraction(cards, red) ** 2,
                "You put the first card back. It has left the pile one red card short.",
            ),
            Mistake(lambda chance: 1 / chance - 1, _NET_GAIN),
            Mistake(
                lambda chance: chance, "That is the chance of winning. What payout makes up for it?"
            ),
        ),
    ),
    Problem(
        name="top-prize-of-the-wheel",
        in_core=False,
        kind=Quantity,
        numbers={
            "sectors": (24, 30, 32, 36, 40, 48, 50, 60),
            "blue": range(3, 9),
            "small": (2, 3),
            "gold": (2, 3, 4),
        },
        where=lambda sectors, blue, small, gold: gold < blue and (blue + gold) * small < sectors,
        figures={
            "used": lambda blue, small: blue * small,
            "left": lambda sectors, used: sectors - used,
        },
        question="A wheel has {sectors} equal sectors, and a spin costs one chip. The {blue} blue sectors each have a payout of {small}, and the {gold} gold ones all have the same top payout. The rest pay nothing. What payout on a gold sector makes the game fair? It need not be a whole number.",
        truth=lambda left, gold: Fraction(left, gold),
        hint="Imagine landing on each sector once. The chips paid must equal the chips staked.",
        solution=r"A top payout \(w\) is fair when \(\frac{blue}{sectors} \times {small} + \frac{gold}{sectors} \times w = 1\). So \({gold}w = {sectors} - {used}\), and \(w = {answer}\).",
        mistakes=(
            Mistake(lambda sectors, gold: Fraction(sectors, gold), _ONLY_PRIZE),
            Mistake(lambda left: left, "That is what the {gold} gold sectors pay together."),
            Mistake(lambda left, gold: Fraction(left, gold) - 1, _NET_GAIN),
        ),
    ),
    Problem(
        name="premium-for-a-trip",
        kind=Quantity,
        in_core=False,
        numbers={
            "price": range(400, 1201, 100),
            "risk": _hundredths(2, 8),
            "own": (50, 100, 150),
            "margin": [Fraction(n, 100) for n in (20, 25, 40)],
        },
        figures={
            "claim": lambda price, own: price - own,
            "fair": lambda risk, claim: risk * claim,
            "returned": lambda margin: 1 - margin,
        },
        question="A trip costing {price} is cancelled with chance {risk:%}. An insurer then refunds all of it but {own}. What premium lets the insurer keep {margin:%} of the premium on average?",
        truth=lambda fair, returned: fair / returned,
        hint="Find the expected claim. What share of the premium must it be?",
        solution=r"The expected claim is \({risk:.} \times {claim} = {fair:.}\). That must be {returned:%} of the premium, so the premium is \({fair:.} / {returned:.} = {answer}\).",
        mistakes=(
            Mistake(
                lambda fair: fair, "That is the fair premium, of which the insurer keeps nothing."
            ),
            Mistake(
                lambda fair, margin: fair * (1 + margin),
                "You added {margin:%} of the expected claim. The insurer keeps {margin:%} of the premium.",
            ),
            Mistake(
                lambda risk, price, returned: risk * price / returned,
                "You refunded the whole price. The traveller bears {own} of it.",
            ),
        ),
    ),
    Problem(
        name="penalty-for-a-guess",
        kind=Quantity,
        numbers={"options": range(3, 9), "marks": range(2, 13)},
        where=lambda options, marks: marks != options - 1,
        figures={"wrong": lambda options: options - 1},
        question="An exam question has {options} options, one of them right. The right answer earns {marks} marks. How many marks must a wrong answer lose for a blind guess to be worth 0 on average?",
        truth=lambda marks, wrong: Fraction(marks, wrong),
        hint="The wrong ones together must lose what the right ones earn.",
        solution=r"If a wrong answer loses \(x\), a guess is worth \(\frac{1}{options} \times {marks} - \frac{wrong}{options} \times x\). That is 0 when \(x = {answer}\).",
        mistakes=(
            Mistake(
                lambda marks, options: Fraction(marks, options),
                "That would cancel the gain if every guess paid it. Only the wrong ones do.",
            ),
            Mistake(
                lambda marks: marks,
                "That is fair for true or false. Here a guess is wrong far more often.",
            ),
            Mistake(
                lambda marks, wrong: -Fraction(marks, wrong),
                "Give the size of the loss, with no minus sign.",
            ),
        ),
    ),
    Problem(
        name="odds-of-finishing-on-time",
        numbers={
            "against": range(2, 12),
            "toward": range(2, 8),
            "bonus": range(600, 2001, 200),
            "fine": range(300, 901, 200),
        },
        where=lambda against, toward, bonus, fine: (
            gcd(against, toward) == 1 and bonus * toward != fine * against
        ),
        figures={"cases": lambda against, toward: against + toward},
        question="A builder puts the odds against finishing a roof on time at {against} to {toward}. Her contract gives her a bonus of {bonus} euros if she is on time, and fines her {fine} euros if she is late.",
        parts=(
            Part(
                name="p",
                question="What probability does she give to finishing on time?",
                truth=lambda toward, cases: Fraction(toward, cases),
                hint="Odds compare the bad cases with the good ones. How many are there in all?",
                solution=r"She is on time in {toward} cases out of \({against} + {toward}\), so \(p = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda against, cases: Fraction(against, cases),
                        "That is the probability of being late. These are odds against.",
                    ),
                    Mistake(
                        lambda against, toward: Fraction(
                            min(against, toward), max(against, toward)
                        ),
                        "That is a ratio of odds. A probability divides by all the cases.",
                    ),
                ),
            ),
            Part(
                name="gain",
                question="What is her expected net gain from this clause, in euros?",
                kind=Quantity,
                truth=lambda p, bonus, fine: p * bonus - (1 - p) * fine,
                follows="p * bonus - (1 - p) * fine",
                hint="The fine is a negative gain.",
                solution=r"It is \({bonus}\,p - {fine}\,(1 - p) = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda p, bonus, fine: p * bonus - fine,
                        "She pays the fine only when she is late.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="three-numbers-on-a-ticket",
        level=2,
        in_core=False,
        numbers={
            "balls": range(18, 46),
            "drawn": range(5, 13),
            "small": (2, 3, 4),
            "big": range(15, 61, 5),
        },
        where=lambda balls, drawn, small, big: (
            0.5
            < (small * comb(drawn, 2) * (balls - drawn) + big * comb(drawn, 3)) / comb(balls, 3)
            < 0.95
        ),
        figures={
            "others": lambda balls, drawn: balls - drawn,
            "tickets": lambda balls: comb(balls, 3),
            "twos": lambda drawn, others: comb(drawn, 2) * others,
            "threes": lambda drawn: comb(drawn, 3),
            "paid": lambda small, twos, big, threes: small * twos + big * threes,
        },
        question="A ticket costs one chip, and you mark 3 different numbers from 1 to {balls} on it. The house draws {drawn} of the numbers at random, without replacement. The payout is {big} if all of yours are drawn, {small} if exactly two are, and otherwise nothing.",
        parts=(
            Part(
                name="p",
                question="Find the probability that exactly two of your numbers are drawn.",
                points=2,
                truth=lambda twos, tickets: Fraction(twos, tickets),
                hint="Imagine that the draw comes first, and count the tickets.",
                solution=r"Whatever the draw, \(\binom{drawn}{2} \times {others} = {twos}\) of the \(\binom{balls}{3} = {tickets}\) tickets match exactly two numbers. So \(p = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda drawn, others, balls: Fraction(3 * drawn**2 * others, balls**3),
                        "You treated your numbers as independent. A number is drawn only once.",
                    ),
                    Mistake(
                        lambda twos, tickets: Fraction(twos, 3 * tickets),
                        "Any of your three numbers can be the one that misses.",
                    ),
                    Mistake(
                        lambda twos, threes, tickets: Fraction(twos + threes, tickets),
                        "That is for at least two numbers.",
                    ),
                ),
            ),
            Part(
                name="edge",
                question="Find the house edge, as a share of the stake.",
                kind=Quantity,
                points=2,
                truth=lambda p, small, big, threes, tickets: (
                    1 - small * p - Fraction(big * threes, tickets)
                ),
                follows="1 - small * p - big * threes / tickets",
                hint="Find the expected payout first.",
                solution=r"All three numbers match on \(\binom{drawn}{3} = {threes}\) tickets. The edge is \(1 - ({small} \times {twos} + {big} \times {threes})/{tickets} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda paid, tickets: Fraction(paid, tickets),
                        "That is the expected payout. The edge is what is left of the stake.",
                    ),
                    Mistake(
                        lambda paid, twos, threes, tickets: (
                            1 - Fraction(paid + twos + threes, tickets)
                        ),
                        "You still take the stake from losers only. A winner pays to play too.",
                    ),
                ),
            ),
            Part(
                name="fair",
                question="Which top payout, in place of {big}, would make the game fair?",
                kind=Quantity,
                truth=lambda tickets, small, twos, threes: Fraction(tickets - small * twos, threes),
                follows="big + edge * tickets / threes",
                hint="The chips paid over all the tickets must equal the chips staked.",
                solution=r"It must satisfy \({small} \times {twos} + {threes}\,w = {tickets}\), so \(w = {answer}\).",
                mistakes=(
                    Mistake(lambda tickets, threes: Fraction(tickets, threes), _ONLY_PRIZE),
                    Mistake(
                        lambda tickets, small, twos, threes: (
                            Fraction(tickets - small * twos, threes) - 1
                        ),
                        _NET_GAIN,
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="sharing-an-unfinished-match",
        level=2,
        numbers={"win": _hundredths(26, 48, 2), "needs": (3, 4, 5), "pot": range(60, 201, 20)},
        figures={
            "lose": lambda win: 1 - win,
            "bens": lambda win, lose, needs: lose**needs * (1 + needs * win),
        },
        question="Ana and Ben are playing for a pot of {pot} chips when they have to stop. To take the pot, Ana needs 2 more rounds and Ben needs {needs}. Ana wins each round with probability {win:.}, independently of the others, and otherwise Ben wins it.",
        parts=(
            Part(
                name="p",
                question="Find the probability that Ben would have taken the pot.",
                points=2,
                truth=lambda bens: bens,
                hint="Ben can afford to lose one round at most. Where can it come?",
                solution=r"Either Ben wins {needs} rounds in a row, or Ana wins just one round, before any of his {needs}. So \(p = {lose:.}^{needs} + {needs} \times {win:.} \times {lose:.}^{needs} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda lose, needs: lose**needs,
                        "Ben can lose a round and still take the pot.",
                    ),
                    Mistake(
                        lambda win, lose, needs: lose**needs * (1 + (needs + 1) * win),
                        "Ana's round cannot come last, for the match would be over.",
                    ),
                ),
            ),
            Part(
                name="share",
                question="They share the pot so that each gets the expected payout of playing on. How many chips does Ana get?",
                kind=Quantity,
                truth=lambda pot, p: pot * (1 - p),
                follows="pot * (1 - p)",
                hint="If they played on, she would get all of the pot or none of it.",
                solution=r"She would take the pot with probability \(1 - p\), so she gets \({pot}\,(1 - p) = {answer}\).",
                mistakes=(
                    Mistake(lambda pot, p: pot * p, "That is Ben's share."),
                    Mistake(
                        lambda pot, needs: Fraction(pot * needs, needs + 2),
                        "You shared by the rounds still needed. Share by the probabilities of winning.",
                    ),
                ),
            ),
            Part(
                name="odds",
                question=r"Had they played on, a fair bet on Ben would have paid \(x\) to 1. Find \(x\).",
                kind=Quantity,
                truth=lambda p: (1 - p) / p,
                follows="(1 - p) / p",
                hint="Fair payout odds equal the odds against winning.",
                solution=r"The odds against Ben give \(x = (1 - p)/p = {answer}\).",
                mistakes=(
                    Mistake(lambda p: 1 / p, "That is the payout. Payout odds name the net gain."),
                    Mistake(lambda p: p / (1 - p), "Those are the odds in Ben's favour."),
                ),
            ),
        ),
    ),
    Problem(
        name="interest-on-a-risky-loan",
        level=2,
        numbers={
            "loan": range(2000, 9001, 1000),
            "risk": _hundredths(3, 12),
            "saved": _hundredths(20, 62, 3),
            "rate": _hundredths(6, 16),
        },
        where=lambda risk, saved, rate: (1 - risk) * rate - risk * (1 - saved) >= 0.01,
        figures={"safe": lambda risk: 1 - risk, "lost": lambda saved: 1 - saved},
        question="A bank lends {loan} euros for a year, at {rate:%} interest. With probability {risk:.} the borrower fails, and the bank gets back only {saved:%} of the sum lent, with no interest. Otherwise it is repaid in full, with the interest. Ignore all other costs.",
        parts=(
            Part(
                name="gain",
                question="Find the bank's expected net gain, in euros.",
                kind=Quantity,
                points=2,
                truth=lambda loan, safe, rate, risk, lost: loan * (safe * rate - risk * lost),
                hint="The sum lent is the stake. What is the net gain in each case?",
                solution=r"The bank gains the interest, or loses {lost:%} of the loan. The mean is \({loan} \times ({safe:.} \times {rate:.} - {risk:.} \times {lost:.}) = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda loan, rate, risk, lost: loan * (rate - risk * lost),
                        "A borrower who fails pays no interest.",
                    ),
                    Mistake(
                        lambda loan, safe, rate, risk: loan * (safe * rate - risk),
                        "The bank does not lose the whole loan.",
                    ),
                    Mistake(
                        lambda loan, safe, rate, risk, saved: (
                            loan * (safe * (1 + rate) + risk * saved)
                        ),
                        "That is the expected payout. The sum lent must come off it.",
                    ),
                ),
            ),
            Part(
                name="fair",
                question="Which rate of interest would make the loan a fair game? Give a decimal or a percentage.",
                kind=Quantity,
                truth=lambda risk, lost, safe: risk * lost / safe,
                hint=r"Call the rate \(r\), and set the expected net gain to 0.",
                solution=r"We need \({safe:.}\,r = {risk:.} \times {lost:.}\), so \(r = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda risk, lost: risk * lost, "A borrower who fails pays no interest."
                    ),
                    Mistake(
                        lambda risk, safe: risk / safe, "The bank does not lose the whole loan."
                    ),
                ),
            ),
            Part(
                name="worst",
                question="At {rate:%} interest, which probability of failure would make the loan a fair game?",
                truth=lambda rate, lost: rate / (rate + lost),
                hint="It is the same equation, with the probability as the unknown.",
                solution=r"We need \({rate:.}\,(1 - p) = {lost:.}\,p\), so \(p = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda rate, lost: rate / lost, "A borrower who fails pays no interest."
                    ),
                    Mistake(
                        lambda rate: rate / (1 + rate), "The bank does not lose the whole loan."
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="book-on-three-boats",
        level=2,
        in_core=False,
        numbers={
            "first": range(4, 14),
            "second": range(3, 8, 2),
            "third": range(3, 9),
            "total": range(100, 501, 50),
        },
        where=lambda first, second, third: (
            first % 5 > 0
            and first / 5 < second / 2 < third
            and 1.03 < 5 / (first + 5) + 2 / (second + 2) + 1 / (third + 1) < 1.25
        ),
        figures={
            "red": lambda first: Fraction(5, first + 5),
            "blue": lambda second: Fraction(2, second + 2),
            "green": lambda third: Fraction(1, third + 1),
            "book": lambda red, blue, green: red + blue + green,
        },
        question="Exactly one of three boats will win a race. A bookmaker pays {first} to 5 on the red boat, {second} to 2 on the blue, and {third} to 1 on the green. You share {total} chips among the three, so that your payout is the same whichever wins. Chips can be divided.",
        parts=(
            Part(
                name="stake",
                question="How many chips do you stake on the red boat?",
                kind=Quantity,
                points=3,
                truth=lambda total, red, book: total * red / book,
                hint="Find each bet's payout for one chip, and then its implied probability.",
                solution=r"The implied probabilities add up to \(S = {red} + {blue} + {green} = {book}\). The stakes are in proportion to them, so red gets \({total} \times {red} / S = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda total, red: total * red,
                        "The implied probabilities add up to more than 1, so those stakes would come to too much.",
                    ),
                    Mistake(
                        lambda total, first, second, third: (
                            total * (5 / first) / (5 / first + 2 / second + 1 / third)
                        ),
                        "You left the stake out of the payout. A winner gets it back too.",
                    ),
                ),
            ),
            Part(
                name="loss",
                question="How many chips are you sure to lose?",
                kind=Quantity,
                truth=lambda total, book: total - total / book,
                follows="total - stake / red",
                hint="Suppose that the red boat wins.",
                solution=r"Any winner brings back \({total}/S\), so you lose \({total}\,(1 - 1/S) = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda total, book: total * (book - 1),
                        "You used the overround. The share that the bookmaker keeps is a little smaller.",
                    ),
                    Mistake(lambda total, book: total / book, "That is your payout."),
                ),
            ),
            Part(
                name="why",
                question="Explain why at least one of the three bets favours the bookmaker, whatever the true probabilities are.",
                kind=Written,
                hint="Compare the sum of the true probabilities with that of the implied ones.",
                solution=r"The true probabilities add up to 1, and the implied ones to more. So some boat has \(p < 1/w\), and the bet on it has the edge \(1 - pw > 0\).",
            ),
        ),
    ),
    Problem(
        name="one-premium-for-two-risks",
        level=2,
        in_core=False,
        numbers={
            "share": _hundredths(10, 40, 5),
            "high": _hundredths(12, 24, 2),
            "low": _hundredths(2, 6),
            "claim": range(1000, 4001, 500),
        },
        figures={
            "others": lambda share: 1 - share,
            "chance": lambda share, high, others, low: share * high + others * low,
            "stay": lambda others: others / 2,
            "later": lambda share, high, stay, low: (share * high + stay * low) / (share + stay),
        },
        question="Of an insurer's customers, {share:%} are careless, and each of those claims in a year with probability {high:.}. The others are careful, and claim with probability {low:.}. A claim costs {claim} euros, and nobody claims twice. The insurer cannot tell them apart, so all pay the same premium.",
        parts=(
            Part(
                name="premium",
                question="Find the fair premium for a customer chosen at random, in euros.",
                kind=Quantity,
                points=2,
                truth=lambda chance, claim: chance * claim,
                hint="Find the probability that such a customer claims.",
                solution=r"A claim has probability \({share:.} \times {high:.} + {others:.} \times {low:.} = {chance:.}\), so the fair premium is \({chance:.} \times {claim} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda high, low, claim: claim * (high + low) / 2,
                        "The two kinds of customer are not equally common.",
                    ),
                ),
            ),
            Part(
                name="who",
                question="At that premium, whom does the policy favour on average?",
                kind=Choice,
                options=("The careful customers.", "Neither kind.", "The careless customers."),
                correct="c",
                hint="Compare the premium with each kind's expected claim.",
                solution=r"The answer is {answer}. Since \({low:.} < {chance:.} < {high:.}\), the careless pay less than their expected claim, and the careful pay more.",
                mistakes=(
                    Mistake("a", "They claim less often, and pay just as much."),
                    Mistake(
                        "b", "The premium is fair over all the customers, but not for each kind."
                    ),
                ),
            ),
            Part(
                name="loss",
                question="Half of the careful customers leave, and the premium stays the same. What is the insurer's expected loss per remaining customer, in euros?",
                kind=Quantity,
                points=2,
                truth=lambda later, claim, premium: later * claim - premium,
                follows="later * claim - premium",
                hint="What share of the remaining customers are careless?",
                solution=r"A claim now has probability \(p = \frac{{share:.} \times {high:.} + {stay:.} \times {low:.}}{{share:.} + {stay:.}} \approx {later:.}\). The expected loss is \({claim}\,(p - {chance:.}) = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda later, claim: later * claim,
                        "That is the new fair premium. The insurer still collects the old one.",
                    ),
                    Mistake(
                        lambda later, claim, premium, share, stay: (
                            (later * claim - premium) * (share + stay)
                        ),
                        "That is per original customer. Fewer of them remain.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="price-of-a-doubling-prize",
        level=3,
        in_core=False,
        question=r"A fair coin is tossed until it shows heads. If that happens on toss number \(k\), the payout is \(2^k\) chips.",
        parts=(
            Part(
                name="capped",
                question=r"The house has only \(2^n\) chips, and pays all of them if it owes more. Give the fair stake as a formula in \(n\).",
                kind=Formula,
                points=3,
                truth="n + 1",
                variables={"n": range(1, 31)},
                hint=r"What does each \(k \le n\) add to the expected payout? Then deal with all the longer games at once.",
                solution=r"Each \(k \le n\) adds \(2^k \times 2^{-k} = 1\). With probability \(2^{-n}\) the first \(n\) tosses are all tails, and the house pays \(2^n\), which adds 1 more. The fair stake is \({answer}\).",
                mistakes=(
                    Mistake("n", "The longer games pay something too."),
                    Mistake("2^n", "That is the largest payout, and not its expected value."),
                ),
            ),
            Part(
                name="slower",
                question=r"Now the house has no limit, but pays \(r^k\), where \(1 < r < 2\). Give the fair stake as a formula in \(r\). You may use that \(x + x^2 + x^3 + \dots = x/(1 - x)\) for \(0 < x < 1\).",
                kind=Formula,
                points=2,
                truth="r / (2 - r)",
                variables={"r": (1, 2)},
                hint="The expected payout is a geometric series. What is its first term?",
                solution=r"The expected payout is \(\sum_{k=1}^\infty (r/2)^k = {answer}\).",
                mistakes=(
                    Mistake("2 / (2 - r)", r"The series starts at \(k = 1\), and not at 0."),
                    Mistake(
                        "r^2",
                        "You put the mean number of tosses into the payout. Weight each payout by its probability.",
                    ),
                ),
            ),
            Part(
                name="why",
                question="With no limit, the original game has no finite fair stake. Why is it still unwise to pay 100 chips for it?",
                kind=Written,
                hint="How rich would the house have to be?",
                solution=r"A stake of 100 is fair only against a house with \(2^{99}\) chips. Against one with \(2^{30}\), about a billion, the game is worth 31. Nearly all of its value lies in prizes that nobody could pay.",
            ),
        ),
    ),
    Problem(
        name="risk-of-a-fair-policy",
        level=3,
        in_core=False,
        question=r"A policy has a premium of 1. With probability \(p\), where \(0 < p < 1\), the insurer pays a fixed sum \(w\), and otherwise nothing. The premium is fair. Let \(W\) be what the insurer pays.",
        parts=(
            Part(
                name="proof",
                question=r"Prove that the insurer's profit \(1 - W\) has variance \((1 - p)/p\), the ratio of the odds against a claim. Put the lines in order, and leave out any that are false.",
                kind=Steps,
                points=3,
                lines={
                    "a": r"Substituting for \(w\), \(E[W^2] = pw^2 = 1/p\).",
                    "b": r"The premium is fair, so \(w = (1 - p)/p\).",
                    "c": r"So the profit has variance \(1/p - 1 = (1 - p)/p\).",
                    "d": r"The premium is fair, so \(E[W] = pw = 1\), and \(w = 1/p\).",
                    "e": r"By the rule for \(aX + b\), \(\operatorname{Var}(1 - W) = 1 - \operatorname{Var}(W)\).",
                    "f": r"By the shortcut formula with these values, \(\operatorname{Var}(W) = 1/p - 1^2\).",
                    "g": r"By the rule for \(aX + b\), \(\operatorname{Var}(1 - W) = \operatorname{Var}(W)\).",
                },
                needs={"d": "", "a": "d", "f": "a", "g": "", "c": "fg"},
                hint=r"Find \(w\), and then the variance of \(W\).",
                solution="One order is {answer}. The rarer the claim, the riskier the policy.",
                mistakes=(
                    Mistake("b", _NET_GAIN),
                    Mistake("e", "The constant adds no spread, and the factor −1 is squared."),
                ),
            ),
            Part(
                name="share",
                question=r"The insurer sells \(n\) independent policies of this kind. Give the standard deviation of its total profit, divided by its total premiums, as a formula in \(n\) and \(p\).",
                kind=Formula,
                points=2,
                truth="sqrt((1 - p) / (n p))",
                variables={"n": range(1, 200), "p": (0, 1)},
                hint="The variances of independent policies add.",
                solution=r"The total profit has variance \(n(1 - p)/p\), and the premiums come to \(n\). The ratio is \({answer}\), which shrinks as the insurer grows.",
                mistakes=(
                    Mistake(
                        "sqrt((1 - p) / p)",
                        "You added the standard deviations. It is the variances that add.",
                    ),
                    Mistake("sqrt(n (1 - p) / p)", "Now divide by the total of the premiums."),
                ),
            ),
        ),
    ),
)
