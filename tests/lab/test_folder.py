import shutil
from pathlib import Path

import nbformat
import pytest

from handlab import HandError
from handlab.lab import folder, server

LESSON = Path("01_soft_aces.ipynb")


@pytest.fixture
def release(tmp_path, monkeypatch):
    """Shipped notebooks that a test may change, as an upgrade would."""
    copy = shutil.copytree(folder.shipped(), tmp_path / "release")
    monkeypatch.setattr(folder, "shipped", lambda: copy)
    return copy


def edit(path, words):
    notebook = nbformat.read(path, 4)
    notebook.cells[0].source += words
    nbformat.write(notebook, path)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_lessons_arrive_valid_with_outputs_cleared(tmp_path, language):
    added = folder.deliver(tmp_path, language).added
    assert len(added) == 2 * 29 + 4  # Lessons and the primer, their solutions, and other pages.
    for name in added:
        nbformat.validate(notebook := nbformat.read(tmp_path / name, 4))
        assert not any(cell.get("outputs") for cell in notebook.cells)


def test_an_upgrade_adds_new_lessons_names_changed_ones_and_overwrites_none(tmp_path, release):
    mine = tmp_path / "mine"
    folder.deliver(mine, "en")
    edit(mine / LESSON, "My notes")
    before = (mine / LESSON).read_bytes()
    assert folder.deliver(mine, "en") == folder.Delivery()
    edit(release / LESSON, "New words")
    shutil.copy(release / LESSON, release / "13_new.ipynb")
    assert folder.deliver(mine, "en") == folder.Delivery([Path("13_new.ipynb")], [LESSON])
    assert (mine / LESSON).read_bytes() == before


def test_reset_keeps_every_old_notebook(tmp_path):
    folder.deliver(tmp_path, "en")
    fresh = (tmp_path / LESSON).read_bytes()
    for work in ("first try", "second try"):
        (tmp_path / LESSON).write_text(work)
        folder.reset(tmp_path, "1", "en")
    assert (tmp_path / LESSON).read_bytes() == fresh
    backups = sorted(tmp_path.glob("*.backup-*"))
    assert [backup.read_text() for backup in backups] == ["first try", "second try"]
    with pytest.raises(HandError, match="no lesson '99'"):
        folder.reset(tmp_path, "99", "en")


def test_the_server_is_on_loopback_with_a_token_and_takes_the_users_options(tmp_path):
    usual = dict(part.split("=", 1) for part in server.lab_arguments(tmp_path, LESSON, []))
    assert usual["--ServerApp.ip"] == "127.0.0.1" and usual["--IdentityProvider.token"]
    chosen = server.lab_arguments(tmp_path, LESSON, ["--ip=localhost"])
    assert [part for part in chosen if "ip=" in part] == ["--ip=localhost"]
