"""The owner's buttons. Another loopback address stands in for the home network."""

import pytest
from playwright.sync_api import Error, expect

from tests.browser.checks import assert_fit_for_a_child
from tests.browser.clock import pass_time
from tests.browser.driving import TABLE, behind_the_door, button, enter_room, make_room
from tests.serving import serve
from ulov.server import addresses


def test_the_owner_lets_a_phone_in_again_after_a_restart_shuts_it_out_and_closes(
    device, tmp_path, monkeypatch, console_errors
):
    monkeypatch.setattr(addresses, "home_addresses", lambda: ["127.0.0.2"])
    with serve(tmp_path, has_door=True) as home:
        owner, phone = device(), device("phone")
        owner.goto(f"{home.url}/#owner={home.owner_secret}")
        room = enter_room(
            owner, home.url, make_room(home.url, game="ice", seats=[{"name": "Оля"}, {"open": True}])
        )
        link = f"http://127.0.0.2:{home.port}/#/room/{room['code']}"
        with pytest.raises(Error, match="REFUSED"):
            phone.goto(link)
        assert_fit_for_a_child(owner)
        button(owner, "Let other devices join").tap()
        owner.wait_for_selector(f"[data-qr='{link}']")

        pass_time(owner, 31)
        expect(owner.locator("[data-guests]")).to_contain_text("No phone has reached this computer yet")
        assert_fit_for_a_child(owner)
        button(owner, "A phone cannot join").tap()
        causes = set()
        for step in range(1, 6):
            expect(owner.locator("[data-cause]")).to_contain_text(f"{step}/5")
            causes.add(owner.get_attribute("[data-cause]", "data-cause"))
            button(owner, "Still nothing").tap()
        assert causes >= {"firewall", "guest", "vpn"}

        phone.goto(link)
        owner.wait_for_selector("[data-cause=mended]")
        button(phone, "Sit down").tap()
        phone.wait_for_selector(f"{TABLE}[data-you='1']")
        owner.wait_for_selector(TABLE)

        home.restart()
        owner.wait_for_selector("[data-shut-out]")
        assert_fit_for_a_child(owner)
        button(owner, "Let other devices join").tap()
        expect(owner.locator("[data-shut-out]")).to_have_count(0)
        phone.reload()
        phone.wait_for_selector(f"{TABLE}[data-you='1']")

        owner.goto(f"{home.url}/#/")
        behind_the_door(owner, "This computer").tap()
        assert_fit_for_a_child(owner)
        button(owner, "Only this computer").tap()
        phone.wait_for_selector("[data-lost]")
        button(owner, "Close Ulov").tap()
        owner.wait_for_selector("[data-table-closed]")
        owner.close(), phone.close()
    console_errors.allow("net::ERR", "WebSocket")
