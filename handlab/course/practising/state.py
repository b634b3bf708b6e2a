"""Where a learner is in their practice: the problem on show, the score, and what they missed."""

from dataclasses import dataclass, replace

PROBLEMS_BETWEEN = 2
"""A problem that was missed comes back, with new numbers, after so many others."""


@dataclass(frozen=True)
class PracticeState:
    """The names of its fields are a stored format."""

    seed: int
    """It picks the problem, in turn, and its numbers."""
    answer: str = ""
    """The text that was last checked for the first part."""
    solution_shown: bool = False
    tried: int = 0
    right_first_time: int = 0
    later_answers: tuple[str, ...] = ()
    is_scored: bool = False
    level: int = 0
    """0 stands for any level."""
    missed: tuple[tuple[str, int], ...] = ()
    """Each problem that was missed, with the number of problems to go before it comes back."""
    returning: str = ""
    """The name of the problem on show, if it is one that has come back."""
    returns: int = 0
    is_erasing: bool = False

    def answers(self, parts: int) -> list[str]:
        return [self.answer, *self.later_answers, *[""] * parts][:parts]

    def with_answer(self, place: int, text: str) -> "PracticeState":
        answers = self.answers(max(place, len(self.later_answers)) + 1)
        answers[place] = text
        return replace(self, answer=answers[0], later_answers=tuple(answers[1:]))

    def scored(self, problem: str, *, is_right: bool) -> "PracticeState":
        """Only the first outcome of each problem counts."""
        if self.is_scored:
            return self
        return replace(
            self,
            is_scored=True,
            tried=self.tried + 1,
            right_first_time=self.right_first_time + is_right,
            missed=self._others(problem) + (() if is_right else ((problem, PROBLEMS_BETWEEN),)),
        )

    def _others(self, problem: str) -> tuple[tuple[str, int], ...]:
        return tuple(each for each in self.missed if each[0] != problem)

    def cleared(self) -> "PracticeState":
        blank = {"answer": "", "later_answers": (), "solution_shown": False, "is_scored": False}
        return replace(self, **blank, is_erasing=False)  # type: ignore[arg-type]

    def next_problem(self, on_offer: set[str]) -> "PracticeState":
        """The one that was missed longest ago, if it is due, or else the next in turn."""
        due = next((name for name, wait in self.missed if wait <= 0 and name in on_offer), "")
        missed = tuple(
            (name, PROBLEMS_BETWEEN if name == due else max(wait - 1, 0))
            for name, wait in self.missed
        )
        state = replace(self.cleared(), missed=missed, returning=due)
        return (
            replace(state, returns=self.returns + 1) if due else replace(state, seed=self.seed + 1)
        )
