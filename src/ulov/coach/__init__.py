"""The coach: odds, a suggested move, hints with their reasons, and the review of a game."""
