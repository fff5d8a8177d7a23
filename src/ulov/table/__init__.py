"""One sitting, with no I/O: the seats, whose move it is, throws, undo, and what each seat is shown."""
