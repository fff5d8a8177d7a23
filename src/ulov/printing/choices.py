"""What may be asked of a PDF."""

from dataclasses import dataclass
from typing import Literal, get_args

Paper = Literal["a4", "letter"]
Booklet = Literal["kit", "small", "worksheet"]
"""The full kit, the kit for tonight, or a worksheet on chance."""

PAPERS: tuple[Paper, ...] = get_args(Paper)


@dataclass(frozen=True)
class KitPart:
    """Something of the full kit that can be printed alone."""

    name: str
    sprite: str
    pages: int
    two_sided: bool
