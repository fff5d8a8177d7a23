"""Ulov as one program that is started by a double click. `tools/build_app.py` packs it."""
