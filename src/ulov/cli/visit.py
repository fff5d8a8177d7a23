"""One game of a bot's file at somebody's table. Each step needs only the latest snapshot."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import Any

from ulov import terminal
from ulov.cli import results
from ulov.cli.bot_file import FileBot
from ulov.cli.remote import Away, RemoteRoom
from ulov.core.errors import UlovError, shown
from ulov.core.game import Game
from ulov.core.tidy import tidy_name
from ulov.registry import new_game, parse_edition
from ulov.terminal import say

BRIEF_PATIENCE_SECONDS = 3
"""For finding the table, where the link may simply be wrong, and for leaving it."""

_MOST_GAMES_FOLLOWED = 1000

Snapshot = dict[str, Any]


class Visit:
    def __init__(self, site: str, code: str, bot: FileBot) -> None:
        self._bot, self._console = bot, terminal.console()
        self._room = RemoteRoom(site, code, self._note_absence)
        self._claim = secrets.token_urlsafe(24)
        """Whoever asks for a seat again with this secret gets the same one."""
        self._status = ""
        self._find_game()
        self._edition = parse_edition(self._room.ask("GET", "/edition"))

    def play(self, name: str) -> None:
        """If it cannot finish, it frees its seat, so that the same command can take it again."""
        try:
            seated = self._room.ask("POST", "/seats", body={"name": name, "id": self._claim, "program": True})
            self._console.print(say("cli-join-seated", name=name, seat=seated["seat"] + 1))
            with self._room.following(seated["token"]) as wait:
                end = self._play_to_end(seated["token"], wait)
        except BaseException as error:
            if not isinstance(error, Away):
                self._leave()
            ending = error.code if isinstance(error, UlovError) else None
            if ending in ("no-seat-left", "wrong-token", "no-such-room"):
                raise UlovError(f"join-{ending}") from None
            raise
        game, names = self._game(end), [tidy_name(each or "") or "?" for each in end["names"]]
        results.show_result(self._console, game, game.view_from_json(end["view"]).sample(Random(0)), names)
        self._console.print(say("cli-join-again"), style="dim")

    def _find_game(self) -> None:
        """Where the players have gone on to play again, the same link leads after them."""
        for _ in range(_MOST_GAMES_FOLLOWED):
            snapshot = self._room.ask("GET", patience=BRIEF_PATIENCE_SECONDS)
            if not isinstance(snapshot, dict) or snapshot.get("type") != "snapshot":
                raise UlovError("table-away", address=self._room.site, cause=shown(snapshot))
            if not snapshot["over"]:
                return
            if not snapshot["next_room"]:
                break
            self._room.code = snapshot["next_room"]
        raise UlovError("game-over")

    def _play_to_end(self, token: str, wait: Callable[[], None]) -> Snapshot:
        snapshot: Snapshot = self._room.ask("GET", token=token)
        while not snapshot["over"]:
            self._tell_status(snapshot)
            if not snapshot["moves"]:
                wait()
                snapshot = self._room.ask("GET", token=token)
                continue
            move = {"id": secrets.token_hex(8), "rev": snapshot["rev"], "move": self._decide(snapshot)}
            try:
                snapshot = self._room.ask("POST", "/moves", token, {**move, "brief": True})
            except UlovError as error:
                if error.code != "stale-rev":  # Somebody has taken a move back, or changed the seating.
                    raise
                snapshot = self._room.ask("GET", token=token)
        return snapshot

    def _decide(self, snapshot: Snapshot) -> str:
        """A throw is no decision, and nor is a guided game's scripted move."""
        offered: list[str] = snapshot["moves"]
        view = self._game(snapshot).view_from_json(snapshot["view"])
        return self._bot.choose(view) if view.legal_moves() == offered else offered[0]

    def _game(self, snapshot: Snapshot) -> Game:
        """A guest who sits down later may bring a helping hand, so it is not known at first."""
        return new_game(self._edition, len(snapshot["names"]), snapshot["helps"], snapshot["together"])

    def _tell_status(self, snapshot: Snapshot) -> None:
        if None in snapshot["names"]:
            status = "cli-join-waiting"
        else:
            status = (
                "cli-join-stand-in" if snapshot["players"][snapshot["you"]]["bot"] else "cli-join-playing"
            )
        if status != self._status:
            self._status = status
            self._console.print(say(status))

    def _note_absence(self, is_away: bool) -> None:
        self._console.print(say("cli-join-away" if is_away else "cli-join-back"), style="yellow")

    def _leave(self) -> None:
        """The seat is found by its claim, since the answer that gave it may never have come."""
        room, patience = self._room, BRIEF_PATIENCE_SECONDS
        with suppress(UlovError):
            if seated := room.ask("GET", "/claim", self._claim, patience=patience):
                snapshot = room.ask("GET", token=seated["token"], patience=patience)
                if not snapshot["over"] and not snapshot["players"][seated["seat"]]["bot"]:
                    room.ask("DELETE", f"/seats/{seated['seat']}", seated["token"], patience=patience)
                    self._console.print(say("cli-join-left"))
