"""`ulov join` against a real server. The bot's file calls a test's `hook` before each of its moves."""

import asyncio
import runpy
import signal
import ssl
import subprocess
import sys
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import count, groupby
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.engine.builders import changed_edition
from tests.server.clients import BOT, OPEN, PATIENCE, Client, Room, eventually
from tests.serving import serve
from ulov.cli import remote, run, visit
from ulov.core.errors import UlovError
from ulov.records import parse_record

JOIN = ("--bot", "mine.py")
EASY = "import ulov\nchoose = ulov.bot('easy', seed=1).choose\n"
HOOKED = """import hook, ulov
EASY = ulov.bot("easy", seed=1)
def choose(view):
    hook.views.append(view)
    hook.at.get(len(hook.views), lambda: None)()
    return EASY.choose(view)
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serve(tmp_path_factory.mktemp("table"), seed=1, base_path="/games") as running:
        yield running


@pytest.fixture
def client(server):
    with Client(server) as client:
        yield client


@pytest.fixture(autouse=True)
def hook(monkeypatch, plain_surroundings):
    """`hook.at[n]` is called at the bot's decision number `n`."""
    Path("mine.py").write_text(HOOKED)
    monkeypatch.setitem(sys.modules, "hook", SimpleNamespace(views=[], at={}))
    monkeypatch.setattr(remote, "RETRY_SECONDS", 0.01)
    return sys.modules["hook"]


@pytest.fixture
def room(client):
    return client.open_room("jelly", [OPEN, BOT], edition="quick")


@pytest.fixture
def joining(ulov):
    """The command runs beside the test. A test that fails ends it by deleting its room."""

    @contextmanager
    def start(room):
        with ThreadPoolExecutor(1) as thread:
            outcome = thread.submit(ulov, "join", link_to(room), *JOIN)
            try:
                eventually(lambda: "mine" in room.look()["names"])
                yield lambda: outcome.result(PATIENCE)
            finally:
                room.ask("DELETE", token=room.host)

    return start


def link_to(room):
    return f"{room.client.base_url}/#/room/{room.code}"


@pytest.mark.parametrize(
    ("pasted", "site"),
    [
        ("http://192.168.1.5:8000/#/room/BYPTEEH9", "http://192.168.1.5:8000"),
        ("192.168.1.5:8000/#/room/bypt-eeh9\r\n", "http://192.168.1.5:8000"),
        ("localhost:8000#/tv/ВУРТЕЕН9", "http://localhost:8000"),
        (
            "Грай з нами:https://a.example/ігри/index.html#/room/BYPTEEH9!",
            "https://a.example/%D1%96%D0%B3%D1%80%D0%B8",
        ),
        ("«http://[::1]:8000/\u200b#/room/BYPTEEH9/some-seats-secret-of-a-person»", "http://[::1]:8000"),
        ("[play](https://a.example/x/?utm=1#/room/BYPTEEH9)", "https://a.example/x"),
        ("https://b.example/out?u=https%3A%2F%2Fa.example%2F%23%2Froom%2FBYPTEEH9&h=1", "https://a.example"),
        ("https://улов.example/#/room/BYPTEEH9", "https://xn--b1arjs.example"),
    ],
)
def test_a_link_is_read_as_people_paste_it(pasted, site):
    assert remote.read_invitation(pasted) == (site, "BYPTEEH9")


@pytest.mark.parametrize(
    "pasted",
    [
        *("", "BYPTEEH9", "http://a.example/", "http://a.example/#/class/BYPTEEH9"),
        *("http://a.example/#/room/BYPTEE", "http://a.example/#/room/BYPTEEH99", "http://[/#/room/BYPTEEH9"),
        *("file:///home/Ulov.html#/room/BYPTEEH9", "http://a.example:99999/#/room/BYPTEEH9"),
    ],
)
def test_what_is_no_invitation_is_refused(pasted):
    with pytest.raises(UlovError, match="not an invitation"):
        remote.read_invitation(pasted)


def test_it_plays_to_the_end_as_a_connected_robot_that_gathers_nothing(ulov, room, hook, monkeypatch):
    monkeypatch.setenv("http_proxy", f"{room.client.base_url}/no-proxy")
    with room.follow(extras=True) as live:
        hook.at[1] = lambda: live.until(type="presence", seats=[0])
        joined = ulov("join", link_to(room).replace("/#", "/games/#"), *JOIN, "--name", "Залізяка")
    assert (joined.status, joined.err) == (0, "")
    assert "Залізяка has taken seat 1" in joined.out
    end = room.look()
    assert (end["over"], end["hauls"], end["results"]) == (True, [], [])
    assert end["scores"][0] > 0
    assert end["players"][0].items() >= {"name": "Залізяка", "program": True, "person": False}.items()
    assert parse_record(room.record()).replay().scores == end["scores"]


@pytest.mark.parametrize(("game", "edition"), [("ice", "pond"), ("jelly", "quick")])
@pytest.mark.parametrize("house", [{"together": 2, "open_hands": True}, {"real_dice": True}], ids=str)
def test_it_is_shown_the_engines_own_views_under_any_rules(ulov, client, hook, game, edition, house):
    seats = [{**OPEN, "help": 1}, OPEN]
    room = client.open_room(game, seats, edition=changed_edition(game, edition), **house)

    def let_a_helped_guest_in():
        eventually(lambda: room.look()["names"][0])
        room.ask("POST", "/seats", body={"name": "Other", "help": 3, "program": True})
        room.ask("PUT", "/seats/1/bot", room.host, BOT)

    with ThreadPoolExecutor(1) as thread:
        thread.submit(let_a_helped_guest_in)
        assert ulov("join", link_to(room), *JOIN).status == 0
    record = parse_record(room.record())
    assert record.game.helps == (1, 3)
    shown = [view for view, _ in groupby(hook.views)]  # A change of seating makes it think again.
    assert shown == [state.view(0) for state, _ in record.steps() if state.view(0).legal_moves()]


def test_a_person_throws_real_dice_for_it(client, joining):
    room = client.open_room("ice", [OPEN, "Оля"], edition="pond", real_dice=True)
    with joining(room) as outcome:
        room.move(1, eventually(lambda: room.look(1)["moves"])[-1])
        assert (room.look()["seat"], room.look()["dice_due"]["seats"]) == (0, [1])
        room.move(1, "roll 1 1")
        eventually(lambda: room.look()["seat"] == 1)
        room.ask("PUT", "/seats/1/bot", room.host, BOT)
        assert outcome().status == 0


def test_it_plays_a_guided_game_by_the_script(ulov, client):
    room = client.open_room("ice", [BOT, OPEN], lesson=True)
    assert (ulov("join", link_to(room), *JOIN).status, room.look()["over"]) == (0, True)


def test_it_thinks_again_after_a_move_is_taken_back(client, joining, hook):
    room = client.open_room("ice", ["Оля", OPEN], edition="pond")

    def change_her_mind():
        room.ask("POST", "/undo", room.tokens[0], {"rev": room.look()["rev"]}).raise_for_status()
        room.move(0, "place e5")

    hook.at[1] = change_her_mind
    with joining(room):
        room.move(0, "place a1")
        eventually(lambda: len(room.look()["view"]["figures"]) == 2)
    assert [view.to_json()["figures"] for view in hook.views] == [["a1"], ["e5"]]


def test_it_rides_out_a_restart_and_is_connected_again(ulov, server, room, hook, monkeypatch):
    def meet():
        with room.follow(extras=True) as live:
            live.until(type="presence", seats=[0])

    clock = SimpleNamespace(monotonic=lambda: 0, sleep=lambda _: next(tries) == 3 and server.start())
    monkeypatch.setattr(remote, "time", clock)
    hook.at, tries = {2: server.stop, 3: meet}, count()
    joined = ulov("join", link_to(room), *JOIN)
    assert (joined.status, room.look()["over"]) == (0, True)
    assert joined.out.count("The table does not answer. Trying again.\nThe table answers again.") == 1


def test_it_gives_up_on_a_server_that_stays_away(ulov, server, room, hook, monkeypatch):
    monkeypatch.setattr(remote, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(visit, "BRIEF_PATIENCE_SECONDS", 0)
    hook.at[2] = server.stop
    try:
        during, before = ulov("join", link_to(room), *JOIN), ulov("join", link_to(room), *JOIN)
    finally:
        server.start()
    assert during.status == 1
    assert (
        during.err.strip() == before.refusal == f"No Ulov table answers at {server.url}: Connection refused."
    )


def test_no_lost_answer_costs_a_seat_or_doubles_a_move(ulov, client, hook, monkeypatch):
    room, send, answers = (
        client.open_room("jelly", [OPEN, OPEN], edition="quick"),
        urllib.request.OpenerDirector.open,
        count(),
    )

    def losing_every_other(opener, request, **options):
        response = send(opener, request, **options)
        if next(answers) % 2 == 0:
            response.close()
            raise ConnectionResetError
        if request.full_url.endswith("/seats"):
            assert room.look()["names"] == ["mine", None]
            room.ask("PUT", "/seats/1/bot", room.host, BOT)
        return response

    monkeypatch.setattr(urllib.request.OpenerDirector, "open", losing_every_other)
    assert ulov("join", link_to(room), *JOIN).status == 0
    steps = parse_record(room.record()).steps()
    assert len(hook.views) == sum(bool(state.view(0).legal_moves()) for state, _ in steps)


def test_it_plays_where_sockets_are_refused(ulov, room, monkeypatch):
    def refuse(*_, **__):
        raise ConnectionRefusedError

    monkeypatch.setattr(remote, "connect", refuse)
    monkeypatch.setattr(remote, "_LOOK_SECONDS", 0.01)
    assert (ulov("join", link_to(room), *JOIN).status, room.look()["over"]) == (0, True)


def test_it_plays_through_https_if_the_certificate_is_trusted(ulov, server, room, hook, monkeypatch):
    subject = "-subj /CN=table -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out own.pem"
    key = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes"
    subprocess.run(f"openssl req -x509 {key} {subject}".split(), check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain("own.pem", "key.pem")

    async def pipe(reader, writer):
        with suppress(OSError):
            while data := await reader.read(65536):
                writer.write(data)
        writer.close()

    async def relay(reader, writer):
        inner_reader, inner_writer = await asyncio.open_connection("127.0.0.1", server.port)
        await asyncio.gather(pipe(reader, inner_writer), pipe(inner_reader, writer))

    async def close():
        front.close()

    front = server.run(asyncio.start_server(relay, "127.0.0.1", 0, ssl=context))
    link = f"https://127.0.0.1:{front.sockets[0].getsockname()[1]}/games/#/room/{room.code}"
    assert "cannot be trusted: self" in ulov("join", link, *JOIN).refusal
    monkeypatch.setenv("SSL_CERT_FILE", "own.pem")
    with room.follow(extras=True) as live:
        hook.at[1] = lambda: live.until(type="presence", seats=[0])
        assert ulov("join", link, *JOIN).status == 0
    server.run(close())


def test_it_waits_while_another_robot_stands_in(client, joining, hook):
    room = client.open_room("ice", [OPEN, "Оля"], edition="pond")
    hook.at[1] = lambda: room.ask("PUT", "/seats/0/bot", room.host, BOT)
    with joining(room) as outcome:
        room.move(1, eventually(lambda: room.look(1)["moves"])[-1])
        eventually(lambda: room.look(1)["moves"])
        assert len(hook.views) == 1
        room.ask("PUT", "/seats/0/bot", room.host, {"bot": None}).raise_for_status()
        room.ask("PUT", "/seats/1/bot", room.host, BOT)
        assert (outcome().status, len(hook.views) > 1) == (0, True)


@pytest.mark.parametrize(
    ("path", "message"),
    [("/seats/0", "The host has freed this bot’s seat."), ("", "The game has been deleted.")],
)
def test_it_says_why_it_has_no_seat_any_more(ulov, room, hook, path, message):
    hook.at[2] = lambda: room.ask("DELETE", path, room.host)
    joined = ulov("join", link_to(room), *JOIN)
    assert (joined.status, joined.err) == (1, message + "\n")


def test_what_cannot_begin_takes_no_seat(ulov, client, room, monkeypatch):
    monkeypatch.setattr(visit, "BRIEF_PATIENCE_SECONDS", 0)
    link = link_to(room)
    Path("empty.py").touch()
    assert "no open seat" in ulov("join", link_to(client.open_room()), *JOIN).refusal
    assert "no game with this code" in ulov("join", link.replace(room.code, "AAAAAAAA"), *JOIN).refusal
    assert "No Ulov table answers" in ulov("join", link.replace("/#", "/elsewhere/#"), *JOIN).refusal
    assert "--bot is missing" in ulov("join", link).refusal
    assert "no function choose" in ulov("join", link, "--bot", "empty.py").refusal
    assert "--name" in ulov("join", link, *JOIN, "--name", "x" * 31).refusal
    assert room.look()["rev"] == 1


def test_after_a_fault_the_same_command_finishes_the_game_and_then_the_next(ulov, room, hook):
    hook.at[5] = lambda: 1 / 0
    failed = ulov("join", link_to(room), *JOIN)
    assert (failed.status, room.look()["names"][0]) == (1, None)
    assert "line 5, in choose" in failed.err
    assert "visit.py" not in failed.err
    assert (ulov("join", link_to(room), *JOIN).status, hook.views[5]) == (0, hook.views[4])

    assert ulov("join", link_to(room), *JOIN).refusal == "The game is over."
    again = Room(room.client, room.ask("POST", "/again", room.host).json()["code"], room.host, [])
    assert (ulov("join", link_to(room), *JOIN).status, again.look()["over"]) == (0, True)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_frees_the_seat(spawn, client, stop):
    room = client.open_room("ice", [OPEN, "Оля"])
    Path("mine.py").write_text(EASY)
    process = spawn("join", link_to(room), *JOIN)
    eventually(lambda: room.look()["seat"] == 1)
    process.send_signal(stop)
    out, err = process.communicate()
    assert (process.returncode, err, room.look()["names"]) == (130, b"", [None, "Оля"])
    assert "The seat is open again" in out.decode()


def test_the_example_trains_an_agent_and_seats_it(room, monkeypatch):
    example = runpy.run_path(str(Path(__file__).parents[2] / "examples/train_agent.py"))
    monkeypatch.setattr(sys, "argv", ["train_agent.py", "mine.py"])
    with pytest.raises(SystemExit):
        example["main"]()
    assert Path("mine.py").read_text() == HOOKED
    monkeypatch.setattr(sys, "argv", ["train_agent.py", "--games", "5", "--join", link_to(room)])
    monkeypatch.setattr(subprocess, "call", lambda line: run([str(word) for word in line[3:]]))
    assert (example["main"](), room.look()["over"], room.look()["names"][0]) == (0, True, "agent")
