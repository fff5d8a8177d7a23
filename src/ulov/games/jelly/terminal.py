"""Jellyfish Hunt in a terminal: coloured cards, and a numbered menu with the odds of each cast."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from rich import box
from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from ulov.coach.forecast import percent
from ulov.core.tidy import tidy_words
from ulov.games.jelly.rules import events
from ulov.games.jelly.rules.boosts import Boost
from ulov.games.jelly.rules.cards import ACTIONS, COLOURS, JELLYFISH
from ulov.games.jelly.rules.edition import JellyEdition
from ulov.games.jelly.rules.house import hit_chance
from ulov.games.jelly.rules.own_cards import OwnCard
from ulov.games.jelly.rules.view import JellyFacts, Tracks
from ulov.palette import PALETTE
from ulov.terminal import chance_style, say
from ulov.terminal.parts import Decision, GameTerminal, Prompt, player, spellings

_PAINT = {colour: PALETTE[f"jelly-{colour}"] for colour in COLOURS}
_MOST_PICTURED = 14

_Own = Sequence[OwnCard]


def describe(edition: JellyEdition) -> list[str]:
    return [
        say("cli-jelly-about", jellyfish=sum(edition.sea.values()), cards=sum(edition.deck.values())),
        say(f"cli-catch-{edition.catch}"),
        *(
            say("cli-jelly-about-own", name=card.name, key=card.key, count=card.count, effect=_effect(card))
            for card in edition.cards
        ),
    ]


def picture(facts: JellyFacts, names: Sequence[str], width: int, decision: Decision | None) -> RenderableType:
    divers = Table(box=None, padding=(0, 2, 0, 0), header_style="dim")
    divers.add_column()
    for heading in ("caught", "cards", "draw", "play"):
        divers.add_column(say(f"cli-jelly-column-{heading}"))
    for seat, diver in enumerate(facts.divers):
        tracks = facts.own_tracks[seat] if facts.own_tracks else Tracks(facts.draw_track, facts.play_track)
        divers.add_row(
            player(seat, names, None if facts.phase == "over" else facts.seat),
            Text(str(len(diver.trophies)), "bold"),
            str(diver.cards),
            _track(tracks.draw, diver.draw),
            _track(tracks.play, diver.play),
        )
    parts: list[RenderableType] = [
        divers,
        Text(say("cli-jelly-piles", sea=facts.sea, deck=facts.deck), "dim"),
    ]
    if len(facts.table) > _MOST_PICTURED:
        parts.append(Columns(map(_jellyfish_chip, facts.table)))
    elif facts.table:
        parts.append(Columns(map(_jellyfish_card, facts.table)))
    if facts.extra_dice:
        parts.append(Text(say("cli-jelly-in-force-dice", count=facts.extra_dice), "bold"))
    if facts.shrink:
        parts.append(Text(say("cli-jelly-in-force-shrink", count=facts.shrink), "bold"))
    for seat, known in enumerate(facts.seats_hold):
        if known and facts.phase != "over":
            parts.append(hand(say("cli-jelly-surely-holds", name=names[seat]), known, facts.cards))
    if facts.you is not None:
        parts.append(hand(say("cli-jelly-hand"), facts.hand, facts.cards))
    return Group(*parts)


def hand(label: str, cards: Mapping[str, int], own: _Own = ()) -> RenderableType:
    return Columns([Text(label), *(_card_chip(card, own, count) for card, count in cards.items() if count)])


def prompt(facts: JellyFacts, decision: Decision) -> Prompt:
    if facts.phase == "draw":
        counts = {move.removeprefix("draw "): move for move in decision.moves}
        most = len(counts) - 1
        return Prompt([Text(say("cli-jelly-ask-draw", most=most))], {"": f"draw {most}", **counts})
    asked = Prompt([])
    if facts.phase == "markers":
        asked.lines.append(Text(say(f"cli-jelly-ask-{facts.outcome}")))
        for move in decision.moves:
            _offer(asked, Text(), [(move, Text(say(f"cli-jelly-marker-{move.replace(' ', '-')}")))])
        return asked

    casts = _casts(facts, decision)
    plays = [
        move for move in decision.moves if move.startswith("play ") and move not in decision.aids.useless
    ]
    can_hunt, is_alone = bool(casts or plays), len(facts.divers) == 1
    if can_hunt:
        hunt = say("cli-jelly-ask-hunt-alone" if is_alone else "cli-jelly-ask-hunt")
        asked.lines.append(Text(f"{hunt} {_allowance(facts)}"))
    elif not is_alone:
        asked.lines.append(Text(say("cli-jelly-ask-pass")))
    for jellyfish, by_dice in casts.items():
        options = [(move, _cast_label(facts, move)) for move in by_dice.values()]
        _offer(asked, _jellyfish_chip(jellyfish), options)
    for move in plays:
        card = move.removeprefix("play ")
        own = _find(card, facts.cards)
        label = _effect(own) if own else say(f"cli-jelly-effect-{card}")
        _offer(asked, _chip(own.name if own else _card(card, ()), card), [(move, Text(label))])
    passes = [(f"pass {card}", _card_chip(card, facts.cards)) for card in facts.hand]
    if is_alone:
        _offer(asked, Text(), [(passes[0][0], Text(say("cli-jelly-stop")))])
    else:
        _offer(asked, Text(say("cli-jelly-pass-on") if can_hunt else ""), passes)
    return asked


def understand(typed: str, facts: JellyFacts, decision: Decision) -> list[str]:
    """Beside the notation: `pink 7 2` casts two nets, rainbow ones if need be; `retry` plays that card.

    A card of the edition's own goes by its name too.
    """
    if typed in decision.moves:
        return [typed]
    verb, _, rest = typed.partition(" ")
    for use, called in (("play", typed), (_english(verb), rest)):
        if facts.phase == "hunt" and use in ("play", "pass") and (own := _own_called(called, facts)):
            return [f"{use} {own}"]
    words = [_english(word) for word in re.findall(r"[0-9]{1,3}|[^\W\d]+", typed)]
    match words[1:] if words[:1] == ["cast"] else words:
        case [colour, size, nets, rainbows] if colour in COLOURS:
            return [f"cast {colour}-{size} {nets} {rainbows}"]
        case [colour, size, dice] if colour in COLOURS and dice.isascii() and dice.isdigit():
            plain = min(int(dice), facts.hand.get(colour, 0))
            return [f"cast {colour}-{size} {plain} {int(dice) - plain}"]
        case [count] if facts.phase == "draw" and count.isdigit():
            return [f"draw {count}"]
        case ["retry" | "swarm" | "supply" as card]:
            return [f"play {card}"]
        case ["draw" | "play" | "pass" | "advance" | "reset", _]:
            return [" ".join(words)]
    return [typed]


def tell(event: events.JellyEvent, names: Sequence[str], own: _Own = ()) -> str | None:
    match event:
        case events.DealtCard(card=str(card)):
            return say("cli-jelly-dealt", name=names[event.seat], card=_card(card, own))
        case events.Reshuffled():
            return say("cli-jelly-reshuffled")
        case events.Revealed():
            return say("cli-jelly-revealed", jellyfish=_jellyfish(event.jellyfish))
        case events.Drew():
            return say("cli-jelly-drew", name=names[event.seat], count=event.count)
        case events.CastNets():
            count, jellyfish = event.nets + event.rainbows, _jellyfish(event.jellyfish)
            told = say("cli-jelly-cast", name=names[event.seat], count=count, jellyfish=jellyfish)
            is_plain = (event.dice, event.needs) == (count, JELLYFISH[event.jellyfish][1])
            return (
                told
                if is_plain
                else f"{told} {say('cli-jelly-boosted', count=event.dice, needs=event.needs)}"
            )
        case events.PlayedCard():
            return say("cli-jelly-played", name=names[event.seat], card=_card(event.card, own))
        case events.GotThrow():
            return say("jelly-more-throw")
        case events.ThrewDice():
            return _throw(event)
        case events.Passed() if event.seat == event.to:
            return None
        case events.Passed(card=str(card)):
            name, to = names[event.seat], names[event.to]
            return say("cli-jelly-passed-card", name=name, to=to, card=_card(card, own))
        case events.Passed():
            return say("cli-jelly-passed", name=names[event.seat])
        case events.Stole(card=str(card)):
            name, victim = names[event.seat], names[event.victim]
            return say("cli-jelly-stole-card", name=name, victim=victim, card=_card(card, own))
        case events.Stole():
            return say("cli-jelly-stole", name=names[event.seat], victim=names[event.victim])
        case events.MarkersMoved(outcome="rest" | "hits"):
            return say("cli-jelly-both-advance" if event.outcome == "rest" else "cli-jelly-both-reset")
    return None


def ending(facts: JellyFacts) -> str | None:
    if facts.rulings.get("tie") == "shared":
        return None
    most = max(len(diver.trophies) for diver in facts.divers)
    sizes = sorted((diver.total_size for diver in facts.divers if len(diver.trophies) == most), reverse=True)
    return say("cli-jelly-tie-break", sizes=" : ".join(map(str, sizes))) if len(set(sizes)) > 1 else None


def _allowance(facts: JellyFacts) -> str:
    """J7, J20, J21."""
    if facts.rulings.get("limit") == "cast":
        return say("cli-jelly-left-in-a-cast", left=facts.plays_left)
    is_free = facts.rulings.get("actions") == "free"
    return say("cli-jelly-left-nets" if is_free else "cli-jelly-left-cards", left=facts.plays_left)


def _throw(event: events.ThrewDice) -> str:
    counted = [event.dice[place] for place in event.counted]
    dice = " ".join(f"[{die}]" for die in event.dice)
    total = f"  {' + '.join(map(str, counted))} = {sum(counted)}" if len(event.dice) > 1 else ""
    verdict = say("cli-jelly-hit" if event.hit else "cli-jelly-torn" if event.torn else "cli-jelly-miss")
    return f"  {dice}{total}  {verdict}"


def _casts(facts: JellyFacts, decision: Decision) -> dict[str, dict[int, str]]:
    """For each jellyfish and number of dice, the cast that spares the most rainbow nets."""
    casts: dict[str, dict[int, str]] = {}
    useless = set(decision.aids.useless)
    for move in decision.moves:
        if move.startswith("cast ") and move not in useless:
            _, jellyfish, nets, rainbows = move.split()
            if int(nets) == min(int(nets) + int(rainbows), facts.hand.get(JELLYFISH[jellyfish][0], 0)):
                casts.setdefault(jellyfish, {})[int(nets) + int(rainbows)] = move
    return casts


def _cast_label(facts: JellyFacts, move: str) -> Text:
    _, jellyfish, nets, rainbows = move.split()
    count = int(nets) + int(rainbows)
    dice, needs = Boost(facts.extra_dice, facts.shrink).throw(count, JELLYFISH[jellyfish][1])
    chance = hit_chance(facts.catch, dice, needs, facts.has_spare_throw)
    label = say("cli-jelly-nets", count=count, rainbows=int(rainbows))
    return Text.assemble(f"{label} ", (percent(chance), chance_style(chance)))


def _offer(asked: Prompt, heading: Text, options: Iterable[tuple[str, Text]]) -> None:
    parts = []
    for move, label in options:
        key = str(len(asked.menu) + 1)
        asked.menu[key] = move
        parts.append(Text.assemble((f"{key})", "bold cyan"), " ", label))
    row = Table.grid(padding=(0, 0, 0, 2), pad_edge=True)
    row.add_row(*([heading] if heading else []), Columns(parts, padding=(0, 2)))
    asked.lines.append(row)


def _english(word: str) -> str:
    known = (*COLOURS, *ACTIONS, "pass")
    return next((each for each in known if word in spellings(f"cli-jelly-say-{each}")), word)


def _own_called(words: str, facts: JellyFacts) -> str | None:
    """The own card with this key or name. Of cards that are called alike, she means one in her hand."""
    keys = [card.key for card in facts.cards if words in (card.key, tidy_words(card.name).rstrip(".)!"))]
    held = [key for key in keys if key in facts.hand]
    return next(iter(held if held or _english(words) in facts.hand else keys), None) if words else None


def _find(card: str, own: _Own) -> OwnCard | None:
    return next((each for each in own if each.key == card), None)


def _effect(card: OwnCard) -> str:
    return say(f"cli-jelly-own-{card.effect.kind}", count=card.effect.amount)


def _card(card: str, own: _Own) -> str:
    if card in COLOURS + ACTIONS:
        return say(f"cli-jelly-card-{card}")
    found = _find(card, own)
    return f"{found.name} ({_effect(found)})" if found else card


def _jellyfish(jellyfish: str) -> str:
    colour, size = JELLYFISH[jellyfish]
    return f"{say(f'cli-jelly-colour-{colour}')} {size}"


def _chip(label: str, colour: str) -> Text:
    return Text.assemble((f"[{label}]", f"{PALETTE['ink']} on {_PAINT.get(colour, PALETTE['cream'])}"))


def _card_chip(card: str, own: _Own, count: int = 1) -> Text:
    return _chip(_card(card, own) + (f" ×{count}" if count > 1 else ""), card)


def _jellyfish_chip(jellyfish: str) -> Text:
    return _chip(_jellyfish(jellyfish), JELLYFISH[jellyfish][0])


def _jellyfish_card(jellyfish: str) -> Panel:
    colour, size = JELLYFISH[jellyfish]
    name = say(f"cli-jelly-colour-{colour}")
    body = Text(f".---.\n({size:^5})\n)|||(\n{name}", justify="center")
    return Panel(
        body, box.ROUNDED, style=f"bold {_PAINT[colour]} on #17355F", padding=0, width=max(9, len(name) + 2)
    )


def _track(values: Sequence[int], marker: int) -> Text:
    spaces = (
        Text(f"[{value}]", "bold") if at == marker else Text(str(value), "dim")
        for at, value in enumerate(values)
    )
    return Text(" ").join(spaces)


def _for_edition(edition: JellyEdition) -> GameTerminal[JellyFacts]:
    return replace(TERMINAL, tell=partial(tell, own=edition.cards), hand=partial(hand, own=edition.cards))


TERMINAL = GameTerminal(
    describe, picture, prompt, understand, tell, ending, hand=hand, for_edition=_for_edition
)
