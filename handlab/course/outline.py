"""The map of the course."""

from dataclasses import dataclass

from handlab.text.language import N_

CORE_MINUTES = 25


@dataclass(frozen=True)
class Lesson:
    stem: str
    title: str
    idea: str
    minutes: int
    builds_on: tuple[str, ...] = ()

    @property
    def number(self) -> str:
        return self.stem[:2]

    @property
    def file_name(self) -> str:
        return f"{self.stem}.ipynb"


_LESSONS = (
    Lesson("00_start", N_("Start here"), N_("Run a cell, click a card, pass an exercise"), 5),
    Lesson("01_soft_aces", N_("Soft aces"), N_("A rule is a function"), 40, ("00",)),
    Lesson("02_digit_poker", N_("Digit poker"), N_("Probability is counting"), 45, ("01",)),
    Lesson("03_joker_straights", N_("Joker straights"), N_("Split into cases"), 40, ("01", "02")),
    Lesson(
        "04_counting", N_("Counting without listing"), N_("Multiply the choices"), 45, ("02", "03")
    ),
    Lesson(
        "05_simulation",
        N_("Simulation and its error"),
        N_("How far off is an estimate?"),
        45,
        ("01", "02"),
    ),
    Lesson(
        "06_cards_remember",
        N_("Cards remember"),
        N_("Drawing without replacement"),
        40,
        ("01", "02"),
    ),
    Lesson(
        "07_bayes", N_("Conditioning and Bayes"), N_("Turning a condition round"), 45, ("02", "03")
    ),
    Lesson(
        "08_dealer",
        N_("The dealer as a process"),
        N_("Probability flows, step by step"),
        45,
        ("06", "07"),
    ),
    Lesson(
        "09_expectation",
        N_("Expectation and variance"),
        N_("What a game is worth"),
        45,
        ("01", "05"),
    ),
    Lesson(
        "10_best_decision", N_("The best decision"), N_("Compare expectations"), 45, ("08", "09")
    ),
    Lesson("11_randomness", N_("Is it random?"), N_("Testing a claim with data"), 45, ("02", "05")),
    Lesson("12_fair_game", N_("Design a fair game"), N_("From odds to payouts"), 45, ("04", "09")),
)
LESSONS = {lesson.number: lesson for lesson in _LESSONS}
