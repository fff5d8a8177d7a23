## Refusals

error-no-such-class = Класса с таким кодом нет. Проверь код или спроси учителя.
error-class-token-needed = Сначала присоединись к классу.
error-class-wrong-token = Это устройство больше не в классе. Обратись к учителю.
error-teacher-only = Это может только учитель.
error-pupil-only = Это могут только ученики этого класса.
error-no-such-pupil = В классе такого ребёнка нет.
error-pupil-is-away = Кто-то с таким именем здесь уже был. Это ты?
error-class-door-shut = Дверь класса закрыта. Попроси учителя открыть.
error-class-full = Все места в классе заняты, а их { $most }. Садись к кому-нибудь в пару!
error-class-is-empty = К классу ещё никто не присоединился.
error-class-moved-on = Класс уже пошёл дальше.
error-class-paused = Пауза! Посмотри на учителя.
error-votes-are-shown = Голоса уже на доске.
error-no-real-dice = В этот раз бросай кубики на экране.
error-no-throws-left = Все твои броски сделаны.
error-seat-is-in-class = В классе места раздаёт учитель.
error-class-too-long = В этом классе слишком много записей, чтобы продолжать. Откройте новый.
error-class-damaged = Сохранённые данные этого класса повреждены. Его можно только удалить.
error-class-from-newer-version = Этот класс сохранил более новый Улов. Обновите Улов, чтобы открыть его.

## The animals. Each is also the name of a child who types none.

class-animal-fox = Лиса
class-animal-cat = Котёнок
class-animal-owl = Сова
class-animal-frog = Лягушка
class-animal-bear = Мишка
class-animal-rabbit = Зайка
class-animal-penguin = Пингвин
class-animal-pig = Хрюшка
class-animal-lion = Львёнок
class-animal-mouse = Мышка

## Each step's short name, for the teacher's list, the summary and the spreadsheet

class-step-gather = Собираемся
class-step-night = Наступит ночь
class-step-rain = Дождь на следующей неделе
class-step-whale = Кит на стуле
class-step-fives-guess = Догадка для размера 5
class-step-fives = Один кубик, размер 5
class-step-three = Выпадет 3
class-step-nine = Выпадет 9
class-step-few = Меньше десяти точек
class-step-winner = Самая частая сумма
class-step-totals = Суммы двух кубиков
class-step-eights-guess = Догадка для размера 8
class-step-eights = Два кубика, размер 8
class-step-due = Шестёрка после долгого ожидания
class-step-likelier = Вероятнее: 5 или 11
class-step-still = 7 после десяти неудач
class-step-easier = Легче: 2 или 6
class-step-small = Один кубик, размер 2
class-step-big = Один кубик, размер 6
class-step-side = Самая лёгкая грань
class-step-sides = Грани кубика
class-step-easier-now = Легче: 5 или 3
class-step-tables = За столами
class-step-casts = Шансы в наших играх
class-step-end = Конец урока
class-answer-sure = { lab-sure-word-always }
class-answer-possible = { lab-sure-word-sometimes }
class-answer-impossible = { lab-sure-word-never }
class-answer-bigger = { lab-due-chance-more }
class-answer-smaller = { lab-due-chance-less }
class-answer-same = { lab-the-same }
class-column-name = Имя
class-column-animal = Зверёк
class-column-throws = бросков
class-column-caught = поймано
class-game-ice-column-caught = лунок с рыбой
class-column-tries = попыток
class-column-expected = ожидалось

## What a pupil is told

class-title = Наш класс
class-pick-animal = Выбери своего зверька и нажми жёлтую кнопку!
class-your-name = Твоё имя или два имени, если вы в паре
class-come-in = Войти
class-was-here = У меня был другой планшет
class-shut-was-here = Дверь закрыта. У тебя на этом уроке был другой планшет?
class-its-me = Да, это я
class-am-new = Нет, это не я
class-knocking = Покажи это число учителю.
class-welcome = Ты в классе! Подождём остальных.
class-not-me = Это не я
class-is-it-you = Это ты, { $name }?
class-had-it = Этот планшет уже был у меня
class-were-here = Нажми на своего зверька.
class-another = Другой класс
class-hand-over = Тут кто-то другой
class-look = Смотри на большой экран!
class-right = Именно так!
class-surprise = Вот это да! А вот и ответ.
class-answer = Ответ
class-tap-in = Бросай настоящие кубики и нажимай то, что выпало на каждом.
class-thrown = Готово! Найди своего зверька на большом экране.
class-pause = Пауза
class-goodbye = Все молодцы!
class-is-waiting = Класс ждёт тебя!
class-back = Назад в класс
class-leave = Уйти с урока
class-throw-catches = Ловит { $size } или больше. Бросков: { $count }.
class-throw-totals = Бросай два кубика и складывай точки. Бросков: { $count }.
class-throw-faces = Бросай кубик. Какая башня растёт? Бросков: { $count }.

## The votes

class-ask-night = Наступит ли ночь после дня?
class-ask-rain = Пойдёт ли дождь на следующей неделе?
class-ask-whale = Сядет ли сегодня на наш стул кит?
class-ask-fives-guess = Нужно 5 или больше. Сколько из десяти бросков поймают её?
class-ask-three = Один кубик. Выпадет ли 3?
class-ask-nine = Один кубик. Выпадет ли 9?
class-ask-few = Один кубик. Выпадет ли меньше десяти точек?
class-ask-winner = Два кубика. Какая сумма будет выпадать чаще всех?
class-ask-eights-guess = Нужно 8 или больше. Сколько из десяти бросков поймают её?
class-ask-due = Пять бросков без шестёрки. Какой у неё шанс теперь?
class-ask-likelier = Два кубика. Какая сумма вероятнее?
class-ask-still = Десять бросков без семёрки. Какой у неё шанс теперь?
class-ask-easier = Один кубик. Какую медузу легче поймать?
class-ask-side = Какую грань кубика легче всего выбросить?
class-ask-easier-now = Новые медузы! Какую легче поймать?

## The projector

class-come-all = Присоединяйтесь к классу! Уже здесь: { $count }
class-voted = Голосов: { $done } из { $count }
class-all-throws = Всех бросков
class-own-chart = Бросков: { $count }. От меньшего числа: { $counts }
class-table = Стол { $number }
class-robot = Робот
class-stuck = Давно без хода
class-has-won = Победа
class-on-turn = Сейчас ходит
class-chance = Шанс
class-tries = Попыток
class-game-ice-tries = Новых лунок
class-chances-said = Шансы обещали
class-we-caught = Мы поймали
class-game-ice-we-caught = Лунок с рыбой
class-missing = Столов, учтённых не полностью, потому что игра удалена или повреждена: { $count }.
class-in-all = Всего
class-count-hands = Нажимайте ответ по разу за каждую поднятую руку.
class-count-hand = Ещё одна рука: { $answer }
class-to-plan = Назад к плану
class-bring-back = Вернуть прежний счёт

## The teacher's first screen

class-with-devices = С устройствами детей
class-with-devices-about = До 40 планшетов или телефонов подключаются по одному коду. Дети голосуют, бросают и играют, а проектор собирает всё вместе. Учётных записей нет, и всё остаётся на компьютере, где работает Улов.
class-needs-program = Для класса с одним кодом Улов должен работать как программа на вашем компьютере.
class-open = Открыть класс
class-open-for-lesson = Провести с устройствами
class-lessons = Шесть уроков о шансах
class-lessons-about = В каждом есть цель, план по минутам и типичные ошибки детей. Хватит одного проектора.
class-yours = Ваши классы
error-class-not-hers = Этот класс открыт в другом браузере. Ведите его оттуда или из окна, которое Улов открывает при запуске.

## Leading

class-invite = Код класса
class-project = Открыть проектор
class-other-projector = Если у проектора отдельный компьютер, откройте на нём «{ join-title }», введите этот код и нажмите «{ join-big-screen }». Здесь появится запрос, чтобы его впустить.
class-which-lesson = Выберите урок или сразу рассадите за столы
class-choose-lesson = Выбрать урок
class-steps = Шаги
class-tools = Инструменты учителя
class-start = Начать урок
class-next = Дальше
class-previous = Предыдущий шаг
class-show-votes = Показать голоса
class-show-answer = Показать ответ
class-pause-all = Пауза для всех
class-resume = Снять паузу
class-are-paused = Все устройства на паузе.
class-shown-nothing = Голоса и ответ видите только вы.
class-shown-votes = Голоса уже на проекторе, а ответ — нет.
class-shown-answer = Ответ видят все.
class-finished = Закончили: { $done } из { $count }
class-real-dice = Настоящие кубики
class-real-dice-about = Дети вводят то, что выпало.
class-clear = Повторить этот шаг
class-clear-about = Все голоса или броски этого шага будут стёрты.
class-clear-yes = Стереть
class-keep = Оставить
class-watch-about = Этот опыт идёт на проекторе: нажимаете там вы или кто-то из детей. Устройства просят смотреть туда.
class-end-about = Сохраните результаты, а когда имена больше не нужны, удалите класс.

## The pupils

class-pupils = Учеников: { $count }
class-door-shut = Закрыть дверь для новых
class-hide-names = Скрыть имена на проекторе
class-remove-about = Голоса и броски этого ребёнка исчезнут из результатов, а за стол сядет робот.
class-remove-yes = Убрать из класса
class-stand-in-about = Пока вы не выключите или ребёнок не вернётся за стол.
class-help-next = Новая помощь начнёт действовать, когда вы рассадите класс заново.
class-knock-pupil = Устройство с числом { $number } хочет продолжить за кого-то из учеников.
class-knock-projector = Экран с числом { $number } хочет стать проектором.
class-other-knock = Устройство с числом { $number }
class-knock-is-here = Внимание: { $name } всё ещё на связи.
class-it-is = Это { $name }
class-let-in = Впустить
class-choose-who = Выбрать, кто это
class-choose-who-about = Устройство получит броски, место и карты этого ребёнка, а старое их потеряет. Сначала идут те, кто не на связи.
class-turn-away = Отказать

## The tables

class-deal = Рассадить за столы
class-deal-again = Рассадить заново
class-deal-again-about = Ученики выйдут из текущих игр. Их попытки останутся в результатах.
class-to-tables = Назад за столы
class-table-size = Не больше за столом
class-help-each = Это помощь для всех. Чтобы дать кому-то больше, нажмите имя в списке учеников.
class-watch = Смотреть
class-wall-about = Голубым отмечено, кто ходит. Оранжевым — кто задерживает игру: не на связи или 45 секунд без хода. Нажмите имя, чтобы его подменил робот.
class-pool = Собрать попытки
class-casts-about = Все попытки разложены по шансу, который видел игрок. Спросите: в какой строке мы ближе всего к тому, что обещали шансы? (Обычно там, где много попыток.) Промах при 80% — это плохой выбор? (Нет: так бывает раз из пяти.)

## Taking away

class-take-away = Результаты
class-summary = Итоги
class-no-day = дата не записана
class-incomplete = * Неполные данные: игра за столом этого ребёнка удалена или повреждена.
class-print = Печатать
class-sheet = Таблица
class-delete = Удалить класс
class-delete-about = Все имена, голоса, броски и игры этого класса исчезнут навсегда. Если нужны итоги или таблица, сначала сохраните их.
class-delete-yes = Удалить навсегда
