"""An outside program's view of a class."""

import csv
import io
import time
from contextlib import contextmanager
from itertools import count

from tests.server.clients import Live, Room, bearer

_ids = count()


class Calendar:
    """The clock of a server in this process. It runs on, so many days ahead."""

    def __init__(self, monkeypatch):
        self.ahead, now = 0, time.time
        monkeypatch.setattr("time.time", lambda: now() + self.ahead)

    def skip(self, days=0, hours=0):
        self.ahead += (24 * days + hours) * 60 * 60


def rows_of(data, delimiter=","):
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=delimiter))


class Class:
    def __init__(self, client, code=None, teacher=None, **wishes):
        if code is None:
            opened = client.post("/api/classes", json=wishes)
            assert opened.status_code == 201, opened.text
            code, teacher = opened.json()["code"], opened.json()["teacher"]
        self.client, self.code, self.teacher = client, code, teacher

    def through(self, client):
        return Class(client, self.code, self.teacher)

    def ask(self, method, path="", token=None, **body):
        url, has_body = f"/api/classes/{self.code}{path}", method in ("POST", "PUT")
        return self.client.request(method, url, headers=bearer(token), json=body if has_body else None)

    def do(self, method, path="", token=None, **body):
        """As the teacher, unless another token is given. It must succeed."""
        answer = self.ask(method, path, token or self.teacher, **body)
        assert answer.is_success, answer.text
        return answer.json() if answer.content else None

    def join(self, name, **more):
        answer = self.ask("POST", "/pupils", name=name, **more)
        assert answer.status_code == 201, answer.text
        return answer.json()["token"]

    def knock(self, id, wish="pupil", **more):
        answer = self.ask("POST", "/knocks", wish=wish, id=id, **more)
        assert answer.status_code == 201, answer.text
        return answer.json()

    def swap(self, token):
        """Her next tablet's token."""
        waiting, pupil = self.knock(f"k{next(_ids)}"), self.view(token)["you"]["id"]
        [key] = [each["key"] for each in self.look()["knocks"] if each["number"] == waiting["number"]]
        self.do("PUT", f"/knocks/{key}", wish="pupil", pupil=pupil)
        return waiting["token"]

    def meet(self):
        self.do("POST", "/meetings", after=self.look()["met_at"])

    def roll(self):
        return {each["name"]: each["id"] for each in self.ask("GET", "/view").json()["roll"]}

    def arrive(self, name):
        """With one tap, on a device that the class has never seen."""
        answer = self.ask("POST", "/arrivals", id=f"a{next(_ids)}", pupil=self.roll()[name])
        assert answer.status_code == 201, answer.text
        return answer.json()["token"]

    def add_step(self, **step):
        self.do("POST", "/steps", id=f"s{next(_ids)}", step=step)
        return self.look()["step"]

    def fill(self, count):
        return [self.join(f"Pupil {number}") for number in range(count)]

    def look(self):
        return self.do("GET")

    def view(self, token):
        return self.do("GET", "/view", token)

    def lead(self, **stage):
        self.do("PUT", "/stage", **stage)

    def vote(self, token, step, answer, id=None):
        return self.ask("POST", "/votes", token, id=id or f"v{next(_ids)}", step=step, answer=answer)

    def throw(self, token, step, id=None, **real):
        return self.ask("POST", "/throws", token, id=id or f"t{next(_ids)}", step=step, **real)

    def deal(self, game="jelly", edition="quick", **rules):
        self.do("POST", "/tables", **{"id": f"d{next(_ids)}", "game": game, "edition": edition, **rules})

    def room_of(self, token, tokens=()):
        """Her table, with those of the `tokens` that have a seat there."""
        room = Room(self.client, self.do("POST", "/seat", token)["room"], self.teacher, [])
        tokens = [token, *tokens]
        held = room.ask("GET", "/holdings", ",".join(tokens)).json()["seats"]
        room.tokens = [
            dict(zip(held, tokens, strict=True)).get(seat) for seat in range(len(room.look()["names"]))
        ]
        return room

    def sheet(self, query="", delimiter=","):
        answer = self.ask("GET", f"/results.csv{query}", self.teacher)
        assert answer.status_code == 200, answer.text
        return rows_of(answer.content, delimiter)

    @contextmanager
    def follow(self, token, extras=True):
        with self.client.socket(self.code, "classes", max_queue=None) as socket:
            live = Live(socket)
            live.send(token=token, extras=extras)
            yield live
