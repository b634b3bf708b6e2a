import json
import shutil
from pathlib import Path

import pytest
import submissions
from click.testing import CliRunner

from handlab import set_language
from handlab.assessment.key import read_key
from handlab.cli import main

DICE = Path(__file__).with_name("dice")


class Class:
    """A teacher's folder, with their own lesson, and a homework of three questions set."""

    def __init__(self, homework):
        shutil.copytree(homework, "set")
        shutil.copytree(DICE, "dice")
        self.take("set")

    def take(self, folder):
        self.folder, self.key = folder, read_key(Path(folder, "key.json"))
        self.posted = Path(folder, "homework.ipynb").read_text(encoding="utf-8")

    def set_homework(self, line):
        result = self.run(f"homework {line} --out other")
        self.take("other")
        return result

    def run(self, line, *more):
        result = CliRunner().invoke(main, [*line.split(), *more], catch_exceptions=False)
        set_language("en")
        return result

    def done(self, student, answers=3):
        """A number of right answers, or the text of each."""
        if isinstance(answers, int):
            answers = submissions.truths(self.key, str(student))[:answers]
        return submissions.typed(self.posted, student, answers)

    def hand_in(self, name, notebook):
        (path := Path("in", name)).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(notebook))

    def grade(self, line="in"):
        return json.loads(self.run(f"grade {line} --key {self.folder}/key.json --json").stdout)


@pytest.fixture(scope="session")
def homework_set(tmp_path_factory):
    out = tmp_path_factory.mktemp("homework") / "set"
    line = ["homework", str(DICE), "--out", str(out), "--level", "1", "--seed", "5"]
    assert CliRunner().invoke(main, line, catch_exceptions=False).exit_code == 0
    return out


@pytest.fixture
def course(homework_set, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Class(homework_set)
