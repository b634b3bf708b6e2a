"""What the checker says, and how it looks in a notebook."""

from dataclasses import dataclass, field
from html import escape
from typing import Any

from handlab.answers.verdicts import VERDICT, Status, Verdict
from handlab.text import markup
from handlab.text.language import N_, _
from handlab.text.mathematics import rich

HEADINGS = {
    Status.CORRECT: ("✓", N_("Correct"), "#009e73"),
    Status.CLOSE: ("≈", N_("Close"), "#e69f00"),
    Status.WRONG: ("✗", N_("Not yet"), "#d55e00"),
    Status.UNREAD: ("?", N_("This answer was not read"), "#999"),
    Status.BLANK: ("○", N_("Not attempted yet"), "#999"),
}


def _box(colour: str, *parts: object) -> str:
    style = (
        f"border-left:5px solid {colour};padding:4px 12px;max-width:720px;line-height:1.5;"
        "overflow-wrap:anywhere"
    )
    return f'<div class="hl-feedback" style="{style}">{markup.join(*parts)}</div>'


def folded(title: str, text: str) -> markup.Html:
    return markup.Html(f"<details><summary>{escape(title)}</summary>{rich(text)}</details>")


def read_as(reading: str) -> str:
    return _("Read as {value}").format(value=f"`{reading}`")


@dataclass(frozen=True, repr=False)
class Feedback:
    """The verdict on an answer. It is true only if the answer passed.

    Parameters
    ----------
    passed : whether the answer is right.
    message : the reason, in words.
    counterexample : for a function, the smallest argument on which it fails.
    attempted : False if there was no answer, or none that could be read.
    reading : how a typed answer was read, with its value.

    Examples
    --------
    >>> Feedback(False, "That hand is soft.")
    ✗ Not yet
    That hand is soft.
    """

    passed: bool
    message: str
    counterexample: object = field(default=None, hash=False)
    attempted: bool = True
    tiles: tuple[markup.Tile, ...] = ()
    exercise: str = ""
    hints: tuple[str, ...] = ()
    reading: str = ""
    is_close: bool = False
    is_unread: bool = False
    way_to_solution: str = ""
    """How to ask for the worked solution from where the learner is."""

    @classmethod
    def of(cls, verdict: Verdict, reasoning: str = "") -> "Feedback":
        """The judge's verdict. The `reasoning` is shown with a right answer."""
        if verdict.status is Status.BLANK:
            return not_attempted()
        return cls(
            verdict.passed,
            verdict.message or reasoning,
            attempted=verdict.status is not Status.UNREAD,
            reading=verdict.reading,
            is_close=verdict.status is Status.CLOSE,
            is_unread=verdict.status is Status.UNREAD,
        )

    def __bool__(self) -> bool:
        return self.passed

    @property
    def status(self) -> Status:
        """One of "correct", "close", "wrong", "unread" and "blank"."""
        if not self.attempted:
            return Status.UNREAD if self.is_unread else Status.BLANK
        return Status.CORRECT if self.passed else Status.CLOSE if self.is_close else Status.WRONG

    @property
    def heading(self) -> str:
        sign, words, _colour = HEADINGS[self.status]
        return f"{sign} {_(words)}"

    def to_dict(self) -> dict[str, object]:
        names = ("exercise", "attempted", "passed", "message", "counterexample")
        return {name: getattr(self, name) for name in names}

    def _lines(self) -> list[str]:
        return list(filter(None, [self.reading and read_as(self.reading), self.message]))

    def __repr__(self) -> str:
        return "\n".join([self.heading, *self._lines()])

    def _repr_html_(self) -> str:
        parts = [markup.paragraph(self.heading, strong=True)]
        if self.tiles:
            parts.append(markup.tiles(self.tiles))
        parts += [markup.paragraph(rich(line)) for line in self._lines()]
        if not self.passed:
            for place, hint in enumerate(self.hints, 1):
                parts.append(folded(_("Hint {number}").format(number=place), hint))
        if not self.passed and self.way_to_solution:
            parts.append(folded(_("The worked solution"), self.way_to_solution))
        return _box(HEADINGS[self.status][2], *parts)

    def _repr_mimebundle_(self, **_options: object) -> dict[str, Any]:
        record = {"version": 1, "exercise": self.exercise, "status": self.status.value}
        return {VERDICT: record} if self.exercise else {}


def not_attempted(message: str = "") -> Feedback:
    usual = _("Put your answer in place of the three dots, then run the cell again.")
    return Feedback(False, message or usual, attempted=False)


def unread(message: str) -> Feedback:
    return Feedback(False, message, attempted=False, is_unread=True)


@dataclass(frozen=True, repr=False)
class Help:
    """A hint, a notice, or a worked solution with its `code`."""

    title: str
    text: str
    code: str = ""
    """The solution in Python."""
    shown: str | None = None
    """What to show in place of the code, such as the answer as it would be typed."""
    after: Feedback | None = None
    """The last verdict on its exercise. Shown in that verdict's place, it still records it."""

    def _repr_mimebundle_(self, **_options: object) -> Any:
        return {} if self.after is None else self.after._repr_mimebundle_()

    @property
    def _listing(self) -> str:
        return self.code if self.shown is None else self.shown

    def __repr__(self) -> str:
        return f"{self.title}\n{self.text}\n\n{self._listing}".rstrip()

    def _repr_html_(self) -> str:
        listing = f"<pre><code>{escape(self._listing)}</code></pre>" if self._listing else ""
        title = markup.paragraph(self.title, strong=True)
        return _box("#2a86c7", title, markup.paragraph(rich(self.text)), markup.Html(listing))
