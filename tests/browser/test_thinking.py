"""Who thinks what, on the teacher's desk and on paper. None of it is on the projector."""

import io

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.driving import button, remember, says
from tests.server.classes import Class
from tests.server.clients import Client

NAMES = ["Ann", "Ben", "Cat", "Dan", "Eve"]
MISSES = {"kind": "vote", "about": "after-misses", "cast": {"rule": "sum", "dice": 1, "size": 6}}
TYPED = "<b>Never</b> & =1+1"


def test_the_desk_and_the_paper_name_those_who_believe_in_due_and_the_projector_names_nobody(device, server):
    with Client(server) as client:
        klass = Class(client, name="2b")
        klass.do("POST", "/roster", names=NAMES)
        tokens = [klass.arrive(name) for name in NAMES[:4]]
        teacher, projector, pupil = device("desktop"), device("desktop"), device()
        hers = {"teacher": klass.teacher, "projector": klass.look()["projector"]}
        for page, saved, place in (
            (teacher, hers, "/teacher"),
            (projector, hers, "/projector"),
            (pupil, {"pupil": tokens[0]}, ""),
        ):
            remember(page, "classes", [{"code": klass.code, **saved}])
            page.goto(f"{server.url}/#/class/{klass.code}{place}")

        def ask(step, *answers):
            name = klass.add_step(**step)["name"]
            for token, answer in zip(tokens, answers, strict=False):
                klass.vote(token, name, answer).raise_for_status()
            return name

        def marks():
            return teacher.locator("[data-pupil]").evaluate_all("all => all.map((it) => it.dataset.mark)")

        guess = ask({**MISSES, "is_guess": True}, "bigger", "same")
        klass.do("PUT", f"/steps/{guess}", shown="answer")
        says(pupil, "thinking-guessed")
        expect(teacher.locator("[data-pupil][data-mark=guess]")).to_have_count(2)
        assert teacher.locator("[data-wrong], [data-belief]").count() == 0

        ask(MISSES, "bigger", "bigger", "same")
        expect(teacher.locator("[data-pupil][data-mark=right]")).to_have_count(1)
        assert marks() == ["wrong", "wrong", "right", None, None]
        expect(teacher.locator("[data-stands-for=due] [data-named]")).to_have_text(["Ann", "Ben"])
        due = teacher.locator("[data-belief=due]")
        expect(due).to_contain_text("These two still think that a six becomes due.")
        expect(due.locator("[data-helps]")).to_contain_text("After a miss")
        projector.wait_for_selector("[data-done='3']")
        button(projector, "Teacher’s tools").tap()
        projector.wait_for_selector("dialog[open]")
        shown = projector.locator("body").inner_html()
        assert [each for each in NAMES if f">{each}<" in shown] == []
        assert [each for each in ("becomes due", "class/mark-", "signs/yes") if each in shown] == []
        projector.close()
        pupil.close()

        klass.meet()
        tokens = [klass.arrive(name) for name in NAMES[:4]]
        ask(MISSES, "bigger", "same", "same")
        ask({"kind": "vote", "ask": TYPED, "answers": [TYPED, "Maybe so"]}, TYPED)
        expect(teacher.locator("[data-pupil][data-mark=opinion]")).to_contain_text(TYPED)
        expect(due.locator("[data-named]")).to_have_text(["Ann"])
        teacher.locator("[data-pupil='2']").tap()
        expect(teacher.locator("[data-course] [data-no-longer=due]")).to_be_visible()

        teacher.goto(f"{server.url}/#/class/{klass.code}/summary")
        expect(teacher.locator("[data-summary='2'] [data-held=due] [data-named]")).to_have_text(["Ann"])
        expect(teacher.locator("[data-row='4'] td")).to_have_text(["No answer"] * 3)
        expect(teacher.locator("[data-row='5'] td")).to_have_text(["Absent"])
        paper = "".join(page.extract_text() for page in PdfReader(io.BytesIO(teacher.pdf())).pages)
        assert "Summary: 2b" in paper and TYPED in paper
        teacher.select_option("[data-which]", "term")
        trend = teacher.locator("[data-trend=due]")
        expect(trend.locator("[data-holders]")).to_contain_text(["2 of 3", "1 of 3"])
        expect(trend.locator("[data-still] [data-named]")).to_have_text(["Ann"])
        expect(trend.locator("[data-no-longer] [data-named]")).to_have_text(["Ben"])
        scores = [f"{row['Term: Right answers']} of {row['Term: Marked answers']}" for row in klass.sheet()]
        expect(teacher.locator("[data-column=score]")).to_have_text([*scores[:3], "–", "–"])
        teacher.close()
        klass.do("DELETE")
