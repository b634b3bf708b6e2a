"""A class's marks: each student's answers with their verdicts, and what the teacher should see."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from handlab.answers.questions import Question, QuestionPart
from handlab.answers.verdicts import Status, Verdict
from handlab.assessment.key import Key
from handlab.assessment.submissions import Fault


@dataclass(frozen=True)
class Answer:
    number: int
    part: QuestionPart
    given: str | None
    verdict: Verdict
    doubt: str = ""
    """Why the teacher should look at it."""

    @property
    def name(self) -> str:
        return f"{self.number}{self.part.label}"

    @property
    def passed(self) -> bool:
        return self.verdict.passed

    @property
    def was_read(self) -> bool:
        return self.verdict.status not in (Status.BLANK, Status.UNREAD)

    @property
    def points(self) -> int:
        return self.part.points if self.passed else 0

    @property
    def sign(self) -> str:
        if self.verdict.follows_a_slip:
            return "(✓)"
        return "✓" if self.passed else "✗" if self.was_read else "○"

    def to_dict(self) -> dict[str, object]:
        return {
            "question": self.number,
            "part": self.part.label,
            "given": self.given,
            "truth": self.part.rubric.truth if self.part.rubric else None,
            "passed": self.passed,
            "points": self.points,
            "out_of": self.part.points,
        }


@dataclass
class Paper:
    """One student's marked notebook."""

    student: str
    file: str
    questions: list[Question]
    answers: list[Answer]
    doubts: list[str]
    is_repeated: bool = False
    """Whether another notebook has the same id."""
    is_undecided: bool = False
    """Whether its mark depends on which of two copies of an answer counts."""

    @property
    def points(self) -> int:
        return sum(answer.points for answer in self.answers)

    @property
    def out_of(self) -> int:
        return sum(answer.part.points for answer in self.answers)

    def to_dict(self) -> dict[str, object]:
        counts = {"points": self.points, "out_of": self.out_of}
        answers = [answer.to_dict() for answer in self.answers]
        return {"student": self.student, "file": self.file, **counts, "answers": answers}


class CommonMistake(NamedTuple):
    students: int
    example: str


@dataclass
class Marks:
    key: Key
    papers: list[Paper] = field(default_factory=list)
    unmarked: list[Fault] = field(default_factory=list)
    typed_ids: dict[str, str] = field(default_factory=dict)
    """By file, for those that are not marked too."""

    @property
    def faults(self) -> list[Fault]:
        doubts = (Fault(paper.file, doubt) for paper in self.papers for doubt in paper.doubts)
        return [*self.unmarked, *doubts]

    def answers_to(self, name: str) -> list[Answer]:
        place = self.key.answer_names.index(name)
        return [paper.answers[place] for paper in self.papers]

    def mistakes_in(self, name: str) -> list[CommonMistake]:
        """The commonest first, each in the words that one student gets."""
        made = [a.verdict for a in self.answers_to(name) if a.verdict.mistake is not None]
        words = {verdict.mistake: verdict.message for verdict in made}
        counts = Counter(verdict.mistake for verdict in made)
        return [CommonMistake(count, words[index]) for index, count in counts.most_common()]
