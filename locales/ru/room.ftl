## At any table

table-open-seat = Свободное место
table-away = Нет связи
table-rules = Правила
table-undo = Вернуть ход
table-reconnecting = Ищу стол… Игра не потеряется.
table-from-record = Эта игра продолжается с записи, так что кто-то мог видеть в ней всё.
cover-prompt = { $name }, твой ход! Остальные не подглядывают.
cover-lift = Это я!

## Stopping

pause-title = Перерыв
pause-ahead = Впереди { $name }. Игра вас подождёт!
pause-several-ahead = Впереди поровну: { $name }. Игра вас подождёт!
pause-level = Пока что поровну. Игра вас подождёт!
pause-save = Сохранить в файл
pause-save-secret = В файле были бы видны карты всех игроков. Сохранить можно, когда игра закончится.
pause-stop = На сегодня всё
pause-go-on = Играть дальше

## The end

ending-title = Улов
ending-counting = { $name }, считаем твой улов!
ending-one-winner = Побеждает { $names }!
ending-winners = Общая победа: { $names }!
ending-winner = Победа
ending-well-played = Все молодцы! Сыграем ещё?
ending-wins =
    { $count ->
        [one] { $count } победа
        [few] { $count } победы
       *[many] { $count } побед
    }
ending-total-size = сумма размеров: { $size }
ending-review = Как это было
ending-again = Ещё раз!
ending-skip = Дальше
again-offer = Остальные играют ещё раз. Твоё место ждёт!

## Playing together

join-title = Присоединиться
join-prompt = Введи код с экрана друга.
join-prompt-link = Вставь ссылку от друзей. Твои имя и личико отправятся с тобой!
join-link = Ссылка из приглашения
join-needs-link = Здесь нужна вся ссылка, начиная с http. Или наведи камеру на QR-код на экране друзей.
join-code = Код
join-go = Войти
join-big-screen = Быть большим экраном
lobby-welcome = Для тебя есть место!
lobby-waiting =
    { $count ->
        [one] Ждём ещё { $count } игрока.
        [few] Ждём ещё { $count } игроков.
       *[many] Ждём ещё { $count } игроков.
    }
lobby-removed = У тебя здесь больше нет места. Можно смотреть. Если это ошибка, садись снова!
lobby-sit = Сесть
lobby-sit-again = Сесть снова
lobby-sit-here = Игрок за этим экраном
invite-qr = QR-код ссылки
invite-scan = Наведите камеру.
invite-start-page = Так Улов откроется на телефоне или планшете.
invite-type = Чтобы войти по коду, откройте { $address }, нажмите «Для взрослых», затем «Присоединиться», и введите:
invite-move-seat = Откройте это на другом устройстве. Кто откроет первым, тот получит место и его карточки.
invite-spent = Эта ссылка больше не даёт места. Попросите новую у того, кто начал игру.
invite-copy = Копировать ссылку
invite-copied = Ссылка скопирована.
invite-not-copied = Этот браузер не даёт копировать. Выделите ссылку под кнопкой.
invite-other-address = Телефоны не заходят? Попробуйте другой адрес.
invite-loopback = Сейчас к столу может подключиться только этот компьютер. Чтобы впустить телефоны, откройте Улов так, как запускали его впервые, и в том окне нажмите «Впустить другие устройства».
invite-no-network = Этот компьютер не в сети. Подключите его к тому же Wi-Fi, что и телефоны.
players-title = Игроки
players-awaited = Ждём…
players-connected = На связи
players-stand-in = Пока играет робот
players-play-myself = Играю я
players-play-again-named = { $name }: играю я
players-who-plays = Кто играет на этом месте?
players-move = Перенести на другое устройство
players-move-warning = Устройство, на котором это место, сразу его потеряет. Вы получите ссылку, чтобы передать место другому.
players-move-yes = Перенести
players-moved = Теперь это место на другом устройстве.
players-lost = Твоего места больше нет на этом устройстве. Можно смотреть.
players-lost-one = Места одного из игроков больше нет на этом устройстве. Остальные играют дальше.
players-lost-host = Чтобы вернуть его, откройте «Пауза», затем «Игроки» и перенесите место на этот экран.
players-lost-guest = Чтобы вернуть его, попросите ссылку у того, кто начал игру.
players-play-here = Играть за этим экраном
players-free = Освободить место
players-free-warning = Тот, кто здесь сидит, выйдет из игры. Она подождёт, пока место с уловом и карточками займёт гость или робот.
players-watch = Смотреть или добавить большой экран
players-onlookers = Сейчас смотрят: { $count }
cheers-title = Подбодрить
cheer-clap = Браво!
cheer-wow = Вот это да!
cheer-heart = Обнимаю!
cheer-laugh = Ха-ха!
cheer-luck = Удачи!
cheer-oops = Ой!
