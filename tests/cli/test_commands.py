import json
import subprocess
import sys
from importlib.metadata import version

import pytest
from click.testing import CliRunner

from handlab import blackjack, digits, poker, straights
from handlab.cli import main
from handlab.lab import doctor


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "good.csv").write_text("hand\nAS KD\n9C 7H\n")
    (tmp_path / "bad.csv").write_text("hand\nAS KD\n" + "AS ZZ\n" * 25)


def run(line):
    return CliRunner().invoke(main, line.split(), catch_exceptions=False)


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("blackjack AS 7D 8C", blackjack.evaluate("AS 7D 8C")),
        ("blackjack RP RP --notation french --decks 2", blackjack.evaluate("KS KS", decks=2)),
        ("digits 0,01414", digits.evaluate("01414")),
        ("digits 0.12345 --draw", digits.evaluate("61377")),
        ("straight 10 J Q joker A --ace-high", straights.evaluate("10 J Q 0 A", ace_high=True)),
        ("poker AD AS AC 10H JK", poker.evaluate("AD AS AC 10H JK")),
    ],
)
def test_each_game_in_words_and_in_json(line, value):
    assert value.explain() in run(line).stdout
    assert json.loads(run(f"{line} --json --lang fr").stdout) == value.to_dict()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("blackjack AS 1H", "'1H'"),
        ("blackjack AS 1H --lang fr", "n’est pas une carte"),
        ("digits 123", "'123'"),
        ("straight 1 2 3", "five cards"),
        ("poker AS AS 2C 3C 4C", "appears 2 times"),
        ("tally missing.csv --game digits", "missing.csv"),
        ("tally good.csv --game blackjack --plot odds.doc", ".png"),
        ("lab --reset 01 --no-launch", "holds no lessons"),
        ("lab --reset 77 --no-launch", "'77'"),
        ("lab good.csv/lessons --no-launch", "good.csv"),
        ("workshop week --out kit", "half-day"),
        ("workshop taster --out kit --students 0", "students"),
    ],
)
def test_bad_input_gives_one_message_and_status_2(line, cause):
    result = run(line)
    assert (result.exit_code, result.stdout) == (2, "") and cause in result.stderr


def test_tally_prints_json_and_saves_a_plot(tmp_path):
    result = run("tally good.csv --game blackjack --json --plot class.png")
    assert json.loads(result.stdout) == {
        "game": "blackjack",
        "hands": 2,
        "counts": {"blackjack": 1, "hard 16": 1},
        "problems": [],
    }
    assert (tmp_path / "class.png").read_bytes().startswith(b"\x89PNG")


def test_bad_rows_are_all_counted_and_twenty_shown_unless_skipped():
    refused = run("tally bad.csv --game blackjack")
    assert refused.exit_code == 2 and "25 bad rows" in refused.stderr
    assert refused.stderr.count("bad.csv, line") == 20
    skipped = run("tally bad.csv --game blackjack --skip-bad")
    assert skipped.exit_code == 0 and skipped.stderr.count("bad.csv, line") == 20
    assert "first 20 of 25" in skipped.stderr


def test_lab_copies_the_lessons_and_passes_on_what_follows_the_dashes(tmp_path, monkeypatch):
    launches = []
    monkeypatch.setattr("handlab.lab.server.launch", lambda *given: launches.append(given))
    assert run("lab -- --port 9").exit_code == 0
    ((directory, first, extra),) = launches
    assert (tmp_path / "handlab-lessons/00_start.ipynb").samefile(directory / first)
    assert extra == ["--port", "9"]
    assert "backup-1" in run("lab --reset 01 --no-launch").stdout and len(launches) == 1


def test_doctor_passes_here_and_names_the_remedy_for_a_missing_library(monkeypatch):
    assert run("doctor").exit_code == 0
    monkeypatch.setattr(doctor, "_LIBRARIES", "no_such_library")
    result = run("doctor")
    assert result.exit_code == 1 and "install --force-reinstall no_such_library" in result.stdout


def test_the_remedy_runs_where_there_is_no_pip(monkeypatch):
    monkeypatch.setattr(doctor, "_LIBRARIES", "no_such_library")
    monkeypatch.setattr(doctor, "find_spec", lambda _name: None)
    for uv, remedy in (("/bin/uv", "uv pip install --python"), (None, "-m ensurepip &&")):
        monkeypatch.setattr("shutil.which", lambda _name, uv=uv: uv)
        assert remedy in next(f.remedy for f in doctor.examine() if f.remedy)


def test_piped_output_is_utf_8_whatever_the_system_prefers(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    command = [sys.executable, "-m", "handlab", "poker", "AD AS AC 10H JK"]
    assert "A♥" in subprocess.check_output(command).decode()


def test_python_dash_m():
    command = [sys.executable, "-m", "handlab", "digits", "01414"]
    assert subprocess.check_output(command).startswith(b"241,01414")


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("digits 0.12345 --draw --formula times_997", digits.play("0.12345", "times_997")),
        ("straight 10 J Q joker A", straights.evaluate("10 J Q 0 A")),
        ("straight 2C 2C 3C 4C 5C --decks 2", straights.evaluate("2C 2C 3C 4C 5C", decks=2)),
        (
            "poker RP RP 2T 3T 4T --notation french --decks 2",
            poker.evaluate("KS KS 2C 3C 4C", decks=2),
        ),
    ],
)
def test_each_flag_reaches_the_evaluator(line, value):
    assert json.loads(run(f"{line} --json").stdout) == value.to_dict()


@pytest.mark.parametrize(
    ("content", "game", "flag", "counts"),
    [
        ("RP AC", "blackjack", "--notation french", {"blackjack": 1}),
        ("KS KS", "blackjack", "--decks 2", {"hard 20": 1}),
        ("JK 2C 3C 4C 9D", "poker", "--jokers 1", {"pair": 1}),
        ("10 J Q K A", "straight", "--ace-high", {"straight": 1}),
        ("who,what\nAl,AS KD", "blackjack", "--column what", {"blackjack": 1}),
        ("3020201414", "digits", "--fives", {"pair": 1, "two_pair": 1}),
    ],
)
def test_each_flag_of_tally_changes_the_count(tmp_path, content, game, flag, counts):
    (tmp_path / "class.txt").write_text(content)
    without, given = (
        json.loads(run(f"tally class.txt --game {game} --json {x}").stdout) for x in ("", flag)
    )
    assert given["counts"] == counts != without["counts"]


def test_each_flag_of_workshop_reaches_the_kit(tmp_path):
    assert run("workshop taster --out kit --students 2 --seed 77 --lang fr").exit_code == 0
    sheets = (tmp_path / "kit/worksheets.html").read_text(encoding="utf-8")
    assert sheets.count("<header>") == 2 and "graine 77" in sheets


def test_version_and_every_commands_help():
    assert version("handlab") in run("--version").stdout
    for name in main.commands:
        assert "--lang" in run(f"{name} --help").stdout


@pytest.mark.parametrize("flag", ["", "--force"])
def test_build_hands_on_its_force(flag, monkeypatch):
    monkeypatch.setattr(
        "handlab.authoring.build.build", lambda _all, out, force: ([out] * force, [])
    )
    run("new coins")
    assert ("up to date" in run(f"build coins --out built {flag}").stdout) == (not flag)
