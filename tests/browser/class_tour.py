"""The tour's stops in a class."""

from tests.browser.driving import api, bearing

PASTE = """void Object.assign(document.querySelector('textarea'), { value: 'Max;Li\\nЯна;Бойко' })
    .dispatchEvent(new Event('input', { bubbles: true }))"""


def class_stops(glass, url, save, visit, press):
    opened = api.post(f"{url}/api/classes", json={"lesson": "8-10"}).json()
    home, place = f"{url}/api/classes/{opened['code']}", f"class/{opened['code']}"

    def ask(method, path="", token=opened["teacher"], **body):
        return api.request(method, home + path, json=body, headers=bearing(token)).raise_for_status()

    save(glass, "classes", [{**opened, "projector": ask("GET").json()["projector"]}])
    visit(glass, place, "form [type=radio]")
    yield "class-door"
    press(glass, "[type=submit]")
    glass.wait_for("[data-says=class-welcome]")
    ask("PUT", "/pupils/1", name="Оля")
    ask("PUT", "/stage", step="side")
    press(glass, "[data-answer=same]")
    yield "class-vote"
    ask("PUT", "/stage", step="eights", real_dice=True)
    for name in ("Max", "Іван", "Zoe"):
        ask("POST", "/throws", ask("POST", "/pupils", name=name).json()["token"], id="one", step="eights")
    glass.wait_for("[data-thrown] .histogram")
    yield "class-throw"
    visit(glass, f"{place}/projector", "[data-throws='3']")
    yield "class-projector"
    pupil = glass.run("JSON.parse(localStorage['ulov.classes']).data[0].pupil")
    ask("PUT", "/stage", step="still")
    ask("POST", "/votes", pupil, id="due", step="still", answer="bigger")
    ask("PUT", "/stage", step="eights")
    visit(glass, f"{place}/summary/term", "[data-trend]")
    yield "class-term"
    visit(glass, f"{place}/teacher", ".desk [data-throws='3']")
    glass.wait_for("[data-belief]")
    yield "class-desk"
    ask("PUT", "/stage", step="gather")
    glass.wait_for(".desk [data-broken-off]")
    yield "class-paths"
    ask("PUT", "/stage", step="lab-due")
    ask("POST", "/finishes", pupil, id="done", step="lab-due")
    visit(glass, place, "[data-says=unit-finished]")
    yield "class-finished"
    ask("PUT", "/name", name="2-Б")
    ask("POST", "/roster", names=["Олександра", "Олександр", *(f"Zośka {number}" for number in range(12))])
    ask("POST", "/meetings", after=ask("GET").json()["met_at"])
    visit(glass, place, "[data-roll]")
    yield "class-roll"
    visit(glass, f"{place}/teacher", "[data-roster]")
    press(glass, "[data-roster]")
    glass.wait_for("textarea")
    glass.run(PASTE)
    glass.wait_for("[data-preview='1']")
    yield "class-roster"
    save(glass, "classes", [])
    visit(glass, "class", ".lessons")
    press(glass, "[data-new-lesson]")
    press(glass, "[data-start-from='5-7']")
    glass.wait_for("[data-own-step]")
    yield "class-editor"
    press(glass, "[data-add-step]")
    glass.wait_for("[data-solution]")
    yield "class-own-step"
    visit(glass, "class", ".lessons")
    ask("DELETE")
