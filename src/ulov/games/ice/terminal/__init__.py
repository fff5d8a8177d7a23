"""Ice Fishing in a terminal. Typing a hole's name does what tapping it does on the page."""

import re
from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from ulov.games.ice.rules import events
from ulov.games.ice.rules.board import board_of
from ulov.games.ice.rules.edition import IceEdition
from ulov.games.ice.rules.state import tidy_move
from ulov.games.ice.rules.view import IceFacts
from ulov.games.ice.terminal.board import draw_board
from ulov.terminal import say
from ulov.terminal.parts import Decision, GameTerminal, Prompt, player, spellings

_LATIN_TWINS = str.maketrans("авсенікмортх", "abcehikmoptx")
"""A Cyrillic keyboard has letters that look just like the board's."""
_HOLE_AT_END = re.compile(r"(.*?) ?([^\W\d]) ?(\d{1,2})")
_MOST_LISTED = 26


def describe(edition: IceEdition) -> list[str]:
    board = edition.board
    return [
        say("cli-ice-about-board", holes=len(board.places), floes=len(board.floes)),
        say("cli-ice-about-fish", small=edition.small, big=edition.big, points=edition.big_points),
    ]


def goal(edition: IceEdition) -> str:
    return say("cli-ice-about-end", goal=say("cli-ice-fish-count", count=edition.goal))


def picture(facts: IceFacts, names: Sequence[str], width: int, decision: Decision | None) -> RenderableType:
    tubs = Table.grid(padding=(0, 2))
    for seat, tub in enumerate(facts.tubs):
        tubs.add_row(
            player(seat, names, None if facts.ending else facts.seat),
            say("cli-ice-fish-count", count=tub.small + tub.big),
            "" if facts.is_team else say("cli-ice-points", count=tub.small + tub.big * facts.big_points),
            Text.assemble(("><> " * min(tub.big, 5), "bold #FF8FA0"), ("<>< " * min(tub.small, 5), "#6C9BFF"))
            if width >= 100
            else "",
        )
    targets = _targets(decision) if decision else {}
    # On a question mark half the board is within a walk, which would drown the few holes to work on.
    lit = [hole for verb in ("hack", "fish", "freeze", "thaw") for hole in targets.get(verb, ())]
    lit = lit or targets.get("step", [])
    notes = [say("cli-ice-legend")]
    if not facts.is_team:
        notes.append(say("cli-ice-status", goal=facts.goal, floes=len(facts.whole_floes)))
    return Group(draw_board(facts, lit, width), Text("\n".join(notes), "dim"), tubs)


def prompt(facts: IceFacts, decision: Decision) -> Prompt:
    if facts.phase == "place":
        return Prompt([Text(say("cli-ice-ask-place", hole=_middle(facts, decision)))])
    lines: list[RenderableType] = [Text(_question(facts, decision))]
    for verb, targets in _targets(decision).items():
        listed = " ".join(targets[:_MOST_LISTED]) + (" …" if len(targets) > _MOST_LISTED else "")
        lines.append(Text.assemble(f"  {say(f'cli-ice-can-{verb}')} ", (listed, "bold yellow")))
    if "leave" in decision.moves:
        lines.append(Text(f"  {say('cli-ice-or-leave')}"))
    return Prompt(lines)


def _question(facts: IceFacts, decision: Decision) -> str:
    if facts.phase == "weather":
        return say("cli-ice-ask-weather-first", dots=facts.dots) if facts.dots else say("cli-ice-ask-weather")
    return say("cli-ice-ask-dots" if "done" in decision.moves else "cli-ice-ask-walk-all", dots=facts.dots)


def understand(typed: str, facts: IceFacts, decision: Decision) -> list[str]:
    if typed in decision.moves:
        return [typed]
    if typed in spellings("cli-ice-say-leave"):
        return ["leave"]
    if typed in spellings("cli-ice-say-done"):
        return ["leave" if "leave" in decision.moves else "done"]
    if match := _HOLE_AT_END.fullmatch(typed):
        word, target = match[1], match[2].translate(_LATIN_TWINS) + match[3]
    else:
        word, _, target = typed.rpartition(" ")
        if len(target) != 1:
            return [typed]
        target = target.translate(_LATIN_TWINS)
    verb = _verb(word) if word else _obvious_verb(target, facts, decision)
    if verb == "step":
        return decision.aids.routes.get(target, [f"step {target}"])
    if verb in ("melt", "mend"):
        target = _floe(target, facts)
    return [tidy_move(f"{verb} {target}")]


def tell(event: events.IceEvent, names: Sequence[str]) -> str:
    name = names[event.seat]
    match event:
        case events.Rolled(white=white, blue=blue):
            throw = say("cli-ice-roll", name=name, symbol=str(white.symbol), dots=white.dots + blue.dots)
            return f"{throw} {say(f'cli-ice-then-{blue.symbol}')}" if blue.symbol else throw
        case events.Fished(small=0, big=0):
            return say("cli-ice-no-catch", name=name, hole=event.hole)
        case events.Fished():
            catch = say("cli-ice-fish-count", count=event.small + event.big)
            return say("cli-ice-catch", name=name, hole=event.hole, catch=catch, big=event.big)
        case events.GotDots():
            return say("ice-told-more-dots", name=name, dots=event.dots)
        case events.GaveUpDots():
            return say("cli-ice-done", name=name)
        case events.LeftWeather():
            return say("cli-ice-leave", name=name)
        case events.FloeChanged():
            return say(f"cli-ice-floe-{event.kind}", name=name, floe=event.floe)
    return say(f"cli-ice-hole-{event.kind}", name=name, hole=event.hole)


def ending(facts: IceFacts) -> str:
    return say(f"cli-ice-end-{facts.ending}")


def _targets(decision: Decision) -> dict[str, list[str]]:
    """For each verb, the holes or floes worth naming."""
    targets = {"step": list(decision.aids.routes)} if decision.aids.routes else {}
    for move in decision.moves:
        verb, _, target = move.partition(" ")
        if target and verb != "step" and move not in decision.aids.useless:
            targets.setdefault(verb, []).append(target)
    return {
        verb: sorted(targets[verb], key=lambda name: (name[0], len(name), name)) for verb in sorted(targets)
    }


def _middle(facts: IceFacts, decision: Decision) -> str:
    places = board_of(facts.board).places
    centre = complex(max(map(len, facts.board)) - 1, len(facts.board) - 1) / 2
    return min(_targets(decision)["place"], key=lambda hole: abs(complex(*places[hole]) - centre))


def _verb(word: str) -> str:
    return next((verb for verb in ("step", "hack", "fish") if word in spellings(f"cli-ice-say-{verb}")), word)


def _floe(target: str, facts: IceFacts) -> str:
    return board_of(facts.board).floe_of.get(target, target.upper())


def _obvious_verb(target: str, facts: IceFacts, decision: Decision) -> str:
    if facts.phase == "place":
        return "place"
    if facts.phase == "weather" and facts.blue and facts.blue.symbol == "drop":
        return "mend" if _floe(target, facts) in facts.melted else "melt"
    if facts.phase == "weather":
        return "thaw" if target in facts.frozen else "freeze"
    if facts.white and facts.white.symbol in ("hack", "fish"):
        return facts.white.symbol
    useful = _targets(decision)
    return next((verb for verb in ("hack", "fish") if target in useful.get(verb, ())), "step")


TERMINAL = GameTerminal(describe, picture, prompt, understand, tell, ending, goal)
