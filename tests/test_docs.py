"""The manual's links, and the commands of its term plan."""

import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from handlab.cli import main

ROOT = Path(__file__).parent.parent
TEACHING = (ROOT / "docs/teaching.md").read_text(encoding="utf-8")
TERM = TEACHING.partition("## A term")[2].partition("## One week")[0]
OTHERS = TEACHING.partition("## The bank")[2].partition("## Inside nbgrader")[0]


@pytest.mark.parametrize("command", re.findall(r"(?m)(?:^|`)handlab ([^`#\n]+)", TERM + OTHERS))
def test_each_command_for_teachers_works(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    few = ["--students", "1"] if command.startswith("workshop") else []
    result = CliRunner().invoke(main, [*shlex.split(command), *few], catch_exceptions=False)
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize(
    "page", [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")], ids=lambda page: page.name
)
def test_every_link_resolves(page):
    for path, anchor in re.findall(
        r"\]\((?!http)([^)#\s]*)#?([^)\s]*)\)", page.read_text(encoding="utf-8")
    ):
        target = page.parent / (path or page.name)
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.+)", target.read_text(encoding="utf-8"))
            assert anchor in [
                re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings
            ]
