rulebook-ruling = Our ruling:
rulebook-own-ruling = In this box:
rulebook-house = Our components:
rulebook-read = Read aloud: { $title }
