"""The rules. `state.py` makes the moves and keeps the secrets; `scene.py` is what lies open on the table."""
