"""What every game stands on: protocols, dice odds, checked input, records and errors."""
