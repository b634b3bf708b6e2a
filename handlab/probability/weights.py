"""From whatever holds outcomes, pandas' tables too, to a weight for each."""

import warnings
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from handlab.errors import HandError, quote
from handlab.probability.user_functions import QuestionWarning
from handlab.text.language import _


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
        return source if isinstance(source, Mapping) else Counter(source)
    except TypeError as error:
        if "unhashable" not in str(error):
            raise
        raise HandError(_("A list can change, so it cannot be an outcome. Use tuples.")) from None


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
        message = _(
            "The values of this Series were taken as the outcomes. If they are counts or weights, "
            "add .to_dict(). If not, .tolist() avoids this warning."
        )
        warnings.warn(message, QuestionWarning, stacklevel=4)
    return table.tolist()
