"""The three ready timetables, and one for any lessons."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from handlab.arguments import whole_number
from handlab.course.catalogue import LESSONS
from handlab.course.exercises.base import Exercise
from handlab.course.exercises.functions import Function
from handlab.course.lesson import CORE_MINUTES, Lesson
from handlab.course.problems.problem import Problem
from handlab.errors import HandError
from handlab.text.language import N_, _

_LEAST_READING = 12
"""Minutes for a core's text and widgets, with the slides before and after it."""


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
    enters: bool = False
    """Whether students type in their deals."""
    taught: Lesson | None = None
    """The lesson itself, which may be a teacher's own."""
    whole: bool = False
    """Whether the lesson goes on past its core."""

    @property
    def source(self) -> Lesson:
        return self.taught or LESSONS[self.lesson]

    @property
    def title(self) -> str:
        if not self.lesson:
            return _(self.text)
        return " · ".join(filter(None, [self.source.number, self.source.title]))

    @property
    def problems(self) -> list[Problem]:
        """Those that a student who has had this block can solve."""
        return [problem for problem in self.source.problems if self.whole or problem.in_core]

    @property
    def usual_exercise_minutes(self) -> dict[Exercise, int]:
        """In the lesson's order. An exercise that has a twin with no code shares that one's time."""
        by_name, twins = {task.name: task for task in self.source.exercises}, self.source.twins
        set_here = (by_name[name] for name, core in self.source.asked.items() if core or self.whole)
        return {
            task: 0
            if task.twin_of
            else 9
            if isinstance(task, Function) and task.name not in twins
            else 4
            if task.name in twins
            else 3
            for task in set_here
        }

    @property
    def exercises(self) -> list[tuple[Exercise, int]]:
        """Each with its minutes, which are cut if they would leave too few for reading."""
        usual = self.usual_exercise_minutes
        share = min(
            max(self.minutes - _LEAST_READING, self.minutes / 2) / (sum(usual.values()) or 1), 1
        )
        return [(task, minutes and max(int(minutes * share), 1)) for task, minutes in usual.items()]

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
        return ["", *(block.game for block in before if block.game)][-1]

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
_ENTER = N_("Type in your real deals")
_PART_C = N_("Worksheet, part C: count exactly")
_AS_HOMEWORK = N_("Leave it as homework.")
_BREAK = N_("Break")
_CLOSE = N_("Close: what surprised you?")
_PRACTICE = N_("Do only three of the practice hands.")
_LAST_EXERCISE = N_("Work the last exercise together on the board.")
_PAIRS = N_("Pair anyone who is not running with a neighbour.")
_WHOLE_LESSON = N_("Show its slides only. No later block needs it.")

_BLACKJACK = Block(15, N_("At the table: blackjack"), game="blackjack", cut=_PRACTICE)
_MORNING = (
    Block(5, _SET_UP, cut=_PAIRS),
    Block(10, lesson="00"),
    _BLACKJACK,
    Block(35, lesson="01", cut=N_("Write the function together, from the class's suggestions.")),
    Block(15, N_("At the table: digit poker"), game="digits", cut=_PRACTICE),
    Block(7, _ENTER, enters=True),
    Block(10, _BREAK),
    Block(30, lesson="02", cut=_LAST_EXERCISE),
    Block(8, _PART_C, cut=_AS_HOMEWORK),
    Block(30, lesson="05", cut=_LAST_EXERCISE),
    Block(10, _POOL, pools=True),
)

PLANS = {
    "taster": Plan(
        N_("One hour of blackjack odds"),
        (
            Block(4, _SET_UP, cut=_PAIRS),
            replace(_BLACKJACK, minutes=13),
            Block(3, _ENTER, enters=True),
            Block(28, lesson="01", cut=N_("Leave the function to write as homework.")),
            Block(4, _PART_C, cut=_AS_HOMEWORK),
            Block(
                5,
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
            Block(4, _ENTER, enters=True),
            Block(28, lesson="03", cut=_LAST_EXERCISE),
            Block(4, _PART_C, cut=_AS_HOMEWORK),
            Block(27, lesson="07", cut=_WHOLE_LESSON),
            Block(10, _BREAK),
            Block(27, lesson="09", cut=_WHOLE_LESSON),
            Block(30, lesson="11", cut=_LAST_EXERCISE),
            Block(5, _POOL),
            Block(5, _CLOSE),
        ),
        N_("Those who finish early go on past each core, or take the worksheet's last page."),
    ),
}

MAX_MINUTES = 600
_OPENING, _CLOSING, _PAUSE = 5, 3, 10
_LONGEST_STRETCH = 100


def _sized(lesson: Lesson, *, whole: bool) -> Block:
    block = Block(0, lesson=lesson.stem, cut=_LAST_EXERCISE, taught=lesson, whole=whole)
    for_exercises = sum(block.usual_exercise_minutes.values())
    reading = _LEAST_READING * (2 if whole and not all(lesson.asked.values()) else 1)
    usual = lesson.minutes if whole else min(lesson.minutes, CORE_MINUTES)
    return replace(block, minutes=max(usual + 5, for_exercises + reading))


def _with_breaks(blocks: Sequence[Block]) -> list[Block]:
    spaced, stretch = [Block(_OPENING, N_("Set-up: start JupyterLab"), cut=_PAIRS)], 0
    for block in blocks:
        if stretch and stretch + block.minutes > _LONGEST_STRETCH:
            spaced.append(Block(_PAUSE, _BREAK))
            stretch = 0
        spaced.append(block)
        stretch += block.minutes
    return [*spaced, Block(_CLOSING, _CLOSE)]


def _length(blocks: Sequence[Block]) -> int:
    return sum(block.minutes for block in _with_breaks(blocks))


def plan_for(lessons: Sequence[Lesson], minutes: int | None = None) -> Plan:
    """Every core, then as many whole lessons as fit, then the worksheet in the time that is left."""
    blocks = [_sized(lesson, whole=False) for lesson in lessons]
    minutes = (
        _length(blocks) if minutes is None else whole_number("--minutes", minutes, 1, MAX_MINUTES)
    )
    if _length(blocks) > minutes:
        message = _(
            "These lessons cannot fit in {minutes} minutes: their cores need {needed}, with the "
            "set-up and breaks ({each}). Allow more time, or drop a lesson."
        )
        each = ", ".join(f"{b.source.number or b.lesson} → {b.minutes}" for b in blocks)
        raise HandError(message.format(minutes=minutes, needed=_length(blocks), each=each))
    for place, lesson in enumerate(lessons):
        longer = [*blocks[:place], _sized(lesson, whole=True), *blocks[place + 1 :]]
        blocks = longer if _length(longer) <= minutes else blocks
    spare = minutes - _length(blocks)
    *day, close = _with_breaks(blocks)
    if spare >= 5:
        day.append(
            Block(
                spare,
                N_("Practice: the worksheet, then each lesson's own problems"),
                cut=_AS_HOMEWORK,
            )
        )
    else:
        close = replace(close, minutes=close.minutes + spare)
    quick = N_("Those who finish early go on past each core, or take the worksheet.")
    if all(block.whole for block in blocks):
        quick = N_(
            "Those who finish early take the worksheet, and then the lessons' practice problems."
        )
    return Plan(N_("A workshop on probability"), (*day, close), quick)
