import re
from collections import Counter

import numpy as np
import pytest

from tests.printing.editions import ICE, ICE_EDITIONS, JELLY_EDITIONS, OWN_JELLY, kit, small
from tests.printing.reading import MM, count_sprites
from tests.soak import in_a_soak
from ulov.games.ice.print import floes
from ulov.games.jelly.rules.cards import sprite_of
from ulov.registry import parse_edition, shipped_edition
from ulov.wording import LANGUAGES


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("paper", ["letter", in_a_soak("a4")])
@pytest.mark.parametrize(("game", "count"), [("ice", 4), ("jelly", 5)])
def test_a_classic_takes_five_pages_at_most_with_its_rules(game, count, paper, language):
    """Letter is the shorter paper."""
    pages = small(shipped_edition(game, "classic"), language, paper)
    assert len(pages) == count
    assert {"house/help-3", f"{game}/home"} <= count_sprites([pages[1]]).keys()


@pytest.mark.parametrize("name", ["classic", "smallest", in_a_soak("pond"), in_a_soak("large")])
def test_the_hat_holds_the_full_kits_own_catches_without_their_backs(name):
    fronts = kit(ICE_EDITIONS[name], part="catches")[::2]
    pages = small(ICE_EDITIONS[name])
    assert [page.stamps for page in pages[-len(fronts) :]] == [page.stamps for page in fronts]
    assert "ice/hole-open" not in count_sprites(pages)


def test_no_line_goes_round_a_blank_that_could_be_mixed_in():
    """80 catches leave three in the last of twelve rows."""
    lines = re.findall(
        rb"([\d.]+) ([\d.]+) m\s+([\d.]+) ([\d.]+) l\s+S", small(ICE_EDITIONS["classic"])[-1].content
    )
    lengths = Counter(
        round(abs(complex(float(x2) - float(x), float(y2) - float(y))) / MM) for x, y, x2, y2 in lines
    )
    assert [lengths[each] for each in (12 * 22, 11 * 22, 7 * 27, 3 * 27)] == [4, 4, 12, 1]


@pytest.mark.parametrize("name", ["classic", "pond", "smallest"])
def test_the_board_is_the_editions_on_one_page_with_room_for_a_button(name):
    holes = np.array([complex(stamp.x, stamp.y) for stamp in small(ICE_EDITIONS[name])[2].stamps])
    wanted = np.array([floes.centre(place) for place in ICE_EDITIONS[name].board.places.values()])
    pitch = abs(holes[1] - holes[0])
    assert pitch > 21
    assert holes - holes[0] == pytest.approx((wanted - wanted[0]) * pitch / floes.PITCH_ACROSS, abs=0.1)


def test_the_table_gives_each_pip_of_an_ordinary_die_its_own_face():
    dice = {"white": ["fish 1", "any 9", "walk 2", "hack 3", "fish 4", "walk 5"]}
    dice["blue"] = ["crystal 0", "0", "drop 2", "6", "drop 0", "1"]
    page = small(parse_edition(ICE | {"dice": dice, "board": "A B"}))[1]
    # A dot is a filled circle, which starts at its rightmost point.
    starts = re.findall(rb"([\d.]+) ([\d.]+) m[\d.\sc]+f\b", page.content)
    dots = [(float(x) / MM, page.height - float(y) / MM) for x, y in starts]
    symbols = {"boot": "walk", "pick": "hack", "rod": "fish", "question": "any"}
    pips, faces = [stamp for stamp in page.stamps if stamp.sprite.startswith("common/die-")], []
    for die in pips:

        def is_below(x, y, die=die):
            return abs(x - die.x) < 11 and 10 < y - die.y < 33

        signs = [each.sprite.removeprefix("ice/") for each in page.stamps if is_below(each.x, each.y)]
        count = sum(is_below(*dot) for dot in dots)
        faces.append(" ".join([*(symbols.get(sign, sign) for sign in signs), str(count)]))
    assert [die.sprite[-1] for die in pips] == list("123456" * 2)
    assert faces == dice["white"] + dice["blue"]


def test_a_family_is_sent_for_nothing_that_its_edition_lacks():
    classic, pond = (small(ICE_EDITIONS[name]) for name in ("classic", "pond"))
    assert all(words in classic[0].text for words in ("2 ordinary dice", "5 coins", "8 beans", "80 catches"))
    assert "1 ordinary die" in pond[0].text
    assert count_sprites(pond).keys().isdisjoint({"paper/coin", "paper/bean"})


@pytest.mark.parametrize(
    "edition",
    [OWN_JELLY, JELLY_EDITIONS["smallest"], in_a_soak(JELLY_EDITIONS["large"])],
    ids=["own", "smallest", "large"],
)
def test_every_small_card_and_everybodys_tracks_are_there(edition):
    _, tracks, *rest = small(edition)
    sea, pictures = Counter(), Counter()
    for page in rest:
        colours = [each.sprite[12:] for each in page.stamps if each.sprite.startswith("jelly/jelly-")]
        if colours:
            sizes = re.findall(r"[a-z] (\d+)(?![\d/])", page.text)
            sea.update(f"{colour}-{size}" for colour, size in zip(colours, sizes, strict=True))
        else:
            pictures += count_sprites([page])
    assert sea == edition.sea
    own = {card.key: f"aquarium/{card.picture}" for card in edition.cards}
    assert {card: pictures[own.get(card) or sprite_of(card)] for card in edition.deck} == edition.deck
    draw, play = (" ".join(map(str, track)) for track in (edition.draw, edition.play))
    assert tracks.text.count(f"take {draw} play {play}") == 6
