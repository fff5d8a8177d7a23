"""Cuts the files of Nunito that a first screen fetches down to what the page uses, which saves a third.

Run it after a change of the font's package. `base.css` repeats the weights and the letters.
"""

from pathlib import Path

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

WEB = Path(__file__).parents[1] / "web"
WEIGHTS = (700, 1000)
"""The font has a master at 700, so a range that starts there needs half the outlines."""
FEATURES = ["ccmp", "kern", "liga", "locl", "mark", "tnum"]


def cut(alphabet: str, name: str, letters: list[int] | None = None) -> None:
    whole = WEB / f"node_modules/@fontsource-variable/nunito/files/nunito-{alphabet}-wght-normal.woff2"
    font = TTFont(whole, recalcTimestamp=False)
    subsetter = Subsetter(Options(layout_features=FEATURES, name_IDs=["*"]))
    subsetter.populate(unicodes=letters or font.getBestCmap())
    subsetter.subset(font)
    instantiateVariableFont(font, {"wght": WEIGHTS}).save(WEB / f"src/shared/fonts/nunito-{name}.woff2")


if __name__ == "__main__":
    cut("latin", "latin")
    cut("cyrillic", "cyrillic")
    cut("latin-ext", "central-european", [*range(0x100, 0x180), *range(0x218, 0x21C)])
