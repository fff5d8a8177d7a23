## An edition in a link

box-link-send = Надіслати посиланням
box-link-title = Саморобна гра
box-link-new = Поглянь, хтось зробив для тебе гру!
box-link-known = Ця гра в тебе вже є. Зіграймо!
error-box-link-refused = Ця гра не відкривається. Покажи дорослим.
box-link-keep = Зберегти на потім
box-link-play = Грати
