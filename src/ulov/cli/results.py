"""How a game stands, for people and as JSON."""

from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from ulov.core.game import Edition, Game, State
from ulov.terminal import say, words
from ulov.terminal.parts import terminal_of
from ulov.wording.editions import edition_name, help_text, own_rulings


def result_json(state: State) -> dict[str, object]:
    return {"over": state.is_over, "scores": state.scores, "winners": state.winners}


def show_edition(console: Console, edition: Edition, is_team: bool = False) -> None:
    console.print(Text(f"{say(f'game-name-{edition.game}')}: {edition_name(words(), edition)}", "bold"))
    drawing = terminal_of(edition.game)
    console.print("\n".join([*drawing.describe(edition), *own_rulings(words(), edition)]))
    if drawing.goal and not is_team:
        console.print(drawing.goal(edition))


def show_house_rules(console: Console, game: Game, names: Sequence[str]) -> None:
    for name, level in zip(names, game.helps, strict=True):
        if level:
            console.print(say("cli-helped", name=name), help_text(words(), game.kind, level))
    if race := game.race(game.start()):
        console.print(say("cli-team-goal", goal=race.goal, rounds=race.rounds))


def show_race(console: Console, game: Game, state: State) -> None:
    if race := game.race(state):
        left = race.rounds - race.rounds_gone
        text = "team-result" if state.is_over else f"game-race-{game.kind.name}"
        console.print(say(text, caught=race.caught, goal=race.goal, left=left))


def show_result(console: Console, game: Game, state: State, names: Sequence[str]) -> None:
    """The table as an onlooker sees it, and who won."""
    view = state.view(None)
    drawing, facts = terminal_of(view.edition.game), view.facts()
    console.print()
    console.print(drawing.picture(facts, names, console.width, None))
    console.print()
    if not state.is_over:
        console.print(say("cli-unfinished", name=names[state.seat]))
        return
    if game.together:
        show_race(console, game, state)
        console.print(Text(say("team-won" if state.winners else "team-lost"), "bold"))
        return
    if reason := drawing.ending(facts):
        console.print(reason)
    winners = ", ".join(names[seat] for seat in state.winners)
    console.print(Text(say("cli-winners", names=winners, count=len(state.winners)), "bold green"))
