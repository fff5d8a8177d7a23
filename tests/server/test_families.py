"""A table keeps a family for its own devices, and for nobody else."""

import json
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from tests.server.classes import Class
from tests.server.clients import Client, at_once, bearer, eventually, refusal
from tests.serving import serve
from ulov.server import backend
from ulov.server.store.files import back_up
from ulov.server.store.rescue import rescue
from ulov.service.families import family

SAMPLE = Path(__file__).parents[1] / "data/families/format-1.sql"
ELSEWHERE = {"X-Forwarded-For": "192.168.1.7"}
NOT_KEPT = (403, "family-not-kept")
OLYA = {"child/olya/self": {"name": (1, "Olya")}}


def sync(client, token=None, sheets=(), marks=()):
    facts = {
        name: {key: {"rank": rank, "text": json.dumps(value)} for key, (rank, value) in sheet.items()}
        for name, sheet in dict(sheets).items()
    }
    return client.post(
        "/api/family/sync", json={"sheets": facts, "marks": dict(marks)}, headers=bearer(token)
    )


def kept(client, token=None):
    sheets = sync(client, token).raise_for_status().json()["sheets"]
    return {
        name: {key: (fact["rank"], json.loads(fact["text"])) for key, fact in sheet.items()}
        for name, sheet in sheets.items()
    }


def hello(client, token=None, **body):
    return client.post("/api/family/hello", json=body, headers=bearer(token)).json()


def begin(client):
    return client.post("/api/family").raise_for_status().json()["secret"]


@contextmanager
def at_home(folder, **options):
    with (
        serve(folder, has_door=True, **options) as server,
        Client(server) as owner,
        Client(server, headers=ELSEWHERE) as other,
    ):
        yield owner, other


def let_in(owner, other, token):
    number = hello(other, token, asks_as="tablet")["number"]
    [key] = [each["key"] for each in owner.get("/api/family/devices").json() if each["number"] == number]
    owner.put(f"/api/family/devices/{key}").raise_for_status()
    return key


def rows_in(folder):
    with closing(sqlite3.connect(folder / "ulov.db")) as database:
        return [entry for (entry,) in database.execute("SELECT entry FROM entries")]


def test_a_home_computer_keeps_its_family_for_any_browser_on_it_and_for_each_device_let_in(tmp_path):
    with at_home(tmp_path) as (owner, other):
        sync(owner, sheets=OLYA)
        assert kept(owner) == kept(owner, "a token of another table") == OLYA
        assert refusal(sync(other, "tablet")) == refusal(sync(other)) == NOT_KEPT
        key = let_in(owner, other, "tablet")
        assert hello(other, "tablet")["is_kept"] and kept(other, "tablet") == OLYA
        assert refusal(sync(other, "guest")) == NOT_KEPT

        hello(other, "guest", asks_as="phone")
        for method, path in ("GET", "/devices"), ("PUT", f"/devices/{key}"), ("DELETE", ""):
            answer = other.request(method, f"/api/family{path}", headers=bearer("tablet"))
            assert refusal(answer) == (403, "this-computer-only")
        assert refusal(other.post("/api/family")) == (403, "family-at-home")
        assert refusal(owner.put("/api/family/devices/nobodys")) == (404, "family-device-gone")
        owner.delete(f"/api/family/devices/{key}")
        assert refusal(sync(other, "tablet")) == NOT_KEPT


def test_a_foreign_page_in_the_owners_browser_reads_nothing(tmp_path):
    with at_home(tmp_path) as (owner, _):
        for headers in {"Origin": "http://localhost:1"}, {"Host": "rebound.test"}:
            assert (
                owner.post("/api/family/sync", json={"sheets": {}, "marks": {}}, headers=headers).status_code
                == 403
            )


def test_no_other_token_reads_or_changes_a_family(client, server):
    hers, theirs, klass = begin(client), begin(client), Class(client)
    sync(client, hers, OLYA)
    room = client.open_room(seats=["Olya", {"open": True}])
    guest = room.ask("POST", "/seats", body={"name": "Guest"}).json()["token"]
    assert kept(client, theirs) == {}
    for token in None, guest, room.host, klass.join("Pupil"), klass.teacher, server.owner_secret, hers[:-1]:
        assert refusal(sync(client, token, {"gone": {"olya": (1, 1)}})) == NOT_KEPT
        assert refusal(client.delete("/api/family", headers=bearer(token))) == NOT_KEPT
        assert not hello(client, token, asks_as="phone")["is_kept"]
    assert refusal(client.get("/api/family/devices")) == (403, "this-computer-only")
    assert kept(client, hers) == OLYA


def test_a_hosted_table_keeps_nothing_unasked_and_nothing_once_it_is_ended(tmp_path):
    with serve(tmp_path) as server, Client(server) as client:
        hello(client, "token", asks_as="tablet"), sync(client, "token", OLYA)
        assert rows_in(tmp_path) == []
        secret = begin(client)
        sync(client, secret, OLYA)
        assert client.delete("/api/family", headers=bearer(secret)).status_code == 204
        assert (refusal(sync(client, secret)), rows_in(tmp_path)) == (NOT_KEPT, [])


def test_a_deleted_child_leaves_the_database_and_no_late_device_brings_her_back(tmp_path):
    taras = {"child/taras/self": {"name": (1, "Taras")}}
    with at_home(tmp_path) as (owner, _):
        sync(owner, sheets=OLYA | taras), sync(owner, sheets={"child/olya/self": {"name": (2, "Olyunya")}})
        sync(owner, sheets={"gone": {"olya": (1, 1)}})
        sync(owner, sheets={"child/olya/self": {"name": (3, "Olya again")}})
        assert "Taras" in "".join(rows_in(tmp_path)) and "Oly" not in "".join(rows_in(tmp_path))
    assert b"Oly" not in (tmp_path / "ulov.db").read_bytes()
    with at_home(tmp_path) as (owner, _):
        assert kept(owner) == taras | {"gone": {"olya": (1, 1)}}


def test_only_what_differs_comes_back_even_from_a_backup_that_has_since_gone_another_way(tmp_path):
    (older := tmp_path / "older").mkdir()
    with at_home(tmp_path) as (owner, _):
        sync(owner, sheets=OLYA)
        back_up(tmp_path / "ulov.db", older / "ulov.db")
        marks = sync(owner, sheets={"child/olya/stars": {"walk": (3, 3)}}).json()["marks"]
        assert sync(owner, marks=marks).json() == {"sheets": {}, "marks": {}}
    with at_home(older) as (owner, _):
        assert sync(owner, marks=marks).json()["sheets"] == {"child/olya/stars": {}}
        sync(owner, sheets={"child/olya/stars": {"hack": (3, 3)}})
        assert list(sync(owner, marks=marks).json()["sheets"]["child/olya/stars"]) == ["hack"]


def test_an_edition_that_is_edited_for_hours_does_not_fill_the_journal(tmp_path):
    with at_home(tmp_path) as (owner, _):
        for rank in range(40):
            sync(owner, sheets=(latest := {"editions/1": {"own/line": (rank, f"{rank}" + "x" * 50_000)}}))
        assert sum(map(len, rows_in(tmp_path))) < 400_000
    with at_home(tmp_path) as (owner, _):
        assert kept(owner) == latest


def test_two_processes_lose_nothing_that_either_is_sent(postgres, tmp_path):
    database = postgres.new_database()
    with serve(tmp_path, database=database) as one, serve(tmp_path, database=database) as two:
        clients = [Client(one), Client(two)] * 4
        secret = begin(clients[0])
        sent = [{"child/olya/catches/1": {f"GAME{at}": (1, "a")}} for at in range(len(clients))]
        at_once(
            *(
                lambda c=client, s=sheets: sync(c, secret, s)
                for client, sheets in zip(clients, sent, strict=True)
            )
        )
        assert [len(kept(client, secret)["child/olya/catches/1"]) for client in clients[:2]] == [8, 8]
        sync(clients[0], secret, {"gone": {"olya": (1, 1)}})
        assert list(kept(clients[1], secret)) == ["gone"]


@pytest.mark.parametrize(
    ("sheets", "expected"),
    [
        ({"Sheet": {"a": (1, 1)}}, (422, "request-value-wrong")),
        ({"same": {"k" * 101: (1, 1)}}, (422, "request-value-wrong")),
        ({"same": {"a": (1, "x" * 64_000)}}, (422, "request-value-wrong")),
        ({"same": {"a": (-1, 1)}}, (422, "request-value-wrong")),
        ({"same": {f"{key}": (1, 1) for key in range(family.MOST_IN_A_SHEET + 1)}}, (409, "family-too-long")),
    ],
)
def test_what_goes_over_a_limit_is_refused_whole(client, sheets, expected):
    secret = begin(client)
    assert (refusal(sync(client, secret, OLYA | sheets)), kept(client, secret)) == (expected, {})


def test_old_games_are_cleared_but_never_the_home_family(tmp_path, monkeypatch):
    monkeypatch.setattr(backend, "ROUND_SECONDS", 0.05)
    with at_home(tmp_path) as (owner, _):
        sync(owner, sheets=OLYA)
        room = owner.open_room()
    with closing(sqlite3.connect(tmp_path / "ulov.db")) as database, database:
        database.execute("UPDATE journals SET updated = 1")
    with at_home(tmp_path, keep_days=1) as (owner, _):
        eventually(lambda: room.through(owner).ask("GET").status_code == 404)
    with at_home(tmp_path) as (owner, _):
        assert kept(owner) == OLYA


def test_a_family_is_rescued_with_its_devices_and_a_damaged_one_can_be_begun_afresh(tmp_path):
    (rescued := tmp_path / "rescued").mkdir()
    with at_home(tmp_path) as (owner, other):
        (
            sync(owner, sheets=OLYA),
            let_in(owner, other, "tablet"),
            sync(owner, sheets={"same": {"a b": (1, 1)}}),
        )
    with closing(sqlite3.connect(tmp_path / "ulov.db")) as database, database:
        database.execute("UPDATE entries SET entry = 'garbled' WHERE rev = 4")
    assert rescue(tmp_path / "ulov.db", rescued / "ulov.db").counts["families"] == 1
    with at_home(rescued) as (_, other):
        assert kept(other, "tablet") == OLYA
    with at_home(tmp_path) as (owner, _):
        assert refusal(sync(owner)) == (422, "family-damaged")
        assert owner.delete("/api/family").status_code == 204
        assert kept(owner) == {}


def test_a_family_of_format_1_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / "ulov.db")) as database:
        database.executescript(SAMPLE.read_text("utf-8"))
    with at_home(tmp_path) as (_, other):
        assert kept(other, "tablet") == OLYA | {"gone": {"taras": (1, 1)}}
