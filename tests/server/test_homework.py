"""Homework: setting it, and the results that come back."""

import json
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.server.classes import Calendar, Class
from ulov.classroom.homework import MOST_HOMEWORK, most_stars
from ulov.classroom.lessons import MYTHS
from ulov.links import envelope
from ulov.links.homework import ResultLink

SAMPLE = json.loads((Path(__file__).parents[2] / "web/src/samples/homework-1.json").read_text("utf-8"))
ID, STOPS = "5f1c0a9be2d4", ["jelly-due", "lab-seven"]
NAMES = ["Оля", "Max", "Sasha", "Sasha", "Zośka Nowak", "Ola", "Ola K."]


@pytest.fixture
def klass(client):
    klass = Class(client, name="Otters")
    klass.do("POST", "/roster", names=NAMES)
    klass.do("PUT", f"/homework/{ID}", stops=STOPS, desk="http://localhost:8000/")
    return klass


def result(name, stars=None, child=None, id=ID, version=1):
    stars = {"jelly-due": 2} if stars is None else stars
    contents = {
        "id": id,
        "child": child or sha256(name.encode()).hexdigest()[:16],
        "name": name,
        "stars": stars,
    }
    return f"https://example.org/ulov/#/open/{envelope.seal('result', version, contents)}"


def hand_in(klass, *links, **told):
    chat = "".join(f"[12.01.27 18:0{n}] A parent: We did it!\r\n{link}\r\n" for n, link in enumerate(links))
    return klass.do("POST", "/hand-ins", text=chat, **told)


def fates(klass, *links, **told):
    return [
        each["fault"]["code"] if each["fault"] else each["fate"] for each in hand_in(klass, *links, **told)
    ]


def stars_of(klass, place=0):
    names = {each["id"]: each["name"] for each in klass.look()["pupils"]}
    return {names[row["pupil"]]: row["stars"] for row in klass.do("GET", "/homework")[place]["rows"]}


def refusal(klass, method, path, **body):
    answer = klass.ask(method, path, klass.teacher, **body)
    assert answer.is_client_error
    return answer.json()["code"]


def test_the_link_has_the_stops_and_nothing_of_the_class(klass):
    [report] = klass.do("GET", "/homework")
    assert (report["most"], report["rows"]) == ([3, 1], [])
    contents = envelope.unseal("homework", 1, report["envelope"])
    assert contents == SAMPLE["homework"]["contents"] | {"at": report["at"]}


def test_a_result_of_version_1_is_handed_in(klass):
    assert ResultLink.unseal(SAMPLE["result"]["envelope"]).name == "Оля"
    klass.do("POST", "/hand-ins", text=SAMPLE["result"]["envelope"])
    assert stars_of(klass) == {"Оля": [2, None]}


def test_every_stop_that_helps_against_a_misconception_can_be_set():
    assert {*MYTHS.values()} <= most_stars().keys()


def test_setting_it_again_changes_nothing_and_its_link_never_changes(klass):
    rev = klass.look()["rev"]
    klass.do("PUT", f"/homework/{ID}", stops=STOPS)
    assert refusal(klass, "PUT", f"/homework/{ID}", stops=["ice-walk"]) == "homework-already-set"
    assert klass.look()["rev"] == rev


@pytest.mark.parametrize(
    ("id", "stops", "code"),
    [
        ("a" * 12, ["ice-guided-pond"], "homework-stop-unknown"),
        ("a" * 12, [], "list-length-out-of-range"),
        ("a" * 12, [*most_stars()][:7], "list-length-out-of-range"),
        ("monday", STOPS, "request-value-wrong"),
    ],
)
def test_what_cannot_be_set_is_refused(klass, id, stops, code):
    assert refusal(klass, "PUT", f"/homework/{id}", stops=stops) == code


def test_withdrawn_homework_makes_room_and_takes_no_more_results(klass):
    for number in range(1, MOST_HOMEWORK):
        klass.do("PUT", f"/homework/{number:012x}", stops=STOPS)
    assert refusal(klass, "PUT", f"/homework/{'f' * 12}", stops=STOPS) == "homework-too-many"
    for _ in range(2):
        klass.do("DELETE", f"/homework/{ID}")
    klass.do("PUT", f"/homework/{'f' * 12}", stops=STOPS)
    assert fates(klass, result("Max")) == ["homework-withdrawn"]
    assert refusal(klass, "PUT", f"/homework/{ID}", stops=STOPS) == "homework-withdrawn"


def test_homework_neither_begins_a_meeting_nor_keeps_one_going(monkeypatch, klass):
    calendar, met_at = Calendar(monkeypatch), klass.look()["met_at"]
    for minutes in range(1, 25):
        calendar.skip(hours=0.25)
        klass.do("PUT", f"/homework/{minutes:012x}", stops=STOPS)
    assert fates(klass, result("Max")) == ["saved"]
    view = klass.look()
    assert (view["is_meeting"], view["met_at"], view["meetings"]) == (False, met_at, [])
    assert not any(each["has_come"] for each in view["pupils"])


def test_a_whole_chat_is_handed_in_and_pasting_it_again_changes_nothing(klass):
    own = f"ulov#/open/{klass.do('GET', '/homework')[0]['envelope']}"
    chat = own, result(" оля "), result("Max")[:-20], result("Zośka", {"jelly-due": 0, "lab-seven": 1})
    assert fates(klass, *chat) == ["saved", "link-damaged", "saved"]
    rev = klass.look()["rev"]
    assert fates(klass, *chat) == ["known", "link-damaged", "known"]
    assert (stars_of(klass), klass.look()["rev"]) == ({"Оля": [2, None], "Zośka Nowak": [0, 1]}, rev)


def test_a_later_result_improves_on_an_earlier_in_whatever_order_they_come(klass):
    early, late = result("Max", {"jelly-due": 1}), result("Max", {"jelly-due": 3, "lab-seven": 1})
    assert fates(klass, early, late) == ["saved", "saved"]
    assert fates(klass, early) == ["known"]
    assert stars_of(klass) == {"Max": [3, 1]}


@pytest.mark.parametrize(
    ("name", "likely"),
    [("sasha", [3, 4]), ("Ola", [6, 7]), ("Seal", []), ("🐟", []), ("Max Weber, 2B", [2]), ("Zoska", [5])],
)
def test_the_teacher_is_asked_once_about_a_name_that_is_not_one_pupils(klass, name, likely):
    [receipt] = hand_in(klass, result(name))
    assert (receipt["fate"], receipt["likely"], stars_of(klass)) == ("unsure", likely, {})
    assert fates(klass, result(name), pupil=4) == ["saved"]
    klass.do("PUT", f"/homework/{'b' * 12}", stops=["ice-walk"])
    assert fates(klass, result(name, {"ice-walk": 1}, id="b" * 12)) == ["saved"]
    assert (stars_of(klass), stars_of(klass, 1)) == ({"Sasha (2)": [2, None]}, {"Sasha (2)": [1]})


def test_two_children_who_give_one_pupils_name_are_never_guessed_between(klass):
    one, other = result("Max", child="one"), result("Max", {"lab-seven": 1}, child="other")
    assert fates(klass, one, other) == ["unsure", "unsure"]
    assert fates(klass, one) + fates(klass, other) == ["saved", "unsure"]
    hand_in(klass, other, pupil=2)
    assert stars_of(klass) == {"Max": [2, 1]}


def test_a_wrong_match_is_taken_back_alone_and_is_not_made_again(klass):
    hand_in(klass, result("Max", {"jelly-due": 1}))
    [wrong] = hand_in(klass, result("Sasha", {"jelly-due": 3}), pupil=2)
    assert klass.do("GET", "/homework")[0]["rows"][0]["sender"] == wrong["sender"]
    [guessed] = hand_in(klass, result("Оля"))
    for sender in (wrong["sender"], wrong["sender"], guessed["sender"]):
        klass.do("DELETE", f"/homework/{ID}/results/{sender}")
    assert fates(klass, result("Оля")) == ["unsure"]
    assert stars_of(klass) == {"Max": [1, None]}


def test_a_removed_pupils_result_goes_and_does_not_pass_to_her_namesake(klass):
    hand_in(klass, result("Sasha"), pupil=3)
    klass.do("DELETE", "/pupils/3")
    assert (fates(klass, result("Sasha")), stars_of(klass)) == (["unsure"], {})
    assert refusal(klass, "POST", "/hand-ins", text=result("Sasha"), pupil=3) == "no-such-pupil"


def test_a_result_for_another_class_is_told_apart(client, klass):
    assert fates(Class(client), result("Max")) == ["elsewhere"]


@pytest.mark.parametrize(
    ("link", "code"),
    [
        (result("Max")[:-1], "link-damaged"),
        (result("Max").replace("result.1.", "result.1.A"), "link-damaged"),
        (result("Max", version=2), "link-from-newer-version"),
        (
            result("Max", child="".join(sha256(bytes(n)).hexdigest() for n in range(60))),
            "homework-result-too-long",
        ),
        (result("Max", {"jelly-due": 4}), "homework-result-changed"),
        (result("Max", {"jelly-due": -1}), "homework-result-changed"),
        (result("Max", {"ice-walk": 1}), "homework-result-changed"),
        (result("Max", ["jelly-due"]), "homework-result-changed"),
        (result("M" * 31), "homework-result-changed"),
    ],
    ids=range(9),
)
def test_a_bad_link_is_refused_with_its_cause_and_costs_no_other(klass, link, code):
    assert fates(klass, link, result("Оля")) == [code, "saved"]


def test_a_text_with_no_result_or_too_many_says_so(klass):
    texts = {
        "Thank you!": "homework-no-results",
        SAMPLE["homework"]["envelope"]: "homework-not-a-result",
        " ".join(result(f"Child {n}") for n in range(301)): "homework-paste-too-long",
        "a" * 500_001: "homework-paste-too-long",
    }
    assert [refusal(klass, "POST", "/hand-ins", text=text) for text in texts] == [*texts.values()]


def test_only_the_teacher_sees_or_changes_any_of_it(klass):
    [receipt] = hand_in(klass, result("Max"))
    requests = [
        ("GET", "/homework", {}),
        ("PUT", f"/homework/{'b' * 12}", {"stops": STOPS}),
        ("DELETE", f"/homework/{ID}", {}),
        ("POST", "/hand-ins", {"text": result("Max")}),
        ("DELETE", f"/homework/{ID}/results/{receipt['sender']}", {}),
    ]
    for token in (klass.look()["projector"], klass.arrive("Max")):
        for method, path, body in requests:
            assert klass.ask(method, path, token, **body).status_code == 403
        assert "jelly-due" not in json.dumps(klass.view(token))


def test_the_sheets_have_a_column_for_each_stop_and_tell_no_star_from_not_done(klass):
    hand_in(klass, result("Max", {"jelly-due": 0}), result("Оля", {"jelly-due": 3, "lab-seven": 1}))
    [found] = klass.do("GET", "/results")["homework"]
    assert found["stars"][:3] == [[3, 1], [0, None], None]
    rows = [
        [cell for heading, cell in row.items() if heading.startswith(f"Homework, {found['day']}: ")]
        for row in klass.sheet()
    ]
    assert rows[:3] == [["1", "3", "1"], ["1", "0", ""], ["0", "", ""]]
    with ZipFile(BytesIO(klass.ask("GET", "/results.xlsx?lang=pl", klass.teacher).content)) as book:
        assert 'name="Zadanie domowe"' in book.read("xl/workbook.xml").decode()
