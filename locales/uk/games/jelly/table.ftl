## Things on the table

jelly-card-pink = рожевий сачок
jelly-card-blue = синій сачок
jelly-card-green = зелений сачок
jelly-card-yellow = жовтий сачок
jelly-card-purple = фіолетовий сачок
jelly-card-orange = помаранчевий сачок
jelly-card-rainbow = веселковий сачок
jelly-card-retry = картка «Ще раз»
jelly-card-swarm = картка «Зграйка»
jelly-card-supply = картка «Скриня»
jelly-fish-pink = рожева медуза, розмір { $size }
jelly-fish-blue = синя медуза, розмір { $size }
jelly-fish-green = зелена медуза, розмір { $size }
jelly-fish-yellow = жовта медуза, розмір { $size }
jelly-fish-purple = фіолетова медуза, розмір { $size }
jelly-fish-orange = помаранчева медуза, розмір { $size }
jelly-divers = Гравці
jelly-diver = { $name }. Медуз: { $caught }. Карток: { $cards }.
jelly-shoal = Медуз у воді: { $count }
jelly-page-back = Попередні медузи (сторінка { $page } з { $pages })
jelly-page-next = Наступні медузи (сторінка { $page } з { $pages })
jelly-hand = Картки в руці
jelly-held = { $card }: { $count }
jelly-held-gift = { $card }: { $count }, разом із подарунком сусіда
jelly-pile-sea = Медуз іще в морі: { $count }
jelly-rounds-left = Море порожнє. Лишилося кіл, разом із цим: { $count }
jelly-pile-deck = Карток у колоді: { $count }
jelly-pile-discards = Зіграних карток: { $count }
jelly-tray = Твій вибір
jelly-markers = Фішки
jelly-dice = Кубиків для кидка: { $count }

## Buttons

jelly-take =
    { $count ->
        [one] Взяти { $count } картку
        [few] Взяти { $count } картки
       *[many] Взяти { $count } карток
    }
jelly-take-back = Забрати назад: { $card }
jelly-main-throw = Кинути кубики
jelly-main-dice =
    { $count ->
        [one] Кинути { $count } кубик
        [few] Кинути { $count } кубики
       *[many] Кинути { $count } кубиків
    }
jelly-main-stop = Закінчити полювання
jelly-main-pass = Передати цю картку
jelly-main-stay = Залишити фішки на місці
jelly-main-wait = Зачекай свого ходу
jelly-main-skip = Швидше
jelly-main-count = Порахуймо разом
jelly-side-back = Повернутися
jelly-side-fewer = Взяти менше карток
jelly-move-advance-draw = Фішку «брати» вперед: брати { $draw }, грати { $play }
jelly-move-advance-play = Фішку «грати» вперед: брати { $draw }, грати { $play }
jelly-move-reset-draw = Фішку «брати» на старт: брати { $draw }, грати { $play }
jelly-move-reset-play = Фішку «грати» на старт: брати { $draw }, грати { $play }

## The guide asks. All this is read aloud to the room, so none of it may name a card in a hand.

jelly-draw =
    { $count ->
        [one] Твій хід! Візьми { $count } картку.
        [few] Твій хід! Візьми { $count } картки.
       *[many] Твій хід! Візьми { $count } карток.
    }
jelly-draw-gift =
    { $count ->
        [one] Тобі подарунок! Тепер візьми { $count } картку.
        [few] Тобі подарунок! Тепер візьми { $count } картки.
       *[many] Тобі подарунок! Тепер візьми { $count } карток.
    }
jelly-draw-how-many = Скільки карток візьмеш?
jelly-draw-none = Цього разу карток не беремо.
jelly-draw-for-you = Твій хід! Ось твої картки.
jelly-gift-for-you = Тобі подарунок! А ось і твої картки.
jelly-hunt = Обери медузу й лови!
jelly-hunt-more = Лови ще або передай картку.
jelly-hunt-or-pass = Лови або передай картку. Вирішуй!
jelly-lit-card = Зіграй картку або передай.
jelly-time-to-pass = Час передати картку.
jelly-alone-hunt-more = Лови ще або закінчи хід.
jelly-alone-lit-card = Зіграй картку або закінчи хід.
jelly-alone-stop = На цей хід усе.
jelly-add-nets = Тепер обери сачки.
jelly-one-more-net = Додай іще сачок.
jelly-nets-or-throw = Додай сачок або кидай. Вирішуй!
jelly-hopeless = Поки завелика. Обери іншу!
jelly-ready-sum = Кидай! Треба { $size } або більше.
jelly-ready-exact = Кидай! Треба рівно { $size }.
jelly-ready-torn = Треба { $size } або більше, без одиниць!
jelly-throw = Торкнись кубиків і кидай!
jelly-pass = Обери картку для сусіда.
jelly-pass-confirm = Цю? Тисни велику кнопку!
jelly-pass-going = Ця картка йде сусідові.
jelly-choose-miss = Не вийшло? Посунь фішку вперед!
jelly-choose-hit = Є улов! Обери фішку на старт.
jelly-choose-mixed = Одна фішка вперед, друга на старт.
jelly-marker-for-you = Я посуну твої фішки.
jelly-add-ask = Скільки тут крапок?
jelly-add-ask-exact = Чи можна з якихось кубиків скласти рівно { $size }?
jelly-add-no-way = Не можна
jelly-add-again = Майже! Порахуй іще раз.
jelly-add-together = Порахуймо разом.
jelly-add-shown = Разом { $total }. Торкнись числа!
jelly-add-shown-none = Рівно { $size } не складається. Торкнись хрестика!
jelly-add-right = Так, { $total }!
jelly-add-right-none = Так, рівно { $size } не складається.

## The guide answers a tap

jelly-needs-its-net = Їй потрібен сачок її кольору.
jelly-keep-for-later = Прибережи цю картку на потім.
jelly-hopeless-warning = Так її не зловити. Усе одно кинеш?
jelly-draw-first = Спершу візьми картки.
jelly-marker-first = Тепер обери фішку.
jelly-pick-first = Спершу обери свою картку.
jelly-about-deck =
    { $count ->
        [one] У колоді { $count } картка.
        [few] У колоді { $count } картки.
       *[many] У колоді { $count } карток.
    }

## The guide tells what happens

jelly-turn-of = Ходить { $name }.
jelly-casts = { $name } ловить оцю!
jelly-need-sum = Треба { $size } або більше…
jelly-need-exact = Треба рівно { $size }…
jelly-need-torn = Треба { $size } або більше, без одиниць…
jelly-passes = { $name } передає картку.
jelly-hit = { $total }! Спіймано!
jelly-hit-exact = Рівно { $total }! Спіймано!
jelly-miss = Лише { $total }, а треба { $size }. Утекла!
jelly-miss-exact = Рівно { $size } не складається.
jelly-miss-torn = Одиниця! Сачок порвався.
jelly-action-retry = Іще один кидок!
jelly-more-throw = Рука допомоги дає ще один кидок!
jelly-action-swarm = Пливе ще одна медуза!
jelly-action-supply = Нові картки зі скрині!
jelly-reshuffle = Перемішаємо зіграні картки.
jelly-moved-rest = Після відпочинку фішки йдуть уперед.
jelly-moved-miss = Після промаху фішка йде вперед.
jelly-moved-hit = Після улову фішка йде на старт.
jelly-moved-mixed = Улов і промах: одна назад, одна вперед.
jelly-moved-hits = Великий улов! Обидві фішки на старт.
jelly-markers-still = Фішки стоять на місці.
jelly-none-left = Усіх медуз упіймано!
jelly-ending = Море спорожніло. Полювання скінчилося!
jelly-ending-rounds = Це було останнє коло. Полювання скінчилося!
jelly-verdict-most = Перемагає той, у кого найбільше медуз!
jelly-verdict-size = Медуз порівну, тож перемагають більші!
jelly-verdict-shared = Медуз порівну, і розмір однаковий. Спільна перемога!
jelly-verdict-level = Медуз порівну. Спільна перемога!

## For a screen reader only

jelly-told-reveal = Випливає { $jellyfish }.
jelly-told-draw =
    { $count ->
        [one] { $name } бере { $count } картку.
        [few] { $name } бере { $count } картки.
       *[many] { $name } бере { $count } карток.
    }
jelly-told-deal = Твоя нова картка: { $card }.
jelly-told-cast =
    { $count ->
        [one] { $name } закидає { $count } сачок. Ціль: { $jellyfish }.
        [few] { $name } закидає { $count } сачки. Ціль: { $jellyfish }.
       *[many] { $name } закидає { $count } сачків. Ціль: { $jellyfish }.
    }
jelly-told-dice = На кубиках { $dice }.
jelly-told-hit = { $name } має улов: { $jellyfish }.
jelly-told-play = { $name } грає: { $card }.
jelly-told-pass = { $name } передає картку. Її отримує { $other }.
jelly-told-pass-shown = { $name } передає: { $card }. Отримує { $other }.
jelly-told-markers = { $name } може за хід узяти { $draw } і зіграти { $play }.
jelly-told-markers-nets = { $name } може за хід узяти { $draw }. Сачків за хід: { $play }.
jelly-told-markers-cast = { $name } може за хід узяти { $draw }. Сачків на кожен кидок: { $play }.
jelly-told-undo = { $name } скасовує хід.

## The guided game, in which nobody else is listening

jelly-guided-draw = Ловімо медуз! Спершу візьми дві картки.
jelly-guided-cast = Рожеву медузу ловить рожевий сачок. Торкнись її!
jelly-guided-pass = Наприкінці ходу подаруй одну картку.
jelly-guided-more = Велика! Одного кубика замало. Торкнись її!
jelly-guided-miss = Нічого, вона почекає. Передай картку.
jelly-guided-advance = Промах теж допомагає: посунь фішку вперед!
jelly-guided-draw-more = Твоя фішка на трійці. Візьми три картки!
jelly-guided-rainbow = Більше сачків — більший шанс. Лови синю знову!
jelly-guided-back = Є улов! Тепер фішка вертається на старт.
jelly-guided-last = Твій останній хід. Лови жовту!
jelly-guided-retry = Картка зі стрілкою дає ще кидок. Торкнись її!
jelly-net-is-die = Обери сачок. Кожен сачок — це кубик.
jelly-rainbow-fits = Веселковий сачок ловить усіх. Додай його!

## The rulebook

jelly-rules-goal-title = Наповни банку
jelly-rules-goal = Медузи випливають одна за одною. Лови їх сачками й кубиками. Перемагає той, хто зловить найбільше.
jelly-rules-goal-house = Кількість гравців, картки, кольори й розміри.
rulebook-team-jelly = Треба зловити медуз: { $goal }. Кіл: { $rounds }.
jelly-rules-reveal-title = Випливає медуза
jelly-rules-reveal = Кожен хід починається з нової медузи. Число — це її розмір. Вона плаває, доки її не зловлять.
jelly-rules-draw-title = Візьми картки
jelly-rules-draw = Твоя фішка на верхній доріжці показує, скільки карток можна взяти.
jelly-rules-hand-secret = Нікому їх не показуй!
jelly-rules-hand-open = У цій грі вони лежать відкрито, щоб усі могли допомогти.
jelly-rules-draw-ruling = Коли колода закінчується, зіграні картки перемішують у нову.
jelly-rules-cast-title = Обери сачки
jelly-rules-cast = Обери медузу й сачки її кольору. Кожен сачок дає один кубик. Фішка на нижній доріжці показує, скільки карток можна зіграти.
jelly-rules-limit-turn = Це число — на весь хід, і рахується кожна картка.
jelly-rules-limit-nets = Це число — на весь хід, і рахуються лише сачки, веселкові теж. Особливі картки не рахуються.
jelly-rules-limit-cast = Це число — для сачків одного кидка. Грати можна, доки не лишиться одна картка.
jelly-rules-throw-title = Кидай кубики
jelly-rules-catch-sum = Порахуй усі крапки. Якщо їх стільки, як розмір, або більше, медуза твоя! Якщо ні, вона плаває далі.
jelly-rules-catch-exact = Знайди кубики, що разом дають рівно розмір: один, кілька чи всі. Тоді медуза твоя! Якщо ні, вона плаває далі.
jelly-rules-catch-torn = Порахуй усі крапки. Якщо їх стільки, як розмір, або більше, медуза твоя. Але якщо випаде одиниця, сачок порветься!
jelly-rules-throw-ruling = Можна ловити ту саму медузу ще раз, і навіть коли сачків замало.
jelly-rules-throw-house = Цей спосіб ловити.
jelly-rules-pass-title = Передай картку
jelly-rules-pass = Завжди залишай одну картку. Наприкінці ходу віддай будь-яку картку сусідові ліворуч.
jelly-rules-pass-hidden = Її передають закритою: бачите її лише ви двоє.
jelly-rules-pass-shown = { ruling-jelly-pass-shown }
jelly-rules-keep-title = Залиш картку
jelly-rules-keep = Завжди залишай одну картку. Щоб закінчити хід, тисни велику кнопку.
jelly-rules-on-title = Фішки йдуть уперед
jelly-rules-on = Якщо були самі промахи, одну фішку можна посунути вперед. Якщо не зіграно жодної картки, вперед ідуть обидві.
jelly-rules-on-ruling = Фішка на останньому полі там і лишається. Якщо картки зіграно, а кидка не було, фішки стоять.
jelly-rules-on-house = Числа на доріжках.
jelly-rules-back-title = Фішки вертаються
jelly-rules-back = Одна медуза вертає на старт одну фішку, дві медузи — обидві. Після улову й промаху одна фішка вертається, а друга йде вперед.
jelly-rules-back-ruling = Кілька промахів рахуються як один.
jelly-rules-rainbow-title = Веселковий сачок
jelly-rules-rainbow = Він ловить медузу будь-якого кольору.
jelly-rules-retry-title = Ще раз
jelly-rules-retry = Зіграй її одразу після промаху й кинь ті самі кубики ще раз. Той промах уже не рахується.
jelly-rules-swarm-title = Зграйка
jelly-rules-swarm = З моря випливає ще одна медуза.
jelly-rules-supply-title = Скриня
jelly-rules-supply = Візьми ще дві картки.
jelly-rules-card-house = Ця картка.
jelly-rules-end-title = Хто переміг?
jelly-rules-end = Коли море спорожніє, порахуйте медуз у банках. У кого найбільше, той і переміг!
jelly-rules-end-cleared = Коли медуз не лишиться ні в морі, ні на столі, порахуйте їх у банках. У кого найбільше, той і переміг!
jelly-rules-last-round = У всіх порівну ходів.
jelly-rules-last-turn = { ruling-jelly-end-turn }
jelly-rules-last-clear = Коли море спорожніє, дограйте коло і зіграйте ще щонайбільше три. Їх лічить годинник.
jelly-rules-tie-size = Якщо медуз порівну, додайте розміри. Якщо й вони рівні, перемога спільна.
jelly-rules-tie-shared = { ruling-jelly-tie-shared }
