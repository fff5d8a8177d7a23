"""Bots in the hunt. A turn is searched with exact odds (`hunt`), and judged by what it leaves (`outlook`)."""

from ulov.bots.jelly import easy, hard, medium
from ulov.bots.mind import Mind

MIND = Mind(easy=easy.choose, medium=medium.choose, hard=hard.choose, appraise=medium.appraise)
