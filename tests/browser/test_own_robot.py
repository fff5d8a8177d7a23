"""A child plays against somebody's own robot, which `ulov join` has seated."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.driving import OVER, button, follow_the_hand, open_room, people, short_edition


@pytest.fixture
def join(server, tmp_path):
    (tmp_path / "Tin.py").write_text("import ulov\nchoose = ulov.bot('easy', seed=1).choose\n")
    started = []

    def start(room):
        line = [
            sys.executable,
            "-m",
            "ulov",
            "join",
            f"{server.url}/#/room/{room['code']}",
            "--bot",
            "Tin.py",
        ]
        started.append(subprocess.Popen(line, cwd=tmp_path, stdout=subprocess.DEVNULL))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()


def test_she_plays_it_to_the_end_with_no_cover_and_sees_it_leave_the_next_game(device, server, join):
    page, seats = device("phone"), [*people(1), {"open": True}]
    room = open_room(page, server.url, game="jelly", edition=short_edition("jelly"), seats=seats)
    robot = join(room)
    expect(page.locator("[data-sprite='house/robot']").first).to_be_visible()
    follow_the_hand(page, each_tap=lambda: expect(page.locator("[data-cover]")).to_have_count(0))
    page.wait_for_selector(OVER, state="attached")
    assert robot.wait() == 0
    away = page.get_by_alt_text("Not connected")
    expect(away).to_have_count(0)

    button(page, "Again!").tap()
    page.wait_for_selector("[data-lobby]")
    robot = join(room)
    expect(page.locator("main[data-room] [data-sprite='house/robot']").first).to_be_visible()
    expect(away).to_have_count(0)
    robot.kill()
    expect(away.first).to_be_visible()
