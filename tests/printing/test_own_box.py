"""Rulings and cards of one's own, on paper."""

import pytest

from tests.printing.editions import ICE, JELLY, JELLY_EDITIONS, OWN_ICE, OWN_JELLY, kit, small
from tests.printing.reading import count_sprites
from tests.soak import in_a_soak
from ulov.printing import print_warning
from ulov.registry import KINDS, parse_edition

READINGS = {
    ("ice", "weather", "before"): ("After your dots", "Before you spend your dots"),
    ("ice", "weather_choice", "may"): ("You must, if you can", "You may leave it all as it is"),
    ("ice", "jump", "one"): ("a dot for every hole", "one dot, however long"),
    ("ice", "walk", "all"): ("dots unused.", "you must walk on"),
    ("jelly", "pass", "shown"): ("one card, face down", "face up for all to see"),
    ("jelly", "limit", "cast"): ("in the whole turn", "in each try"),
    ("jelly", "actions", "free"): ("It counts towards", "It does not count towards"),
    ("jelly", "end", "turn"): ("as many turns", "after the turn in which"),
    ("jelly", "end", "clear"): ("as many turns", "play three more"),
    ("jelly", "tie", "shared"): ("sum of sizes", "A tie is a shared win"),
}


def test_every_reading_is_tried():
    rulings = [
        (game, key, words) for game in ("ice", "jelly") for key, words in KINDS[game].limits.rulings.items()
    ]
    assert READINGS.keys() == {(game, key, word) for game, key, words in rulings for word in words[1:]}


@pytest.mark.parametrize(("game", "key", "reading"), READINGS)
def test_the_rules_say_a_reading_in_place_of_ours(game, key, reading):
    table = {"ice": ICE, "jelly": JELLY}[game]
    editions = [parse_edition(each) for each in (table, table | {"format": 2, "rulings": {key: reading}})]
    texts = [kit(edition, part="rules")[0].text for edition in editions]
    said = [[phrase in text for phrase in READINGS[game, key, reading]] for text in texts]
    assert said == [[True, False], [False, True]]


def test_weather_that_comes_first_is_told_first():
    text = small(OWN_ICE)[0].text
    assert text.index("Throw both") < text.index("A drop on") < text.index("Walk")


@pytest.mark.parametrize("edition", [in_a_soak(OWN_ICE), OWN_JELLY], ids=["ice", "jelly"])
def test_the_longest_rules_fit_the_small_kits_first_page(edition):
    heights = [y for text, _, y in small(edition, "ru", "letter")[0].words[:-1]]
    (footnote,) = [
        y for text, _, y in small(edition, "ru", "letter")[0].words if text.startswith("Звёздочкой")
    ]
    assert heights[-1] + 3 < footnote


def test_the_rules_speak_of_no_card_that_the_deck_lacks():
    editions = (JELLY_EDITIONS["smallest"], JELLY_EDITIONS["classic"], OWN_JELLY)
    texts = [kit(edition, part="rules")[0].text for edition in editions]
    for phrase in ("Special cards", "no dice thrown", "Try again"):
        assert [phrase in text for text in texts] == [False, True, True]
    assert ["next try" in text for text in texts] == [False, False, True]


@pytest.mark.parametrize("how", [{"booklet": "small"}, {"part": "actions"}], ids=["small", "full"])
def test_each_action_card_says_what_it_does_in_words_and_in_a_picture(how):
    pages = kit(OWN_JELLY, **how)
    text, sprites = " ".join(page.text for page in pages), count_sprites(pages)
    faces = {
        "rainbow": "Rainbow net Counts as a net of any colour.",
        "retry": "Try again Straight after a miss, throw those dice again.",
        "swarm": "Swarm +1 Turn up 1 more jellyfish.",
        "supply": "Chest +2 Take 2 cards from the deck.",
        "chest": "Chest +3 Take 3 cards from the deck.",
        "lamp": "Lamp +2 Turn up 2 more jellyfish.",
        "whale": "Whale +2 On your next try, throw 2 more dice.",
        "puff": "Puff \N{MINUS SIGN}3 On your next try, the jellyfish is 3 smaller.",
        "eel": "Eel +1 Take a card, unseen, from the player on your right.",
    }
    assert {card: text.count(face) for card, face in faces.items()} == {
        card: OWN_JELLY.deck[card] for card in faces
    }
    for kind in ("take", "reveal", "dice", "shrink", "steal"):
        cards = [card for card, effect in OWN_JELLY.effects.items() if effect.kind == kind]
        assert sprites[f"jelly/effect-{kind}"] == sum(OWN_JELLY.deck[card] for card in cards)


@pytest.mark.parametrize(
    ("name", "printed", "lacking"),
    [
        ("Ш" * 30, "Ш" * 30, ""),
        ("<b>{nb}</b> **Ґ** { $x }", "<b>{nb}</b>**Ґ**{$x}", ""),
        ("Кит 鯨", "Кит?", "鯨"),
    ],
)
def test_a_cards_name_stays_text_and_inside_its_card(name, printed, lacking):
    card = {"name": name, "count": 1, "effect": "steal", "picture": "snail"}
    box = {"format": 2, "hand": 1, "jellyfish": {"pink": [1]}, "nets": {"pink": 1}, "actions": {}}
    edition = parse_edition(JELLY | box | {"cards": {"odd": card}})
    page = small(edition)[-1]
    net, snail, _ = page.stamps
    lines = [
        (text, x) for text, x, y in page.words if (page.height - 264) / 2 + 2 < y < snail.y - snail.height / 2
    ]
    assert "".join(text for text, _ in lines).replace(" ", "") == printed
    assert all(x > net.x + 15 for _, x in lines)
    warning = print_warning(edition)
    assert (warning.params["letters"] if warning else "") == lacking
