"""Homework, from the teacher's link through the offline app and back."""

from playwright.sync_api import expect

from tests.browser.driving import api, bearing, remember
from tests.browser.homework import (
    SHEET,
    at_site,
    open_homework,
    paste_results,
    play_level,
    send_result,
    set_homework,
    stars_in,
)
from tests.browser.painting import painting
from tests.browser.static import READY, file_server
from ulov.cli.site import write_site
from ulov.links import envelope

CAMERA = """navigator.mediaDevices.getUserMedia = async () => {
    const [canvas, picture] = [document.createElement('canvas'), new Image()];
    picture.src = URL.createObjectURL(new Blob([new Uint8Array(bytes)]));
    await picture.decode();
    [canvas.width, canvas.height] = [640, 480];
    const pen = canvas.getContext('2d');
    pen.rotate(0.1);
    setInterval(() => pen.drawImage(picture, 190, 40, 340, 340), 50);
    return (window.filming = canvas.captureStream());
}"""
"""No browser under test has a camera, so this films a picture of the child's screen, held askew."""


def test_homework_is_done_with_no_network_and_its_stars_reach_the_desk(server, device, built_page, tmp_path):
    url, desk, home = server.url, device(), device("phone")
    opened = api.post(f"{url}/api/classes", json={"name": "2B"}).json()
    code, roster = opened["code"], {"names": ["Оля", "Sasha", "Sasha"]}
    api.post(f"{url}/api/classes/{code}/roster", json=roster, headers=bearing(opened["teacher"]))
    remember(desk, "classes", [opened])
    link = set_homework(desk, url, code, "jelly-small", "lab-due")
    expect(desk.locator("[data-no-site]")).to_be_visible()

    write_site(built_page / "app", tmp_path / "ulov")
    with file_server(tmp_path) as host:
        open_homework(home, link := at_site(link, f"{host}/ulov/"))
        home.wait_for_selector(READY)
    play_level(home, url, "jelly-small", mistakes=1)
    home.close()

    home = home.context.new_page()
    home.goto(f"{host}/ulov/")
    home.tap("button[data-homework]")
    assert stars_in(home, SHEET) == [2, 0]
    expect(home.locator("[data-suggested]")).to_have_attribute("data-stop", "lab-due")
    hers = send_result(home, "Sasha")
    home.tap("[data-hand-in]")
    with painting(home):
        picture = home.locator("[data-qr]").screenshot()
    open_homework(home, link, "teal", is_sibling=True)
    assert stars_in(home, SHEET) == [0, 0]

    desk.goto(f"{url}/#/class/{code}/homework")
    desk.evaluate(f"(bytes) => void ({CAMERA})", [*picture])
    desk.tap("[data-scan]")
    desk.wait_for_selector("[data-fate=unsure]")
    desk.tap("[data-scan]")
    desk.wait_for_function("!window.filming.active")
    desk.reload()
    desk.tap("[data-fate=unsure] [data-pupil='3']")
    assert stars_in(desk, "tr[data-pupil='3']") == [2]

    home.goto(hers)
    assert stars_in(home, "[data-result]") == [2]
    home.tap("[data-to-desk]")
    home.wait_for_url(at_site(hers, f"{url}/"))
    desk.goto(home.url)
    expect(desk.locator("[data-fate]")).to_have_text("Nothing new: Sasha (2)")
    paste_results(desk, url, code, link, hers[:-9])
    expect(desk.locator("[data-fate=refused]")).to_contain_text("This link is not whole")


def test_one_link_sent_to_two_classes_gives_no_stars_to_a_namesake_in_the_other(server, device):
    url, desk = server.url, device("phone")
    classes = [api.post(f"{url}/api/classes", json={"name": name}).json() for name in ("2A", "2B")]

    def ask(klass, method, path, **body):
        address = f"{url}/api/classes/{klass['code']}{path}"
        return api.request(method, address, json=body, headers=bearing(klass["teacher"])).raise_for_status()

    def link(stars):
        result = {"id": "a" * 12, "child": "c", "name": "Ola", "stops": ["ice-walk"]}
        return f"{url}/#/open/{envelope.seal('result', 1, result | {'stars': {'ice-walk': stars}})}"

    for klass in classes:
        ask(klass, "POST", "/roster", names=["Ola"])
    ask(classes[0], "PUT", f"/homework/{'a' * 12}", stops=["ice-walk"])
    remember(desk, "classes", classes)
    paste_results(desk, url, classes[1]["code"], link(1))
    desk.tap("[data-adopt]")
    assert stars_in(desk, "tr[data-pupil]") == [1]
    desk.goto(link(2))
    desk.tap("[data-class]:has-text('2B')")
    assert stars_in(desk, "tr[data-pupil]") == [2]
    assert ask(classes[0], "GET", "/homework").json()[0]["rows"] == []
    for klass in classes:
        ask(klass, "DELETE", "")
