## `ulov simulate`

cli-help-simulate = Дати роботам зіграти між собою й побачити, хто як часто виграє.
cli-help-simulate-bots = Рівень кожного гравця: random, easy, medium, hard, buddy, ім’я суперника, child (модель малої дитини) або файл, як-от mine.py. Починають по черзі.
cli-help-simulate-games = Скільки ігор зіграти.
cli-help-simulate-seed = Те саме число дає ті самі ігри.
cli-help-simulate-jobs = Скільки ядер задіяти. Типово — усі.
cli-simulate-playing = Роботи грають
cli-simulate-title =
    «{ $name }»: { $games } { $games ->
        [one] гра
        [few] гри
        [many] ігор
       *[other] гри
    }, початкове число { $seed }.
cli-simulate-bot = Робот
cli-simulate-seat = Місце
cli-simulate-wins = Перемоги
cli-simulate-interval = Інтервал 95%
cli-simulate-score = Середній рахунок
cli-simulate-mean = { NUMBER($value, minimumFractionDigits: 1) }
cli-simulate-turns = Ходів у грі: у середньому { $mean }, від { $least } до { $most }.
cli-simulate-decisions = Рішень у грі: у середньому { $mean }, від { $least } до { $most }.
error-worker-died = Процес, у якому йшли ігри, раптово завершився. Можливо, його завершив файл робота або забракло пам’яті.

## A bot's file

error-bot-too-large = Файл «{ $path }» більший за { $most } МБ. Тримайте дані робота в окремому файлі поруч.
error-bot-not-loaded = Не вдалося завантажити робота «{ $path }». Його помилку наведено вище.
error-bot-lacks-choose = У файлі «{ $path }» немає функції choose(view).
error-bot-failed = Робот «{ $path }» зупинився, не вибравши ходу. Його помилку наведено вище.
error-bot-gave-no-text = Робот «{ $path }» повернув { $value }, а choose(view) має повертати хід як текст. Дозволені ходи: { $moves }.
error-bot-move-illegal = Робот «{ $path }» вибрав «{ $move }», але зараз так ходити не можна. Дозволені ходи: { $moves }.
error-bot-turn-endless = Робот «{ $path }» ніяк не передасть хід і знову вибирає «{ $move }». Рішень за цей хід уже { $most }. Колись хід треба завершити.
error-bots-not-as-seats = --bot потрібен, щоб грати далі із запису: по одному на кожне місце, де грав файл. Таких місць тут: { $count }. Для нової гри вкажіть файл у --players.
cli-help-play-bot = Разом із записом: файл для місця, де грав файл робота. Вкажіть по одному на кожне таке місце.
cli-file-stood-in = На місці «{ $name }» грав файл. Далі гратиме вбудований робот, якщо не вказати файл у --bot.

## `ulov join`

cli-help-join = Посадити за стіл власного робота. Він займе вільне місце й гратиме до кінця.
cli-help-join-link = Посилання-запрошення до гри.
cli-help-join-bot = Файл Python із функцією choose(view).
cli-help-join-name = Його ім’я за столом. Типово — назва файлу.
cli-join-seated = { $name } займає місце { $seat }. Ctrl-C звільнить його.
cli-join-waiting = Чекаємо на інших гравців.
cli-join-playing = Гра триває.
cli-join-stand-in = Господар гри віддав це місце іншому роботові. Чекаємо, поки поверне.
cli-join-away = Стіл не відповідає. Пробуємо ще.
cli-join-back = Стіл знову відповідає.
cli-join-left = Місце знову вільне, гра чекає. Та сама команда займе його знову.
cli-join-again = Якщо гратимуть іще раз, та сама команда займе місце в наступній грі.
error-not-an-invitation = «{ $value }» — не запрошення до гри. Скопіюйте все посилання, як-от http://192.168.1.5:8000/#/room/BYPTEEH9, і візьміть його в лапки.
error-table-away = За адресою { $address } стіл Ulov не відповідає: { $cause }.
error-table-not-trusted = Сертифікату { $address } не можна довіряти: { $cause }.
error-join-no-seat-left = У цій грі немає вільного місця. Господар гри може звільнити його у вікні «{ players-title }».
error-join-wrong-token = Господар гри звільнив місце цього робота.
error-join-no-such-room = Гру видалено.
error-undo-may-come = Попередній хід іще можуть скасувати. Надішліть свій знову за { $seconds } с.
