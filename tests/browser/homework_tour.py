"""The tour's stops at homework."""

from tests.browser.driving import api, bearing
from ulov.links import envelope

ID = "5f1c0a9be2d4"
STOPS = ["ice-many", "ice-frozen", "jelly-markers", "lab-torn", "jelly-certain"]


def homework_stops(glass, url, save, visit):
    opened = api.post(f"{url}/api/classes", json={"name": "2-Б"}).json()
    home, place = f"{url}/api/classes/{opened['code']}", f"class/{opened['code']}/homework"

    def ask(method, path="", **body):
        return api.request(
            method, home + path, json=body, headers=bearing(opened["teacher"])
        ).raise_for_status()

    def result(name):
        return envelope.seal(
            "result", 1, {"id": ID, "child": name, "name": name, "stops": STOPS, "stars": {"ice-many": 2}}
        )

    ask("POST", "/roster", names=["Анна-Марія Ткаченко", "Maximilian", "Maximilian"])
    ask("PUT", f"/homework/{ID}", stops=STOPS)
    ask("POST", "/hand-ins", text=result("Анна-Марія"))
    save(glass, "classes", [opened])
    visit(glass, f"open/{result('Maximilian')}", "[data-fate=unsure]")
    yield "homework-results"
    visit(glass, f"{place}/new/ice-many", "[data-set]")
    yield "homework-choice"
    visit(glass, f"{place}/{ID}", "[data-qr]")
    yield "homework-link"
    save(glass, "classes", [])
    visit(glass, f"homework/{ask('GET', '/homework').json()[0]['envelope']}", "ol[data-homework]")
    yield "homework"
    ask("DELETE")
