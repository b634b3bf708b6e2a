"""Counting without listing, with fresh numbers."""

from fractions import Fraction
from math import comb, factorial, perm

from handlab.course import Choice, Count, Formula, Mistake, Part, Problem, Steps, Written

PROBLEMS = (
    Problem(
        name="committee-with-a-chair",
        kind=Count,
        numbers={"members": range(8, 25), "size": range(3, 7)},
        figures={"committees": lambda members, size: comb(members, size)},
        question="A society of {members} members elects a committee of {size}, one of whom is its chair. The others have no titles. How many results are possible?",
        truth=lambda committees, size: committees * size,
        hint="Choose the committee first, and then its chair.",
        solution=r"Choose the committee, and then which of its members is the chair. By the multiplication principle there are \(\binom{members}{size} \times {size} = {committees} \times {size} = {answer}\) results.",
        mistakes=(
            Mistake(
                lambda committees: committees,
                "That counts the committees. Each still needs a chair.",
            ),
            Mistake(
                lambda members, size: perm(members, size),
                "That gives everyone on the committee a different title. Only the chair has one.",
            ),
            Mistake(
                lambda members, committees: members * committees,
                "The chair must be one of the {size} on the committee.",
            ),
            Mistake(
                lambda members, size: members * comb(members, size - 1),
                "Once the chair is chosen, one member fewer is left to choose from.",
            ),
        ),
    ),
    Problem(
        name="codes-with-a-digit",
        kind=Count,
        numbers={"length": (4, 5, 6, 7), "letters": range(12, 27)},
        figures={
            "rest": lambda length: length - 2,
            "fillings": lambda letters, rest: letters**rest,
        },
        question="A code is {length} characters in order. Each is a digit from 0 to 9 or one of {letters} letters, and characters may repeat. How many codes hold exactly two digits, equal or not?",
        truth=lambda length, fillings: comb(length, 2) * 100 * fillings,
        hint="Choose the places of the digits first, and then fill every place.",
        solution=r"Choose the set of two places for the digits, then a digit for each, then a letter for each other place: \(\binom{length}{2} \times 10^2 \times {letters}^{rest} = {answer}\).",
        mistakes=(
            Mistake(
                lambda fillings: 100 * fillings,
                "That keeps the digits in two fixed places. They may be anywhere.",
            ),
            Mistake(
                lambda length, fillings: perm(length, 2) * 100 * fillings,
                "You chose the two places in order, which builds each code twice.",
            ),
            Mistake(
                lambda length, letters, rest: comb(length, 2) * 90 * perm(letters, rest),
                "Characters may repeat, so the options do not go down.",
            ),
        ),
    ),
    Problem(
        name="full-houses-in-another-deck",
        kind=Count,
        numbers={"ranks": range(5, 17), "suits": range(4, 9)},
        figures={
            "others": lambda ranks: ranks - 1,
            "threes": lambda suits: comb(suits, 3),
            "pairs": lambda suits: comb(suits, 2),
        },
        question="A deck has {ranks} ranks and {suits} suits, with one card of each rank in each suit. How many seven-card hands are a full house with a second pair: three cards of one rank, two of another and two of a third?",
        truth=lambda ranks, others, threes, pairs: ranks * comb(others, 2) * threes * pairs**2,
        hint="Choose the ranks, and then the suits of each. Which ranks can be swapped without changing the hand?",
        solution=r"Choose the rank of the three, then the set of two ranks for the pairs, then the suits of each rank: \({ranks} \times \binom{others}{2} \times \binom{suits}{3} \times \binom{suits}{2}^2 = {answer}\).",
        mistakes=(
            Mistake(
                lambda ranks, threes, pairs: comb(ranks, 3) * threes * pairs**2,
                "You chose three ranks, but not which of them comes three times.",
            ),
            Mistake(
                lambda ranks, threes, pairs: perm(ranks, 3) * threes * pairs**2,
                "Swapping the two pairs gives the same hand, so you built each hand twice.",
            ),
            Mistake(
                lambda ranks, others, suits: (
                    ranks * comb(others, 2) * perm(suits, 3) * perm(suits, 2) ** 2
                ),
                "You put the suits in order. A hand is the same however you hold it.",
            ),
        ),
    ),
    Problem(
        name="row-of-signal-flags",
        kind=Count,
        numbers={"red": range(3, 8), "white": range(2, 7), "blue": range(2, 6)},
        figures={
            "flags": lambda red, white, blue: red + white + blue,
            "left": lambda white, blue: white + blue,
            "first": lambda flags, red: comb(flags, red),
            "second": lambda left, white: comb(left, white),
        },
        question="A ship flies {red} red flags, {white} white and {blue} blue, one above another. Flags of one colour look alike. How many different signals use all {flags}?",
        truth=lambda first, second: first * second,
        hint="Choose the places of the red flags, and then those of the white ones.",
        solution=r"Choose places for the red flags, then for the white ones among the {left} places left. The blue fill the rest: \(\binom{flags}{red} \binom{left}{white} = {first} \times {second} = {answer}\).",
        mistakes=(
            Mistake(
                lambda flags: factorial(flags),
                "Swapping two flags of one colour does not make a new signal.",
            ),
            Mistake(
                lambda flags, red, white, blue: factorial(flags) // (red * white * blue),
                "You divided by the numbers of flags. Divide by their numbers of orders.",
            ),
            Mistake(
                lambda first: first,
                "That places the red flags. The white and the blue can still be arranged.",
            ),
        ),
    ),
    Problem(
        name="coefficient-in-a-power",
        kind=Count,
        in_core=False,
        numbers={"a": (2, 3, 4), "b": (2, 3, 5), "power": range(5, 10), "wanted": range(2, 7)},
        where=lambda a, b, power, wanted: a != b and power - wanted >= 2,
        figures={"rest": lambda power, wanted: power - wanted},
        question=r"Find the coefficient of \(x^{wanted}\) in \(({a}x + {b})^{power}\).",
        truth=lambda a, b, power, wanted, rest: comb(power, wanted) * a**wanted * b**rest,
        hint=r"How many of the brackets must give their term in \(x\), and what do the others give?",
        solution=r"By the binomial theorem, the term is \(\binom{power}{wanted} ({a}x)^{wanted} \times {b}^{rest}\). Its coefficient is \(\binom{power}{wanted} \times {a}^{wanted} \times {b}^{rest} = {answer}\).",
        mistakes=(
            Mistake(
                lambda power, wanted: comb(power, wanted),
                "That counts the terms. Each also holds a power of {a} and a power of {b}.",
            ),
            Mistake(
                lambda a, b, power, wanted, rest: comb(power, wanted) * a * b**rest,
                r"The {a} is raised to the same power as \(x\).",
            ),
            Mistake(
                lambda a, b, wanted, rest: a**wanted * b**rest,
                "That is one term. In how many ways can its brackets be chosen?",
            ),
            Mistake(
                lambda a, b, power, wanted, rest: comb(power, wanted) * a**rest * b**wanted,
                "You swapped the two powers.",
            ),
        ),
    ),
    Problem(
        name="panel-of-doctors-and-nurses",
        level=2,
        numbers={
            "doctors": range(6, 13),
            "nurses": range(7, 19),
            "size": (4, 5, 6),
            "wanted": (2, 3),
        },
        where=lambda size, wanted: size - wanted >= 2,
        figures={
            "staff": lambda doctors, nurses: doctors + nurses,
            "rest": lambda size, wanted: size - wanted,
            "first": lambda doctors, wanted: comb(doctors, wanted),
            "second": lambda nurses, rest: comb(nurses, rest),
            "alike": lambda doctors, nurses, size: comb(doctors, size) + comb(nurses, size),
        },
        question="A panel of {size} different people, all with the same role, is drawn from {doctors} doctors and {nurses} nurses. All panels are equally likely.",
        parts=(
            Part(
                name="panels",
                question="How many panels are possible?",
                kind=Count,
                truth=lambda staff, size: comb(staff, size),
                hint="Does order matter? Can anyone be picked twice?",
                solution=r"A panel is a set of {size} out of {staff} people, so there are \(\binom{staff}{size} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda staff, size: perm(staff, size),
                        "You counted each panel once for each of its orders.",
                    ),
                    Mistake(
                        lambda staff, size: staff**size,
                        "That counts lists in order, and lets a person be picked again.",
                    ),
                ),
            ),
            Part(
                name="exactly",
                question="Find the probability that the panel has exactly {wanted} doctors.",
                points=2,
                truth=lambda first, second, panels: Fraction(first * second, panels),
                follows="first * second / panels",
                hint="Choose the doctors, and then fill the other places with nurses.",
                solution=r"Choose {wanted} doctors and then {rest} nurses. The probability is \(\binom{doctors}{wanted} \binom{nurses}{rest} / \binom{staff}{size}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda first, panels: Fraction(first, panels),
                        "You chose the doctors. The panel needs its {rest} nurses too.",
                    ),
                    Mistake(
                        lambda first, second, panels: Fraction(first + second, panels),
                        "You added. Each choice of doctors goes with every choice of nurses.",
                    ),
                    Mistake(
                        lambda first, second, staff, size: Fraction(
                            first * second, perm(staff, size)
                        ),
                        "You counted these panels without order, but divided by panels in order.",
                    ),
                    Mistake(
                        lambda doctors, nurses, staff, size, wanted, rest: Fraction(
                            comb(size, wanted) * doctors**wanted * nurses**rest, staff**size
                        ),
                        "That draws with replacement. Nobody can be picked twice.",
                    ),
                ),
            ),
            Part(
                name="mixed",
                question="Find the probability that it has at least one doctor and at least one nurse.",
                points=2,
                truth=lambda alike, panels: 1 - Fraction(alike, panels),
                follows="1 - alike / panels",
                hint="There are two ways for this to fail. Can both happen at once?",
                solution=r"It fails if all are doctors or all are nurses, and these cases do not overlap. They make \(\binom{doctors}{size} + \binom{nurses}{size} = {alike}\) panels. The probability is \(1 - {alike} / \binom{staff}{size}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda alike, panels: Fraction(alike, panels),
                        "That is the chance that the panel has only one profession.",
                    ),
                    Mistake(
                        lambda nurses, size, panels: 1 - Fraction(comb(nurses, size), panels),
                        "That is the chance of at least one doctor. Take away the panels with no nurse too.",
                    ),
                    Mistake(
                        lambda doctors, size, panels: 1 - Fraction(comb(doctors, size), panels),
                        "That is the chance of at least one nurse. Take away the panels with no doctor too.",
                    ),
                ),
            ),
            Part(
                name="why",
                question="Someone counts the panels with at least one of each by choosing a doctor, then a nurse, and then the other members from everyone left. Explain why this count is too big.",
                kind=Written,
                hint="Look at a finished panel. Can you tell which doctor was chosen first?",
                solution=r"A panel with \(d\) doctors and \(n\) nurses is built \(d \times n\) times, because any of its doctors and any of its nurses could have been the ones chosen first.",
            ),
        ),
    ),
    Problem(
        name="songs-and-poems-in-order",
        level=2,
        in_core=False,
        numbers={"songs": range(5, 22), "poems": (4, 5, 6)},
        where=lambda songs, poems: songs > poems and songs + poems <= 25,
        figures={
            "items": lambda songs, poems: songs + poems,
            "gaps": lambda songs: songs + 1,
        },
        question="A concert has {songs} different songs and {poems} different poems. They are put in a random order, and all orders are equally likely.",
        parts=(
            Part(
                name="ends",
                question="Find the probability that the concert both opens and closes with a poem.",
                truth=lambda poems, items: Fraction(perm(poems, 2), perm(items, 2)),
                hint="Fill the first and the last place before the others.",
                solution=r"Choose the opening poem, then the closing one, and then the order of the rest. The probability is \({poems} \times ({poems} - 1) \times ({items} - 2)! / {items}!\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda poems, items: Fraction(poems, items) ** 2,
                        "The opening poem cannot close the concert too.",
                    ),
                    Mistake(
                        lambda poems, items: Fraction(comb(poems, 2), perm(items, 2)),
                        "It matters which of the two poems opens the concert.",
                    ),
                ),
            ),
            Part(
                name="together",
                question="Find the probability that all the poems come one after another.",
                points=2,
                truth=lambda gaps, poems, items: Fraction(
                    factorial(gaps) * factorial(poems), factorial(items)
                ),
                hint="Treat the poems as one block.",
                solution=r"The block of poems and the songs have \({gaps}!\) orders, and the poems have \({poems}!\) orders inside the block. The probability is \({gaps}! \times {poems}! / {items}!\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda gaps, items: Fraction(factorial(gaps), factorial(items)),
                        "The poems can also be put in order inside their block.",
                    ),
                    Mistake(
                        lambda poems, items: Fraction(1, comb(items, poems)),
                        "That keeps the block in one place. It can stand anywhere among the songs.",
                    ),
                ),
            ),
            Part(
                name="apart",
                question="Find the probability that no two poems are next to each other.",
                points=2,
                truth=lambda songs, gaps, poems, items: Fraction(
                    factorial(songs) * perm(gaps, poems), factorial(items)
                ),
                hint="Put the songs in order first. Where can the poems go?",
                solution=r"The songs have \({songs}!\) orders, and leave {gaps} gaps, counting both ends. Choose a set of gaps for the poems, and then their order. The probability is \({songs}! \times \binom{gaps}{poems} \times {poems}! / {items}!\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda together: 1 - together,
                        "That is the chance that the poems are not all together. Two of them could still be neighbours.",
                    ),
                    Mistake(
                        lambda songs, poems, items: Fraction(
                            comb(songs - 1, poems), comb(items, poems)
                        ),
                        "A poem may also come first or last.",
                    ),
                    Mistake(
                        lambda songs, gaps, poems, items: Fraction(
                            factorial(songs) * comb(gaps, poems), factorial(items)
                        ),
                        "You chose the gaps, but not which poem goes in which.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="patterns-on-a-spinner",
        level=2,
        numbers={"sectors": range(7, 25), "spins": (5, 6, 7)},
        figures={
            "fewer": lambda spins: spins - 1,
            "singles": lambda spins: spins - 2,
            "others": lambda sectors: sectors - 1,
        },
        question="A game's spinner shows the numbers 1 to {sectors}. It is spun {spins} times, and all lists of results are equally likely.",
        parts=(
            Part(
                name="different",
                question="Find the probability that no number comes twice or more.",
                truth=lambda sectors, spins: Fraction(perm(sectors, spins), sectors**spins),
                hint="Count lists in order, above and below the fraction bar.",
                solution=r"There are \({sectors}^{spins}\) lists, and \({sectors}! / ({sectors} - {spins})!\) of them have no repeat. Divide the second number by the first to get {answer}.",
                mistakes=(
                    Mistake(
                        lambda sectors, spins: Fraction(comb(sectors, spins), sectors**spins),
                        "You counted sets of numbers, but divided by lists in order.",
                    ),
                    Mistake(
                        lambda sectors, fewer: (1 - Fraction(1, sectors)) ** fewer,
                        "Each spin must differ from all the earlier ones, not only from the last.",
                    ),
                ),
            ),
            Part(
                name="pair",
                question="Find the probability that one number comes exactly twice, and no other number is repeated.",
                points=2,
                truth=lambda sectors, spins, fewer: Fraction(
                    comb(spins, 2) * perm(sectors, fewer), sectors**spins
                ),
                hint="Choose the two spins that agree, then their number, and then the other results in turn.",
                solution=r"Choose the two spins that agree, and their number. The other {singles} spins are a list with no repeats from the {others} numbers left. The probability is \(\binom{spins}{2} \times {sectors} \times \frac{{others}!}{({others} - {singles})!} / {sectors}^{spins}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda sectors, spins, fewer: Fraction(
                            perm(sectors, fewer), sectors**spins
                        ),
                        "The two equal results can come at any two of the spins.",
                    ),
                    Mistake(
                        lambda sectors, spins, fewer: Fraction(
                            perm(spins, 2) * perm(sectors, fewer), sectors**spins
                        ),
                        "You put the two equal spins in order. Swapping them gives the same list.",
                    ),
                    Mistake(
                        lambda different: 1 - different, "That is the chance of any repeat at all."
                    ),
                ),
            ),
            Part(
                name="more",
                question="Find the probability that at most {singles} different numbers appear.",
                truth=lambda different, pair: 1 - different - pair,
                follows="1 - different - pair",
                hint="How many different numbers appear in each of the two events above?",
                solution=r"Exactly {spins} different numbers appear in the first event, and exactly {fewer} in the second. These cases do not overlap, and we want all the others. Take both probabilities from 1 to get {answer}.",
                mistakes=(
                    Mistake(
                        lambda different: 1 - different,
                        "That includes the lists with {fewer} different numbers.",
                    ),
                    Mistake(
                        lambda different, pair: different + pair,
                        "That is the chance of the complement.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="cards-dealt-to-three-players",
        level=2,
        in_core=False,
        numbers={"first": range(2, 8), "second": range(3, 9), "third": range(4, 10)},
        where=lambda first, second, third: first < second < third,
        figures={
            "cards": lambda first, second, third: first + second + third,
            "hands": lambda first, second, third: (
                factorial(first) * factorial(second) * factorial(third)
            ),
        },
        question="A pile of {cards} different cards, exactly three of which are trumps, is shuffled and dealt out. One player gets {first} cards, another {second} and the last {third}. The order within a hand does not matter.",
        parts=(
            Part(
                name="deals",
                question="How many different deals are there?",
                kind=Count,
                truth=lambda cards, hands: factorial(cards) // hands,
                hint="A deal splits the cards into three labelled groups.",
                solution=r"The number of splits is the multinomial coefficient \(\frac{{cards}!}{{first}!\,{second}!\,{third}!} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda cards: factorial(cards),
                        "That counts the orders of the pile. Many of them give the same three hands.",
                    ),
                    Mistake(
                        lambda cards, hands: factorial(cards) // hands // 6,
                        "The players can be told apart, so there is no order of the hands to divide out.",
                    ),
                    Mistake(
                        lambda cards: 3**cards, "That lets each player have any number of cards."
                    ),
                ),
            ),
            Part(
                name="spread",
                question="Find the probability that each player gets one trump.",
                points=2,
                truth=lambda first, second, third, cards: Fraction(
                    first * second * third, comb(cards, 3)
                ),
                follows="6 * (cards - 3)! / ((first - 1)! * (second - 1)! * (third - 1)!) / deals",
                hint="Give out the trumps first, and then split the other cards.",
                solution=r"The trumps can go one to each player in \(3!\) ways. The other cards can then be split in \(\frac{({cards} - 3)!}{({first} - 1)!\,({second} - 1)!\,({third} - 1)!}\) ways. Multiply, and divide by the number of deals, to get {answer}.",
                mistakes=(
                    Mistake(
                        lambda first, second, third, cards: Fraction(
                            first * second * third, perm(cards, 3)
                        ),
                        "The trumps are different cards. You have not chosen which player gets which.",
                    ),
                    Mistake(
                        lambda first, second, third, cards: Fraction(
                            6 * first * second * third, cards**3
                        ),
                        "That places each trump as if the others took up no room.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="parcels-in-vans",
        level=2,
        in_core=False,
        numbers={"parcels": range(9, 25), "vans": (3, 4, 5, 6)},
        where=lambda parcels, vans: parcels >= 2 * vans + 2,
        figures={
            "bars": lambda vans: vans - 1,
            "places": lambda parcels, bars: parcels + bars,
            "spare": lambda parcels, vans: parcels - 2 * vans,
        },
        question="A depot shares {parcels} identical parcels among {vans} numbered vans. A van can hold them all, or stay empty. A plan says only how many parcels each van gets.",
        parts=(
            Part(
                name="plans",
                question="How many plans are there?",
                kind=Count,
                truth=lambda places, bars: comb(places, bars),
                hint="Write a plan as a row, with a star for each parcel.",
                solution=r"A plan is a row of {parcels} stars and {bars} bars, so there are \(\binom{places}{bars} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda parcels, vans: vans**parcels,
                        "That tells the parcels apart, and they are identical.",
                    ),
                    Mistake(
                        lambda parcels, vans: comb(parcels + vans, vans),
                        "{vans} vans need only {bars} bars between them.",
                    ),
                    Mistake(
                        lambda parcels, bars: comb(parcels - 1, bars),
                        "That leaves no van empty. Empty vans are allowed.",
                    ),
                    Mistake(
                        lambda places, vans: comb(places, vans),
                        "You swapped the stars and the boxes. The parcels are the stars.",
                    ),
                ),
            ),
            Part(
                name="busy",
                question="In how many plans does every van get at least two parcels?",
                kind=Count,
                points=2,
                truth=lambda spare, bars: comb(spare + bars, bars),
                hint="Load the parcels that each van must have, and then share the rest.",
                solution=r"Put two parcels in each van. The other {spare} can be shared freely, in \(\binom{{spare} + {bars}}{bars} = {answer}\) ways.",
                mistakes=(
                    Mistake(
                        lambda parcels, bars: comb(parcels - 1, bars),
                        "That gives every van at least one parcel. Each needs two.",
                    ),
                    Mistake(
                        lambda places, bars: comb(places - 2, bars),
                        "You set aside two parcels in all. Set aside two for each van.",
                    ),
                ),
            ),
            Part(
                name="likely",
                question="Now each parcel goes to a van picked at random, and all lists of picks are equally likely. Is the chance that every van gets at least two the second count divided by the first?",
                kind=Choice,
                options=(
                    "Yes, because each parcel is equally likely to go to each van.",
                    "No, because the plans are not equally likely.",
                    "Yes, because the parcels are identical.",
                ),
                correct="b",
                hint="How many lists of picks put everything in the first van? How many put all but one parcel there, and that one in the second?",
                solution=r"The answer is {answer}. The \({vans}^{parcels}\) lists are equally likely. Only one list puts everything in the first van, while an even plan comes from very many lists.",
                mistakes=(
                    Mistake(
                        "a",
                        "That makes the lists equally likely. Do all plans come from the same number of lists?",
                    ),
                    Mistake("c", "Writing numbers on the parcels would change no chance."),
                ),
            ),
        ),
    ),
    Problem(
        name="vandermonde-by-a-story",
        level=3,
        in_core=False,
        question=r"Let \(m\), \(n\) and \(k\) be whole numbers, with \(1 \le k \le m\) and \(k \le n\). Vandermonde's identity says that \(\sum_{j=0}^{k} \binom{m}{j} \binom{n}{k-j} = \binom{m+n}{k}\). To prove it, think of the teams of \(k\) that can be picked from \(m\) singers and \(n\) dancers, where nobody is both.",
        parts=(
            Part(
                name="proof",
                question="Put the lines of the proof in order, and leave out any that are false.",
                kind=Steps,
                points=3,
                lines={
                    "a": r"Ignoring who sings and who dances, there are \(\binom{m+n}{k}\) teams.",
                    "b": r"A team with exactly \(j\) singers is a set of \(j\) singers together with a set of \(k - j\) dancers.",
                    "c": r"So, by the multiplication principle, \(\binom{m}{j} \binom{n}{k-j}\) teams have exactly \(j\) singers.",
                    "d": r"Each team has just one number of singers, from 0 to \(k\), so adding these products over \(j\) counts every team once.",
                    "e": "The two sides of the identity therefore count the same teams, and are equal.",
                    "f": r"So \(\binom{m}{j} + \binom{n}{k-j}\) teams have exactly \(j\) singers.",
                    "g": r"Adding these products over \(j\) counts every team \(k!\) times, once for each of its orders.",
                },
                needs={"a": "", "b": "", "c": "b", "d": "c", "e": "ad"},
                hint="Count the teams all at once, and also case by case.",
                solution="One sound order is {answer}. The direct count may come anywhere before the conclusion.",
                mistakes=(
                    Mistake(
                        "f",
                        "Each set of singers goes with every set of dancers, so the counts multiply.",
                    ),
                    Mistake("g", "Binomial coefficients count sets, so no order has been counted."),
                ),
            ),
            Part(
                name="squares",
                question=r"Write \(\sum_{j=0}^{n} \binom{n}{j}^2\) as a formula in \(n\), with no sum.",
                kind=Formula,
                points=2,
                truth="C(2n, n)",
                variables={"n": range(1, 16)},
                hint=r"Use \(\binom{n}{j} = \binom{n}{n-j}\) on one of the two factors.",
                solution=r"Each term equals \(\binom{n}{j} \binom{n}{n-j}\). The identity with \(m = k = n\) then gives \({answer}\).",
                mistakes=(
                    Mistake(
                        "4^n", "That is the square of the sum, and not the sum of the squares."
                    ),
                    Mistake("2^n", "That is the sum without the squares."),
                ),
            ),
        ),
    ),
    Problem(
        name="rolls-that-keep-rising",
        level=3,
        in_core=False,
        numbers={"faces": range(6, 31), "rolls": (3, 4, 5)},
        question=r"A fair die has faces numbered 1 to {faces}. It is rolled several times, and all lists of results are equally likely.",
        parts=(
            Part(
                name="rising",
                question="Find the probability that, in {rolls} rolls, each roll after the first is higher than the one before.",
                points=2,
                truth=lambda faces, rolls: Fraction(comb(faces, rolls), faces**rolls),
                hint="Take a set of different faces. In how many ways can it be listed in rising order?",
                solution=r"Each set of {rolls} different faces has exactly one rising order. The probability is \(\binom{faces}{rolls} / {faces}^{rolls}\), which is {answer}.",
                mistakes=(
                    Mistake(
                        lambda rolls: Fraction(1, factorial(rolls)),
                        "That would be right if the rolls were sure to be different.",
                    ),
                    Mistake(
                        lambda faces, rolls: Fraction(perm(faces, rolls), faces**rolls),
                        "That is the chance that the rolls are different, in any order.",
                    ),
                ),
            ),
            Part(
                name="level",
                question=r"Give a formula in \(k\) for the probability that, in \(k\) rolls, no roll is lower than the one before.",
                kind=Formula,
                points=3,
                truth="C(faces + k - 1, k) / faces^k",
                variables={"k": range(2, 7)},
                hint="Such a list is settled by how many times each face appears.",
                solution=r"Such a list is settled by how many times each face appears, and these {faces} numbers add up to \(k\). Count them by stars and bars, and divide by the \({faces}^k\) equally likely lists: \({answer}\).",
                mistakes=(
                    Mistake("C(faces, k) / faces^k", "A roll may now equal the one before."),
                    Mistake(
                        "1 / k!",
                        "Lists with repeats have fewer orders, so no single division works.",
                    ),
                    Mistake("C(faces + k, k) / faces^k", "You have one bar too many."),
                ),
            ),
        ),
    ),
)
