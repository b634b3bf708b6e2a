"""The widget in which a learner commits to a prediction."""

from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Any

import markupsafe
from IPython.core.getipython import get_ipython
from IPython.display import display

from handlab.answers.guesses import read_guess
from handlab.course.catalogue import find
from handlab.course.predictions import GUESS, Prediction
from handlab.errors import HandError
from handlab.text import markup
from handlab.text.language import _
from handlab.text.mathematics import rich
from handlab.widgets.framework.stateful import StatefulWidget, row


@dataclass(frozen=True)
class Guess:
    value: Fraction | None = None
    """A chance, or the place of an option."""
    first: Fraction | None = None
    """The guess that was made before the truth had been seen, if this one came after it."""


class PredictionBox(StatefulWidget[Guess]):
    """The truth is not even computed until the guess is in, and then the guess is locked."""

    css = (
        ".hl-PredictionBox .widget-button"
        "{height:auto;min-height:28px;line-height:1.4;white-space:normal;max-width:100%}"
        ".hl-widget.hl-PredictionBox .hl-status{min-height:0;margin:0}"
        ".hl-PredictionBox .hl-chosen{font-weight:700;outline:2px solid #e69f00}"
        ".hl-PredictionBox .hl-again{margin-left:auto}.hl-PredictionBox .hl-again:disabled{display:none}"
    )

    def __init__(self, prediction: Prediction) -> None:
        super().__init__(Guess(), prediction.name)
        self.prediction = prediction
        if prediction.options:
            controls = row(
                *(
                    self.button(
                        f"option_{place}", _(option), partial(_commit, value=Fraction(place))
                    )
                    for place, option in enumerate(prediction.options)
                )
            )
        else:
            controls = self.entry(
                "guess", _("Your guess, in %"), _("Lock it in"), _typed, example=""
            )
        controls.children += (
            self.restart_button(
                change=_afresh, enabled=lambda guess: guess.value is not None
            ).add_class("hl-again"),
        )
        # An output with nothing to show. A saved notebook holds no widget's state, but it holds this.
        self._receipt = display(display_id=True) if get_ipython() else None
        self.watch(self._lock)
        self.watch(self._leave_in_notebook)
        self.arrange(
            self.pane(lambda _guess: self._question(), typeset=True),
            controls,
            self.status,
            self.pane(self._reveal, announce=True, typeset=True),
        )

    def _lock(self, guess: Guess) -> None:
        # The control in use stays enabled: disabling it would throw the focus out of the notebook.
        for place in range(len(self.prediction.options)):
            option = self.controls[f"option_{place}"]
            (option.add_class if place == guess.value else option.remove_class)("hl-chosen")
            option.disabled = guess.value not in (None, place)

    def _leave_in_notebook(self, guess: Guess) -> None:
        prediction, asked = _afresh(guess).first, self.prediction
        if self._receipt and prediction is not None:
            entry = {
                "version": 1,
                "name": asked.name,
                "value": float(prediction),
                "question": _(asked.question),
                "options": list(map(_, asked.options)),
                "truth": float(asked.true_answer()),
            }
            self._receipt.update({}, raw=True, metadata={GUESS: entry})

    def _question(self) -> markup.Html:
        title = markup.paragraph(_("Predict first"), strong=True)
        return markup.join(title, markup.paragraph(rich(_(self.prediction.question))))

    def _reveal(self, guess: Guess) -> markup.Html:
        if guess.value is None:
            return markup.Html()
        asked = self.prediction
        rows = [
            [_("Your guess"), asked.in_words(guess.value)],
            [_("The truth"), asked.in_words(asked.true_answer())],
        ]
        lines = [
            markup.paragraph(
                markup.join(f"{name} → ", markup.Html(f"<b>{markupsafe.escape(words)}</b>"))
            )
            for name, words in rows
        ]
        return markup.join(*lines, markup.paragraph(rich(asked.explanation())))

    def summary(self, state: Guess) -> str:
        return "\n".join(
            [_(self.prediction.question), *(f"· {_(o)}" for o in self.prediction.options)]
        )

    def _repr_mimebundle_(self, **options: object) -> Any:
        choices = (markup.paragraph(f"○ {_(option)}") for option in self.prediction.options)
        note = markup.paragraph(
            _("Run the cells down to this one to make your guess, or to see it again.")
        )
        stand_in = str(markup.join(self._question(), *choices, note))
        return self.with_stand_in(stand_in)


def _afresh(guess: Guess) -> Guess:
    return Guess(first=guess.value if guess.first is None else guess.first)


def _commit(guess: Guess, value: Fraction) -> Guess:
    if guess.value not in (None, value):
        raise HandError(_("Your guess is locked in. To guess afresh, press Start again."))
    return Guess(value, guess.first)


def _typed(guess: Guess, text: str) -> Guess:
    return _commit(guess, read_guess(text))


def predict(name: str) -> PredictionBox:
    """Make the widget that asks a prediction, and shows the truth once the guess is locked in.

    Parameters
    ----------
    name : the name of a `Prediction` in the lesson's `exercises.py`.

    Examples
    --------
    >>> predict("first-ace")
    Shuffle a deck and turn the cards over one at a time. ...
    """
    return PredictionBox(find(Prediction, name))
