## `ulov simulate`

cli-help-simulate = Дать роботам сыграть между собой и увидеть, кто как часто выигрывает.
cli-help-simulate-bots = Уровень каждого игрока: random, easy, medium, hard, buddy, имя соперника, child (модель маленького ребёнка) или файл, например mine.py. Начинают по очереди.
cli-help-simulate-games = Сколько игр сыграть.
cli-help-simulate-seed = То же число даёт те же игры.
cli-help-simulate-jobs = Сколько ядер задействовать. По умолчанию — все.
cli-simulate-playing = Роботы играют
cli-simulate-title =
    «{ $name }»: { $games } { $games ->
        [one] игра
        [few] игры
        [many] игр
       *[other] игры
    }, начальное число { $seed }.
cli-simulate-bot = Робот
cli-simulate-seat = Место
cli-simulate-wins = Победы
cli-simulate-interval = Интервал 95%
cli-simulate-score = Средний счёт
cli-simulate-mean = { NUMBER($value, minimumFractionDigits: 1) }
cli-simulate-turns = Ходов в игре: в среднем { $mean }, от { $least } до { $most }.
cli-simulate-decisions = Решений в игре: в среднем { $mean }, от { $least } до { $most }.
error-worker-died = Процесс, в котором шли игры, внезапно завершился. Возможно, его завершил файл робота или не хватило памяти.

## A bot's file

error-bot-too-large = Файл «{ $path }» больше { $most } МБ. Храните данные робота в отдельном файле рядом.
error-bot-not-loaded = Не удалось загрузить робота «{ $path }». Его ошибка приведена выше.
error-bot-lacks-choose = В файле «{ $path }» нет функции choose(view).
error-bot-failed = Робот «{ $path }» остановился, не выбрав хода. Его ошибка приведена выше.
error-bot-gave-no-text = Робот «{ $path }» вернул { $value }, а choose(view) должна возвращать ход в виде текста. Разрешённые ходы: { $moves }.
error-bot-move-illegal = Робот «{ $path }» выбрал «{ $move }», но сейчас так ходить нельзя. Разрешённые ходы: { $moves }.
error-bot-turn-endless = Робот «{ $path }» никак не передаст ход и снова выбирает «{ $move }». Решений за этот ход уже { $most }. Когда-то ход нужно закончить.
error-bots-not-as-seats = --bot нужен, чтобы играть дальше по записи: по одному на каждое место, где играл файл. Таких мест здесь: { $count }. Для новой игры укажите файл в --players.
cli-help-play-bot = Вместе с записью: файл для места, где играл файл робота. Укажите по одному на каждое такое место.
cli-file-stood-in = На месте «{ $name }» играл файл. Дальше будет играть встроенный робот, если не указать файл в --bot.

## `ulov join`

cli-help-join = Посадить за стол своего робота. Он займёт свободное место и доиграет до конца.
cli-help-join-link = Ссылка-приглашение в игру.
cli-help-join-bot = Файл Python с функцией choose(view).
cli-help-join-name = Его имя за столом. По умолчанию — имя файла.
cli-join-seated = { $name } занимает место { $seat }. Ctrl-C освободит его.
cli-join-waiting = Ждём остальных игроков.
cli-join-playing = Игра идёт.
cli-join-stand-in = Хозяин игры отдал это место другому роботу. Ждём, пока вернёт.
cli-join-away = Стол не отвечает. Пробуем ещё.
cli-join-back = Стол снова отвечает.
cli-join-left = Место снова свободно, игра ждёт. Та же команда займёт его снова.
cli-join-again = Если будут играть ещё раз, та же команда займёт место в следующей игре.
error-not-an-invitation = «{ $value }» — не приглашение в игру. Скопируйте всю ссылку, например http://192.168.1.5:8000/#/room/BYPTEEH9, и возьмите её в кавычки.
error-table-away = По адресу { $address } стол Ulov не отвечает: { $cause }.
error-table-not-trusted = Сертификату { $address } нельзя доверять: { $cause }.
error-join-no-seat-left = В этой игре нет свободного места. Хозяин игры может освободить его в окне «{ players-title }».
error-join-wrong-token = Хозяин игры освободил место этого робота.
error-join-no-such-room = Игра удалена.
error-undo-may-come = Предыдущий ход ещё могут отменить. Отправьте свой снова через { $seconds } с.
