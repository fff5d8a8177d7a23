"""`ulov link`: a record, as a link that carries the game."""

from hashlib import sha256
from pathlib import Path
from typing import Annotated

import typer

from ulov.core.errors import UlovError
from ulov.core.plain import dumps
from ulov.records import read_record


def link(
    file: Annotated[str, typer.Argument(metavar="RECORD", help="cli-help-record-file")],
    site: Annotated[str, typer.Option("--site", metavar="URL", help="cli-help-link-site")],
) -> None:
    from ulov.links.envelope import to_base64
    from ulov.links.game import GameLink, to_go_by_link
    from ulov.takeaway.addresses import parse_address

    if not (page := parse_address("--site", site)):
        raise UlovError("site-address-wrong", option="--site", address="")
    record = read_record(Path(file))
    # The same record always gives the same link, and so the same dice.
    seed = to_base64(sha256(dumps(record.to_json()).encode()).digest()[:9])
    print(f"{page}#/open/{GameLink.of(to_go_by_link(record, seed)).seal()}")
