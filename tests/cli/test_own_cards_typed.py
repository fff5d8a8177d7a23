"""The terminal in a hunt with a family's own rulings and cards."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from tests.cli.test_play import SEEDED, saved_moves
from tests.engine.builders import changed_edition, jelly_table, toml_of
from ulov.wording import LANGUAGES

NAME = "[red]Кит :smile: {$x}!"
CARDS = {
    "whale": {"name": NAME, "count": 3, "effect": "dice 2"},
    "chest": {"name": "Pink", "count": 3, "effect": "shrink 3"},
    "eel": {"name": "Eel", "count": 3, "effect": "steal"},
}
ROBOTS = "pink pink pink pink pink", "retry retry rainbow rainbow rainbow"


def begin(hand, *moves, **rulings):
    """Оля holds these five cards, and a pink 7 is on the table. Іра sits on her right."""
    deals = [f"deal {card}" for card in " ".join([hand, *ROBOTS]).split()]
    edition = jelly_table(hand=5, cards=CARDS, rulings=rulings)
    moves = [*deals, "reveal pink-7", "draw 0", *moves]
    record = {"format": 1, "rules": 1, "edition": edition, "players": ["Оля", "Max", "Іра"], "moves": moves}
    Path("game.json").write_text(json.dumps(record))
    return "game.json"


def said(outcome):
    return " ".join(outcome.out.split())


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("play whale", "play whale"),
        ("Whale", "play whale"),
        (NAME.upper(), "play whale"),
        (f"play {NAME}", "play whale"),
        (f"pass {NAME}", "pass whale"),
        ("play chest", "play chest"),
        ("pink", "play chest"),
        ("pass pink", "pass pink"),
        ("eel", "draw 0"),
    ],
)
def test_a_card_of_ones_own_goes_by_its_key_or_its_name(ulov, typed, move):
    file = begin("whale chest pink supply blue")
    before = len(saved_moves())
    assert ulov("play", file, *SEEDED, typed=["", typed]).status == 0
    assert saved_moves()[before - 1 : before + 1][-1] == move


def test_our_chest_keeps_its_word_while_she_holds_no_other(ulov):
    ulov("play", begin("whale pink pink supply blue"), *SEEDED, typed=["", "chest"])
    assert "play supply" in saved_moves()


def test_a_card_shows_its_name_as_typed_and_its_effect_and_the_chances_count_it(ulov):
    shown = said(
        ulov("play", begin("whale chest pink blue blue"), *SEEDED, typed=["", "whale", "chest", "1"])
    )
    assert f"[{NAME} (2 more dice)]" in shown
    assert f"Оля plays a card: {NAME} (2 more dice)." in shown
    assert "next cast gets 2 more dice" in shown
    assert "a jellyfish is smaller by 3" in shown
    assert re.findall(r"1 net (\S+)", shown)[:2] == ["91%", ">99%"]
    assert "that is 3 dice at size 4" in shown


@pytest.mark.parametrize(
    ("rulings", "allowance", "refusal"),
    [
        ({}, "You may play 4 more.", "too many cards"),
        ({"actions": "free"}, "Action cards are free.", "too many cards"),
        ({"limit": "cast"}, "The most nets in one cast: 4.", "One cast may take up to 4."),
    ],
)
def test_it_says_what_the_play_marker_limits_in_this_edition(ulov, rulings, allowance, refusal):
    shown = said(ulov("play", begin("pink pink pink pink pink", **rulings), *SEEDED, typed=["", "pink 7 5"]))
    assert allowance in shown
    assert refusal in shown
    assert ("You may play 4 more. [" in shown) == (not rulings)


def test_help_tells_the_editions_own_cards_and_rulings_again(ulov):
    shown = said(ulov("play", begin("pink pink pink pink pink", tie="shared"), *SEEDED, typed=["", "?"]))
    assert shown.count("Eel ×3: take a card from the right") == shown.count("win together") == 2


def test_only_the_thief_and_her_victim_read_which_card_was_stolen(ulov, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    typed = ["", "eel", "pass blue", "", "0", "pass pink", ""]
    screens = ulov("play", begin("eel blue blue blue blue"), *SEEDED, typed=typed).out.split("\x1b[3J")
    assert ["takes a card from Іра:" in screen for screen in screens[:3]] == [True, False, True]
    assert not re.search("rainbow|try again", screens[1])


@pytest.mark.parametrize("reading", ["hidden", "shown"])
def test_an_unfinished_replay_names_a_shown_pass_but_no_stolen_card(ulov, reading):
    file = begin("eel whale blue blue blue", "play eel", "steal retry", "pass whale", **{"pass": reading})
    shown = said(ulov("replay", file, "--moves"))
    assert "Оля takes a card from Іра. " in shown
    assert "try again" not in shown
    assert (f"Max gets it: {NAME}" in shown) == ("Max surely has:" in shown) == (reading == "shown")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_game_with_every_ruling_changed_is_played_by_the_menu_and_told_again(
    ulov, capsys, monkeypatch, language
):
    rng = Random(1)

    def answer():
        offers = re.findall(r"(?<!\S)(\d+)\) ", capsys.readouterr().err.split("\n\n")[-1])
        return rng.choice(offers[:3]) if offers else ""

    monkeypatch.setattr("builtins.input", answer)
    Path("box.toml").write_text(toml_of(changed_edition("jelly", "quick")))
    result = ulov(*f"play jelly -e box.toml -p Оля,easy --seed 5 --json --lang {language}".split()).json
    assert result["over"]
    assert "Whale (" in ulov("replay", result["record"], "--moves", "--lang", language).out
