"""An outside program's view of a server."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count
from threading import Barrier

import httpx
from websockets.sync.client import connect

PATIENCE = 30
OPEN = {"open": True}
BOT = {"bot": "easy"}

_ids = count()


def bearer(token):
    return {} if token is None else {"Authorization": f"Bearer {token}"}


def refusal(response):
    """The status and code of an answer, which must have the shape of a problem."""
    problem = response.json()
    assert problem.keys() == {"code", "params", "reason"}, problem
    return response.status_code, problem["code"]


def eventually(question, patience=PATIENCE):
    deadline = time.monotonic() + patience
    while not (answer := question()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return answer


def at_once(*actions):
    barrier = Barrier(len(actions))

    def act(action):
        barrier.wait()
        return action()

    with ThreadPoolExecutor(len(actions)) as threads:
        return list(threads.map(act, actions))


class Client(httpx.Client):
    def __init__(self, server, **options):
        super().__init__(base_url=server.url, timeout=PATIENCE, trust_env=False, verify=False, **options)

    def open_room(self, game="ice", seats=("Оля", "Max"), **wish):
        if "record" not in wish:
            wish |= {
                "game": game,
                "seats": [{"name": each} if isinstance(each, str) else each for each in seats],
            }
        response = self.post("/api/rooms", json=wish)
        assert response.status_code == 201, response.text
        return Room(self, **response.json())

    def socket(self, code, kind="rooms", **options):
        url = f"ws://{self.base_url.netloc.decode()}{self.base_url.path}api/{kind}/{code}/live"
        return connect(url, proxy=None, open_timeout=PATIENCE, close_timeout=1, **options)


class Room:
    def __init__(self, client, code, host, tokens):
        self.client, self.code, self.host, self.tokens = client, code, host, tokens

    def through(self, client):
        return Room(client, self.code, self.host, self.tokens)

    def ask(self, method, path="", token=None, body=None):
        return self.client.request(method, f"/api/rooms/{self.code}{path}", headers=bearer(token), json=body)

    def look(self, seat=None):
        response = self.ask("GET", token=None if seat is None else self.tokens[seat])
        assert response.status_code == 200, response.text
        return response.json()

    def send(self, seat, move, rev, id=None):
        return self.ask(
            "POST", "/moves", self.tokens[seat], {"id": id or f"m{next(_ids)}", "rev": rev, "move": move}
        )

    def move(self, seat, move):
        response = self.send(seat, move, self.look()["rev"])
        assert response.status_code == 200, response.text
        return response.json()

    def step(self, rng):
        """Wait for a person's turn and make a random move. `False` once the game is over."""

        def waiting():
            shown = self.look()
            return shown if shown["over"] or not shown["players"][shown["seat"]]["bot"] else None

        shown = eventually(waiting)
        if not shown["over"]:
            self.send(
                shown["seat"], rng.choice(self.look(shown["seat"])["moves"]), shown["rev"]
            ).raise_for_status()
        return not shown["over"]

    def play_out(self, rng):
        while self.step(rng):
            pass

    def record(self):
        return self.ask("GET", "/record", ",".join(filter(None, [self.host, *self.tokens]))).json()

    @contextmanager
    def follow(self, token=None, **hello):
        with self.client.socket(self.code, max_queue=None) as socket:
            live = Live(socket)
            live.send(token=token, **hello)
            yield live


class Live:
    def __init__(self, socket):
        self.socket = socket

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def next(self):
        return json.loads(self.socket.recv(PATIENCE))

    def until(self, **wanted):
        while not wanted.items() <= (message := self.next()).items():
            pass
        return message

    def when(self, is_so):
        while not is_so(message := self.next()):
            pass
        return message

    def drain(self):
        """All that the server had to say before it was pinged."""
        self.send(type="ping")
        return list(iter(self.next, {"type": "pong"}))
