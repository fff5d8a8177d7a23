"""Marks each test by what it needs, so that a run can choose by marker and nobody has to remember one."""

import os
import signal
from importlib.metadata import requires
from pathlib import Path

import pytest
from packaging.requirements import Requirement

_BROWSER_TESTS = Path(__file__).parent / "browser"

# Where OpenSpiel has no wheel, Ulov does not offer its adapter. Anywhere else a missing one fails its tests.
_OFFERS_OPENSPIEL = any(
    need.name.replace("_", "-") == "open-spiel" and need.marker.evaluate({"extra": "openspiel"})
    for need in map(Requirement, requires("ulov"))
)
collect_ignore = [] if _OFFERS_OPENSPIEL else ["adapters/test_openspiel.py"]


def pytest_configure():
    """A shell's background job ignores Ctrl-C, and so would every program that a test interrupts."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser):
    parser.addoption(
        "--soak", action="store_true", help="runs the hunts for rare faults at their full length"
    )
    group = parser.getgroup("browser", "hunting for a race in the browser tests")
    group.addoption("--seed", type=int, default=1, help="of the dice, the cards and the bots")
    group.addoption("--lag", type=int, default=0, metavar="MS", help="delays every answer to a page")
    group.addoption("--slowdown", type=float, default=1, metavar="TIMES", help="slows every page's CPU")


@pytest.fixture
def is_soak(pytestconfig):
    """A test that asks for this has a short form, and a long one for `make soak`."""
    return pytestconfig.getoption("soak")


@pytest.fixture
def fetched():
    """`fetched("caddy")` is a program that `tools/test-programs.sh` has found."""
    return lambda name: os.environ[f"ULOV_{name.upper()}"]


def _needs(item):
    """A fixture that a test picks by `getfixturevalue` counts if a parameter names it."""
    parameters = item.callspec.params.values() if hasattr(item, "callspec") else ()
    names = {*item.fixturenames, *(value for value in parameters if isinstance(value, str))}
    if item.path.is_relative_to(_BROWSER_TESTS):
        yield "browser"
    if "is_soak" in names:
        yield "soak"
    if "postgres" in names:
        yield "postgres"
    if {"install", "packed", "fetched"} & names:
        yield "install"


def _place(item):
    """The longest tests start first, so that no worker is left alone with one at the end."""
    needs = set(_needs(item))
    is_long = {"is_soak", "engine", "site"} & set(item.fixturenames) or item.path.name == "test_layout.py"
    return "install" not in needs, "browser" not in needs, not ("browser" in needs and is_long)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    # So far only what a soak alone runs has this marker.
    items[:] = [item for item in items if config.getoption("soak") or not item.get_closest_marker("soak")]
    items[:] = [item for item in items if _OFFERS_OPENSPIEL or "openspiels_own" not in item.name]
    for item in items:
        for marker in _needs(item):
            item.add_marker(marker)
    items.sort(key=_place)
