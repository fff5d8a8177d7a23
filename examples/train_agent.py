"""Teach a linear policy to beat the `random` bot at Jellyfish Hunt, by REINFORCE.

Needs the `pettingzoo` extra. Run it as `python examples/train_agent.py`.
"""

import numpy as np

import ulov
from ulov.adapters.pettingzoo import env

LEARNING_RATE = 0.02


class Learner:
    def __init__(self, table, seed):
        inputs = table.observation_space("player_0")["observation"].shape[0]
        self.weights = np.zeros((len(table.moves), inputs))
        self.rng = np.random.default_rng(seed)
        self.usual_reward = 0.0
        self.choices = []

    def choose(self, observation):
        seen, legal = observation["observation"], observation["action_mask"].nonzero()[0]
        liking = self.weights[legal] @ seen
        odds = np.exp(liking - liking.max())
        odds /= odds.sum()
        action = self.rng.choice(legal, p=odds)
        self.choices.append((seen, legal, (legal == action) - odds))
        return action

    def learn(self, reward):
        """Make the last game's choices likelier if it went better than usual, and rarer if worse."""
        surprise = reward - self.usual_reward
        for seen, legal, direction in self.choices:
            self.weights[legal] += LEARNING_RATE * surprise * np.outer(direction, seen)
        self.usual_reward += 0.02 * surprise


def play(table, learner, rival, me):
    """One game, and the learner's reward: 1 for a win, 0 for a tie and -1 for a loss."""
    table.reset()
    learner.choices.clear()
    while not table.terminations[me]:
        agent = table.agent_selection
        if agent == me:
            table.step(learner.choose(table.observe(me)))
        else:
            table.step(table.action_of(rival.choose(table.view(agent))))
    return table.rewards[me]


def main(training_games=3000, test_games=1000, seed=0):
    table, rival = env("jelly", edition="quick"), ulov.bot("random", seed=seed)
    table.reset(seed=seed)
    learner = Learner(table, seed)

    def share_of_wins():
        rewards = [play(table, learner, rival, f"player_{game % 2}") for game in range(test_games)]
        return (np.mean(rewards) + 1) / 2

    print(f"Before training it wins {share_of_wins():.0%} of {test_games} games.")
    for game in range(training_games):
        learner.learn(play(table, learner, rival, f"player_{game % 2}"))
    wins = share_of_wins()
    print(f"After {training_games} games of training it wins {wins:.0%}.")
    return wins


if __name__ == "__main__":
    main()
