"""A widget's state as JSON values, and back.

The names of a state's fields are a stored format: a new field needs a default.
"""

from fractions import Fraction

from cattrs.preconf.json import make_converter

from handlab.blackjack.chart import CELLS, Chart
from handlab.cards.deck import Ordered

_converter = make_converter()
_converter.register_unstructure_hook(Fraction, str)
_converter.register_structure_hook(Fraction, lambda text, _kind: Fraction(text))
_converter.register_structure_hook(Ordered, lambda value, kind: kind(int(value)))
_converter.register_unstructure_hook(Chart, lambda chart: " ".join(chart.values()))
_converter.register_structure_hook(
    Chart, lambda moves, _kind: Chart(dict(zip(CELLS, moves.split(), strict=True)))
)

to_values, from_values = _converter.unstructure, _converter.structure
