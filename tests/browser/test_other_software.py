"""Hosts, networks and systems that behave as their makers say, and not as one would wish."""

import os
import shutil
from contextlib import contextmanager
from io import BytesIO

from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.browser.checks import settle
from tests.browser.clock import let_time_run, pass_time
from tests.browser.driving import (
    AT_REST,
    behind_the_door,
    button,
    enter_room,
    hold_tokens,
    make_moves,
    make_room,
    open_room,
    people,
    send_move,
    tap_suggested,
    wait_for_turn,
)
from tests.browser.engines import free_port, program
from tests.browser.painting import painting
from tests.browser.proxy import proxy_to
from tests.browser.static import READY, start_game
from tests.browser.voice import spoken, wait_until_spoken, with_a_voice
from tests.server.clients import eventually
from tests.serving import serve

_STOCK = """daemon off; master_process off; pid {0}/pid; error_log {0}/errors; events {{}}
http {{ include /etc/nginx/mime.types; default_type application/octet-stream; access_log off;
    client_body_temp_path {0}; proxy_temp_path {0}; fastcgi_temp_path {0};
    uwsgi_temp_path {0}; scgi_temp_path {0};
    server {{ listen 127.0.0.1:{1}; root {2}; }} }}"""


@contextmanager
def spoiled_download(page, built_page, folder, name):
    """A stock nginx has given a hotel's page for one file. `mend()` puts the real one back."""
    site = shutil.copytree(built_page / "app", folder / "site")
    (file,) = site.glob(f"**/{name}")
    whole = file.read_bytes()
    file.write_text("<p>Welcome to our hotel's network!")
    url = f"http://127.0.0.1:{(port := free_port())}/"
    (folder / "nginx.conf").write_text(_STOCK.format(folder, port, site))
    with program([os.environ["ULOV_NGINX"], "-c", folder / "nginx.conf"], url, folder):
        page.goto(url)
        page.wait_for_selector("[data-road=failed]")
        yield url, lambda: file.write_bytes(whole)


def test_the_app_works_from_a_stock_nginx_and_heals_after_a_bad_download(
    device, built_page, tmp_path, console_errors
):
    console_errors.allow("SyntaxError", "integrity", "Failed to fetch", "net::ERR", "Unexpected token")
    page = device()
    with spoiled_download(page, built_page, tmp_path, "pyodide.asm.js") as (url, mend):
        # The engine fetches the file for itself after the download has failed, and must meet the bad one too.
        page.goto(f"{url}#/new/ice/pond")
        button(page, "Play").tap()
        expect(page.locator("body")).to_contain_text("could not start on this device")
        page.goto(f"{url}#/")
        mend()
        with page.expect_navigation():
            pass_time(page, 10)
        page.wait_for_selector(READY)
    page.reload()
    start_game(page, url, "ice", "pond")
    make_moves(page, 2)
    assert page.eval_on_selector(".shore", "(shore) => getComputedStyle(shore).backgroundImage").startswith(
        "url("
    )


def test_a_bad_download_that_spares_the_engine_is_made_good_with_no_reload(
    device, built_page, tmp_path, console_errors
):
    console_errors.allow("integrity", "Failed to fetch", "net::ERR")
    page = device()
    with spoiled_download(page, built_page, tmp_path, "Workshop-*.js") as (_, mend):
        page.evaluate("window.isSamePage = true")
        mend()
        pass_time(page, 10)
        page.wait_for_selector(READY)
        assert page.evaluate("window.isSamePage")


def test_play_and_the_start_page_resume_after_a_network_that_swallowed_everything(device, server):
    """`api/server.test.ts` shows on a clock of its own that this takes under five seconds."""
    with proxy_to(server.port) as proxy:
        page, start = device(), device()
        room = enter_room(page, proxy.url, make_room(server.url, game="ice", seats=people(2)))
        wait_for_turn(page)
        hold_tokens(start, room)
        start.goto(f"{proxy.url}/#/join")
        start.wait_for_selector("input")
        proxy.swallow()
        let_time_run(page)
        tap_suggested(page)
        start.evaluate("location.hash = '#/'")
        pass_time(page, 5)
        page.wait_for_selector("[data-lost]")
        eventually(lambda: proxy.swallowed > 6)
        proxy.is_swallowing = False
        page.wait_for_selector(f"{AT_REST}[data-rev='2']")
        send_move(server.url, room, 1, "place i7")
        page.wait_for_selector(f"{AT_REST}[data-rev='3']")
        start.wait_for_selector("[data-saved]")
        page.close(), start.close()


def test_an_open_page_follows_an_upgrade_with_its_unfinished_work(
    device, built_page, tmp_path, console_errors
):
    console_errors.allow("404", "net::ERR", "Refused to apply style")
    site, page, loads = tmp_path / "page", device(), []
    shutil.copytree(built_page, site, ignore=shutil.ignore_patterns("app", "file"))
    page.on("load", lambda _: loads.append(page.url))
    with serve(tmp_path, page=site) as server:
        page.goto(f"{server.url}/#/new/ice/pond")
        page.locator("button.add").tap()
        button(page, "Done").tap()
        expect(page.locator("[data-seat]")).to_have_count(3)
        (site / "assets").rename(site / "next")
        (site / "index.html").write_bytes((site / "index.html").read_bytes().replace(b"assets/", b"next/"))
        watched = "new MutationObserver(() => document.body.textContent.includes('cannot reach')"
        page.evaluate(watched + " && (name = 'blamed')).observe(document, {subtree: true, childList: true})")
        page.evaluate("location.hash = '#/voyage'")
        page.wait_for_selector("script[src*=next]", state="attached")
        page.go_back()
        expect(page.locator("[data-seat]")).to_have_count(3)
        assert (page.evaluate("name"), len(loads)) == ("", 2)
    page.evaluate("location.hash = '#/workshop'")
    expect(page.get_by_role("main")).to_contain_text("I cannot reach the table")
    page.close()


def test_the_page_keeps_its_colours_under_forced_dark_mode_and_high_contrast(device, server):
    def picture():
        settle(page)
        with painting(page):
            return Image.open(BytesIO(page.screenshot(animations="disabled"))).convert("L")

    def changed_share():
        return sum(ImageChops.difference(usual, picture()).histogram()[48:]) / (usual.width * usual.height)

    page = device(color_scheme="dark")
    open_room(page, server.url, game="ice", seats=people(2))
    wait_for_turn(page)
    usual = picture()
    assert usual.entropy() > 3, "the picture is blank"
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    in_the_dark = changed_share()
    page.emulate_media(forced_colors="active")
    assert (in_the_dark < 0.02, changed_share() < 0.02) == (True, True)


def test_an_android_voice_is_never_told_a_name_and_the_advice_is_shown(device, server):
    page = with_a_voice(device(user_agent="Mozilla/5.0 (Linux; Android 10; K) Chrome/120.0.0.0 Mobile"))
    open_room(page, server.url, game="jelly", seats=people(2))
    wait_until_spoken(page, "your turn")
    assert not [said for said in spoken(page) if "Оля" in said]
    page.goto(f"{server.url}/#/")
    behind_the_door(page, "Settings").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Install voice data")


def test_an_app_on_an_iphones_home_screen_is_heard_and_stays_awake(device, server):
    page = device()
    page.add_init_script(
        """Object.assign(navigator, { standalone: true, audioSession: { type: 'auto' } });
        HTMLMediaElement.prototype.play = async function () { window.film = this.src; };"""
    )
    with page.expect_response("**/media-*.js"):
        open_room(page, server.url, game="ice", seats=people(2))
    make_moves(page, 3)
    assert page.evaluate("[navigator.audioSession.type, film.slice(0, 10)]") == ["playback", "data:video"]


def test_a_browser_below_the_oldest_is_told_so(device, server):
    page = device()
    page.add_init_script("delete Promise.any")
    page.goto(server.url)
    expect(page.locator("#too-old")).to_contain_text("Оновіть браузер")
    expect(page.locator("#too-old")).to_be_visible()


def test_a_first_visit_and_game_fetch_few_files(device, server):
    page, fetched = device(), []
    page.on("request", lambda request: fetched.append(request.url))
    start_game(page, f"{server.url}/", "jelly", "quick")
    assert len([url for url in fetched if url.startswith("http") and "/api/" not in url]) <= 40
