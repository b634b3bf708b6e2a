from itertools import product

import pytest
from scipy import stats

from handlab import HandError, widgets
from handlab.widgets.success_counts.widget import Counting


def agrees(law, reference):
    counts = range(30)
    assert [law.exactly(k) for k in counts] == pytest.approx(reference.pmf(counts), abs=1e-11)
    assert [law.at_most(k) for k in counts] == pytest.approx(reference.cdf(counts), abs=1e-11)
    assert (law.mean, law.variance) == pytest.approx((reference.mean(), reference.var()))


@pytest.mark.filterwarnings("ignore::RuntimeWarning")  # SciPy's skewness, for a whole deck.
@pytest.mark.parametrize(
    ("decks", "draws", "wanted"), list(product((1, 100), (1, 13, 52), (4, 13)))
)
def test_the_shoes_laws_agree_with_scipy(decks, draws, wanted):
    dealt, replaced = Counting("shoe", decks=decks, draws=draws, wanted=wanted).laws
    agrees(dealt, stats.hypergeom(52 * decks, wanted * decks, draws))
    agrees(replaced, stats.binom(draws, wanted / 52))


@pytest.mark.parametrize(("trials", "mean"), list(product((6, 500, 5000), (1, 5))))
def test_rare_laws_agree_with_scipy_and_differ_by_less_than_p(trials, mean):
    exact, limit = Counting("rare", trials=trials, mean=mean).laws
    agrees(exact, stats.binom(trials, mean / trials))
    agrees(limit, stats.poisson(mean))
    assert sum(max(exact.exactly(k) - limit.exactly(k), 0) for k in range(40)) < mean / trials


def test_a_whole_deck_leaves_nothing_to_chance_until_the_shoe_grows():
    widget = widgets.SuccessCounts()
    assert "variance = 1.864; P(X = 3) = 28.6%" in repr(widget)
    widget.controls["draws"].value = 52
    assert "variance = 0.000; P(X = 3) = 0%; P(X ≤ 3) = 0%" in repr(widget)
    widget.controls["k"].value = 13
    assert "P(X = 13) = 100%; P(X ≤ 13) = 100%" in repr(widget)
    widget.controls["decks"].value = 100
    assert "N = 5,200" in repr(widget) and "keeps 99.0%" in widget._canvases[0].pane.value
    widget.controls["wanted"].label = "the aces"
    assert "K = 400" in repr(widget) and "mean count = 4.00" in repr(widget)


def test_only_the_binomial_has_a_largest_count():
    widget = widgets.SuccessCounts("rare")
    widget.controls["k"].value = 12
    _setting, exact, limit = repr(widget).splitlines()
    assert exact.endswith("P(X = 12) = 0%; P(X ≤ 12) = 100%")
    assert limit.endswith("P(X = 12) = <0.1%; P(X ≤ 12) = >99.9%")


def test_many_trials_bring_the_laws_together():
    widget = widgets.SuccessCounts("rare")
    widget.controls["trials"].value = 500
    assert "p = 0.60%" in repr(widget) and "22.5%" in repr(widget) and "22.4%" in repr(widget)
    widget.controls["cumulative"].value = True
    assert "3 = 64.7%" in widget._canvases[0].pane.value


def test_an_unknown_setting_is_refused():
    with pytest.raises(HandError, match="shoe"):
        widgets.SuccessCounts("urn")
