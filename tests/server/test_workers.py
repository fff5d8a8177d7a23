"""Thinking happens in other processes, which may fail without harming a game."""

import asyncio
import os

import psutil
import pytest

from tests.server import jobs
from tests.server.clients import BOT, Client, eventually
from tests.serving import serve, serve_apart
from ulov.core.errors import UlovError
from ulov.server.workers import Chores, Pool
from ulov.service import bot_turns
from ulov.service.refusals import TooMany, Unavailable

HARD = {"bot": "hard"}


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_pool_passes_on_errors_and_replaces_a_worker_that_dies_or_overruns(tmp_path):
    async def story():
        pool = Pool(1, niceness=0, patience=30)
        first = await pool.run(os.getpid)
        with pytest.raises(UlovError) as refused:
            await pool.run(jobs.refuse)
        assert (refused.value.code, refused.value.params) == ("not-your-turn", {"seat": 1})
        with pytest.raises(RuntimeError, match="ZeroDivisionError"):
            await pool.run(divmod, 1, 0)
        assert await pool.run(os.getpid) == first

        with pytest.raises(Unavailable):
            await pool.run(os._exit, 1)
        second = await pool.run(os.getpid)
        pool.patience = 0.1
        with pytest.raises(Unavailable):
            await pool.run(jobs.wait_for, tmp_path / "never")
        pool.patience = 30
        third = await pool.run(os.getpid)
        await pool.close()
        return first, second, third

    workers = asyncio.run(story())
    assert len({os.getpid(), *workers}) == 4
    assert not any(map(psutil.pid_exists, workers))


def test_the_queue_of_chores_is_bounded_and_one_address_cannot_fill_it(tmp_path):
    async def story():
        chores = Chores()
        chores.MOST_WAITING, chores.MOST_FROM_ONE_ADDRESS = 3, 2
        waiting = [asyncio.create_task(chores.run(name, jobs.wait_for, tmp_path / "go")) for name in "aaabc"]
        await asyncio.sleep(0)
        (tmp_path / "go").touch()
        outcomes = await asyncio.gather(*waiting, return_exceptions=True)
        assert [type(outcome) for outcome in outcomes] == [int, int, TooMany, int, TooMany]
        assert await chores.run("a", abs, -1) == 1
        await chores.pool.close()

    asyncio.run(story())


def test_bots_that_think_for_ever_delay_no_person_and_no_quick_bot(tmp_path, monkeypatch):
    monkeypatch.setattr(bot_turns, "think", jobs.think_for_ever)
    with serve(tmp_path) as server, Client(server) as client:
        stuck = [client.open_room(seats=[HARD, "Оля"]) for _ in range(10)]
        room = client.open_room(seats=["Оля", BOT])
        room.move(0, "place c4")
        eventually(lambda: room.look(0)["moves"] == ["throw"])
        assert {each.look()["rev"] for each in stuck} == {1}


@pytest.mark.parametrize("think", [jobs.die_thinking, jobs.think_for_ever])
def test_when_a_bots_worker_dies_or_hangs_it_is_logged_and_a_legal_move_is_made(
    tmp_path, monkeypatch, caplog, think
):
    monkeypatch.setattr(bot_turns, "think", think)
    with serve(tmp_path) as server, Client(server) as client:
        server.house.robots.deep.patience = 1
        room = client.open_room(seats=[HARD, "Оля"])
        eventually(lambda: room.look(1)["moves"])
    assert "hard bot's worker failed" in caplog.text


def test_workers_do_not_outlive_a_killed_server(tmp_path):
    with serve_apart(tmp_path) as server, Client(server) as client:
        rooms = [client.open_room("jelly", [bot, bot]) for bot in (BOT, HARD)]
        eventually(lambda: all(room.look()["rev"] > 2 for room in rooms))
        workers = psutil.Process(server.process.pid).children()
        server.kill()
        assert len(workers) == 2
        eventually(lambda: all(map(is_gone, workers)))
