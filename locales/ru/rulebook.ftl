rulebook-ruling = Наше решение:
rulebook-house = Наши детали игры:
rulebook-read = Прочитать вслух: { $title }
