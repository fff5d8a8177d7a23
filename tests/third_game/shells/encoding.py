from tests.third_game.shells.rules import DECISIONS, THROWS
from ulov.adapters.encoding import Encoding, one_hot, share
from ulov.core.dice import FACES


class ShellsEncoding(Encoding):
    def all_decisions(self):
        return DECISIONS

    def all_outcomes(self):
        return THROWS

    def most_moves(self):
        return 3 * self.edition.rounds * self.game.players

    def features(self, view):
        state, most = view.state, 6 * self.edition.rounds
        shells = [share(state.scores[seat], most) for seat in self.seats_from(view.you)]
        return {"die": one_hot(state.die, FACES), "shells": shells}

    def text(self, view):
        return str(view.facts())


ENCODING = ShellsEncoding
