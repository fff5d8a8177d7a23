"""Who thinks what: the marks, the misconceptions over a term, who is told of them, and the spreadsheets."""

import io
import re
import zipfile
from xml.etree import ElementTree

import pytest

from tests.server.classes import Calendar, Class
from ulov.classroom.lessons import MYTHS
from ulov.voyage.levels import islands
from ulov.wording import LANGUAGES, wording

NAMES = ["Ann", "Ben", "Cat", "Dan"]
SIX = {"rule": "sum", "dice": 1, "size": 6}
MISSES = {"kind": "vote", "about": "after-misses", "cast": SIX}
CATCHES = {"kind": "vote", "about": "after-catches", "cast": SIX}
HOW_SURE = {"kind": "vote", "about": "how-sure", "cast": SIX}
OPINION = {"kind": "vote", "ask": "Fun?", "answers": ["Much", "Little"]}
DUE = "Thinks that a six becomes due"
XML = "{http://schemas.openxmlformats.org/spreadsheetml/2006/main}"


class Term(Class):
    """A class that meets week after week."""

    def __init__(self, client, calendar, name="2b"):
        super().__init__(client, name=name)
        self.calendar, self.tokens = calendar, {}
        self.do("POST", "/roster", names=NAMES)
        self.ids = self.roll()

    def teach(self, steps, days=7, lesson=None, **answers):
        """One meeting. Those who are given answers come, and one whose answer is `None` does not vote."""
        self.calendar.skip(days=days)
        self.meet()
        self.lead(lesson={"title": "Dice", **(lesson or {}), "activities": [{"steps": steps}]})
        self.tokens = {name: self.arrive(name) for name in answers}
        names = [step["name"] for step in self.look()["lesson"]["activities"][0]["steps"]]
        for place, step in enumerate(names):
            self.lead(step=step)
            for name, hers in answers.items():
                if hers[place] is not None:
                    self.vote(self.tokens[name], step, hers[place]).raise_for_status()
        return names

    def named(self, ids):
        return [name for name, id in self.ids.items() if id in ids]

    def beliefs(self):
        """Who still holds each, and who no longer does. The desk and the summary must agree."""
        seen = self.look()["beliefs"]
        assert seen == self.results()["beliefs"]
        return {each["myth"]: (self.named(each["holders"]), self.named(each["former"])) for each in seen}

    def results(self):
        return self.do("GET", "/results")

    def column(self, ending):
        rows = self.sheet()
        [heading] = [each for each in rows[0] if each.endswith(ending)]
        return [row[heading] for row in rows]

    def workbook(self, language="en"):
        """Each sheet's rows, by its name. It must have no formula."""
        data = self.ask("GET", f"/results.xlsx?lang={language}", self.teacher).raise_for_status().content
        book = zipfile.ZipFile(io.BytesIO(data))

        def part(name, tag):
            return ElementTree.fromstring(book.read(f"xl/{name}.xml")).iter(XML + tag)

        texts = ["".join(each.itertext()) for each in part("sharedStrings", "si")]

        def value(cell):
            [only] = cell
            assert only.tag == XML + "v"
            return texts[int(only.text)] if cell.get("t") == "s" else float(only.text)

        return {
            sheet.get("name"): [[*map(value, row)] for row in part(f"worksheets/sheet{number}", "row")]
            for number, sheet in enumerate(part("workbook", "sheet"), 1)
        }


@pytest.fixture
def term(client, monkeypatch):
    return Term(client, Calendar(monkeypatch))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_misconception_has_its_words_and_a_stop_that_exists(language):
    ids = [f"lab-myth-{what}-{myth}" for myth in MYTHS for what in ("that", "claim", "reply")]
    assert [each for each in ids if each not in wording(language)] == []
    assert {*MYTHS.values()} <= {stop.name for island in islands() for stop in island.stops}


# Marks and misconceptions


@pytest.mark.parametrize(
    ("step", "answers", "marks"),
    [
        (MISSES, ["same", "bigger", "smaller"], [("right", None), ("wrong", "due"), ("wrong", "streak")]),
        ({**MISSES, "is_guess": True}, ["same", "bigger", "smaller"], [("guess", None)] * 3),
        ({"kind": "vote", "about": "how-many", "cast": SIX}, ["1", "2", "10"], [("guess", None)] * 3),
        (OPINION, ["Much", "Little", "Little"], [("opinion", None)] * 3),
        (
            {**OPINION, "right": "Little"},
            ["Much", "Little", "Little"],
            [("wrong", None), *[("right", None)] * 2],
        ),
    ],
)
def test_the_desk_the_summary_and_the_sheet_mark_an_answer_alike(term, step, answers, marks):
    [name] = term.teach([step], **{who: [answer] for who, answer in zip(NAMES, answers, strict=False)})
    assert [(row["mark"], row["myth"]) for row in term.look()["pupils"]] == [*marks, (None, None)]
    works = term.results()["sections"][0]["pupils"]
    assert [(work["votes"][name]["mark"], work["votes"][name]["myth"]) for work in works[:3]] == marks
    assert [work["marked"] for work in works[:3]] == [mark in ("right", "wrong") for mark, _ in marks]
    assert term.column(": mark") == [*(mark.title() for mark, _ in marks), "Absent"]
    assert {*term.beliefs()} == {myth for _, myth in marks if myth}


def test_she_who_always_believes_in_due_is_named_and_she_who_learns_no_longer_is(term):
    due, right = ["bigger", "smaller"], ["same", "same"]
    term.teach([MISSES, CATCHES], Ann=due, Ben=due, Cat=right, Dan=right)
    assert term.beliefs() == {"due": (["Ann", "Ben"], [])}
    term.teach([MISSES, CATCHES], Ann=due, Ben=right, Cat=right)
    assert term.beliefs() == {"due": (["Ann"], ["Ben"])}
    held = [section["myths"]["due"] for section in term.results()["sections"]]
    assert [(len(each["holders"]), len(each["asked"])) for each in held] == [(2, 4), (1, 3)]
    assert term.column(f"Term: {DUE}") == ["Still", "No longer", "Not seen", "Not seen"]


def test_absence_silence_a_guess_and_another_topic_change_no_belief(term):
    term.teach([MISSES], Ann=["bigger"], Ben=["bigger"], Cat=["bigger"], Dan=["same"])
    term.teach([MISSES], Ben=[None], Dan=["same"])
    term.teach([{**MISSES, "is_guess": True}, HOW_SURE], Cat=["same", "possible"], Dan=["bigger", "possible"])
    assert term.beliefs() == {"due": (["Ann", "Ben", "Cat"], [])}


def test_most_of_her_answers_decide_and_in_a_tie_the_last(term):
    term.teach(
        [MISSES] * 3,
        Ann=["bigger", "bigger", "same"],
        Ben=["same", "same", "bigger"],
        Cat=["same", "bigger", None],
        Dan=["bigger", "same", None],
    )
    assert term.beliefs() == {"due": (["Ann", "Cat"], [])}


def test_a_right_answer_about_catches_does_not_outweigh_a_wrong_one_about_misses(term):
    term.teach([MISSES, CATCHES], Ann=["bigger", "same"], Ben=["same", "same"], Cat=["same", "bigger"])
    assert term.beliefs() == {"due": (["Ann"], []), "streak": (["Cat"], [])}


def test_nor_does_it_a_week_later_but_a_right_answer_about_misses_clears_both(term):
    term.teach([MISSES, CATCHES], Ann=["bigger", "same"], Ben=["same", "smaller"], Cat=["same", "smaller"])
    term.teach([CATCHES], Ann=["same"], Ben=["same"])
    assert term.beliefs() == {"due": (["Ann", "Cat"], ["Ben"])}
    term.teach([MISSES], Ann=["same"], Cat=["same"])
    assert term.beliefs() == {"due": ([], ["Ann", "Ben", "Cat"])}


def test_a_changed_vote_a_cleared_step_and_a_removed_pupil_leave_no_trace(term):
    term.teach([MISSES], Ann=["bigger"], Ben=["smaller"])
    [step] = term.teach([MISSES], Ann=["same"], Cat=["bigger"], Dan=["bigger"])
    term.vote(term.tokens["Dan"], step, "same")
    assert term.beliefs() == {"due": (["Cat"], ["Ann"]), "streak": (["Ben"], [])}
    term.do("DELETE", f"/steps/{step}")
    term.do("DELETE", f"/pupils/{term.ids['Ben']}")
    assert term.beliefs() == {"due": (["Ann"], [])}
    [section] = term.results()["sections"]
    assert section["myths"]["streak"] == {"asked": [term.ids["Ann"]], "holders": []}


def test_a_pupils_course_has_every_lesson_and_only_her_own_answers(term):
    term.teach([MISSES, OPINION], Ann=["same", "Little"], Ben=["bigger", "Much"])
    term.teach([MISSES], Ann=["same"])
    first, second = term.do("GET", f"/pupils/{term.ids['Ben']}/lessons")
    assert [first["work"]["votes"][step["name"]]["answer"] for step in first["votes"]] == ["bigger", "Much"]
    assert [each["work"] for each in (first, second)] == [s["pupils"][1] for s in term.results()["sections"]]
    assert term.ask("GET", "/pupils/99/lessons", term.teacher).json()["code"] == "no-such-pupil"


@pytest.mark.parametrize("shown", ["nothing", "votes", "answer"])
def test_nobody_but_the_teacher_learns_who_answered_what(term, shown):
    """No view may differ when other pupils give the same answers."""
    [step] = term.teach([MISSES], Ann=[None], Ben=[None], Cat=[None], Dan=[None])
    others = [term.look()["projector"], term.tokens["Dan"], None]

    def views_after(**answers):
        term.do("DELETE", f"/steps/{step}")
        for name, answer in answers.items():
            term.vote(term.tokens[name], step, answer).raise_for_status()
        term.do("PUT", f"/steps/{step}", shown=shown)
        return [{**term.ask("GET", "/view", token).raise_for_status().json(), "rev": 0} for token in others]

    seen = views_after(Ann="bigger", Ben="same")
    assert views_after(Ben="bigger", Cat="same") == seen
    assert term.beliefs() == {"due": (["Ben"], [])}
    assert not re.search("'(due|streak|mark|myth|beliefs)'", str([*seen, term.view(term.tokens["Ben"])]))
    for path in ("/results", "/results.csv", f"/pupils/{term.ids['Ben']}/lessons"):
        assert [term.ask("GET", path, token).status_code for token in others] == [403, 403, 401]


# Before and after

CHECK = [MISSES, HOW_SURE, CATCHES, {**MISSES, "is_guess": True}]
NONE_RIGHT, ONE_RIGHT = ["bigger", "sure", "bigger", "same"], ["same", "sure", "bigger", "same"]
ALL_RIGHT = ["same", "possible", "same", "bigger"]
BEFORE, AFTER = {"role": "before"}, {"role": "after"}


def scores(term):
    [checks] = term.results()["checks"]
    return {
        term.named([each["pupil"]])[0]: [
            (each[when]["right"], each[when]["answered"]) for when in ("before", "after")
        ]
        for each in checks["pupils"]
    }


def test_only_those_who_took_both_checks_are_compared(term):
    came_late = [None, None, "same", "same"]
    term.teach(CHECK, lesson=BEFORE, Ann=NONE_RIGHT, Ben=ALL_RIGHT, Cat=NONE_RIGHT, Dan=came_late)
    term.teach(CHECK, Ann=ONE_RIGHT)
    assert term.results()["checks"] == []
    term.teach(CHECK, lesson=AFTER, Ann=ALL_RIGHT, Ben=[None, *ALL_RIGHT[1:]], Dan=ALL_RIGHT)
    assert scores(term) == {"Ann": [(0, 3), (3, 3)], "Ben": [(3, 3), (2, 2)]}
    [checks] = term.results()["checks"]
    assert (checks["before"], checks["after"]) == ({"right": 3, "answered": 6}, {"right": 5, "answered": 5})
    assert (checks["higher"], checks["lower"], term.named(checks["left_out"])) == (1, 0, ["Cat", "Dan"])
    assert term.column("Before, ages 8–10: Right answers") == ["0", "3", "", ""]
    assert term.column("After, ages 8–10: Marked answers") == ["3", "2", "", ""]


def test_a_check_can_be_made_up_later_and_the_first_before_meets_the_last_after(term):
    term.teach(CHECK, lesson=BEFORE, Ann=NONE_RIGHT)
    term.teach(CHECK, lesson=BEFORE, Ann=ALL_RIGHT, Ben=ALL_RIGHT)
    term.teach(CHECK, lesson=AFTER, Ann=ONE_RIGHT, Ben=ONE_RIGHT)
    term.teach(CHECK, lesson=AFTER, Ann=ALL_RIGHT)
    assert scores(term) == {"Ann": [(0, 3), (3, 3)], "Ben": [(3, 3), (1, 3)]}
    assert [term.results()["checks"][0][way] for way in ("higher", "lower")] == [1, 1]


@pytest.mark.parametrize(("first", "second"), [(AFTER, BEFORE), (BEFORE, {**AFTER, "is_for_little": True})])
def test_checks_in_the_wrong_order_or_for_different_ages_are_not_compared(term, first, second):
    term.teach(CHECK, lesson=first, Ann=NONE_RIGHT)
    term.teach(CHECK, lesson=second, Ann=ALL_RIGHT)
    assert term.results()["checks"] == []


# The spreadsheets


def test_the_sheets_agree_with_the_summary_and_tell_absent_from_unanswered(term):
    term.teach([MISSES, HOW_SURE], Ann=["bigger", "possible"], Ben=["same", "possible"], Cat=[None, None])
    term.lead(lesson="8-10", step="lab-due")
    term.do("POST", "/finishes", term.tokens["Ben"], id="done", step="lab-due")
    term.teach([MISSES], lesson={"title": "Again"}, Ann=["same"], Dan=["bigger"])
    results = term.results()
    first = f"Dice, {results['sections'][0]['day']}: "
    question = f"{first}After misses: 1 die, size 6"
    assert term.column(question) == ["Bigger", "The same", "", ""]
    assert term.column(f"{question}: mark") == ["Wrong", "Right", "No answer", "Absent"]
    assert term.column(f"{question}: misconception") == ["a six becomes due", "", "", ""]
    assert term.column(f"{first}Present") == ["1", "1", "1", "0"]
    assert term.column(f"{first}Right answers") == ["1", "2", "0", ""]
    assert term.column(f"{first}{DUE}") == ["1", "0", "", ""]
    assert term.column("Finished: The sleepy six") == ["0", "1", "0", ""]
    for heading, key, counts in (
        ("Meetings attended", "meetings", [2, 1, 1, 1]),
        ("Right answers", "right", [2, 2, 0, 0]),
        ("Marked answers", "marked", [3, 2, 0, 1]),
        ("Experiments finished", "finished", [0, 1, 0, 0]),
    ):
        assert [*map(int, term.column(f"Term: {heading}"))] == [own[key] for own in results["term"]] == counts
    title, _, ann, *_ = term.workbook()["Term"]
    assert (title, ann[0], ann[2:]) == (["2b: Term"], "Ann", [2, 2, 3, 0, "No longer"])


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_headings_are_the_same(term, language):
    name = wording(language)("class-column-name")
    steps = [OPINION, OPINION, {**OPINION, "ask": "Fun? (2)"}, {**OPINION, "ask": name}]
    for days, answer in ((7, "Much"), (0, "Little")):
        term.teach(steps, days, Ann=[answer] * 4)
        text = term.ask("GET", f"/results.csv?lang={language}&decimal=point", term.teacher).text
        tables = [text.splitlines()[0].split('","'), *(rows[1] for rows in term.workbook(language).values())]
        assert [len({*headings}) for headings in tables] == [*map(len, tables)]
    assert [*term.sheet()[0].values()][2:10] == ["Much"] * 4 + ["Little"] * 4


@pytest.mark.parametrize(
    "text", ["=1+1", "@A1", "-5", "007", "1/2", "May 2", "2 травня", "{=A1}", "<r>&</r>"]
)
def test_her_words_stay_text_in_cells_and_headings(client, monkeypatch, text):
    term = Term(client, Calendar(monkeypatch), name=text)
    step = {"kind": "vote", "ask": text, "answers": [text, "Little"], "right": "Little"}
    term.teach([step], lesson={"title": text}, Ann=[text], Ben=["Little"])
    ann, ben, *_ = term.sheet()
    assert (ann[f"'{text}"], ben[f"'{text}"], ann["Class"]) == (f"'{text}", "Little", f"'{text}")
    ([title], headings, hers, *_), _ = term.workbook().values()
    assert (title.startswith(f"{text}, "), headings[2], hers[2]) == (True, text, text)
    term.teach([step], lesson={"title": text}, Ann=[text])
    assert [each for each in term.sheet()[0] if not (each[0].isalpha() or each[0] == "'")] == []
    saved = term.ask("GET", "/results.xlsx", term.teacher).headers["content-disposition"]
    assert f"ulov-class-{term.code}.xlsx" in saved
