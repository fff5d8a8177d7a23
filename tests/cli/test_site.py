"""`ulov site` overwrites and removes only what it wrote itself."""

import pytest

from ulov.cli.site import write_site
from ulov.core.errors import UlovError


def app_with(folder, script):
    (folder / "assets").mkdir(parents=True)
    for name in ("index.html", "service-worker.js", f"assets/{script}"):
        (folder / name).write_text(script)
    return folder


def test_a_new_version_replaces_the_old_and_leaves_other_files(tmp_path):
    site = tmp_path / "сайт"
    write_site(app_with(tmp_path / "old", "old.js"), site)
    (site / "CNAME").write_text("ours")
    write_site(app_with(tmp_path / "new", "new.js"), site)
    assert [path.name for path in (site / "assets").iterdir()] == ["new.js"]
    assert [(site / name).read_text() for name in ("index.html", "CNAME")] == ["new.js", "ours"]


def test_a_folder_with_somebody_elses_files_is_refused(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site/index.html").write_text("ours")
    with pytest.raises(UlovError, match="site folder in use"):
        write_site(app_with(tmp_path / "app", "a.js"), tmp_path / "site")
    assert (tmp_path / "site/index.html").read_text() == "ours"


def test_a_file_in_place_of_the_folder_is_refused(tmp_path):
    (tmp_path / "site").write_text("ours")
    with pytest.raises(UlovError, match="file unwritable"):
        write_site(app_with(tmp_path / "app", "a.js"), tmp_path / "site")
