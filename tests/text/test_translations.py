"""A translation is found by its English, so changing the English leaves it missing."""

import re

import pytest

from handlab import HandError, blackjack, percent, set_language
from handlab.authoring import prose
from handlab.authoring.translating import messages_of
from handlab.course.catalogue import SHIPPED
from handlab.text import catalogues
from handlab.text.language import LANGUAGES, LOCALE
from handlab.text.numbers import number
from tools import messages

every_language = pytest.mark.parametrize("language", LANGUAGES[1:])


def placeholders(forms):
    text = re.sub(
        r"\\(text\w*|mathrm|operatorname)\{[^}]*\}",
        "",
        forms if isinstance(forms, str) else forms[-1],
    )
    return set(re.findall(r"\{([^\W\d]\w*)(?::[^{}]*)?\}", text))


def is_complete(keys, known):
    assert set(keys) == set(known)
    return [
        text for (text, context) in keys if placeholders(text) != placeholders(known[text, context])
    ] == []


@every_language
def test_every_message_is_translated_and_none_is_left_over(language):
    found = messages.extract()
    assert set(found) == {path.stem for path in (LOCALE / language).glob("*.po")}
    assert is_complete([key for keys in found.values() for key in keys], catalogues.own(language))


@every_language
@pytest.mark.parametrize("lesson", SHIPPED, ids=lambda lesson: lesson.stem)
def test_all_of_a_lesson_is_translated_and_nothing_is_left_over(lesson, language):
    known = catalogues.finished_in([lesson.folder / f"{language}.po"])
    assert is_complete(messages_of(lesson, language), known)
    texts = (cell.source for cell in prose.cells(lesson) if cell.kind == "markdown")
    assert list(dict.fromkeys(map(prose.fingerprint, texts))) == list(
        prose.translations(lesson, language)
    )


def test_french_errors_and_numbers():
    set_language("fr")
    assert (number(47610.5, 1), percent(0.149)) == ("47\u202f610,5", "14,9\u202f%")
    with pytest.raises(HandError, match="roi de pique"):
        blackjack.evaluate("KS KS")
    with pytest.raises(HandError, match="en, fr"):
        set_language("de")
