## At any table

table-open-seat = Вільне місце
table-away = Немає зв’язку
table-rules = Правила
table-undo = Повернути хід
table-reconnecting = Шукаю стіл… Гра не загубиться.
table-from-record = Ця гра триває із запису, тож хтось міг бачити в ній усе.
cover-prompt = { $name }, твій хід! Інші не підглядають.
cover-lift = Це я!

## Stopping

pause-title = Перерва
pause-ahead = Попереду { $name }. Гра на вас почекає!
pause-several-ahead = Попереду порівну: { $name }. Гра на вас почекає!
pause-level = Поки що нарівні. Гра на вас почекає!
pause-save = Зберегти у файл
pause-save-secret = У файлі було б видно карти всіх гравців. Зберегти можна, коли гра скінчиться.
pause-stop = На сьогодні все
pause-go-on = Грати далі

## The end

ending-title = Улов
ending-counting = { $name }, рахуємо твій улов!
ending-one-winner = Перемагає { $names }!
ending-winners = Спільна перемога: { $names }!
ending-winner = Перемога
ending-well-played = Усі молодці! Зіграємо ще?
ending-wins =
    { $count ->
        [one] { $count } перемога
        [few] { $count } перемоги
       *[many] { $count } перемог
    }
ending-total-size = сума розмірів: { $size }
ending-review = Як це було
ending-again = Ще раз!
ending-skip = Далі
again-offer = Інші грають ще раз. Твоє місце чекає!

## Playing together

join-title = Приєднатися
join-prompt = Введи код з екрана друга.
join-prompt-link = Встав посилання від друзів. Твоє ім’я й личко підуть із тобою!
join-link = Посилання із запрошення
join-needs-link = Тут потрібне ціле посилання, починаючи з http. Або наведи камеру на QR-код на екрані друзів.
join-code = Код
join-go = Увійти
join-big-screen = Бути великим екраном
lobby-welcome = Для тебе є місце!
lobby-waiting =
    { $count ->
        [one] Чекаємо ще на { $count } гравця.
        [few] Чекаємо ще на { $count } гравців.
       *[many] Чекаємо ще на { $count } гравців.
    }
lobby-removed = У тебе тут більше немає місця. Можна дивитися. Якщо це помилка, сідай знову!
lobby-sit = Сісти
lobby-sit-again = Сісти знову
lobby-sit-here = Гравець за цим екраном
invite-qr = QR-код посилання
invite-scan = Наведіть камеру.
invite-start-page = Так Улов відкриється на телефоні чи планшеті.
invite-type = Щоб увійти за кодом, відкрийте { $address }, натисніть «Для дорослих», далі «Приєднатися», і введіть:
invite-move-seat = Відкрийте це на іншому пристрої. Хто відкриє першим, той отримає місце і його картки.
invite-spent = Це посилання вже не дає місця. Попросіть нове в того, хто почав гру.
invite-copy = Копіювати посилання
invite-copied = Посилання скопійовано.
invite-not-copied = Цей браузер не дає копіювати. Виділіть посилання під кнопкою.
invite-other-address = Телефони не заходять? Спробуйте іншу адресу.
invite-loopback = Зараз до столу може дістатися лише цей комп’ютер. Щоб впустити телефони, відкрийте Улов так, як запускали його вперше, і в тому вікні торкніться «Впустити інші пристрої».
invite-no-network = Цей комп’ютер не в мережі. Під’єднайте його до того самого Wi-Fi, що й телефони.
players-title = Гравці
players-awaited = Чекаємо…
players-connected = На зв’язку
players-stand-in = Поки що грає робот
players-play-myself = Граю я
players-play-again-named = { $name }: граю я
players-who-plays = Хто грає на цьому місці?
players-move = Перенести на інший пристрій
players-move-warning = Пристрій, на якому це місце, одразу його втратить. Ви отримаєте посилання, щоб передати місце іншому.
players-move-yes = Перенести
players-moved = Тепер це місце на іншому пристрої.
players-lost = Твого місця вже немає на цьому пристрої. Можна дивитися.
players-lost-one = Місця одного з гравців уже немає на цьому пристрої. Решта грає далі.
players-lost-host = Щоб повернути його, відкрийте «Пауза», далі «Гравці» й перенесіть місце на цей екран.
players-lost-guest = Щоб повернути його, попросіть посилання в того, хто почав гру.
players-play-here = Грати за цим екраном
players-free = Звільнити місце
players-free-warning = Той, хто тут сидить, вийде з гри. Вона чекатиме, доки місце з уловом і картками займе гість або робот.
players-watch = Дивитися або додати великий екран
players-onlookers = Зараз дивляться: { $count }
cheers-title = Підбадьорити
cheer-clap = Браво!
cheer-wow = Оце так!
cheer-heart = Обіймаю!
cheer-laugh = Ха-ха!
cheer-luck = Хай щастить!
cheer-oops = Ой!
