"""What a class's results say is true: whose each try was, in which lesson and on which day."""

import io
import re
import zipfile
from random import Random

import pytest

import ulov
from tests.browser.driving import short_edition
from tests.server.classes import Class
from tests.server.clients import bearer, eventually
from ulov.classroom.casts import Played, Try, pools, tries_of
from ulov.core.record import Record

DAY = 24 * 60 * 60
NEW_YEARS_EVE = 1_798_756_200
"""Half past ten at night, in Greenwich."""


@pytest.fixture
def klass(client):
    return Class(client)


def follow_the_coach(room):
    def waiting():
        shown = room.look()
        return shown if shown["over"] or not shown["players"][shown["seat"]]["bot"] else None

    while not (shown := eventually(waiting))["over"]:
        own = room.look(shown["seat"])
        room.move(shown["seat"], (own["coach"]["suggested"] or own["moves"])[0])


def test_a_robots_tries_are_not_the_pupils_whom_it_stands_in_for(klass):
    tokens = klass.fill(2)
    klass.deal(edition=short_edition("jelly", 12))
    room = klass.room_of(tokens[0], tokens)
    away = room.tokens.index(tokens[0])
    room.ask("PUT", f"/seats/{away}/bot", klass.teacher, {"bot": "medium"})
    follow_the_coach(room)
    scores = room.look()["scores"]
    hers, his = klass.sheet()
    assert min(scores) > 0
    assert (hers["At the tables: tries"], hers["At the tables: caught"]) == ("0", "0")
    assert (
        int(his["At the tables: caught"]) == klass.do("GET", "/casts")["whole"]["caught"] == scores[1 - away]
    )


@pytest.mark.parametrize("is_seated_anew", [False, True])
def test_a_table_whose_game_is_gone_is_named_as_missing(server, client, klass, is_seated_anew):
    tokens = klass.fill(4)
    klass.deal(size=2)
    room = klass.room_of(tokens[0], tokens)
    client.delete(f"/api/owner/rooms/{room.code}", headers=bearer(server.owner_secret))
    if is_seated_anew:
        klass.room_of(tokens[0])
    assert [bool(row.get("At the tables: note")) for row in klass.sheet()] == [
        t in room.tokens for t in tokens
    ]
    assert klass.do("GET", "/casts")["missing"] == 1


def test_each_result_stands_under_its_own_lesson_and_day(klass, monkeypatch):
    pupil = klass.join("Оля")
    for days, lesson, step, answer, game in (
        (0, "8-10", "winner", "7", "ice"),
        (7, "5-7", "night", "sure", "jelly"),
    ):
        with monkeypatch.context() as patch:
            patch.setattr("time.time", lambda now=NEW_YEARS_EVE + days * DAY: now)
            klass.meet()
            klass.lead(lesson=lesson, step=step)
            klass.vote(pupil, step, answer)
            klass.deal(game, "classic")
    sections = klass.do("GET", "/results?utc_offset=120")["sections"]
    assert [
        (each["lesson"]["name"], each["day"], each["steps"][0]["step"]["name"], each["tables"][0]["game"])
        for each in sections
    ] == [("8-10", "2027-01-01", "winner", "ice"), ("5-7", "2027-01-08", "night", "jelly")]
    assert klass.do("GET", "/casts")["game"] == "jelly"
    [row] = klass.sheet()
    assert row["Count the ways, 2026-12-31: The commonest total"] == "7"
    assert row["Count the ways, 2026-12-31: At the tables: holes with fish"] == "0"


def test_the_pupils_expected_catches_add_up_to_the_projectors(klass):
    tokens = klass.fill(18)
    klass.deal(edition=short_edition("jelly", 12), size=6)
    for room in {room.code: room for room in (klass.room_of(token, tokens) for token in tokens)}.values():
        follow_the_coach(room)
    casts = klass.do("GET", "/casts")
    for parts in (
        [row["At the tables: expected"] for row in klass.sheet()],
        [b["expected"] for b in casts["bands"]],
    ):
        assert round(sum(map(float, parts)), 1) == casts["whole"]["expected"] > 0


@pytest.mark.parametrize("seed", range(50))
def test_rounded_shares_add_up_and_each_is_within_a_tenth(seed):
    rng = Random(seed)
    groups = [[Try(0, rng.randint(0, 36) / 36, True) for _ in range(rng.randint(0, 9))] for _ in range(30)]
    shares = [pool.expected for pool in pools(groups)]
    assert round(sum(shares), 1) == pools([[each for group in groups for each in group]])[0].expected
    assert all(
        abs(share - sum(t.chance for t in group)) < 0.1001
        for share, group in zip(shares, groups, strict=True)
    )


def test_a_helping_hands_second_throw_is_part_of_the_same_try():
    moves = [*["deal pink"] * 6, "reveal pink-4", "draw 0", "cast pink-4 1 0", "die 1", "die 6"]
    record = Record.among(ulov.load("jelly", edition="quick", helps=[2, 0]), ["Оля", "Max"], moves)
    assert tries_of([Played(record, {0: [1, 2]})]) == [Try(1, 0.75, True)]


def test_the_workbook_has_names_as_text_and_numbers_as_numbers(klass):
    names = ["=1+1", "{=A1}", "007", "May 2", "TRUE", "http://example.org", "Мар’яна"]
    tokens = [klass.join(name) for name in names]
    klass.lead(lesson="8-10", step="winner")
    klass.vote(tokens[0], "winner", "7")
    book = zipfile.ZipFile(io.BytesIO(klass.ask("GET", "/results.xlsx?lang=uk", klass.teacher).content))
    texts = re.findall("<t>(.*?)</t>", book.read("xl/sharedStrings.xml").decode())
    sheet = book.read("xl/worksheets/sheet1.xml").decode()
    assert [texts[int(n)] for n in re.findall(r'<c r="A\d+"[^>]* t="s"><v>(\d+)', sheet)][1:] == [
        "Ім’я",
        *names,
    ]
    assert '<c r="C3"><v>7</v></c>' in sheet and "<f" not in sheet and "hyperlink" not in sheet
