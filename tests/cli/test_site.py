"""`ulov site` overwrites and removes only what it wrote itself, and checks the addresses that it is given."""

import pytest

from ulov.cli.site import write_site
from ulov.core.errors import UlovError
from ulov.takeaway.addresses import Addresses, parse_address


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


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("", None),
        ("https://games.example", "https://games.example/"),
        (" HTTPS://Games.example/Ulov#/ ", "https://games.example/Ulov/"),
        ("http://192.168.1.5:8000/", "http://192.168.1.5:8000/"),
        ("http://[::1]:8000", "http://[::1]:8000/"),
        ("https://games.example/Ulov.html", "https://games.example/Ulov.html"),
        ("https://улов.example/гра", "https://xn--b1arjs.example/%D0%B3%D1%80%D0%B0/"),
        ('https://games.example/"><b>', "https://games.example/%22%3E%3Cb%3E/"),
    ],
)
def test_an_address_is_made_ready_for_a_link(typed, address):
    assert parse_address("--table", typed) == address
    assert parse_address("--table", address or "") == address


@pytest.mark.parametrize("option", ["--table", "--address"])
@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("games.example", "needs a whole address"),
        ("javascript://games.example/", "needs a whole address"),
        ("https://", "needs a whole address"),
        ("https://games .example", "needs a whole address"),
        ("https://games.example:99999", "needs a whole address"),
        ("https://[::1", "needs a whole address"),
        ("https://mum:word@games.example", "no name or password"),
        ("https://games.example/#owner=SECRET", "begins with ? or #"),
        ("https://games.example/?from=chat", "begins with ? or #"),
        (f"https://games.example/{'a' * 200}", "too long"),
    ],
)
def test_a_wrong_address_is_refused_before_anything_is_written(ulov, tmp_path, option, typed, cause):
    refusal = ulov("site", "site", option, typed).refusal
    assert option in refusal and cause in refusal
    assert not (tmp_path / "site").exists()


def test_only_the_addresses_that_were_given_are_written_into_the_head():
    page = b"<head></head><script>'</head>'</script>"
    assert Addresses().written_into(page) == page
    assert Addresses(table="https://games.example/").written_into(page) == (
        b"""<head><meta name="ulov-table" content="https://games.example/"></head><script>'</head>'</script>"""
    )
