"""The application: every request, its rooms and its bots, with the standard library alone.

`routes.py` is the table of requests, which `app.py` answers. A shell brings a store, workers and a wire.
"""
