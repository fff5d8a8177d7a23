"""Cuts Central Europe's letters out of Nunito's `latin-ext` file, which is too heavy for the first screen.

Run it after a change of the font's package, or of `LETTERS`, which `base.css` repeats.
"""

from pathlib import Path

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

WEB = Path(__file__).parents[1] / "web"
WHOLE = WEB / "node_modules/@fontsource-variable/nunito/files/nunito-latin-ext-wght-normal.woff2"
CUT = WEB / "src/shared/nunito-central-european.woff2"
LETTERS = [*range(0x100, 0x180), *range(0x218, 0x21C)]

if __name__ == "__main__":
    font = TTFont(WHOLE, recalcTimestamp=False)
    # A browser kerns only within one file, and these letters seldom stand side by side.
    subsetter = Subsetter(Options(layout_features=[], name_IDs=["*"]))
    subsetter.populate(unicodes=LETTERS)
    subsetter.subset(font)
    font.save(CUT)
