"""Bots in the hunt. A turn is searched with exact odds (`hunt`), and judged by what it leaves (`outlook`)."""

from ulov.bots.parts import GameBots
from ulov.games.jelly.bots import easy, hard, medium, rivals

BOTS = GameBots(
    easy=easy.choose,
    medium=medium.choose,
    hard=hard.choose,
    appraise=medium.appraise,
    rivals=rivals.RIVALS,
    gives_up=lambda move: move.startswith("pass "),
)
