"""A class's recorded hands, uploaded and pooled."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import ipywidgets as ipw
from matplotlib.axes import Axes

from handlab import plots, records
from handlab.cards.notations import NOTATIONS
from handlab.errors import HandError
from handlab.limits import MAX_JOKERS
from handlab.plots import style
from handlab.records.games import DESCRIPTIONS
from handlab.text import markup
from handlab.text.language import _
from handlab.widgets.framework.stateful import StatefulWidget, Widget, row, show_if


@dataclass(frozen=True)
class Pool:
    game: str = "digits"
    files: tuple[records.Upload, ...] = field(default=(), repr=False)
    notation: str = "loose"
    decks: int = 1
    jokers: int = 2
    ace_high: bool = False
    column: str = ""
    fives: bool = False
    chosen: int = 0
    """The place of the file that Remove would take out."""
    replaced: tuple[records.Upload, ...] = field(default=(), repr=False)
    """The files that the last upload took the place of."""
    news: tuple[str, ...] = ()
    """What else the last upload did."""

    def takes(self, option: str) -> bool:
        return option in DESCRIPTIONS[self.game].options

    @cached_property
    def tally(self) -> records.Tally:
        if not self.files:
            return records.tally(records.sample_class(self.game), self.game, ace_high=self.ace_high)
        # A comma parts several columns, unless it is in one's name.
        parts = [name.strip() for name in self.column.split(",") if name.strip()]
        found = self._read(parts)
        return found if found.hands or len(parts) < 2 else self._read([self.column])

    def _read(self, columns: list[str]) -> records.Tally:
        return records.tally(
            self.files,
            self.game,
            notation=self.notation,
            decks=self.decks,
            jokers=self.jokers if self.takes("jokers") else 0,
            ace_high=self.ace_high,
            columns=columns,
            skip_bad=True,
            fives=self.fives and not self.takes("decks"),
        )

    @property
    def origin(self) -> str:
        if not self.files:
            return _(
                "A simulated class: 25 students, 20 deals each. Upload your own to replace it."
            )
        names = ", ".join(file.name for file in self.files)
        words = _("Your files: {names}. They are not saved with the notebook.").format(names=names)
        if not self.tally.problems:
            return words
        mend = _(
            "See below the table. An option named there, such as --column, is set with the controls above."
        )
        return " ".join([words, *self.tally.losses(), mend])


class ClassResults(StatefulWidget[Pool]):
    """Upload results sheets, and see the pooled hands against the exact odds.

    Parameters
    ----------
    game : one of `records.GAMES`.

    Examples
    --------
    >>> ClassResults()
    A simulated class: 25 students, 20 deals each. Upload your own to replace it.
    ...
    """

    shows_busy = True
    css = ".hl-ClassResults .widget-upload { width: auto; }"

    def __init__(self, game: str = "digits") -> None:
        super().__init__(Pool(game), game)
        upload = self.controls["upload"] = ipw.FileUpload(
            description=_("Upload results"), multiple=True, icon=""
        )
        upload.observe(self._receive, "value")
        files = ipw.Dropdown(description=_("File"))
        self.watch(lambda pool: _list_files(files, pool))
        one_file = row(
            self.bind("chosen", files),
            self.button("remove", _("Remove this file"), _remove, enabled=_has_files, once=True),
        )
        both = row(
            self.button(
                "both",
                _("Count the earlier one too"),
                _keep_both,
                enabled=lambda p: bool(p.replaced),
            )
        )
        fives = self.checkbox("fives", _("Cut the digits into fives"))
        card_options = row(
            self.choice("notation", _("Notation"), {name: name for name in NOTATIONS}),
            self.choice("decks", _("Decks"), {str(n): n for n in range(1, 9)}),
            jokers := self.choice(
                "jokers", _("Jokers"), {str(n): n for n in range(MAX_JOKERS + 1)}
            ),
            ace_high := self.checkbox("ace_high", _("The ace may be high")),
        )
        column = self.entry("column", _("Hand column"), _("Use it"), _with_column, example="3")

        def show_what_applies(pool: Pool) -> None:
            for part, applies in (
                (one_file, True),
                (both, pool.replaced),
                (column, True),
                (fives, not pool.takes("decks")),
                (card_options, pool.takes("decks")),
                (jokers, pool.takes("jokers")),
                (ace_high, pool.takes("ace_high")),
            ):
                show_if(part, pool.files and applies)
            self.controls["column"].value = pool.column

        self.watch(show_what_applies)
        self.arrange(
            row(
                self.choice(
                    "game", _("Game"), {_(game.title): name for name, game in DESCRIPTIONS.items()}
                ),
                upload,
                self.restart_button("clear", lambda pool: Pool(pool.game)),
            ),
            one_file,
            card_options,
            row(column, fives),
            self.status,
            self.pane(
                lambda pool: markup.join(*map(markup.paragraph, (pool.origin, *pool.news))),
                announce=True,
            ),
            both,
            self.plot(_plot, height=4.4, left=0.24),
            self.pane(lambda pool: markup.Html(pool.tally._repr_html_())),
        )

    def _receive(self, event: Any) -> None:
        new = [records.Upload(file["name"], bytes(file["content"])) for file in event.new]
        if new:
            self.apply(lambda pool: _with_files(pool, new))
            self.controls["upload"].value = ()  # Or the same file again would be no change.

    def settled(self, before: Pool, after: Pool) -> Pool:
        if before.files and not set(before.files) & set(after.files) and not after.replaced:
            after = _with_usual_settings(after)
        is_old_news = after.news is before.news
        return replace(after, news=(), replaced=()) if is_old_news else after

    def to_stored(self, state: Pool) -> object:
        """Students' names and files stay where the teacher keeps them, and their settings with them."""
        return super().to_stored(Pool(state.game))

    def from_stored(self, stored: Any) -> Pool:
        return _with_usual_settings(super().from_stored(stored))

    def summary(self, state: Pool) -> str:
        return f"{state.origin}\n{state.tally.headline()}. {state.tally.verdict()}"


def _with_usual_settings(pool: Pool) -> Pool:
    """A file's settings go with it. They would be hidden, and applied to the next."""
    return Pool(pool.game, pool.files, chosen=pool.chosen, replaced=pool.replaced, news=pool.news)


def _has_files(pool: Pool) -> bool:
    return bool(pool.files)


def _list_files(files: Widget, pool: Pool) -> None:
    options = tuple((f"{place + 1}. {file.name}", place) for place, file in enumerate(pool.files))
    files.options = options or (("", 0),)


def _with_files(pool: Pool, uploaded: list[records.Upload]) -> Pool:
    """A file takes the place of the last one of its name, since it is most often a mended copy."""
    files, replaced, news = list(pool.files), [], []
    for file in uploaded:
        try:
            records.tally(file, pool.game, skip_bad=True)
        except HandError as error:
            news.append(str(error))
            continue
        namesakes = [old for old in pool.files if old.name == file.name and old in files]
        if file in files:
            news.append(_("{file} is here already, and counts once.").format(file=file.name))
        elif namesakes:
            files[files.index(namesakes[-1])] = file
            replaced.append(namesakes[-1])
            news.append(_("{file} replaced the earlier file of that name.").format(file=file.name))
        else:
            files.append(file)
    if news and not files:
        raise HandError("\n".join(news))
    return replace(pool, files=tuple(files), replaced=tuple(replaced), news=tuple(news))


def _keep_both(pool: Pool) -> Pool:
    return replace(pool, files=(*pool.replaced, *pool.files))


def _remove(pool: Pool) -> Pool:
    return replace(pool, files=pool.files[: pool.chosen] + pool.files[pool.chosen + 1 :], chosen=0)


def _with_column(pool: Pool, text: str) -> Pool:
    return replace(pool, column=text)


def _plot(pool: Pool, ax: Axes) -> None:
    if pool.tally.hands:
        plots.tally(pool.tally, horizontal=True, ax=ax)
    else:
        style.blank(ax, pool.tally.verdict(), _("share"), _("outcome"))
