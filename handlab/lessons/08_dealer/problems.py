"""Processes and their states, with fresh numbers."""

from fractions import Fraction

from handlab.course import Choice, Formula, Mistake, Part, Problem, Steps, Written


def _hundredths(low: int, high: int, step: int = 5) -> list[Fraction]:
    return [Fraction(n, 100) for n in range(low, high + 1, step)]


PROBLEMS = (
    Problem(
        name="die-dealer-two-short",
        numbers={"sides": (6, 8, 10, 12, 20), "stop": range(21, 31), "room": range(1, 7)},
        where=lambda sides, room: sides > room + 2,
        figures={
            "start": lambda stop: stop - 2,
            "near": lambda stop: stop - 1,
            "limit": lambda stop, room: stop + room,
            "later": lambda sides, room: Fraction(sides - room - 1, sides),
            "at_once": lambda sides, room: Fraction(sides - room - 2, sides),
        },
        question="You roll a fair die with faces 1 to {sides}, and add each roll to your total until it is {stop} or more. The rolls are independent. A total over {limit} is bust. Your total is now {start}. What is the probability that you go bust?",
        truth=lambda at_once, later, sides: at_once + later / sides,
        hint="First find the chance of a bust from {near}.",
        solution=r"Let \(b(t)\) be the chance of a bust from a total of \(t\). From {near}, one roll settles it, and \(b({near}) = {later}\). From {start}, you bust at once with chance \({at_once}\), and a 1 leads to {near}. By first-step analysis, \(b({start}) = {at_once} + \frac{1}{sides} \times {later}\), which is {answer}.",
        mistakes=(
            Mistake(
                lambda at_once: at_once,
                "That is the chance of a bust on the next roll. After a 1, you must roll again.",
            ),
            Mistake(
                lambda at_once, later, sides: 1 - at_once - later / sides,
                "That is the chance that you do not go bust.",
            ),
            Mistake(
                lambda at_once, later: at_once + later,
                "You reach {near} only by rolling a 1. Multiply along that path.",
            ),
            Mistake(
                lambda later: later, "A 1 leads to {near}, but that does not always end in a bust."
            ),
        ),
    ),
    Problem(
        name="hire-van-after-three-days",
        in_core=False,
        numbers={"leaves": _hundredths(10, 90), "returns": _hundredths(10, 90)},
        where=lambda leaves, returns: abs(leaves + returns - 1) >= Fraction(1, 5),
        figures={
            "stays": lambda leaves: 1 - leaves,
            "two": lambda stays, leaves, returns: stays * stays + leaves * returns,
            "away": lambda two: 1 - two,
        },
        question="A hire van spends each night in town or at the airport. From town, it moves to the airport the next day with chance {leaves:.}. From the airport, it moves to town with chance {returns:.}. Otherwise it stays where it is, and its earlier trips make no difference. It is in town on Monday night. What is the probability that it is in town on Thursday night?",
        truth=lambda two, away, stays, returns: two * stays + away * returns,
        hint="Find the chances of both places on Tuesday, then on Wednesday.",
        solution=r"Carry the distribution forward. The chance that the van is in town is {stays:.} on Tuesday, and \({stays:.} \times {stays:.} + {leaves:.} \times {returns:.} = {two:.}\) on Wednesday. On Thursday it is \({two:.} \times {stays:.} + {away:.} \times {returns:.}\), which is {answer}.",
        mistakes=(
            Mistake(
                lambda stays: stays**3,
                "That is the chance that it never leaves. It may also leave and come back.",
            ),
            Mistake(
                lambda two, stays: two * stays,
                "You missed the paths that come back from the airport on the last day.",
            ),
            Mistake(
                lambda two: two, "That is Wednesday night. Thursday is three steps from Monday."
            ),
        ),
    ),
    Problem(
        name="stands-after-the-peek",
        in_core=False,
        numbers={"tens": range(8, 17), "high": range(5, 17), "low": range(6, 20)},
        figures={"left": lambda high, low: high + low, "cards": lambda tens, left: tens + left},
        question="The dealer shows an ace, and stands on soft 17. The hole card is equally likely to be any of {cards} unseen cards: {tens} count 10, {high} are from 6 to 9, and {low} are from ace to 5. The dealer peeks, and has no blackjack. What is the probability that the dealer stands without drawing a third card?",
        truth=lambda high, left: Fraction(high, left),
        hint="Which hole cards are still possible, and which of those make 17 or more?",
        solution=r"The peek rules out the {tens} cards that count 10, and leaves {left}. Of those, the {high} from 6 to 9 make a soft 17 to 20. The conditional probability is \(\frac{{high} / {cards}}{{left} / {cards}}\), which is {answer}.",
        mistakes=(
            Mistake(
                lambda high, cards: Fraction(high, cards),
                "You divided by all {cards} cards. The peek has ruled some out.",
            ),
            Mistake(
                lambda high, tens, cards: Fraction(high + tens, cards),
                "That is the chance before the peek. Ruling out a blackjack changes it.",
            ),
            Mistake(
                lambda low, left: Fraction(low, left),
                "That is the chance that the dealer must draw.",
            ),
        ),
    ),
    Problem(
        name="fault-passed-up-the-line",
        numbers={
            "desk": _hundredths(20, 50),
            "sent": _hundredths(25, 45),
            "expert": _hundredths(30, 60, 10),
            "further": _hundredths(20, 30, 10),
            "maker": _hundredths(50, 90, 10),
        },
        figures={"second": lambda expert, further, maker: expert + further * maker},
        question="A help desk mends a reported fault with chance {desk:.}, passes it to a technician with chance {sent:.}, and otherwise gives up. A technician who receives it mends it with chance {expert:.}, passes it to the maker with chance {further:.}, and otherwise gives up. The maker mends a fault that it receives with chance {maker:.}. What is the probability that a reported fault is mended?",
        truth=lambda desk, sent, second: desk + sent * second,
        hint="The state is who has the fault. Start with the maker, and work backwards.",
        solution=r"Once it is with the technician, the fault is mended in the end with chance \({expert:.} + {further:.} \times {maker:.} = {second:.}\). By first-step analysis, the chance from the help desk is \({desk:.} + {sent:.} \times {second:.}\), which is {answer}.",
        mistakes=(
            Mistake(
                lambda desk, sent, expert: desk + sent * expert,
                "You left out the faults that the maker mends.",
            ),
            Mistake(
                lambda desk, sent, expert, further, maker: desk + sent * expert + further * maker,
                "To reach the maker, a fault must be passed on twice. Multiply along the whole path.",
            ),
            Mistake(
                lambda desk, second: desk + (1 - desk) * second,
                "The help desk does not pass on every fault that it fails to mend.",
            ),
        ),
    ),
    Problem(
        name="oral-exam-two-of-three",
        level=2,
        numbers={
            "first": _hundredths(40, 80, 10),
            "after_right": _hundredths(60, 90),
            "after_wrong": _hundredths(20, 55),
        },
        figures={
            "miss": lambda first: 1 - first,
            "behind": lambda after_wrong, after_right: after_wrong * after_right,
            "slip": lambda after_right: 1 - after_right,
            "ahead": lambda after_right, slip, after_wrong: after_right + slip * after_wrong,
        },
        question="To pass an oral exam, you must get at least two of three questions right. You get the first right with chance {first:.}. For each later one, the chance is {after_right:.} if you got the one before right, and {after_wrong:.} if not. Nothing earlier makes a difference.",
        parts=(
            Part(
                name="ahead",
                question="Find the probability that you pass, given that your first answer is right.",
                truth=lambda ahead: ahead,
                hint="You need one more right answer, and you have two tries.",
                solution=r"Either the second answer is right, or it is wrong and the third is right. That gives \({after_right:.} + {slip:.} \times {after_wrong:.}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda after_right: after_right, "You can also pass on the third question."
                    ),
                    Mistake(
                        lambda slip: 1 - slip**2,
                        "After a wrong second answer, the chance for the third changes.",
                    ),
                ),
            ),
            Part(
                name="passes",
                question="Find the probability that you pass.",
                points=2,
                truth=lambda first, ahead, miss, behind: first * ahead + miss * behind,
                follows="first * ahead + miss * behind",
                hint="Split into cases by the first answer.",
                solution=r"After a wrong first answer you need both of the others, which has chance \({after_wrong:.} \times {after_right:.} = {behind:.}\). By first-step analysis, you pass with chance \({first:.} \times {ahead:.} + {miss:.} \times {behind:.}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda first, ahead: first * ahead,
                        "You can still pass after a wrong first answer.",
                    ),
                    Mistake(
                        lambda first: first**2 * (3 - 2 * first),
                        "You used {first:.} for every question. The chance depends on the answer before.",
                    ),
                    Mistake(
                        lambda first, ahead, miss, after_wrong: (
                            first * ahead + miss * after_wrong**2
                        ),
                        "After a right second answer, the chance for the third changes.",
                    ),
                ),
            ),
            Part(
                name="recovered",
                question="Given that you pass, find the probability that your first answer was wrong.",
                points=2,
                truth=lambda miss, behind, passes: miss * behind / passes,
                follows="miss * behind / passes",
                hint="What share of the chance of passing comes from a wrong first answer?",
                solution=r"By Bayes' rule it is \(\frac{{miss:.} \times {behind:.}}{{first:.} \times {ahead:.} + {miss:.} \times {behind:.}}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda behind: behind,
                        "You reversed the condition. That is the chance of passing, given a wrong first answer.",
                    ),
                    Mistake(
                        lambda miss, behind: miss * behind,
                        "That is the chance of both. Divide by the chance of passing.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="alarms-checked-at-random",
        level=2,
        in_core=False,
        numbers={"alarms": range(10, 31), "flat": range(3, 10)},
        where=lambda alarms, flat: alarms >= 2 * flat + 3,
        figures={
            "find": lambda flat, alarms: Fraction(flat, alarms),
            "miss": lambda find: 1 - find,
            "find_next": lambda flat, alarms: Fraction(flat - 1, alarms),
            "miss_next": lambda find_next: 1 - find_next,
            "find_last": lambda flat, alarms: Fraction(flat - 2, alarms),
            "none": lambda miss: miss**2,
            "both": lambda find, find_next: find * find_next,
            "one": lambda none, both: 1 - none - both,
        },
        question="A building has {alarms} smoke alarms, of which {flat} have a flat battery. Each day a caretaker picks one of all {alarms} at random, independently of earlier days, and replaces its battery if it is flat. No other battery goes flat meanwhile.",
        parts=(
            Part(
                name="state",
                question="Which of these can serve as the state of the process?",
                kind=Choice,
                options=(
                    "Whether the last alarm checked had a flat battery.",
                    "The number of days that have gone by.",
                    "The number of flat batteries that are left.",
                ),
                correct="c",
                hint="What do you need to know to give the chance that the next check finds a flat battery?",
                solution=r"With \(k\) flat batteries left, the next check leads to \(k - 1\) with chance \(k / {alarms}\), and otherwise to \(k\), whatever went before. So the answer is {answer}.",
                mistakes=(
                    Mistake(
                        "a",
                        "Finding the first flat battery and finding the last one have different futures.",
                    ),
                    Mistake(
                        "b",
                        "After the same number of days, the caretaker may have been lucky or unlucky.",
                    ),
                ),
            ),
            Part(
                name="one",
                question="Find the probability that exactly one battery is replaced in the first two days.",
                points=2,
                truth=lambda one: one,
                hint="It may be replaced on either day, and the two paths have different chances.",
                solution=r"It is replaced on the first day or on the second. The two paths give \({find} \times {miss_next} + {miss} \times {find}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda find, miss: 2 * find * miss,
                        "Once a battery is replaced, there is one flat battery fewer.",
                    ),
                    Mistake(
                        lambda find, flat, alarms: 2 * find * Fraction(alarms - flat, alarms - 1),
                        "An alarm that has been checked may be picked again.",
                    ),
                    Mistake(
                        lambda find, miss_next: find * miss_next,
                        "The battery may also be replaced on the second day.",
                    ),
                ),
            ),
            Part(
                name="third",
                question="Find the probability that a battery is replaced on the third day.",
                points=2,
                truth=lambda none, find, one, find_next, both, find_last: (
                    none * find + one * find_next + both * find_last
                ),
                follows="none * find + one * find_next + both * find_last",
                hint="Find the whole distribution of the state after two days.",
                solution=r"In two days, 0, 1 or 2 batteries are replaced, with chances \({none}\), \({one}\) and \({both}\). One more step gives \({none} \times {find} + {one} \times {find_next} + {both} \times {find_last}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda find: find,
                        "That would be right if no alarm could be picked twice, or if no battery were replaced.",
                    ),
                    Mistake(
                        lambda none, find: none * find,
                        "That is the chance that the first replacement comes on the third day.",
                    ),
                    Mistake(
                        lambda find_last: find_last,
                        "The first two checks need not have found flat batteries.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="inspector-calls-on-day-five",
        level=2,
        numbers={"soon": _hundredths(8, 56, 1)},
        figures={
            "later": lambda soon: 1 - soon,
            "two": lambda soon, later: soon**2 + later,
            "three": lambda soon, later, two: soon * two + later * soon,
            "four": lambda soon, later, two, three: soon * three + later * two,
        },
        question="An inspector visits a building site on day 0. After each visit, she comes back one day later with chance {soon:.}, and otherwise two days later, whatever she did before.",
        parts=(
            Part(
                name="third",
                question="Find the probability that she visits on day 3.",
                points=2,
                truth=lambda three: three,
                hint="Take as the state the number of days from her latest visit to the day in question.",
                solution=r"Let \(h(k)\) be the chance of a visit exactly \(k\) days after a given one. Then \(h(0) = 1\) and \(h(1) = {soon:.}\). By first-step analysis, \(h(k) = {soon:.}\,h(k - 1) + {later:.}\,h(k - 2)\). So \(h(2) = {two:.}\) and \(h(3) = {answer}\).",
                mistakes=(
                    Mistake(lambda soon: soon**3, "She may also skip a day on the way."),
                    Mistake(
                        lambda soon, later: soon**3 + soon * later,
                        "The gap of two days may come first or second.",
                    ),
                ),
            ),
            Part(
                name="fifth",
                question="Find the probability that she visits on day 5.",
                points=2,
                truth=lambda soon, later, four, third: soon * four + later * third,
                follows="soon * (soon * third + later * two) + later * third",
                hint="Do not list the paths. Each answer comes from the two before it.",
                solution=r"The same equation gives \(h(4) \approx {four:.}\), and then \(h(5) = {soon:.}\,h(4) + {later:.}\,h(3) = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda two, three: two * three,
                        "She need not visit on day 3 to visit on day 5.",
                    ),
                ),
            ),
            Part(
                name="skipped",
                question="Given that she visits on day 5, find the probability that she did not visit on day 4.",
                points=2,
                truth=lambda later, third, fifth: later * third / fifth,
                follows="later * third / fifth",
                hint="On which day was her previous visit, in that case?",
                solution=r"She must have come on day 3, and then waited two days. So the conditional probability is \({later:.}\,h(3) / h(5) = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda later, third: later * third,
                        "That is the chance of both. Divide by the chance of a visit on day 5.",
                    ),
                    Mistake(
                        lambda later: later,
                        "That is the chance of a long gap after a visit. Looking back from a visit is another question.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="archers-take-turns",
        level=2,
        in_core=False,
        numbers={"first": _hundredths(10, 44, 2), "second": _hundredths(20, 70)},
        figures={
            "miss": lambda first: 1 - first,
            "miss_too": lambda second: 1 - second,
            "again": lambda miss, miss_too: miss * miss_too,
        },
        question="Two archers shoot in turn until one of them hits the target and wins. The first hits with chance {first:.} and the second with chance {second:.}. All the shots are independent.",
        parts=(
            Part(
                name="again",
                question="Find the probability that the first archer gets a second shot.",
                truth=lambda again: again,
                hint="What must happen to the first two arrows?",
                solution=r"Both archers must miss, which has chance \({miss:.} \times {miss_too:.}\), or {answer}.",
                mistakes=(
                    Mistake(lambda miss: miss, "The second archer must miss too."),
                    Mistake(
                        lambda first, second: 1 - first - second,
                        "The second archer shoots only after a miss. Multiply along the path.",
                    ),
                ),
            ),
            Part(
                name="wins",
                question="Find the probability that the first archer wins.",
                points=2,
                truth=lambda first, again: first / (1 - again),
                follows="first / (1 - again)",
                hint="After two misses, the contest is back where it began.",
                solution=r"Call it \(h\). The first archer hits at once, or else both miss and the contest starts afresh. So \(h = {first:.} + {again:.}\, h\), and \(h = \frac{first:.}{1 - {again:.}}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda first, second: first / (first + second),
                        "That ignores the advantage of shooting first.",
                    ),
                    Mistake(
                        lambda first, again: first * (1 + again),
                        "You stopped after two rounds. There is no limit to their number.",
                    ),
                ),
            ),
            Part(
                name="fair",
                question=r"Now let the first archer hit with chance \(p\), where \(0 < p < 1/2\). With what chance must the second hit, for the two to be equally likely to win?",
                kind=Formula,
                points=2,
                truth="p/(1 - p)",
                variables={"p": (0, 0.5)},
                hint="Write the same equation with letters, and put 1/2 for the chance of winning.",
                solution=r"If the second hits with chance \(r\), we need \(\frac12 = p + (1 - p)(1 - r) \times \frac12\). That simplifies to \((1 - p)\, r = p\), so \(r = {answer}\).",
                mistakes=(
                    Mistake("p", "That ignores the advantage of shooting first."),
                    Mistake(
                        "1 - p",
                        "The two chances of a hit need not add up to 1. It is the chances of winning that must be equal.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="bit-through-relays",
        level=3,
        in_core=False,
        numbers={"flip": _hundredths(3, 14, 1), "relays": range(4, 9), "ones": _hundredths(10, 40)},
        figures={
            "keep": lambda flip: 1 - flip,
            "shrink": lambda flip: 1 - 2 * flip,
            "zeros": lambda ones: 1 - ones,
        },
        question=r"A bit, 0 or 1, is sent through a line of relays. Each relay flips the bit that it receives with chance {flip:.}, independently of the bit and of the other relays. Let \(a_n\) be the probability that the bit is as it was sent after \(n\) relays, so that \(a_0 = 1\).",
        parts=(
            Part(
                name="step",
                question=r"If \(a_n = x\), find \(a_{n+1}\) in terms of \(x\).",
                kind=Formula,
                truth="keep * x + flip * (1 - x)",
                variables={"x": (0.5, 1)},
                hint="There are two states, right and wrong, and both can lead to a right bit.",
                solution=r"A right bit must be kept, and a wrong one must be flipped. Carrying the distribution forward gives \(a_{n+1} = {answer}\).",
                mistakes=(Mistake("keep * x", "A second flip puts a wrong bit right."),),
            ),
            Part(
                name="general",
                question=r"By considering \(a_n - 1/2\), find a formula for \(a_n\) in terms of \(n\).",
                kind=Formula,
                points=2,
                truth="(1 + shrink^n) / 2",
                variables={"n": range(1, 13)},
                hint=r"What does one relay do to the difference \(a_n - 1/2\)?",
                solution=r"Subtract \(\frac12\) from both sides of the step: \(a_{n+1} - \frac12 = {shrink:.} \left(a_n - \frac12\right)\). The difference starts at \(\frac12\), and each relay multiplies it by {shrink:.}. So \(a_n = {answer}\).",
                mistakes=(
                    Mistake(
                        "keep^n",
                        "That is the chance of no flip at all. Any even number of flips will do.",
                    ),
                    Mistake(
                        "(1 + shrink^(n - 1)) / 2",
                        "Try your formula with one relay. It is one step behind.",
                    ),
                ),
            ),
            Part(
                name="sent",
                question="The bit sent is a 1 with chance {ones:.}. After {relays} relays it reads 1. Find the probability that a 1 was sent.",
                points=2,
                truth=lambda ones, shrink, relays: (
                    ones * (1 + shrink**relays) / (1 + (2 * ones - 1) * shrink**relays)
                ),
                hint="A 1 arrives if a 1 was sent and is right, or if a 0 was sent and is wrong.",
                solution=r"The bit arrives right with chance \(a = \frac12 \left(1 + {shrink:.}^{relays}\right)\). By Bayes' rule, the probability is \(\frac{{ones:.}\, a}{{ones:.}\, a + {zeros:.}\, (1 - a)}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda shrink, relays: (1 + shrink**relays) / 2,
                        "You reversed the condition. That is the chance that a 1 arrives, given that a 1 was sent.",
                    ),
                    Mistake(
                        lambda ones, shrink, relays: ones * (1 + shrink**relays) / 2,
                        "That is the chance of both. Divide by the chance that a 1 arrives.",
                    ),
                ),
            ),
            Part(
                name="long",
                question="What does the bit that arrives tell you when the line is very long?",
                kind=Written,
                hint="What happens to the power in your formula?",
                solution=r"Almost nothing. The power \({shrink:.}^n\) tends to 0, so \(a_n\) tends to \(\frac12\). A 1 is then about as likely to arrive whichever bit was sent, and the chance that a 1 was sent stays near {ones:.}.",
            ),
        ),
    ),
    Problem(
        name="dealer-in-one-formula",
        level=3,
        question=r"A dealer draws on 16 or less, stands on 17 to 21, and is bust above 21. The shoe is endless: each of the 13 ranks has chance 1/13 at every draw, whatever went before. Let \(s(t)\) be the probability that a dealer on a hard total \(t\) ends without going bust.",
        parts=(
            Part(
                name="proof",
                question=r"Prove that \(s(t) = \frac{14}{13}\, s(t + 1)\) for \(12 \le t \le 15\). Put the lines in order, and leave out any that are false.",
                kind=Steps,
                points=3,
                lines={
                    "a": r"From a hard total \(u\) of 12 to 16, five ranks lead to 17 to 21, one rank leads to each total above \(u\) and below 17, and the others bust.",
                    "b": r"At the final states, \(s\) is 1 from 17 to 21, and 0 above 21.",
                    "c": r"By first-step analysis, for \(12 \le u \le 16\), \(13\, s(u)\) is 5 plus the sum of \(s(v)\) over \(u < v \le 16\).",
                    "d": r"Subtracting the equation for \(t + 1\) from that for \(t\) leaves \(13\, s(t) - 13\, s(t + 1) = s(t + 1)\).",
                    "e": r"Hence \(s(t) = \frac{14}{13}\, s(t + 1)\).",
                    "f": r"Only an ace leads from \(t\) to \(t + 1\), so \(s(t) = \frac{1}{13}\, s(t + 1)\).",
                    "g": r"Five ranks make the dealer stand, so \(s(u) = \frac{5}{13}\) for \(12 \le u \le 16\).",
                },
                needs={"a": "", "b": "", "c": "ab", "d": "c", "e": "d"},
                hint="Write the first-step equations of two neighbouring totals, and compare them.",
                solution="The order is {answer}. The equations of two neighbouring totals have the same terms but one, so subtracting removes the rest.",
                mistakes=(
                    Mistake(
                        "f",
                        "That is only one term of the first-step equation. The other ranks count too.",
                    ),
                    Mistake(
                        "g",
                        "That looks only one card ahead. After a small card, the dealer draws again.",
                    ),
                ),
            ),
            Part(
                name="bust",
                question=r"Find a formula for the probability of a bust from a hard total \(t\), for \(12 \le t \le 16\).",
                kind=Formula,
                points=2,
                truth="1 - 5/13 * (14/13)^(16 - t)",
                variables={"t": range(12, 17)},
                hint=r"Find \(s(16)\), and count the steps from 16 down to \(t\).",
                solution=r"One card settles a 16, so \(s(16) = \frac{5}{13}\). Each of the \(16 - t\) steps down multiplies \(s\) by \(\frac{14}{13}\). The chance of a bust is \(1 - s(t) = {answer}\).",
                mistakes=(
                    Mistake(
                        "5/13 * (14/13)^(16 - t)",
                        "That is the chance that the dealer does not bust.",
                    ),
                    Mistake(
                        "(t - 8)/13",
                        "That is the chance of a bust on the next card. The dealer may also bust later.",
                    ),
                    Mistake(
                        "8/13 * (14/13)^(16 - t)",
                        "The factor 14/13 applies to the chance of not going bust.",
                    ),
                ),
            ),
        ),
    ),
)
