"""Every request that the page can make, as dataclasses and plain functions.

The server's routes and the offline worker are thin shells around these. A function that changes a room
returns an entry and leaves the table alone: the shell saves the entry, applies it, and only then answers.
"""
