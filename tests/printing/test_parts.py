import re

import pytest

from tests.printing.editions import ICE_EDITIONS, JELLY_EDITIONS, kit
from tests.printing.reading import count_sprites
from ulov.core.errors import UlovError
from ulov.printing import kit_parts, make_pdf
from ulov.wording import wording


@pytest.mark.parametrize(
    "edition", [ICE_EDITIONS["classic"], JELLY_EDITIONS["classic"]], ids=["ice", "jelly"]
)
def test_the_parts_together_are_the_full_kit_and_its_cover_says_where_each_is(edition):
    whole, listed = kit(edition), kit_parts(edition)
    alone = {part.name: kit(edition, part=part.name) for part in listed}
    assert count_sprites([page for pages in alone.values() for page in pages]) == count_sprites(whole)
    assert [len(pages) for pages in alone.values()] == [part.pages for part in listed]
    for part in listed[1:]:
        title = wording("en")(f"kit-part-{part.name}")
        first, last = re.search(rf"[.;] {title}: (\d+)–?(\d*)", whole[0].text).groups()
        pages, wanted = whole[int(first) - 1 : int(last or first)], count_sprites(alone[part.name])
        assert wanted <= count_sprites(pages)
        assert len(pages) - part.pages in (0, 1 + part.two_sided)


@pytest.mark.parametrize(
    ("edition", "part"),
    [
        (ICE_EDITIONS["pond"], "weather"),
        (JELLY_EDITIONS["smallest"], "actions"),
        (JELLY_EDITIONS["smallest"], "board"),
        (ICE_EDITIONS["pond"], ""),
    ],
    ids=["weather", "actions", "other-game", "empty"],
)
def test_a_part_that_the_edition_lacks_is_refused_with_those_that_it_has(edition, part):
    with pytest.raises(UlovError, match="kit lacks part") as refusal:
        make_pdf(edition, part=part)
    assert refusal.value.params["allowed"].split(", ") == [each.name for each in kit_parts(edition)]
