"""The album, and catches outside a room."""

import json

from tests.sitting import sample_record


def test_the_album_gives_every_kind_its_chance(client):
    pages = client.get("/api/aquarium/album").json()["pages"]
    assert [page["family"] for page in pages] == ["small-fish", "big-fish", "jellyfish"]
    assert {"kind": "flyingfish", "one_in": 20} in pages[0]["kinds"]
    assert len({each["kind"] for page in pages for each in page["kinds"]}) >= 24


def test_a_replay_has_no_catches(client):
    end = client.post("/api/review", content=json.dumps(sample_record("ice-pond"))).json()["end"]
    assert any(end["scores"])
    assert not any(end["catches"])
