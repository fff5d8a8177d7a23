"""Pupils do an experiment on their own devices, all at once and from the school's one address."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.server.classes import Class
from tests.server.clients import Client
from tests.serving import serve
from ulov.classroom.lessons import STEPS
from ulov.service import rates
from ulov.service.classes.pupils import MOST_PUPILS
from ulov.service.rates import Limits

TABLETS = MOST_PUPILS


def lane(rule, dice, size, times):
    cast = {"rule": rule, "dice": dice, "size": size}
    return [("odds", cast), ("throws", {**cast, "times": times})]


def contest(rule, size, handfuls):
    return [request for dice in handfuls for request in lane(rule, dice, size, 1000)]


ASKED = {
    "sure": [request for size in (4, 1, 7) for request in lane("sum", 1, size, 10)],
    "seven": lane("sum", 2, 7, 100),
    "more": contest("sum", 7, (1, 2, 3, 4)),
    "due": [("odds", {"rule": "sum", "dice": 1, "size": 6}), ("waits", {"times": 600})],
    "exact": [("puzzle", None), ("puzzle", None), *contest("exact", 7, (2, 3, 4))],
    "torn": [("odds", {"rule": "torn", "dice": 2, "size": 5}), *contest("torn", 5, (1, 2, 4, 6))],
}
"""What each story in `web/src/lab/stories/` asks of the lab."""


@pytest.fixture
def school(tmp_path, monkeypatch):
    """Its limits are the usual ones, and their clock stands still, so no allowance ever refills."""
    monkeypatch.setattr(rates, "time", type("Clock", (), {"monotonic": lambda: 0.0}))
    with serve(tmp_path, limits=Limits()) as server, Client(server) as client:
        yield client


def all_at_once(work, tablets):
    with ThreadPoolExecutor(TABLETS) as pool:
        return {status for statuses in pool.map(work, tablets) for status in statuses}


@pytest.mark.parametrize(
    "step",
    {step.experiment: step for step in STEPS.values() if step.kind == "watch"}.values(),
    ids=lambda step: step.experiment,
)
def test_a_full_class_gets_through_an_experiment_in_the_same_instant(school, step):
    klass = Class(school)
    tokens = klass.fill(TABLETS)
    klass.lead(step=step.name)

    def experiment(token):
        answers = [school.post(f"/api/lab/{what}", json=body) for what, body in ASKED[step.experiment]]
        answers.append(klass.ask("POST", "/finishes", token, id="done", step=step.name))
        return [answer.status_code for answer in answers]

    assert all_at_once(experiment, tokens) == {200}
    assert klass.look()["done"] == TABLETS


def test_a_full_class_opens_a_level_and_fresh_puzzles_in_the_same_instant(school):
    def voyage(_):
        answers = [
            school.get("/api/voyage"),
            school.get("/api/voyage/levels/jelly-due"),
            school.post("/api/voyage/fresh", json={"stars": {"jelly-due": 3}, "solved": {}}),
        ]
        return [answer.status_code for answer in answers]

    assert all_at_once(voyage, range(TABLETS)) == {200}


def test_a_pause_does_not_cost_a_pupil_her_finish_but_the_next_step_does(client):
    klass = Class(client, lesson="sleepy")
    quick, slow = klass.fill(2)
    klass.lead(step="lab-sleepy", paused=True)
    assert klass.do("POST", "/finishes", quick, id="done", step="lab-sleepy")["has_finished"]
    klass.lead(step="quick-hunt", paused=False)
    assert (
        klass.ask("POST", "/finishes", slow, id="done", step="lab-sleepy").json()["code"] == "class-moved-on"
    )
