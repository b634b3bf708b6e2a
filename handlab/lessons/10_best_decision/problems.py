"""The best decision, with fresh numbers."""

from fractions import Fraction

from handlab.course import Choice, Formula, Mistake, Part, Problem, Quantity, Steps, Written


def _hundredths(low: int, high: int, step: int) -> list[Fraction]:
    return [Fraction(n, 100) for n in range(low, high + 1, step)]


def _spinning_below(top: int, least: Fraction, again: Fraction) -> Fraction:
    """The expected score if a first spin below `least` is given up for a value of `again`."""
    return Fraction(sum(spin if spin >= least else again for spin in range(1, top + 1)), top)


PROBLEMS = (
    Problem(
        name="worth-of-a-double",
        kind=Quantity,
        numbers={
            "win": _hundredths(45, 60, 1),
            "tie": _hundredths(5, 9, 1),
            "freedom": _hundredths(3, 12, 1),
        },
        where=lambda win, tie, freedom: 0 < 2 * win + tie - 1 != freedom,
        figures={
            "lose": lambda win, tie: 1 - win - tie,
            "double": lambda win, lose: 2 * (win - lose),
            "hit": lambda win, lose, freedom: win - lose + freedom,
        },
        question="With a certain blackjack hand, hitting has the value {hit:.}, counted in first bets. If you double instead, you put down a second bet. You then win with chance {win:%}, tie with chance {tie:%}, and otherwise lose. By how much is doubling better than hitting? Give a negative number if it is worse.",
        truth=lambda double, hit: double - hit,
        hint="Write down the payoff of a win, a tie and a loss, each with its chance.",
        solution=r"You lose a double with chance {lose:%}. Two bets are at stake, so its value is \(2 \times {win:.} - 2 \times {lose:.} = {double:.}\). The difference is \({double:.} - {hit:.} = {answer}\), and you should double only if that is positive.",
        mistakes=(
            Mistake(
                lambda double: double,
                "That is the value of doubling. Compare it with that of hitting.",
            ),
            Mistake(
                lambda win, lose, hit: win - lose - hit, "That is for one bet. You have doubled it."
            ),
            Mistake(
                lambda win, lose, hit: 2 * win - lose - hit, "Doubling doubles the losses too."
            ),
            Mistake(
                lambda win, hit: 2 * (2 * win - 1) - hit,
                "You counted a tie as a loss. On a tie you keep your bet.",
            ),
        ),
    ),
    Problem(
        name="pay-to-spin-again",
        kind=Quantity,
        numbers={"top": range(8, 31), "fee": range(2, 8)},
        where=lambda top, fee: 4 * fee <= top,
        figures={
            "mean": lambda top: Fraction(top + 1, 2),
            "again": lambda mean, fee: mean - fee,
            "low": lambda again: int(again),
            "kept": lambda low: low + 1,
        },
        question="A spinner gives a whole number from 1 to {top}, each equally likely. After one spin, you may keep that number as your score, or spin once more, independently, and score the new number minus {fee}. Before the first spin, what is your expected score with best play?",
        truth=lambda top, again: _spinning_below(top, again, again),
        hint="What is a second spin worth? Which first spins beat that?",
        solution=r"Spinning again is worth \({mean:.} - {fee} = {again:.}\). So keep a first spin of {kept} or more, and count each lower one as {again:.}. The expected score is \(\frac{{low} \times {again:.} + ({kept} + \dots + {top})}{top}\), which is {answer}.",
        mistakes=(
            Mistake(
                lambda mean: mean, "That keeps every first spin. A low one is worth replacing."
            ),
            Mistake(
                lambda again: again, "That always spins again. A high first spin is worth keeping."
            ),
            Mistake(
                lambda top, mean: _spinning_below(top, mean, mean),
                "You forgot that a second spin takes {fee} off the score.",
            ),
            Mistake(
                lambda top, mean, again: _spinning_below(top, mean, again),
                "You spin again whenever you are below the average. Compare with the value of a second spin, fee included.",
            ),
        ),
    ),
    Problem(
        name="repair-or-replace",
        numbers={"new": range(400, 901, 50), "repair": range(90, 281, 10)},
        question="A new washing machine costs {new}. Trying to repair yours costs {repair}, whether or not it works. If it works, yours is as good as new; if not, you must buy the new one too. At what chance of success do trying and buying at once have the same expected cost?",
        truth=lambda new, repair: Fraction(repair, new),
        hint="Give the chance a letter, and write the expected cost of each action.",
        solution=r"With chance of success \(p\), trying costs \({repair} + (1 - p) \times {new}\) on average. That equals {new} when \({new}\, p = {repair}\), so \(p\) is {answer}. At any higher chance, try the repair.",
        mistakes=(
            Mistake(
                lambda new, repair: 1 - Fraction(repair, new),
                "That is the chance that the repair fails.",
            ),
            Mistake(
                lambda new, repair: Fraction(repair, new + repair),
                "When the repair works, you save the whole price of a new machine, and no more.",
            ),
        ),
    ),
    Problem(
        name="frost-forecast",
        kind=Quantity,
        in_core=False,
        numbers={
            "frost": _hundredths(10, 40, 5),
            "crop": range(1000, 3001, 500),
            "cover": range(200, 601, 50),
        },
        figures={
            "risk": lambda frost, crop: frost * crop,
            "blind": lambda risk, cover: min(risk, cover),
            "informed": lambda frost, cover: frost * cover,
        },
        question="A frost will come tonight with chance {frost:%}, and would destroy a crop worth {crop}. Covering the crop costs {cover} and saves it. The grower always takes the lowest expected cost. By how much would a forecast that is never wrong lower that cost?",
        truth=lambda blind, informed: blind - informed,
        hint="Find the lowest expected cost twice: choosing before the forecast, and choosing after it.",
        solution=r"With no forecast, covering costs {cover} and taking the risk costs \({frost:.} \times {crop} = {risk:.}\) on average, so the lowest expected cost is {blind:.}. With one, the cover goes on only for a frost, which costs \({frost:.} \times {cover} = {informed:.}\) on average. The difference is {answer}.",
        mistakes=(
            Mistake(
                lambda informed: informed,
                "That is the expected cost with the forecast. How much has it fallen?",
            ),
            Mistake(
                lambda blind: blind,
                "That is the expected cost with no forecast. Even with one, a frost costs something.",
            ),
            Mistake(
                lambda risk, cover, informed: max(risk, cover) - informed,
                "With no forecast, the grower takes the cheaper plan. You took the dearer.",
            ),
        ),
    ),
    Problem(
        name="florist-orders-bouquets",
        level=2,
        numbers={
            "cost": range(4, 13),
            "price": range(14, 23),
            "slow": _hundredths(20, 50, 5),
            "busy": _hundredths(15, 45, 5),
        },
        where=lambda cost, price, slow, busy: (
            slow + busy <= Fraction(17, 20) and cost not in (price * busy, price * (1 - slow))
        ),
        figures={
            "usual": lambda slow, busy: 1 - slow - busy,
            "not_slow": lambda slow: 1 - slow,
            "sold": lambda slow: 20 - 10 * slow,
            "demand": lambda sold, busy: sold + 10 * busy,
            "ten": lambda price, cost: 10 * (price - cost),
        },
        question="A florist buys bouquets in the morning for {cost} each, and sells them for {price} each. Any that are left at night are thrown away. The day's demand is 10, 20 or 30 bouquets, with chances {slow:.}, {usual:.} and {busy:.}, whatever the florist buys.",
        parts=(
            Part(
                name="twenty",
                question="Find the expected profit from buying 20 bouquets.",
                kind=Quantity,
                points=2,
                truth=lambda price, sold, cost: price * sold - 20 * cost,
                hint="How many are sold on each kind of day?",
                solution=r"The expected number sold is \(10 \times {slow:.} + 20 \times {not_slow:.} = {sold:.}\). The expected profit is \({price} \times {sold:.} - {cost} \times 20 = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda price, demand, cost: price * demand - 20 * cost,
                        "The florist cannot sell more than the 20 bouquets in stock.",
                    ),
                    Mistake(
                        lambda price, sold, cost: (price - cost) * sold,
                        "The bouquets that are thrown away must be paid for too.",
                    ),
                    Mistake(
                        lambda price, cost: 20 * (price - cost), "On a slow day, only 10 are sold."
                    ),
                ),
            ),
            Part(
                name="thirty",
                question="Find the expected profit from buying 30 bouquets.",
                kind=Quantity,
                truth=lambda price, demand, cost: price * demand - 30 * cost,
                follows="twenty + 10 * (price * busy - cost)",
                hint="When are the ten extra bouquets sold?",
                solution=r"Now the whole demand is met, and its expected value is {demand:.}. The expected profit is \({price} \times {demand:.} - {cost} \times 30 = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda price, demand, cost: (price - cost) * demand,
                        "The bouquets that are thrown away must be paid for too.",
                    ),
                ),
            ),
            Part(
                name="order",
                question="Which order has the highest expected profit?",
                kind=Choice,
                options=("Ten bouquets.", "Twenty bouquets.", "Thirty bouquets."),
                correct=lambda price, cost, not_slow, busy: "abc"[
                    (price * not_slow > cost) + (price * busy > cost)
                ],
                hint="One of the three actions still needs its value.",
                solution=r"Ten bouquets are always sold, for a profit of \(10 \times ({price} - {cost}) = {ten}\). Comparing the three values gives {answer}.",
                mistakes=(
                    Mistake(
                        "a", "That is the safest order, but another has a higher expected profit."
                    ),
                    Mistake(
                        "b",
                        "The middle order need not be best. Compare all three expected profits.",
                    ),
                    Mistake(
                        "c",
                        "That meets every demand, but the last ten bouquets do not pay for themselves on average.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="which-question-first",
        level=2,
        numbers={
            "music": _hundredths(60, 90, 5),
            "small": range(100, 301, 50),
            "sport": _hundredths(20, 50, 10),
            "large": range(400, 1001, 100),
        },
        figures={"music_miss": lambda music: 1 - music},
        question="A quiz has two questions, and you choose their order. You get the music question right with chance {music:.}, for a prize of {small}. Independently, you get the sport question right with chance {sport:.}, for a prize of {large}. A wrong answer ends the quiz, but you keep any prize already won.",
        parts=(
            Part(
                name="music_first",
                question="Find your expected winnings if you begin with music.",
                kind=Quantity,
                truth=lambda music, small, sport, large: music * (small + sport * large),
                hint="Work back from the end: what is the second question worth, once you reach it?",
                solution=r"A right first answer brings its prize and a try at the second. The value is \({music:.} \times ({small} + {sport:.} \times {large})\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda music, small, sport, large: music * small + sport * large,
                        "You reach the second question only if the first is right.",
                    ),
                    Mistake(
                        lambda music, small, sport, large: music * sport * (small + large),
                        "You keep the first prize even if the second answer is wrong.",
                    ),
                ),
            ),
            Part(
                name="sport_first",
                question="Find your expected winnings if you begin with sport.",
                kind=Quantity,
                truth=lambda music, small, sport, large: sport * (large + music * small),
                hint="Draw the tree again, with the questions exchanged.",
                solution=r"In the same way, the value is \({sport:.} \times ({large} + {music:.} \times {small})\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda music, small, sport, large: music * small + sport * large,
                        "You reach the second question only if the first is right.",
                    ),
                    Mistake(
                        lambda music, small, sport, large: music * sport * (small + large),
                        "You keep the first prize even if the second answer is wrong.",
                    ),
                ),
            ),
            Part(
                name="tie",
                question=r"The sport question is replaced by one that you get right with chance \(p\), again independently, where \(0 < p < 1\). What prize for it makes the two orders equally good?",
                kind=Formula,
                points=2,
                truth="music * small * (1 - p) / (music_miss * p)",
                variables={"p": (0, 1)},
                hint="Give the prize a letter, and set the two values equal.",
                solution=r"With a prize of \(x\), we need \({music:.} \times ({small} + p x) = p\, (x + {music:.} \times {small})\). So \({music_miss:.}\, p x = {music:.} \times {small}\, (1 - p)\), and \(x = {answer}\).",
                mistakes=(
                    Mistake(
                        "music * small / p",
                        "That makes the two questions equally good taken alone. The first also decides whether you reach the second.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="settle-or-go-to-court",
        level=2,
        numbers={
            "award": range(6000, 10001, 1000),
            "offer": range(2000, 5001, 500),
            "fee": range(800, 1501, 100),
            "win": _hundredths(30, 60, 10),
            "appeal_fee": range(700, 1301, 200),
            "overturn": _hundredths(20, 40, 5),
            "waiver": range(500, 1501, 50),
        },
        where=lambda award, offer, fee, win, appeal_fee, overturn, waiver: (
            offer != win * award + (1 - win) * max(waiver, overturn * award - appeal_fee) - fee
        ),
        figures={
            "lose": lambda win: 1 - win,
            "appeal": lambda overturn, award, appeal_fee: overturn * award - appeal_fee,
            "lost": lambda appeal, waiver: max(appeal, waiver),
            "court": lambda win, award, lose, lost, fee: win * award + lose * lost - fee,
        },
        question="A builder claims {award} from a client, who offers {offer} to settle. Going to court instead costs the builder {fee}, and wins the whole claim with chance {win:.}. If the builder loses, the client will offer {waiver} to end the matter. The builder may then accept, or pay {appeal_fee} for one appeal, which wins the whole claim with chance {overturn:.} and otherwise nothing. No fee is ever refunded, and the builder wants the highest expected net gain.",
        parts=(
            Part(
                name="lost",
                question="The builder has lost in court. Leaving out the fee already paid, what is the expected net gain from here, with the best decision?",
                kind=Quantity,
                points=2,
                truth=lambda lost: lost,
                hint="There are two actions. Give each its value.",
                solution=r"An appeal is worth \({overturn:.} \times {award} - {appeal_fee} = {appeal}\), and accepting is worth {waiver}. The larger is {answer}.",
                mistakes=(
                    Mistake(
                        lambda appeal, waiver: min(appeal, waiver),
                        "The other action is worth more.",
                    ),
                    Mistake(
                        lambda overturn, award, appeal_fee: overturn * (award - appeal_fee),
                        "The appeal must be paid for even when it fails.",
                    ),
                    Mistake(
                        lambda appeal, waiver: (appeal + waiver) / 2,
                        "Here the builder chooses. Take the maximum, and not the average.",
                    ),
                ),
            ),
            Part(
                name="court",
                question="Find the expected net gain from going to court, with the best decision afterwards.",
                kind=Quantity,
                points=2,
                truth=lambda court: court,
                follows="win * award + lose * lost - fee",
                hint="Losing in court is worth what you have just found.",
                solution=r"By backward induction, it is \({win:.} \times {award} + {lose:.} \times {lost} - {fee}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda win, award, fee: win * award - fee,
                        "Losing in court is not the end: it is still worth something.",
                    ),
                    Mistake(
                        lambda court, fee: court + fee, "You left out the cost of going to court."
                    ),
                    Mistake(
                        lambda court, lose, fee: court + lose * fee,
                        "The court's fee is paid whether the builder wins or loses.",
                    ),
                ),
            ),
            Part(
                name="choice",
                question="What should the builder do at the start?",
                kind=Choice,
                options=("Settle.", "Go to court."),
                correct=lambda court, offer: "ab"[court > offer],
                hint="The first node is a decision too.",
                solution="Settling is worth {offer}, and going to court is worth {court}. So the answer is {answer}.",
                mistakes=(
                    Mistake("a", "Settling is safer, but its expected gain is lower."),
                    Mistake(
                        "b",
                        "The claim is larger than the offer, but it is expected net gains that must be compared.",
                    ),
                ),
            ),
            Part(
                name="sunk",
                question="After losing, the builder says: “I have spent so much that I must appeal.” Is that a good reason?",
                kind=Written,
                hint="On which branches is the first fee paid?",
                solution="No. The {fee} is spent whichever action is taken. It lowers both values by the same amount, and so cannot change which is the larger.",
            ),
        ),
    ),
    Problem(
        name="survey-before-drilling",
        level=2,
        in_core=False,
        numbers={
            "water": _hundredths(30, 60, 10),
            "gain": range(40, 101, 10),
            "loss": range(20, 61),
            "finds": _hundredths(70, 90, 10),
            "false": _hundredths(10, 30, 10),
        },
        where=lambda water, gain, loss, finds, false: (
            water * gain > (1 - water) * loss > water * gain * (1 - finds) / (1 - false) + 1
        ),
        figures={
            "dry": lambda water: 1 - water,
            "blind": lambda water, gain, dry, loss: water * gain - dry * loss,
            "wet_good": lambda water, finds: water * finds,
            "dry_good": lambda dry, false: dry * false,
            "wet_bad": lambda water, wet_good: water - wet_good,
            "dry_bad": lambda dry, dry_good: dry - dry_good,
            "informed": lambda wet_good, gain, dry_good, loss: wet_good * gain - dry_good * loss,
        },
        question="A farm may drill a well. There is water with chance {water:.}. Drilling brings a net gain of {gain} if there is water, and a loss of {loss} if not, in thousands of euros. Not drilling brings 0. A survey is favourable with chance {finds:.} if there is water, and {false:.} if not. Give your answers in thousands of euros.",
        parts=(
            Part(
                name="blind",
                question="Find the highest expected gain with no survey.",
                kind=Quantity,
                truth=lambda blind: blind,
                hint="There are two actions. Give each its value.",
                solution=r"Drilling is worth \({water:.} \times {gain} - {dry:.} \times {loss} = {answer}\), which beats 0.",
                mistakes=(
                    Mistake(
                        lambda water, gain: water * gain,
                        "A dry well makes a loss, which counts too.",
                    ),
                ),
            ),
            Part(
                name="perfect",
                question="Find the value of knowing for certain whether there is water, before deciding.",
                kind=Quantity,
                truth=lambda water, gain, blind: water * gain - blind,
                follows="water * gain - blind",
                hint="What would the farm do in each case, if it knew?",
                solution=r"The farm would drill only where there is water. So perfect information is worth \({water:.} \times {gain} - {blind:.} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda water, gain: water * gain,
                        "That is the expected gain with the information. Subtract what the farm could expect without it.",
                    ),
                    Mistake(
                        lambda gain, blind: gain - blind,
                        "The news may be that there is no water. Average over what it may say.",
                    ),
                ),
            ),
            Part(
                name="survey",
                question="Find the value of the survey's information.",
                kind=Quantity,
                points=3,
                truth=lambda informed, blind: informed - blind,
                follows="informed - blind",
                hint="Decide what to do after each result. Then average over the results.",
                solution=r"A favourable result comes with water with chance {wet_good:.}, and with none with chance {dry_good:.}. Drilling after it adds \({wet_good:.} \times {gain} - {dry_good:.} \times {loss} = {informed:.}\) to the expected gain. Drilling after the other result would add \({wet_bad:.} \times {gain} - {dry_bad:.} \times {loss}\), which is negative. So the farm drills only after a favourable survey, whose value is \({informed:.} - {blind:.} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda informed: informed,
                        "That is the expected gain with the information. Subtract what the farm could expect without it.",
                    ),
                    Mistake(
                        lambda informed, wet_good, dry_good, blind: (
                            informed / (wet_good + dry_good) - blind
                        ),
                        "That assumes a favourable result. Weigh it by its chance.",
                    ),
                    Mistake(
                        lambda finds, gain, loss, wet_good, dry_good, blind: (
                            (wet_good + dry_good) * (finds * gain - (1 - finds) * loss) - blind
                        ),
                        "You reversed the condition. Use Bayes' rule for the chance of water, given a favourable result.",
                    ),
                ),
            ),
            Part(
                name="hopeless",
                question="Another site has the same payoffs and the same survey, but a lower chance of water. Below which chance is it best not to drill even after a favourable survey, so that the survey is worth nothing?",
                points=2,
                truth=lambda gain, loss, finds, false: false * loss / (finds * gain + false * loss),
                hint="Give the chance a letter. What does drilling after a favourable result add to the expected gain?",
                solution=r"With a chance \(p\) of water, drilling after a favourable result adds \(p \times {finds:.} \times {gain} - (1 - p) \times {false:.} \times {loss}\). This is negative when \(p\) is below {answer}. The farm then does the same whatever the survey says.",
                mistakes=(
                    Mistake(
                        lambda gain, loss: Fraction(loss, gain + loss),
                        "That is the chance needed after the survey. The question asks for the chance before it.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="prize-in-one-of-the-boxes",
        level=3,
        numbers={"boxes": range(6, 15), "fee": range(3, 13), "prize": range(20, 151, 5)},
        where=lambda boxes, fee, prize: fee * (boxes + 1) / 2 + 1 < prize < fee * boxes,
        question="A prize of {prize} is in one of {boxes} closed boxes, each equally likely. You may open them one at a time, and may stop whenever you like. Each box that you open costs {fee}, even the last. You get the prize only by opening its box.",
        parts=(
            Part(
                name="to_the_end",
                question=r"There are \(k\) boxes left, and the prize is in one of them. If you go on until you find it, what is your expected net gain from now on?",
                kind=Formula,
                points=2,
                truth="prize - fee * (k + 1) / 2",
                variables=lambda boxes: {"k": range(1, boxes + 1)},
                hint="What is the distribution of the number of boxes that you will open?",
                solution=r"The prize is equally likely to be in each place, so you open \(\frac{1 + 2 + \dots + k}{k} = \frac{k + 1}{2}\) boxes on average. The expected net gain is {answer}.",
                mistakes=(
                    Mistake("prize - fee * k", "You stop paying as soon as you find the prize."),
                    Mistake(
                        "prize - fee * k / 2",
                        "Try your formula with one box left. The box that holds the prize costs the same as the others.",
                    ),
                    Mistake(
                        "prize / k - fee", "That is the value of opening one box and then stopping."
                    ),
                ),
            ),
            Part(
                name="why",
                question="Work back from the last box to the last two, and so on, to show that it is optimal to go on until you find the prize.",
                kind=Written,
                points=2,
                hint="Suppose that going on is optimal with one box fewer. What is opening a box worth now?",
                solution=r"Let \(g(k)\) be the gain just found. It falls as \(k\) grows, and \(g({boxes}) > 0\), so it is positive for every \(k\) that can arise. With one box left, opening is worth \(g(1)\), which beats the 0 of stopping. If going on is optimal with \(k - 1\) boxes, then opening one of \(k\) and playing optimally is worth \(g(k) > 0\). So going on is optimal with \(k\) boxes too.",
            ),
            Part(
                name="game",
                question="Find the expected net gain of the whole game, with best play.",
                kind=Quantity,
                truth=lambda prize, fee, boxes: prize - Fraction(fee * (boxes + 1), 2),
                hint="The first box buys more than its own chance of the prize.",
                solution=r"It is \({prize} - {fee} \times \frac{{boxes} + 1}{2}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        0,
                        "The first box alone is a losing bet, but it also improves the chances of the next.",
                    ),
                    Mistake(
                        lambda prize, fee, boxes: Fraction(prize, boxes) - fee,
                        "That is the value of opening one box and then stopping.",
                    ),
                ),
            ),
            Part(
                name="dearest",
                question="Above what price per box would it be strictly best not to play at all?",
                kind=Quantity,
                truth=lambda prize, boxes: Fraction(2 * prize, boxes + 1),
                hint="If the first box is worth opening, so are all the later ones.",
                solution=r"Each empty box makes going on more attractive, so an optimal policy either never starts or never gives up. At a price of \(c\), the two are equally good when \({prize} = c \times \frac{{boxes} + 1}{2}\). So \(c\) is {answer}.",
                mistakes=(
                    Mistake(
                        lambda prize, boxes: Fraction(prize, boxes),
                        "The first box alone is a losing bet, but it also improves the chances of the next.",
                    ),
                    Mistake(
                        lambda prize, boxes: Fraction(2 * prize, boxes),
                        "On average you open a little more than half of the boxes.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="least-expected-regret",
        level=3,
        in_core=False,
        question=r"You must choose one of finitely many actions. Action \(a\) pays \(X_a\), which takes finitely many values. Let \(M = \max_a X_a\) be the best payoff with hindsight. The regret of action \(a\) is \(M - X_a\).",
        parts=(
            Part(
                name="proof",
                question=r"Prove that the value of perfect information is the least expected regret of any action. You may use that \(E[X - Y] = E[X] - E[Y]\). Put the lines in order, and leave out any that are false.",
                kind=Steps,
                points=3,
                lines={
                    "a": r"The expectation of a difference is the difference of the expectations, so action \(a\) has expected regret \(E[M] - E[X_a]\).",
                    "b": r"The first term of that difference is the same for every action, so the least expected regret is \(E[M] - \max_a E[X_a]\).",
                    "c": r"With perfect information you always get \(M\), and so expect \(E[M]\).",
                    "d": r"With no information, the most that you can expect is \(\max_a E[X_a]\).",
                    "e": "So the least expected regret is the best expected payoff with perfect information, minus the best with none. That is the value of perfect information.",
                    "f": r"The expectation of a maximum is the maximum of the expectations, so \(E[M] = \max_a E[X_a]\).",
                    "g": "In each outcome some action has regret 0, so some action has expected regret 0.",
                },
                needs={"a": "", "b": "a", "c": "", "d": "", "e": "bcd"},
                hint="Work out the two quantities separately, and compare them.",
                solution=r"One sound order is {answer}. Both quantities equal \(E[M] - \max_a E[X_a]\).",
                mistakes=(
                    Mistake("f", "If that were so, no information would ever be worth anything."),
                    Mistake(
                        "g", "The action with no regret may change from one outcome to another."
                    ),
                ),
            ),
            Part(
                name="venture",
                question=r"A venture gains \(g > 0\) with chance \(p\), and otherwise loses \(c > 0\). The only other action is to decline it, which pays 0. Suppose that \(p g > (1 - p)\, c\). Find the value of perfect information.",
                kind=Formula,
                points=2,
                truth="(1 - p) * c",
                variables={"p": (0, 1), "g": (1, 20), "c": (1, 10)},
                domain=lambda p, g, c: p * g > (1 - p) * c,
                hint="When do you regret each action, and by how much?",
                solution=r"Declining has expected regret \(p g\). Going ahead has expected regret \((1 - p)\, c\), which is the smaller. So the value is {answer}.",
                mistakes=(
                    Mistake(
                        "p * g",
                        "That is the expected regret of declining. The other action has less.",
                    ),
                    Mistake(
                        "p * g - (1 - p) * c",
                        "That is the value of the venture with no information.",
                    ),
                ),
            ),
        ),
    ),
)
