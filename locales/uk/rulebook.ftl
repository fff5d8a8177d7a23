rulebook-ruling = Наше рішення:
rulebook-own-ruling = У цій коробці:
rulebook-house = Наші деталі гри:
rulebook-read = Прочитати вголос: { $title }
