import re
from collections import Counter

import numpy as np
import pytest

from tests.printing.editions import ICE, ICE_EDITIONS, JELLY, JELLY_EDITIONS, OWN_JELLY, kit, small
from tests.printing.reading import MM, count_sprites, parts, read
from ulov.games.ice.print import floes
from ulov.games.ice.print.tokens import shake
from ulov.games.jelly.rules.cards import sprite_of
from ulov.printing import make_pdf, print_warning
from ulov.registry import KINDS, new_game, parse_edition, shipped_edition


def within(stamp, x, y, width, height):
    return abs(x - stamp.x) < width / 2 and abs(y - stamp.y) < height / 2


def numbers_in(page, pattern):
    """In the order in which they were drawn."""
    return [int(number) for text, _, _ in page.words for number in re.findall(pattern, text)]


@pytest.mark.parametrize("name", JELLY_EDITIONS)
def test_every_card_is_there_with_its_own_back_behind_it(name):
    edition = JELLY_EDITIONS[name]
    fronts, backs, others = parts(kit(edition))
    sea, deck = Counter(), Counter()
    for front, back in zip(fronts, backs, strict=True):
        sizes = iter(numbers_in(front, r"\d+"))
        for behind in back.stamps:
            x = back.width - behind.x
            face, *_ = [stamp for stamp in front.stamps if within(stamp, x, behind.y, 63, 88)]
            assert face.x == pytest.approx(x, abs=0.05)
            if behind.sprite == "jelly/sea-back":
                sea[f"{face.sprite.removeprefix('jelly/jelly-')}-{next(sizes)}"] += 1
            else:
                assert behind.sprite == "jelly/card-back"
                deck[face.sprite] += 1
    assert sea == edition.sea
    assert deck == {sprite_of(card): count for card, count in edition.deck.items()}
    assert "Your turn" in fronts[-1].text
    assert "Your markers" in backs[-1].text
    sprites = count_sprites(others)
    assert (sprites["jelly/track-draw"], sprites["jelly/track-play"], sprites["jelly/marker-rose"]) == (
        6,
        6,
        2,
    )
    assert numbers_in(others[0], r"\d+")[: len(edition.draw + edition.play)] == [*edition.draw, *edition.play]


@pytest.mark.parametrize(("how", "size"), [((), (210, 297)), (("uk", "letter", True), (215.9, 279.4))])
def test_cut_marks_are_63_by_88_mm_apart_and_on_the_paper(how, size):
    front = kit(JELLY_EDITIONS["classic"], *how)[2]
    assert (front.width, front.height) == pytest.approx(size, abs=0.1)
    lines = re.findall(rb"([\d.]+) ([\d.]+) m\s+([\d.]+) ([\d.]+) l\s+S", front.content)
    marks = [[float(number) / MM for number in line] for line in lines]
    xs = sorted({x for x, y, x2, y2 in marks if x == x2 and abs(y - y2) < 7})
    ys = sorted({y for x, y, x2, y2 in marks if y == y2 and abs(x - x2) < 7})
    assert all(6.3 < x < size[0] - 6.3 and 6.3 < y < size[1] - 6.3 for x, y, _, _ in marks)
    assert xs == pytest.approx([size[0] / 2 + 63 * step for step in (-1.5, -0.5, 0.5, 1.5)], abs=0.05)
    assert ys == pytest.approx([size[1] / 2 + 88 * step for step in (-1.5, -0.5, 0.5, 1.5)], abs=0.05)


def test_the_table_of_odds_is_the_editions():
    assert re.search(r"\b7 0% 58% 91% 99% >99% >99%", kit(JELLY_EDITIONS["classic"])[-3].text)
    assert re.search(r"\b2 83% 69% 58%", kit(JELLY_EDITIONS["large"])[-3].text)


@pytest.mark.parametrize("name", ICE_EDITIONS)
def test_there_is_a_catch_token_for_each_hole_and_they_hold_all_the_fish(name):
    edition = ICE_EDITIONS[name]
    fronts, backs, _ = parts(kit(edition))
    assert count_sprites(backs) == {"ice/hole-open": len(edition.board.places)}
    fish = Counter()
    for front, back in zip(fronts, backs, strict=True):
        numbers = iter(numbers_in(front, r"×(\d+)"))
        for behind in back.stamps:
            x = back.width - behind.x
            shown = [stamp for stamp in front.stamps if within(stamp, x, behind.y, 27, 22)]
            assert shown
            # Where a token holds too many to draw, each kind has one picture, on the left, and a number.
            is_counted = all(stamp.x < x - 1 for stamp in shown)
            for stamp in shown:
                fish[stamp.sprite] += next(numbers) if is_counted else 1
    assert (fish["ice/fish-small"], fish["ice/fish-big"]) == (edition.small, edition.big)


def test_the_tokens_are_as_often_empty_as_the_shaken_box():
    assert abs(shake(ICE_EDITIONS["classic"]).count((0, 0)) - 80 * (79 / 80) ** 90) < 2


@pytest.mark.parametrize("name", ICE_EDITIONS)
def test_the_boards_pages_join_into_the_whole_board(name):
    edition = ICE_EDITIONS[name]
    holes = set()
    for page in parts(kit(edition))[2]:
        if clip := re.search(rb"(\S+) (\S+) (\S+) (\S+) re W n", page.content):
            width, height = float(clip[3]) / MM, float(clip[4]) / MM
            label = re.search(r"Row (\d+), part (\d+)", page.text)
            row, column = map(int, label.groups()) if label else (1, 1)
            holes |= {
                complex(stamp.x + column * width, stamp.y + row * height)
                for stamp in page.stamps
                if stamp.sprite == "ice/hole-closed"
            }
    wanted = [floes.centre(place) * 0.39 for place in edition.board.places.values()]
    top = min(hole.imag for hole in holes)
    shift = min((hole for hole in holes if hole.imag < top + 1), key=lambda hole: hole.real) - wanted[0]
    gaps = abs(np.subtract.outer(list(holes), wanted) - shift)
    assert max(gaps.min(axis=0).max(), gaps.min(axis=1).max()) < 0.1


@pytest.mark.parametrize("name", ICE_EDITIONS)
def test_the_weather_figures_and_dice_are_the_editions(name):
    edition = ICE_EDITIONS[name]
    *sheets, last, _track, _house = parts(kit(edition))[2]
    markers, pieces = count_sprites(sheets), count_sprites([last])
    assert (markers["ice/drop"], markers["ice/crystal"]) == (edition.drops, edition.crystals)
    assert f"{markers['ice/hole-fished']} empty holes" in kit(edition)[0].text
    assert markers["ice/hole-fished"] >= len(edition.board.places) * 7 / 8
    assert [count for sprite, count in pieces.items() if "angler" in sprite] == [2, 2, 2, 2]
    faces = Counter(face.symbol for face in edition.white + edition.blue)
    symbols = {"walk": "boot", "hack": "pick", "fish": "rod", "any": "question", "drop": "drop"}
    faces["drop"] *= edition.drops > 0
    assert all(pieces[f"ice/{sprite}"] == faces[symbol] for symbol, sprite in symbols.items())


def test_a_blank_blue_die_is_left_out():
    pond, classic = kit(ICE_EDITIONS["pond"]), kit(ICE_EDITIONS["classic"])
    assert ("Blue die" in pond[-3].text, "Blue die" in classic[-3].text) == (False, True)
    assert "Throw the die" in pond[1].text


def test_the_rules_speak_of_no_piece_that_the_edition_lacks():
    pond, classic = (kit(ICE_EDITIONS[name])[1].text for name in ("pond", "classic"))
    assert [(word in pond, word in classic) for word in ("melted", "big, round one")] == [(False, True)] * 2


def test_each_marker_lies_inside_its_cutting_lines():
    """A token is 27 by 22 mm. An empty hole reaches from 26% to 80% of its picture's height."""
    page = next(page for page in kit(ICE_EDITIONS["pond"]) if count_sprites([page])["ice/hole-fished"] > 1)
    top = (page.height - 264) / 2
    for hole in page.stamps:
        middle = (hole.y - top) % 22
        assert middle - 0.24 * hole.height > 0.8 and middle + 0.3 * hole.height < 21.2


def test_a_floe_round_another_has_an_inner_shore():
    board = parse_edition(ICE | {"board": ". A A\nA B A\n. A A"}).board
    assert sorted(map(len, floes.shores(board, "A"))) == [6, 18]


@pytest.mark.parametrize(
    ("game", "language", "phrases"),
    [
        ("ice", "uk", ["Зимова риболовля", "Класика", "80 жетонів улову", "щойно на кожній крижині є"]),
        ("ice", "ru", ["Зимняя рыбалка", "5 капель", "ведёрко"]),
        ("jelly", "uk", ["Полювання на медуз", "36 медуз", "сачки її кольору"]),
        ("jelly", "ru", ["Охота на медуз", "75 карточек", "Ещё раз"]),
    ],
)
def test_cyrillic_reads_back_and_the_rules_fit_the_shorter_paper(game, language, phrases):
    front, rules, *_ = kit(shipped_edition(game, "classic"), language, "letter", True)
    for phrase in phrases:
        assert phrase in f"{front.text} {rules.text}"
    _, footnote, *_, last_rule, _ = (y for _, _, y in rules.words)
    assert last_rule + 3 < footnote


@pytest.mark.parametrize("game", KINDS)
def test_a_kit_is_all_vectors_and_in_outline_has_no_colour_but_ink(game):
    def colours(pages):
        forms = [form for page in pages for form in page.forms.values()]
        assert {form["/Subtype"] for form in forms} == {"/Form"}
        streams = {page.content for page in pages} | {form.get_data() for form in forms}
        found = {
            match for stream in streams for match in re.findall(rb"([\d.]+) ([\d.]+) ([\d.]+) rg", stream)
        }
        return {"#" + "".join(f"{round(float(part) * 255):02X}" for part in colour) for colour in found}

    edition = shipped_edition(game, "classic")
    assert colours(kit(edition, "uk", "letter", True)) <= {"#1F2A52", "#FFFFFF", "#4A5680"}
    assert len(colours(kit(edition))) > 20


def test_an_editions_name_stays_text():
    assert "<b>Ґава</b> **Łódź** {nb} ?" in kit(ICE_EDITIONS["smallest"])[0].text


@pytest.mark.parametrize(
    ("edition", "answer"),
    [
        (
            JELLY_EDITIONS["classic"],
            "Throw 2 dice. Will you get 6 or more? About 7 times in 10 (72%).",
        ),
        (ICE_EDITIONS["classic"], "Will it let you fish? About 7 times in 10 (67%)."),
        (parse_edition(JELLY | {"jellyfish": {"pink": [6]}, "nets": {"pink": 9}}), "Almost always (95%)."),
    ],
    ids=["jelly", "ice", "nearly-sure"],
)
def test_the_worksheet_keeps_its_answers_for_the_last_page(edition, answer):
    younger, older, answers = read(make_pdf(edition, booklet="worksheet"))
    assert answer in answers.text
    assert "%" not in younger.text + older.text
    assert (count_sprites([older])["common/star"], count_sprites([answers])["common/star"]) == (1, 36)


def test_the_odds_and_the_dice_reach_as_far_as_ones_own_cards_do():
    (odds,) = kit(OWN_JELLY, part="odds")
    assert "8 nets" in odds.text and re.search(r"\b9 0% 28%", odds.text)
    assert len(kit(OWN_JELLY, part="dice")) == 2


def test_only_certainty_fills_all_the_beads(monkeypatch):
    filled = []
    monkeypatch.setattr("ulov.games.jelly.print.odds._beads", lambda sheet, count, *_: filled.append(count))
    make_pdf(
        parse_edition(
            JELLY
            | {"jellyfish": {"pink": [3, 12]}, "nets": {"pink": 9}, "tracks": {"draw": [1], "play": [3]}}
        )
    )
    assert filled == [7, 9.6, 10, 10, 0, 0.4, 4, 8]


def test_the_letters_of_a_name_are_printed_or_warned_of():
    edition = parse_edition(ICE | {"name": "Әлем", "board": "A B"})
    assert "Әлем" in kit(edition)[0].text and print_warning(edition) is None
    assert print_warning(ICE_EDITIONS["smallest"]).params == {"letters": "🐟"}


def goals_in(page):
    """A team's goal and rounds as the table prints them, by strength and then by players."""
    rows = re.findall(r"(?:Gentle|Tricky|Hard)((?: \d+\+?)+)", page.text)
    return [list(zip(row.split()[::2], row.split()[1::2], strict=True)) for row in rows]


@pytest.mark.parametrize(
    "edition", [ICE_EDITIONS["pond"], shipped_edition("jelly", "quick")], ids=["ice", "jelly"]
)
def test_both_kits_have_the_house_rules_with_the_editions_own_goals(edition):
    players = range(1, KINDS[edition.game].most_players + 1)
    rows = [
        [new_game(edition, each, together=strength).options.challenge for each in players]
        for strength in (1, 2, 3)
    ]
    for page in (kit(edition)[-1], small(edition)[1]):
        assert {f"house/help-{level}" for level in (1, 2, 3)} <= count_sprites([page]).keys()
        assert goals_in(page) == [
            [(str(each.goal), f"{each.rounds}{'+' * each.spare}") for each in row] for row in rows
        ]
        assert ("one last turn" in page.text) == (edition.game == "jelly")
    longest = max(each.rounds for row in rows for each in row)
    assert small(edition)[1].text.count(" ".join(map(str, range(longest, 0, -1)))) == 1


SHIPPED = [shipped_edition(game, name) for game in ("ice", "jelly") for name in KINDS[game].shipped]


@pytest.mark.parametrize("edition", SHIPPED, ids=lambda edition: f"{edition.game}-{edition.name}")
def test_a_kit_has_what_its_last_page_needs(edition):
    front, *_, before, track, last = kit(edition)
    longest = max(int(rounds.rstrip("+")) + rounds.count("+") for row in goals_in(last) for _, rounds in row)
    assert set(numbers_in(track, r"^\d+$")) == set(range(1, longest + 1))
    assert count_sprites([track]).keys() >= {f"{edition.game}/rival", f"{edition.game}/home"}
    if edition.game == "jelly":
        most = max(new_game(edition, 2, helps=[3, 0]).start().scene.play_tracks[0])
        assert f"{most} dice" in front.text and f"{most} nets" in before.text
        assert "jar" not in last.text


def test_the_last_page_says_where_the_helping_hand_stops():
    assert "more than 8" in kit(JELLY_EDITIONS["large"])[-1].text
    assert "more than 8" not in kit(JELLY_EDITIONS["classic"])[-1].text
