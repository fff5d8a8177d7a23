## An edition in a link

box-link-send = Отправить ссылкой
box-link-title = Самодельная игра
box-link-new = Смотри, кто-то сделал для тебя игру!
box-link-known = Эта игра у тебя уже есть. Давай сыграем!
error-box-link-refused = Эта игра не открывается. Покажи взрослым.
box-link-keep = Сохранить на потом
box-link-play = Играть
