"""What the real page sends while it plays, recorded from Chromium, for the load benchmark to send again."""

import json
import time
from collections import Counter
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from playwright.sync_api import Page, Request, WebSocket, sync_playwright

from tests.browser import driving

SECONDS_BETWEEN_MOVES = 2
_LEAST_MOVES = 10


@dataclass(frozen=True)
class Sent:
    """One request. `{code}` and `{token}` stand for the room's and the seat's own."""

    line: str
    headers: tuple[tuple[str, str], ...] = field(compare=False, repr=False)
    body: object = field(default=None, compare=False, repr=False)


@dataclass
class Recording:
    move: Sent
    move_keys: list[str]
    on_joining: list[Sent]
    on_turn: list[Sent]
    """After each snapshot that offers the page's seat a move."""
    off_turn: list[Sent]
    hello: str
    pings_a_second: float

    def __str__(self) -> str:
        steps = {"on joining": self.on_joining, "on turn": self.on_turn, "off turn": self.off_turn}
        told = [
            f"{step}: {', '.join(each.line for each in sent) or 'nothing'}" for step, sent in steps.items()
        ]
        return "; ".join([*told, f"a move: {self.move.line}", f"{self.pings_a_second:.2f} pings a second"])


def record_page(url: str) -> Recording:
    """One page holds one seat of four, with the usual settings. Somebody moves every two seconds."""
    seats = [{"name": seat["name"]} for seat in driving.people(4)]  # As any release takes them.
    room = driving.make_room(url, game="ice", edition="pond", seats=seats)
    token = room["tokens"][0]
    requests: list[Request] = []
    frames: list[str] = []

    def overhear(socket: WebSocket) -> None:
        socket.on("framesent", lambda frame: frames.append(str(frame)))

    def general(text: str) -> str:
        return text.replace(room["code"], "{code}").replace(token, "{token}")

    def sent(request: Request) -> Sent:
        headers = tuple((name, general(value)) for name, value in request.all_headers().items())
        return Sent(
            f"{request.method} {general(urlsplit(request.url).path)}", headers, request.post_data_json
        )

    def since_last_look(page: Page) -> list[Request]:
        page.wait_for_timeout(1000 * SECONDS_BETWEEN_MOVES)
        new, requests[:] = requests[:], []
        return new

    with sync_playwright() as driver:
        browser = driver.chromium.launch(**driving.launch_options())
        page = driving.new_page(browser.new_context(**driving.device_options()))
        page.on("request", lambda request: requests.append(request) if "/api/" in request.url else None)
        page.on("websocket", overhear)
        driving.enter_room(page, url, {**room, "host": None, "tokens": [token]})
        on_joining = list(map(sent, since_last_look(page)))
        asked: dict[bool, list[Counter[Sent]]] = {True: [], False: []}
        began, moves = time.monotonic(), []
        while len(asked[True]) < 2 or len(asked[True] + asked[False]) < _LEAST_MOVES:
            _make_a_move(page, url, room)
            new = since_last_look(page)
            moves += [(sent(each), each.post_data_json) for each in new if each.url.endswith("/moves")]
            others = Counter(sent(each) for each in new if not each.url.endswith("/moves"))
            asked[driving.snapshot_of(url, room["code"])["seat"] == 0].append(others)
        pings = sum(json.loads(frame).get("type") == "ping" for frame in frames) / (time.monotonic() - began)
    on_turn, off_turn = (_usual(asked[is_on_turn]) for is_on_turn in (True, False))
    on_joining = [each for each in on_joining if each not in on_turn]
    return Recording(moves[0][0], list(moves[0][1]), on_joining, on_turn, off_turn, general(frames[0]), pings)


def _make_a_move(page: Page, url: str, room: dict) -> None:
    seat = driving.snapshot_of(url, room["code"])["seat"]
    if seat:
        own = driving.api.get(
            f"{url}/api/rooms/{room['code']}", headers=driving.bearing(room["tokens"][seat])
        )
        moves = own.json()["moves"]
        driving.send_move(url, room, seat, "done" if "done" in moves else moves[0])
    else:
        driving.wait_for_turn(page)
        driving.tap_suggested(page)


def _usual(counts: list[Counter[Sent]]) -> list[Sent]:
    total = sum(counts, Counter())
    return [sent for sent, count in total.items() for _ in range(round(count / len(counts)))]
