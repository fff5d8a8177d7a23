"""The page's colours, for the terminal and for print. Their one source is the page's `tokens.css`."""

import re

from ulov import assets

PALETTE: dict[str, str] = {
    name: value.upper()
    for name, value in re.findall(r"--([\w-]+): (#\w{6});", assets.TOKENS.read_text("utf-8"))
}
"""By each token's name: `ink`, `seat-red`."""

SEATS = tuple(name.removeprefix("seat-") for name in PALETTE if name.startswith("seat-"))
"""The names of the seats' colours, in the order in which they are handed out."""
