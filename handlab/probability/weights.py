"""From whatever holds outcomes, pandas' tables too, to a weight for each."""

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import islice
from typing import Any

from handlab.errors import HandError, quote
from handlab.limits import MAX_CARDS_LISTED, MAX_HANDS
from handlab.probability.exact_numbers import intended_fraction, whole_weights
from handlab.text.language import _
from handlab.text.numbers import number, significant
from handlab.text.progress_bars import with_progress

_BATCH = 100_000


def weights_in(source: Any) -> Mapping[Any, Any]:
    """A mapping as it is, the result of `value_counts` as one, and anything else counted."""
    if isinstance(source, Mapping):
        return source
    if hasattr(source, "value_counts") and hasattr(source, "index"):
        source = _from_pandas(source)
    if not isinstance(source, Iterable):
        raise HandError(
            _("{value} holds no outcomes. Give a list, or a dict of weights.").format(
                value=quote(source)
            )
        )
    try:
        return source if isinstance(source, Mapping) else _counted(source)
    except TypeError as error:
        if "unhashable" not in str(error):
            raise
        raise HandError(_("A list can change, so it cannot be an outcome. Use tuples.")) from None


def _counted(outcomes: Iterable[Any]) -> Counter[Any]:
    counts: Counter[Any] = Counter()
    is_too_long = isinstance(outcomes, range) and outcomes[MAX_HANDS:]
    remaining, batches = iter(outcomes), range(0 if is_too_long else MAX_CARDS_LISTED // _BATCH)
    for _batch in with_progress(batches, len(batches), _("Counting")):
        counts.update(batch := list(islice(remaining, _BATCH)))
        if len(batch) < _BATCH:
            return counts
        if len(counts) > MAX_HANDS:
            break
    message = _(
        "These outcomes pass the limit of {limit} different ones, or {all} in all. Group them "
        "first, and give a dict of counts."
    )
    raise HandError(message.format(limit=number(MAX_HANDS), all=number(MAX_CARDS_LISTED)))


def checked_weights(weights: Mapping[Any, Any]) -> dict[Any, int]:
    """Counts as they are, and chances as counts in the same proportions, if they add up to 1."""
    counts = whole_weights(weights)
    if all(type(weight) is int for weight in weights.values()):
        return counts
    chances = list(map(intended_fraction, weights.values()))
    if abs((total := sum(chances, Fraction())) - 1) > 1e-9 and any(
        each.denominator > 1 for each in chances
    ):
        message = _(
            "These chances add up to {total}, and not to 1. Correct them, or list the outcome "
            "that is missing. If they are weights to be scaled, use Distribution.from_weights."
        )
        raise HandError(message.format(total=significant(total, 10)))
    return counts


def _from_pandas(table: Any) -> Any:
    if hasattr(table, "columns"):
        if list(table.columns[:2]) != ["outcome", "count"]:
            raise HandError(
                _('A whole table holds no one list of outcomes. Give a column: table["name"].')
            )
        return dict(zip(table["outcome"], table["count"].tolist(), strict=True))
    if table.name in ("count", "proportion") and type(table.index).__name__ != "RangeIndex":
        return table.to_dict()
    has_labels = table.index.name is not None or table.index.dtype.kind not in "iu"
    if has_labels and table.dtype.kind in "iuf":
        raise HandError(
            _(
                "This Series has labels and numbers, and either could be the outcomes. If its "
                "numbers are counts or chances, add .to_dict(). If they are the outcomes, add .tolist()."
            )
        )
    return table.tolist()
