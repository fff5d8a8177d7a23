"""Importing this registers each game with OpenSpiel, as `python_ulov_NAME`.

>>> import pyspiel, ulov.adapters.openspiel
>>> state = pyspiel.load_game("python_ulov_ice", {"players": 3, "edition": "pond"}).new_initial_state()
>>> state.action_to_string(state.legal_actions()[0])
'place a1'
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar

from ulov.adapters.encoding import Encoding, encoding_of
from ulov.adapters.extras import needs_extra
from ulov.core.errors import IllegalMove
from ulov.core.game import FEWEST_PLAYERS, GameKind, State, Told, View
from ulov.core.plain import dumps
from ulov.registry import KINDS, load

with needs_extra("openspiel"):
    import numpy as np
    import pyspiel  # type: ignore[import-not-found]

__all__ = ["UlovGame", "UlovState"]

_PARAMETERS: dict[str, Any] = {"players": FEWEST_PLAYERS, "edition": "classic", "helps": 0, "together": 0}
_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


@dataclass
class _Play:
    """All that an OpenSpiel state holds. OpenSpiel clones by `deepcopy`, which this keeps cheap."""

    encoding: Encoding[Any, Any, Any]
    position: State
    log: list[Told]

    def __deepcopy__(self, memo: object) -> _Play:
        return _Play(self.encoding, self.position.copy(), self.log.copy())


class UlovGame(pyspiel.Game):  # type: ignore[misc]
    kind: ClassVar[GameKind[Any, Any, Any]]

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        params = {**_PARAMETERS, **(params or {})}
        helps = None
        if params["helps"]:  # A number, as OpenSpiel would read digits in a game's string as one anyway.
            helps = [ord(digit) - ord("0") for digit in str(params["helps"]).zfill(params["players"])]
        game = load(self.kind.name, params["players"], params["edition"], helps, params["together"] or None)
        encoding = encoding_of(game)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(encoding.decisions),
            max_chance_outcomes=len(encoding.outcomes),
            num_players=game.players,
            min_utility=-1.0 if game.together else -1 / (game.players - 1),
            max_utility=1.0,
            utility_sum=None if game.together else 0.0,
            max_game_length=encoding.most_moves(),
        )
        super().__init__(_game_type(self.kind, bool(game.together)), info, params)
        self.encoding = encoding

    def __reduce__(self) -> tuple[Any, ...]:
        return _load_game, (self.get_type().short_name, self.get_parameters())

    def new_initial_state(self) -> UlovState:
        return UlovState(self)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> _Observer:
        if params:
            raise ValueError(f"an observer takes no parameters, but got {params}")
        return _Observer(self.encoding, iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False))


class UlovState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: UlovGame) -> None:
        super().__init__(game)
        self._play = _Play(game.encoding, game.encoding.game.start(), [])

    def view(self, player: int | None) -> View:
        """What that player knows, as Ulov's own bots take it."""
        return self._play.position.view(player)

    def action_of(self, move: str) -> int:
        """The action for a move in Ulov's notation, be it a decision or a chance outcome."""
        encoding = self._play.encoding
        return (encoding.outcomes if self._play.position.is_chance else encoding.decisions).actions[move]

    def current_player(self) -> int:
        position = self._play.position
        return _CHANCE if position.is_chance else _TERMINAL if self.is_terminal() else position.seat

    def is_terminal(self) -> bool:
        play = self._play
        return play.position.is_over or play.encoding.is_cut_off(play.position)

    def returns(self) -> list[float]:
        return self._play.encoding.returns(self._play.position)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return self._play.encoding.chance_actions(self._play.position)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> UlovState:
        """A state that this player cannot tell from this one.

        It is made from the player's view, not replayed. So its `history()` starts empty, and the other
        players recall no past card but those that this one saw too.
        """
        play, twin = self._play, UlovState(self.get_game())
        log = [told if not told.knowers or player in told.knowers else Told(told.public) for told in play.log]
        twin._play = _Play(
            play.encoding, play.encoding.resample(play.position, player, Random(sampler())), log
        )
        return twin

    def recall(self, player: int | None) -> str:
        """Every move so far, as far as this player saw it."""
        return ", ".join([told.to(player) for told in self._play.log])

    def __str__(self) -> str:
        encoding = self._play.encoding
        return "\n".join([encoding.text(self.view(None)), *encoding.secrets(self._play.position)])

    def _legal_actions(self, player: int) -> list[int]:
        actions = self._play.encoding.decisions.actions
        return sorted([actions[move] for move in self._play.position.legal_moves()])

    def _action_to_string(self, player: int, action: int) -> str:
        encoding = self._play.encoding
        return (encoding.outcomes if player == _CHANCE else encoding.decisions).move(action)

    def _apply_action(self, action: int) -> None:
        if self.is_terminal():
            raise IllegalMove("game-over")
        play, move = self._play, self._action_to_string(self.current_player(), action)
        knowers = play.encoding.knowers(play.position, move)
        play.position.apply(move)
        play.log.append(Told(move) if knowers is None else Told(f"{move.split()[0]} ?", move, knowers))


class _Observer:
    """One player's view, or an onlooker's. With perfect recall it has the moves too, and no tensor."""

    def __init__(self, encoding: Encoding[Any, Any, Any], wanted: Any) -> None:
        if not wanted.public_info or wanted.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise ValueError("an observation holds what is public, and the secrets of one player or of none")
        self._encoding = encoding
        self._is_onlooker = wanted.private_info == pyspiel.PrivateInfoType.NONE
        self._has_recall = wanted.perfect_recall
        self.tensor = None
        self.dict: dict[str, Any] = {}
        if not self._has_recall:
            ends = np.cumsum(list(encoding.lengths.values()))
            self.tensor = np.zeros(ends[-1], np.float32)
            self.dict = dict(zip(encoding.lengths, np.split(self.tensor, ends[:-1]), strict=True))

    def set_from(self, state: UlovState, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = self._encoding.vector(state.view(None if self._is_onlooker else player))

    def string_from(self, state: UlovState, player: int) -> str:
        seat = None if self._is_onlooker else player
        seen = dumps(state.view(seat).facts())
        return f"{state.recall(seat)}\n{seen}" if self._has_recall else seen


def _game_type(kind: GameKind[Any, Any, Any], is_team: bool = False) -> Any:
    information = pyspiel.GameType.Information
    return pyspiel.GameType(
        short_name=f"python_ulov_{kind.name}",
        long_name=f"Python Ulov {kind.name}",
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=information.IMPERFECT_INFORMATION
        if kind.has_secrets
        else information.PERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.IDENTICAL if is_team else pyspiel.GameType.Utility.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=kind.most_players,
        min_num_players=1 if is_team else FEWEST_PLAYERS,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_PARAMETERS,
    )


def _load_game(name: str, params: Mapping[str, Any]) -> Any:
    """Unpickling this imports this module, so another process finds the games registered."""
    return pyspiel.load_game(name, params)


# OpenSpiel lets go of what it was given after Python has shut down, which only a class survives.
for _kind in KINDS.values():
    if "encoding" in _kind.parts:
        pyspiel.register_game(_game_type(_kind), type("UlovGame", (UlovGame,), {"kind": _kind}))
