import os
import signal
import time

import psutil
import pytest

from tests.engine.builders import ice_table, toml_of

QUICK = ("simulate", "jelly", "--edition", "quick", "--games", 12, "--seed", 4)


def test_a_seed_gives_the_same_result_on_any_number_of_cores(ulov, spawn):
    line = (*QUICK, "--bots", "random,hard,easy", "--json")
    alone = ulov(*line, "--jobs", 1)
    out, err = spawn(*line, "--jobs", 2).communicate()
    assert (out.decode(), err) == (alone.out, b"")
    assert alone.json["games"] == 12
    assert sum(alone.json["wins"]) == pytest.approx(1)
    assert alone.json["wins"][0] < alone.json["wins"][1]


@pytest.mark.parametrize(("language", "title"), [("en", "12 games"), ("uk", "12 ігор"), ("ru", "12 игр")])
def test_the_tables_are_worded(ulov, language, title):
    out = ulov(*QUICK, "--bots", " Easy, RANDOM", "--jobs", 1, "--lang", language).out
    assert title in out
    assert [line.split()[0] for line in out.splitlines() if "% –" in line] == ["easy", "random", "1", "2"]


def test_an_edition_may_be_a_file_and_its_name_stays_text(ulov, tmp_path):
    (tmp_path / "ставок.toml").write_text(toml_of(ice_table(name="[red]Ours")), encoding="utf-8")
    assert "[red]Ours" in ulov("simulate", "ice", "--edition", "ставок.toml", "--games", 1).out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("ice", "--bots", "easy"), "2 to 4 players"),
        (("ice", "--bots", "easy,brutal"), "brutal"),
        (("ice", "--games", 0), "--games"),
        (("ice", "--edition", "quick"), "pond"),
        (("chess",), "chess"),
    ],
)
def test_bad_input_gets_one_plain_line(ulov, arguments, cause):
    assert cause in ulov("simulate", *arguments).refusal


def test_ctrl_c_ends_the_workers_without_a_traceback(spawn):
    process = spawn("simulate", "ice", "--games", 100_000, "--jobs", 2, start_new_session=True)
    family = psutil.Process(process.pid)
    while sum(child.cpu_times().user > 0.1 for child in family.children()) < 2:
        assert process.poll() is None
        time.sleep(0.05)
    children = family.children()
    os.killpg(process.pid, signal.SIGINT)
    assert process.communicate() == (b"", b"")
    assert process.returncode == 130
    _, alive = psutil.wait_procs(children, timeout=1)
    assert all(child.status() == psutil.STATUS_ZOMBIE for child in alive)
