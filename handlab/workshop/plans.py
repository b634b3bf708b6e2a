"""The three timetables."""

from dataclasses import dataclass
from itertools import takewhile

from handlab.course.catalogue import LESSONS
from handlab.course.exercises import Exercise
from handlab.course.functions import Function
from handlab.text.language import N_, _


@dataclass(frozen=True)
class Block:
    """A stretch of the day: a lesson's core, a game dealt at the table, or anything else."""

    minutes: int
    text: str = ""
    lesson: str = ""
    game: str = ""
    cut: str = ""
    pools: bool = False
    """Whether this is the first pooling of the class's deals, which has slides of its own."""

    @property
    def title(self) -> str:
        return f"{self.lesson} · {LESSONS[self.lesson].title}" if self.lesson else _(self.text)

    @property
    def exercises(self) -> list[tuple[Exercise, int]]:
        """The core exercises, each with its minutes."""
        lesson = LESSONS[self.lesson]
        core = (task for task in lesson.exercises if lesson.asked[task.name])
        return [(task, 9 if isinstance(task, Function) else 3) for task in core]

    @property
    def reading_minutes(self) -> int:
        return self.minutes - sum(minutes for _task, minutes in self.exercises)


@dataclass(frozen=True)
class Plan:
    title: str
    blocks: tuple[Block, ...]
    for_the_quick: str

    @property
    def minutes(self) -> int:
        return sum(block.minutes for block in self.blocks)

    @property
    def games(self) -> list[str]:
        return [block.game for block in self.blocks if block.game]

    @property
    def pooled_game(self) -> str:
        """The one dealt last before the class's deals are first pooled."""
        before = takewhile(lambda block: not block.pools, self.blocks)
        return [block.game for block in before if block.game][-1]

    @property
    def lessons(self) -> list[str]:
        return [block.lesson for block in self.blocks if block.lesson]

    def timetable(self) -> list[tuple[str, Block]]:
        rows, start = [], 0
        for block in self.blocks:
            rows.append((f"{start // 60}:{start % 60:02}", block))
            start += block.minutes
        return rows


_SET_UP = N_("Set-up: start JupyterLab, hand out cards and worksheets")
_POOL = N_("Pool the class's deals against the exact odds")
_BREAK = N_("Break. Collect the results sheets")
_CLOSE = N_("Close: what surprised you?")
_PRACTICE = N_("Do only three of the practice hands.")
_LAST_EXERCISE = N_("Work the last exercise together on the board.")
_PAIRS = N_("Pair anyone who is not running with a neighbour.")
_WHOLE_LESSON = N_("Show its slides only. No later block needs it.")

_BLACKJACK = Block(15, N_("At the table: blackjack"), game="blackjack", cut=_PRACTICE)
_MORNING = (
    Block(10, _SET_UP, cut=_PAIRS),
    Block(10, lesson="00"),
    _BLACKJACK,
    Block(35, lesson="01", cut=N_("Write the function together, from the class's suggestions.")),
    Block(20, N_("At the table: digit poker"), game="digits", cut=_PRACTICE),
    Block(15, _BREAK),
    Block(30, lesson="02", cut=_LAST_EXERCISE),
    Block(30, lesson="05", cut=_LAST_EXERCISE),
    Block(10, _POOL, pools=True),
)

PLANS = {
    "taster": Plan(
        N_("One hour of blackjack odds"),
        (
            Block(5, _SET_UP, cut=_PAIRS),
            _BLACKJACK,
            Block(30, lesson="01", cut=N_("Leave the function to write as homework.")),
            Block(
                7,
                _POOL,
                cut=N_("Ask each student for their number of soft hands, and add up."),
                pools=True,
            ),
            Block(3, _CLOSE),
        ),
        N_("Those who finish early go on past the core of lesson 01."),
    ),
    "half-day": Plan(
        N_("Half a day of hands and odds"),
        (*_MORNING, Block(5, _CLOSE)),
        N_("Those who finish early take lesson 03, Joker straights."),
    ),
    "full-day": Plan(
        N_("A day of hands and odds"),
        (
            *_MORNING,
            Block(30, N_("Lunch")),
            Block(15, N_("At the table: joker straights"), game="straight", cut=_PRACTICE),
            Block(30, lesson="03", cut=_LAST_EXERCISE),
            Block(30, lesson="07", cut=_WHOLE_LESSON),
            Block(10, _BREAK),
            Block(30, lesson="09", cut=_WHOLE_LESSON),
            Block(30, lesson="11", cut=_LAST_EXERCISE),
            Block(5, _POOL),
            Block(5, _CLOSE),
        ),
        N_("Those who finish early go on past each core, or take the worksheet's last page."),
    ),
}
