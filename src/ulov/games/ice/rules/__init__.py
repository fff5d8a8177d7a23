"""The rules. `state.py` makes the moves, `scene.py` is what lies on the ice, and `board.py` its geometry."""
