"""The voyage: a map of short levels, each judged by the engine's exact odds, and fresh puzzles like them."""
