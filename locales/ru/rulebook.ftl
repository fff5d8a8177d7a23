rulebook-ruling = Наше решение:
rulebook-own-ruling = В этой коробке:
rulebook-house = Наши детали игры:
rulebook-read = Прочитать вслух: { $title }
