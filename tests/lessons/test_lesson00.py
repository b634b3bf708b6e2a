from fractions import Fraction

from handlab.course.catalogue import find
from handlab.course.predictions import Prediction
from handlab.text.numbers import percent


def test_the_first_ace_against_turning_the_cards_one_by_one():
    chances, no_ace_yet = {}, Fraction(1)
    for place, left in enumerate(range(52, 3, -1), 1):
        chances[place] = no_ace_yet * Fraction(4, left)
        no_ace_yet -= chances[place]
    prediction = find(Prediction, "first-ace")
    assert list(prediction.figures().values()) == [percent(chances[n]) for n in (1, 7, 13)]
    assert prediction.in_words(prediction.truth()) == "The 1st"
