"""A key, marks and a roster are planted in a lesson's folder, and all that is published is searched."""

import io
import subprocess
import zipfile
from pathlib import Path

SECRETS = (b'"handlab-key"', b"Quillfeather")


def contents(folder):
    for path in filter(Path.is_file, Path(folder).rglob("*")):
        yield path, (content := path.read_bytes())
        if path.suffix in (".whl", ".zip") and "handlab" in path.name:
            with zipfile.ZipFile(io.BytesIO(content)) as archive:
                spare = (name for name in archive.namelist() if "spare-files" in name)
                yield from ((path / name, archive.read(name)) for name in spare)


def leaks(folder):
    return [path for path, content in contents(folder) if any(each in content for each in SECRETS)]


def plant(course):
    course.run("new coins")
    course.run("homework coins --out coins")
    course.take("coins")
    course.hand_in("a.ipynb", course.done("Quillfeather"))
    Path("coins/class.csv").write_text("name,mark\nQuillfeather,\n")
    course.grade("in --roster coins/class.csv --out coins")
    assert {path.name for path in leaks("coins")} >= {"key.json", "marks.csv", "filled-class.csv"}


def test_no_command_publishes_them(course):
    plant(course)
    Path("coins/days.csv").write_text("1\n")
    Path("coins/lesson.toml").write_text('files = ["days.csv", "key.json"]\n')
    said = course.run("build coins --out built").stdout
    assert "Held back from coins: class.csv" in said and Path("built/days.csv").exists()
    for command in ("workshop --lessons coins --out kit", "site coins --out site"):
        assert course.run(command).exit_code == 0
    assert leaks("built") == leaks("kit") == leaks("site") == []
    Path("coins/lesson.toml").write_text("")
    assert "Withdrawn" in course.run("build coins --out built").stdout
    assert not list(Path("built").rglob("days.csv"))


def test_git_picks_up_no_key_and_no_marks(course):
    plant(course)
    for line in (
        "homework 13 --out week3",
        "exam 13 --out exam",
        "quiz 13 --to moodle --out q.xml",
    ):
        course.run(line)
    course.grade("in --out marks")
    subprocess.run(["git", "init", "-q"], check=True)
    listing = ["git", "ls-files", "--others", "--exclude-standard"]
    seen = set(subprocess.check_output(listing, text=True).split())
    sources = {f"coins/{name}" for name in ("prose.md", "problems.py", "class.csv")}
    assert sources <= seen
    assert not [
        name for name in seen if name.startswith(("week3", "exam", "marks", "q.xml", "set"))
    ]
    assert [name for name in seen - sources if Path(name) in leaks("coins")] == []
