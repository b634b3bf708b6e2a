"""Drawing without replacement, with fresh numbers."""

from fractions import Fraction
from math import perm

from handlab.course import Formula, Mistake, Part, Problem, Steps, Written

_PUT_BACK = "That is the chance with replacement. Here what is drawn stays out."


def _path(*steps: tuple[int, int]) -> str:
    """A product of fractions in TeX, left unreduced so that the counts show."""
    return r" \times ".join(rf"\frac{{{top}}}{{{bottom}}}" for top, bottom in steps)


def _run(kind: int, total: int, draws: int) -> list[tuple[int, int]]:
    """The steps of the path on which every draw is of one kind."""
    return [(kind - gone, total - gone) for gone in range(draws)]


def _all_of(kind: int, total: int, draws: int) -> Fraction:
    return Fraction(perm(kind, draws), perm(total, draws))


PROBLEMS = (
    Problem(
        name="matching-socks-in-the-dark",
        numbers={"black": range(3, 9), "grey": range(6, 21)},
        where=lambda black, grey: grey >= black + 2,
        figures={
            "socks": lambda black, grey: black + grey,
            "blacks": lambda black, socks: _path(*_run(black, socks, 2)),
            "mixed": lambda black, grey, socks: _path(
                (black, socks), (grey, socks - 1), (black - 1, socks - 2)
            ),
            "at_once": lambda black, socks: _all_of(black, socks, 2),
            "later": lambda at_once, grey, socks: at_once * Fraction(grey, socks - 2),
        },
        question="A drawer holds {black} black socks and {grey} grey ones. You take socks at random, one at a time, and stop as soon as you hold two of one colour. What is the probability that this pair is black?",
        truth=lambda at_once, later: at_once + 2 * later,
        hint="Draw the tree. You never need more than three socks. Which paths end in a black pair?",
        solution=r"One path is black, black. The other two are black, grey, black and grey, black, black, which have the same factors above and below. Multiply along each path, and add: \({blacks} + 2 \times {mixed} = {answer}\).",
        mistakes=(
            Mistake(
                lambda black, grey, socks: Fraction(black**2 * (socks + 2 * grey), socks**3),
                _PUT_BACK,
            ),
            Mistake(lambda at_once: at_once, "The third sock can complete the pair too."),
            Mistake(
                lambda at_once, later: at_once + later,
                "You missed a path. The grey sock may come first or second.",
            ),
        ),
    ),
    Problem(
        name="cracked-tile-among-three",
        numbers={"tiles": range(10, 31), "cracked": range(3, 13)},
        where=lambda tiles, cracked: tiles < 5 * cracked and 2 * cracked < tiles,
        figures={
            "sound": lambda tiles, cracked: tiles - cracked,
            "sound_path": lambda tiles, sound: _path(*_run(sound, tiles, 3)),
            "cracked_path": lambda tiles, cracked: _path(*_run(cracked, tiles, 3)),
            "none": lambda tiles, sound: _all_of(sound, tiles, 3),
            "every": lambda tiles, cracked: _all_of(cracked, tiles, 3),
        },
        question="A box of {tiles} tiles holds {cracked} that are cracked, and the rest are sound. You take out three at random. What is the probability that you get at least one of each kind?",
        truth=lambda none, every: 1 - none - every,
        hint="Which paths make up the complement?",
        solution=r"The complement is made of two paths: all sound, and all cracked. So the probability is \(1 - {sound_path} - {cracked_path} = {answer}\).",
        mistakes=(
            Mistake(
                lambda tiles, sound, cracked: 1 - Fraction(sound**3 + cracked**3, tiles**3),
                "That puts each tile back in the box.",
            ),
            Mistake(
                lambda none: 1 - none, "That includes the draws in which all three are cracked."
            ),
            Mistake(
                lambda none, every: none + every,
                "That is the chance that all three are alike. One step is left.",
            ),
        ),
    ),
    Problem(
        name="three-tracks-on-shuffle",
        numbers={"jazz": range(3, 13), "folk": range(3, 13)},
        figures={
            "tracks": lambda jazz, folk: jazz + folk,
            "path": lambda jazz, folk, tracks: _path(
                (jazz, tracks), (folk, tracks - 1), (jazz - 1, tracks - 2)
            ),
            "ways": lambda jazz, folk: jazz * folk * (jazz - 1),
        },
        question="A playlist of {jazz} jazz tracks and {folk} folk tracks is played in a random order, with no repeats. What is the probability that it starts with jazz, then folk, then jazz?",
        truth=lambda ways, tracks: Fraction(ways, perm(tracks, 3)),
        hint="Before each track, count how many are left, and how many of those are of the kind that you need.",
        solution=r"This is one path. By the third track, two have gone, and one of those was jazz: \({path} = {answer}\).",
        mistakes=(
            Mistake(lambda jazz, folk, tracks: Fraction(jazz**2 * folk, tracks**3), _PUT_BACK),
            Mistake(
                lambda jazz, folk, tracks: Fraction(jazz**2 * folk, perm(tracks, 3)),
                "One jazz track has gone before the third is chosen.",
            ),
            Mistake(
                lambda ways, tracks: Fraction(3 * ways, perm(tracks, 3)),
                "That allows the folk track in any of three places. The order is given.",
            ),
        ),
    ),
    Problem(
        name="ace-after-seen-and-hidden",
        in_core=False,
        numbers={
            "decks": (2, 3, 4),
            "seen": range(20, 41, 5),
            "gone": range(2, 7),
            "hidden": range(10, 31, 5),
        },
        figures={
            "aces": lambda decks, gone: 4 * decks - gone,
            "unseen": lambda decks, seen: 52 * decks - seen,
        },
        question="From a shoe of {decks} decks, {seen} cards are dealt face up, and {gone} of them are aces. Then {hidden} more are put aside, and nobody looks at them. What is the probability that the next card is an ace?",
        truth=lambda aces, unseen: Fraction(aces, unseen),
        hint="Sort the cards into those that you have seen and those that you have not. A deck has 52 cards, with 4 aces.",
        solution=r"You have not seen \(52 \times {decks} - {seen} = {unseen}\) cards, and \(4 \times {decks} - {gone} = {aces}\) of them are aces. By symmetry each is equally likely to come next, wherever it lies. The probability is {answer}.",
        mistakes=(
            Mistake(
                lambda aces, unseen, hidden: Fraction(aces, unseen - hidden),
                "That assumes that no hidden card is an ace. You do not know that.",
            ),
            Mistake(
                lambda: Fraction(1, 13),
                "That is the chance from a full shoe. You have seen {seen} cards go.",
            ),
            Mistake(
                lambda decks, unseen: Fraction(4 * decks, unseen),
                "You shrank the shoe, but some of its aces have gone.",
            ),
            Mistake(
                lambda aces, decks: Fraction(aces, 52 * decks),
                "You took the aces off the count of aces, but the whole deck has shrunk too.",
            ),
        ),
    ),
    Problem(
        name="placement-after-news",
        level=2,
        in_core=False,
        numbers={"lab": range(2, 9), "ward": range(2, 7), "away": range(5, 16)},
        figures={
            "near": lambda lab, ward: lab + ward,
            "slips": lambda near, away: near + away,
            "left": lambda slips: slips - 1,
            "fewer": lambda lab: lab - 1,
        },
        question="Students draw their work placements from a hat of {slips} slips: {lab} for the town's laboratory, {ward} for its hospital and {away} for other towns. The first student draws, and keeps the slip. You draw next.",
        parts=(
            Part(
                name="before",
                question="You know nothing about the first slip. What is the probability that you get the laboratory?",
                truth=lambda lab, slips: Fraction(lab, slips),
                hint="Is any slip more likely than another to be the second one drawn?",
                solution=r"By symmetry, the second slip is equally likely to be any of the {slips}. The probability is {answer}.",
                mistakes=(
                    Mistake(
                        lambda lab, left: Fraction(lab, left),
                        "That assumes that the first slip is not for the laboratory.",
                    ),
                    Mistake(
                        lambda fewer, left: Fraction(fewer, left),
                        "That assumes that the first slip is for the laboratory.",
                    ),
                ),
            ),
            Part(
                name="after",
                question="You ask only whether the first slip is for one of the town's two places, the laboratory and the hospital. It is. What is the probability now?",
                points=2,
                truth=lambda lab, ward, near, left, fewer: Fraction(
                    lab * fewer + ward * lab, near * left
                ),
                hint="Let the news set the first fork of the tree: which slips can the first student hold?",
                solution=r"The first slip is one of the {near} in town. It is for the laboratory or for the hospital, so there are two paths: \(\frac{lab}{near} \times \frac{fewer}{left} + \frac{ward}{near} \times \frac{lab}{left} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda lab, slips: Fraction(lab, slips),
                        "That was the chance before you asked. You saw nothing, but you did learn something.",
                    ),
                    Mistake(
                        lambda lab, left: Fraction(lab, left),
                        "That assumes that the first slip is for the hospital.",
                    ),
                    Mistake(
                        lambda fewer, left: Fraction(fewer, left),
                        "That assumes that the first slip is for the laboratory.",
                    ),
                ),
            ),
            Part(
                name="why",
                kind=Written,
                question="Explain, without a calculation, why the news moves the probability in the direction that it does.",
                hint="What does the news do to the chance that a laboratory slip has gone?",
                solution="The news rules out the other towns, so it is now likelier that the first student took a laboratory slip. That is the case in which fewer are left for you, so your chance falls.",
            ),
        ),
    ),
    Problem(
        name="hunting-two-dead-bulbs",
        level=2,
        numbers={"bulbs": range(8, 31), "tests": range(4, 7)},
        where=lambda bulbs, tests: bulbs >= 2 * tests,
        figures={
            "good": lambda bulbs: bulbs - 2,
            "third_path": lambda good, bulbs: _path(*_run(good, bulbs, 2), (2, bulbs - 2)),
            "long_path": lambda good, bulbs, tests: _path(
                *_run(good, bulbs, tests - 2), (2, bulbs - tests + 2), (1, bulbs - tests + 1)
            ),
        },
        question="Exactly two of the {bulbs} bulbs in a box are dead. You test the bulbs one at a time in a random order, and test none twice.",
        parts=(
            Part(
                name="third",
                question="Find the probability that the first dead bulb turns up at the third test.",
                truth=lambda good, bulbs: _all_of(good, bulbs, 2) * Fraction(2, bulbs - 2),
                hint="What must the first two tests show?",
                solution=r"The path is good, good, dead: \({third_path} = {answer}\).",
                mistakes=(
                    Mistake(lambda good, bulbs: Fraction(2 * good**2, bulbs**3), _PUT_BACK),
                    Mistake(
                        lambda bulbs: Fraction(2, bulbs),
                        "That is the chance that the third bulb is dead. It must also be the first dead one.",
                    ),
                    Mistake(
                        lambda good: Fraction(2, good),
                        "That is the last step alone. The first two bulbs must be good as well.",
                    ),
                ),
            ),
            Part(
                name="second",
                question="Find the probability that the second dead bulb turns up at test number {tests}.",
                points=2,
                truth=lambda bulbs, tests: Fraction(2 * (tests - 1), bulbs * (bulbs - 1)),
                hint="There is one path for each place of the first dead bulb. Compare their products.",
                solution=r"The first dead bulb can come at any of the \({tests} - 1\) earlier tests. These paths have the same factors above and below, in different orders. So the probability is \(({tests} - 1) \times {long_path} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda good, bulbs, tests: Fraction(
                            4 * (tests - 1) * good ** (tests - 2), bulbs**tests
                        ),
                        _PUT_BACK,
                    ),
                    Mistake(
                        lambda bulbs: Fraction(2, bulbs * (bulbs - 1)),
                        "That is one path. The first dead bulb can come at any earlier test.",
                    ),
                    Mistake(
                        lambda bulbs, tests: Fraction(perm(tests, 2), perm(bulbs, 2)),
                        "That allows the second dead bulb to turn up earlier too.",
                    ),
                ),
            ),
            Part(
                name="general",
                kind=Formula,
                points=2,
                question=r"Find a formula for the probability that the first dead bulb turns up at test \(k\), for \(1 \le k < {bulbs}\).",
                truth="2*(bulbs - k)/(bulbs*(bulbs - 1))",
                variables=lambda bulbs: {"k": range(1, bulbs)},
                hint="Write out the path, and cancel each top against the bottom two steps later.",
                solution=r"In the path of \(k - 1\) good bulbs most factors cancel, leaving \(\frac{({bulbs} - k + 1)({bulbs} - k)}{{bulbs} \times ({bulbs} - 1)}\). The next bulb is dead with chance \(\frac{2}{{bulbs} - k + 1}\). The product is \({answer}\).",
                mistakes=(
                    Mistake("(1 - 2/bulbs)^(k - 1)*2/bulbs", _PUT_BACK),
                    Mistake(
                        "2/(bulbs - k + 1)",
                        "That is the last step alone. All the earlier bulbs must be good as well.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="taking-turns-for-a-heart",
        level=2,
        numbers={"hearts": range(2, 8), "spades": range(6, 21)},
        where=lambda hearts, spades: spades > hearts + 1,
        figures={
            "cards": lambda hearts, spades: hearts + spades,
            "at_third": lambda hearts, spades, cards: (
                _all_of(spades, cards, 2) * Fraction(hearts, cards - 2)
            ),
            "third_path": lambda hearts, spades, cards: _path(
                *_run(spades, cards, 2), (hearts, cards - 2)
            ),
            "tie_path": lambda spades, cards: _path(*_run(spades, cards, 4)),
            "miss": lambda spades, cards: Fraction(spades, cards),
        },
        question="A shuffled pile holds {hearts} hearts and {spades} spades. You and a friend take turns to draw a card and keep it, and you start. The first to draw a heart wins. If the first four cards are all spades, the game stops there and is a tie.",
        parts=(
            Part(
                name="you",
                question="Find the probability that you win.",
                points=2,
                truth=lambda miss, at_third: 1 - miss + at_third,
                hint="You can win with the first card or with the third. What must come before the third?",
                solution=r"You win on the path heart, or on the path spade, spade, heart: \(\frac{hearts}{cards} + {third_path} = {answer}\).",
                mistakes=(
                    Mistake(lambda miss: (1 - miss) * (1 + miss**2), _PUT_BACK),
                    Mistake(lambda miss: 1 - miss, "You can also win with your second card."),
                    Mistake(
                        lambda spades, cards: 1 - _all_of(spades, cards, 2),
                        "That is the chance of a heart in two cards. Your friend draws in between, and may win first.",
                    ),
                ),
            ),
            Part(
                name="tie",
                question="Find the probability of a tie.",
                truth=lambda spades, cards: _all_of(spades, cards, 4),
                hint="How many cards are drawn in a tie, and what are they?",
                solution=r"A tie is the path of four spades: \({tie_path} = {answer}\).",
                mistakes=(
                    Mistake(lambda miss: miss**4, _PUT_BACK),
                    Mistake(
                        lambda spades, cards: _all_of(spades, cards, 2),
                        "Each of you draws two spades, so four cards go.",
                    ),
                ),
            ),
            Part(
                name="friend",
                question="Find the probability that your friend wins.",
                truth=lambda you, tie: 1 - you - tie,
                follows="1 - you - tie",
                hint="The game ends in exactly one of three ways.",
                solution=r"The three endings do not overlap and leave nothing out. So the probability is \(1 - P(\text{you win}) - P(\text{tie}) = {answer}\).",
                mistakes=(
                    Mistake(lambda you: 1 - you, "That includes the ties."),
                    Mistake(
                        lambda you: you,
                        "The game is not even. Your friend draws only if you have missed.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="far-down-the-pile",
        level=2,
        in_core=False,
        numbers={"cards": range(14, 33), "red": range(4, 12), "place": range(5, 11)},
        where=lambda cards, red: 2 * red < cards,
        figures={
            "black": lambda cards, red: cards - red,
            "path": lambda red, black, cards: _path((red, cards), (black, cards - 1)),
        },
        question="A shuffled pile of {cards} cards lies face down. It holds {red} red cards and {black} black ones. The cards are numbered from the top.",
        parts=(
            Part(
                name="pair",
                question="Find the probability that card {place} is red and the bottom card is black.",
                truth=lambda red, black, cards: Fraction(red * black, perm(cards, 2)),
                hint="Any two positions behave like the first two.",
                solution=r"By symmetry this is the chance that the first card is red and the second black: \({path} = {answer}\).",
                mistakes=(
                    Mistake(lambda red, black, cards: Fraction(red * black, cards**2), _PUT_BACK),
                    Mistake(
                        lambda red, black, cards: Fraction(2 * red * black, perm(cards, 2)),
                        "That allows the two colours either way round.",
                    ),
                ),
            ),
            Part(
                name="differ",
                question="Find the probability that the top card and the bottom card differ in colour.",
                truth=lambda pair: 2 * pair,
                follows="2 * pair",
                hint="There are two paths. Compare each with the part before.",
                solution=r"Red on top and black on top are two paths. By symmetry each has the probability just found, so the answer is \(2 \times {path} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda pair: pair, "You follow one path only. Either colour may be on top."
                    ),
                    Mistake(
                        lambda red, black, cards: Fraction(2 * red * black, cards**2), _PUT_BACK
                    ),
                ),
            ),
            Part(
                name="shown",
                points=2,
                question="The two bottom cards are turned over, and both are red. Find the probability that card {place} is red.",
                truth=lambda red, cards: Fraction(red - 2, cards - 2),
                hint="Sort the cards into those that you have seen and those that you have not.",
                solution=r"Card {place} is equally likely to be any of the cards that you have not seen. So the probability is \(\frac{{red} - 2}{{cards} - 2}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda red, cards: Fraction(red, cards),
                        "The two cards that you have seen count, even though they would be dealt later.",
                    ),
                    Mistake(
                        lambda red, cards, place: Fraction(red - 2, cards - 1 - place),
                        "That assumes that all the cards above it are black. You do not know that.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="urn-that-grows",
        level=3,
        numbers={"red": range(2, 9), "blue": range(2, 9), "extra": range(2, 6)},
        where=lambda red, blue: red != blue,
        figures={
            "balls": lambda red, blue: red + blue,
            "path": lambda red, blue, balls, extra: _path(
                (red, balls), (red + extra, balls + extra), (blue, balls + 2 * extra)
            ),
            "bottom": lambda balls, extra: balls * (balls + extra) * (balls + 2 * extra),
        },
        question="An urn holds {red} red balls and {blue} blue ones. After each random draw, the ball is put back together with {extra} more of its colour.",
        parts=(
            Part(
                name="ordered",
                question="Find the probability that the first three draws are red, red and blue, in that order.",
                truth=lambda red, blue, extra, bottom: Fraction(red * (red + extra) * blue, bottom),
                hint="Write down what the urn holds before each draw.",
                solution=r"The urn gains {extra} balls after each draw. Multiply along the path: \({path} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda red, blue, balls: Fraction(red**2 * blue, balls**3),
                        "The urn does not stay as it was: it gains balls after each draw.",
                    ),
                    Mistake(
                        lambda red, blue, balls: Fraction(perm(red, 2) * blue, perm(balls, 3)),
                        "That is drawing without replacement. Here the urn grows.",
                    ),
                ),
            ),
            Part(
                name="two",
                question="Find the probability that exactly two of the first three draws are red.",
                points=2,
                truth=lambda ordered: 3 * ordered,
                follows="3 * ordered",
                hint="Write out the product for each of the paths, and compare their tops and their bottoms.",
                solution=r"The blue ball may come first, second or third. The three paths have the same bottoms, and the same tops in another order. So the probability is \(3 \times {path} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda ordered: ordered,
                        "You follow one path only. The blue ball may come in any of three places.",
                    ),
                    Mistake(
                        lambda red, blue, balls: Fraction(3 * red**2 * blue, balls**3),
                        "The urn does not stay as it was: it gains balls after each draw.",
                    ),
                ),
            ),
            Part(
                name="general",
                kind=Formula,
                points=2,
                question=r"Another urn starts with \(r\) red balls and one blue ball. After each draw, the ball is put back with just one more of its colour. Find a formula for the probability that the first \(n\) draws are all red.",
                truth="r/(r + n)",
                variables={"r": range(1, 12), "n": range(1, 12)},
                hint="Write out the first three factors, and look for what cancels.",
                solution=r"The path has probability \(\frac{r}{r+1} \times \frac{r+1}{r+2} \times \cdots \times \frac{r+n-1}{r+n}\). Each bottom cancels the next top, leaving \({answer}\).",
                mistakes=(
                    Mistake(
                        "(r/(r + 1))^n",
                        "The urn does not stay as it was: it gains balls after each draw.",
                    ),
                    Mistake(
                        "(r + n - 1)/(r + n)",
                        "That is the last step alone. All the earlier draws must be red as well.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="drawing-lots-is-fair",
        level=3,
        in_core=False,
        question=r"A hat holds \(n\) numbered lots, of which \(m\) are marked, with \(1 \le m < n\). Then \(n\) people each draw one at random in turn, and keep it.",
        parts=(
            Part(
                name="proof",
                kind=Steps,
                points=3,
                question=r"Prove by counting that person \(k\) draws a marked lot with probability \(m/n\), whatever \(k\) is. Put the lines in order, and leave out any that are false.",
                lines={
                    "a": r"The lots can be drawn in \(n!\) orders, all equally likely.",
                    "b": r"Once the lot in place \(k\) is chosen, the others can be arranged in \((n-1)!\) ways.",
                    "c": r"With \(m\) choices for that lot, \(m\,(n-1)!\) orders have a marked lot in place \(k\).",
                    "d": r"Dividing the favourable orders by all the orders gives the probability \(m\,(n-1)!/n!\).",
                    "e": r"Since \(n! = n\,(n-1)!\), this probability equals \(m/n\).",
                    "f": r"The draws are independent, so draw \(k\) has the same chances as the first.",
                    "g": r"When person \(k\) draws, the hat holds \(m\) marked lots among \(n - k + 1\).",
                },
                needs={"a": "", "b": "", "c": "b", "d": "ac", "e": "d"},
                hint="Count all the orders of the lots, and those that give this person a marked one.",
                solution=r"One sound order is {answer}. Neither count depends on \(k\), so no place in the queue is better than another.",
                mistakes=(
                    Mistake(
                        "f",
                        "Draws without replacement are dependent: each lot that goes changes what is left.",
                    ),
                    Mistake("g", "Some of the marked lots may have gone already."),
                ),
            ),
            Part(
                name="last",
                kind=Formula,
                points=2,
                question=r"Find a formula for the probability that person \(k\) draws the last marked lot, for \(m \le k \le n\). You may use `C(a, b)`.",
                truth="C(k - 1, m - 1)/C(n, m)",
                variables={"n": range(3, 16), "m": range(1, 7), "k": range(1, 16)},
                domain=lambda n, m, k: m <= k <= n and m < n,
                hint="Every set of places for the marked lots is equally likely. In which sets is this person's place the last?",
                solution=r"By symmetry, the \(\binom{n}{m}\) sets of places for the marked lots are equally likely. We need place \(k\), and \(m - 1\) of the \(k - 1\) places before it. The probability is \({answer}\).",
                mistakes=(
                    Mistake(
                        "C(k, m)/C(n, m)",
                        r"That is the chance that all the marked lots have gone after \(k\) draws. The last of them must come at draw \(k\).",
                    ),
                    Mistake(
                        "m/n",
                        "That is the chance that this lot is marked. It must also be the last marked one.",
                    ),
                ),
            ),
        ),
    ),
)
