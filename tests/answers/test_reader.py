import math
import random
import subprocess
import sys
from fractions import Fraction

import pytest

from handlab.answers.errors import Unreadable
from handlab.answers.formulas import formula_reading
from handlab.answers.reader import choice_reading, list_reading, number_reading

EXACT = {
    "21 × 55 / 3 060": "77/204",
    "0,017": "0.017",
    "0,95 - 0,4": "0.55",
    "9^5 - 6^5": 51273,
    "26^12": 26**12,
    "C(100,50)": math.comb(100, 50),
    "(5-2)!": 6,
    "1 - 365!/(342!*365^23)": 1 - Fraction(math.perm(365, 23), 365**23),
    **dict.fromkeys(["C(7;2)", "7C2", "comb(7,2)", "choose(7,2)", "binom(7,2)"], 21),
    "120(0.8)^7(0.2)^3": 120 * Fraction(4, 5) ** 7 / 125,
    "3 x 4": 12,
    "1/6·1/6": "1/36",
    **dict.fromkeys(["1.5e-3", "1.5x10^-3", "1,5 × 10⁻³"], "0.0015"),
    "√(9²+12²)": 15,
    "1 – 1/4": "3/4",
    "0.738% + 4.06%": "0.04798",
    **dict.fromkeys(
        ["4 1/4", "4¼", "P(A) = 17/4 ≈ 4.25", "answer = '4.25'", "4.25 # sure"], "17/4"
    ),
    **dict.fromkeys(["1 in 8", "1 sur 8", "12.5 per cent", "0.5**3"], "1/8"),
}
NEARLY = {
    "8e^-4": 8 * math.exp(-4),
    "√2/2": math.sqrt(0.5),
    "pi/4": math.pi / 4,
    **dict.fromkeys(["1-Φ(0.89)", "1-Phi(0,89)"], math.erfc(0.89 / math.sqrt(2)) / 2),
}
both_languages = pytest.mark.parametrize("language", ["en", "fr"])


@both_languages
@pytest.mark.parametrize("text", EXACT)
def test_whole_numbers_and_fractions_stay_exact(text, language):
    reading = number_reading(text, language)
    assert reading.value == Fraction(EXACT[text])
    assert number_reading(reading.calculation, language).value == reading.value


@both_languages
@pytest.mark.parametrize("text", NEARLY)
def test_functions_and_constants(text, language):
    assert float(number_reading(text, language).value) == pytest.approx(NEARLY[text], rel=1e-12)


@pytest.mark.parametrize(
    ("text", "english", "french"),
    [
        ("21 × 55 / 3,060", "77/204", "19250/51"),
        ("2*1,326", 2652, "2.652"),
        ("2,125", 2125, "2.125"),
    ],
)
def test_a_comma_before_three_digits_follows_the_language(text, english, french):
    assert number_reading(text, "en").value == Fraction(english)
    assert number_reading(text, "fr").value == Fraction(french)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("4.3 min", "`min`"),
        ("€16", "no units"),
        ("≤ 1/5", "alone"),
        ("(1 + 2 + ... + 9)/10", "Write each term"),
        ("1/2pi", "can be read as"),
        ("4 25", "no sign between"),
        ("1 +", "missing after"),
        ("(1 + 2", "never closed"),
        ("1/3 = 0.5", "sides differ"),
        ("1/0", "0"),
        *((text, "too large") for text in ("9^9^9", "(10^9)!", "C(10^9, 10^8)", "1e99999")),
        ("__import__('os').getcwd()", "`"),
        ("1+" * 2000, "limit"),
    ],
)
def test_a_message_points_at_what_failed(text, words):
    with pytest.raises(Unreadable) as refusal:
        number_reading(text, "en")
    assert words in str(refusal.value)


def test_a_formula_with_two_readings_is_not_chosen_for_the_reader():
    with pytest.raises(Unreadable, match="can be read as"):
        formula_reading("1/2x", "en", "x")


@pytest.mark.parametrize("text", ["« c »", "c", '"c"', "(c)", "C."])
def test_a_choice(text):
    assert choice_reading(text).value == "c"


@pytest.mark.parametrize("answer", ["10; 0,01", "(10, 1%)", (10, "0,01"), [10, 0.01]])
def test_a_pair(answer):
    assert list_reading(answer).value == (10, Fraction(1, 100))


PIECES = [
    "0",
    "1",
    "2",
    "9",
    "99",
    "365",
    "1e9",
    "0.5",
    "0,5",
    "1,326",
    ".",
    ",",
    ";",
    "+",
    "-",
    "−",
    "*",
    "×",
    "x",
    "/",
    "^",
    "**",
    "!",
    "%",
    "(",
    "(",
    ")",
    ")",
    "[",
    "]",
    "=",
    "√",
    "²",
    "ⁿ",
    "½",
    "e",
    "pi",
    "C",
    "P",
    "Φ",
    "ln",
    "log",
    "exp",
    "sqrt",
    "comb",
    "max",
    "in",
    "n",
    "p",
    "min",
    "|",
    "#",
    "'",
    '"',
    "\\",
    "\n",
    "\x00",
    "٣",
    "𝟡",
    "\u202e",
    "<b>",
    "...",
]


@pytest.mark.parametrize("seed", range(10))
def test_any_text_gives_a_value_or_a_message(seed):
    source, values = random.Random(seed), 0
    for _text in range(1500):
        text = source.choice(["", " "]).join(source.choices(PIECES, k=source.randint(1, 9)))
        language = source.choice(["en", "fr"])
        for read in (number_reading, list_reading, lambda *asked: formula_reading(*asked, "np")):
            try:
                values += bool(read(text, language).shown)
            except Unreadable as error:
                assert str(error)
    assert values > 50


def test_the_judge_loads_no_heavy_library():
    program = (
        "import sys; from handlab.answers.pages import reply_to\n"
        """reply_to('{"language": "fr", "guess": "1 - Phi(1) + 1/9"}')\n"""
        "print({'numpy', 'matplotlib', 'IPython', 'ipywidgets'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"
