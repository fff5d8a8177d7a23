"""How each game looks and reads in a terminal. A new game adds its module, and its name here."""

from ulov.cli.drawing import ice, jelly
from ulov.cli.drawing.shared import Drawing

DRAWINGS: dict[str, Drawing] = {"ice": ice, "jelly": jelly}
