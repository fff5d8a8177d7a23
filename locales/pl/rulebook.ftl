rulebook-ruling = Nasze ustalenie:
rulebook-own-ruling = W tym wariancie:
rulebook-house = Nasze elementy:
rulebook-read = Przeczytaj na głos: { $title }
