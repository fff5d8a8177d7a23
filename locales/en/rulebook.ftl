rulebook-ruling = Our ruling:
rulebook-house = Our components:
rulebook-read = Read aloud: { $title }
