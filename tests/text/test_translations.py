"""A translation is found by its English, so changing the English leaves it missing."""

import re

import compose
import messages
import pytest

from handlab import HandError, blackjack, percent, set_language
from handlab.text.language import LANGUAGES, LOCALE, number

every_language = pytest.mark.parametrize("language", LANGUAGES[1:])


def placeholders(forms):
    return set(re.findall(r"\{\w*\}", forms if isinstance(forms, str) else forms[-1]))


@every_language
def test_every_message_is_translated_and_none_is_left_over(language):
    catalogues, known = messages.extract(), messages.translated(language)
    used = {(message.id, message.context) for found in catalogues.values() for message in found}
    assert used == set(known)
    assert set(catalogues) == {path.stem for path in (LOCALE / language).glob("*.po")}
    unlike = [m.id for m in known.values() if placeholders(m.id) != placeholders(m.string)]
    assert unlike == []


@every_language
@pytest.mark.parametrize("stem", sorted({target.stem for target in compose.targets()}))
def test_every_prose_cell_is_translated_and_none_is_left_over(stem, language):
    prose = (cell.source for cell in compose.source_cells(stem) if cell.cell_type == "markdown")
    assert set(map(compose.fingerprint, prose)) == set(compose.translations(stem, language))


def test_french_errors_and_numbers():
    set_language("fr")
    assert (number(47610.5, 1), percent(0.149)) == ("47\u202f610,5", "14,9\u202f%")
    with pytest.raises(HandError, match="roi de pique"):
        blackjack.evaluate("KS KS")
    with pytest.raises(HandError, match="en, fr"):
        set_language("de")
