"""The table of requests. The server, the offline app and the OpenAPI schema all read it."""

from ulov.core.dice import Cast
from ulov.service import (
    aquarium,
    catalog,
    fairness,
    lab,
    lessons,
    review,
    tryout,
    turn_puzzles,
    voyage,
    workshop,
)
from ulov.service.calls import Route, ranked
from ulov.service.rooms import by_link, coach, naming, opening, play, seats, shelf
from ulov.service.work import Rank

PREFIX = "/api"

_ROOM = "/rooms/{code}"
_SEAT = _ROOM + "/seats/{seat}"

ROUTES = (
    # Playing
    Route("POST", f"{_ROOM}/moves", "seat", play.Move, play.move),
    Route("POST", f"{_ROOM}/undo", "seat", play.Undo, play.undo),
    Route("POST", f"{_ROOM}/bots", "seat", play.BotsTurn, play.let_bot_play, 204),
    Route("POST", f"{_ROOM}/why", "seat", play.Trial, play.why_not),
    Route("GET", _ROOM, "viewer", None, play.look),
    Route("GET", f"{_ROOM}/record", "anybody", None, play.record),
    Route("GET", f"{_ROOM}/edition", "anybody", None, play.edition),
    Route("GET", f"{_ROOM}/coach", "viewer", None, coach.advice),
    # Rooms
    Route("GET", "/catalog", "anybody", None, ranked(Rank.BRIEF, catalog.catalog)),
    Route("POST", "/rooms", "anybody", opening.RoomRequest, opening.open_room, 201),
    Route("POST", f"{_ROOM}/again", "seat or host", None, opening.play_again, params=opening.Changes),
    Route("DELETE", _ROOM, "host", None, opening.delete_room, 204),
    # Playing by link
    Route("GET", f"{_ROOM}/link", "seat or host", None, by_link.link_of, params=by_link.Greeting),
    Route("POST", "/links", "anybody", by_link.LinkRequest, by_link.open_link),
    # Seats
    Route("POST", f"{_ROOM}/seats", "anybody", seats.Guest, seats.join, 201),
    Route("GET", f"{_ROOM}/holdings", "anybody", None, seats.holdings),
    Route("GET", f"{_ROOM}/claim", "anybody", None, seats.claimed),
    Route("PUT", f"{_SEAT}/bot", "that seat or host", seats.StandInRequest, seats.stand_in, 204, seats.Which),
    Route("POST", f"{_SEAT}/token", "that seat or host", None, seats.move_to_device, 200, seats.Which),
    Route("PUT", f"{_SEAT}/token", "that seat or host", seats.Claim, seats.move_to_claim, 200, seats.Which),
    Route("DELETE", _SEAT, "that seat or host", None, seats.vacate, 204, seats.Which),
    Route("PUT", f"{_SEAT}/child", "that seat or host", naming.Sitter, naming.name_seat, 204, seats.Which),
    Route("POST", "/names", "anybody", naming.Naming, naming.name_child),
    # Lists of games
    Route("POST", "/shelf", "anybody", shelf.ShelfRequest, shelf.shelf),
    Route("GET", "/owner/rooms", "owner", None, shelf.owned_rooms, params=shelf.Paging),
    Route("POST", "/owner/rooms/{code}", "owner", None, seats.recover),
    Route("DELETE", "/owner/rooms/{code}", "owner", None, opening.delete_owned_room, 204),
    # Looking back
    Route("POST", "/review", "anybody", bytes, ranked(Rank.BULK, review.review)),
    Route("POST", "/review/choices", "anybody", bytes, review.find_ideas, params=review.Resume),
    Route("POST", "/review/window", "anybody", bytes, review.show_window, params=review.From),
    Route("POST", "/fairness", "anybody", fairness.FaceCounts, ranked(Rank.TURN, fairness.judge)),
    # The lab
    Route("POST", "/lab/odds", "anybody", Cast, ranked(Rank.BRIEF, lab.odds)),
    Route("POST", "/lab/throws", "anybody", lab.LabBatch, lab.throw_dice),
    Route("POST", "/lab/judge", "anybody", lab.RealThrow, ranked(Rank.BRIEF, lab.judge_throw)),
    Route("POST", "/lab/waits", "anybody", lab.LabRepeats, lab.wait_for_sixes),
    Route("POST", "/lab/puzzle", "anybody", None, lab.set_puzzle),
    # The lessons
    Route("GET", "/lessons", "anybody", None, ranked(Rank.BRIEF, lessons.unit)),
    Route("POST", "/lessons/check", "anybody", lessons.LessonDraft, ranked(Rank.BRIEF, lessons.check_lesson)),
    Route("POST", "/lessons/step", "anybody", lessons.StepDraft, ranked(Rank.BRIEF, lessons.check_step)),
    Route("POST", "/lessons/read", "anybody", bytes, ranked(Rank.BULK, lessons.read_lesson_file)),
    Route(
        "POST",
        "/lessons/write",
        "anybody",
        lessons.LessonDraft,
        ranked(Rank.BRIEF, lessons.write_lesson_file),
    ),
    # The aquarium
    Route("GET", "/aquarium/album", "anybody", None, ranked(Rank.BRIEF, aquarium.album)),
    # The voyage
    Route("GET", "/voyage", "anybody", None, ranked(Rank.BRIEF, voyage.voyage_map)),
    Route("GET", "/voyage/levels/{name}", "anybody", None, voyage.level, params=voyage.LevelName),
    Route("POST", "/voyage/fresh", "anybody", voyage.VoyageLog, voyage.fresh_puzzles),
    Route("POST", "/voyage/turn", "anybody", turn_puzzles.TurnMove, turn_puzzles.play_turn),
    # The workshop
    Route("GET", "/workshop/limits", "anybody", None, ranked(Rank.BRIEF, workshop.limits)),
    Route("POST", "/workshop/check", "anybody", workshop.Draft, ranked(Rank.BRIEF, workshop.check)),
    Route("POST", "/workshop/read", "anybody", bytes, ranked(Rank.BULK, workshop.read_file)),
    Route("POST", "/workshop/write", "anybody", workshop.Draft, ranked(Rank.BRIEF, workshop.write_file)),
    Route("POST", "/workshop/try", "anybody", tryout.Tryout, ranked(Rank.BULK, tryout.play_on)),
)
