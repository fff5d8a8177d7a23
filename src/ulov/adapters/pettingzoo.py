"""The games as PettingZoo environments, in which agents take turns.

>>> table = env("jelly", players=3, edition="quick")
>>> table.reset(seed=7)
>>> mask = table.observe(table.agent_selection)["action_mask"]
>>> [table.moves[action] for action in mask.nonzero()[0]]
['draw 0', 'draw 1', 'draw 2']
"""

import os
from collections.abc import Sequence
from random import Random
from typing import Any

from ulov.adapters.encoding import encoding_of
from ulov.adapters.extras import needs_extra
from ulov.adapters.observing import observe
from ulov.core.game import Game, View
from ulov.registry import load

with needs_extra("pettingzoo"):
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv  # type: ignore[import-untyped]
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]

__all__ = ["UlovEnv", "env"]

_RENDER_MODES = ["ansi", "human"]


def env(
    game: str,
    players: int = 2,
    edition: str | os.PathLike[str] = "classic",
    render_mode: str | None = None,
    helps: Sequence[int] | None = None,
    together: int | None = None,
) -> Any:
    """An AEC environment with action masks. It throws the dice and deals the cards itself."""
    return OrderEnforcingWrapper(UlovEnv(load(game, players, edition, helps, together), render_mode))


class UlovEnv(AECEnv):  # type: ignore[misc]
    def __init__(self, game: Game, render_mode: str | None = None) -> None:
        super().__init__()
        if render_mode is not None and render_mode not in _RENDER_MODES:
            raise ValueError(f"render_mode must be None, 'ansi' or 'human', not {render_mode!r}")
        self.render_mode = render_mode
        self.metadata = {
            "name": f"ulov_{game.edition.game}_v0",
            "render_modes": _RENDER_MODES,
            "is_parallelizable": False,
        }
        self._game, self._encoding = game, encoding_of(game)
        self._position, self._rng = game.start(), Random()
        self.moves = self._encoding.decisions.moves
        """The move that each action stands for."""
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self.action_spaces = {agent: spaces.Discrete(len(self.moves)) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._new_observation_space() for agent in self.possible_agents}

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def action_of(self, move: str) -> int:
        """The action for a decision in Ulov's notation."""
        return self._encoding.decisions.actions[move]

    def view(self, agent: str) -> View:
        """What that agent knows, as Ulov's own bots take it."""
        return self._position.view(self.possible_agents.index(agent))

    def observe(self, agent: str) -> dict[str, Any]:
        return observe(self._game, self.view(agent))

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Without a seed the generator runs on, so one seed fixes a whole series of games."""
        if seed is not None:
            self._rng = Random(int(seed))
        self._position = self._game.start()
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._go_to_next_decision()

    def step(self, action: Any) -> None:
        """An action that the mask forbids raises `IllegalMove`, and changes nothing."""
        if self._position.is_over or self._encoding.is_cut_off(self._position):
            self._was_dead_step(action)
            return
        self._position.apply(self._encoding.decisions.move(action))
        self._go_to_next_decision()
        is_over, is_cut_off = self._position.is_over, self._encoding.is_cut_off(self._position)
        if is_over or is_cut_off:
            self.rewards = dict(zip(self.agents, self._encoding.returns(self._position), strict=True))
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, is_over)
            self.truncations = dict.fromkeys(self.agents, is_cut_off)
            scores = zip(self.agents, self._position.scores, strict=True)
            self.infos = {agent: {"score": score} for agent, score in scores}

    def render(self) -> str | None:
        """What the agent on turn sees: printed in the `human` mode, and otherwise returned."""
        text = self._encoding.text(self._position.view(self._position.seat))
        if self.render_mode != "human":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """Nothing is held open."""

    def _go_to_next_decision(self) -> None:
        while self._position.is_chance:
            self._position.apply(self._position.sample_chance(self._rng))
        self.agent_selection = self.possible_agents[self._position.seat]
        if self.render_mode == "human":
            self.render()

    def _new_observation_space(self) -> spaces.Dict:
        length = sum(self._encoding.lengths.values())
        return spaces.Dict(
            observation=spaces.Box(0, 1, (length,), np.float32),
            action_mask=spaces.Box(0, 1, (len(self.moves),), np.int8),
        )
