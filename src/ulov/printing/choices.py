"""What may be asked of a PDF."""

from typing import Literal, get_args

Paper = Literal["a4", "letter"]
Booklet = Literal["kit", "worksheet"]

PAPERS: tuple[Paper, ...] = get_args(Paper)
