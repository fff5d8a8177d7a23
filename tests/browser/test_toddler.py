"""A seeded monkey plays whole games and roams every screen. In a soak it goes on ten times as long."""

import json
from random import Random

import pytest

from tests.browser.clock import hasty
from tests.browser.driving import (
    AT_REST,
    OVER,
    TABLE,
    api,
    drawn,
    open_room,
    own_editions,
    people,
    short_edition,
)
from tests.browser.facts import ALL_UNDER
from tests.browser.hands import PALMS, Hands
from tests.browser.watching import watch

PLACES = (
    *(
        "",
        "new/ice",
        "new/jelly",
        "grown-ups",
        "party",
        "join",
        "games",
        "family",
        "aquarium",
        "aquarium/album",
        "review",
        "workshop",
        "workshop/own-ice",
        "workshop/own-jelly",
    ),
    *(
        "voyage",
        "voyage/ice-water",
        "voyage/jelly-more",
        "voyage/fresh",
        "voyage/grown-ups",
        "lab/sure",
        "lab/seven",
        "lab/more",
        "lab/due",
        "lab/exact",
        "lab/torn",
        "lab/free",
        "lab/teacher",
    ),
)

# What can be reached. She is kept from what a grown-up has to confirm, and from leaving the page.
_SPOTS = """(selector) => [...document.querySelectorAll(selector)].flatMap((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    const spot = [x + width / 2, y + height / 2];
    const hit = document.elementFromPoint(...spot)?.closest('button, a, input, [role=gridcell]');
    return hit && hit.contains(control) ? [spot] : [];
})"""
_GUARD = """
    window.clicks = [];
    const BARRED =
        /^(Throw away|Move it|Free the seat|For the road|Ulov as one file|Slow|Normal|Русский|Українська)$/;
    document.addEventListener('click', (event) => {
        const control = event.target.closest('button, label');
        if (event.detail && event.target.type !== 'text') clicks.push(control?.dataset.repeats === undefined);
        if (!BARRED.test(control?.ariaLabel ?? control?.textContent.trim())) return;
        event.preventDefault();
        event.stopPropagation();
    }, true);
    addEventListener('click', (event) => event.target.type === 'file' && event.preventDefault());
"""
_OPEN_HAND = """() => {
    const table = document.querySelector('main[data-room]');
    const turn = document.querySelector('li[aria-current=true]');
    if (!table || !turn || !document.querySelector('[data-spot^="card "]')) return null;
    const isOwn = String([...turn.parentElement.children].indexOf(turn)) === table.dataset.you;
    return isOwn && !document.querySelector('[data-cover]') ? 'her own' : 'another hand';
}"""
# A move that gives up dots or a hunt with no question answered. The snapshot says what else she could do.
_WASTE = """
    const offered = new Map();
    let isAnswered = false;
    const note = (data) => (data?.moves?.length && offered.set(data.rev, data), data);
    const { parse } = JSON;
    JSON.parse = (...text) => note(parse(...text));
    addEventListener('click', ({ target }) => (isAnswered ||= !!target.closest('[data-sure]')), true);
    const send = fetch;
    const { json } = Response.prototype;
    Response.prototype.json = function () { return json.call(this).then(note); };
    window.fetch = async (url, options) => {
        if (String(url).endsWith('/moves')) {
            const { rev, move } = await new Response(options.body).json();
            const { moves = [], aids } = offered.get(rev) ?? {};
            const isEnd = (each) => /^(done|pass )/.test(each);
            const isWaste = isEnd(move) && moves.some((each) => !isEnd(each) && !aids.useless.includes(each));
            if (isWaste && !isAnswered) console.error(`"${move}" gave up a turn, and nobody was asked`);
            isAnswered = false;
        }
        return send(url, options);
    };
"""
DRUMS = ("[data-main], [data-tap=main]", "[data-main], [data-dice], [data-tap^=card]")
CONTROLS = "button, a[href], input[type=radio], [role=gridcell]"


class Monkey:
    def __init__(self, page, url, seed):
        self._url = url
        self.page, self.rng, self.hands = page, Random(seed), Hands(page)
        page.add_init_script(_GUARD)
        page.add_init_script(_WASTE)
        self._saved, self._seen = set(), set()

    def spots(self, selector):
        drawn(self.page)
        return self.page.evaluate(_SPOTS, selector)

    def anywhere(self):
        size = self.page.viewport_size
        return self.rng.uniform(1, size["width"] - 1), self.rng.uniform(1, size["height"] - 1)

    def touch(self, spot):
        """However she does it, it is one tap at most."""
        self.page.evaluate("clicks.length = 0")
        match self.rng.choice(["once", "twice", "drum", "palm"]):
            case "once":
                self.hands.tap(spot)
            case "twice":
                self.hands.drum(spot, 2, self.rng.choice([150, 300]))
            case "drum":
                self.hands.drum(spot, self.rng.randint(3, 5), 200, lambda: drawn(self.page))
            case "palm":
                with self.hands.resting((2, self.anywhere()[1])):
                    self.hands.tap(spot)
        assert sum(self.page.evaluate("clicks")) <= 1, "a burst of taps did more than one thing"

    def beat(self):
        """Her two hands take turns at any speed: one on the big button, the other there too or close by."""
        pair = [self.rng.choice(self.spots(drum) or [self.anywhere()]) for drum in DRUMS]
        for finger in (1, 2, 1, 2, 1):
            if self.page.locator(OVER).count():
                break
            self.hands.press(finger, pair[finger - 1])
            self.hands.lift(finger)
            hasty(self.page, self.rng.uniform(100, 1500))
            drawn(self.page)
        hasty(self.page)

    def lean(self):
        """Her palm comes down on the table, and goes again."""
        if spots := self.spots("[role=gridcell], [data-tap^=card]"):
            with self.hands.palm(spot := self.rng.choice(spots), felt_as := self.rng.choice(PALMS)):
                self.page.evaluate("clicks.length = 0")
            assert self.page.evaluate("clicks") == [], f"a {felt_as} palm at {spot} pressed something"

    def mischief(self):
        page, rng, hands = self.page, self.rng, self.hands
        match rng.choices(
            ["control", "anywhere", "fingers", "swipe", "turn", "back", "reload"], [9, 2, 2, 2, 1, 1, 1]
        )[0]:
            case "control":
                self.touch(rng.choice(self.spots(CONTROLS) or [self.anywhere()]))
            case "anywhere":
                self.touch(self.anywhere())
            case "fingers":
                for finger in (1, 2):
                    hands.press(finger, rng.choice(self.spots(CONTROLS) or [self.anywhere()]))
                hands.lift(1), hands.lift(2)
            case "swipe":
                hands.swipe(self.anywhere(), self.anywhere())
            case "turn":
                page.set_viewport_size(
                    {"width": page.viewport_size["height"], "height": page.viewport_size["width"]}
                )
            case "back" if page.evaluate("navigation.canGoBack"):
                page.go_back()
            case "reload":
                page.reload()
        self.check()

    def check(self):
        """There is a way on, and all that was saved is still there."""
        self.page.wait_for_function(f"() => ({_SPOTS})({json.dumps(CONTROLS)}).length")
        rooms = json.loads(self.page.evaluate("localStorage['ulov.server-rooms']") or '{"data": []}')["data"]
        editions = [
            key.split("/")[0] for key, (_, version) in self.page.evaluate(ALL_UNDER, "editions") if version
        ]
        saved = {*editions, *(room["code"] for room in rooms)}
        assert saved >= self._saved
        self._saved |= {code for code in saved - self._seen if not self._is_guided(code)}
        self._seen |= saved

    def _is_guided(self, code):
        """Such a round is meant to give way to the next one that she begins."""
        return api.get(f"{self._url}/api/rooms/{code}").json().get("origin") == "lesson"


@pytest.mark.parametrize("game", ["ice", "jelly"])
def test_two_toddlers_at_one_tablet_finish_a_game(device, server, seed, game, console_errors, is_soak):
    page = device(speed="fast" if is_soak else "instant")
    monkey, hands_seen = Monkey(page, server.url, seed), watch(page, _OPEN_HAND)
    room = open_room(
        page, server.url, game=game, edition=short_edition(game, 12 if is_soak else 4), seats=people(2)
    )
    address, rev = page.url, 0
    for _ in range(3000 if is_soak else 300):
        if page.url != address:
            page.goto(address)
        page.wait_for_selector(
            f"{AT_REST}[data-room='{room['code']}'] [data-suggested], {OVER}, dialog[open]", state="attached"
        )
        if page.locator(OVER).count():
            break
        now = int(page.get_attribute(TABLE, "data-rev"))
        assert now >= rev, "a move was lost"
        rev = now
        whim = monkey.rng.random()
        if whim < 0.15:
            monkey.mischief()
        elif whim < 0.35:
            monkey.beat()
        elif whim < 0.42:
            monkey.lean()
        elif spots := monkey.spots("[data-suggested]") or monkey.spots(
            "dialog[open] header button, [data-play-myself]"
        ):
            monkey.touch(spots[0])
    assert page.locator(OVER).count()
    console_errors.allow("status of 409")
    assert set(hands_seen()) - {None} == ({"her own"} if game == "jelly" else set())


def test_a_toddler_roams_every_screen(device, server, seed, console_errors, is_soak):
    page = device("phone", speed="fast" if is_soak else "instant")
    monkey = Monkey(page, server.url, seed)
    own_editions(page, short_edition("ice"), short_edition("jelly"))
    for place in PLACES:
        page.goto(f"{server.url}/#/{place}")
        monkey.check()
        for _ in range(50 if is_soak else 5):
            monkey.mischief()
    # The browser itself reports a refused request, such as that for a code that she made up.
    console_errors.allow("status of 404", "status of 409")
