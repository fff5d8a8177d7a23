rulebook-ruling = Наше рішення:
rulebook-house = Наші деталі гри:
rulebook-read = Прочитати вголос: { $title }
