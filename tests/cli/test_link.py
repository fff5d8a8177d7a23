import pytest

from tests.engine.builders import DATA

RECORDS = sorted((DATA / "records").glob("*.json"))


@pytest.mark.parametrize("record", RECORDS, ids=lambda path: path.stem)
def test_a_link_replays_as_its_record_does(ulov, record):
    link = ulov("link", record, "--site", "https://example.org/ulov").out
    assert link.startswith("https://example.org/ulov/#/open/game.1.") and len(link) < 1000
    assert ulov("replay", link, "--moves").out == ulov("replay", record, "--moves").out != ""
    assert ulov("link", record, "--site", " https://example.org/ulov/#/ ").out == link


def test_a_cut_link_and_a_wrong_address_are_refused_by_their_cause(ulov):
    link = ulov("link", RECORDS[0], "--site", "https://example.org/").out
    for cut in (link[:-20], link[:25]):
        assert "link is not whole" in ulov("replay", cut).refusal
    assert "--site" in ulov("link", RECORDS[0], "--site", "ftp://example.org/").refusal


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_link_that_came_as_a_text_file_replays(ulov, tmp_path, encoding):
    link = ulov("link", RECORDS[0], "--site", "https://example.org/").out
    (file := tmp_path / "Ulov.txt").write_text(f"Твій хід!\r\n{link}", encoding)
    assert ulov("replay", file).out == ulov("replay", RECORDS[0]).out != ""
