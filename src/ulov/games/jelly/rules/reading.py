"""A view, made again from its facts."""

from ulov.games.jelly.rules.memory import Memory
from ulov.games.jelly.rules.state import JellyState
from ulov.games.jelly.rules.view import JellyFacts, JellyView

_ALIKE = (
    *("seat", "phase", "turns", "overtime", "table", "top_discard", "deals_due", "reveals_due"),
    *("played", "hits", "misses", "target", "extra_dice", "shrink", "dice", "dice_due", "has_spare_throw"),
)
"""What the facts and the scene have under one name."""


def view_of(start: JellyState, facts: JellyFacts) -> JellyView:
    scene, you = start.scene, facts.you
    for name in _ALIKE:
        setattr(scene, name, getattr(facts, name))
    for seat in range(scene.players):
        diver = facts.divers[seat]
        scene.hand_sizes[seat], scene.trophies[seat] = diver.cards, diver.trophies
        scene.draw_markers[seat], scene.play_markers[seat] = diver.draw, diver.play
    for caught in (scene.table, *scene.trophies):
        for jellyfish in caught:
            scene.sea[jellyfish] -= 1
    scene.sea_size, scene.deck_size, scene.needs = sum(scene.sea.values()), facts.deck, facts.needs or 0
    scene.discards |= facts.discards
    scene.is_setting_up = scene.phase == "deal" and scene.sea == scene.edition.sea
    scene.unlimited = facts.plays_left - scene.plays_left

    if you is None:
        hand, known = {}, dict(enumerate(facts.seats_hold))
    else:
        hand = dict.fromkeys(scene.edition.deck, 0) | facts.hand
        known = dict(enumerate(facts.seats_hold)) or {(you + 1) % scene.players: facts.left_holds}
    return JellyView(scene, you, hand, Memory(known, facts.others_hold), JellyState)
