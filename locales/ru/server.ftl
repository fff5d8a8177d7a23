## At the table. Many of these are spoken to a child.

error-not-your-turn = Сейчас ещё не твой ход.
error-bot-plays-for-you = Сейчас за тебя играет робот.
error-seats-still-open = Подождём, пока все сядут за стол.
error-throw-first = Сначала брось кубики!
error-run-too-long = Это слишком много за один раз.
error-lesson-wants-another = Попробуй то, что светится.
error-nothing-to-undo = Сейчас нечего вернуть назад.
error-stale-rev = Игра уже ушла вперёд. Посмотри ещё раз!
error-game-not-over = Сначала доиграем эту игру.
error-game-too-long = Эта игра стала слишком длинной. Начнём новую!
error-record-is-secret = Карточки — это секрет до конца игры.

## Rooms and seats

error-no-such-room = Игры с таким кодом нет. Проверь его и попробуй ещё раз.
error-no-such-seat = За этим столом нет такого места.
error-no-seat-left = Все места заняты, но можно смотреть!
error-seat-has-no-person = Это место не принадлежит человеку.
error-seat-needed = Это могут только игроки.
error-token-needed = Сначала присоединись к игре.
error-wrong-token = У этого устройства больше нет места в этой игре.
error-host-only = Это можно сделать только там, где начали игру.
error-owner-only = Это может только владелец стола. Откройте ссылку, которую Улов даёт при запуске.
error-this-computer-only = Это можно сделать только на домашнем компьютере, где работает Улов.
error-colour-taken = Каждому игроку нужен свой цвет.
error-name-shows-nothing = В этом имени ничего не видно. Напиши хотя бы одну букву.
error-seat-unclear = Каждому месту нужно имя или робот, либо оно должно остаться свободным.
error-seat-count-differs = Число мест должно быть { $players }, а не { $count }.
error-record-or-edition = У сохранённой игры свой набор, поэтому другой выбрать нельзя.
error-room-from-newer-version = Эту игру сохранил более новый Улов. Обновите Улов, чтобы открыть её.
error-room-damaged = Эта сохранённая игра повреждена, её не открыть. Остальные игры целы.

## Limits

error-too-many-requests = Не так быстро! Подожди немножко.
error-too-many-rooms = Ого, сколько новых игр! Подожди немного перед следующей.
error-too-many-guesses = Слишком много неверных кодов. Подожди немного и попробуй ещё раз.
error-too-much-saved = Из этой сети за короткое время сохранено слишком много. Немного подожди и попробуй ещё раз.
error-too-many-changes = Слишком много изменений! Подожди следующего шага.
error-too-many-sockets = Подключено слишком много экранов. Попробуй чуть позже.
error-too-busy = Стол очень занят. Попробуй чуть позже.
error-request-too-big = Это слишком велико для отправки: предел — { $kib } КиБ.
error-request-too-many-values = Здесь слишком много частей для отправки: предел — { $most }.
error-request-too-slow = Отправка шла слишком долго. Попробуй ещё раз.

## Trouble at the server

error-disk-full = Диск заполнен, поэтому это не сохранилось. Попроси взрослых освободить место и попробуй ещё раз.
error-disk-refused = Диск не смог это сохранить. Возможно, он заполнен. Позови взрослых и попробуй ещё раз.
error-database-away = Столу нужна минутка. Твоя игра цела.
error-table-damaged = Сохранённые игры повреждены, поэтому больше ничего не сохраняется. Попроси взрослых перезапустить Улов.
error-work-failed = Что-то не получилось. Попробуй ещё раз.
error-server-fault = Ой, за столом что-то пошло не так. Попробуй ещё раз.
error-page-not-built = Страница ещё не собрана. Запустите «make page».

## Requests that the page itself never sends

error-host-not-allowed = Этот стол не откликается на имя «{ $host }». Чтобы разрешить его, запустите Улов с --allow-host.
error-origin-not-allowed = Страница с другого сайта не может пользоваться этим столом.
error-no-such-route = Стол не знает такого запроса.
error-request-not-json = Запрос должен быть объектом JSON.
error-request-value-wrong = { $key }: это значение не того типа или размера.
error-message-unreadable = Стол не смог прочитать это сообщение.
