from tests.third_game.shells.bots import appraise
from ulov.coach.forecast import forecast
from ulov.coach.parts import GameCoach

COACH = GameCoach(
    forecasts=lambda view, moves: {"swap": forecast(view.odds("swap"))} if "swap" in moves else {},
    suggest=lambda view, moves: [max(moves, key=appraise(view).get)],
    reason=lambda view, moves: None,
    attempt=lambda state, moves: None,
)
