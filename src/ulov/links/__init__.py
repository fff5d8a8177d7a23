"""A whole game in a link. Links are saved things, so what is written here must stay readable."""
