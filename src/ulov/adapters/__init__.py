"""The games for PettingZoo and OpenSpiel. Each adapter needs the extra of its own name."""
