"""A question that the learner answers before the lesson does."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction

from handlab.text.language import _, percent


@dataclass(frozen=True, kw_only=True)
class Prediction:
    """A chance to guess or, with `options`, a choice. Texts are English marked with `N_`."""

    name: str
    question: str
    truth: Callable[[], Fraction | float]
    """The chance, or the index of the right option."""
    reveal: str
    """Shown with the truth. Its {placeholders} come from `figures`."""
    options: tuple[str, ...] = ()
    figures: Callable[[], Mapping[str, str]] = dict

    def in_words(self, answer: Fraction | float) -> str:
        if self.options:
            return _(self.options[int(answer)])
        return percent(answer, 2 if answer < 0.02 else 1)

    def explanation(self) -> str:
        return _(self.reveal).format(**self.figures())
