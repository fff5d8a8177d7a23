from ulov.bots.parts import GameBots, best_move


def appraise(view):
    return {"keep": view.state.die, "swap": 3.5}


def choose(view, rng, effort=1):
    return best_move(appraise(view), rng)


BOTS = GameBots(easy=choose, medium=choose, hard=choose, appraise=appraise)
