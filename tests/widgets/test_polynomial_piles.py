import numpy as np
import pytest

from handlab import widgets
from handlab.widgets.polynomial_piles import Piles, polynomial

OTHER = (1, 2, 2, 3, 3, 4), (1, 3, 4, 5, 6, 8)


@pytest.mark.parametrize(("a", "b"), [OTHER, ((0,) * 6, (9,) * 6), ((0, 0, 0, 1, 1, 1), OTHER[1])])
def test_the_totals_are_the_coefficients_of_the_product(a, b):
    product = np.convolve(np.bincount(a), np.bincount(b))
    assert list(np.bincount(Piles(a, b).totals)) == list(product)


def test_a_polynomial_is_written_as_on_paper():
    assert polynomial([12, 0, 1, 2, 2]) == "1 + s + 2s² + s¹²"


def test_the_other_piles_bring_back_the_usual_law():
    widget = widgets.PolynomialPiles()
    for pile, cards, verdict in zip("AB", OTHER, ("do not have", "Every total"), strict=True):
        for place, card in enumerate(cards, 1):
            widget.controls[f"{pile}{place}"].value = card
        assert verdict in repr(widget)
