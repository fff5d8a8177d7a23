"""A teacher's own lesson, as a program meets it."""

from pathlib import Path

SAMPLE = Path(__file__).parents[1] / "data/lessons/format-1.toml"


def test_a_file_is_read_checked_and_written_back(client):
    lesson = client.post("/api/lessons/read", content=SAMPLE.read_bytes()).json()
    assert client.post("/api/lessons/check", json={"lesson": lesson}).json() == lesson
    assert client.post("/api/lessons/write", json={"lesson": lesson}).json()["text"] == SAMPLE.read_text(
        "utf-8"
    )


def test_a_faulty_file_is_refused_with_its_step_and_the_reason(client):
    answer = client.post("/api/lessons/read", content=SAMPLE.read_bytes().replace(b"dice = 3", b"dice = 9"))
    error = answer.json()
    assert (answer.status_code, error["params"]["number"], error["reason"]["params"]["key"]) == (
        422,
        3,
        "cast.dice",
    )


def test_a_step_is_answered_before_it_is_asked(client):
    step = {"kind": "vote", "about": "chance", "cast": {"dice": 1, "size": 4}}
    found = client.post("/api/lessons/step", json={"step": step}).json()["step"]
    assert (found["answers"], found["right"]) == (["3/6", "4/6", "3/3"], "3/6")


def test_real_dice_are_judged_by_the_rule(client):
    def judged(*faces):
        return client.post("/api/lab/judge", json={"rule": "torn", "dice": 2, "size": 7, "faces": faces})

    assert [judged(1, 6).json()["hit"], judged(2, 5).json()["hit"]] == [False, True]
    assert [judged(6).status_code, judged(6, 7).status_code] == [422, 422]
