"""Bots on the ice. A turn is planned whole (`plans`), and judged by where it leaves everybody (`outlook`)."""

from ulov.bots.parts import GameBots
from ulov.games.ice.bots import easy, hard, medium, rivals

BOTS = GameBots(
    easy=easy.choose,
    medium=medium.choose,
    hard=hard.choose,
    appraise=medium.appraise,
    rivals=rivals.RIVALS,
    gives_up=lambda move: move == "done",
)
