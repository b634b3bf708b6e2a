"""Multiplying choices and taking complements, with fresh numbers."""

from fractions import Fraction
from math import ceil, comb, log, perm

from handlab.course import Choice, Count, Formula, Mistake, Part, Problem, Steps, Written

PROBLEMS = (
    Problem(
        name="booking-references",
        kind=Count,
        numbers={"alphabet": range(12, 27), "places": range(2, 6)},
        figures={
            "fewer": lambda alphabet: alphabet - 1,
            "starts": lambda alphabet: perm(alphabet, 2),
            "ends": lambda places: 10**places,
        },
        question="A booking reference is two different letters, from a list of {alphabet}, followed by {places} digits from 0 to 9. Order matters, and the digits may repeat. How many references are there?",
        truth=lambda starts, ends: starts * ends,
        hint="Fill the places from left to right, and count the choices for each.",
        solution=r"The first letter has {alphabet} choices, the second {fewer}, and each digit 10. Multiplying gives \({alphabet} \times {fewer} \times 10^{places} = {answer}\).",
        mistakes=(
            Mistake(
                lambda alphabet, ends: alphabet**2 * ends,
                "The second letter must differ from the first.",
            ),
            Mistake(
                lambda starts, places: starts * perm(10, places),
                "The digits may repeat, so their choices do not shrink.",
            ),
            Mistake(
                lambda starts, ends: starts + ends,
                "Any letters can go with any digits, so multiply the two counts.",
            ),
            Mistake(
                lambda starts, ends: starts * ends // 2,
                "Order matters: AB and BA start different references.",
            ),
        ),
    ),
    Problem(
        name="routers-on-one-channel",
        numbers={"routers": range(3, 9), "channels": range(8, 25)},
        figures={
            "later": lambda routers: routers - 1,
            "free": lambda channels: channels - 1,
            "apart": lambda later, free, channels: Fraction(free, channels) ** later,
        },
        question="Along a corridor, {routers} wireless routers stand in a row. Each picks one of {channels} channels at random, whatever the others pick. Two routers interfere only if they are next to each other and pick the same channel. What is the probability of some interference?",
        truth=lambda apart: 1 - apart,
        hint="Count the outcomes with no interference, going down the corridor. How many channels must each router avoid?",
        solution=r"There are \({channels}^{routers}\) equally likely outcomes. In the complement, the first router is free, and each later one avoids only the channel of the router before it. The probability is \(1 - {channels} \times {free}^{later} / {channels}^{routers}\), which is {answer}.",
        mistakes=(
            Mistake(
                lambda apart: apart, "That is the probability of the complement. One step is left."
            ),
            Mistake(
                lambda routers, channels: 1 - Fraction(perm(channels, routers), channels**routers),
                "Routers that are not neighbours may share a channel.",
            ),
            Mistake(
                lambda later, channels: Fraction(later, channels),
                "You added the chances of all the pairs. An outcome with two clashes is then counted twice.",
            ),
            Mistake(
                lambda routers, free, channels: 1 - Fraction(free, channels) ** routers,
                "The first router has no channel to avoid.",
            ),
        ),
    ),
    Problem(
        name="guessing-a-quiz",
        numbers={"questions": range(3, 13), "options": range(3, 9)},
        figures={
            "wrong": lambda options: options - 1,
            "none": lambda questions, options, wrong: Fraction(wrong, options) ** questions,
        },
        question="A quiz has {questions} questions. Each has {options} options, of which one is right. You guess every answer at random, whatever you guessed before. What is the probability that you get at least one right?",
        truth=lambda none: 1 - none,
        hint="In how many ways can you get every question wrong?",
        solution=r"There are \({options}^{questions}\) equally likely ways to answer, and \({wrong}^{questions}\) have nothing right. By the complement rule, the probability is \(1 - {wrong}^{questions} / {options}^{questions}\), which is {answer}.",
        mistakes=(
            Mistake(
                lambda none: none, "That is the chance of getting none right. One step is left."
            ),
            Mistake(
                lambda questions, options: Fraction(questions, options),
                "Adding the chances counts a quiz with two right answers twice.",
            ),
            Mistake(
                lambda questions, options: 1 - Fraction(1, options**questions),
                "The complement of “at least one right” is “none right”, not “all right”.",
            ),
        ),
    ),
    Problem(
        name="top-face-exactly-once",
        numbers={"faces": (4, 6, 8, 10, 12, 20, 30), "rolls": range(3, 13)},
        where=lambda faces, rolls: rolls != faces,
        figures={
            "others": lambda faces: faces - 1,
            "left": lambda rolls: rolls - 1,
            "rest": lambda others, left: others**left,
            "outcomes": lambda faces, rolls: faces**rolls,
        },
        question="A fair die has faces numbered from 1 to {faces}. You roll it {rolls} times. What is the probability that the {faces} comes up exactly once?",
        truth=lambda rolls, rest, outcomes: Fraction(rolls * rest, outcomes),
        hint="Choose the roll that shows the {faces}, then the results of the other rolls.",
        solution=r"There are \({faces}^{rolls}\) equally likely outcomes. The roll that shows the {faces} can be chosen in {rolls} ways, and every other roll has {others} choices. The probability is \({rolls} \times {others}^{left} / {faces}^{rolls}\), which is {answer}.",
        mistakes=(
            Mistake(
                lambda rest, outcomes: Fraction(rest, outcomes),
                "That puts the {faces} on one given roll. It may come on any of the {rolls}.",
            ),
            Mistake(
                lambda rolls, faces: Fraction(rolls, faces),
                "The other rolls must not show the {faces}, so they have fewer choices.",
            ),
            Mistake(
                lambda others, rest, outcomes: 1 - Fraction(others * rest, outcomes),
                "That is the chance of at least once. Twice is too many here.",
            ),
        ),
    ),
    Problem(
        name="two-unequal-spinners",
        level=2,
        numbers={"small": range(5, 11), "large": range(11, 21), "total": range(5, 11)},
        where=lambda small, total: total <= small + 1,
        figures={
            "outcomes": lambda small, large: small * large,
            "ways": lambda total: total - 1,
            "behind": lambda small: comb(small + 1, 2),
        },
        question="A red spinner has equal sectors numbered from 1 to {small}, and a blue one has equal sectors numbered from 1 to {large}. Each is spun once, and neither affects the other.",
        parts=(
            Part(
                name="target",
                question="Find the probability that the two numbers add up to {total}.",
                truth=lambda ways, outcomes: Fraction(ways, outcomes),
                hint="Draw the pairs (red, blue) as a grid.",
                solution=r"The \({small} \times {large} = {outcomes}\) pairs (red, blue) are equally likely. Red may be anything from 1 to {ways}, and it settles blue. So {ways} pairs of the {outcomes} will do, and the probability is {answer}.",
                mistakes=(
                    Mistake(
                        lambda small, large: Fraction(1, small + large - 1),
                        "The sums are not equally likely. Count the pairs.",
                    ),
                    Mistake(
                        lambda total, outcomes: Fraction(total // 2, outcomes),
                        "Red 1 with blue 2 is not the same outcome as red 2 with blue 1.",
                    ),
                ),
            ),
            Part(
                name="ahead",
                question="Find the probability that the blue number is strictly greater than the red one.",
                points=2,
                truth=lambda behind, outcomes: 1 - Fraction(behind, outcomes),
                hint="For each red number, count the blue numbers that are not greater.",
                solution=r"If red shows \(r\), then \(r\) blue numbers are not greater. So the complement holds \(1 + 2 + \dots + {small} = {behind}\) pairs. The probability is \(1 - {behind}/{outcomes}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda behind, small, outcomes: 1 - Fraction(behind - small, outcomes),
                        "You included the ties. Blue must be strictly greater.",
                    ),
                    Mistake(
                        lambda behind, outcomes: Fraction(behind, outcomes),
                        "That is the probability of the complement. One step is left.",
                    ),
                ),
            ),
            Part(
                name="why",
                question="A student lists the possible sums and gives each the same probability. Explain the error.",
                kind=Written,
                hint="Compare the sum 2 with the sum 3.",
                solution="Only the pairs are equally likely. A sum is an event, and these events differ in size: one pair gives the sum 2, and two pairs give the sum 3.",
            ),
        ),
    ),
    Problem(
        name="shuffled-playlist",
        level=2,
        numbers={"songs": range(12, 25), "jazz": range(3, 7), "played": (3, 4, 5)},
        figures={
            "rest": lambda songs, jazz: songs - jazz,
            "factors": lambda songs, played: r" \times ".join(
                str(songs - taken) for taken in range(played)
            ),
            "orders": lambda songs, played: perm(songs, played),
            "middles": lambda songs, played: perm(songs - 2, played - 2),
            "ends": lambda jazz: perm(jazz, 2),
            "none": lambda rest, played: perm(rest, played),
        },
        question="A playlist has {songs} songs, of which {jazz} are jazz. A player picks {played} different songs at random, one after another.",
        parts=(
            Part(
                name="lists",
                question="How many sequences of songs can it play?",
                kind=Count,
                truth=lambda orders: orders,
                hint="Fill the places from left to right, and count the choices for each.",
                solution=r"Each song played leaves one choice fewer: \({factors} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda songs, played: songs**played,
                        "No song is played twice, so the choices shrink.",
                    ),
                    Mistake(
                        lambda songs, played: comb(songs, played),
                        "The same songs in another order make another sequence.",
                    ),
                ),
            ),
            Part(
                name="both",
                question="Find the probability that the first song and the last are both jazz.",
                points=2,
                truth=lambda ends, middles, orders: Fraction(ends * middles, orders),
                follows="ends * middles / lists",
                hint="You may fill the places in any order. Start with the first and the last.",
                solution=r"Fill the first and last places with two different jazz songs: {ends} ways. Fill the middle from all the songs left: {middles} ways. The probability is \({ends} \times {middles} / {orders}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda jazz, songs: Fraction(jazz, songs) ** 2,
                        "No song is played twice, so the choices shrink.",
                    ),
                    Mistake(
                        lambda ends, orders: Fraction(ends, orders),
                        "Your outcomes are whole sequences, so the middle places must be filled too.",
                    ),
                ),
            ),
            Part(
                name="some",
                question="Find the probability that it plays at least one jazz song.",
                points=2,
                truth=lambda none, orders: 1 - Fraction(none, orders),
                follows="1 - none / lists",
                hint="Count the sequences with no jazz.",
                solution=r"The {rest} other songs make {none} sequences with no jazz. By the complement rule, the probability is \(1 - {none}/{orders}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda none, orders: Fraction(none, orders),
                        "That is the probability of the complement. One step is left.",
                    ),
                    Mistake(
                        lambda rest, songs, played: 1 - Fraction(rest, songs) ** played,
                        "No song is played twice, so the choices shrink.",
                    ),
                    Mistake(
                        lambda jazz, songs, played: Fraction(jazz * played, songs),
                        "Adding the chances counts a sequence with two jazz songs twice.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="highest-stop-of-a-lift",
        level=2,
        numbers={"people": (3, 4, 5), "floors": range(8, 16), "stop": range(5, 14)},
        where=lambda floors, stop: floors / 2 < stop < floors,
        figures={
            "below": lambda stop: stop - 1,
            "lower": lambda below, floors, people: Fraction(below, floors) ** people,
        },
        question="A lift leaves the ground floor with {people} people. Each picks one of the floors from 1 to {floors} at random, whatever the others pick. The lift goes no higher than it must.",
        parts=(
            Part(
                name="within",
                question="Find the probability that it goes no higher than floor {stop}.",
                truth=lambda stop, floors, people: Fraction(stop, floors) ** people,
                hint="What does this event say about each person?",
                solution=r"Everyone must pick a floor from 1 to {stop}. The probability is \({stop}^{people} / {floors}^{people}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda stop, floors: Fraction(stop, floors),
                        "That is the chance for one person. It must hold for them all.",
                    ),
                    Mistake(lambda lower: lower, "Floor {stop} itself is allowed."),
                    Mistake(
                        lambda stop, floors, people: Fraction(
                            perm(stop, people), perm(floors, people)
                        ),
                        "Several people may pick the same floor.",
                    ),
                ),
            ),
            Part(
                name="opposite",
                question="What is the complement of that event?",
                kind=Choice,
                options=(
                    "Everyone picks a floor above {stop}.",
                    "Exactly one person picks a floor above {stop}.",
                    "At least one person picks a floor above {stop}.",
                    "At least one person picks a floor below {stop}.",
                ),
                correct="c",
                hint="Every outcome must be in the event or in its complement, and none in both.",
                solution="One person is enough to send the lift higher, and so are several. The answer is {answer}.",
                mistakes=(
                    Mistake(
                        "a",
                        "Suppose that just one person goes higher. That outcome would be in neither event.",
                    ),
                    Mistake(
                        "b",
                        "Suppose that two people go higher. That outcome would be in neither event.",
                    ),
                    Mistake(
                        "d",
                        "Suppose that everyone picks floor 1. That outcome would be in both events.",
                    ),
                ),
            ),
            Part(
                name="exactly",
                question="Find the probability that its highest stop is exactly floor {stop}.",
                points=2,
                truth=lambda within, lower: within - lower,
                follows="within - lower",
                hint="Among the outcomes of the first part, which ones never reach floor {stop}?",
                solution=r"From the outcomes that go no higher than {stop}, remove those that go no higher than {below}. The probability is \(({stop}^{people} - {below}^{people}) / {floors}^{people}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda floors: Fraction(1, floors),
                        "The floors are not equally likely to be the highest stop.",
                    ),
                    Mistake(
                        lambda people, within, stop: people * within / stop,
                        "You chose someone for floor {stop} and let the others join them. That builds some outcomes more than once.",
                    ),
                    Mistake(
                        lambda people, lower, below: people * lower / below,
                        "Several people may pick the same floor.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="spot-checks-of-tills",
        level=2,
        numbers={
            "tills": range(6, 21),
            "days": range(3, 8),
            "aim": [Fraction(n, 100) for n in (80, 90, 95, 99)],
        },
        where=lambda tills, days: days < tills,
        figures={
            "others": lambda tills: tills - 1,
            "missed": lambda others, tills, days: Fraction(others, tills) ** days,
            "risk": lambda aim: 1 - aim,
            "bound": lambda risk, others, tills: log(risk) / log(others / tills),
        },
        question="A shop has {tills} tills, and one of them is faulty. Each day the manager picks one of the {tills} at random and checks it. She takes no notice of her earlier picks, so a till may be checked again.",
        parts=(
            Part(
                name="found",
                question="Find the probability that the faulty till is checked within {days} days.",
                truth=lambda missed: 1 - missed,
                hint="Count the outcomes in which it is never checked.",
                solution=r"Of the \({tills}^{days}\) equally likely outcomes, \({others}^{days}\) miss it every day. The probability is \(1 - ({others}/{tills})^{days}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda days, tills: Fraction(days, tills),
                        "That would hold if no till were checked twice.",
                    ),
                    Mistake(
                        lambda missed: missed,
                        "That is the probability of the complement. One step is left.",
                    ),
                ),
            ),
            Part(
                name="wait",
                question="What is the least number of days that makes this probability at least {aim:%}?",
                kind=Count,
                points=2,
                truth=lambda bound: ceil(bound),
                hint=r"Write the probability for \(d\) days. Then take logarithms, or try values of \(d\).",
                solution=r"We need \(({others}/{tills})^d \le {risk:.}\). Take logarithms, and reverse the inequality when dividing by a negative number: \(d \ge \ln({risk:.}) / \ln({others}/{tills}) \approx {bound:.3f}\). The least whole number is {answer}.",
                mistakes=(
                    Mistake(lambda bound: ceil(bound) - 1, "That falls just short. Round up."),
                    Mistake(
                        lambda aim, tills: ceil(aim * tills),
                        "That would hold if no till were checked twice.",
                    ),
                ),
            ),
            Part(
                name="why",
                question="Why are {tills} days not enough to be certain? How could the manager do better?",
                kind=Written,
                hint="Can you describe an outcome that misses the faulty till?",
                solution="A sound till can be picked again and again, so some outcomes miss the faulty one, however many days pass. If the manager never checks a till twice, {tills} days are certain to be enough.",
            ),
        ),
    ),
    Problem(
        name="one-event-inside-another",
        level=3,
        question=r"A finite sample space \(\Omega\) has equally likely outcomes. Every outcome of the event \(A\) is also in the event \(B\). Let \(D\) be the event that \(B\) happens and \(A\) does not.",
        parts=(
            Part(
                name="proof",
                question=r"Prove that \(P(D) = P(B) - P(A)\), and deduce that \(P(A) \le P(B)\).",
                kind=Steps,
                points=3,
                lines={
                    "a": r"Every outcome of \(B\) is in exactly one of \(A\) and \(D\).",
                    "g": r"Neither \(A\) nor \(D\) holds an outcome from outside \(B\).",
                    "b": r"Counting the outcomes gives \(|B| = |A| + |D|\).",
                    "c": r"Dividing by \(|\Omega|\) and rearranging gives \(P(D) = P(B) - P(A)\).",
                    "d": r"That difference is a probability, so it is not negative, and \(P(A) \le P(B)\).",
                    "e": r"\(D\) is the complement of \(A\), so \(P(D) = 1 - P(A)\).",
                    "f": r"The outcomes are equally likely, so \(P(A) = P(D)\).",
                },
                needs={"a": "", "g": "", "b": "ag", "c": "b", "d": "c"},
                hint=r"Draw \(A\) inside \(B\). Go from outcomes to counts, and from counts to probabilities.",
                solution=r"Split \(B\) into \(A\) and \(D\), count, divide by \(|\Omega|\), and use \(P(D) \ge 0\). The order is {answer}.",
                mistakes=(
                    Mistake("e", r"The complement of \(A\) also holds the outcomes outside \(B\)."),
                    Mistake(
                        "f",
                        "Equally likely outcomes do not make events equally likely. Events differ in size.",
                    ),
                ),
            ),
            Part(
                name="first",
                question=r"A fair six-sided die is rolled \(n\) times, with \(n \ge 2\). Apply this result, with \(A\) the event “no six at all”, to find the probability that the first six comes on the last roll. Give a formula in \(n\).",
                kind=Formula,
                points=2,
                truth="(5/6)^(n - 1) - (5/6)^n",
                variables={"n": range(2, 20)},
                hint=r"Let \(B\) be “no six before the last roll”, and \(A\) “no six at all”.",
                solution=r"Let \(B\) be “no six before the last roll”, and \(A\) “no six at all”. Then \(A\) lies inside \(B\), and we want \(D\). Counting gives \(|B| = 5^{n-1} \times 6\) and \(|A| = 5^n\) out of \(6^n\), so \(P(D) = {answer}\).",
                mistakes=(
                    Mistake("1/6", "The earlier rolls must not be sixes."),
                    Mistake("(5/6)^n / 6", r"Only \(n - 1\) rolls come before the last."),
                    Mistake("1 - (5/6)^n", "That is the chance of a six on any roll."),
                ),
            ),
        ),
    ),
    Problem(
        name="first-repeated-avatar",
        level=3,
        numbers={"images": range(10, 41), "turn": range(4, 8)},
        figures={
            "earlier": lambda turn: turn - 1,
            "apart": lambda images, earlier: perm(images, earlier),
        },
        question="A forum gives each new member one of {images} avatars at random, whatever the earlier members got.",
        parts=(
            Part(
                name="clear",
                question="Find the probability that the first {earlier} members all get different avatars.",
                truth=lambda apart, images, earlier: Fraction(apart, images**earlier),
                hint="Each member must avoid the avatars already given.",
                solution=r"With one choice fewer for each member, {apart} outcomes have no repeat. The probability is \({apart} / {images}^{earlier}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda images, earlier: Fraction(images - 1, images) ** (earlier - 1),
                        "Each member must avoid all the earlier avatars, not just one.",
                    ),
                    Mistake(
                        lambda apart, images, earlier: 1 - Fraction(apart, images**earlier),
                        "That is the probability of the complement. One step is left.",
                    ),
                ),
            ),
            Part(
                name="clash",
                question="Find the probability that member number {turn} is the first to get an avatar that is already in use.",
                points=2,
                truth=lambda clear, earlier, images: clear * earlier / images,
                follows="clear * earlier / images",
                hint="The earlier avatars all differ. How many choices then make a repeat?",
                solution=r"Each of the {apart} ways to start can be followed by any of the {earlier} avatars in use. The probability is \({apart} \times {earlier} / {images}^{turn}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda earlier, images: Fraction(earlier, images),
                        "The earlier members must also have different avatars.",
                    ),
                    Mistake(
                        lambda clear, images: clear / images,
                        "The repeat may be of any avatar in use.",
                    ),
                    Mistake(
                        lambda images, turn: 1 - Fraction(perm(images, turn), images**turn),
                        "That allows the first repeat to come earlier.",
                    ),
                ),
            ),
            Part(
                name="general",
                question=r"Now there are \(n\) avatars, with \(n \ge 4\). Find the probability that the first repeat comes with the fourth member, as a formula in \(n\).",
                kind=Formula,
                points=2,
                truth="3 (n - 1) (n - 2) / n^3",
                variables={"n": range(4, 40)},
                hint="The earlier avatars all differ. How many choices then make a repeat?",
                solution=r"Of the \(n^4\) outcomes, \(n(n-1)(n-2) \times 3\) have three different avatars and then one of those three. The probability is \({answer}\).",
                mistakes=(
                    Mistake("3/n", "The earlier members must also have different avatars."),
                    Mistake("(n - 1) (n - 2) / n^3", "The repeat may be of any avatar in use."),
                    Mistake(
                        "1 - (n - 1) (n - 2) (n - 3) / n^3",
                        "That allows the first repeat to come earlier.",
                    ),
                ),
            ),
        ),
    ),
)
