"""Every screen, with the most players and long names. `tour` stops at each one and gives its name."""

import json
from functools import cache
from itertools import takewhile
from random import Random
from string import ascii_lowercase

import ulov
from tests.browser.class_tour import class_stops
from tests.browser.driving import AT_REST, NEXT_TAP, OVER, make_room, short_edition
from tests.browser.homework_tour import homework_stops
from tests.browser.painting import PICTURES
from ulov.registry import shipped_edition
from ulov.wording import wording

NAMES = ("Олександра", "Maximilian", "Константин", "Wilhelmina", "Святославa", "Анна-Марія Ткаченко")
COLOURS = ("red", "teal", "violet", "orange", "lime", "rose")
MOST = {"ice": 4, "jelly": 6}
EXPERIMENTS = ("sure", "seven", "more", "due", "exact", "torn", "free")

MAP = "[data-stop], button[data-face]"

SETTLED = """new Promise((drawn) => {
    const after = (frames) => (frames ? requestAnimationFrame(() => after(frames - 1)) : drawn());
    document.fonts.ready.then(() => after(4));
})"""


REVIEWED = {"ice": "[data-lucky]", "jelly": "[data-look], [data-judged]"}
"""The first idea at a full table on the ice takes seconds to find, and looks like one in the hunt."""


@cache
def crowded_record(game, is_over):
    """A full table, at the end or at the start of a turn in the middle."""
    loaded, rng, bot = ulov.load(game, MOST[game]), Random(3), ulov.bot("easy", 3)
    state, moves = loaded.start(), []
    while not state.is_over:
        is_turn = state.view(0).facts().phase in ("act", "draw") and state.seat == 0
        if not is_over and is_turn and sum(state.scores) >= 8:
            break
        moves.append(state.sample_chance(rng) if state.is_chance else bot.choose(state.view(state.seat)))
        state.apply(moves[-1])
    players = NAMES[: MOST[game]]
    return {"format": 1, "rules": 1, "edition": loaded.edition.to_table(), "players": players, "moves": moves}


def real_dice_record(game):
    """The same table, at its first throw."""
    record = crowded_record(game, False)
    moves = [*takewhile(lambda move: not move.startswith(("roll ", "die ")), record["moves"])]
    return {**record, "moves": moves, "real_dice": True, "open_hands": game == "jelly"}


def save(glass, name, data):
    text = json.dumps({"version": 1, "data": data})
    glass.run(f"localStorage.setItem('ulov.{name}', {json.dumps(text)})")


def start(glass, address, language="en", ready="body", turns=4):
    """Opens the page, and once it is `ready` opens it again with short editions of both games."""
    glass.open(address)
    glass.wait_for(ready)
    save(glass, "settings", {"speed": "instant", "language": language})
    tables = [{**short_edition(game, turns), "name": "Найулюбленіша гра"} for game in MOST]
    own = [
        {"id": f"own-{each['game']}", "draft": each, "saved": {"table": each, "mostPlayers": 4}}
        for each in tables
    ]
    save(glass, "editions", own)
    glass.open(address)
    stop_painting(glass)


def stop_painting(glass):
    """As `painting.py` does for Playwright, in a way that the oldest browsers know."""
    if not PICTURES:
        glass.run("void (document.documentElement.style.opacity = 0)")


def visit(glass, place, selector):
    glass.run(f"void (location.hash = '#/{place}')")
    glass.wait_for(selector)


def press(glass, selector, place=0):
    found = f"document.querySelectorAll({json.dumps(selector)})[{place}]"
    glass.until(found)
    glass.run(f"{found}.click()")


def tap_next(glass, selector=NEXT_TAP):
    """Really taps what the hand points at, if it points."""
    box = f"document.querySelector({json.dumps(selector)})?.getBoundingClientRect().toJSON()"
    if spot := glass.run(f"{SETTLED}.then(() => {box})"):
        glass.tap(spot["x"] + spot["width"] / 2, spot["y"] + spot["height"] / 2)


def play_to_the_end(glass, game):
    """One child and a robot, from the set-up to the winner."""
    visit(glass, f"new/{game}/own-{game}", "footer [data-suggested]")
    tap_next(glass, "footer [data-suggested]")
    for _ in range(200):
        glass.wait_for(f"{NEXT_TAP}, {OVER}")
        if glass.run(f"!!document.querySelector('{OVER}')"):
            return glass.wait_for("[data-decided] [data-won]")
        tap_next(glass)
    raise AssertionError("the game does not end")


def tour(glass, url, language="en", is_chosen=True):
    """Unless the language `is_chosen` in the settings, the device must be set to it."""
    words, rooms = wording(language), []

    def labelled(text_id, place=0):
        found = f"""[...document.querySelectorAll('button')].filter((button) =>
            (button.getAttribute('aria-label') || button.textContent).trim()
                === {json.dumps(words(text_id))})[{place}]"""
        glass.until(found)
        glass.run(f"{found}.click()")

    def dialog(name, selector="h2"):
        glass.wait_for(f"dialog[open] {selector}")
        yield name
        glass.run("[...document.querySelectorAll('dialog[open] header button')].pop().click()")

    def enter(selector, place="room", held=slice(None), **wish):
        room = make_room(url, **wish)
        rooms.insert(0, {**room, "tokens": [token for token in room["tokens"][held] if token]})
        save(glass, "server-rooms", rooms)
        visit(
            glass,
            f"{place}/{room['code']}",
            selector.replace("ROOM", f"[data-room={json.dumps(room['code'])}]"),
        )
        return room["code"]

    start(glass, f"{url}/", language if is_chosen else None)
    is_first_visit = not glass.run("localStorage['ulov.chosen']")
    glass.wait_for("[data-game]")
    yield "start"
    if is_first_visit:
        visit(glass, "new/ice", "[data-age]")
        yield "age"
    visit(glass, "grown-ups", ".groups")
    yield "door"
    labelled("settings-title")
    yield from dialog("settings")
    visit(glass, "join", "input")
    yield "join"

    save(
        glass,
        "company",
        [
            {"kind": "here", "name": name, "colour": colour}
            for name, colour in zip(NAMES, COLOURS, strict=True)
        ],
    )
    for game in MOST:
        visit(glass, f"new/{game}/classic", f"[data-seat='{MOST[game] - 1}']")
        yield f"{game}-setup"
        labelled("table-rules")
        yield from dialog(f"{game}-rules", "section")
        code = enter(f"{AT_REST}ROOM", record=crowded_record(game, False))
        if game == "jelly":
            glass.wait_for("[data-cover]")
            yield "cover"
            press(glass, "[data-cover] [data-suggested]")
            glass.wait_for("main[data-you]")
        for step in range(6 if game == "jelly" else 2):
            glass.wait_for(NEXT_TAP)
            yield f"{game}-table-{step}"
            tap_next(glass)
        labelled("pause-title")
        glass.wait_for("dialog[open] li")
        yield f"{game}-pause"
        labelled("players-title")
        glass.wait_for("dialog[open] [data-seat]")
        yield f"{game}-players"
        visit(glass, f"tv/{code}", "main[data-room]:not([data-you]) header")
        yield f"{game}-television"
        helped = [{"name": name, "help": 3} for name in NAMES[: MOST[game]]]
        team = {"game": game, "seats": helped, "together": 1, "open_hands": True}
        enter(f"{AT_REST}ROOM [data-race]", **team)
        yield f"{game}-team"
        enter("ROOM [data-guess]", held=slice(1, 3), **team)
        yield f"{game}-guessing"
        enter("ROOM [data-real-dice]", record=real_dice_record(game))
        yield f"{game}-real-dice"
        code = enter("ROOM [data-decided] [data-suggested]", record=crowded_record(game, True))
        yield f"{game}-ending"
        press(glass, "[data-fair]")
        press(glass, "[data-throw-many]")
        yield from dialog(f"{game}-fair-dice", "[data-throws='600']")
        visit(glass, f"review/{code}", REVIEWED[game])
        yield f"{game}-review"
        visit(glass, f"review/{code}/40", "[data-replay='40']")
        yield f"{game}-replay"

    visit(glass, "new/jelly/classic", "[data-seat='5']")
    press(glass, "[data-seat='5']")
    yield from dialog("seat")
    labelled("workshop-print")
    yield from dialog("print")
    edition = shipped_edition("jelly", "classic").to_table()
    enter(
        "[data-lobby] [data-code]",
        game="jelly",
        edition=edition,
        seats=[*({"name": name} for name in NAMES[1:]), {"open": True}],
    )
    yield "lobby"
    enter("ROOM [data-send]", game="jelly", seats=[{"name": NAMES[5], "device": 1}, {"name": NAMES[0]}])
    yield "sending"
    labelled("link-ways")
    yield from dialog("ways-to-send", "[data-qr]")
    visit(glass, "games", "[data-saved]")
    yield "games"
    for name, colour in zip(NAMES, COLOURS, strict=True):
        save(glass, f"facts.child/{colour}/self", {"facts": {"name": [1, name], "colour": [1, colour]}})
    glass.run("dispatchEvent(new StorageEvent('storage'))")
    visit(glass, "", "[data-profile]")
    glass.wait_for("[data-saved]")
    yield "start-with-games"
    press(glass, "[data-new-face]")
    yield from dialog("faces", "[data-profile]")
    visit(glass, "party", "[data-party]")
    yield "party"
    visit(glass, "family", "[data-keeping]")
    yield "family"
    press(glass, "[data-child] button")
    yield from dialog("delete-a-child", "input")
    visit(glass, "review", "input[type=file]")
    yield "open-a-record"

    visit(glass, "workshop", "[data-start]")
    yield "workshop"
    for game in MOST:
        visit(glass, "workshop", "[data-start]")
        visit(glass, f"workshop/own-{game}", "[data-faults]")
        for tab in range({"ice": 5, "jelly": 6}[game]):
            press(glass, ".tabs input", tab)
            yield f"{game}-editor-{tab}"
    labelled("workshop-try")
    yield from dialog("tryout", "[data-tryout=over]")

    yield from stops_of_voyage(glass)
    yield from stops_of_aquarium(glass)
    visit(glass, "lab/teacher/8-10", "dl")
    yield "teacher"
    yield from class_stops(glass, url, save, visit, press)
    yield from homework_stops(glass, url, save, visit)
    for name in EXPERIMENTS:
        visit(glass, "voyage", MAP)
        visit(glass, f"lab/{name}", ".story")
        yield from steps_of_story(glass, name)
    glass.check()


def stops_of_aquarium(glass):
    """After the voyage, so that a child has been chosen."""
    child = glass.run("JSON.parse(localStorage['ulov.chosen']).data")
    save(glass, f"facts.child/{child}/catches/0", {"facts": {"AAAA2222-0": [75, ascii_lowercase[:-1] * 3]}})
    glass.run("dispatchEvent(new StorageEvent('storage'))")
    visit(glass, "aquarium", "[data-swimmer=perch]")
    yield "aquarium"
    press(glass, "footer > button", 1)
    press(glass, "[data-offered=chest]")
    yield "arranging"
    visit(glass, "aquarium/album", "[data-kind]")
    yield "album"
    press(glass, "[data-kind=seadragon]")
    glass.wait_for("dialog[open] [data-share]")
    yield "kind"
    press(glass, "dialog[open] header button")
    visit(glass, "rivals/jelly", "[data-rival]")
    yield "rivals"


def stops_of_voyage(glass):
    """The map, the grown-up's page, and a level of each shape."""
    visit(glass, "voyage", f"{MAP}, [data-age]")
    for question in "button[data-face]", "[data-age='6']":
        if glass.run(f"!!document.querySelector({json.dumps(question)})"):
            press(glass, question)
            glass.wait_for("[data-stop], [data-age]")
    glass.wait_for("[data-stop]")
    yield "voyage"
    visit(glass, "voyage/grown-ups", "[data-try]")
    yield "grown-ups"
    for level in ("ice-friend", "jelly-certain", "jelly-often", "jelly-due"):
        visit(glass, "voyage", MAP)
        visit(glass, f"voyage/{level}", "[data-trial-phase=meet]")
        yield level
        press(glass, "[data-main]")
        for _ in range(2):
            press(glass, "[data-trial-phase=ask] [data-bulb]")
        yield f"{level}-counted"
    for level in ("ice-turn", "jelly-pass"):
        visit(glass, "voyage", MAP)
        visit(glass, f"voyage/{level}", "[data-trial-phase=ask]")
        yield level
        for _ in range(2):
            press(glass, "[data-trial-phase=ask] [data-bulb]")
        glass.wait_for("[data-way]")
        yield f"{level}-counted"
        press(glass, "[data-main]")


def steps_of_story(glass, name):
    """Each thing that the turtle says, once."""
    said, ready = set(), "[data-busy=false]"
    for _ in range(60):
        glass.wait_for(f"{ready}, {MAP}")
        line = glass.run(
            f"document.querySelector('{ready}') && document.querySelector('[data-says]').dataset.says"
        )
        if not line or (line in said and line == "lab-free-choose"):
            return
        if line not in said:
            said.add(line)
            yield f"{name}-{len(said)}"
        press(glass, "[data-suggested]")
        glass.run(SETTLED)
    raise AssertionError(f"{name} does not end")
