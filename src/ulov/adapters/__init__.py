"""The games for PettingZoo and OpenSpiel. Each adapter needs the extra of its own name."""

from ulov.adapters.observing import action_of, moves_of, observe

__all__ = ["action_of", "moves_of", "observe"]
