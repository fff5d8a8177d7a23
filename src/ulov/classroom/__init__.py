"""A class, with no I/O: its lessons, its register, and what the teacher, the projector and a pupil see."""
