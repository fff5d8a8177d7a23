"""The coach: odds, hints with their reasons, and the review of a game. A new game adds its module here."""

from typing import Any

from ulov.coach import ice, jelly
from ulov.coach.trainer import Trainer

TRAINERS: dict[str, Trainer[Any, Any]] = {"ice": ice.TRAINER, "jelly": jelly.TRAINER}

Prospect = ice.FreshHole | None
