"""One student's pages of seeded practice."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from handlab import digits
from handlab.answers.questions import Question
from handlab.cards.deck import DECK, RANKS, Rank
from handlab.cards.worksheet_tasks import WorksheetTask, share_of
from handlab.probability.distribution import Distribution
from handlab.probability.seeds import below, shuffled
from handlab.records.games import DESCRIPTIONS
from handlab.text.language import _
from handlab.text.numbers import number, percent
from handlab.workshop.normal_table import needs_normal_table
from handlab.workshop.plans import Block
from handlab.workshop.tables import TABLE_GAMES


@dataclass(frozen=True)
class Page:
    title: str
    questions: list[WorksheetTask]
    hands: Sequence[WorksheetTask] = ()
    game: str = ""
    problems: Sequence[Question] = ()
    has_table: bool = False


def _going_further(source: random.Random) -> Page:
    low = 2 + below(5, source)
    high = [card for card in DECK if card.rank.value >= low]
    faces = [card for card in DECK if card.rank.value >= Rank.JACK.value]
    rank, prize = RANKS[below(13, source)], 6 + below(6, source)
    bet = Distribution(prize if card.rank is rank else -1 for card in DECK)
    groups = [f"{below(100_000, source):05}" for _group in range(10)]
    seen = Distribution(map(digits.pattern, groups)).counts
    pair = digits.pattern_odds()[digits.Pattern.PAIR]
    questions = [
        WorksheetTask(
            _(
                "Take out the jokers, and draw one card. Given that its rank is from {low} to king, "
                "what is the probability that it is a face card (jack, queen or king)?"
            ).format(low=low),
            share_of(len(faces), len(high)),
        ),
        WorksheetTask(
            _(
                "Now turn it round. Given that it is a face card, what is the probability that its "
                "rank is from {low} to king?"
            ).format(low=low),
            share_of(len(set(faces) & set(high)), len(faces)),
        ),
        WorksheetTask(
            _(
                "You draw one card. If its rank is {rank} you win {prize} tokens; otherwise you "
                "lose one. What is the expected value, in tokens? What prize would be fair?"
            ).format(rank=rank, prize=prize),
            _("{mean} a draw. A prize of {fair} would be fair.").format(
                mean=f"{bet.mean()} = {number(bet.mean(), 3)}".replace("-", "−"),
                fair=bet[-1] / bet[prize],
            ),
        ),
        WorksheetTask(
            _(
                "The poker test counts zero like any digit. How many of these groups are exactly "
                "a pair? The chance is {chance}: how many would you expect? {groups}"
            ).format(chance=percent(pair), groups=" ".join(groups)),
            _("Observed: {seen}. Expected: {due}.").format(
                seen=seen.get(digits.Pattern.PAIR, 0), due=number(len(groups) * pair, 2)
            ),
        ),
    ]
    return Page(_("Conditions, bets and tests"), questions)


def _page(game: str, source: random.Random) -> Page:
    hands, questions = TABLE_GAMES[game].worksheet(source)
    return Page(_(DESCRIPTIONS[game].title), questions, hands, game)


def worksheet(games: Sequence[str], further: bool, source: random.Random) -> list[Page]:
    pages = [_page(game, source) for game in games]
    return [*pages, _going_further(source)] if further else pages


def problem_pages(blocks: Sequence[Block], source: random.Random) -> list[Page]:
    """Two problems from each lesson, with this student's numbers. They ask only what is taught."""
    dealt = [
        each.deal(source).asked
        for block in blocks
        for each in sorted(islice(shuffled(block.problems, source), 2), key=lambda each: each.level)
    ]
    return (
        [Page(_("Practice"), [], problems=dealt, has_table=needs_normal_table(dealt))]
        if dealt
        else []
    )
