"""Bots on the ice. A turn is planned whole (`plans`), and judged by where it leaves everybody (`outlook`)."""

from ulov.bots.ice import easy, hard, medium
from ulov.bots.mind import Mind

MIND = Mind(easy=easy.choose, medium=medium.choose, hard=hard.choose, appraise=medium.appraise)
