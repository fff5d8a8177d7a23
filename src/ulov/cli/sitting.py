"""One game at a keyboard: whose turn it is, who may see what, and saving before every prompt."""

import json
import os
import shlex
import sys
import time
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from random import Random, SystemRandom

from rich.console import Console
from rich.text import Text

from ulov import terminal
from ulov.bots import Bot
from ulov.bots.arena import Chooser
from ulov.cli import real_dice, results, saving
from ulov.cli.bot_file import BotError, BotFile, FileBot
from ulov.core.errors import UlovError
from ulov.core.game import THROW, State, Told
from ulov.core.record import Record
from ulov.core.tidy import tidy_words
from ulov.table.log import RoomSetup, Seating
from ulov.table.snapshot import Snapshot, snapshot_of
from ulov.table.table import Proposal, Table, Undone
from ulov.terminal import say
from ulov.terminal.parts import SEAT_COLOURS, Decision, Prompt, spellings, terminal_of
from ulov.wording.editions import readings

_BOT_PAUSE_SECONDS = 0.7
_LONGEST_LINE = 1000
_CLEAR_SCROLLBACK = "\x1b[3J"


class Sitting:
    def __init__(
        self,
        record: Record,
        files: Mapping[int, BotFile],
        path: Path,
        console: Console,
        seed: int | None,
        is_paced: bool,
    ) -> None:
        self.path, self._files = path, files
        self._console, self._is_paced = console, is_paced
        self._opened, self._names = record, record.names
        self._drawing = terminal_of(record.game.kind.name).knowing(record.game.edition)
        chance = SystemRandom() if seed is None else Random(seed)
        self._bots: dict[int, Chooser] = {
            number: Bot(seat.bot, chance.randrange(2**32), skill=seat.skill)
            for number, seat in enumerate(record.seats)
            if seat.bot
        }
        self._bots |= {number: FileBot(file, chance.randrange(2**32)) for number, file in files.items()}
        people = [number for number, seat in enumerate(record.seats) if not seat.bot]
        self._needs_cover = record.setup.is_secret and len(people) > 1
        self._viewer = people[0] if len(people) == 1 else None
        """Whose secrets may be on the screen."""
        self._unseen: dict[int, list[Told]] = {seat: [] for seat in people}
        """The secrets that came to each person while she was not looking."""

        self._table = Table("", RoomSetup.of_record(record, "new"), chance)
        self._table.accept(self._table.propose_seating(Seating.at_one_screen(record), record.moves))
        self._told = self._table.told if record.moves else 0
        self._saved = record.moves if os.path.lexists(path) else None

    @property
    def state(self) -> State:
        return self._table.state

    def play(self) -> None:
        """Play until the game ends or somebody leaves. Either way the record is on disk."""
        self._save()
        game = self._table.setup.game
        results.show_edition(self._console, game.edition, bool(game.together))
        results.show_house_rules(self._console, game, self._names)
        self._console.print(say("cli-welcome"), style="dim")
        for number, seat in enumerate(self._opened.seats):
            if seat.program and number not in self._files and not self.state.is_over:
                self._console.print(say("cli-file-stood-in", name=self._names[number]), style="yellow")
        try:
            self._tell_news()
            while not self.state.is_over:
                if self._table.is_bot_due:
                    self._let_bot_move()
                elif self._table.dice_due:
                    self._ask_for_real_dice()
                else:
                    self._let_person_move()
            results.show_result(self._console, self._table.setup.game, self.state, self._names)
        except (EOFError, KeyboardInterrupt):
            self._cover()
            self._console.print()
        except BotError:
            self._say_farewell()
            raise
        finally:
            self._save()
        self._say_farewell()

    def _say_farewell(self) -> None:
        def quoted(path: Path) -> str:
            return f'"{path}"' if sys.platform == "win32" else shlex.quote(str(path))

        self._save()
        if self.state.is_over:
            farewell = say("cli-saved-finished", path=quoted(self.path))
        else:
            files = [f"--bot {quoted(Path(file.typed))}" for file in self._files.values()]
            farewell = say("cli-saved-unfinished", path=" ".join([quoted(self.path), *files]))
        self._console.print(farewell, soft_wrap=True)

    def _let_bot_move(self) -> None:
        seat = self.state.seat
        if self._is_paced:
            time.sleep(_BOT_PAUSE_SECONDS)
        if seat in self._files:  # It could end this process on the spot.
            self._try_to_save()
        self._apply(self._table.propose_bot_move(self._bots[seat].choose(self.state.view(seat))))

    def _ask_for_real_dice(self) -> None:
        """Anybody may type a robot's, so nobody's hand comes out for it."""
        snapshot = snapshot_of(self._table, self._viewer)
        prompt = Prompt([Text(line) for line in real_dice.question(snapshot)])
        self._console.print("", *prompt.lines, sep="\n")
        self._apply(self._ask(snapshot, prompt))

    def _let_person_move(self) -> None:
        seat = self.state.seat
        if self._needs_cover and self._viewer != seat and not self._table.kind.is_settled(self.state):
            self._hand_over(seat)
        snapshot = snapshot_of(self._table, seat)
        if snapshot.aids.forced:
            self._console.print(say("cli-no-choice"), style="dim")
            self._apply(self._table.propose_moves(seat, "", [snapshot.aids.forced]))
            return
        self._console.print()
        if snapshot.moves == [THROW]:
            prompt = Prompt([Text(say("cli-ask-throw"))], {"": THROW})
        else:
            prompt = self._drawing.prompt(snapshot.view, Decision(snapshot.moves, snapshot.aids))
            self._show_table(snapshot)
        self._console.print(*prompt.lines, sep="\n")
        self._apply(self._ask(snapshot, prompt))

    def _ask(self, snapshot: Snapshot, prompt: Prompt) -> Proposal:
        while True:
            try:
                if proposal := self._obey(self._read_line(), snapshot, prompt):
                    return proposal
            except UlovError as error:
                self._warn(error)

    def _warn(self, error: UlovError) -> None:
        self._console.print(terminal.words().error(error), style="yellow")

    def _obey(self, line: str, snapshot: Snapshot, prompt: Prompt) -> Proposal | None:
        """The change that a typed line asks for. None if it asks for something else, which is then done."""
        due, undoer, typed = snapshot.dice_due, self._table.undoer, tidy_words(line).rstrip(".)!")
        seat = snapshot.seat if not due else undoer if undoer in due.seats else due.seats[0]
        word, _, rest = line.strip().partition(" ")
        if typed in prompt.menu:
            return self._table.propose_moves(seat, "", [prompt.menu[typed]])
        if typed in spellings("cli-say-undo"):
            return self._table.propose_undo(seat, None)
        if typed in spellings("cli-say-quit"):
            raise EOFError
        if word.lower() in spellings("cli-say-save"):
            self._save_as(rest.strip().strip("\"'"))
        elif typed in spellings("cli-say-help"):
            game = self._table.setup.game
            results.show_edition(self._console, game.edition, bool(game.together))
            how = say(f"cli-how-{snapshot.game}", **readings(game.edition))
            self._console.print(how, say("cli-how-any"), sep="\n")
        elif typed in spellings("cli-say-moves"):
            self._console.print(", ".join(self._table.moves_for(seat)))
        elif not typed or typed in spellings("cli-say-look"):
            self._show_table(snapshot)
            self._console.print(*prompt.lines, sep="\n")
        elif due:
            return self._table.propose_moves(seat, "", real_dice.outcomes(typed, snapshot.dice, due))
        elif snapshot.moves == [THROW]:
            return self._table.propose_moves(
                seat, "", [THROW if typed in spellings("cli-say-throw") else typed]
            )
        else:
            moves = self._drawing.understand(typed, snapshot.view, Decision(snapshot.moves, snapshot.aids))
            return self._propose(seat, moves)
        return None

    def _propose(self, seat: int, moves: list[str]) -> Proposal:
        try:
            return self._table.propose_moves(seat, "", moves)
        except UlovError as error:
            if error.code in ("move-not-due", "move-unreadable"):
                raise UlovError("not-understood") from None
            raise

    def _try_to_save(self) -> None:
        try:
            self._save()
        except UlovError as error:  # The game is still here, and `save` can put it somewhere else.
            self._warn(error)

    def _read_line(self) -> str:
        self._try_to_save()
        seat = self.state.seat
        self._console.print(Text(f"{self._names[seat]}> ", f"bold {SEAT_COLOURS[seat]}"), end="")
        line = input()[:_LONGEST_LINE].lstrip("\ufeff")
        if not sys.stdin.isatty():  # Nobody's Enter has ended the prompt's line.
            self._console.print()
        return line

    def _apply(self, proposal: Proposal) -> None:
        self._table.accept(proposal)
        if self.state.seat != self._viewer:
            self._cover()
        self._tell_news()

    def _tell_news(self) -> None:
        for told in self._table.events:
            if told.public.n > self._told:
                self._told = told.public.n
                self._tell(told)
                for seat in self._unseen.keys() & set(told.knowers) - {self._viewer}:
                    self._unseen[seat].append(told)

    def _tell(self, told: Told) -> None:
        event = told.to(self._viewer).what
        if line := say("cli-undone") if isinstance(event, Undone) else self._drawing.tell(event, self._names):
            self._console.print(line)

    def _show_table(self, snapshot: Snapshot) -> None:
        decision = Decision(snapshot.moves, snapshot.aids)
        self._console.print(self._drawing.picture(snapshot.view, self._names, self._console.width, decision))
        for seat, cards in enumerate(snapshot.hands):
            if self._drawing.hand and seat != snapshot.you:
                self._console.print(self._drawing.hand(f"{self._names[seat]}:", cards))
        results.show_race(self._console, self._table.setup.game, self.state)

    def _cover(self) -> None:
        """Take a person's hand off the screen, and out of the lines that can be scrolled back to."""
        if not self._needs_cover or self._viewer is None:
            return
        self._viewer = None
        console = self._console
        if console.is_terminal and not console.is_dumb_terminal:
            console.clear()
            if not console.legacy_windows:
                console.file.write(_CLEAR_SCROLLBACK)
        else:
            console.line(console.height)

    def _hand_over(self, seat: int) -> None:
        self._console.print(Text("\n" + say("cli-hand-over", name=self._names[seat]), "bold"))
        if tidy_words(self._read_line()) in spellings("cli-say-quit"):
            raise EOFError
        self._viewer = seat
        for told in self._unseen[seat]:
            self._tell(told)
        self._unseen[seat].clear()

    def _save(self) -> None:
        if tuple(self._table.moves) != self._saved:
            self._write(self.path)

    def _save_as(self, name: str) -> None:
        path = saving.new_file(name) if name and Path(name) != self.path else self.path
        self._write(path)
        self._console.print(say("cli-saved", path=str(path)), soft_wrap=True)

    def _write(self, path: Path) -> None:
        record = replace(self._opened, moves=tuple(self._table.moves))
        saving.write_file(path, json.dumps(record.to_json(), ensure_ascii=False, indent=1).encode() + b"\n")
        self.path, self._saved = path, record.moves
